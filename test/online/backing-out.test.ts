import { expect, test } from 'vitest';

import { insteadOf } from '../simulation/kit';
import { anotherDevice, dealOf, deviceOf, pass, play, refereeOf, roleOf, shown, tableOf } from '../simulation/tables';

/** Bijan's record says that he is in no game. */
function disown(bijan) {
  const game = insteadOf(bijan.table.self.record.game, null);
  const sign = bijan.table.self.sign.bind(bijan.table.self);
  bijan.table.self.sign = (derived, offer) => sign({ ...derived, game, accepts: null }, offer);
  bijan.table.command({ kind: 'say', text: 'hm' });
}

/** He gives this device no entries, says that he holds none, and keeps its first request open for some seconds. */
function starve(room, bijan, victim) {
  const { mesh } = bijan.table.network;
  const send = mesh.send.bind(mesh);
  const document = bijan.table.game.id;
  let first = true;
  mesh.send = (to, message) => {
    if (to !== deviceOf(victim) || message.document !== document) return send(to, message);
    if (message.kind !== 'supplied' || !first) return;
    first = false;
    send(to, { kind: 'have', document, heads: [], after: 0, bytes: 2048, serial: 0 });
    const empty = Uint8Array.of(0, 0);
    for (let i = 1; i <= 9; i++)
      room.network.after(1000 * i, () => send(to, { kind: 'update', document, update: empty }));
  };
}

test.each([
  ['does nothing', false, false],
  ['only holds the log back', true, false],
  ['holds the log back, and his record names no game', true, true],
])('of two, Ava does not quit by opening her seat link, when Bijan %s', async (_, starves, disowns) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  await play(room, room.guests, () => dealOf(laptop).position.moves >= 2);
  await pass(room, 1000);
  laptop.table.stop();
  if (disowns) disown(bijan);
  await pass(room, 1000);
  const phone = await anotherDevice(room, laptop);
  expect(phone.table.notes.now.floor.step).toBeGreaterThan(3);
  if (starves) starve(room, bijan, phone);
  await pass(room, 30_000);
  expect.soft(refereeOf(bijan).ledger.parting(0)).toBeUndefined();
  expect.soft(shown(bijan).halt).toBeNull();
});

test.each([
  ['only holds the log back', false],
  ['holds the log back, and his record names no game', true],
])('of three, Ava keeps her hand though nobody honest presses anything, when Bijan %s', async (_, disowns) => {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  await pass(room, 1000);
  laptop.table.stop();
  if (disowns) disown(bijan);
  await pass(room, 1000);
  // The phone's link to Bijan comes up first, and that to Cyrus a second later.
  room.network.reaches = (a, b) => !([a, b].includes(3) && [a, b].includes(2));
  const phone = await anotherDevice(room, laptop);
  starve(room, bijan, phone);
  await room.until(() => phone.table.game !== undefined, 10_000);
  await pass(room, 500);
  room.network.reaches = () => true;
  await pass(room, 3000);
  expect(phone.table.network.mesh.linked()).toContain(deviceOf(cyrus));
  await pass(room, 30_000);
  expect.soft(refereeOf(cyrus).ledger.parting(0), 'how Ava has left').toBeUndefined();
  expect.soft(dealOf(bijan).exposed.has(0), 'Bijan has her card key').toBe(false);
  expect.soft(roleOf(phone)).toBe('playing');
});
