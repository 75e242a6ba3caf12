import { HIDDEN } from '../../src/engine/game';
import { range, remove, sum } from '../../src/engine/lists';

const turns = (state) => state.seats.map((seat) => ({ kind: 'move', seats: [seat] }));

/** The game's parts in order. Each gives the needs to meet before the next. */
const PARTS = [
  (state) => [{ kind: 'shuffle', piles: [[...state.pile]] }],
  (state) => [draw(state, 2), { kind: 'random', sides: [1000, 1000] }],
  turns,
  (state) => [{ kind: 'show', showings: [{ cards: state.hands[0].slice(0, 1), to: 1 }] }],
  (state) => [
    { kind: 'secret', seats: state.seats },
    { kind: 'reveal', seats: state.seats },
  ],
  (state) => {
    const piles = [[...state.pile], state.played.splice(0)];
    state.pile.push(...piles[1]);
    return [{ kind: 'shuffle', piles }];
  },
  (state) => [draw(state, 1), { kind: 'show', showings: [{ cards: state.pile.slice(0, 1), to: 'all' }] }],
  () => [{ kind: 'random', sides: [1000] }],
  turns,
];

function draw(state, count) {
  const showings = state.seats.map((to) => ({ to, cards: state.pile.splice(-count) }));
  for (const { to, cards } of showings) state.hands[to].push(...cards);
  return { kind: 'show', showings };
}

function play(state, seat, move, { open, emit }) {
  emit({ ...move, seat });
  if (move.kind === 'shout') {
    remove(state.voices, seat);
    return;
  }
  remove(state.hands[seat], move.card);
  state.played.push(move.card);
  state.scores[seat] += open[move.card];
  const [need] = state.needs;
  if (need.kind === 'move') state.needs.shift();
}

/** A few cards and every kind of need: each seat plays one card, then one in secret, then its last, and may shout once. */
const game = {
  id: 'medley',
  version: 1,
  seats: { min: 2, max: 4 },
  options: {},
  cards: 9,
  start: ({ seats }) => ({
    seats: range(seats),
    voices: range(seats),
    pile: range(2 * seats + 1),
    hands: range(seats).map(() => []),
    scores: range(seats).map(() => 0),
    played: [],
    rolls: [],
    needs: [],
    part: 0,
  }),
  resume(state, input, context) {
    if (input.kind === 'move') play(state, input.seat, input.move, context);
    else if (input.kind === 'chosen') {
      state.needs[0].seats = state.needs[0].seats.filter((seat) => seat !== input.seat);
      if (state.needs[0].seats.length === 0) state.needs.shift();
    } else {
      if (input.kind === 'random') state.rolls.push(sum(input.values));
      for (const { seat, move } of input.choices ?? []) play(state, seat, move, context);
      state.needs.shift();
    }
    if (state.needs.length === 0) state.needs = PARTS[state.part++]?.(state) ?? [{ kind: 'over' }];
    const [need] = state.needs;
    return need.kind === 'move' || need.kind === 'secret' ? { ...need, cutIn: [...state.voices] } : need;
  },
  moves: (state, seat, sight) =>
    state.hands[seat].filter((card) => sight[card] !== HIDDEN).map((card) => ({ kind: 'play', card })),
  cutIns: () => [{ kind: 'shout' }],
  opens: (_state, _seat, move) => (move.kind === 'play' ? [move.card] : []),
  view: (state, sight) => ({ hands: state.hands.map((hand) => hand.map((card) => sight[card])) }),
  outcome: ({ scores, seats }) => ({ scores, winners: seats.filter((seat) => scores[seat] === Math.max(...scores)) }),
  summary: ({ rolls }) => ({ rolls }),
};

export const medley = {
  game,
  knowledge: { rate: () => 0, estimate: (state) => state.scores, horizon: 1, margin: 1, playOuts: 1 },
};

/** The same with two more cards, for up to five. Stored games name the smaller one, so that stays as it is. */
export const largeMedley = { ...medley, game: { ...game, id: 'large-medley', seats: { min: 2, max: 5 }, cards: 11 } };
