import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { change, dealt, lobbyOf, pass } from '../simulation/tables';

async function expectReadyNeeded(room, ava, others) {
  others[0].table.command({ kind: 'start' });
  await pass(room, 5000);
  expect([ava.snapshot.prompt.kind, ava.table.game]).toEqual(['needs-ready', undefined]);
  ava.table.command({ kind: 'ready' });
  await dealt(room, [ava, ...others]);
}

test.each([
  ['Play here', { standIns: true }, { standIns: false }],
  ['a link', { standIns: true }, { standIns: false }],
  ['Play here', { clock: 60 }, { clock: 0 }],
])('back on her laptop by %s, Ava is asked about %j, which she had turned off on her phone', async (way, on, off) => {
  const room = await lobbyOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  await change(room, laptop, on);
  laptop.table.stop();
  const phone = await room.open(3, new MemoryVault(), laptop.table.seatPass());
  await pass(room, 5000);
  await change(room, phone, off);
  await change(room, bijan, on);
  cyrus.table.command({ kind: 'ready' });
  await pass(room, 1000);
  phone.table.stop();
  const ava = await room.open(0, laptop.vault, way === 'a link' ? phone.table.seatPass() : undefined);
  await pass(room, 5000);
  if (way === 'Play here') ava.table.command({ kind: 'take-seat' });
  await pass(room, 3000);
  await expectReadyNeeded(room, ava, [bijan, cyrus]);
});

test('a new name accepts nothing', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  await change(room, bijan, { clock: 30 });
  ava.table.command({ kind: 'sit', name: 'Avah' });
  await pass(room, 1000);
  await expectReadyNeeded(room, ava, [bijan]);
});
