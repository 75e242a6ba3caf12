import { expect, test } from 'vitest';
import { fromHex } from '../../src/crypto/encoding';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { shortOf } from '../../src/net/routes';
import { arrive, deal, partyAt, partyOf } from '../simulation/party';
import { strangerAt } from '../simulation/relayed';
import { dealt, deviceOf, keyOf, pass, reach } from '../simulation/tables';

/** The watcher passes nothing on, and its beats say that it is linked to these devices. */
function claimLinks({ table }, devices) {
  const { mesh, rooms } = table.network;
  Object.assign(rooms, { receive: () => true, tick() {}, greet() {}, spread() {} });
  const [follow, send] = [mesh.follow.bind(mesh), mesh.sendFrame.bind(mesh)];
  mesh.follow = () => follow({ keep: 'all', seeks: true, dial: [] });
  const routes = fromHex(devices.map((device) => `${shortOf(device)}01`).join(''));
  mesh.sendFrame = (link, frame) => send(link, frame.kind === 'beat' ? { ...frame, routes, needed: true } : frame);
}

test('a crowd keeps one room though a watcher claims links to two people who are asleep', async () => {
  const room = await partyOf(10, 'lost-cities');
  const ring = room.guests.toSorted((a, b) => (deviceOf(a) < deviceOf(b) ? -1 : 1));
  const sleepers = [ring[4], ring[9]];
  const awake = ring.filter((guest) => !sleepers.includes(guest));
  claimLinks(await room.open(), sleepers.map(deviceOf));
  await pass(room, 10_000);
  for (const { table } of sleepers) table.stop();
  await pass(room, 60_000);
  awake[0].table.command({ kind: 'name', name: 'Fridays' });
  await pass(room, 30_000);
  expect(awake.map(({ snapshot }) => snapshot.name)).toEqual(awake.map(() => 'Fridays'));
  for (const { table } of awake) expect(table.network.mesh.linked().length).toBeLessThanOrEqual(LIMITS.crowd);
});

test.each(['from the start', 'once they have sat down'])(
  'somebody in a crowd who has no link %s hears of a round by relay, though a watcher claims a link to them',
  async (when) => {
    const room = await partyOf(8, 'lost-cities', { relays: 1 });
    const cut = () => Object.assign(room.network, { reaches: (a, b) => a !== 8 && b !== 8 });
    if (when === 'from the start') cut();
    const far = await arrive(room);
    await pass(room, 10_000);
    const watcher = await room.open();
    watcher.table.network.relays.stop();
    claimLinks(watcher, [deviceOf(far)]);
    await pass(room, 10_000);
    cut();
    await pass(room, 60_000);
    await deal(room, room.guests[0]);
    await reach(room, () => partyAt(far), 10_000);
    expect(partyAt(far).tables.some(({ ours }) => ours)).toBe(true);
  },
);

test('somebody who has gone home is dealt in once, though a watcher claims a link to them', async () => {
  const room = await partyOf(5, 'lost-cities');
  const [gone, ...there] = room.guests;
  claimLinks(await room.open(), [deviceOf(gone)]);
  await pass(room, 10_000);
  gone.table.stop();
  await pass(room, 40_000);
  expect(there[0].snapshot.seats[0]).toMatchObject({ id: keyOf(gone), away: true });
  await deal(room, there[0]);
  for (const { table } of there) table.command({ kind: 'without', people: [keyOf(gone)] });
  for (const { table } of there) {
    await pass(room, 5000);
    table.command({ kind: 'resign' });
  }
  await pass(room, 5000);
  await deal(room, there[0]);
  expect(
    partyAt(there[0])
      .tables.flatMap(({ people }) => people.map(({ id }) => id))
      .sort(),
  ).toEqual(there.map(keyOf).sort());
});

test('somebody who has been removed is not believed for having played the last game', async () => {
  const room = await partyOf(3, 'lost-cities');
  const [host, cheat, gone] = room.guests[0].snapshot.seats.map(({ id }) =>
    room.guests.find((one) => keyOf(one) === id),
  );
  host.table.command({ kind: 'start' });
  await dealt(room, [host, cheat]);
  cheat.table.command({ kind: 'resign' });
  await pass(room, 3000);
  claimLinks(cheat, [deviceOf(gone)]);
  gone.table.stop();
  await pass(room, 40_000);
  expect(host.snapshot.seats.at(-1).away).toBe(false);
  host.table.command({ kind: 'remove', id: keyOf(cheat) });
  await pass(room, 5000);
  expect(host.snapshot.seats.at(-1).away).toBe(true);
});

test('made-up readers leave nobody who sits without news by relay', async () => {
  const room = await partyOf(8, 'lost-cities', { relays: 1 });
  room.network.reaches = (a, b) => a !== 8 && b !== 8;
  const far = await arrive(room);
  await pass(room, 20_000);
  const stranger = strangerAt(room);
  for (const index of range(LIMITS.people + LIMITS.crowd + 1)) {
    stranger.post({ holds: { room: far.table.room.inventory, game: null } }, stranger.key(index));
    await pass(room, 300);
  }
  await pass(room, 610_000);
  for (const { table } of room.guests.slice(0, 8)) table.command({ kind: 'say', text: 'Shall we?' });
  await pass(room, 30_000);
  await deal(room, room.guests[0]);
  await pass(room, 10_000);
  expect(partyAt(far)?.round).toBe(1);
});

test('two watchers of a crowd who are left with only each other find it again', async () => {
  const room = await partyOf(9, 'lost-cities');
  const watchers = [await room.open(), await room.open()];
  const linkedTo = ({ table }) => room.guests.filter((one) => table.network.mesh.linked().includes(deviceOf(one)));
  await deal(room, room.guests[0]);
  await dealt(room, room.guests.slice(0, 9));
  const [{ id }] = room.guests[0].snapshot.games;
  for (const { table } of watchers) {
    table.command({ kind: 'greet', name: 'Wanda' });
    table.command({ kind: 'watch', game: id });
    await pass(room, 10_000);
  }
  for (const { table } of watchers) table.command({ kind: 'lobby' });
  room.network.reaches = (a, b) => a < 9 === b < 9;
  await pass(room, 30_000);
  expect(watchers.map((one) => linkedTo(one).map(({ node }) => node))).toEqual([[10], [9]]);
  room.network.reaches = () => true;
  room.guests[0].table.command({ kind: 'name', name: 'Fridays' });
  await pass(room, 90_000);
  expect(watchers.map(({ snapshot }) => snapshot.name)).toEqual(['Fridays', 'Fridays']);
});
