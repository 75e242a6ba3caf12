import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { NIGHT } from '../../src/limits';
import { post, puppetOf, recordOf } from '../simulation/kit';
import { deal, partyAt, partyOf } from '../simulation/party';
import { keyOf, pass } from '../simulation/tables';

/** One round of two games. `prepare` comes before the first game's people hear of it; the second is resigned. */
async function lastRound(prepare = () => {}) {
  const room = await partyOf(4, 'lost-cities');
  const [host] = room.guests;
  host.table.command({ kind: 'rounds', rounds: 1 });
  await pass(room, 1000);
  await deal(room, host);
  const [first, second] = host.table.room.view.party.tables
    .map(({ people }) => people.map((key) => room.guests.find((guest) => keyOf(guest) === key)))
    .sort((a, b) => a.includes(host) - b.includes(host));
  prepare(...first);
  await pass(room, 20_000);
  second[0].table.command({ kind: 'resign' });
  const tell = async (guest, command) => {
    guest.table.command(command);
    await pass(room, 5000);
  };
  const watch = () => {
    const seen = new Set([partyAt(host).isOver]);
    room.afterStep = () => seen.add(partyAt(host).isOver);
    return seen;
  };
  return { room, first, second, tell, watch };
}

test('a party stays over when two whose game had no result play on the side', async () => {
  const { first, second, tell, watch } = await lastRound();
  const [ava, bijan] = first;
  await tell(ava, { kind: 'abandon' });
  const [seen, { id }] = [watch(), ava.table.game];
  for (const guest of second) await tell(guest, { kind: 'stand' });
  for (const guest of first) await tell(guest, { kind: 'lobby' });
  await tell(ava, { kind: 'start' });
  const side = bijan.table.game.id;
  await tell(ava, { kind: 'resign' });
  expect([side === id, bijan.table.game.id === side, [...seen]]).toEqual([false, true, [true]]);
});

test('a party stays over when somebody who had started without a sleeper goes home, and watchers come', async () => {
  const { room, first, second, tell, watch } = await lastRound((_, sleeper) => sleeper.table.stop());
  const [ava, sleeper] = first;
  await tell(ava, { kind: 'without', people: [keyOf(sleeper)] });
  await tell(ava, { kind: 'resign' });
  const seen = watch();
  await tell(ava, { kind: 'stand' });
  ava.table.stop();
  const watcher = await room.open();
  await pass(room, 5000);
  const blank = { sitting: null, offer: null, game: null, without: null };
  const records = range(64).map((index) => recordOf(watcher, blank, puppetOf(watcher, index)));
  for (const guest of second) post(watcher, guest, { records });
  await pass(room, 5000);
  expect([...seen]).toEqual([true]);
});

test.each([
  [
    { kind: 'rest', resting: true },
    { kind: 'rest', resting: false },
  ],
  [{ kind: 'stand' }, { kind: 'sit', name: 'Bijan' }],
])('a party stays over when somebody who missed its last round by %o comes back', async (going, coming) => {
  const { first, tell, watch } = await lastRound((_, bijan) => bijan.table.command(going));
  const [ava, bijan] = first;
  await tell(ava, { kind: 'resign' });
  const seen = watch();
  await tell(bijan, coming);
  expect([...seen]).toEqual([true]);
});

test('a phone whose date is a day ahead ends nobody’s party, which is over for whoever comes back the next day', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host, , , odd] = room.guests;
  odd.table.host.world.date = () => room.network.now + 2 * NIGHT + 1000;
  await pass(room, 30_000);
  await deal(room, host);
  await pass(room, 15_000);
  expect([partyAt(host).isOver, odd.snapshot.stage]).toEqual([false, 'playing']);
  room.clockError = 2 * NIGHT + 1000;
  await room.open(host.node);
  await pass(room, 5000);
  expect(partyAt(host).isOver).toBe(true);
});

test('a dealer whose date is a day behind ends nobody’s party', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host, guest] = room.guests;
  room.clockError = 2 * NIGHT;
  host.table.host.world.date = () => room.network.now;
  await pass(room, 30_000);
  await deal(room, host);
  await pass(room, 15_000);
  expect(partyAt(guest).isOver).toBe(false);
});

test('a party stays over when somebody who left a sleeper’s game plays on the side', async () => {
  const { room, first, second, tell, watch } = await lastRound();
  const [ava, sleeper] = first;
  const [host] = room.guests;
  const other = second.find((guest) => guest !== host);
  // The sleeper goes to the back of the queue, and so isn't in the game on the side.
  sleeper.table.self.amend({ sitting: { ...sleeper.table.self.record.sitting, rank: 9 } });
  await tell(sleeper, { kind: 'say', text: 'Good night' });
  sleeper.table.stop();
  await tell(ava, { kind: 'abandon' });
  const [seen, { id }] = [watch(), ava.table.game];
  await tell(other, { kind: 'stand' });
  for (const guest of [ava, host]) await tell(guest, { kind: 'lobby' });
  await tell(ava, { kind: 'start' });
  await tell(ava, { kind: 'resign' });
  expect([ava.table.game.id === id, [...seen]]).toEqual([false, [true]]);
});

test('a slow phone that puts its date right ends nobody’s party', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host, , , slow] = room.guests;
  room.clockError = 4 * NIGHT;
  let error = 4 * NIGHT;
  slow.table.host.world.date = () => room.network.now + room.clockError - error;
  await pass(room, 30_000);
  await deal(room, host);
  await pass(room, 15_000);
  error = 0;
  await pass(room, 5000);
  expect(partyAt(host).isOver).toBe(false);
});
