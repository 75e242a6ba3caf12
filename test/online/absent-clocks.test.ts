import { expect, test } from 'vitest';
import { holdUpOf } from '../../src/ui/screens/waiting';
import { byHand, hush, now, sign, whisper, write } from '../simulation/kit';
import { change, click, dealOf, dealt, isolate, lobbyOf, pass, play, shown, waitFor } from '../simulation/tables';

async function timed(people = 3) {
  const room = await lobbyOf(people);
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

test('Cyrus is not charged for ten minutes in which he waited for two people who were cut off together', async () => {
  const room = await timed(4);
  const [ava, bijan, cyrus, dara] = room.guests;
  await play(room, room.guests, () => room.guests.some((guest) => dealOf(guest).position.moves === 4));
  await pass(room, 2000);
  room.network.reaches = (a, b) => a < 2 === b < 2;
  for (const guest of [dara, ava, bijan])
    click(
      guest,
      shown(guest).moves.find(({ kind }) => kind === 'play'),
    );
  await pass(room, 600_000);
  expect(shown(cyrus).online.awaited.map(({ name }) => name)).toEqual(['Ava', 'Bijan']);
  room.network.reaches = () => true;
  await pass(room, 15_000);
  for (const guest of room.guests) expect(spentBy(room, guest, 2)).toBeLessThan(20);
});

test('nor when a cheat who keeps the news back is all that Ava hears at first', async () => {
  const room = await timed();
  const [ava, bijan, cyrus] = room.guests;
  await waitFor(room, 2, [ava, bijan]);
  await pass(room, 1000);
  const reopen = close(room, ava);
  byHand(bijan);
  const claim = sign(bijan, { kind: 'claim', seat: 1 });
  whisper(bijan, cyrus, claim);
  await pass(room, 600_000);
  room.network.reaches = (a, b) => a === 1 || b === 1;
  await reopen();
  await pass(room, 20_000);
  room.network.reaches = () => true;
  await pass(room, 10_000);
  const withdrawal = sign(bijan, { kind: 'wait', seat: 1 }, { head: claim, at: now(cyrus) });
  for (const guest of [ava, cyrus]) whisper(bijan, guest, withdrawal);
  await pass(room, 3000);
  expect(spentBy(room, ava, 2)).toBeLessThan(20);
});
