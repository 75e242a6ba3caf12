import { expect, test } from 'vitest';
import { anotherDevice, dealt, finish, isolate, lobbyOf, pass, roleOf, shown } from '../simulation/tables';

/** Bijan moves to a phone, and a game begins there of which his laptop hears nothing. */
async function begunOnPhone(relays = 0) {
  const room = await lobbyOf(2, 'medley', 1, relays);
  const [host, laptop] = room.guests;
  const phone = await anotherDevice(room, laptop);
  await pass(room, 10_000);
  laptop.table.stop();
  host.table.command({ kind: 'start' });
  await dealt(room, [host, phone]);
  await pass(room, 5000);
  return { room, host, laptop, phone };
}

test.each([
  ['while it is offline', 0, 5000],
  ['as soon as it opens, with a relay', 1, 0],
])(
  'Play here leads into a game that the device has yet to hear of, if it is pressed %s',
  async (_, relays, offline) => {
    const { room, host, laptop, phone } = await begunOnPhone(relays);
    phone.table.stop();
    const mend = isolate(room, laptop);
    await room.open(laptop.node);
    laptop.table.command({ kind: 'take-seat' });
    await pass(room, offline);
    mend();
    await pass(room, 40_000);
    expect([shown(laptop).id, roleOf(laptop)]).toEqual([shown(host).id, 'playing']);
    expect((await finish(room, [host, laptop])).valid).toBe(true);
  },
);

test('the device that was chosen last writes, though the other joined a game meanwhile', async () => {
  const { room, laptop, phone } = await begunOnPhone();
  const mend = isolate(room, laptop);
  await room.open(laptop.node);
  laptop.table.command({ kind: 'take-seat' });
  await pass(room, 5000);
  await room.open(laptop.node);
  mend();
  await pass(room, 40_000);
  expect([laptop, phone].map(roleOf)).toEqual(['playing', 'moved']);
});

test('a game that a device joins without knowing that the seat has left it takes nobody out of theirs', async () => {
  const room = await lobbyOf(2);
  const [host, laptop] = room.guests;
  const mend = isolate(room, laptop);
  const phone = await anotherDevice(room, laptop);
  await pass(room, 20_000);
  host.table.command({ kind: 'start' });
  await dealt(room, [host, phone]);
  const [{ id }] = laptop.snapshot.seats;
  for (const command of [{ kind: 'remove', id }, { kind: 'add-bot', level: 'easy' }, { kind: 'start' }]) {
    laptop.table.command(command);
    await pass(room, 1000);
  }
  expect(laptop.snapshot.stage).toBe('playing');
  mend();
  await pass(room, 40_000);
  expect([shown(phone).id, roleOf(phone)]).toEqual([shown(host).id, 'playing']);
});
