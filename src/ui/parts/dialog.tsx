import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useBackCloses } from '../back';
import { useWords } from '../words';
import { SteadyButton } from './steady';

export function Dialog({
  title,
  onClose,
  wide,
  children,
}: {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}): VNode {
  const { t } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackCloses(true, onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'sheet wide' : 'sheet'} aria-labelledby={heading} onClose={onClose}>
      <div class="row dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" onClick={onClose}>
          {t('app.close')}
        </button>
      </div>
      {children}
    </dialog>
  );
}

export function Confirm({
  action,
  question,
  onYes,
  onClose,
}: {
  action: string;
  question: string;
  onYes(): void;
  onClose(): void;
}): VNode {
  const { t } = useWords();
  const agree = (): void => {
    onYes();
    onClose();
  };
  return (
    <Dialog title={action} onClose={onClose}>
      <p>{question}</p>
      <div class="row">
        <SteadyButton class="danger" onClick={agree}>
          {action}
        </SteadyButton>
        <button type="button" onClick={onClose}>
          {t('app.cancel')}
        </button>
      </div>
    </Dialog>
  );
}
