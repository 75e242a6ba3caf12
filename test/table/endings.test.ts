// Who is named, what a verdict says, and resigning.
import { describe, expect, test } from 'vitest';
import { choiceCommitment } from '../../src/crypto/commit';
import { defaultOptions } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';
import { findGame } from '../../src/games';
import { makeOpenFile } from '../../src/records/saved-game';
import {
  cheatsOf,
  finish,
  hush,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  SHELF,
  shown,
  sign,
  sittingOf,
  tableOf,
  tamper,
  verdictOf,
  voteOut,
  whisper,
} from './tables';

const CLEAN = { valid: true, cheats: [], unsigned: [] };
const standing = (guest) => shown(guest)?.online.standing;
const bodies = ({ table }, kind) =>
  table.game.document.chain(table.signer.author).filter(({ body }) => body.kind === kind);
const _deaf = ({ table }) => Object.assign(table.game.player.voter, { next: () => undefined, owesWord: () => false });

describe('a cheat is named', () => {
  test('who dodges a secret choice under a private salt', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    tamper(cyrus, 'commit', (body, game) => {
      const digest = choiceCommitment(
        shown(cyrus).moves[0],
        new Uint8Array(32).fill(7),
        game.referee.sitting.bind(2, 2),
      );
      return { ...body, digest };
    });
    hush(cyrus, ({ task }) => task.purpose === 'reveal');
    await play(room, room.guests, () => refereeOf(ava).task.purpose === 'reveal');
    await voteOut(room, 2, [ava, bijan]);
    await pass(room, 100);
    expect(cheatsOf(ava)).toEqual([{ name: 'Cyrus', foul: 'reveal' }]);
  });

  test('who deals a bad key part, and does not play on', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    tamper(bijan, 'split', (body, game) => {
      game.referee.cheats.has = () => false;
      game.referee.blame.isExposed = () => false;
      return {
        ...body,
        split: { ...body.split, parts: body.split.parts.with(0, { ...body.split.parts[0], box: new Uint8Array(72) }) },
      };
    });
    await room.start();
    await pass(room, 3000);
    expect(bodies(bijan, 'shuffles')).not.toEqual([]);
    expect(shown(ava).online).toMatchObject({
      awaited: [{ name: 'Bijan' }],
      checks: { cards: 0 },
      cheats: [{ name: 'Bijan', foul: 'escrow' }],
    });
  });
});

describe('a verdict', () => {
  test('on a game made up on one device lists everyone as unsigned, with no key', () => {
    const { game } = findGame(SHELF, 'lost-cities', 1);
    const options = defaultOptions(game);
    const dealer = OpenDealer.start(game, { seats: 2, options }, 5);
    const moves = [];
    while (!dealer.over) {
      const [seat] = dealer.onTurn;
      const [move] = game.moves(dealer.position.state, seat, dealer.sight(seat));
      dealer.play(seat, move);
      moves.push([seat, move]);
    }
    const seats = ['Ava', 'Bijan'].map((name) => ({ name, bot: null }));
    const text = makeOpenFile(
      { format: 1, game: game.id, version: 1, options, seats, seed: 5, moves },
      game.outcome(dealer.position.state, dealer.position.open),
    );
    expect(verdictOf(text)).toMatchObject({
      dealer: 'open',
      unsigned: ['Ava', 'Bijan'],
      people: [{ key: null }, { key: null }],
    });
  });

  test('shows each person’s key, and a stand-in even after the player is back', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await voteOut(room, 2, [ava, bijan]);
    await room.open(2);
    await pass(room, 3000);
    cyrus.table.command({ kind: 'take-seat' });
    await reach(room, () => standing(cyrus) === 'playing');
    const { people, ending } = await finish(room);
    expect([ending, ...people.map(({ standIn }) => standIn)]).toEqual(['played', false, false, true]);
    expect(new Set(people.map(({ key }) => /^[0-9a-f]{24}$/.exec(key)[0])).size).toBe(3);
  });
});

describe('resigning', () => {
  test.each([0, 1])(
    'by seat %i at a table of two ends the game at once, and publishes no key before that',
    async (seat) => {
      const room = await tableOf(2);
      room.guests[seat].table.command({ kind: 'resign' });
      await pass(room, 500);
      expect(bodies(room.guests[seat], 'resign')).toMatchObject([{ body: { secret: null } }]);
      for (const guest of room.guests) {
        expect(shown(guest)).toMatchObject({ forfeited: true, outcome: { winners: [1 - seat] } });
        expect(verdictOf(guest.table.savedGame())).toMatchObject({ ...CLEAN, ending: 'resigned', winners: [1 - seat] });
      }
    },
  );

  test('at a table of four needs no vote, turns only that hand up, and ends the game when one person is left', async () => {
    const room = await tableOf(4);
    const [ava, bijan, cyrus, dara] = room.guests;
    const hand = shown(bijan).view.hands[1];
    for (const guest of [bijan, dara]) {
      guest.table.command({ kind: 'resign' });
      await pass(room, 15);
      guest.table.stop();
      await pass(room, 500);
    }
    expect(shown(cyrus).view.hands.slice(0, 2)).toEqual([[-1, -1], hand]);
    expect(shown(cyrus).seats[1]).toMatchObject({ bot: 'normal', faceUp: true, resigned: true });
    ava.table.command({ kind: 'resign' });
    const verdict = await finish(room, [cyrus]);
    expect(verdict).toMatchObject({ ...CLEAN, ending: 'resigned', winners: [2] });
    expect(verdict.people.map(({ resigned }) => resigned)).toEqual([true, true, false, true]);
  });

  test('never wins, however well the bot plays on', async () => {
    const best = [];
    for (let seed = 0; seed < 20 && !best.includes(true); seed++) {
      const seat = seed % 3;
      const room = await tableOf(3, 'medley', seed);
      room.guests[seat].table.command({ kind: 'resign' });
      const { winners, scores, ending } = await finish(room, room.guests.toSpliced(seat, 1));
      expect([ending, winners.includes(seat), winners.length > 0]).toEqual(['played', false, true]);
      best.push(scores[seat] === Math.max(...scores));
    }
    expect(best).toContain(true);
  });

  test('at any step of a game of four, before the deal too, leaves a game that the others finish', async () => {
    for (const step of [0, 1, 2, 4, 7, 8, 9, 13, 14, 15, 17]) {
      const room = await lobbyOf(4);
      const [ava, ...others] = room.guests;
      await room.start();
      await play(room, room.guests, () => sittingOf(ava).step >= step);
      ava.table.command({ kind: 'resign' });
      expect(await finish(room, others), `step ${step}`).toMatchObject({
        ...CLEAN,
        people: [{ resigned: true }, {}, {}, {}],
      });
    }
  });

  test('after the result changes nothing', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { scores, winners } = await finish(room);
    whisper(bijan, ava, sign(bijan, { kind: 'resign', secret: null }));
    await pass(room, 100);
    await room.open(0);
    expect(verdictOf(ava.table.savedGame())).toMatchObject({ ending: 'played', scores, winners });
  });
});
