import { expect, test } from 'vitest';
import { NIGHT } from '../../src/limits';
import { lobbyOf, pass } from '../simulation/tables';

test('a game that was on offer last night needs Ready this evening', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await pass(room, 2000);
  cyrus.table.stop();
  bijan.table.command({ kind: 'start' });
  await pass(room, 5000);
  expect(ava.table.game).toBeUndefined();
  // Ava has pressed nothing. Cyrus has gone, so both close the page.
  ava.table.stop();
  bijan.table.stop();

  room.clockError = 4 * NIGHT;
  await room.open(1);
  await room.open(2);
  await pass(room, 5000);
  bijan.table.command({ kind: 'start' });
  cyrus.table.command({ kind: 'ready' });
  await pass(room, 60_000);
  expect(ava.table.game).toBeUndefined();

  await room.open(0);
  await pass(room, 10_000);
  expect(ava.table.game).toBeUndefined();
  expect(ava.snapshot.prompt.kind).toBe('needs-ready');
});
