// Finality: "A drop and a final result never change". Secrecy: "A hand that is shown as secret is".
import { expect, test } from 'vitest';
import { sameBytes } from '../../src/crypto/encoding';
import { add, timesBase } from '../../src/crypto/group';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, hush, keepCopy } from '../simulation/kit';
import { dealOf, pass, play, reach, refereeOf, shown, tableOf, waitFor } from '../simulation/tables';

test.each([
  ['gives his part', false],
  ['keeps his part', true],
])('a link made after a drop has passed does not play on without that drop, when Bijan %s', async (_, keeps) => {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  await waitFor(room, 2, [laptop, bijan]);
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  const release = hush(bijan, ({ steps }) => steps.task.purpose === 'stand-in');
  laptop.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  bijan.table.command({ kind: 'vote', ballot: '2', yes: true });
  await reach(room, () => bodiesOf(chainOf(bijan, laptop), 'part').length > 0);
  const [hers] = bodiesOf(chainOf(bijan, laptop), 'part');
  const his = refereeOf(bijan).steps.task.answer(bijan.table.game.player.me, { person: 1 });
  expect(sameBytes(timesBase(add(hers.part, his.part)), dealOf(bijan).keys[2].card), 'he has the key').toBe(true);
  if (!keeps) release();
  await pass(room, 5000);
  expect(refereeOf(laptop).agreement.drops).toHaveLength(1);
  expect(shown(laptop).seats[2].faceUp).toBe(true);

  // The game hangs, so Ava tries her phone. She closes the laptop for good, as the docs advise.
  const link = laptop.table.seatPass();
  laptop.table.stop();
  bijan.table.stop();
  await bijan.table.idle;
  restore();
  await room.open(1);
  await room.open(2);
  const phone = await room.open(3, new MemoryVault(), link);
  await pass(room, 15_000);
  await play(room, [phone, bijan, cyrus], () => chainOf(phone).length > 0);
  expect(chainOf(phone), 'what the phone signs without the drop').toEqual([]);
});
