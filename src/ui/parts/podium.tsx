import type { ComponentChildren, VNode } from 'preact';
import { useWords } from '../words';

export interface Finisher {
  name: string;
  /** How many are ahead of them. */
  place: number;
  face: ComponentChildren;
}

/** Everyone on a step as high as their place. */
export function Podium({ people }: { people: readonly Finisher[] }): VNode {
  const { t, number } = useWords();
  return (
    <ol class="podium" aria-label={t('result.podium')}>
      {people
        .toSorted((a, b) => a.place - b.place)
        .map(({ name, place, face }, rank) => (
          // The winner stands in the middle, with the others to either side by turns.
          <li key={name} data-place={Math.min(place, 3)} style={{ order: rank % 2 ? -rank : rank }}>
            {face}
            <bdi class="speaker" title={name}>
              {name}
            </bdi>
            <b class="step">{number(place + 1)}</b>
          </li>
        ))}
    </ol>
  );
}
