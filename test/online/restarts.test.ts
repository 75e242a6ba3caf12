import { describe, expect, test } from 'vitest';
import { MemoryVault, VaultError } from '../../src/log/vault';
import { chainOf } from '../simulation/kit';
import {
  anotherDevice,
  CLEAN,
  click,
  dealOf,
  finish,
  hasFinished,
  isolate,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
  verdictOf,
} from '../simulation/tables';

describe('a restart', () => {
  test('in the lobby keeps the place', async () => {
    const room = await lobbyOf(2);
    const { seats } = room.guests[1].snapshot;
    await room.open(1);
    await pass(room, 100);
    expect(room.guests[1].snapshot.seats).toEqual(seats);
  });

  test('between storing and sending, at every entry of a game, loses no move and doubles none', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    const crashedAt = new Set();
    let crashed = false;
    const addOwn = bijan.vault.addOwn.bind(bijan.vault);
    bijan.vault.addOwn = async (document, entry) => {
      await addOwn(document, entry);
      crashedAt.add(entry.body[1].kind);
      bijan.table.stop();
      crashed = true;
    };
    ava.table.command({ kind: 'start' });
    for (let restarts = 0; restarts < 100 && !hasFinished(ava); restarts++) {
      await play(room, room.guests, () => crashed || hasFinished(ava));
      const before = bijan.table.game && { step: dealOf(bijan).step, known: dealOf(bijan).deck.known };
      crashed = false;
      await room.open(1);
      if (!before) continue;
      expect(shown(bijan).seat).toBe(1);
      if (before.step === dealOf(bijan).step) expect(dealOf(bijan).deck.known).toEqual(before.known);
    }
    expect([...crashedAt].sort()).toEqual([
      'commit',
      'keys',
      'move',
      'receipt',
      'result',
      'reveal',
      'roll',
      'shares',
      'shuffles',
      'split',
      'unseal',
      'wait',
    ]);
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ ...CLEAN, checks: { moves: 9 } });
  });

  test('between commit and reveal reveals the choice that was made', async () => {
    const room = await tableOf(2);
    const [ava] = room.guests;
    await play(room, room.guests, () => shown(ava).onTurn.length === 2);
    await pass(room, 100);
    const [choice] = shown(ava).moves;
    const { view } = shown(ava);
    click(ava, choice);
    await pass(room, 100);
    await room.open(0);
    expect(shown(ava)).toMatchObject({ seat: 0, secret: choice, view });
    expect(await finish(room)).toMatchObject(CLEAN);
    expect(dealOf(ava).events).toContainEqual({ ...choice, seat: 0 });
  });

  test('of everyone, days later, resumes the game', async () => {
    const room = await tableOf(3);
    await play(room, room.guests, () => dealOf(room.guests[0]).position.moves === 2);
    await pass(room, 100);
    const views = room.guests.map((guest) => shown(guest).view);
    for (const { table } of room.guests) table.stop();
    room.network.now += 3 * 86_400_000;
    for (const { node } of room.guests) await room.open(node);
    expect(room.guests.map((guest) => shown(guest).view)).toEqual(views);
    expect(await finish(room)).toMatchObject(CLEAN);
  });
});

describe('two tabs on one vault', () => {
  test('that move at once: one plays, the other says so, and neither is a cheat', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const twin = await room.open(2, ava.vault);
    await pass(room, 100);
    click(ava, shown(ava).moves[0]);
    click(twin, shown(twin).moves[1]);
    await pass(room, 100);
    expect([ava, twin].map(({ snapshot }) => snapshot.trouble)).toEqual([null, 'taken']);
    expect(await finish(room, [ava, bijan])).toMatchObject(CLEAN);
  });

  test.each([
    ['older', 0],
    ['newer', 2],
  ])('the idle one learns that the %s one has moved', async (_, node) => {
    const room = await tableOf(2);
    await room.open(2, room.guests[0].vault);
    await pass(room, 100);
    click(room.guests[node]);
    await pass(room, 3000);
    expect(room.guests[2 - node].snapshot.trouble).toBe('taken');
    expect(await finish(room, [room.guests[node], room.guests[1]])).toMatchObject(CLEAN);
  });
});

describe('another device', () => {
  test('a move that cannot be stored is not sent, and play goes on from a fresh vault with the seat pass', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const sent = chainOf(bijan, ava).length;
    const { view } = shown(ava);
    ava.vault.addOwn = () => Promise.reject(new VaultError('failed'));
    click(ava);
    await pass(room, 3000);
    expect(ava.snapshot.trouble).toBe('storage');
    expect(chainOf(bijan, ava)).toHaveLength(sent);

    await room.open(0, new MemoryVault(), ava.table.seatPass());
    await reach(room, () => shown(ava)?.online.role === 'playing');
    expect(shown(ava)).toMatchObject({ seat: 0, view });
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('takes the seat, hand and lobby place, and can give them back', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const phone = await room.open(3, new MemoryVault(), ava.table.seatPass());
    await pass(room, 3000);
    expect([ava, phone].map((guest) => shown(guest).online.role)).toEqual(['moved', 'playing']);
    expect(shown(phone).view).toEqual(shown(ava).view);
    expect(shown(ava).moves).toEqual([]);
    expect(phone.snapshot.seats[0]).toMatchObject({ name: 'Ava', me: true });
    await play(room, [phone, bijan, cyrus], () => dealOf(bijan).position.moves === 2);

    ava.table.command({ kind: 'take-seat' });
    await pass(room, 3000);
    expect([ava, phone].map((guest) => shown(guest).online.role)).toEqual(['playing', 'moved']);
    expect(ava.snapshot.seats[0]).toMatchObject({ name: 'Ava', me: true });
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('voids without blame what the old one did while it was cut off, giving up included', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const mend = isolate(room, ava);
    click(ava, shown(ava).moves[1]);
    ava.table.command({ kind: 'abandon' });
    const phone = await room.open(2, new MemoryVault(), ava.table.seatPass());
    await play(room, [phone, bijan], () => dealOf(bijan).position.moves >= 2);
    mend();
    await pass(room, 3000);
    expect(await finish(room, [phone, bijan])).toMatchObject({ ...CLEAN, checks: { moves: 6 } });
    await pass(room, 3000);
    expect(refereeOf(ava).agreement.running).toBe(refereeOf(bijan).agreement.running);
  });

  test('works in a browser that has been watching the game', async () => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const phone = await room.open();
    await reach(room, () => roleOf(phone) === 'watching');
    await room.open(phone.node, phone.vault, laptop.table.seatPass());
    await reach(room, () => roleOf(phone) === 'playing', 3000);
    expect(await finish(room, [phone, bijan])).toMatchObject(CLEAN);
  });

  test('with no direct route plays within 15 s, while the players are linked directly, and the old one says so', async () => {
    const room = await lobbyOf(2, 'medley', 1, 1);
    const [laptop, bijan] = room.guests;
    await room.start();
    await pass(room, 120_000);
    isolate(room, { node: 2 });
    const phone = await anotherDevice(room, laptop);
    await reach(room, () => mayMove(phone) && roleOf(laptop) === 'moved', 15_000);
    expect(await finish(room, [phone, bijan])).toMatchObject(CLEAN);
  });

  test('that is shown only the start of the game by a cheat signs nothing', async () => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const start = new Map(bijan.vault.documents.get(shown(bijan).id));
    await play(room, room.guests, () => dealOf(laptop).position.moves >= 4);
    await pass(room, 500);
    for (const { table } of room.guests) table.stop();
    bijan.vault.documents.set(shown(bijan).id, start);
    await room.open(1);
    const phone = await anotherDevice(room, laptop);
    await pass(room, 60_000);
    expect([roleOf(phone), chainOf(phone)]).toEqual(['arriving', []]);
  });

  test('takes its own lobby place when two people share a name', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    bijan.table.command({ kind: 'sit', name: 'Ava' });
    await pass(room, 100);
    await room.start();
    await room.open(2, new MemoryVault(), bijan.table.seatPass());
    await pass(room, 3000);
    bijan.table.command({ kind: 'take-seat' });
    await pass(room, 3000);
    expect(ava.table.room.view.chairs.map(({ record }) => record.device)).toEqual(
      [ava, bijan].map(({ table }) => table.identity.device.key),
    );
  });
});
