import type { Forecast } from '../../engine/forecast';
import type { Face, Seat } from '../../engine/game';
import type { Voice } from '../narrator';
import type { CardSet } from './cards';
import { cardNames } from './phrases';
import { total } from './score';
import type { Event, Move } from './state';
import type { Key } from './texts.en';
import type { View } from './view';

export const CHOICES: readonly Event['kind'][] = ['bid', 'passed', 'bought', 'helper', 'chosen', 'cleared'];
export const WORTH_TELLING: readonly Event['kind'][] = [
  'bid',
  'passed',
  'sold',
  'unsold',
  'bought',
  'helper',
  'stole',
  'performed',
  'judged',
];

export function named(event: Event): Face[] {
  if (event.kind === 'cleared') return [...event.kept, ...event.discarded];
  if (event.kind === 'judged') return event.helped.map(({ face }) => face);
  if (event.kind === 'round') return [event.special];
  return 'faces' in event ? event.faces : 'face' in event ? [event.face] : [];
}

/** A symbol is counted aloud, with whatever changed a count. */
export function judging(
  set: CardSet,
  { symbol, counts, winner, helped }: Extract<Event, { kind: 'judged' }>,
  voice: Voice<Key>,
): string {
  const { t } = voice;
  // Counts go by name, since the booths stand in the same order whichever way the language runs.
  const shown = counts.flatMap((count, seat) => (count > 0 ? t('count.shown', { name: voice.name(seat), count }) : []));
  const count =
    shown.length > 0
      ? t('count.all', { symbol: t(`count.${symbol}`), counts: voice.list(shown) })
      : t(`count.${symbol}`);
  const helps = helped.map(({ seat, face, breaksTie }) =>
    t(breaksTie ? 'event.broke-tie' : 'event.added', { name: voice.name(seat), card: cardNames(set, [face], voice) }),
  );
  const line =
    winner === null ? t('event.judged-nobody', { count }) : t('event.judged', { count, name: voice.name(winner) });
  return [line, ...helps].join(' ');
}

export function preview(
  set: CardSet,
  move: Move,
  view: View,
  { after, events, ends }: Forecast<View, Event>,
  seat: Seat,
  voice: Voice<Key>,
): string[] {
  const { t } = voice;
  const [was, is] = [view, after].map(({ players }) => players[seat]);
  const points = ({ tally }: typeof was): number => total(tally);
  const sold = events.flatMap((event) =>
    event.kind === 'sold'
      ? t('preview.sold', { name: voice.name(event.seat), card: cardNames(set, [event.face], voice) })
      : [],
  );
  const isLast = move.kind === 'clear' && after.phase === 'count' && !ends;
  return [
    ...sold,
    ...(was.coins !== is.coins ? [t('preview.coins', { from: was.coins, to: is.coins })] : []),
    ...(move.kind === 'bid' && sold.length === 0 ? [t('preview.bid', { left: is.coins - move.amount })] : []),
    ...(points(was) !== points(is) ? [t('preview.points', { from: points(was), to: points(is) })] : []),
    ...(isLast ? [t('preview.last')] : []),
  ];
}

/** The round's prizes in one line, for a player who has missed the judging. */
export function prizes(events: readonly Event[], { t, name, list }: Voice<Key>): string {
  const won = events.flatMap((event) =>
    event.kind === 'judged' && event.winner !== null
      ? t('event.prize', { symbol: t(`prize.${event.symbol}`), name: name(event.winner) })
      : [],
  );
  return won.length > 0 ? t('event.prizes', { prizes: list(won) }) : t('event.no-prizes');
}
