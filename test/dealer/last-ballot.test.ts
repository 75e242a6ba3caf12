// Record: reaching the limit on ballots names no honest player. The limit is lowered, since each one takes a tap.
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/limits';
import { bodiesOf, chainOf, hush, now, write } from '../simulation/kit';
import { pass, reach, shown, tableOf, waitFor } from '../simulation/tables';

vi.mock('../../src/limits', async (original) => {
  const module = await original();
  return { ...module, LIMITS: { ...module.LIMITS, ballots: 2 } };
});

test('ballots that a cheat uses up get no honest player named', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  await waitFor(room, 2, [ava, bijan]);
  hush(bijan);
  for (let ballot = 0; ballot <= LIMITS.ballots; ballot++) {
    ava.table.command({ kind: 'stand-in', person: 2 });
    await write(bijan, { kind: 'wish', target: 2 });
    if (ballot < LIMITS.ballots) await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > ballot);
    await write(bijan, { kind: 'no' });
    await pass(room, 5000);
  }
  expect([now(ava).ballot, bodiesOf(chainOf(ava), 'lock').length]).toEqual([LIMITS.ballots, LIMITS.ballots]);
  expect(shown(ava).online.cheats).toMatchObject([{ name: 'Bijan' }]);
});
