import { expect, test } from 'vitest';
import { deal, partyOf } from '../simulation/party';
import { keyOf, pass, play, rematch, tableOf, voteOut } from '../simulation/tables';

test('a finished game stays over when its two voted-out sleepers are all who still name it', async () => {
  const room = await tableOf(4);
  const [ava, bijan, cyrus, dara] = room.guests;
  const id = ava.table.game.id;
  dara.table.stop();
  await pass(room, 15_000);
  await voteOut(room, 3, [ava, bijan, cyrus]);
  await pass(room, 3000);
  cyrus.table.stop();
  await pass(room, 15_000);
  await voteOut(room, 2, [ava, bijan]);
  expect(await play(room, [ava, bijan])).toBe(true);
  await pass(room, 3000);
  expect(ava.snapshot.games).toEqual([]);
  for (const one of [cyrus, dara]) {
    bijan.table.command({ kind: 'remove', id: keyOf(one) });
    await pass(room, 1000);
  }
  await rematch(room, [ava, bijan]);
  for (const one of [cyrus, dara]) {
    bijan.table.command({ kind: 'restore', id: keyOf(one) });
    await pass(room, 1000);
  }
  expect(ava.table.room.results.get(id).finish).toBeDefined();
  expect(ava.snapshot.games.map((game) => game.id)).not.toContain(id);
});

test('whoever rejoins in mid-round waits for the next, and plays no bye', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host, , , late] = room.guests;
  late.table.command({ kind: 'appear', picture: null, busy: 'learning' });
  await pass(room, 1000);
  await deal(room, host);
  await pass(room, 3000);
  late.table.command({ kind: 'rest', resting: true });
  await pass(room, 5000);
  late.table.command({ kind: 'appear', picture: null, busy: null });
  late.table.command({ kind: 'rest', resting: false });
  await pass(room, 5000);
  expect(late.snapshot.stage).toBe('gathering');
});
