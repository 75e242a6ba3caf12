import { type Card, type Game, HIDDEN, type Seat, type Seen, seen } from '../../../src/engine/game';
import type { Knowledge } from '../../../src/engine/knowledge';
import { leaders, range, remove, takeTop } from '../../../src/engine/lists';

/** Pistachio: each player holds three of the cards 0 to 7. One leads, the other follows, and the higher card takes both. */
interface State {
  phase: 'shuffle' | 'deal' | 'play';
  hands: Card[][];
  led: Card | null;
  turn: Seat;
  points: number[];
}
export type Move = { kind: 'play'; card: Card };
export type Event = { kind: 'took'; seat: Seat; points: number };
export type View = { hands: Seen[][]; led: Seen[]; points: number[] };

const CARDS = 8;

export const game: Game<State, Move, Event, View> = {
  id: 'pistachio',
  version: 1,
  seats: { min: 2, max: 2 },
  options: {},
  cards: CARDS,
  start: () => ({ phase: 'shuffle', hands: [], led: null, turn: 0, points: [0, 0] }),

  resume(state, input, { open, emit }) {
    const deck = range(CARDS);
    if (state.phase === 'shuffle') {
      state.phase = 'deal';
      return { kind: 'shuffle', piles: [deck] };
    }
    if (state.phase === 'deal') {
      state.phase = 'play';
      state.hands = [takeTop(deck, 3), takeTop(deck, 3)];
      return { kind: 'show', showings: state.hands.map((hand, to) => ({ cards: [...hand], to })) };
    }
    if (input.kind === 'move') {
      const { seat, move } = input;
      const { led } = state;
      remove(state.hands[seat], move.card);
      state.led = led === null ? move.card : null;
      state.turn = led === null || open[led] > open[move.card] ? 1 - seat : seat;
      if (led !== null) {
        const points = open[led] + open[move.card];
        state.points[state.turn] += points;
        emit({ kind: 'took', seat: state.turn, points });
      }
    }
    return state.hands[state.turn].length > 0 ? { kind: 'move', seats: [state.turn] } : { kind: 'over' };
  },

  moves: (state, seat, sight) =>
    state.hands[seat].filter((card) => sight[card] !== HIDDEN).map((card) => ({ kind: 'play', card })),
  opens: (_state, _seat, move) => [move.card],
  view: ({ hands, led, points }, sight) => ({
    hands: hands.map((hand) => seen(hand, sight)),
    led: seen(led === null ? [] : [led], sight),
    points: [...points],
  }),
  outcome: ({ points }) => ({ scores: [...points], winners: leaders(points.map((score) => [score])) }),
  summary: ({ points }) => ({ points }),
};

/** No opinion on any move: the general search has to find everything out by playing. */
export const knowledge: Knowledge<State, Move> = {
  rate: () => 0,
  estimate: ({ points }) => points,
  horizon: 6,
  margin: 4,
  playOuts: 100,
};
