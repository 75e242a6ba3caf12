import { describe, expect, test } from 'vitest';
import { seatDigest } from '../../src/dealer/motion';
import { makeEntry } from '../../src/log/entry';
import { MemoryVault, VaultError } from '../../src/log/vault';
import { now, seatMotion, spareKey } from './kit';
import {
  click,
  finish,
  hasFinished,
  isolate,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  shown,
  sittingOf,
  tableOf,
  verdictOf,
  whisper,
  write,
} from './tables';

const CLEAN = { valid: true, cheats: [], unsigned: [] };
const chainOf = ({ table }, author) => table.game.document.chain(author);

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
      crashedAt.add(entry.body.kind);
      bijan.table.stop();
      crashed = true;
    };
    ava.table.command({ kind: 'start' });
    for (let restarts = 0; restarts < 100 && !hasFinished(ava); restarts++) {
      await play(room, room.guests, () => crashed || hasFinished(ava));
      const before = bijan.table.game && { step: sittingOf(bijan).step, known: sittingOf(bijan).deck.known };
      crashed = false;
      await room.open(1);
      if (!before) continue;
      expect(shown(bijan).seat).toBe(1);
      if (before.step === sittingOf(bijan).step) expect(sittingOf(bijan).deck.known).toEqual(before.known);
    }
    expect([...crashedAt].sort()).toEqual([
      'accept',
      'commit',
      'done',
      'keys',
      'move',
      'receipt',
      'reports',
      'result',
      'reveal',
      'roll',
      'shares',
      'shuffles',
      'split',
      'unseal',
      'wait',
    ]);
    expect(verdictOf(ava.table.savedGame())).toMatchObject({ ...CLEAN, checks: { moves: 9 } });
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
    expect(sittingOf(ava).events).toContainEqual({ ...choice, seat: 0 });
  });

  test('of everyone, days later, resumes the game', async () => {
    const room = await tableOf(3);
    await play(room, room.guests, () => sittingOf(room.guests[0]).position.moves === 2);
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
    const { author } = ava.table.signer;
    const sent = chainOf(bijan, author).length;
    const { view } = shown(ava);
    ava.vault.addOwn = () => Promise.reject(new VaultError('failed'));
    click(ava);
    await pass(room, 3000);
    expect(ava.snapshot.trouble).toBe('storage');
    expect(chainOf(bijan, author)).toHaveLength(sent);

    await room.open(0, new MemoryVault(), ava.table.seatPass());
    await reach(room, () => shown(ava)?.online.standing === 'playing');
    expect(shown(ava)).toMatchObject({ seat: 0, view });
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('takes the seat, hand and lobby place, and can give them back', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const phone = await room.open(3, new MemoryVault(), ava.table.seatPass());
    await pass(room, 3000);
    expect([ava, phone].map((guest) => shown(guest).online.standing)).toEqual(['moved', 'playing']);
    expect(shown(phone).view).toEqual(shown(ava).view);
    expect(shown(ava).moves).toEqual([]);
    expect(phone.snapshot.seats[0]).toMatchObject({ name: 'Ava', me: true });
    await play(room, [phone, bijan, cyrus], () => sittingOf(bijan).position.moves === 2);

    ava.table.command({ kind: 'take-seat' });
    await pass(room, 3000);
    expect([ava, phone].map((guest) => shown(guest).online.standing)).toEqual(['playing', 'moved']);
    expect(ava.snapshot.seats[0]).toMatchObject({ name: 'Ava', me: true });
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('voids without blame what the old one did while it was cut off, giving up included', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const mend = isolate(room, ava);
    click(ava);
    ava.table.command({ kind: 'abandon' });
    const phone = await room.open(2, new MemoryVault(), ava.table.seatPass());
    await pass(room, 3000);
    mend();
    await pass(room, 3000);
    expect(await finish(room, [phone, bijan])).toMatchObject({ ...CLEAN, checks: { moves: 6 } });
    expect(refereeOf(ava).running).toBe(refereeOf(bijan).running);
  });

  test("gets nowhere with another seat's secrets", async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const thief = spareKey(bijan, 1);
    const motion = { ...seatMotion(bijan, thief), person: 0 };
    motion.signature = bijan.table.identity.person.sign(seatDigest(now(bijan).running, motion));
    const request = makeEntry(thief, bijan.table.game.document.place, undefined, {
      ...now(bijan),
      body: { kind: 'motion', motion },
    });
    for (const to of [ava, cyrus]) whisper(bijan, to, request);
    await write(bijan, { kind: 'vote', motion, yes: true });
    await pass(room, 3000);
    expect(refereeOf(cyrus).ballots.size).toBe(0);
    expect(shown(ava).online.standing).toBe('playing');
  });

  test('that is still catching up does not rewind a game among bots', async () => {
    const room = await lobbyOf(1);
    const [ava] = room.guests;
    ava.table.command({ kind: 'add-bot', level: 'random' });
    await room.start();
    await play(room, [ava], () => sittingOf(ava).position.moves >= 2 && shown(ava).onTurn.length > 0);
    const events = [...sittingOf(ava).events];
    const { document } = ava.table.game;
    const missingFrom = document.missingFrom.bind(document);
    document.missingFrom = (...wanted) => missingFrom(...wanted).slice(0, 2);
    const phone = await room.open(1, new MemoryVault(), ava.table.seatPass());
    await reach(room, () => shown(phone)?.online.standing === 'playing');
    expect(sittingOf(phone).events.slice(0, events.length)).toEqual(events);
    expect(await finish(room, [phone])).toMatchObject(CLEAN);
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
    expect(ava.table.lobby.places.map(({ device }) => device)).toEqual(
      [ava, bijan].map(({ table }) => table.signer.author),
    );
  });
});
