// All are honest. A win must not be lost because its loser gave up, or lost, while out of touch.
import { expect, test } from 'vitest';
import { click, dealOf, isolate, pass, play, reach, shown, tableOf } from '../simulation/tables';

const rows = (guest) => Object.fromEntries(guest.snapshot.standings.rows.map(({ name, points }) => [name, points]));

test.each([
  ['Ava still has the game open', false, true],
  ['Bijan does not resign', true, false],
  ['Ava has begun another game', true, true],
])('Bijan resigns offline and Ava claims; %s', async (_, movesOn, resigns) => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const { id } = shown(ava);
  await play(room, [ava], () => shown(ava).onTurn.includes(1));
  const mend = isolate(room, bijan);
  await pass(room, 60_000);
  if (resigns) bijan.table.command({ kind: 'resign' });
  await pass(room, 2000);
  bijan.table.stop();
  mend();
  await pass(room, 130_000);
  ava.table.command({ kind: 'claim' });
  await pass(room, 3000);
  expect(rows(ava).Ava).toBe(1);
  if (movesOn) {
    ava.table.command({ kind: 'lobby' });
    await pass(room, 1000);
    const cyrus = await room.open(2);
    await pass(room, 10_000);
    cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
    ava.table.command({ kind: 'remove', id: bijan.table.identity.person.key, seat: bijan.table.identity.person.key });
    await pass(room, 5000);
    ava.table.command({ kind: 'start' });
    await reach(room, () => shown(ava).id !== id && shown(ava).onTurn.length > 0);
  }
  await room.open(1);
  await pass(room, 120_000);
  expect(rows(ava).Ava).toBe(1);
});

test('the loser makes the last move offline, and the winner claims', async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const room = await tableOf(2, 'medley', seed);
    const [ava, bijan] = room.guests;
    for (const guest of room.guests) {
      click(guest, { kind: 'shout' });
      await pass(room, 1000);
    }
    await play(room, room.guests, () =>
      room.guests.every((g) => dealOf(g).position.state.part === 9 && dealOf(g).position.state.needs.length === 1),
    );
    await pass(room, 1000);
    const mend = isolate(room, bijan);
    await pass(room, 60_000);
    click(bijan);
    await pass(room, 130_000);
    if (String(shown(bijan).outcome?.winners) !== '0') continue;
    ava.table.command({ kind: 'claim' });
    await pass(room, 3000);
    expect(rows(ava).Ava).toBe(1);
    mend();
    await pass(room, 120_000);
    expect(room.guests.map((guest) => rows(guest).Ava)).toEqual([1, 1]);
    return;
  }
  throw new Error('no seed in which Ava wins');
});

test('both resign at once', async () => {
  const room = await tableOf(2);
  for (const { table } of room.guests) table.command({ kind: 'resign' });
  await pass(room, 30_000);
  expect(room.guests[0].table.room.results.finishes).toHaveLength(1);
});
