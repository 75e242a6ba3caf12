// Whoever sits and is awake gets a game, and nobody gets one unawares.
import { expect, test } from 'vitest';
import { hush } from '../simulation/kit';
import { arrive, deal, partyAt, partyOf } from '../simulation/party';
import { isolate, keyOf, lobbyOf, pass, shown } from '../simulation/tables';

const WEEK = 7 * 86_400_000;
const dealtBy = (host) => host.table.room.view.party.party.tables.flat();

test('a latecomer who reaches a crowd only by relay is dealt into the next round', async () => {
  const room = await partyOf(8, 'lost-cities', { relays: 1 });
  const [host] = room.guests;
  await deal(room, host);
  await pass(room, 5000);
  room.network.reaches = (a, b) => a !== 8 && b !== 8;
  const late = await arrive(room, 'Late');
  await pass(room, 20_000);
  for (const { table } of room.guests) table.command({ kind: 'resign' });
  await pass(room, 15_000);
  await deal(room, host);
  expect(dealtBy(host)).toContain(keyOf(late));
});

test('a week later, a crowd that meets by relay is dealt in, but for whoever has not come', async () => {
  const room = await partyOf(9, 'lost-cities', { relays: 1 });
  for (const { table } of room.guests) table.stop();
  room.clockError = WEEK;
  room.network.reaches = () => false;
  const come = room.guests.slice(0, 8);
  for (const { node } of come) await room.open(node);
  await pass(room, 60_000);
  await deal(room, come[0]);
  expect(dealtBy(come[0]).sort()).toEqual(come.map(keyOf).sort());
});

test('a round’s game that is called off is begun again by those who are there, together', async () => {
  const room = await partyOf(8, 'smash-up');
  const sleeper = room.guests[7];
  // The phone falls asleep after its record has gone out, and before its keys do.
  const { rooms } = sleeper.table.network;
  const spread = rooms.spread.bind(rooms);
  rooms.spread = (...words) => {
    spread(...words);
    if (sleeper.table.game) hush(sleeper);
  };
  await deal(room, room.guests[0]);
  await pass(room, 3000);
  sleeper.table.stop();
  await pass(room, 15_000);
  const mates = room.guests.filter((guest) => guest !== sleeper && shown(guest)?.id === sleeper.table.game.id);
  mates[0].table.command({ kind: 'abandon' });
  await pass(room, 10_000);
  mates[0].table.command({ kind: 'without', people: [keyOf(sleeper)] });
  await pass(room, 10_000);
  expect(mates.map(({ table }) => table.game.terms.proposal.people.length)).toEqual([3, 3, 3]);
});

test('a tab that wakes after a week needs Ready for a game that was called before', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  await pass(room, 3000);
  const mend = isolate(room, bijan);
  await pass(room, 15_000);
  const { tick } = bijan.table;
  bijan.table.tick = () => {};
  room.clockError = WEEK;
  await room.open(0);
  await pass(room, 10_000);
  ava.table.command({ kind: 'start' });
  await pass(room, 60_000);
  bijan.table.tick = tick;
  mend();
  await pass(room, 60_000);
  expect([bijan.snapshot.stage, bijan.snapshot.prompt.kind]).toEqual(['gathering', 'needs-ready']);
});

test('somebody in a crowd who loses every link in the lobby hears of a round by relay, though their rival sleeps', async () => {
  const room = await partyOf(10, 'lost-cities', { relays: 1 });
  const [host] = room.guests;
  const [waiter, sleeper] = host.table.room.view.chairs
    .slice(-2)
    .map(({ id }) => room.guests.find((guest) => keyOf(guest) === id));
  isolate(room, waiter);
  sleeper.table.stop();
  await pass(room, 30_000);
  await deal(room, host);
  await pass(room, 15_000);
  expect([partyAt(waiter)?.round, waiter.snapshot.dealt]).toEqual([1, [sleeper.snapshot.me.name]]);
});

test('a phone that changes options while it is cut off erases no party', async () => {
  const room = await partyOf(5, 'lost-cities');
  const [host, away] = [room.guests[0], room.guests[4]];
  const mend = isolate(room, away);
  await pass(room, 15_000);
  await deal(room, host);
  for (const rounds of [3, 4, 5]) {
    away.table.command({ kind: 'rounds', rounds });
    await pass(room, 1000);
  }
  mend();
  await pass(room, 60_000);
  expect([host, away].map((guest) => partyAt(guest)?.round)).toEqual([1, 1]);
});
