// "Once the others meet, every page and the standings show the same one result".
import { expect, test } from 'vitest';
import { hush, write } from '../simulation/kit';
import { endWithoutVoting, lockedAtLastMove, pointsOf } from '../simulation/last-move';
import { dealOf, pass, reach, shown } from '../simulation/tables';

test.each([
  ['finishes it', true],
  ['does not finish it', false],
])('Ava and Cyrus show one result, when Bijan joins her lock after signing with Cyrus, and %s', async (_, finishes) => {
  const { room, ava, bijan, cyrus, at, restore } = await lockedAtLastMove(1);
  ava.table.stop();
  await endWithoutVoting(room, bijan, cyrus);
  expect(shown(cyrus).online.final).toBe(true);
  cyrus.table.stop();
  bijan.table.stop();
  await bijan.table.idle;
  restore();
  await room.open(1);
  if (!finishes) hush(bijan, ({ deal }) => deal.witnessed.length > 0);
  await write(bijan, { kind: 'lock', target: 2 }, at);
  await room.open(0);
  await reach(room, () => dealOf(ava).witnessed.length > 0);
  await pass(room, 10_000);
  await room.open(2);
  await pass(room, 30_000);
  const page = (guest) => ({
    outcome: shown(guest).outcome,
    final: shown(guest).online.final,
    halt: shown(guest).halt,
  });
  expect(page(cyrus), 'pages').toEqual(page(ava));
  expect(Object.keys(pointsOf(cyrus)), 'the standings hold a result').toHaveLength(3);
});
