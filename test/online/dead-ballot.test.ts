import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, hush, keepCopy, now, write } from '../simulation/kit';
import { finish, pass, play, reach, refereeOf, tableOf, waitFor } from '../simulation/tables';

const pointsOf = ({ snapshot }) =>
  Object.fromEntries(snapshot.standings.rows.map(({ name, points }) => [name, points]));

test.each([
  ['his no again', { kind: 'no' }],
  ['a lock in place of his no', { kind: 'lock', target: 2 }],
])('a link made on the result plays no more of that game, when Bijan shows it %s', async (_, vote) => {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  const wake = hush(cyrus);
  await waitFor(room, 2, [laptop, bijan]);
  // Cyrus is slow. Ava asks for a stand-in and locks, and Bijan says no.
  const release = hush(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  laptop.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, laptop), 'lock').length > 0);
  await pass(room, 500);
  const at = now(bijan);
  const restore = keepCopy(bijan);
  await write(bijan, { kind: 'no' });
  release();
  wake();
  expect(await finish(room)).toMatchObject({ valid: true, cheats: [], unsigned: [] });
  await pass(room, 2000);
  expect(refereeOf(bijan).jointSecret).toBeDefined();
  const before = pointsOf(cyrus);
  const link = laptop.table.seatPass();
  for (const { table } of room.guests) table.stop();

  restore();
  await room.open(1);
  await write(bijan, vote, at);
  const phone = await room.open(3, new MemoryVault(), link);
  await pass(room, 15_000);
  await play(room, [phone, bijan], () => chainOf(phone).some(({ body }) => body[1].kind === 'unseal'));
  expect
    .soft(
      chainOf(phone).map(({ body }) => body[1].kind),
      'what the phone signs',
    )
    .toEqual([]);

  await room.open(2);
  await pass(room, 20_000);
  expect.soft(pointsOf(cyrus), 'the standings on the page of Cyrus').toEqual(before);
});
