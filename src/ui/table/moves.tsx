import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tagged } from '../../engine/game';
import { useWords } from '../words';

export interface MoveButton {
  move: Tagged;
  label: string;
  /** Whether its button is always in sight. The others show for the keyboard, or when the list is opened. */
  prominent: boolean;
}

/** A button for each legal choice. Focus stays in the group between moves, and returns to its first button. */
export function Moves({
  choices,
  listed,
  onMove,
}: {
  choices: readonly MoveButton[];
  listed: boolean;
  onMove(move: Tagged): void;
}): VNode {
  const { t } = useWords();
  const group = useRef<HTMLFieldSetElement>(null);
  const hadFocus = group.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    const { current } = group;
    const adrift = document.activeElement === current || document.activeElement === document.body;
    if (hadFocus && adrift) (current?.querySelector('button') ?? current)?.focus({ preventScroll: true });
  });
  const ordered = choices.toSorted((a, b) => Number(b.prominent) - Number(a.prominent));
  return (
    <fieldset ref={group} class={listed ? 'moves listed' : 'moves'} aria-label={t('table.moves')} tabIndex={-1}>
      {ordered.map(({ move, label, prominent }, index) => (
        <button
          key={JSON.stringify(move)}
          type="button"
          class={prominent ? (index === 0 ? 'primary' : '') : 'tucked'}
          onClick={() => onMove(move)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
