// Progress: "Honest people who can reach each other can go on, vote, or leave." All are honest.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf } from '../simulation/kit';
import { pass, reach, refereeOf, roleOf, shown, tableOf, waitFor } from '../simulation/tables';

test.each([
  ['before', false],
  ['after', true],
])('the game goes on with a link made %s a lock that never left the laptop', async (_, late) => {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  await waitFor(room, 2, [laptop, bijan]);
  laptop.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  const early = laptop.table.seatPass();
  // Her uplink fails.
  laptop.table.network.mesh.send = () => {};
  bijan.table.command({ kind: 'vote', ballot: '2', yes: true });
  await reach(room, () => refereeOf(laptop).agreement.drops.length > 0);
  await pass(room, 1000);
  expect(bodiesOf(chainOf(bijan, laptop), 'lock')).toEqual([]);
  const link = late ? laptop.table.seatPass() : early;
  laptop.table.stop();
  const phone = await room.open(3, new MemoryVault(), link);
  await pass(room, 30_000);
  await room.open(2);
  await pass(room, 60_000);
  expect(roleOf(phone)).toBe('playing');
  expect(refereeOf(bijan).agreement.ballot, 'the ballot is decided').toBe(1);
});
