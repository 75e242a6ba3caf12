import { describe, expect, test, vi } from 'vitest';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { nextOffer } from '../../src/room/offer';
import { post, puppetOf, recordOf, write } from '../simulation/kit';
import {
  CLEAN,
  change,
  dealOf,
  finish,
  isolate,
  keyOf,
  lobbyOf,
  namesOf,
  pass,
  reach,
  shown,
  tableOf,
} from '../simulation/tables';

const gameIds = (guests) => new Set(guests.map((guest) => shown(guest)?.id));

describe('the lobby', () => {
  test('outlives its creator, for those in it and for newcomers', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    ava.table.stop();
    const cyrus = await room.open();
    await pass(room, 100);
    cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
    bijan.table.command({ kind: 'remove', id: keyOf(ava) });
    await pass(room, 100);
    cyrus.table.command({ kind: 'start' });
    expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, players: ['Bijan', 'Cyrus'] });
  });

  test('keeps out a guest who was left out, whatever they ask for', async () => {
    const room = await lobbyOf(3);
    const [ava, , cyrus] = room.guests;
    ava.table.command({ kind: 'ban', id: keyOf(cyrus) });
    await pass(room, 100);
    cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
    cyrus.table.command({ kind: 'remove', id: keyOf(ava) });
    await pass(room, 100);
    expect(namesOf(ava)).toEqual(['Ava', 'Bijan']);
    expect(cyrus.snapshot.prompt.kind).toBe('banned');
  });

  test('does not let an onlooker start the game, or set the table', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const onlooker = await room.open();
    await pass(room, 100);
    const { offer, next } = onlooker.table.room.view;
    const other = nextOffer(offer, [offer], { settings: { ...offer.settings, clock: 5 } });
    post(onlooker, ava, {
      records: [
        recordOf(onlooker, {
          sitting: null,
          offer: other,
          calls: { company: next.company, at: 0 },
          accepts: next.terms.id,
        }),
      ],
    });
    await pass(room, 5000);
    for (const { snapshot } of [ava, bijan])
      expect(snapshot).toMatchObject({ stage: 'gathering', settings: { clock: 0 } });
  });

  test('is not frozen by an offer whose every number is the highest possible', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const { offer } = cyrus.table.room.view;
    const most = Number.MAX_SAFE_INTEGER;
    const last = { ...nextOffer(offer, [offer], { settings: { ...offer.settings, clock: 5 } }), depth: most };
    post(cyrus, ava, {
      records: [recordOf(cyrus, { offer: last, version: most, sitting: { rank: most, since: most } })],
    });
    await pass(room, 50);
    cyrus.table.stop();
    await pass(room, 5000);
    for (const [index, guest] of [ava, bijan, ava, bijan].entries()) {
      await change(room, guest, { clock: 10 + index });
      expect([ava, bijan].map(({ snapshot }) => snapshot.settings.clock)).toEqual([10 + index, 10 + index]);
    }
  });

  test('does not split over two offers that crossed, and all who press Start at once get one game', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    room.network.reaches = () => false;
    ava.table.command({ kind: 'choose-game', game: 'large-medley' });
    bijan.table.command({ kind: 'add-bot', level: 'random' });
    await pass(room, 100);
    room.network.reaches = () => true;
    await pass(room, 6000);
    for (const { table } of room.guests) table.command({ kind: 'start' });
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test.each([
    ['directly', true],
    ['by relay', false],
  ])('seats 32 people, and tells the next that it is full, %s', async (_, direct) => {
    const room = await lobbyOf(1, 'medley', 1, direct ? 0 : 1);
    const [ava] = room.guests;
    const guests = range(LIMITS.people - 2).map((rank) =>
      recordOf(ava, { name: `Guest ${rank}`, offer: null, sitting: { rank: rank + 1, since: 1 } }, puppetOf(ava, rank)),
    );
    ava.table.store.take({ device: null, isPlayer: true }, guests, []);
    room.network.reaches = () => direct;
    const prompts = [];
    for (const name of ['Last', 'Late']) {
      const guest = await room.open();
      await pass(room, 15_000);
      guest.table.command({ kind: 'sit', name });
      await pass(room, 5000);
      prompts.push(guest.snapshot.prompt.kind);
    }
    expect([prompts, ava.snapshot.seats.length]).toEqual([['crowd', 'full'], LIMITS.people]);
  });
});

describe('a rematch', () => {
  test('waits for everyone, and deals from new keys', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    const [keys] = dealOf(ava).keys;
    ava.table.command({ kind: 'rematch' });
    await pass(room, 500);
    expect(ava.snapshot.offer).toEqual({ waitingFor: ['Bijan'], accepted: true });
    bijan.table.command({ kind: 'rematch' });
    await reach(room, () => room.guests.every((guest) => shown(guest).onTurn.length > 0));
    expect(dealOf(ava).keys[0].card).not.toEqual(keys.card);
    expect(await finish(room)).toMatchObject({ valid: true });
  });

  test('that all propose at once is one game, also after a reload', async () => {
    const room = await tableOf(3);
    await finish(room);
    const [played] = gameIds(room.guests);
    for (const { table } of room.guests) table.command({ kind: 'rematch' });
    await pass(room, 500);
    await room.open(1);
    expect(gameIds(room.guests).size).toBe(1);
    expect(gameIds(room.guests)).not.toContain(played);
  });
});

describe('the mesh', () => {
  test('plays through a third peer when two cannot connect, and shows neither as away', async () => {
    const room = await lobbyOf(3);
    room.network.reaches = (a, b) => a === 1 || b === 1;
    await pass(room, 10_000);
    await room.start();
    const started = room.network.now;
    expect(await finish(room)).toMatchObject({ valid: true });
    expect(room.network.now - started).toBeLessThan(2000);
    expect(shown(room.guests[0]).seats.map(({ away }) => away)).toEqual([false, false, false]);
  });

  test('shows a silent link as away within 10 seconds, and as back once it mends', async () => {
    const room = await tableOf(4);
    const others = room.guests.slice(1);
    const mend = isolate(room, room.guests[0]);
    expect(await room.until(() => others.every((guest) => shown(guest).seats[0].away), 10_000)).toBe(true);
    mend();
    expect(await room.until(() => others.every((guest) => !shown(guest).seats[0].away), 2000)).toBe(true);
  });

  test('lets a latecomer watch, with no hands and no say', async () => {
    const room = await tableOf(2);
    const players = [...room.guests];
    const watcher = await room.open();
    await reach(room, () => shown(watcher)?.onTurn.length > 0);
    expect(shown(watcher)).toMatchObject({ seat: null, moves: [], online: { role: 'watching' } });
    expect(shown(watcher).view.hands.flat()).toEqual(range(4).map(() => HIDDEN));
    await write(watcher, { kind: 'leave', how: 'quit' });
    const { scores } = await finish(room, players);
    await pass(room, 100);
    expect(shown(watcher).outcome.scores).toEqual(scores);
  });

  test.each([
    ['garbage', ({ table }, to) => table.network.mesh.send(to, { kind: 'update', document: 7 })],
    [
      'broken updates',
      ({ table }, to) =>
        table.network.mesh.send(to, { kind: 'update', document: table.game.id, update: Uint8Array.of(9, 9, 9) }),
    ],
    [
      'forged records',
      ({ table }, to) =>
        table.network.mesh.send(to, { kind: 'items', records: [Uint8Array.of(1)], results: [], last: false }),
    ],
  ])('drops a peer that floods it with %s, and play goes on', async (_, flood) => {
    const room = await tableOf(2);
    const players = [...room.guests];
    const [ava] = players;
    const flooder = await room.open();
    await pass(room, 100);
    expect(ava.table.network.mesh.linked()).toHaveLength(2);
    for (const _ of range(120)) flood(flooder, ava.table.identity.device.key);
    await pass(room, 3000);
    expect(ava.table.network.mesh.linked()).toEqual([players[1].table.identity.device.key]);
    expect(await finish(room, players)).toMatchObject({ valid: true, cheats: [] });
  });

  test('answers only so many of a flood of requests, and play goes on', async () => {
    const room = await tableOf(2);
    const players = [...room.guests];
    const [ava] = players;
    const { table } = await room.open();
    await pass(room, 100);
    const supply = vi.spyOn(ava.table.network.journal, 'supply');
    const request = { kind: 'have', document: table.game.id, heads: [], after: 0, bytes: 1, serial: 0 };
    for (const _ of range(500)) table.network.mesh.send(ava.table.identity.device.key, request);
    await pass(room, 100);
    expect(ava.table.network.mesh.linked()).toHaveLength(2);
    expect(supply.mock.calls.length).toBeGreaterThan(0);
    expect(supply.mock.calls.length).toBeLessThanOrEqual(200);
    expect(await finish(room, players)).toMatchObject({ valid: true, cheats: [] });
  });
});

test('what somebody has set while the others were away is back when they sit down again', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  bijan.table.stop();
  for (const command of [
    { kind: 'name', name: 'Fridays' },
    { kind: 'stand' },
    { kind: 'say', text: 'Tea?' },
    { kind: 'sit', name: 'Ava' },
  ]) {
    ava.table.command(command);
    await pass(room, 2000);
  }
  await room.open(bijan.node);
  await pass(room, 5000);
  expect([ava.snapshot.name, bijan.snapshot.name]).toEqual(['Fridays', 'Fridays']);
});

test('somebody who stood up early, and is the first to sit down again, undoes nothing', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  for (const [{ table }, command] of [
    [bijan, { kind: 'stand' }],
    [ava, { kind: 'name', name: 'Fridays' }],
    [ava, { kind: 'stand' }],
    [bijan, { kind: 'sit', name: 'Bijan' }],
  ]) {
    table.command(command);
    await pass(room, 2000);
  }
  expect([ava.snapshot.name, bijan.snapshot.name]).toEqual(['Fridays', 'Fridays']);
});

test('a game that one player has seen end is not in play again when they stand up', async () => {
  const room = await lobbyOf(3);
  const [ava, ...others] = room.guests;
  ava.table.command({ kind: 'settings', settings: { standIns: false } });
  await pass(room, 1000);
  await room.start();
  await pass(room, 2000);
  for (const { table } of others) table.stop();
  for (const kind of ['resign', 'lobby', 'stand']) {
    ava.table.command({ kind });
    await pass(room, 2000);
    expect(ava.snapshot.games).toEqual([]);
  }
});
