import { expect, test } from 'vitest';
import { deal, partyAt, partyOf, playRound } from '../simulation/party';
import { dealt, pass, reach } from '../simulation/tables';

const DAY = 86_400_000;
const skew = (guest, by) => {
  const { world } = guest.table.host;
  const { date } = world;
  world.date = () => date() + by;
};

test.each([
  ['the latecomer, a day ahead', DAY, 0],
  ['the dealer, a day behind', 0, -DAY],
])('a regular who comes late ends no party; wrong date: %s', async (_, lateBy, dealerBy) => {
  const room = await partyOf(5);
  const [host] = room.guests;
  room.clockError = 10 * DAY;
  await pass(room, 3000);
  await playRound(room, room.guests, await deal(room, host));
  host.table.command({ kind: 'end-party' });
  await pass(room, 3000);
  for (const { table } of room.guests) table.stop();
  room.clockError = 17 * DAY;
  const early = [];
  for (const node of [0, 1, 2, 3]) early.push(await room.open(node));
  skew(host, dealerBy);
  await pass(room, 20_000);
  await deal(room, host);
  await reach(room, () => early.every(({ snapshot }) => snapshot.stage === 'playing'));
  await dealt(room, early);
  expect(partyAt(early[1]).isOver).toBe(false);
  skew(await room.open(4), lateBy);
  await pass(room, 15_000);
  expect(early.map(({ table }) => table.room.view.party.party.closed)).toEqual([false, false, false, false]);
});
