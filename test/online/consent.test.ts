// One deal, consent and the record, against somebody who rewrites their own browser's part in the lobby.
import { describe, expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { distinctNames } from '../../src/dealer/names';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { MemoryVault } from '../../src/log/vault';
import { post, recordOf, statementOf, tamper } from '../simulation/kit';
import {
  CLEAN,
  change,
  cheatsOf,
  dealOf,
  dealt,
  deviceOf,
  finish,
  isolate,
  keyOf,
  lobbyOf,
  pass,
  reach,
  roleOf,
  shown,
  tableOf,
  verdictOf,
  voteOut,
} from '../simulation/tables';

describe('one deal', () => {
  test('somebody who backs out at step 0, or says in the room that they have, sees no deal', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const { journal } = bijan.table.network;
    const write = journal.write.bind(journal);
    journal.write = (document, statement) => {
      journal.write = write;
      return write(document, statementOf(bijan, { kind: 'leave', how: 'quit' }, { ...statement, ballot: 0 }));
    };
    ava.table.command({ kind: 'start' });
    await pass(room, 3000);
    expect(ava.snapshot.inLobby).toBe(true);
    expect(dealOf(ava).checks.shuffles).toBe(0);
    const { id } = shown(ava);
    ava.table.command({ kind: 'start' });
    await dealt(room);
    expect(shown(ava).id).not.toBe(id);
  });

  test('a game whose keys are public is not played again, though the room is shown as it was before', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const { item: _, ...before } = bijan.table.self.record;
    const { company, terms } = bijan.table.room.view.next;
    await room.start();
    await finish(room);
    ava.table.command({ kind: 'lobby' });
    await pass(room, 500);
    post(bijan, ava, {
      records: [recordOf(bijan, { ...before, version: 1000, calls: { company, at: 0 }, accepts: terms.id })],
    });
    await pass(room, 15);
    bijan.table.stop();
    await pass(room, 5000);
    expect(ava.table.self.record.accepts).not.toBeNull();
    expect(ava.table.self.record.accepts).not.toBe(terms.id);
  });

  test('backing out after the deal ends the game under one’s own name, and starts no other', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { id } = shown(ava);
    for (const kind of ['abandon', 'lobby', 'start']) {
      bijan.table.command({ kind });
      await pass(room, 1000);
    }
    expect(ava.snapshot).toMatchObject({ inLobby: false, game: { id, halt: { kind: 'abandoned', names: ['Bijan'] } } });
  });
});

describe('the record', () => {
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
    expect(ava.snapshot).toMatchObject({ games: [{ game: 'medley' }], game: { id, outcome: { scores }, moves: [] } });
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true, scores });
    ava.table.command({ kind: 'lobby' });
    await pass(room, 2000);
    expect(shown(ava)).toMatchObject({ id: shown(bijan).id, online: { role: 'watching' } });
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
      table.command({ kind: 'settings', settings: change });
      await pass(room, 500);
    }
    cyrus.table.command({ kind: 'ready' });
    bijan.table.command({ kind: 'start' });
    await pass(room, 2000);
    await room.open(0);
    await pass(room, 2000);
    expect(ava.snapshot).toMatchObject({ game: null, prompt: { kind: 'needs-ready' }, company: null });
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
    ava.table.command({ kind: 'settings', settings: { standIns: false } });
    await pass(room, 500);
    ava.table.stop();
    const phone = await room.open(3, new MemoryVault(), ava.table.seatPass());
    await pass(room, 5000);
    bijan.table.command({ kind: 'start' });
    await pass(room, 5000);
    expect(phone.snapshot).toMatchObject({ settings: { standIns: true }, game: null, prompt: { kind: 'needs-ready' } });
    phone.table.command({ kind: 'ready' });
    await dealt(room, [bijan, phone]);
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
    expect(ava.snapshot).toMatchObject({ inLobby: true, prompt: { kind: 'needs-ready' }, offer: { accepted: false } });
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
    expect(ava.snapshot).toMatchObject({
      inLobby: true,
      prompt: { kind: 'needs-ready' },
      settings: { game: 'smash-up' },
    });
  });
});

describe('a seat link', () => {
  test('that somebody else made replaces no secret, and says what it is', async () => {
    const room = await tableOf(2);
    const [ava] = room.guests;
    const { secret } = ava.table.identity;
    const planted = hash('chosen by Bijan');
    await room.open(0, ava.vault, { secret: planted });
    expect([ava.snapshot.link, ava.table.identity.secret]).toEqual(['offered', secret]);
    ava.table.command({ kind: 'use-link' });
    await pass(room, 500);
    await room.open(0);
    expect([ava.snapshot.link, ava.table.identity.secret]).toEqual(['unconfirmed', planted]);
    ava.table.command({ kind: 'own-seat' });
    await pass(room, 500);
    expect([ava.snapshot.link, ava.table.identity.secret]).toEqual([null, secret]);
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('of format 1 gives no consent to stand-ins or a clock', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await change(room, ava, { standIns: false });
    await change(room, cyrus, { standIns: true, clock: 60 });
    await room.open(0, ava.vault, { replaces: deviceOf(bijan) });
    for (const kind of ['ready', 'start']) for (const { table } of [bijan, cyrus]) table.command({ kind });
    await pass(room, 9000);
    expect(ava.snapshot).toMatchObject({ game: null, prompt: { kind: 'needs-ready' } });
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
    expect([laptop, first, second].map(roleOf)).toEqual(['moved', 'moved', 'playing']);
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
    await reach(room, () => roleOf(phone) === 'playing');
    await finish(room, [phone, bijan]);
    for (const { table } of [phone, bijan]) table.command({ kind: 'rematch' });
    await dealt(room, [phone, bijan]);
    await room.open(0, laptop.vault, link);
    await pass(room, 5000);
    expect(shown(laptop)).toMatchObject({
      id: shown(bijan).id,
      view: shown(phone).view,
      online: { role: 'playing' },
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
      ['Ava', 'Ava\u3164'],
      ['Ava ①', 'Ava\u3164 ②'],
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
  test('past 74 devices of one person, and a newcomer finds it as it stands', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const link = ava.table.seatPass();
    for (const week of range(74)) {
      await room.open(0, new MemoryVault(), link);
      await reach(room, () => bijan.table.room.view.chairs[0].record.device === ava.table.identity.device.key);
      await pass(room, 300);
      ava.table.command({ kind: 'say', text: `Week ${week}` });
      await reach(room, () => bijan.chat.at(-1)?.text === `Week ${week}`);
      await pass(room, 250);
    }
    ava.table.command({ kind: 'ready' });
    await room.start();
    expect(await finish(room)).toMatchObject({ valid: true, players: ['Ava', 'Bijan'] });
    const newcomer = await room.open();
    await pass(room, 3000);
    expect(newcomer.snapshot).toMatchObject({ inLobby: true, seats: [{ name: 'Ava' }, { name: 'Bijan' }] });
    expect(bijan.chat.length).toBeGreaterThan(50);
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
  expect(ava.table.network.mesh.linked()).toContain(cyrus.table.identity.device.key);
  expect(ava.table.network.mesh.linked().length).toBeLessThanOrEqual(1 + LIMITS.linksPerPerson);
});

test.each([
  ['leaves it on', false],
  ['switches it off just before her tap arrives', true],
])('Ava does not consent to Bijan’s clock by changing another setting, when he %s', async (_, flips) => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  await change(room, bijan, { clock: 30 });
  expect(ava.snapshot.prompt.kind).toBe('needs-ready');
  const tap = { kind: 'settings', settings: { standIns: false } };
  if (flips) await change(room, bijan, { clock: 0 });
  ava.table.command(tap);
  await pass(room, 1000);
  await change(room, bijan, { clock: 30 });
  bijan.table.command({ kind: 'ready' });
  bijan.table.command({ kind: 'start' });
  await pass(room, 5000);
  expect(ava.table.game?.terms.proposal.settings.clock).toBeUndefined();
});

test('Ready for a clock accepts no stand-ins that the page had no cause to show', async () => {
  const room = await lobbyOf(3);
  const [ava, cheat, cyrus] = room.guests;
  await change(room, ava, { standIns: false });
  cyrus.table.command({ kind: 'stand' });
  await pass(room, 1000);
  await change(room, cheat, { standIns: true, clock: 120 });
  ava.table.command({ kind: 'ready' });
  await pass(room, 1000);
  expect(ava.snapshot.prompt.kind).toBe('start');
  cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
  await pass(room, 200);
  cheat.table.command({ kind: 'start' });
  await pass(room, 5000);
  expect(ava.snapshot).toMatchObject({ stage: 'gathering', prompt: { kind: 'needs-ready' } });
});
