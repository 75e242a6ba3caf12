import { expect, test } from 'vitest';
import { playMatch } from '../../../src/bots/match';
import { range } from '../../../src/engine/lists';
import { parseSavedGame } from '../../../src/records/saved-game';
import { verifySavedGame } from '../../../src/records/verify';
import { playSealedMatch } from '../../../src/simulation/sealed-match';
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
  const verdict = await verifySavedGame([pistachio], parseSavedGame(new TextEncoder().encode(table.game.savedGame())));
  expect(verdict).toMatchObject({
    valid: true,
    game: 'pistachio',
    ...snapshot.game.outcome,
    checks: { shuffles: 2, moves: 6 },
  });
});

test('"follow suit", written so that a referee cannot check it, is caught in every game in which it binds', () => {
  const suit = (face) => face % 2;
  const moves = (state, seat, sight) => {
    const all = pistachio.game.moves(state, seat, sight);
    const following = all.filter(({ card }) => state.led !== null && suit(sight[card]) === suit(sight[state.led]));
    return following.length > 0 ? following : all;
  };
  const caught = range(50).filter((seed) => {
    let binds = false;
    const check = ({ position: { state }, faces, over }) => {
      binds ||= !over && moves(state, state.turn, faces).length < state.hands[state.turn].length;
    };
    let fault = '';
    try {
      playRandomly({ ...pistachio.game, moves }, { seats: 2, seed, check });
    } catch (error) {
      fault = error.message;
    }
    expect(fault.includes("depends on a card that it doesn't open")).toBe(binds);
    return binds;
  });
  expect(caught.length).toBeGreaterThan(30);
});
