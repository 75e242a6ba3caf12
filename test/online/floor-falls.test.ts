// "Each device keeps a floor, which only rises."
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, keepCopy } from '../simulation/kit';
import {
  anotherDevice,
  dealOf,
  finish,
  isolate,
  pass,
  play,
  reach,
  rematch,
  roleOf,
  shown,
  tableOf,
} from '../simulation/tables';

test.each([
  ['after its links are up', false],
  ['before its links are up', true],
])('Ava can go on with the second game, when she presses Play here on a laptop that wakes, %s', async (_, early) => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  const phone = await anotherDevice(room, laptop);
  await reach(room, () => roleOf(phone) === 'playing' && roleOf(laptop) === 'moved');
  await pass(room, 2000);
  const mend = isolate(room, laptop);
  await finish(room, [phone, bijan]);
  await rematch(room, [phone, bijan]);
  const { id } = shown(bijan);
  await pass(room, 15_000);
  expect(roleOf(laptop)).toBe('moved');
  if (early) laptop.table.command({ kind: 'take-seat' });
  mend();
  await pass(room, 20_000);
  if (!early) laptop.table.command({ kind: 'take-seat' });
  await pass(room, 5000);
  expect.soft(phone.table.notes.now.floor.game, 'the floor of the phone').toBe(id);
  // She tries everything: a reload of each device, and Play here on each.
  const roles = [];
  for (const device of [phone, laptop]) {
    await room.open(device.node);
    await pass(room, 10_000);
    device.table.command({ kind: 'take-seat' });
    await pass(room, 10_000);
    roles.push(shown(device).id === id ? roleOf(device) : 'in the first game');
  }
  expect(roles).toEqual(['playing', 'playing']);
});

test.each([
  ['and presses nothing', false],
  ['and adds a bot in the lobby', true],
])(
  'a new device with a link from the second game does not replay the first, when Ava is shown an old room %s',
  async (_, presses) => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const first = shown(laptop).id;
    await pass(room, 1000);
    const restore = keepCopy(bijan);
    await finish(room);
    await pass(room, 1000);
    expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
    await rematch(room);
    await pass(room, 1000);
    const link = laptop.table.seatPass();
    expect(link.floor.game).not.toBe(first);
    for (const { table } of room.guests) table.stop();
    restore();
    await room.open(1);
    const phone = await room.open(2, new MemoryVault(), link);
    await pass(room, 10_000);
    phone.table.command({ kind: 'lobby' });
    await pass(room, 1000);
    const { inLobby, elsewhere, seats } = phone.snapshot;
    expect([inLobby, elsewhere, seats.some(({ me }) => me)]).toEqual([true, false, true]);
    if (presses) phone.table.command({ kind: 'add-bot', level: 'normal' });
    await pass(room, 10_000);
    if (shown(phone)) await play(room, [phone, bijan], () => dealOf(bijan).position.moves > 2);
    expect.soft(phone.table.notes.now.floor.game).toBe(link.floor.game);
    expect(chainOf(bijan, phone).map(({ body }) => body[1].kind)).toEqual([]);
  },
);
