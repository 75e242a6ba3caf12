import { defaultOptions, HIDDEN } from '../../../src/engine/game';
import { range } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { legalMoves } from '../../../src/engine/position';
import { lostCities } from '../../../src/games/lost-cities/game';

const INITIALS = 'rbgyp';
const RANKS = ['W', 'W', 'W', '2', '3', '4', '5', '6', '7', '8', '9', '10'];

/** By face: `r7` is the red 7, and `bW` a blue wager. */
export const NAMES = [...INITIALS].flatMap((colour) => RANKS.map((rank) => colour + rank));

export const words = (text) => text.split(' ').filter(Boolean);

/** `'r - p 3 0'` is red, blank and purple, with 3 and blank on the white dice. */
const parseDice = (text) => words(text).map((die, index) => (index < 3 ? INITIALS.indexOf(die) + 1 : Number(die)));

/**
 * Lays out the start of seat 0's turn, for moves written as `'place r7'`. The draw pile is given from the top, the
 * discard pile from the bottom. Spare cards fill both hands to eight and the draw pile to `pileSize`.
 */
export function layOut({
  hand = '',
  routes = '',
  theirHand = '',
  theirRoutes = '',
  pile = '',
  pileSize = 10,
  discards = '',
  options = {},
} = {}) {
  const events = [];
  let dice = [0];
  const setup = { seats: 2, options: { ...defaultOptions(lostCities), ...options } };
  const dealer = OpenDealer.start(lostCities, setup, { shuffle: (faces) => faces, roll: () => dice });
  dealer.onEvent = (event) => events.push(event);
  const { state, open, seenBy } = dealer.position;

  const spare = range(NAMES.length);
  const takeCard = (name) => {
    const index = spare.findIndex((card) => NAMES[card] === name);
    if (index < 0) throw new Error(`There is no ${name} left`);
    return spare.splice(index, 1)[0];
  };
  const take = (text) => words(text).map(takeCard);
  const fill = (cards, size) => [...cards, ...spare.splice(spare.length - (size - cards.length))];
  const [hands, placed] = [[hand, theirHand].map(take), [routes, theirRoutes].map(take)];
  state.discardPile = take(discards);
  state.drawPile = fill(take(pile), pileSize).reverse();
  open.fill(HIDDEN);
  seenBy.fill(0);
  for (const card of [...placed.flat(), ...state.discardPile]) open[card] = card;
  for (const [seat, player] of state.players.entries()) {
    player.hand = fill(hands[seat], 8);
    player.routes = [...INITIALS].map((colour) => placed[seat].filter((card) => NAMES[card][0] === colour));
    for (const card of player.hand) seenBy[card] = 1 << seat;
  }

  const write = (move) => ('card' in move ? `${move.kind} ${NAMES[move.card]}` : move.kind);
  const listed = (seat) => legalMoves(lostCities, dealer.position, seat, dealer.sight(seat));
  const view = (seat) => lostCities.view(state, dealer.sight(seat));
  const game = {
    dealer,
    state,
    events,
    view,
    moves: (seat = state.turn) => listed(seat).map(write),
    kinds: () => [...new Set(listed(state.turn).map((move) => move.kind))],
    /** The names of some cards in a view, with `?` for a hidden one. */
    read: (cards) => cards.map(({ face }) => NAMES[face] ?? '?').join(' '),
    play(...moves) {
      for (const text of moves) {
        const move = listed(state.turn).find((legal) => write(legal) === text);
        if (!dealer.play(state.turn, move)) throw new Error(`"${text}" is not among: ${game.moves().join(', ')}`);
      }
      return game;
    },
    roll(text) {
      dice = parseDice(text);
      return game.play('roll');
    },
  };
  return game;
}
