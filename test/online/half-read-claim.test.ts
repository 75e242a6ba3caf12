// A new device must not take a claim for a leaving at step 0, and so dispute it unasked.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { chainOf } from '../simulation/kit';
import { slowVault } from '../simulation/slow-vault';
import { pass, tableOf, verdictOf } from '../simulation/tables';

async function claimed() {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const link = ava.table.seatPass();
  ava.table.stop();
  await pass(room, 130_000);
  bijan.table.command({ kind: 'claim' });
  await pass(room, 2000);
  const expectItStands = async () => {
    await pass(room, 30_000);
    expect(bijan.snapshot.standings.rows.map(({ claimed: count }) => count)).toEqual([1, 0]);
    expect(await verdictOf(bijan.table.game.savedGame())).toMatchObject({ valid: true, ending: 'claimed' });
  };
  return { room, bijan, link, expectItStands };
}

test.each([250, 300, 350])('a true claim stands when the log comes during a write of %i ms', async (delay) => {
  const { room, link, expectItStands } = await claimed();
  await room.open(
    2,
    slowVault(room, () => delay),
    link,
  );
  await expectItStands();
});

test('a true claim stands when the claimant’s chain comes before the rest of the log', async () => {
  const { room, bijan, link, expectItStands } = await claimed();
  const { mesh } = bijan.table.network;
  const send = mesh.send.bind(mesh);
  mesh.send = (to, message) => ['items', 'inventory', 'room-digest'].includes(message.kind) && send(to, message);
  const phone = await room.open(2, new MemoryVault(), link);
  await pass(room, 5000);
  for (const { bytes } of chainOf(bijan))
    send(phone.table.identity.device.key, { kind: 'rival', document: bijan.table.game.id, entry: bytes });
  await pass(room, 5000);
  expect(phone.table.game.referee.end.kind).toBe('called-off');
  mesh.send = send;
  await expectItStands();
});
