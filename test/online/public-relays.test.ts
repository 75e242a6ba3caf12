// Tables that have no direct route, on relays with the limits of those that really exist.
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { Venue } from '../../src/simulation/venue';
import { eventsAt, playAtPace } from '../simulation/pace';
import { eightAMinute, khatru, nostream, noteguard, refusing, strfry } from '../simulation/policies';
import { click, dealOf, dealt, finish, mayMove, NAMES, pass, reach, SHELF, shown } from '../simulation/tables';

const MINUTE = 60_000;
const open = () => () => undefined;

/** `policies` has one for each relay. With `oneHome`, everybody has the same address. */
async function begun(game, people, policies, oneHome = false) {
  const room = new Venue(SHELF, 3);
  for (const policy of policies)
    Object.assign(room.addRelay(), { policy: policy(), ...(oneHome && { addressOf: () => 0 }) });
  room.network.reaches = () => false;
  for (const [index, name] of NAMES.slice(0, people).entries()) {
    const guest = await room.open();
    await reach(room, () => guest.snapshot.seats.length === index, 10 * MINUTE);
    await pass(room, index && 10_000);
    guest.table.command({ kind: 'sit', name });
    if (index === 0) guest.table.command({ kind: 'choose-game', game });
    await pass(room, 10_000);
  }
  await reach(room, () => room.guests[0].snapshot.seats.length === people, 10 * MINUTE);
  room.guests[0].table.command({ kind: 'start' });
  return room;
}

const bannedAt = ({ relays }) => relays.flatMap(({ policy }) => [...(policy.banned ?? [])]);
const five = (policy) => range(5).map(() => policy);

describe('at 15 s a move', () => {
  test.each([
    ['lost-cities', 2, 110],
    ['meeple-circus', 4, 300],
  ])('%s between %i sends at most %i events over all relays', async (game, people, most) => {
    const room = await begun(game, people, five(open));
    await playAtPace(room);
    await pass(room, 10 * MINUTE);
    console.log(`${game}: ${eventsAt(room.relays)} events for ${dealOf(room.guests[0]).position.moves} moves`);
    expect(eventsAt(room.relays)).toBeLessThanOrEqual(most);
  });

  test.each([
    ['lost-cities', 2, true, eightAMinute],
    ['lost-cities', 2, true, noteguard],
    ['smash-up', 4, false, eightAMinute],
  ])('%s between %i (in one home: %s) hardly waits for five strict relays', async (game, people, oneHome, policy) => {
    const room = await begun(game, people, five(policy), oneHome);
    const waits = await playAtPace(room);
    const slow = waits.filter((wait) => wait >= 2000).length;
    console.log(`${game}: ${slow} of ${waits.length} waits took 2 s or more; ${eventsAt(room.relays)} events`);
    expect(bannedAt(room)).toEqual([]);
    expect(slow / waits.length).toBeLessThanOrEqual(0.05);
  });

  test.each([
    ['lost-cities', 2, true],
    ['smash-up', 4, false],
  ])('%s between %i is finished though three of the five are dead or refuse', async (game, people, oneHome) => {
    const pow = () => refusing({ reason: 'pow: 28 bits needed' });
    const room = await begun(game, people, [pow, eightAMinute, eightAMinute, eightAMinute, eightAMinute], oneHome);
    room.relays[1].die();
    room.relays[3].reaches = () => false;
    await playAtPace(room);
    expect(bannedAt(room)).toEqual([]);
  });
});

test('thinking costs nothing', async () => {
  const counts = [];
  for (const think of [
    () => 0,
    (
      (random) => () =>
        8000 + random(12_000)
    )(seededRandom(1)),
  ]) {
    const room = await begun('medley', 3, [open]);
    await playAtPace(room, think);
    counts.push(eventsAt(room.relays));
  }
  expect(counts[1]).toBeLessThanOrEqual(counts[0] * 1.1);
});

test.each(Object.entries({ eightAMinute, noteguard, nostream, strfry }))(
  'four phones in one home play on one relay like %s, and nobody is banned',
  async (_, policy) => {
    const room = await begun('medley', 4, [policy], true);
    await playAtPace(room);
    expect(bannedAt(room)).toEqual([]);
  },
);

test('a relay that takes two events in three minutes is soon left in peace', async () => {
  const room = await begun('lost-cities', 2, [khatru, open], true);
  const waits = await playAtPace(room);
  expect(waits.at(-1)).toBeLessThan(2000);
  expect(eventsAt([room.relays[0]])).toBeLessThan(10 + room.network.now / MINUTE + 6);
});

test.each([
  [{ reason: 'pow: 28 bits needed' }, 'work'],
  [{ reason: 'auth-required: we only accept events from registered users' }, 'sign-in'],
  [{ reason: 'restricted: pay at the door' }, 'payment'],
  [{ notice: 'this relay is closed to the public' }, 'refuses'],
])('a relay that answers %j is set aside, and the page can say why', async (refusal, demand) => {
  const room = await begun('medley', 2, [() => refusing(refusal), open]);
  await finish(room);
  expect(eventsAt([room.relays[0]])).toBeLessThanOrEqual(2);
  expect(room.guests[0].snapshot.connection.relays.map((relay) => relay.demand)).toEqual([demand, null]);
});

test('a page that has to wait for room says so, and does not call the other away', async () => {
  const room = await begun('medley', 2, [eightAMinute]);
  let [said, away] = [false, false];
  room.afterStep = () => {
    said ||= room.guests.some(({ snapshot }) => snapshot.connection.held);
    away ||= room.guests.some((guest) => shown(guest)?.seats.some((seat) => seat.away));
  };
  await playAtPace(room, () => 500);
  expect({ said, away }).toEqual({ said: true, away: false });
});

test('two who can each reach only some of the relays find the one that they share', async () => {
  const room = new Venue(SHELF, 1);
  for (const index of range(5)) room.addRelay().reaches = (node) => (node === 0 ? index <= 2 : index >= 2);
  room.network.reaches = () => false;
  await room.gather('medley', NAMES.slice(0, 2));
  await room.start();
  const waits = await playAtPace(room);
  expect(waits.at(-1)).toBeLessThan(2000);
});

describe('a relay that has been down', () => {
  async function outage(seconds, meanwhile = () => {}, silently = false) {
    const room = await dealt(await begun('medley', 2, [open]));
    const [relay] = room.relays;
    const mover = room.guests.find(mayMove);
    const other = room.guests[1 - mover.node];
    const { length } = other.table.game.document.entries;
    if (silently) relay.reaches = () => false;
    relay.die();
    click(mover);
    await pass(room, seconds * 500);
    meanwhile(room);
    await pass(room, seconds * 500);
    relay.revive();
    relay.reaches = () => true;
    return room.until(() => other.table.game.document.entries.length > length, 15_000);
  }

  test.each([70, 135, 270])('for %i s carries the game again within 15 s', async (seconds) => {
    expect([await outage(seconds), await outage(seconds, undefined, true)]).toEqual([true, true]);
  });

  test('does so though the clock has been set back an hour meanwhile', async () => {
    expect(await outage(70, (room) => Object.assign(room, { clockError: -60 * MINUTE }))).toBe(true);
  });
});
