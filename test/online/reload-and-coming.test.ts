import { expect, test } from 'vitest';
import { lobbyOf, pass } from '../simulation/tables';

test('last week’s call needs Ready after a reload too', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  await pass(room, 2000);
  bijan.table.stop();
  ava.table.command({ kind: 'start' });
  await pass(room, 2000);
  // Bijan's page gets her call from a friend's open page.
  const friend = await room.open();
  await pass(room, 10_000);
  ava.table.stop();
  room.clockError = 7 * 86_400_000;
  await room.open(1);
  await pass(room, 10_000);
  expect(bijan.snapshot.prompt.kind).toBe('needs-ready');
  for (const command of [{ kind: 'stand' }, { kind: 'sit', name: 'Bijan' }]) {
    bijan.table.command(command);
    await pass(room, 2000);
  }
  expect(bijan.snapshot.prompt.kind).toBe('needs-ready');
  await room.open(1);
  await pass(room, 10_000);
  for (const command of [{ kind: 'sit', name: 'Cyrus' }, { kind: 'stand' }]) {
    friend.table.command(command);
    await pass(room, 3000);
  }
  expect([bijan.snapshot.stage, bijan.table.game?.document.entries.length]).toEqual(['gathering', undefined]);
});
