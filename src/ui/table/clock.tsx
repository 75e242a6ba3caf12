import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refereeing } from '../../play/snapshot';
import { callPlayer } from '../calling';
import { useWords } from '../words';

const WARNING = 15;

/** Counts down the wait for whoever holds the game up, and warns that player near its end. */
export function TurnClock({ online: { since, clock, awaited } }: { online: Refereeing }): VNode {
  const { t, number } = useWords();
  const [, redraw] = useState(0);
  const remaining = Math.max(0, since + clock * 1000 - Date.now());
  const left = Math.min(clock, Math.ceil(remaining / 1000));
  const warns = left <= WARNING && awaited.some(({ me }) => me);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw(Date.now()), (remaining % 1000) + 10) : undefined;
    return () => clearTimeout(timer);
  });
  useEffect(() => void (warns && callPlayer(t('app.name'), t('clock.warning'))), [warns]);
  return (
    <>
      <span role="timer" class="clock" dir="ltr" aria-label={t('lobby.clock')} data-urgent={left <= WARNING}>
        {`${number(Math.floor(left / 60))}:${number(left % 60).padStart(2, number(0))}`}
      </span>
      {warns && (
        <p role="alert" class="hurry">
          {t(left > 0 ? 'clock.warning' : 'clock.out')}
        </p>
      )}
    </>
  );
}
