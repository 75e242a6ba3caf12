import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { useBackCloses } from '../back';
import { useSettled } from '../parts/steady';
import { useWords } from '../words';
import type { MoveButton } from './choices';

/** A move that has been chosen and not yet made: what it would do, and the button that names and makes it. */
export function ProposalBar(props: {
  choice: MoveButton;
  reading: string | null;
  takesFocus: boolean;
  onConfirm(): void;
  onCancel(): void;
}): VNode {
  const { choice, reading, takesFocus, onConfirm, onCancel } = props;
  const { t } = useWords();
  const id = useId();
  const confirm = useRef<HTMLButtonElement>(null);
  const ready = useSettled(choice.label);
  useBackCloses(true, onCancel);
  useEffect(() => void (takesFocus && ready && confirm.current?.focus()), [ready]);
  return (
    <section class="proposal" aria-label={t('proposal.title')} onKeyDown={({ key }) => key === 'Escape' && onCancel()}>
      <p id={id} aria-live="polite">
        <b>{choice.preview}</b> <span>{reading}</span>
      </p>
      <button
        ref={confirm}
        type="button"
        class="primary"
        aria-describedby={id}
        disabled={!ready}
        data-settling={!ready}
        onClick={onConfirm}
      >
        {choice.label}
      </button>
      <button type="button" aria-label={t('app.cancel')} title={t('app.cancel')} class="square" onClick={onCancel}>
        ×
      </button>
    </section>
  );
}
