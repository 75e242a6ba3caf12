import { expect, test } from 'vitest';
import { holdUpOf } from '../../src/ui/screens/waiting';
import { hush, write } from '../simulation/kit';
import { change, click, dealOf, dealt, isolate, lobbyOf, pass, play, shown, waitFor } from '../simulation/tables';

async function timed() {
  const room = await lobbyOf(3);
  await change(room, room.guests[0], { clock: 60 });
  for (const { table } of room.guests) table.command({ kind: 'ready' });
  await pass(room, 500);
  await room.start();
  return dealt(room);
}
function close(room, { table, node }) {
  table.stop();
  return () => room.open(node);
}
const spentBy = (room, guest, person) =>
  Math.round((room.network.now - shown(guest).online.awaited.find((one) => one.person === person).since) / 1000);

test.each([
  ['stays open, and answers late', 'slow'],
  ['is closed', 'closed'],
  ['loses its links', 'cut'],
])('Cyrus is in time after Bijan cuts in, when the page of Ava %s for ten minutes', async (_, how) => {
  const room = await timed();
  const [ava, bijan, cyrus] = room.guests;
  await waitFor(room, 2, [ava, bijan]);
  await pass(room, 1000);
  const mend = { slow: hush, cut: () => isolate(room, ava), closed: () => close(room, ava) }[how](ava);
  await write(bijan, { kind: 'claim', seat: 1 });
  await pass(room, 600_000);
  expect(shown(cyrus).online.awaited.map(({ name }) => name)).toEqual(['Ava']);
  await mend();
  await pass(room, 15_000);
  expect(spentBy(room, cyrus, 2)).toBeLessThan(20);
  expect.soft(spentBy(room, ava, 2), 'seconds that Cyrus has spent, by the page of Ava').toBeLessThan(20);
  const holdUp = holdUpOf(shown(ava).online, room.network.now);
  expect.soft(holdUp && [holdUp.who.name, holdUp.why, holdUp.remedy]).toBeUndefined();
});

test.each([
  ['stays open, and answers late', false],
  ['is closed', true],
])('honest Cyrus is in time for a secret choice, when the page of Ava %s for ten minutes', async (_, closes) => {
  const room = await timed();
  const [ava, bijan, cyrus] = room.guests;
  await play(room, room.guests, () => room.guests.some((guest) => dealOf(guest).position.moves === 3));
  await pass(room, 1000);
  expect(room.guests.map((guest) => shown(guest).onTurn.length)).toEqual([3, 3, 3]);
  await pass(room, 1000);
  const mend = closes ? close(room, ava) : hush(ava);
  click(
    bijan,
    shown(bijan).moves.find(({ kind }) => kind === 'play'),
  );
  await pass(room, 600_000);
  expect(shown(cyrus).online.awaited.map(({ name }) => name)).toEqual(['Ava']);
  await mend();
  await pass(room, 15_000);
  expect(spentBy(room, cyrus, 2)).toBeLessThan(20);
  expect(spentBy(room, ava, 2), 'seconds that Cyrus has spent, by the page of Ava').toBeLessThan(20);
});
