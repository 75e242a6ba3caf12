import { expect, test } from 'vitest';
import { byHand, whisper } from '../simulation/kit';
import {
  anotherDevice,
  dealt,
  deviceOf,
  finish,
  pass,
  reach,
  roleOf,
  shown,
  tableOf,
  waitFor,
} from '../simulation/tables';

test.each([
  ['the whole log', () => true],
  ['nothing', () => false],
  ['only her own entries', (_entry, hers) => hers],
  ['all but his entries from step 4 on', (entry, hers) => hers || entry.step < 4],
])('Ava can leave on her phone, when Bijan gives it %s and goes', async (_, gives) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  await waitFor(room, 1, [laptop]);
  await pass(room, 1000);
  laptop.table.stop();
  byHand(bijan);
  const phone = await anotherDevice(room, laptop);
  await pass(room, 10_000);
  const { entries } = bijan.table.game.document;
  whisper(bijan, phone, ...entries.filter((entry) => gives(entry, entry.author === deviceOf(laptop))));
  await pass(room, 5000);
  bijan.table.stop();
  expect(phone.snapshot.stage).toBe('playing');
  const keys = new Set([deviceOf(phone)]);
  for (const kind of ['abandon', 'lobby', 'resign', 'lobby', 'claim', 'lobby']) {
    phone.table.command({ kind });
    await pass(room, 5000);
    keys.add(deviceOf(phone));
  }
  expect(phone.snapshot.inLobby).toBe(true);
});

test.each([
  ['is opened once', false],
  ['is opened, and reloaded', true],
])('all honest: Ava can get to the lobby on her old laptop, which %s', async (_, reloads) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  await pass(room, 1000);
  const first = shown(laptop).id;
  laptop.table.stop();
  const phone = await anotherDevice(room, laptop);
  await reach(room, () => roleOf(phone) === 'playing');
  await finish(room, [phone, bijan]);
  for (const { table } of [phone, bijan]) table.command({ kind: 'lobby' });
  bijan.table.command({ kind: 'stand' });
  await pass(room, 2000);
  bijan.table.stop();
  // Cyrus comes, and plays a game with her phone.
  const cyrus = await room.open();
  await pass(room, 5000);
  cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
  await pass(room, 2000);
  phone.table.command({ kind: 'start' });
  await dealt(room, [phone, cyrus]);
  await finish(room, [phone, cyrus]);
  for (const { table } of [phone, cyrus]) table.command({ kind: 'lobby' });
  await pass(room, 2000);
  phone.table.stop();

  await room.open(0);
  await pass(room, 10_000);
  if (reloads) await room.open(0);
  await pass(room, 10_000);
  expect(laptop.table.room.results.get(first).finish).toBeDefined();
  const _before = roleOf(laptop);
  for (const kind of ['take-seat', 'abandon', 'resign', 'lobby']) {
    laptop.table.command({ kind });
    await pass(room, 5000);
  }
  expect(laptop.snapshot.inLobby).toBe(true);
});
