import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PastGame } from '../../log/archive';
import type { TableNote } from '../../log/database';
import { SteadyButton } from '../parts/steady';
import { against, calendarOf, dealOfTheDay, streakOf } from '../practice';
import { playLocally } from '../route';
import { useWords } from '../words';
import type { WithName } from './game-tile';

const DAYS = 28;
/** A timer for midnight itself would be late after a phone has slept, or its clock has been set. */
const GLANCE = 5000;

function Calendar({ past, now }: { past: readonly PastGame[]; now: number }): VNode {
  const { t, language } = useWords();
  const days = calendarOf(past, now, DAYS);
  const date = (at: number, parts: Intl.DateTimeFormatOptions): string =>
    new Date(at).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
  return (
    <details>
      <summary>{t('daily.calendar')}</summary>
      <ol class="calendar" aria-label={t('daily.calendar')}>
        {days.map(({ at, game }, place) => {
          const won = game?.solo ? game.winners.includes(game.solo.seat) : false;
          const result = t(game ? (won ? 'daily.day-won' : 'daily.day-lost') : 'daily.day-missed', {
            date: date(at, { dateStyle: 'long' }),
          });
          return (
            <li key={at} data-result={game ? (won ? 'won' : 'lost') : 'none'}>
              {place < 7 && <small aria-hidden="true">{date(at, { weekday: 'narrow' })}</small>}
              <span aria-hidden="true">
                {date(at, { day: 'numeric' })}
                <i>{`${won ? '★' : ''}${game?.unaided ? '◆' : ''}`}</i>
              </span>
              <b class="unseen">{`${result} ${game?.unaided ? t('daily.unaided') : ''}`}</b>
            </li>
          );
        })}
      </ol>
      <p class="note">{t('daily.legend')}</p>
    </details>
  );
}

export function DailyDeal({
  past,
  tables,
  withName,
}: {
  past: readonly PastGame[];
  tables: readonly TableNote[];
  withName: WithName;
}): VNode {
  const { t, title, language } = useWords();
  const [ends, setEnds] = useState(dealOfTheDay(Date.now()).ends);
  useEffect(() => {
    const timer = setInterval(() => setEnds(dealOfTheDay(Date.now()).ends), GLANCE);
    return () => clearInterval(timer);
  }, []);
  const today = ends - 1;
  const { id, cover, seed } = dealOfTheDay(today);
  const table = tables.find((note) => note.id === id);
  // A backup brings a finished game, and not the table at which it was played.
  const kept = table ? undefined : past.find((game) => game.table === id);
  const streak = streakOf(past, today);
  const open = (): void =>
    kept
      ? location.assign(`#replay/${kept.id}`)
      : withName(false, (name) => playLocally({ ...against(cover, name, 'normal'), seed }, id));
  return (
    <section class="sheet">
      <div class="row wrap">
        <div class="grow daily">
          <h2>{t('daily.title')}</h2>
          <p>
            {t('daily.pitch', { game: title(cover.id) })}{' '}
            {t('daily.next', { time: new Date(ends).toLocaleTimeString(language, { timeStyle: 'short' }) })}
          </p>
          {streak > 0 && (
            <p>
              <b>{t('daily.streak', { count: streak })}</b>
            </p>
          )}
        </div>
        <SteadyButton after={id} class="primary" onClick={open}>
          {t(kept || table?.finished ? 'daily.see' : table ? 'daily.go-on' : 'daily.play')}
        </SteadyButton>
      </div>
      {past.some((game) => game.table?.startsWith('daily-')) && <Calendar past={past} now={today} />}
    </section>
  );
}
