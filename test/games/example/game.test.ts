import { expect, test } from 'vitest';
import { playMatch } from '../../../src/bots/match';
import { range } from '../../../src/engine/lists';
import { parseSavedGame } from '../../../src/table/saved-game';
import { playSealedMatch } from '../../../src/table/simulation/sealed-match';
import { verifySavedGame } from '../../../src/table/verify';
import { playRandomly } from '../random-play';
import * as pistachio from './game';

test('random games end with every card played, and the referee agrees with the listed moves', () => {
  for (const seed of range(50)) expect(playRandomly(pistachio.game, { seats: 2, seed }).position.moves).toBe(6);
});

test('the general bot, knowing nothing of the game, beats a random one from both seats', () => {
  let lead = 0;
  for (const round of range(200)) {
    const seat = round % 2;
    const bots = seat === 0 ? ['normal', 'random'] : ['random', 'normal'];
    const { points } = playMatch({ ...pistachio, bots, options: {}, seed: round >> 1 }).position.state;
    lead += points[seat] - points[1 - seat];
  }
  expect(lead / 200).toBeGreaterThan(1);
});

test('it is played online by the real protocol, and its saved game verifies', async () => {
  const [{ table, snapshot }] = (await playSealedMatch(pistachio, ['normal', 'hard'], {}, 1)).guests;
  const verdict = verifySavedGame([pistachio], parseSavedGame(new TextEncoder().encode(table.savedGame())));
  expect(verdict).toMatchObject({
    valid: true,
    game: 'pistachio',
    ...snapshot.game.outcome,
    checks: { shuffles: 2, moves: 6 },
  });
});
