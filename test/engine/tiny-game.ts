import { HIDDEN } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';

/** A game that asks for each of `needs` in turn, and keeps and emits every input that it gets. */
export function tinyGame(needs, rules = {}) {
  return {
    cards: 4,
    start: () => ({ inputs: [] }),
    resume(state, input, { emit }) {
      state.inputs.push(input);
      emit(input);
      return needs[state.inputs.length - 1] ?? { kind: 'over' };
    },
    moves: () => [{ kind: 'left' }, { kind: 'right' }],
    cutIns: () => [{ kind: 'shout' }],
    opens: (_state, _seat, move) => move.cards ?? [],
    ...rules,
  };
}

/** Deals a game for three, in which a shuffle reverses its pile and every die shows its highest face. */
export function deal(game) {
  const chance = { shuffle: (faces) => faces.toReversed(), roll: (sides) => sides.map((count) => count - 1) };
  return OpenDealer.start(game, { seats: 3, options: {} }, chance);
}

/** A sight as text, with `?` for a hidden face. */
export const read = (sight) => sight.map((face) => (face === HIDDEN ? '?' : face)).join('');
