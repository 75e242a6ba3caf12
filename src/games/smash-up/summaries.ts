import type { Forecast } from '../../engine/forecast';
import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Voice } from '../narrator';
import type { CardSet } from './cards';
import { cardName } from './phrases';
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

/** An action has been played that neither stays on the table, nor asks for a choice, nor changes anything. */
export function isWasted(set: CardSet, [played, next]: readonly Event[], after: View): boolean {
  if (played?.kind !== 'played') return false;
  const card = set.cards[played.face];
  if (card.kind !== 'action' || (card.lasts && played.on !== null)) return false;
  const grants = card.onPlay?.some(({ kind }) => kind === 'extra-play' || kind === 'draw');
  const isAsking = after.resolving?.face === played.face;
  return !grants && !isAsking && (next === undefined || next.kind === 'turn' || next.kind === 'triggered');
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
  if (isWasted(set, events, after)) return [t('preview.wasted')];
  return after.bases.flatMap(({ face, standings, minions, capacity }, place) => {
    const [from, to] = [view.bases[place].standings[seat], standings[seat]];
    const base = cardName(set, face, voice);
    const params = { base, from: from.power, to: to.power, was: from.award, award: to.award };
    const change = from.power !== to.power ? 'preview.standing' : from.award !== to.award && 'preview.worth';
    return [
      ...(change ? [t(change, params)] : []),
      ...(minions.length >= capacity ? [t('preview.full', { base })] : []),
    ];
  });
}
