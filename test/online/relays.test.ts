import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { MemoryVault } from '../../src/log/vault';
import { Venue } from '../../src/simulation/venue';
import {
  CLEAN,
  click,
  dealOf,
  dealt,
  finish,
  isolate,
  lobbyOf,
  NAMES,
  pass,
  play,
  reach,
  SHELF,
  shown,
  voteOut,
} from '../simulation/tables';

const routes = ({ snapshot }) => snapshot.connection.people.map(({ route }) => route);
const events = ({ heard }) => heard.filter(({ text }) => text.startsWith('["EVENT"'));

/** A table whose people have no direct route. */
async function relayed(people, { game = 'medley', relays = 1, seed = 1 } = {}) {
  const room = new Venue(SHELF, seed);
  for (const _ of range(relays)) room.addRelay();
  room.network.reaches = () => false;
  await room.gather(game, NAMES.slice(0, people));
  return room;
}

async function begun(room) {
  await room.start();
  return dealt(room);
}

/** Plays on through waits that a relay's faults make long. */
async function finishSlowly(room, guests = room.guests) {
  for (let rounds = 0; rounds < 80 && !(await play(room, guests)); rounds++);
  return finish(room, guests);
}

describe('with no direct route', () => {
  test.each([2, 4])('%i people gather, chat, play and rematch, with no wait for a tick', async (people) => {
    const room = await relayed(people);
    const [ava, bijan] = room.guests;
    const started = room.network.now;
    await room.start();
    ava.table.command({ kind: 'say', text: 'Salam' });
    expect(await finish(room)).toMatchObject(CLEAN);
    expect(room.network.now - started).toBeLessThan(2500);
    expect(new Set(routes(ava))).toEqual(new Set(['relayed']));
    expect(bijan.chat).toMatchObject([{ text: 'Salam' }]);
    for (const { table } of room.guests) table.command({ kind: 'rematch' });
    await reach(room, () => room.guests.every((guest) => !shown(guest).outcome));
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('a table that has sent over half of an hour’s events in its games still chats and rematches at once', async () => {
    const room = await begun(await relayed(2));
    const [ava, bijan] = room.guests;
    const sent = () => ava.table.network.relays.reports[0].sent;
    for (let games = 1; games < 50 && sent() < 420; games++) {
      await finish(room);
      await pass(room, 30_000);
      ava.table.command({ kind: 'say', text: 'Again?' });
      for (const { table } of room.guests) table.command({ kind: 'rematch' });
      await reach(room, () => room.guests.every((guest) => !shown(guest).outcome), 2000);
      expect(bijan.chat).toHaveLength(games);
    }
    expect(sent()).toBeGreaterThanOrEqual(420);
    expect(room.network.now).toBeLessThan(3_600_000);
  });

  test('a guest sits down while the creator sleeps, and each later finds what the other did', async () => {
    const room = await relayed(1);
    const [ava] = room.guests;
    await pass(room, 200);
    ava.table.stop();
    const bijan = await room.open();
    await reach(room, () => bijan.snapshot.settings, 500);
    expect(bijan.snapshot.seats).toMatchObject([{ name: 'Ava', away: true }]);
    bijan.table.command({ kind: 'sit', name: 'Bijan' });
    await pass(room, 200);
    bijan.table.stop();
    await room.open(0);
    await reach(room, () => ava.snapshot.seats.length === 2, 500);
  });

  test('a move waits on the relay for a player who is never awake at the same time', async () => {
    const room = await lobbyOf(2, 'lost-cities', 1, 1);
    await begun(room);
    const mover = room.guests.find((guest) => shown(guest).moves.length > 0);
    const sleeper = room.guests[1 - mover.node];
    sleeper.table.stop();
    click(mover);
    await pass(room, 12_000);
    mover.table.stop();
    await room.open(sleeper.node);
    await reach(room, () => dealOf(sleeper).position.moves === 1, 6000);
  });

  test('a watcher, a new device and a stand-in all work, and a leaver shows as away', async () => {
    const room = await begun(await relayed(3));
    const [ava, bijan, cyrus] = room.guests;
    const watcher = await room.open();
    const phone = await room.open(4, new MemoryVault(), bijan.table.seatPass());
    await reach(room, () => shown(phone)?.online.role === 'playing' && shown(watcher)?.onTurn.length > 0);
    ava.table.stop();
    await reach(room, () => shown(cyrus).seats[0].away, 65_000);
    await voteOut(room, 0, [phone, cyrus]);
    const { scores } = await finish(room, [phone, cyrus]);
    await pass(room, 200);
    expect(shown(watcher).outcome.scores).toEqual(scores);
  });

  test('somebody who returns to a game that is over gets it, though the relay has forgotten it', async () => {
    const room = await begun(await relayed(3));
    const [ava, bijan, cyrus] = room.guests;
    ava.table.stop();
    await voteOut(room, 0, [bijan, cyrus]);
    const { scores } = await finish(room, [bijan, cyrus]);
    for (const { table } of [bijan, cyrus]) table.command({ kind: 'lobby' });
    room.relays[0].forget();
    await room.open(0);
    await reach(room, () => shown(ava).outcome);
    expect(shown(ava).outcome.scores).toEqual(scores);
  });

  test.each([
    ['drops', { drop: 25 }],
    ['repeats', { repeat: 80 }],
    ['invents', { invent: 80 }],
    ['fails', { fail: 30 }],
  ])('a game is finished through a relay that %s', async (_, vices) => {
    const room = await relayed(3);
    room.relays[0].vices = { ...room.relays[0].vices, ...vices };
    room.guests[0].table.command({ kind: 'start' });
    expect(await finishSlowly(room)).toMatchObject(CLEAN);
  });

  test('one relay dies for good and the other loses the table, which is put back for a newcomer', async () => {
    const room = await begun(await relayed(2, { relays: 2 }));
    const players = [...room.guests];
    const [dead, amnesiac] = room.relays;
    for (const relay of room.relays) relay.die();
    amnesiac.forget();
    await pass(room, 2000);
    amnesiac.revive();
    amnesiac.page = 20;
    expect(await finishSlowly(room, players)).toMatchObject(CLEAN);
    for (const { table } of players) table.stop();
    const newcomer = await room.open();
    await reach(room, () => newcomer.snapshot.seats.length === 2, 1000);
    await pass(room, 600_000);
    expect(newcomer.snapshot.connection.relays[room.relays.indexOf(dead)].tries).toBeLessThan(30);
  });
});

test('a table goes over to the relay in the middle of a game, and back', async () => {
  const room = await begun(await lobbyOf(3, 'medley', 1, 1));
  const [ava, , cyrus] = room.guests;
  const mend = isolate(room, cyrus);
  await play(room, room.guests, () => dealOf(ava).position.moves >= 3);
  expect(routes(ava)).toEqual(['direct', 'relayed']);
  mend();
  await pass(room, 3000);
  const sent = room.relays[0].heard.length;
  expect(await finish(room)).toMatchObject(CLEAN);
  expect(room.relays[0].heard).toHaveLength(sent);
});

describe('a good guest', () => {
  test('sends nothing after the lobby when everyone is direct, also across chat, a reload and the end', async () => {
    const room = await begun(await lobbyOf(3, 'medley', 1, 1));
    const [relay] = room.relays;
    const [sent, published] = [relay.heard.length, events(relay).length];
    room.guests[0].table.command({ kind: 'say', text: 'Salam' });
    await pass(room, 60_000);
    expect(relay.heard).toHaveLength(sent);
    await room.open(1);
    await finish(room);
    await pass(room, 60_000);
    expect(events(relay)).toHaveLength(published);
  });

  test.each([
    ['in the lobby', (room) => room],
    ['in a game', begun],
  ])('that has been idle for an hour %s sends nothing, and little before', async (_, prepare) => {
    const room = await prepare(await relayed(2));
    const [relay] = room.relays;
    await pass(room, 1000);
    const before = events(relay).length;
    await pass(room, 3_600_000);
    const sent = relay.heard.length;
    expect(events(relay).length - before).toBeLessThanOrEqual(14);
    await pass(room, 3_600_000);
    expect(relay.heard).toHaveLength(sent);
  });

  test('shows a relay no code, name, key or chat line, in any encoding that it uses', async () => {
    const room = await relayed(2);
    const [ava] = room.guests;
    ava.table.command({ kind: 'say', text: 'meet me at noon' });
    await room.start();
    await finish(room);
    const { address, identity, game } = ava.table;
    const held = room.relays[0].heard.map(({ text }) => text);
    const contents = room.relays[0].stored.map(({ content }) => Buffer.from(content, 'base64'));
    const secrets = [
      room.code,
      'Bijan',
      'meet me at noon',
      'medley',
      address.table,
      address.slots[0].slice(0, 32),
      identity.device.key,
      identity.person.key,
      game.terms.id,
    ];
    const needles = secrets.flatMap((secret) => [
      Buffer.from(secret),
      ...(/^[0-9a-f]{32,}$/.test(secret) ? [Buffer.from(secret, 'hex')] : []),
    ]);
    expect(contents.length).toBeGreaterThan(20);
    expect(
      needles.filter((needle) => [Buffer.from(held.join()), ...contents].some((hay) => hay.includes(needle))),
    ).toEqual([]);
  });
});
