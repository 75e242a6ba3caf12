import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { guesser } from '../../src/bots/guess';
import { LEVELS } from '../../src/bots/levels';
import { think } from '../../src/bots/thinker';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { legalMoves } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { LocalTable } from '../../src/local/local-table';
import { rerun } from '../../src/records/local-record';
import { GAME_IDS, newRecord, openDevice } from '../local/device';

const played = async (id, seed) => (await openDevice(newRecord(id, ['easy', 'easy'], seed))).saved.at(-1);

/** A game past its middle, where the bot on turn has a real choice. */
async function midGame(id) {
  const whole = await played(id, 3);
  const records = range(whole.moves.length).map((made) => ({ ...whole, moves: whole.moves.slice(0, made) }));
  return records.slice(Math.floor(records.length * 0.6)).find((record) => {
    const { dealer, playable } = rerun(GAMES, record);
    const [seat] = dealer.onTurn;
    return legalMoves(playable.game, dealer.position, seat, dealer.sight(seat)).length > 3;
  });
}

/** What a table hands its bot, after `tamper` has been at the dealer's cards. */
async function thoughtAt(record, level, tamper = () => {}) {
  const thoughts = [];
  const seats = record.seats.map(() => ({ name: null, bot: level }));
  const host = {
    shelf: GAMES,
    think: (thought) => new Promise(() => thoughts.push(thought)),
    save: async () => {},
    show() {},
  };
  tamper(new LocalTable('table', { ...record, seats }, host).run.dealer);
  await setImmediate();
  return thoughts[0];
}

function dealUnseenAnew(dealer) {
  const faces = guesser(dealer.position, dealer.sight(dealer.onTurn[0]))(seededRandom(9));
  expect(faces).not.toEqual(dealer.faces);
  Object.assign(dealer.faces, faces);
}

describe.each(GAME_IDS)('in %s', (id) => {
  test.each(LEVELS)('the %s bot moves the same when the cards that it cannot see are changed', async (level) => {
    const record = await midGame(id);
    const [real, changed] = [await thoughtAt(record, level), await thoughtAt(record, level, dealUnseenAnew)];
    expect(changed).toEqual(real);
    const move = think(GAMES, real);
    expect(think(GAMES, changed)).toEqual(move);
    expect(rerun(GAMES, record).dealer.play(real.seat, move)).toBe(true);
  });

  test('a guess keeps what was seen, and uses each face once', async () => {
    const { position, sight } = await thoughtAt(await midGame(id), 'hard');
    const guess = guesser(position, sight)(seededRandom(1));
    expect(guess.map((face, card) => (sight[card] === HIDDEN ? HIDDEN : face))).toEqual(sight);
    expect(guess.toSorted((a, b) => a - b)).toEqual(range(sight.length));
  });

  test('the same seed gives the same game', async () => {
    const { moves } = await played(id, 1);
    expect((await played(id, 1)).moves).toEqual(moves);
    expect((await played(id, 2)).moves).not.toEqual(moves);
  });
});

test('a bot cannot deal the game again from the seed that it is given', async () => {
  const record = newRecord('lost-cities', ['easy', 'easy']);
  const { seed } = await thoughtAt(record, 'hard');
  expect(rerun(GAMES, { ...record, seed }).dealer.faces).not.toEqual(rerun(GAMES, record).dealer.faces);
});
