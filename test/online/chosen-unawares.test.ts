import { expect, test } from 'vitest';
import { deal, partyOf } from '../simulation/party';
import { anotherDevice, dealt, finish, isolate, keyOf, lobbyOf, pass, play, roleOf, shown } from '../simulation/tables';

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

async function playAlone(room, guest) {
  const [{ id }] = guest.snapshot.seats;
  for (const command of [{ kind: 'remove', id }, { kind: 'add-bot', level: 'easy' }, { kind: 'start' }]) {
    guest.table.command(command);
    await pass(room, 1000);
  }
  expect(guest.snapshot.stage).toBe('playing');
}

async function expectEitherPlays(room, host, devices) {
  for (const device of devices) {
    device.table.command({ kind: 'take-seat' });
    await pass(room, 20_000);
    expect([shown(device).id, roleOf(device)]).toEqual([shown(host).id, 'playing']);
  }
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
  await playAlone(room, laptop);
  mend();
  await pass(room, 40_000);
  expect([shown(phone).id, roleOf(phone)]).toEqual([shown(host).id, 'playing']);
  await expectEitherPlays(room, host, [laptop, phone]);
});

test('a page that is opened begins no game unasked from what it had stored', async () => {
  const room = await lobbyOf(2);
  const [host, laptop] = room.guests;
  laptop.table.command({ kind: 'appear', picture: null, busy: 'learning' });
  await pass(room, 1000);
  host.table.command({ kind: 'start' });
  await pass(room, 5000);
  laptop.table.stop();
  const phone = await anotherDevice(room, laptop);
  await dealt(room, [host, phone]);
  await room.open(laptop.node);
  await pass(room, 20_000);
  expect(laptop.table.notes.now.opened).toEqual([shown(host).id]);
  await expectEitherPlays(room, host, [laptop, phone]);
});

test('nor does one that has just been chosen begin a bye that is long past', async () => {
  const room = await partyOf(3, 'lost-cities');
  const [ava, bijan, laptop] = room.guests[0].snapshot.seats.map(({ id }) =>
    room.guests.find((one) => keyOf(one) === id),
  );
  const phone = await anotherDevice(room, laptop);
  await pass(room, 10_000);
  phone.table.stop();
  await deal(room, ava);
  await pass(room, 5000);
  laptop.table.stop();
  await room.open(phone.node);
  await dealt(room, [ava, bijan, phone]);
  for (const { table } of [ava, phone]) table.command({ kind: 'resign' });
  await pass(room, 5000);
  await deal(room, ava);
  await pass(room, 15_000);
  const mend = isolate(room, laptop);
  await room.open(laptop.node);
  laptop.table.command({ kind: 'take-seat' });
  await pass(room, 3000);
  mend();
  await pass(room, 20_000);
  const rival = [ava, bijan].find((guest) => shown(guest).seats.some(({ person }) => person === keyOf(phone)));
  await expectEitherPlays(room, rival, [laptop, phone]);
});

test('a game with others outlasts one that a device began alone, though that device was chosen last', async () => {
  const room = await lobbyOf(2);
  const [host, phone] = room.guests;
  const laptop = await anotherDevice(room, phone);
  await pass(room, 10_000);
  const mend = isolate(room, phone);
  phone.table.command({ kind: 'take-seat' });
  await playAlone(room, phone);
  host.table.command({ kind: 'start' });
  await dealt(room, [host, laptop]);
  mend();
  await pass(room, 40_000);
  await expectEitherPlays(room, host, [laptop, phone]);
});

test('a bye that has ended is not begun again on a device that lacks its log, and the next round finds that device', async () => {
  const room = await partyOf(3, 'lost-cities');
  await deal(room, room.guests[0]);
  await dealt(room);
  const odd = room.guests.find((guest) => shown(guest).seats.some(({ bot }) => bot));
  const others = room.guests.filter((guest) => guest !== odd);
  await play(room, [odd]);
  others[0].table.command({ kind: 'resign' });
  await pass(room, 5000);
  odd.table.stop();
  const phone = await anotherDevice(room, odd);
  await pass(room, 30_000);
  expect(phone.snapshot).toMatchObject({ inLobby: true, game: null, party: { isRoundOver: true } });
  await deal(room, others[0]);
  await dealt(room, [phone]);
  expect(phone.table.game.terms.proposal.round.number).toBe(2);
});

test('with no relay, a bye whose device is gone begins again on the next', async () => {
  const room = await partyOf(3, 'lost-cities');
  await deal(room, room.guests[0]);
  await dealt(room);
  const odd = room.guests.find((guest) => shown(guest).seats.some(({ bot }) => bot));
  odd.table.stop();
  const phone = await anotherDevice(room, odd);
  await dealt(room, [phone]);
  expect([shown(phone).id, roleOf(phone)]).toEqual([shown(odd).id, 'playing']);
});
