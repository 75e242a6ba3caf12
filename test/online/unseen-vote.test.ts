import { expect, test } from 'vitest';
import { hush, write } from '../simulation/kit';
import { change, dealt, isolate, lobbyOf, pass, refereeOf, shown, waitFor } from '../simulation/tables';

test('a page that was out of touch during a vote gives that time back', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await change(room, ava, { clock: 60 });
  for (const { table } of room.guests) table.command({ kind: 'ready' });
  await pass(room, 500);
  await room.start();
  await dealt(room);
  await waitFor(room, 2, [ava, bijan]);
  await pass(room, 2000);
  if (!shown(ava).onTurn.includes(shown(cyrus).seat)) await waitFor(room, 2, [ava, bijan]);
  const mend = isolate(room, cyrus);
  hush(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  ava.table.command({ kind: 'stand-in', person: 2 });
  await pass(room, 120_000);
  expect(shown(ava).online.purpose).toBe('vote');
  await write(bijan, { kind: 'no' });
  await pass(room, 1000);
  mend();
  await room.until(() => refereeOf(cyrus).agreement.ballot === 1, 90_000);
  await pass(room, 500);
  const charged = (guest) => Math.round((room.network.now - shown(guest).online.awaited[0].since) / 1000);
  expect(charged(cyrus)).toBeLessThan(charged(ava) + 20);
});
