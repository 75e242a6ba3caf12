// A device that has been given a later floor must not play a finished game again.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, keepCopy, now, sign, spareKey, whisper } from '../simulation/kit';
import {
  anotherDevice,
  dealOf,
  finish,
  pass,
  play,
  reach,
  refereeOf,
  rematch,
  roleOf,
  shown,
  tableOf,
} from '../simulation/tables';

const kindsOf = (entries) => entries.map(({ body }) => body[1].kind);

test.each([
  ['no', false],
  ['one', true],
])('a new device does not replay a finished game, after %s answer to a step that never comes', async (_, pins) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  const at = { ...now(bijan), step: 1_000_000 };
  // His own page takes no notice of it.
  refereeOf(bijan).ledger.latest = () => undefined;
  if (pins) whisper(bijan, laptop, sign(bijan, { kind: 'junk' }, { signer: spareKey(bijan), at }));
  await pass(room, 1000);
  expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  await pass(room, 1000);
  expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
  const link = laptop.table.seatPass();
  for (const { table } of room.guests) table.stop();
  restore();
  await room.open(1);
  const phone = await room.open(2, new MemoryVault(), link);
  await pass(room, 10_000);
  await play(room, [phone, bijan], () => chainOf(phone).length > 2);
  expect(kindsOf(chainOf(phone))).toEqual([]);
});

test.each([
  ['on the result', false, true],
  ['in the next game', true, true],
  ['on the result, in a browser that only looked on', false, false],
])('a device that had the game open does not replay it, given a link made %s', async (_, goesOn, hasWritten) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  const { id } = shown(laptop);
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  const phone = await anotherDevice(room, laptop);
  if (hasWritten) laptop.table.stop();
  await reach(room, () => roleOf(phone) === 'playing');
  const [stale, used] = hasWritten ? [laptop, phone] : [phone, laptop];
  if (!hasWritten) {
    await pass(room, 2000);
    laptop.table.command({ kind: 'take-seat' });
    await reach(room, () => roleOf(phone) === 'moved' && roleOf(laptop) === 'playing');
    await pass(room, 1000);
    phone.table.stop();
    expect(chainOf(phone)).toEqual([]);
  }
  const before = chainOf(stale).length;
  await finish(room, [used, bijan]);
  await pass(room, 1000);
  expect(bodiesOf(chainOf(bijan, used), 'unseal')).toHaveLength(1);
  if (goesOn) await rematch(room, [used, bijan]);
  await pass(room, 1000);
  const link = used.table.seatPass();
  for (const { table } of room.guests) table.stop();
  restore();
  await room.open(1);
  await room.open(stale.node, stale.vault, link);
  await pass(room, 10_000);
  const { floor } = stale.table.notes.now;
  expect(floor.game !== id || floor.step > refereeOf(stale).agreement.step).toBe(true);
  await play(room, [stale, bijan], () => dealOf(stale).position.moves > 2);
  expect(stale.table.game.id === id ? kindsOf(chainOf(stale).slice(before)) : []).toEqual([]);
});
