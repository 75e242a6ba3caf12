import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { byHand, chainOf, sign, whisper } from '../simulation/kit';
import { pass, roleOf, shown, tableOf } from '../simulation/tables';

test('a cut-in that Bijan showed only to Ava’s laptop reaches the others when she opens that again', async () => {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  await pass(room, 2000);
  expect(shown(laptop).onTurn).toEqual([0]);
  // Her laptop has lost its link to Cyrus.
  room.network.reaches = (a, b) => !([a, b].includes(0) && [a, b].includes(2));
  whisper(bijan, laptop, sign(bijan, { kind: 'claim', seat: 1 }));
  byHand(bijan);
  await pass(room, 500);
  const wait = chainOf(laptop).at(-1);
  expect(wait.body[1].kind).toBe('wait');
  // She moves her seat with a fresh link, and closes the laptop. It has sent Bijan its "wait", which he passes on without his claim.
  const link = laptop.table.seatPass();
  laptop.table.stop();
  whisper(bijan, cyrus, wait);
  const phone = await room.open(3, new MemoryVault(), link);
  await pass(room, 20_000);
  expect(roleOf(phone)).toBe('playing');
  const named = () => shown(cyrus).online.awaited.map(({ name }) => name);
  expect(named()).toEqual(['Ava']);
  room.network.reaches = () => true;
  await room.open(0);
  await pass(room, 20_000);
  expect(named()).not.toContain('Ava');
});
