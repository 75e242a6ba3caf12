import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { Refereeing } from '../../view/game-snapshot';
import { callPlayer } from '../calling';
import { useWords } from '../words';

const WARNING = 15;

/** Counts down the time of whoever is to move, and warns them near its end. It stands still for a vote or a deal. */
export function TurnClock({ online: { purpose, clock, awaited } }: { online: Refereeing }): VNode {
  const { t, number } = useWords();
  const [, redraw] = useState(0);
  const timed =
    purpose === 'move'
      ? (awaited.find(({ me }) => me) ?? awaited.toSorted((a, b) => a.since - b.since).at(0))
      : undefined;
  const remaining = timed ? Math.max(0, timed.since + clock * 1000 - steadyNow()) : clock * 1000;
  const left = Math.min(clock, Math.ceil(remaining / 1000));
  const warns = left <= WARNING && timed?.me === true;
  useEffect(() => {
    const timer = timed && left > 0 ? setTimeout(() => redraw(steadyNow()), (remaining % 1000) + 10) : undefined;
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
