// Progress, where a relay takes events and loses them, or somebody with the link works on what a relay allows.
import { describe, expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { range } from '../../src/engine/lists';
import { RelayWire, relaySecret } from '../../src/net/relay-wire';
import { VIRTUOUS } from '../../src/simulation/relay';
import { post, puppetOf, recordOf } from '../simulation/kit';
import { playAtPace } from '../simulation/pace';
import { eightAMinute } from '../simulation/policies';
import { begun, losing, MINUTE, nothingOf, relayed, sentBy, strangerAt } from '../simulation/relayed';
import { click, hasFinished, mayMove, pass, reach, shown } from '../simulation/tables';

const BLACK_HOLE = { ...VIRTUOUS, drop: 100 };

/** How many minutes the rest of the game takes at this pace, or Infinity if it takes over an hour. */
async function minutesLeft(room, guests = room.guests, think = 0) {
  const start = room.network.now;
  const isOver = () => guests.every(hasFinished);
  for (let clicks = 0; clicks < 300 && !isOver(); clicks++) {
    if (!(await room.until(() => isOver() || guests.some(mayMove), 60 * MINUTE))) break;
    await pass(room, think);
    if (guests.some(mayMove)) click(guests.find(mayMove));
  }
  return isOver() ? (room.network.now - start) / MINUTE : Number.POSITIVE_INFINITY;
}

function repeat({ network }, pause, times, act) {
  for (const index of range(times)) network.after(pause * index, () => act(index));
}

test.each([
  [2, 2, 0],
  [2, 2, 1],
  [2, 3, 0],
  [2, 5, 0],
  [3, 2, 0],
  [3, 5, 3],
])('%i people finish though of %i relays number %i takes everything and loses it', async (people, relays, bad) => {
  const room = await begun(await relayed(people, relays));
  room.relays[bad].vices = BLACK_HOLE;
  expect(await minutesLeft(room, room.guests, 5000)).toBeLessThan(6);
});

test('a watcher who reads only his own relay does not draw the game to it', async () => {
  const room = await begun(await relayed(2, 5));
  strangerAt(room, 1).post({ holds: { ...nothingOf(shown(room.guests[0])), game: null }, reads: ['relay/0'] });
  await pass(room, 1000);
  room.relays[0].vices = BLACK_HOLE;
  expect(await minutesLeft(room, room.guests, 5000)).toBeLessThan(6);
});

test('a stranger who has used up the room’s share, and keeps asking for the game, leaves the game its own', async () => {
  const room = await begun(await relayed(2));
  const players = [...room.guests];
  const [ava] = players;
  const watcher = await room.open();
  watcher.table.network.relays.stop();
  room.network.reaches = (a, b) => a + b === 2;
  await reach(room, () => ava.table.network.mesh.linked().length === 1);
  const [puppet, stranger, holds] = [puppetOf(ava, 0), strangerAt(room), nothingOf(shown(ava))];
  const record = (version) => recordOf(ava, { game: null, sitting: null, version }, puppet);
  repeat(room, 10_000, 400, (index) => post(watcher, ava, { records: [record(100 + index)] }));
  repeat(room, 3100, 1300, () => stranger.post({ holds, asks: 'all' }));
  await pass(room, 55 * MINUTE);
  expect(await minutesLeft(room, players)).toBeLessThan(0.1);
});

test('junk from a stranger makes a player send nothing twice', async () => {
  const room = await begun(await relayed(2));
  const [stranger, sent] = [strangerAt(room), []];
  for (const flood of range(2)) {
    for (const parcel of range(21))
      stranger.post({ records: range(1000).map((index) => hash('junk', flood, parcel, index)) });
    await pass(room, 5000);
    sent.push(sentBy(room.relays[0], ...room.guests));
  }
  expect(sent[1]).toBe(sent[0]);
});

describe('after one refusal that came out of the blue', () => {
  async function refusedOnce(people = 2) {
    const room = await begun(await relayed(people));
    await pass(room, 2 * MINUTE);
    let refusals = 1;
    room.relays[0].policy = ({ isEvent, node }) =>
      isEvent && node >= 0 && refusals-- > 0 ? { reason: 'rate-limited: slow down' } : undefined;
    return room;
  }

  test('the pace picks up again, and a stranger’s events do not slow it', async () => {
    const [alone, pestered] = [await refusedOnce(), await refusedOnce()];
    const stranger = strangerAt(pestered);
    repeat(pestered, 5000, 800, () => stranger.post({}));
    const minutes = await minutesLeft(alone);
    expect(minutes).toBeLessThan(12);
    expect(await minutesLeft(pestered)).toBeLessThan(minutes + 1);
  });

  test('a player’s events slow the other, but never stop them', async () => {
    const room = await refusedOnce();
    const stranger = strangerAt(room);
    for (const { table } of room.guests) repeat(room, 5000, 1500, () => stranger.post({}, table.identity.device));
    expect(await minutesLeft(room)).toBeLessThan(60);
  });
});

test('a quick relay that passes everything off as stored, and loses the game, does not silence an honest one', async () => {
  const room = await begun(await relayed(2, 2));
  const [relay, talk] = [room.relays[1], new RelayWire(relaySecret(room.code)).tag('talk')];
  const [tell, publish] = [relay.tell.bind(relay), relay.publish.bind(relay)];
  relay.later = (_node, run) => room.network.after(4, run);
  relay.tell = (client, ...message) => message[0] !== 'EOSE' && tell(client, ...message);
  relay.publish = (client, event) =>
    event.tags[0][1] === talk ? publish(client, event) : tell(client, 'OK', event.id, true, '');
  repeat(room, 2000, 2000, () => {
    for (const client of relay.clients) tell(client, 'EOSE', 'nothing');
  });
  relay.die();
  relay.revive();
  await pass(room, 20_000);
  expect(await minutesLeft(room, room.guests, 5000)).toBeLessThan(6);
});

test('players find a lost move though their rooms’ shares are used up', async () => {
  const room = await begun(await relayed(2));
  for (const { table } of room.guests)
    for (const relay of table.network.relays.relays.all) {
      const canPublish = relay.canPublish.bind(relay);
      relay.canPublish = (share) => share === 'game' && canPublish(share);
    }
  await losing(room, () => click(room.guests.find(mayMove)));
  expect(await minutesLeft(room)).toBeLessThan(2);
});

test('made-up readers of every relay cost a game on strict relays hardly a wait', async () => {
  const room = await begun(await relayed(2, 5, 'lost-cities'));
  await pass(room, MINUTE);
  const holds = { ...nothingOf(shown(room.guests[0])), game: null };
  for (const [index, relay] of room.relays.entries()) {
    const [strict, stranger] = [eightAMinute(), strangerAt(room, index)];
    Object.assign(relay, { policy: (message) => (message.node < 0 ? undefined : strict(message)), addressOf: () => 0 });
    repeat(room, index === 0 ? 5000 : 5 * MINUTE, index === 0 ? 400 : 8, () =>
      stranger.post({ holds, asks: index === 0 ? 'all' : [], reads: [`relay/${index}`] }, stranger.key(index)),
    );
  }
  const waits = await playAtPace(room);
  expect(waits.filter((wait) => wait >= 2000).length / waits.length).toBeLessThanOrEqual(0.05);
});
