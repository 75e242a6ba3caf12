import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { Rift } from '../../src/online/rift';
import { VIRTUOUS } from '../../src/simulation/relay';
import { arrive, deal, partyAt, partyOf } from '../simulation/party';
import { sentBy, strangerAt } from '../simulation/relayed';
import { click, dealt, keyOf, mayMove, pass, shown } from '../simulation/tables';

/** In each of their games, somebody resigns. */
async function settle(room, guests) {
  for (const { table } of new Map(guests.map((guest) => [shown(guest).id, guest])).values())
    table.command({ kind: 'resign' });
  await pass(room, 120_000);
}

const expectAgreed = (guests) =>
  expect(guests.map(partyAt)).toMatchObject(guests.map(() => ({ isRoundOver: true, rows: { length: guests.length } })));

test('two of a crowd who keep only their link to each other hear of a round by relay', async () => {
  const room = await partyOf(10, 'lost-cities', { relays: 1 });
  room.network.reaches = (a, b) => a < 8 === b < 8;
  await pass(room, 90_000);
  await deal(room, room.guests[0]);
  await pass(room, 10_000);
  expect(room.guests.map((guest) => partyAt(guest)?.round)).toEqual(room.guests.map(() => 1));
});

test.each([0, 4])('games that lose the links between them agree on the standings, with %i gone home', async (gone) => {
  const room = await partyOf(4 + gone, 'lost-cities', { relays: 1 });
  const guests = room.guests.slice(0, 4);
  for (const { table } of room.guests.slice(4)) table.stop();
  await pass(room, 40_000);
  guests[0].table.command({ kind: 'deal', after: 0, without: room.guests.slice(4).map(keyOf) });
  await dealt(room, guests);
  const gameAt = (node) => shown(room.guests[node])?.id;
  room.network.reaches = (a, b) => gameAt(a) === gameAt(b);
  await pass(room, 30_000);
  await settle(room, guests);
  expectAgreed(guests);
});

test.each(['both reload', 'the relay loses their first question'])(
  'a pair that keeps only its own link stays in the party, though %s',
  async (mishap) => {
    const room = await partyOf(6, 'lost-cities', { relays: 1 });
    const { guests, relays } = room;
    await deal(room, guests[0]);
    await dealt(room);
    const pair = guests.filter((guest) => shown(guest).id === shown(guests[0]).id).map(({ node }) => node);
    room.network.reaches = (a, b) => pair.includes(a) === pair.includes(b);
    if (mishap === 'both reload') for (const node of pair) await room.open(node);
    else relays[0].vices = { ...VIRTUOUS, drop: 100 };
    await pass(room, 20_000);
    relays[0].vices = VIRTUOUS;
    await pass(room, 30_000);
    await settle(room, guests);
    expectAgreed(guests);
  },
);

test.each(['a watcher uses up the answers that strangers get', 'the relay loses their answers'])(
  'a latecomer by relay who has long been quiet hears of the next round, though %s',
  async (mishap) => {
    const room = await partyOf(8, 'lost-cities', { relays: 1 });
    const [players, [relay]] = [[...room.guests], room.relays];
    room.network.reaches = (a, b) => a !== 8 && b !== 8;
    await deal(room, players[0]);
    await dealt(room, players);
    const far = await arrive(room);
    const watcher = await room.open();
    await pass(room, 10_000);
    watcher.table.network.relays.stop();
    await pass(room, 650_000);
    const stranger = strangerAt(room);
    const nag = () => {
      const { records, results } = watcher.table.room.inventory;
      const holds = { room: { records: records.slice(1), results }, game: null };
      if (mishap.includes('watcher')) stranger.post({ holds }, watcher.table.identity.device);
    };
    range(25).forEach(nag);
    await pass(room, 1000);
    const publish = relay.publish.bind(relay);
    let isLosing = mishap.includes('loses');
    relay.publish = (sender, event) => {
      relay.vices = { ...VIRTUOUS, drop: isLosing && sender.node === far.node ? 100 : 0 };
      publish(sender, event);
    };
    for (const guest of players.filter(mayMove)) click(guest);
    for (const second of range(240)) {
      isLosing &&= second < 20;
      nag();
      await pass(room, 1000);
    }
    await settle(room, players);
    await deal(room, players[0]);
    await pass(room, 30_000);
    expect(partyAt(far)).toMatchObject({ round: 2, rows: { length: 8 } });
  },
);

test('a party ends for all, though the relay loses the end of its last game', async () => {
  const room = await partyOf(3, 'lost-cities', { relays: 1, direct: false });
  const { guests, relays } = room;
  await deal(room, guests[0]);
  await dealt(room);
  const odd = guests.find((guest) => shown(guest).seats.some(({ bot }) => bot));
  await settle(
    room,
    guests.filter((guest) => guest !== odd),
  );
  relays[0].vices = { ...VIRTUOUS, drop: 100 };
  odd.table.command({ kind: 'resign' });
  await pass(room, 5000);
  relays[0].vices = VIRTUOUS;
  await pass(room, 30_000);
  expectAgreed(guests);
  const sent = () => guests.map((guest) => sentBy(relays[0], guest));
  await pass(room, 60_000);
  const before = sent();
  await pass(room, 600_000);
  expect(sent()).toEqual(before);
});

test('those who have gone home are asked for four times, and those who answer once', () => {
  const askedAt = (rift, then = () => {}) =>
    range(3600).filter((second) => {
      const isDue = rift.isDue(2, 1000 * second);
      if (isDue) then();
      return isDue;
    });
  expect(askedAt(new Rift(6))).toEqual([11, 31, 91, 271]);
  const answered = new Rift(6);
  expect(askedAt(answered, () => answered.settle())).toEqual([11]);
  expect(askedAt(new Rift(3))).toEqual([]);
});
