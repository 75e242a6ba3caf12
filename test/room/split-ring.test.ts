import { expect, test } from 'vitest';
import { fromHex } from '../../src/crypto/encoding';
import { LIMITS } from '../../src/limits';
import { shortOf } from '../../src/net/routes';
import { partyOf } from '../simulation/party';
import { deviceOf, pass } from '../simulation/tables';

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
