import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, write } from '../simulation/kit';
import { endWithoutVoting, lockedAtLastMove, pointsOf } from '../simulation/last-move';
import { pass, play, refereeOf, shown } from '../simulation/tables';

test.each([
  ['his no again', { kind: 'no' }],
  ['a lock in place of his no', { kind: 'lock', target: 2 }],
])(
  'a link made after Ava has published her key plays no more of that game, when Bijan shows it %s',
  async (_, vote) => {
    const { room, ava: laptop, bijan, cyrus, at, restore } = await lockedAtLastMove(1);
    await endWithoutVoting(room, bijan, cyrus);
    expect(shown(cyrus).online.final).toBe(true);
    const before = pointsOf(cyrus);
    cyrus.table.stop();
    await write(bijan, { kind: 'no' });
    await pass(room, 2000);
    expect(refereeOf(laptop).agreement.signers).toEqual([0, 1, 2]);
    expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
    const link = laptop.table.seatPass();
    for (const { table } of room.guests) table.stop();

    restore();
    await room.open(1);
    await write(bijan, vote, at);
    const phone = await room.open(3, new MemoryVault(), link);
    await pass(room, 15_000);
    await play(room, [phone, bijan], () => bodiesOf(chainOf(phone), 'unseal').length > 0);
    expect
      .soft(
        chainOf(phone).map(({ body }) => body[1].kind),
        'what the phone signs',
      )
      .toEqual([]);
    await room.open(2);
    await pass(room, 20_000);
    expect.soft(pointsOf(cyrus), 'the standings on the page of Cyrus').toEqual(before);
  },
);
