// Who is named, what a verdict says, and resigning.
import { describe, expect, test } from 'vitest';
import { choiceCommitment } from '../../src/crypto/commit';
import { encode } from '../../src/crypto/encoding';
import { resultOf } from '../../src/dealer/result';
import { defaultOptions } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';
import { findGame } from '../../src/games';
import { makeOpenFile } from '../../src/records/saved-game';
import { bodiesOf, byHand, chainOf, hush, post, sign, tamper, whisper, write } from '../simulation/kit';
import {
  anotherDevice,
  CLEAN,
  change,
  cheatsOf,
  dealOf,
  dealt,
  finish,
  isolate,
  keyOf,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  SHELF,
  shown,
  tableOf,
  verdictOf,
  voteOut,
  waitFor,
} from '../simulation/tables';

describe('a cheat is named', () => {
  test('who dodges a secret choice under a private salt', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    tamper(cyrus, 'commit', (body, game) => {
      const digest = choiceCommitment(shown(cyrus).moves[0], new Uint8Array(32).fill(7), game.referee.deal.bind(2, 2));
      return { ...body, digest };
    });
    hush(cyrus, ({ steps }) => steps.task.purpose === 'reveal');
    await play(room, room.guests, () => refereeOf(ava).steps.task.purpose === 'reveal');
    await voteOut(room, 2, [ava, bijan]);
    await pass(room, 100);
    expect(cheatsOf(ava)).toEqual([{ name: 'Cyrus', foul: 'reveal' }]);
  });
});

describe('a verdict', () => {
  test('on a game made up on one device lists everyone as unsigned, with no key', async () => {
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
    expect(await verdictOf(text)).toMatchObject({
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
    await play(room, room.guests, () => roleOf(cyrus) === 'playing');
    const { people, ending } = await finish(room);
    expect([ending, ...people.map(({ standIn }) => standIn)]).toEqual(['played', false, false, true]);
    expect(new Set(people.map(({ key }) => /^[0-9a-f]{24}$/.exec(key)[0])).size).toBe(3);
  });
});

describe('resigning', () => {
  test.each([0, 1])('by seat %i at a table of two ends the game at once, and publishes no key', async (seat) => {
    const room = await tableOf(2);
    room.guests[seat].table.command({ kind: 'resign' });
    await pass(room, 500);
    expect(bodiesOf(room.guests[0].table.game.document.entries, 'unseal')).toEqual([]);
    for (const guest of room.guests) {
      expect(shown(guest)).toMatchObject({ forfeited: true, outcome: { winners: [1 - seat] } });
      expect(await verdictOf(guest.table.game.savedGame())).toMatchObject({
        ...CLEAN,
        ending: 'resigned',
        winners: [1 - seat],
      });
    }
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

  test('at a table of four takes no press from the others, turns only that hand up, and at two ends the game', async () => {
    const room = await tableOf(4);
    const [ava, bijan, cyrus, dara] = room.guests;
    for (const [index, guest] of [ava, bijan].entries()) {
      guest.table.command({ kind: 'resign' });
      await pass(room, 15);
      guest.table.stop();
      await reach(room, () => dealOf(cyrus).exposed.size > index && refereeOf(cyrus).steps.phase === 'play');
    }
    await pass(room, 500);
    expect(shown(cyrus).seats.map(({ faceUp }) => faceUp)).toEqual([true, true, false, false]);
    expect(shown(cyrus).seats[1]).toMatchObject({ bot: 'normal', resigned: true });
    dara.table.command({ kind: 'resign' });
    const verdict = await finish(room, [cyrus]);
    expect(verdict).toMatchObject({ ...CLEAN, ending: 'resigned', winners: [2] });
    expect(verdict.people.map(({ resigned }) => resigned)).toEqual([true, true, false, true]);
  });

  test('at any step of a game of four leaves the others a result, with the resigner last', async () => {
    for (const step of [1, 2, 4, 7, 8, 9, 13, 14, 15, 17]) {
      const room = await lobbyOf(4);
      const [ava, ...others] = room.guests;
      await room.start();
      await play(room, room.guests, () => dealOf(ava).step >= step);
      ava.table.command({ kind: 'resign' });
      expect(await finish(room, others), `step ${step}`).toMatchObject({
        ...CLEAN,
        people: [{ resigned: true }, {}, {}, {}],
      });
      expect(shown(others[0]).places[0]).toBe(3);
    }
  });

  test('with stand-ins off ends the game, as the page has said it would', async () => {
    const room = await lobbyOf(3);
    await change(room, room.guests[0], { standIns: false });
    await room.start();
    await dealt(room);
    expect(shown(room.guests[1]).online.resigning).toBe('ends');
    room.guests[1].table.command({ kind: 'resign' });
    expect(await finish(room)).toMatchObject({ ending: 'resigned', winners: [0, 2] });
  });

  test('after a key part is out leaves no game that one player can read', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    bijan.table.stop();
    await waitFor(room, 1, [ava, cyrus]);
    const release = hush(cyrus, ({ steps }) => steps.task.purpose === 'stand-in');
    for (const { table } of [ava, cyrus]) table.command({ kind: 'stand-in', person: 1 });
    await reach(room, () => bodiesOf(cyrus.table.game.document.entries, 'part').length > 0);
    ava.table.command({ kind: 'resign' });
    await pass(room, 500);
    release();
    await room.open(1);
    await pass(room, 10_000);
    expect(shown(bijan)).toMatchObject({
      moves: [],
      forfeited: true,
      seats: [{ faceUp: false }, { faceUp: true }, {}],
    });
  });

  test.each([
    ['a wish', false],
    ['a lock', true],
  ])('after %s that nobody answers lets its author leave, and play another game', async (_, locks) => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    bijan.table.stop();
    await waitFor(room, 1, [ava, cyrus]);
    hush(cyrus);
    if (locks) await write(cyrus, { kind: 'wish', target: 1 });
    ava.table.command({ kind: 'stand-in', person: 1 });
    await pass(room, 500);
    expect(bodiesOf(chainOf(ava), 'lock')).toHaveLength(Number(locks));
    cyrus.table.stop();
    for (const kind of ['resign', 'lobby']) {
      ava.table.command({ kind });
      await pass(room, 1000);
    }
    expect((await room.open(0)).snapshot.inLobby).toBe(true);
    ava.table.command({ kind: 'add-bot', level: 'random' });
    for (const other of [bijan, cyrus]) ava.table.command({ kind: 'remove', id: keyOf(other) });
    ava.table.command({ kind: 'start' });
    await dealt(room, [ava]);
    expect(await finish(room, [ava])).toMatchObject({ valid: true, players: ['Ava', null] });
  });

  test('by two at once names no honest player, whichever is heard first', async () => {
    const room = await tableOf(4);
    const [ava, bijan, cyrus, dara] = room.guests;
    bijan.table.stop();
    byHand(cyrus);
    room.network.reaches = (a, b) => a !== dara.node && b !== dara.node;
    const wait = sign(cyrus, { kind: 'wait', seat: 2 });
    whisper(cyrus, ava, wait, sign(cyrus, { kind: 'leave', how: 'concede' }, { head: wait }));
    await pass(room, 200);
    ava.table.command({ kind: 'resign' });
    await pass(room, 200);
    await bijan.vault.keep(shown(ava).id, chainOf(ava));
    await room.open(1);
    room.network.reaches = () => true;
    await pass(room, 20_000);
    expect([ava, bijan, dara].map((guest) => [cheatsOf(guest), shown(guest).outcome.winners])).toEqual(
      Array(3).fill([[], [1, 3]]),
    );
  });

  test('on a device that has lost the seat publishes no key, and takes no seat from the device that plays on', async () => {
    const room = await tableOf(3);
    const [laptop, bijan, cyrus] = room.guests;
    const mend = isolate(room, laptop);
    const phone = await anotherDevice(room, laptop);
    await play(room, [phone, bijan, cyrus], () => dealOf(bijan).position.moves >= 2);
    laptop.table.command({ kind: 'resign' });
    await pass(room, 500);
    mend();
    await pass(room, 15_000);
    expect(await finish(room, [phone, bijan, cyrus])).toMatchObject({ ...CLEAN, ending: 'played' });
  });

  test('after the result changes nothing', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { scores, winners } = await finish(room);
    whisper(bijan, ava, sign(bijan, { kind: 'leave', how: 'concede' }));
    await pass(room, 100);
    await room.open(0);
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ ending: 'played', scores, winners });
  });
});

describe('a claim', () => {
  const rowsOf = ({ snapshot }) => snapshot.standings.rows.map(({ name, wins, claimed }) => [name, wins, claimed]);

  test('counts as a win, marked, until whoever was away disputes it', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    ava.table.stop();
    await pass(room, 125_000);
    bijan.table.command({ kind: 'claim' });
    expect(await finish(room, [bijan])).toMatchObject({
      valid: true,
      ending: 'claimed',
      winners: [1],
      unsigned: ['Ava'],
    });
    await room.open(0);
    await pass(room, 60_000);
    expect(rowsOf(ava)).toEqual([
      ['Bijan', 1, 1],
      ['Ava', 0, 0],
    ]);
    expect(shown(ava).online.claim).toMatchObject({ onUs: true, disputed: false });
    ava.table.command({ kind: 'dispute' });
    await pass(room, 1000);
    for (const guest of room.guests)
      expect([rowsOf(guest), shown(guest).halt]).toEqual([[], { kind: 'disputed', name: 'Ava' }]);
  });

  test('is disputed unasked by a page that was there and in time, but not by one whose clock has run out', async () => {
    for (const [wait, halt] of [
      [10_000, 'disputed'],
      [61_000, undefined],
    ]) {
      const room = await lobbyOf(2);
      const [ava, bijan] = room.guests;
      await change(room, ava, { clock: 60 });
      bijan.table.command({ kind: 'ready' });
      await room.start();
      await pass(room, wait);
      bijan.table.command({ kind: 'claim' });
      await pass(room, 3000);
      expect(room.guests.map((guest) => shown(guest).halt?.kind)).toEqual([halt, halt]);
    }
  });

  test('that is shown only in the room, with no entry in the game, is disputed too', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await pass(room, 2000);
    const referee = refereeOf(bijan).again({});
    referee.add(sign(bijan, { kind: 'leave', how: 'claim' }));
    post(bijan, ava, { results: [encode(resultOf(referee))] });
    await pass(room, 2000);
    expect(rowsOf(ava)).toEqual([]);
  });

  test('at a table of three is only a way to leave', async () => {
    const room = await tableOf(3);
    const [ava, ...others] = room.guests;
    ava.table.command({ kind: 'claim' });
    const { winners, ending } = await finish(room, others);
    expect([ending, winners.includes(0)]).toEqual(['played', false]);
  });
});
