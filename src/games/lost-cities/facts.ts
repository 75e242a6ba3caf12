import type { Forecast } from '../../engine/forecast';
import { type Face, HIDDEN, type Seat, type Seen } from '../../engine/game';
import { range, sum } from '../../engine/lists';
import type { Fact, Voice } from '../narrator';
import { CARDS_PER_COLOUR, COLOURS, cardValue, colourOf, isWager } from './cards';
import { cardName, counted } from './phrases';
import { ROUTE_COST } from './score';
import type { Event, Move } from './state';
import type { Key } from './texts.en';
import { COLOURED_DICE } from './turn';
import type { PlayerView, View } from './view';

const SIDES = 6;
/** About what a new route can still expect from cards that have yet to be drawn. */
const HOPE = 6;

function facesOf(cards: readonly Seen[]): Face[] {
  return cards.flatMap(({ face }) => (face === HIDDEN ? [] : face));
}

function follows(face: Face, last: Face | undefined): boolean {
  return last === undefined || (isWager(face) ? isWager(last) : cardValue(face) > cardValue(last));
}

function lastOn({ routes }: PlayerView, face: Face): Face | undefined {
  return routes[colourOf(face)].cards.at(-1)?.face;
}

/** The other cards of this one's colour in a hand. */
function fellows({ hand }: PlayerView, face: Face): Face[] {
  return facesOf(hand).filter((other) => other !== face && colourOf(other) === colourOf(face));
}

function numbersIn(faces: readonly Face[]): number {
  return sum(faces.map((face) => (isWager(face) ? 0 : cardValue(face))));
}

function routeName(face: Face, { t }: Voice<Key>): string {
  return t(`route.${COLOURS[colourOf(face)]}`);
}

/** How much use a card is in the hand. */
function use(face: Face, player: PlayerView, voice: Voice<Key>): Fact {
  const last = lastOn(player, face);
  const points = numbersIn([face, ...fellows(player, face)]);
  const params = { card: cardName(face, voice), route: routeName(face, voice), points };
  const fact = (key: Key, merit: number): Fact => ({ topic: 'card', merit, text: voice.t(key, params) });
  if (last === undefined) return fact('fact.unstarted', (points + HOPE - ROUTE_COST) / 4);
  if (follows(face, last)) return fact('fact.fits', cardValue(face));
  return isWager(face) ? fact('fact.dead', -6) : fact('fact.too-low', -5);
}

function placing(face: Face, view: View, after: View, seat: Seat, voice: Voice<Key>): Fact[] {
  const { t } = voice;
  const player = view.players[seat];
  const [last, route] = [lastOn(player, face), routeName(face, voice)];
  const others = fellows(player, face);
  const points = cardValue(face) + numbersIn(others.filter((other) => follows(other, face)));
  const gain = after.players[seat].score - player.score;
  const shut = others.filter((other) => follows(other, last) && !follows(other, face));
  const inSight = view.players.flatMap(({ hand, routes }) => [...hand, ...routes.flatMap(({ cards }) => cards)]);
  const seen = facesOf([...inSight, ...view.discardPile]);
  const count = range(CARDS_PER_COLOUR, colourOf(face) * CARDS_PER_COLOUR).filter(
    (other) => !isWager(other) && follows(other, last) && !follows(other, face) && !seen.includes(other),
  ).length;
  const cards = counted(
    shut.map((other) => cardName(other, voice)),
    voice,
  );
  const start = isWager(face) ? 'fact.wagers' : 'fact.starts';
  return [
    last === undefined
      ? { topic: 'route', merit: (points + HOPE - ROUTE_COST) / 2, text: t(start, { route, points }) }
      : { topic: 'route', merit: gain / 2, text: t('fact.adds', { route, gain }) },
    ...(shut.length > 0 ? [{ topic: 'hand', merit: -sum(shut.map(cardValue)), text: t('fact.shuts', { cards }) }] : []),
    ...(count > 0 ? [{ topic: 'gap', merit: -1.5 * count, text: t('fact.skips', { count, route }) }] : []),
  ];
}

/** In per cent. The white dice show a blank and 1 to 5, and a wager matches none of those. */
function chanceOfMatch({ routes }: PlayerView): number {
  const started = routes.filter(({ cards }) => cards.length > 0).length;
  const values = routes.flatMap(({ cards }) =>
    facesOf(cards)
      .filter((face) => !isWager(face))
      .map(cardValue),
  );
  const numbers = new Set(values.filter((value) => value < SIDES)).size;
  return Math.round(100 * (1 - (1 - started / SIDES) ** COLOURED_DICE * (1 - numbers / SIDES) ** 2));
}

export function facts(
  move: Move,
  view: View,
  forecast: Forecast<View, Event> | null,
  seat: Seat,
  voice: Voice<Key>,
): Fact[] {
  const { t } = voice;
  const { after = view, ends = false } = forecast ?? {};
  const [player, rival] = [view.players[seat], view.players[1 - seat]];
  const [own, other] = [after.players[seat].score, after.players[1 - seat].score];
  const ending = (key: Key): Fact[] => [
    { topic: 'end', merit: 100 * Math.sign(own - other) || -1, text: t(key, { own, other }) },
  ];
  const face = [...player.hand, ...view.offer].find(({ card }) => 'card' in move && card === move.card)?.face ?? HIDDEN;
  switch (move.kind) {
    case 'place':
      return ends ? ending('fact.fifth') : placing(face, view, after, seat, voice);
    case 'roll':
      return [{ topic: 'dice', merit: 2, text: t('fact.roll', { chance: chanceOfMatch(player) }) }];
    case 'skip':
      return [{ topic: 'kept', merit: 0.5, text: t(view.phase === 'roll' ? 'fact.no-roll' : 'fact.no-bonus') }];
    case 'draw':
      return after.drawPile === 0 ? ending('fact.last') : [{ topic: 'choice', merit: 1, text: t('fact.draw') }];
    case 'take':
      return [use(view.discardPile[view.discardPile.length - 1].face, player, voice)];
    case 'keep': {
      const [given] = facesOf(view.offer).filter((one) => one !== face);
      const helps = lastOn(rival, given) !== undefined && follows(given, lastOn(rival, given));
      const text = t('fact.gift', { card: cardName(given, voice), name: voice.name(1 - seat) });
      return [use(face, player, voice), ...(helps ? [{ topic: 'gift', merit: -cardValue(given) / 2, text }] : [])];
    }
    default: {
      const lost = use(face, player, voice);
      return [{ ...lost, merit: -lost.merit }];
    }
  }
}
