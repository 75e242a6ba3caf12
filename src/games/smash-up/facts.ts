import type { Forecast } from '../../engine/forecast';
import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Fact, Voice } from '../narrator';
import type { CardSet } from './cards';
import { cardName, cardText } from './phrases';
import type { Event, Move } from './state';
import { isWasted } from './summaries';
import type { Key } from './texts.en';
import type { BaseView, View } from './view';

/** With this few places left, a rival can fill a base in one turn. */
const RIPE = 2;

function bestOfOthers(amounts: readonly number[], seat: Seat): number {
  return Math.max(...amounts.filter((_, other) => other !== seat));
}

function standing({ standings }: BaseView, seat: Seat) {
  const { power, award } = standings[seat];
  const [rival, rivalAward] = (['power', 'award'] as const).map((part) =>
    bestOfOthers(
      standings.map((one) => one[part]),
      seat,
    ),
  );
  return { power, award, rival, worth: award - rivalAward + (power - rival) / 4 };
}

function atBases(set: CardSet, view: View, after: View, seat: Seat, voice: Voice<Key>): Fact[] {
  const { t } = voice;
  return after.bases.flatMap((is, place): Fact[] => {
    const was = view.bases[place];
    if (is.card !== was.card) return [];
    const { worth, ...now } = standing(is, seat);
    const [left, leftBefore] = [is, was].map(({ capacity, minions }) => capacity - minions.length);
    const params = { ...now, base: cardName(set, is.face, voice), left };
    const merit = (worth - standing(was, seat).worth) / 2;
    const lead = Math.sign(now.power - now.rival);
    const ripens = left > 0 && left <= RIPE && left < leftBefore && lead !== 0;
    return [
      ...(merit === 0 ? [] : [{ topic: 'standing', merit, text: t('fact.standing', params) }]),
      ...(ripens
        ? [{ topic: 'ripe', merit: 3 * lead, text: t(lead > 0 ? 'fact.ripe-ahead' : 'fact.ripe-behind', params) }]
        : []),
    ];
  });
}

export function facts(
  set: CardSet,
  move: Move,
  view: View,
  forecast: Forecast<View, Event> | null,
  seat: Seat,
  voice: Voice<Key>,
): Fact[] {
  const { t } = voice;
  const { hand, discard } = view.players[seat];
  if (!forecast || move.kind === 'pick') return [];
  const { after, events } = forecast;
  if (isWasted(set, events, after)) return [{ topic: 'wasted', merit: -3, text: t('preview.wasted') }];
  const captures = events.flatMap((event): Fact[] => {
    if (event.kind !== 'captured') return [];
    const [own, other] = [event.awarded[seat], bestOfOthers(event.awarded, seat)];
    return [
      {
        topic: 'capture',
        merit: 1.5 * (own - other),
        text: t('fact.capture', { base: cardName(set, event.face, voice), own, other }),
      },
    ];
  });
  const turnEnd = events.findIndex(({ kind }) => kind === 'turn');
  const ownTurn = turnEnd < 0 ? events : events.slice(0, turnEnd);
  const count = sum(ownTurn.map((event) => (event.kind === 'drew' && event.seat === seat ? event.count : 0)));
  const face = [...hand, ...discard].find(({ card }) => 'card' in move && card === move.card)?.face;
  const text = face !== undefined && cardText(set, face, voice);
  return [
    ...captures,
    // Whatever follows a capture depends on the base that is turned up next.
    ...(captures.length > 0 ? [] : atBases(set, view, after, seat, voice)),
    ...(count > 0 ? [{ topic: 'draws', merit: count, text: t('fact.draws', { count }) }] : []),
    ...(move.kind === 'end' && hand.length > 0
      ? [{ topic: 'kept', merit: 0.5, text: t('fact.keeps', { count: hand.length }) }]
      : []),
    ...(text
      ? [{ topic: set.cards[face].id, merit: 0.4, text: t('fact.text', { card: cardName(set, face, voice), text }) }]
      : []),
  ];
}
