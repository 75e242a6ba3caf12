import type { Forecast } from '../../engine/forecast';
import type { Face, Seat } from '../../engine/game';
import type { Voice } from '../narrator';
import { cardText } from './card-text';
import { SYMBOLS } from './card-types';
import { type CardSet, helperCard, showCard, specialCard } from './cards';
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
  'points',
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
  const count = t(`count.${symbol}`, { counts: counts.map(voice.number).join('–') });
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

/** What speaks for a move, from the cards on the table and in hand. */
export function reason(set: CardSet, move: Move, view: View, seat: Seat, voice: Voice<Key>): string {
  const { t } = voice;
  const { coins, shows, helpers, extraSymbols } = view.players[seat];
  switch (move.kind) {
    case 'bid': {
      const face = view.block?.face ?? 0;
      return t('reason.bid', { card: cardNames(set, [face], voice), points: specialCard(set, face).points });
    }
    case 'pass':
    case 'done':
      return t('reason.keep-coins', { coins });
    case 'buy':
    case 'free-card':
      return t('reason.buy');
    case 'perform': {
      const acts = shows.filter(({ card }) => move.cards.includes(card));
      const shown = [...extraSymbols, ...acts.flatMap(({ face }) => showCard(set, face).symbols)];
      const [star, heart, circle] = SYMBOLS.map((symbol) => shown.filter((other) => other === symbol).length);
      return t('reason.perform', { star, heart, circle, hearts: set.prizes.heart, circles: set.prizes.circle });
    }
    case 'clear':
      return t(move.keep.length > 0 ? 'reason.keep' : 'reason.discard');
    case 'helper':
      return cardText(helperCard(set, helpers.find(({ card }) => card === move.card)?.face ?? 0), voice);
  }
}
