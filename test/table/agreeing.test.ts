// One deal, consent and the record, against somebody who rewrites their own browser's part in the lobby.
import { describe, expect, onTestFinished, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { gameSeed } from '../../src/crypto/person';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { distinctNames } from '../../src/lobby/names';
import { MemoryVault } from '../../src/log/vault';
import { accept, idOf, keyOf, post, proposalOf, signByHand } from './kit';
import {
  cheatsOf,
  finish,
  hasFinished,
  isolate,
  lobbyOf,
  pass,
  play,
  reach,
  shown,
  tableOf,
  tamper,
  verdictOf,
  voteOut,
} from './tables';

const dealt = (room, guests = room.guests) =>
  reach(room, () => guests.every((guest) => shown(guest)?.onTurn.length > 0 && !shown(guest).outcome));
const standing = (guest) => shown(guest)?.online.standing;

/** Proposes games in falling order of id, so that the others sign each in turn. */
async function heldBack(room, cheat, count) {
  const proposals = range(count).map((name) => proposalOf(cheat, name));
  proposals.sort((a, b) => (idOf(cheat, a) < idOf(cheat, b) ? 1 : -1));
  for (const proposal of proposals) {
    await post(cheat, { kind: 'propose', proposal });
    await pass(room, 100);
  }
  return proposals;
}

describe('one deal', () => {
  test('signatures that were held back earn no second deal', async () => {
    const room = await lobbyOf(2, 'lost-cities');
    const [ava, bijan] = room.guests;
    const sign = signByHand(bijan);
    const proposals = await heldBack(room, bijan, 5);
    const games = new Set();
    for (const proposal of [...proposals.slice(0, 2), proposals[4], ...proposals.slice(2, 4)]) {
      await sign(proposal);
      await pass(room, 2000);
      games.add(shown(ava)?.id);
    }
    expect([...games]).toEqual([undefined, idOf(ava, proposals[4])]);
    expect([...ava.vault.documents.keys()].filter((name) => name.length === 64)).toHaveLength(1);
    expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  });

  test('a signature that was held back puts nobody who reloads into another game', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const sign = signByHand(bijan);
    const [first, second] = await heldBack(room, bijan, 2);
    await sign(second);
    await dealt(room);
    await accept(bijan, first);
    await pass(room, 500);
    await room.open(0);
    await pass(room, 10_000);
    expect([ava, cyrus].map((guest) => shown(guest).id)).toEqual([idOf(ava, second), idOf(ava, second)]);
    expect(await finish(room)).toMatchObject({ valid: true });
  });

  test('backing out after the deal ends the game under one’s own name, and starts no other', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { id } = shown(ava);
    await post(bijan, { kind: 'decline', id });
    const again = proposalOf(bijan, 'again');
    await post(bijan, { kind: 'propose', proposal: again });
    await accept(bijan, again);
    await pass(room, 2000);
    expect(shown(ava)).toMatchObject({ id, halt: { kind: 'abandoned', name: 'Bijan' } });
  });
});

describe('the record', () => {
  test('a loser who agrees a game with a bot hides no result from the winner', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { id } = shown(ava);
    const people = [{ key: keyOf(bijan), author: bijan.table.signer.author, name: 'Bijan' }];
    const solo = proposalOf(bijan, 2, {
      people,
      seats: [
        { person: 0, bot: null },
        { person: 0, bot: 'random' },
      ],
    });
    await post(bijan, { kind: 'remove', id: keyOf(ava) });
    await post(bijan, { kind: 'add-bot', level: 'random' });
    await post(bijan, { kind: 'propose', proposal: solo });
    await accept(bijan, solo);
    await finish(room);
    await room.open(0);
    await pass(room, 2000);
    expect(shown(ava)).toMatchObject({ id, outcome: { scores: { length: 2 } } });
    expect(verdictOf(ava.table.savedGame()).valid).toBe(true);
  });

  test('somebody who returns after the table has begun another game is told how theirs ended, and can watch', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const { id } = shown(ava);
    ava.table.stop();
    await voteOut(room, 0, [bijan, cyrus]);
    const { scores } = await finish(room, [bijan, cyrus]);
    bijan.table.command({ kind: 'remove', id: keyOf(ava) });
    await pass(room, 100);
    for (const { table } of [bijan, cyrus]) table.command({ kind: 'rematch' });
    await reach(room, () => [bijan, cyrus].every((guest) => shown(guest).id !== id));
    for (const node of [1, 2, 0]) await room.open(node);
    await pass(room, 5000);
    expect(ava.snapshot).toMatchObject({ underWay: 'medley', game: { id, outcome: { scores }, moves: [] } });
    expect(verdictOf(ava.table.savedGame())).toMatchObject({ valid: true, scores });
    ava.table.command({ kind: 'lobby' });
    await pass(room, 2000);
    expect(shown(ava)).toMatchObject({ id: shown(bijan).id, online: { standing: 'watching' } });
  });

  test('a reload in the lobby stays in the lobby', async () => {
    const room = await tableOf(2);
    await finish(room);
    room.guests[0].table.command({ kind: 'lobby' });
    await pass(room, 100);
    expect((await room.open(0)).snapshot.inLobby).toBe(true);
    expect((await room.open(1)).snapshot.inLobby).toBe(false);
  });
});

describe('consent', () => {
  test.each([
    ['stand-ins that Ava turned off', { standIns: false }, { standIns: true }],
    ['a clock', {}, { clock: 60 }],
    ['a shorter clock', { clock: 300 }, { clock: 60 }],
  ])('%s, switched on by another, waits for her Ready, also after a reload', async (_, hers, his) => {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    for (const [{ table }, change] of [
      [ava, hers],
      [bijan, his],
    ]) {
      table.command({ kind: 'settings', settings: { ...table.lobby.settings, ...change } });
      await pass(room, 500);
    }
    cyrus.table.command({ kind: 'ready' });
    bijan.table.command({ kind: 'start' });
    await pass(room, 2000);
    await room.open(0);
    await pass(room, 2000);
    expect(ava.snapshot).toMatchObject({ game: null, needsReady: true, canStart: false });
    expect(bijan.snapshot).toMatchObject({
      offer: { waitingFor: ['Ava'] },
      seats: [{ unready: true }, { unready: false }, { unready: false }],
    });
    ava.table.command({ kind: 'ready' });
    await dealt(room);
  });

  test('stand-ins that Ava turned off stay off on her next device, which is shown an older lobby', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    isolate(room, ava);
    await pass(room, 20_000);
    ava.table.command({ kind: 'settings', settings: { ...ava.table.lobby.settings, standIns: false } });
    await pass(room, 500);
    ava.table.stop();
    const phone = await room.open(3, new MemoryVault(), ava.table.seatPass());
    await pass(room, 5000);
    bijan.table.command({ kind: 'start' });
    await pass(room, 5000);
    expect(phone.snapshot).toMatchObject({ settings: { standIns: true }, game: null, needsReady: true });
    phone.table.command({ kind: 'ready' });
    await dealt(room, [bijan, phone]);
  });

  test('a page that says Ava has agreed is not taken for her word', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const consent = { standIns: true, clock: 60 };
    const { settings, places } = bijan.table.lobby;
    await bijan.table.talk.pages.lobby.turn();
    await post(bijan, {
      kind: 'carry',
      settings: { ...settings, ...consent },
      places: places.map((place) => ({ ...place, consent })),
      leftOut: [],
    });
    bijan.table.command({ kind: 'ready' });
    bijan.table.command({ kind: 'start' });
    await pass(room, 3000);
    expect(ava.snapshot).toMatchObject({ settings: consent, game: null, needsReady: true });
  });

  test('"Back to the lobby" does not accept a rematch that is on offer', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    bijan.table.command({ kind: 'rematch' });
    await pass(room, 500);
    ava.table.command({ kind: 'lobby' });
    await pass(room, 500);
    await room.open(0);
    await pass(room, 2000);
    expect(ava.snapshot).toMatchObject({ inLobby: true, needsReady: true, offer: { accepted: false } });
    ava.table.command({ kind: 'ready' });
    await dealt(room);
  });

  test('Rematch accepts the game that was shown, and no other that is put in its place', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    ava.table.command({ kind: 'rematch' });
    await pass(room, 500);
    const mend = isolate(room, ava);
    for (const command of [{ kind: 'lobby' }, { kind: 'choose-game', game: 'smash-up' }, { kind: 'start' }])
      bijan.table.command(command);
    await pass(room, 100);
    mend();
    await pass(room, 3000);
    expect(ava.snapshot).toMatchObject({ inLobby: true, needsReady: true, settings: { game: 'smash-up' } });
  });
});

describe('a seat link', () => {
  test('that somebody else made replaces no secret, and says what it is', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const { secret } = ava.table.identity;
    const proposal = proposalOf(bijan, 1);
    const planted = hash('chosen by Bijan');
    await room.open(0, ava.vault, {
      author: ava.table.signer.author,
      game: { id: idOf(bijan, proposal), person: 0, seed: planted },
    });
    await room.open(0, ava.vault, { secret: planted, game: null });
    expect(ava.snapshot.link).toBe('offered');
    await post(bijan, { kind: 'propose', proposal });
    await dealt(room);
    expect(ava.table.game.player.me.secrets.seed).toEqual(gameSeed(secret, idOf(bijan, proposal)));

    ava.table.command({ kind: 'use-link' });
    await pass(room, 500);
    await room.open(0);
    expect([ava.snapshot.link, ava.table.identity.secret]).toEqual(['unconfirmed', planted]);
    ava.table.command({ kind: 'own-seat' });
    await pass(room, 500);
    expect([ava.snapshot.link, ava.table.identity.secret]).toEqual([null, secret]);
    expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  });

  test('from the lobby serves there, in the game, on the result and in the next game', async () => {
    const room = await lobbyOf(2);
    const [laptop, bijan] = room.guests;
    const link = laptop.table.seatPass();
    const device = async () => {
      const guest = await room.open(room.guests.length, new MemoryVault(), link);
      await pass(room, 3000);
      expect(guest.snapshot).toMatchObject({
        link: 'unconfirmed',
        elsewhere: false,
        seats: [{ name: 'Ava', me: true }, {}],
      });
      return guest;
    };
    const first = await device();
    expect(laptop.snapshot.elsewhere).toBe(true);
    bijan.table.command({ kind: 'start' });
    await dealt(room, [first, bijan]);
    const second = await device();
    expect([laptop, first, second].map(standing)).toEqual(['moved', 'moved', 'playing']);
    expect(shown(second).view).toEqual(shown(first).view);
    const { scores } = await finish(room, [second, bijan]);
    const third = await device();
    expect(shown(third).outcome.scores).toEqual(scores);
    for (const { table } of [third, bijan]) table.command({ kind: 'rematch' });
    await dealt(room, [third, bijan]);
    const fourth = await device();
    expect(await finish(room, [fourth, bijan])).toMatchObject({ valid: true, unsigned: [] });
  });

  test('opened on a browser that left during an earlier game shows the present one', async () => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const link = laptop.table.seatPass();
    laptop.table.stop();
    const phone = await room.open(2, new MemoryVault(), link);
    await reach(room, () => standing(phone) === 'playing');
    await finish(room, [phone, bijan]);
    for (const { table } of [phone, bijan]) table.command({ kind: 'rematch' });
    await dealt(room, [phone, bijan]);
    await room.open(0, laptop.vault, link);
    await pass(room, 5000);
    expect(shown(laptop)).toMatchObject({
      id: shown(bijan).id,
      view: shown(phone).view,
      online: { standing: 'playing' },
    });
  });
});

describe('names', () => {
  test('a cheat who takes another’s name is told apart from them', async () => {
    const room = await lobbyOf(3);
    const [, bijan, cyrus] = room.guests;
    tamper(bijan, 'roll', (body) => ({ ...body, value: new Uint8Array(32) }));
    bijan.table.command({ kind: 'sit', name: 'Ava' });
    bijan.table.command({ kind: 'start' });
    await reach(room, () => shown(cyrus) && cheatsOf(cyrus).length > 0);
    expect(shown(cyrus).online.cheats).toEqual([{ person: 1, name: 'Ava ②', foul: 'reveal' }]);
    for (const seats of [shown(cyrus).seats, cyrus.snapshot.seats])
      expect(seats.map(({ name }) => name)).toEqual(['Ava ①', 'Ava ②', 'Cyrus']);
  });

  test.each([
    [
      ['Ava', 'a\u200cVA'],
      ['Ava ①', 'a\u200cVA ②'],
    ],
    [
      ['علی', 'علي'],
      ['علی ①', 'علي ②'],
    ],
    [
      ['Ava', 'Ava', 'Ava ①'],
      ['Ava ① ①', 'Ava ②', 'Ava ① ③'],
    ],
  ])('%j are shown as %j', (names, shownAs) => expect(distinctNames(names)).toEqual(shownAs));
});

describe('a table lasts', () => {
  test('past its 64th key, and a newcomer finds it as it stands', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const link = ava.table.seatPass();
    for (const week of range(LIMITS.authors + 10)) {
      await room.open(0, new MemoryVault(), link);
      await reach(room, () => bijan.table.lobby.places[0].device === ava.table.signer.author);
      await pass(room, 300);
      ava.table.command({ kind: 'say', text: `Week ${week}` });
      await reach(room, () => bijan.table.talk.chat().at(-1)?.text === `Week ${week}`);
      await pass(room, 250);
    }
    ava.table.command({ kind: 'ready' });
    await room.start();
    expect(await finish(room)).toMatchObject({ valid: true, players: ['Ava', 'Bijan'] });
    const newcomer = await room.open();
    await pass(room, 3000);
    expect(newcomer.snapshot).toMatchObject({ inLobby: true, seats: [{ name: 'Ava' }, { name: 'Bijan' }] });
    expect(bijan.table.talk.chat().length).toBeGreaterThan(50);
  });

  test('when one person has filled the lobby and the chat, also in the middle of a game', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { talkLog } = LIMITS;
    LIMITS.talkLog = 8 * 1024;
    onTestFinished(() => Object.assign(LIMITS, { talkLog }));
    for (const line of range(70)) {
      ava.table.command({ kind: 'say', text: `${line} ${'س'.repeat(100)}` });
      ava.table.command({ kind: 'sit', name: 'Ava' });
      await pass(room, 250);
    }
    expect(Object.values(bijan.table.talk.pages).map(({ number }) => number > 2)).toEqual([true, true]);
    expect(bijan.table.talk.chat().findLast(({ text }) => text).text).toMatch(/^69 /);
    expect(ava.vault.documents.size).toBeLessThan(5);
    const watcher = await room.open();
    await reach(room, () => shown(watcher)?.id === shown(ava).id);
    await play(room, [ava, bijan]);
    expect([ava, bijan].map(hasFinished)).toEqual([true, true]);
  });
});

test('one person with many links keeps nobody else from linking', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cyrus] = room.guests;
  room.network.reaches = (a, b) => (a < 3 && b < 3) || a === 0 || b === 0;
  cyrus.table.stop();
  await pass(room, 9000);
  for (const _ of range(47)) await room.open(room.guests.length, new MemoryVault(), bijan.table.seatPass());
  await room.open(2);
  await pass(room, 3000);
  expect(ava.table.mesh.linked()).toContain(cyrus.table.signer.author);
  expect(ava.table.mesh.linked().length).toBeLessThanOrEqual(1 + LIMITS.linksPerPerson);
});
