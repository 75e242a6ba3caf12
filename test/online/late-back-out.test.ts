// Secrecy: a page backs out of a deserted start unasked, and a cheat can't make that count in a running game.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { chainOf, hush, recordOf } from '../simulation/kit';
import {
  anotherDevice,
  dealOf,
  dealt,
  deviceOf,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
} from '../simulation/tables';

/** Bijan chooses what this one device hears from him. To everybody else he is an ordinary player. */
function censor(bijan, victim, lets = () => false) {
  const { mesh } = bijan.table.network;
  const send = mesh.send.bind(mesh);
  mesh.send = (to, message) => (to !== victim() || lets(message) ? send(to, message) : undefined);
  return (message) => send(victim(), message);
}
const asRival = (bijan, { bytes }) => ({ kind: 'rival', document: bijan.table.game.id, entry: bytes });
const disowning = (bijan) => ({
  kind: 'items',
  records: [recordOf(bijan, { game: null, accepts: null, calls: null })],
  results: [],
  last: false,
});
const leaves = (guest) =>
  refereeOf(guest)
    .notices.filter(({ notice }) => notice.kind === 'leave')
    .map(({ entry, person, notice }) => `${person} ${notice.how}@${entry.step}`);

async function judge(room, phone, bijan, honest) {
  // The others play on as usual. Nobody taps Stand-in, Vote or Leave.
  await play(room, [phone, bijan, ...honest], () => dealOf(bijan).exposed.has(0));
  // The game does not stop, and nobody is named.
  expect([refereeOf(honest[0]).ledger.conflict, shown(honest[0]).halt, shown(honest[0]).online.cheats]).toEqual([
    undefined,
    null,
    [],
  ]);
  expect(refereeOf(honest[0]).ledger.parting(0), `how Ava has left (${leaves(honest[0])})`).toBeUndefined();
  expect(dealOf(bijan).exposed.has(0), 'Bijan has her card key').toBe(false);
  expect(roleOf(phone)).toBe('playing');
}

test('an old device that is shown only the new one’s entries does not leave the game', async () => {
  const room = await lobbyOf(4);
  const [laptop, bijan, ...honest] = room.guests;
  // Bijan is slow with his keys, so the start hangs, and Ava goes over to her phone.
  laptop.table.command({ kind: 'start' });
  const { journal } = bijan.table.network;
  let speak = null;
  const share = journal.share.bind(journal);
  journal.share = (...args) => {
    speak ??= bijan.table.game && hush(bijan);
    return share(...args);
  };
  await reach(room, () => laptop.table.game && chainOf(laptop).length === 1);
  await pass(room, 1000);
  expect(refereeOf(laptop).agreement.step).toBe(0);
  const old = deviceOf(laptop);
  laptop.table.stop();
  const phone = await anotherDevice(room, laptop);
  speak();
  await dealt(room, [phone, bijan, ...honest]);
  await pass(room, 6000);
  expect(roleOf(phone)).toBe('playing');

  // The laptop is opened again, and for three seconds Bijan is its only link.
  const send = censor(bijan, () => old);
  room.network.reaches = (a, b) => ![a, b].includes(0) || [a, b].includes(1);
  await room.open(0);
  await reach(
    room,
    () => bijan.table.network.mesh.linked().includes(old) && laptop.table.network.mesh.linked().length > 0,
  );
  for (const entry of chainOf(bijan, phone)) send(asRival(bijan, entry));
  await pass(room, 300);
  send(disowning(bijan));
  await pass(room, 300);
  const heads = laptop.table.game.document
    .heads()
    .filter(({ author }) => author === old)
    .map(({ author }) => [author, 0, chainOf(bijan, laptop)[0].hash]);
  send({ kind: 'have', document: bijan.table.game.id, heads, after: 0, bytes: 90000, serial: 0 });
  await pass(room, 2400);
  room.network.reaches = () => true;
  await pass(room, 5000);
  await judge(room, phone, bijan, honest);
});

test('nor does a new device, with a link from the lobby, that is shown only the old one’s', async () => {
  const room = await lobbyOf(4);
  const [laptop, bijan, ...honest] = room.guests;
  const link = laptop.table.seatPass();
  await room.start();
  await dealt(room);
  await pass(room, 1000);
  laptop.table.stop();
  const node = room.guests.length;
  room.network.reaches = (a, b) => ![a, b].includes(node) || [a, b].includes(1);
  const phone = await room.open(node, new MemoryVault(), link);
  const id = bijan.table.game.id;
  let quiet = false;
  const send = censor(
    bijan,
    () => deviceOf(phone),
    (message) => !quiet && message.document !== id,
  );
  await reach(room, () => phone.table.game && phone.table.self.writer === 'here');
  // "I hold nothing of this game." The phone signs Ava's keys again, which is the same answer and no conflict.
  send({ kind: 'have', document: id, heads: [], after: 0, bytes: 90000, serial: 0 });
  await reach(room, () => chainOf(phone).length === 1);
  await pass(room, 300);
  quiet = true;
  for (const entry of chainOf(bijan, laptop)) send(asRival(bijan, entry));
  await pass(room, 300);
  send(disowning(bijan));
  await pass(room, 7000);
  // Bijan asks for what the phone has, and passes it on.
  send({ kind: 'have', document: id, heads: [], after: 0, bytes: 90000, serial: 0 });
  await pass(room, 500);
  quiet = false;
  room.network.reaches = () => true;
  await pass(room, 15_000);
  await judge(room, phone, bijan, honest);
});
