import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../src/bots/bot';
import { guesser } from '../../src/bots/guess';
import { appraise, compare } from '../../src/bots/review';
import { think } from '../../src/bots/thinker';
import { forecast } from '../../src/engine/forecast';
import { range } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { copy } from '../../src/engine/plain';
import { stepMoves } from '../../src/engine/position';
import { seededRandom } from '../../src/engine/random';
import { findGame, GAMES } from '../../src/games';
import { LocalTable } from '../../src/local/local-table';
import { Replay } from '../../src/local/replay';
import { choicesIn, reviewOf } from '../../src/local/review';
import { secondTry } from '../../src/local/second-try';
import { makeOpenFile, parseSavedGame } from '../../src/records/saved-game';
import { older } from '../../src/worker/older';
import { newRecord } from '../local/device';
import { hush } from '../simulation/kit';
import { finish, play, SHELF, shown, tableOf } from '../simulation/tables';

const parse = (text) => parseSavedGame(new TextEncoder().encode(text));

const loses = (ahead) => ahead?.ends && !ahead.ahead.includes(0);
const wins = (ahead) => ahead?.ends && String(ahead.ahead) === '0';

/** What a plain blunder is, in each game. */
const BLUNDERS = {
  'lost-cities': ({ ahead, lead }) => loses(ahead) && lead > 0,
  'smash-up': ({ ahead, rivals }) => loses(ahead) && rivals().some(wins),
  'meeple-circus': ({ move, state: { round, players }, lead }) =>
    move.kind === 'pass' && round === 3 && players[0].coins > players[1].coins + 1 && lead > -6 && lead < 4,
};

/** The first seeded game between `easy` bots in which seat 0 can blunder, with that blunder made. */
function planted(id) {
  const { game, knowledge } = findGame(GAMES, id);
  for (const seed of range(200, 1)) {
    const record = newRecord(id, [null, 'easy'], seed);
    const dealer = OpenDealer.start(game, { seats: 2, options: record.options }, seed);
    const random = seededRandom(seed, 1);
    let blunder = null;
    while (!dealer.over) {
      const { position } = dealer;
      const [seat] = dealer.onTurn;
      const sight = dealer.sight(seat);
      const { scores } = game.outcome(position.state, position.open);
      const foresee = (move) => forecast(game, position, 0, sight, move);
      const isBlunder = (move) =>
        BLUNDERS[id]({
          move,
          state: position.state,
          lead: scores[0] - scores[1],
          ahead: foresee(move),
          rivals: () => stepMoves(game, position, 0, sight).map(foresee),
        });
      const found = seat === 0 && !blunder && stepMoves(game, position, 0, sight).find(isBlunder);
      if (found) blunder = { move: found, position: copy(position), sight };
      const move = found || chooseMove({ game, knowledge, position, seat, sight }, 'easy', random);
      record.moves.push([seat, move]);
      dealer.playListed(seat, move);
    }
    if (blunder)
      return {
        game,
        knowledge,
        blunder,
        file: parse(makeOpenFile(record, game.outcome(dealer.position.state, dealer.position.open))),
      };
  }
  throw new Error('No game had room for a blunder');
}

describe.each(Object.keys(BLUNDERS))('a review of %s', (id) => {
  test('finds a planted blunder, and says the same of it whatever the cards that its player couldn’t see', async () => {
    const { blunder, file } = planted(id);
    const replay = await Replay.open(GAMES, file, older);
    const at = replay.decisions.findIndex(
      ({ position }) => position.moves === blunder.position.moves && position.need.seats.includes(0),
    );
    const [decision] = replay.decisions.splice(0).slice(at);
    const verdictWith = (known) => {
      replay.decisions.splice(0, 1, { ...decision, known });
      return [...reviewOf(replay, 0).moves];
    };
    const verdict = verdictWith(decision.known);
    expect(verdict).toMatchObject([{ move: blunder.move, index: decision.index }]);
    expect(verdict[0].better.gain).toBeGreaterThan(0.15);
    const otherDeal = guesser(blunder.position, blunder.sight)(seededRandom(5));
    expect(otherDeal).not.toEqual(decision.known);
    expect(verdictWith(otherDeal)).toEqual(verdict);
  });

  test('lets its player try again with what they knew, judges that as the review did, and plays on to the end', async () => {
    const { game, blunder, file } = planted(id);
    const replay = await Replay.open(GAMES, file, older);
    const choice = choicesIn(replay, 0).find(({ moment }) => moment.position.moves === blunder.position.moves);
    const { better } = appraise(choice.moment, choice.move);
    expect(compare(choice.moment, choice.move, better.move)).toMatchObject({ gain: better.gain, isCertain: true });
    const { record, outset } = secondTry(replay, choice, 1);
    expect(outset.deal().faces).not.toEqual(secondTry(replay, choice, 2).outset.deal().faces);
    const shown = [];
    const host = {
      shelf: GAMES,
      think: async (thought) => think(GAMES, { ...thought, level: 'easy' }),
      save: async () => {},
      show: (now) => shown.push(now),
    };
    const table = new LocalTable('again', record, host, outset);
    await setImmediate();
    expect(shown).toMatchObject([{ view: game.view(blunder.position.state, blunder.sight), events: choice.before }]);
    for (let made = 0; made < 300 && !shown.at(-1).outcome; made++) {
      table.command({ kind: 'move', move: made === 0 ? better.move : shown.at(-1).moves[0] });
      await setImmediate();
    }
    expect(record.moves[0]).toEqual([0, better.move]);
    expect(shown.at(-1).outcome).not.toBeNull();
  });
});

test('a choice that makes next to no difference is not called a mistake', () => {
  const playable = findGame(GAMES, 'lost-cities');
  const dealer = OpenDealer.start(playable.game, { seats: 2, options: newRecord('lost-cities', []).options }, 3);
  const [seat] = dealer.onTurn;
  const standpoint = { ...playable, position: dealer.position, seat, sight: dealer.sight(seat) };
  const { better, chance } = appraise(standpoint, chooseMove(standpoint, 'hard', seededRandom(1)));
  expect(better).toBeNull();
  expect(Math.abs(chance() - 0.5)).toBeLessThan(0.35);
});

test('an online game is reviewed from its file, and where a key is missing, with the player’s own seat pass', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  hush(bijan, ({ steps }) => steps.phase === 'unseal');
  await play(room, room.guests, () => room.guests.every((guest) => shown(guest).outcome));
  const file = parse(ava.table.game.savedGame());
  expect((await Replay.open(SHELF, file, older)).knows(0)).toBe(false);
  const replay = await Replay.open(SHELF, file, older, ava.table.seatPass().secret);
  expect([replay.knows(0), replay.knows(1)]).toEqual([true, false]);
  expect([...reviewOf(replay, 0).moves].length).toBeGreaterThan(0);

  const whole = await tableOf(2);
  await finish(whole);
  expect(
    reviewOf(await Replay.open(SHELF, parse(whole.guests[0].table.game.savedGame()), older), 1).total,
  ).toBeGreaterThan(0);
});
