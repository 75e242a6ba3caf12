import { expect, test } from 'vitest';
import { chainOf, recordOf } from '../simulation/kit';
import { anotherDevice, dealOf, dealt, deviceOf, lobbyOf, pass, play, refereeOf, roleOf } from '../simulation/tables';

test.each([
  ['does nothing', false, false],
  ['only holds news back from it', true, false],
  ['holds news back, and shows it a record that names no game', true, true],
])('Ava keeps her hand when her laptop is opened again, and Bijan %s', async (_, starves, disowns) => {
  const room = await lobbyOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  const { mesh } = bijan.table.network;
  const send = mesh.send.bind(mesh);
  // His keys are slow to come, so the start hangs, and Ava tries her phone.
  mesh.send = (to, message) => (message.kind === 'update' ? undefined : send(to, message));
  laptop.table.command({ kind: 'start' });
  await pass(room, 6000);
  expect([laptop.table.game.progress, chainOf(laptop).length]).toEqual(['starting', 1]);
  laptop.table.stop();
  const phone = await anotherDevice(room, laptop);
  await pass(room, 3000);
  mesh.send = send;
  const playing = [phone, bijan, cyrus];
  await dealt(room, playing);
  await play(room, playing, () => dealOf(phone).position.moves >= 2);
  await pass(room, 1000);
  expect(roleOf(phone)).toBe('playing');

  // The laptop's link to Bijan comes up two seconds before its others.
  room.network.reaches = (a, b) => ![a, b].includes(0) || [a, b].includes(1);
  const lie = recordOf(bijan, { game: null, accepts: null });
  if (starves)
    mesh.send = (to, message) => {
      if (to !== deviceOf(laptop)) return send(to, message);
      if (message.kind === 'items') return send(to, { ...message, records: disowns ? [lie] : [] });
      if (message.kind === 'supplied') return send(to, { ...message, next: null });
      if (message.kind !== 'update') send(to, message);
    };
  await room.open(0);
  await room.until(() => mesh.linked().includes(deviceOf(laptop)), 10_000);
  await pass(room, 2000);
  room.network.reaches = () => true;
  await pass(room, 20_000);
  await play(room, [bijan, cyrus], () => dealOf(bijan).exposed.has(0));
  expect.soft(refereeOf(cyrus).ledger.parting(0), 'how Ava has left').toBeUndefined();
  expect.soft(dealOf(bijan).exposed.has(0), 'Bijan has her card key').toBe(false);
  expect.soft(roleOf(phone)).toBe('playing');
  expect.soft([...refereeOf(cyrus).cheats], 'nobody is named').toEqual([]);
});
