import type { Forecast } from '../../engine/forecast';
import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Voice } from '../narrator';
import type { CardSet } from './cards';
import { cardName, cardText, factionStyle } from './phrases';
import type { Event, Move } from './state';
import type { Key } from './texts.en';
import type { View } from './view';

export const WORTH_TELLING: readonly Event['kind'][] = [
  'picked',
  'played',
  'captured',
  'destroyed',
  'returned',
  'controlled',
];

export function together(set: CardSet, events: readonly Event[], voice: Voice<Key>): string | null {
  const [first] = events;
  if (first.kind !== 'played' && first.kind !== 'drew') return null;
  const name = voice.name(first.seat);
  if (first.kind === 'drew')
    return voice.t('event.drew', { name, count: sum(events.map((event) => ('count' in event ? event.count : 0))) });
  const cards = events.flatMap((event) =>
    'face' in event ? voice.t('quoted', { card: cardName(set, event.face, voice) }) : [],
  );
  return voice.t('event.played-several', { name, cards: voice.list(cards) });
}

/** Any capture, with what it pays and what it comes before; otherwise how the seat's standing changes at each base. */
export function preview(
  set: CardSet,
  move: Move,
  view: View,
  { events, after }: Forecast<View, Event>,
  seat: Seat,
  voice: Voice<Key>,
): string[] {
  const { t, list } = voice;
  const captures = events.flatMap((event) => {
    if (event.kind !== 'captured') return [];
    const ranked = event.awarded
      .flatMap((points, scorer) => (points > 0 ? { points, scorer } : []))
      .sort((a, b) => b.points - a.points);
    const awards = ranked
      .map(({ points, scorer }) => t('preview.award', { name: voice.name(scorer), points }))
      .join(' / ');
    const base = cardName(set, event.face, voice);
    const cards = list(event.waiting.map((face) => t('quoted', { card: cardName(set, face, voice) })));
    return [
      awards ? t('preview.capture', { base, awards }) : t('preview.empty-capture', { base }),
      ...(cards ? [t('preview.pre-empts', { cards })] : []),
    ];
  });
  if (captures.length > 0 || move.kind === 'end') return captures;
  return after.bases.flatMap(({ face, standings, minions, capacity }, place) => {
    const [from, to] = [view.bases[place].standings[seat], standings[seat]];
    const base = cardName(set, face, voice);
    const changed = from.power !== to.power || from.award !== to.award;
    return [
      ...(changed ? [t('preview.standing', { base, from: from.power, to: to.power, award: to.award })] : []),
      ...(minions.length >= capacity ? [t('preview.full', { base })] : []),
    ];
  });
}

/** What speaks for a move, besides its preview. */
export function reason(set: CardSet, move: Move, view: View, seat: Seat, voice: Voice<Key>): string {
  const { t } = voice;
  const { hand } = view.players[seat];
  if (move.kind === 'pick') return factionStyle(set, move.faction, voice);
  if (move.kind === 'end') return t('reason.end', { count: hand.length });
  if (move.kind === 'skip' || move.kind === 'recover') return t(`reason.${move.kind}`);
  for (const [place, { face, capacity, minions, points }] of view.bases.entries()) {
    const base = cardName(set, face, voice);
    const target = minions.find(({ card }) => move.kind === 'minion' && card === move.card);
    if (target) return t('reason.target', { power: target.power, base, points });
    if ('base' in move && move.base === place) return t('reason.room', { base, count: capacity - minions.length });
  }
  return cardText(set, hand.find(({ card }) => 'card' in move && card === move.card)?.face ?? 0, voice) ?? '';
}
