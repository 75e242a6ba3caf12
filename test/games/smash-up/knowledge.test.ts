import { expect, test } from 'vitest';
import { playMatch } from '../../../src/bots/match';
import { bestRated } from '../../../src/bots/policy';
import { range } from '../../../src/engine/lists';
import { legalMoves } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { playRandomly } from '../random-play';
import { knowledge, smashUp } from './released';
import { LEFT, Table } from './table';

const favourite = (table) => bestRated(knowledge, table.state, 0, table.moves, table.dealer.sight(0), seededRandom(1));

function wins(bots, games) {
  return range(games, 1).filter((seed) => {
    const { position } = playMatch({ game: smashUp, knowledge, bots, options: { 'extra-minion': 'always' }, seed });
    return smashUp.outcome(position.state, position.open).winners.join() === '0';
  }).length;
}

test('easy beats random in at least 85 games of 100', () => {
  expect(wins(['easy', 'random'], 100)).toBeGreaterThanOrEqual(85);
});

test('easy fills a base that it wins', () => {
  const table = new Table({ left: [[2], [5]], room: [1] });
  expect(favourite(table)).toMatchObject({ kind: 'play', base: LEFT });
});

test('easy does not make the last capture when that loses it the game', () => {
  const table = new Table({ left: [[2], [5]], room: [1], captured: 2, scores: [0, 8] });
  expect(favourite(table).base).not.toBe(LEFT);
});

test('a rating is a number that owes nothing to cards that the seat can’t see', () => {
  let compared = 0;
  const check = (dealer) => {
    for (const seat of dealer.onTurn) {
      const sight = dealer.sight(seat);
      for (const move of legalMoves(smashUp, dealer.position, seat, sight)) {
        const [fair, peeking] = [sight, dealer.faces].map((faces) =>
          knowledge.rate(dealer.position.state, seat, move, faces),
        );
        if (!Number.isFinite(fair) || fair !== peeking) expect.fail(`${JSON.stringify(move)}: ${fair}, ${peeking}`);
        compared++;
      }
    }
  };
  for (const seed of range(8)) playRandomly(smashUp, { seats: 4, seed, check });
  expect(compared).toBeGreaterThan(1000);
});
