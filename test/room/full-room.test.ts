// Rooms with more records, sitters or bans than they have places for.
import { expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';
import { LIMITS } from '../../src/limits';
import { offerWith } from '../../src/online/offering';
import { post, puppetOf, recordOf } from '../simulation/kit';
import { lobbyOf, namesOf, pass } from '../simulation/tables';

async function watched(count) {
  const room = await lobbyOf(count);
  const people = [...room.guests];
  const watcher = await room.open();
  await pass(room, 5000);
  const madeUp = (index, change) =>
    recordOf(watcher, { sitting: null, offer: null, ...change }, puppetOf(watcher, index));
  const sitter = (index, change) =>
    madeUp(index, { name: `P${index}`, sitting: { rank: 10 + index, since: 1 }, ...change });
  const tell = (guest, records) => {
    post(watcher, guest, { records });
    return pass(room, 3000);
  };
  return { room, people, watcher, madeUp, sitter, tell };
}

test('browsers that have kept different records stop trading them', async () => {
  const { room, people, watcher, madeUp } = await watched(4);
  const records = range(80).map((index) => madeUp(index));
  for (const guest of people) post(watcher, guest, { records: shuffled(records, seededRandom(1, guest.node)) });
  await pass(room, 1000);
  watcher.table.stop();
  await pass(room, 90_000);
  const editions = () => people.map(({ table }) => table.room.records.edition);
  const before = editions();
  const sent = vi.spyOn(people[0].table.network.mesh, 'send');
  await pass(room, 120_000);
  expect(editions()).toEqual(before);
  expect(sent.mock.calls.filter(([, { kind }]) => kind === 'inventory').length).toBeLessThanOrEqual(3 * 2);
});

test('somebody who has stood up and been dropped is not put back in a seat by an older record', async () => {
  const { people, madeUp, sitter, tell } = await watched(2);
  const sitting = sitter(0, { version: 1 });
  await tell(people[0], [madeUp(0, { version: 2 })]);
  await tell(
    people[0],
    range(64, 1).map((index) => madeUp(index)),
  );
  await tell(people[0], [sitting]);
  expect(namesOf(people[0])).not.toContain('P0');
});

test('a sitter who has no chair makes no offer, and once dropped still gets a chair that comes free', async () => {
  const { room, people, watcher, madeUp, sitter, tell } = await watched(2);
  const [ava] = people;
  await tell(
    ava,
    range(30).map((index) => sitter(index)),
  );
  const last = sitter(30, { offer: offerWith(watcher.table.room, { name: 'Mine' }) });
  await tell(ava, [last]);
  expect([namesOf(ava).includes('P30'), ava.snapshot.name]).toEqual([false, null]);

  await tell(
    ava,
    range(40, 31).map((index) => madeUp(index)),
  );
  ava.table.command({ kind: 'stand' });
  await pass(room, 3000);
  await tell(ava, [last]);
  expect(namesOf(ava)).toContain('P30');
});

test('somebody can be removed though the list of bans is full', async () => {
  const { room, people, watcher, sitter, tell } = await watched(2);
  const [ava] = people;
  for (const index of range(LIMITS.people, 1)) {
    ava.table.command({ kind: 'ban', id: puppetOf(watcher, index).person.key });
    await pass(room, 100);
  }
  await tell(ava, [sitter(0)]);
  expect([ava.table.room.view.offer.removed.length, namesOf(ava).includes('P0')]).toEqual([LIMITS.people, true]);
  ava.table.command({ kind: 'remove', id: puppetOf(watcher, 0).person.key });
  await pass(room, 1000);
  expect(namesOf(ava)).not.toContain('P0');
});
