import { expect, test } from 'vitest';
import { playMatch } from '../../../src/bots/match';
import { range, sum } from '../../../src/engine/lists';
import { stepMoves } from '../../../src/engine/position';
import { playRandomly } from '../random-play';
import { meepleCircus as game, knowledge } from './released';

/** Each seat's share of the win. */
function shares(bots, seed, onEvent = undefined) {
  const { state, open } = playMatch({ game, knowledge, bots, options: {}, seed, onEvent }).position;
  const { winners } = game.outcome(state, open);
  return bots.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

test('a move is rated the same whether or not the rivals’ cards can be seen', () => {
  const faults = [];
  for (const seed of range(100)) {
    const check = (dealer) => {
      for (const seat of dealer.onTurn) {
        for (const move of stepMoves(game, dealer.position, seat, dealer.sight(seat))) {
          const rate = (sight) => knowledge.rate(dealer.position.state, seat, move, sight);
          if (rate(dealer.sight(seat)) !== rate(dealer.faces)) faults.push(`seed ${seed}: ${move.kind}`);
        }
      }
    };
    playRandomly(game, { seats: 2 + (seed % 4), seed, check });
  }
  expect(faults).toEqual([]);
});

test('at the end of a game, the estimate is the score to within a point', () => {
  const { position, faces } = playRandomly(game, { seats: 2, seed: 1 });
  const estimates = knowledge.estimate(position.state, faces);
  expect(estimates.map(Math.floor)).toEqual(game.outcome(position.state, position.open).scores);
});

test('easy beats random in at least 85% of two-player games', () => {
  expect(sum(range(200, 1).map((seed) => shares(['easy', 'random'], seed)[0])) / 200).toBeGreaterThan(0.85);
});

test.each([2, 3, 4, 5])('among %i easy bots, no place in the first order wins over 1.25 times its share', (seats) => {
  const games = 2000;
  const wins = Array(seats).fill(0);
  let [first, sold] = [0, 0];
  const onEvent = (event) => {
    if (event.kind === 'round' && event.round === 1) first = event.first;
    if (event.kind === 'sold') sold++;
  };
  for (const seed of range(games, 1)) {
    const result = shares(Array(seats).fill('easy'), seed, onEvent);
    for (const place of range(seats)) wins[place] += result[(first + place) % seats];
  }
  expect((Math.max(...wins) * seats) / games).toBeLessThanOrEqual(1.25);
  expect(sold / (3 * games)).toBeGreaterThan(0.5);
});
