import { expect, test } from 'vitest';
import { finalLead } from '../../src/bots/lead';
import { playMatch } from '../../src/bots/match';
import { leaders, range } from '../../src/engine/lists';

/** Each player in turn takes one to three tricks and a die's worth more, three times over. The fewest win. */
const fewestTricks = {
  cards: 0,
  start: () => ({ tricks: [0, 0], turns: 0 }),
  resume(state, input) {
    if (input.kind === 'move') {
      state.tricks[input.seat] += input.move.count;
      return { kind: 'random', sides: [2] };
    }
    if (input.kind === 'random') state.tricks[state.turns++ % 2] += input.values[0];
    return state.turns < 6 ? { kind: 'move', seats: [state.turns % 2] } : { kind: 'over' };
  },
  moves: () => [3, 2, 1].map((count) => ({ kind: 'take', count })),
  opens: () => [],
  outcome: ({ tricks }) => ({ scores: tricks, winners: leaders(tricks.map((count) => [-count])) }),
};

test.each([
  ['run to the end', 6],
  ['stop early', 1],
])('where the fewest tricks win, normal beats random with play-outs that %s', (_, horizon) => {
  const estimate = ({ tricks }) => tricks.map((count) => -count);
  const knowledge = { rate: () => 0, estimate, horizon, margin: 2, playOuts: 30 };
  const won = range(100).filter((seed) => {
    const bots = seed % 2 ? ['random', 'normal'] : ['normal', 'random'];
    const { state } = playMatch({ game: fewestTricks, knowledge, bots, options: {}, seed }).position;
    return fewestTricks.outcome(state).winners.join() === `${seed % 2}`;
  });
  expect(won.length).toBeGreaterThan(80);
});

test.each([
  ['the most points', [9, 4, 7], [0], [2, -5, -2]],
  ['the fewest points', [9, 4, 7], [1], [-5, 3, -3]],
  ['a tie-break', [7, 7, 3], [1], [-0.5, 0.5, -4]],
  ['two players together', [7, 7, 3], [0, 1], [0, 0, -4]],
  ['nobody', [1, 2], [], [0, 0]],
])('the leads in a game won by %s', (_, scores, winners, leads) => {
  expect(scores.map((_, seat) => finalLead({ scores, winners }, seat))).toEqual(leads);
});
