import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { same } from '../../engine/plain';
import type { Reappraisal } from '../../worker/messages';
import { useBackCloses } from '../back';
import { Notice } from '../parts/notice';
import { type SecondTry, secondTry } from '../table/second-try';
import { useWords, type Words } from '../words';
import { LocalScreen } from './local';

function verdictLine({ t }: Words, { move, played }: SecondTry, verdict: Reappraisal | null | undefined): string {
  if (!verdict) return t('try.intro', { move: played });
  if (same(verdict.move, move)) return t('try.same');
  if (!verdict.comparison) return t('try.judging');
  const { chance, gain, isCertain } = verdict.comparison;
  const params = { move: played, was: Math.round(100 * chance), now: Math.round(100 * (chance + gain)) };
  return t(isCertain ? (gain > 0 ? 'try.better' : 'try.worse') : 'try.level', params);
}

/** A table over the whole page. What is under it stays open, and so does an online table's connection. */
export function SecondTryScreen({ attempt }: { attempt: SecondTry }): VNode {
  const words = useWords();
  const { t } = words;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => secondTry.set(null);
  const back = { label: t('try.back'), run: close };
  useBackCloses(true, close);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      class="whole"
      aria-label={t('review.try')}
      onCancel={(event) => event.preventDefault()}
      onClose={({ target }) => target === dialog.current && close()}
    >
      <LocalScreen
        opening={attempt.opening}
        back={back}
        says={({ verdict }) => <Notice text={verdictLine(words, attempt, verdict)} />}
      />
    </dialog>
  );
}
