import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSettled } from '../parts/steady';
import { useWords } from '../words';
import type { MoveButton } from './choices';

/** A button for each legal choice. Focus stays in the group between moves, and returns to its first button. */
export function Moves(props: {
  choices: readonly MoveButton[];
  listed: boolean;
  /** The confirm bar lies over the buttons. */
  covered: boolean;
  onMove(choice: MoveButton): void;
  onPoint(choice: MoveButton | undefined): void;
}): VNode {
  const { choices, listed, covered, onMove, onPoint } = props;
  const { t } = useWords();
  const group = useRef<HTMLFieldSetElement>(null);
  const settled = useSettled([listed, covered, ...choices.map(({ label }) => label)].join());
  const active = document.activeElement;
  const hadFocus = Boolean(group.current?.contains(active) || active?.matches('.proposal :focus-visible'));
  useLayoutEffect(() => {
    const { current } = group;
    const adrift = document.activeElement?.matches('body, .moves, .moves :disabled') ?? true;
    if (hadFocus && adrift)
      (current?.querySelector<HTMLElement>('button:enabled') ?? current)?.focus({ preventScroll: true });
  });
  const ordered = choices.toSorted((a, b) => Number(b.prominent) - Number(a.prominent));
  return (
    <fieldset ref={group} class={listed ? 'moves listed' : 'moves'} aria-label={t('table.moves')} tabIndex={-1}>
      {ordered.map((choice, index) => (
        <button
          key={JSON.stringify(choice.move)}
          type="button"
          class={choice.prominent ? (index === 0 ? 'primary' : '') : 'tucked'}
          disabled={!settled}
          data-settling={!settled}
          aria-label={choice.label}
          title={choice.preview || undefined}
          onClick={() => onMove(choice)}
          onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onPoint(choice)}
          onBlur={() => onPoint(undefined)}
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(choice)}
          onPointerLeave={() => onPoint(undefined)}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}
