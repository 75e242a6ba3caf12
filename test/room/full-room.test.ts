// Rooms with more records, sitters, bans or offers than they have places for.
import { expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';
import { LIMITS } from '../../src/limits';
import { offerWith } from '../../src/online/offering';
import { nextOffer, offerMark } from '../../src/room/offer';
import { post, puppetOf, recordOf } from '../simulation/kit';
import { keyOf, lobbyOf, namesOf, pass } from '../simulation/tables';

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

test('pages that have dropped a record seat the same people as one that never had it', async () => {
  const { room, people, watcher, madeUp, sitter, tell } = await watched(2);
  const [sitting, standing] = [sitter(0, { version: 1 }), madeUp(0, { version: 2 })];
  const flood = range(64, 1).map((index) => madeUp(index));
  for (const guest of people) post(watcher, guest, { records: [standing, ...flood] });
  await pass(room, 3000);
  const newcomer = await room.open();
  await pass(room, 5000);
  const seated = async (record) => {
    await tell(newcomer, [record]);
    await pass(room, 10_000);
    return [...people, newcomer].map((guest) => namesOf(guest).includes('P0'));
  };
  expect(await seated(sitting)).toEqual([true, true, true]);
  expect(await seated(standing)).toEqual([false, false, false]);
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

test.each([1, 2, 3])(
  'with an offer’s depth at its end, a page that comes back undoes nothing, seed %i',
  async (seed) => {
    const room = await lobbyOf(3, 'medley', seed);
    const [ava, bijan, cheat] = room.guests;
    const press = (guest, command, time = 3000) => {
      guest.table.command(command);
      return pass(room, time);
    };
    cheat.table.self.amend({ offer: { ...offerWith(cheat.table.room, {}), depth: Number.MAX_SAFE_INTEGER } });
    await press(cheat, { kind: 'say', text: 'Hello' });
    await press(ava, { kind: 'name', name: 'Old' });
    room.network.reaches = (a, b) => a !== bijan.node && b !== bijan.node;
    await pass(room, 10_000);
    await press(ava, { kind: 'ban', id: keyOf(cheat) });
    cheat.table.stop();
    for (const number of range(7)) await press(ava, { kind: 'name', name: `New ${number}` }, 500);
    room.network.reaches = () => true;
    await pass(room, 60_000);
    expect([ava.snapshot.name, namesOf(ava)]).toEqual(['New 6', ['Ava', 'Bijan']]);
  },
);

test('an offer that has lost, but decides between two others, is kept whatever the order', async () => {
  const { room, people, watcher, madeUp, sitter } = await watched(2);
  const base = offerWith(watcher.table.room, {});
  const deepest = { ...base, depth: 100, name: 'Deepest' };
  const banning = {
    ...base,
    depth: 50,
    name: 'Banning',
    removed: [{ person: puppetOf(watcher, 2).person.key, sitting: null }],
  };
  const two = [sitter(0, { offer: deepest }), sitter(1, { offer: banning })];
  const third = sitter(2, { offer: { ...base, depth: 1, replaces: [offerMark(deepest)] } });
  const flood = range(60, 3).map((index) => madeUp(index));
  post(watcher, people[0], { records: [third, ...two, ...flood] });
  post(watcher, people[1], { records: [...flood, ...two, third] });
  await pass(room, 1000);
  watcher.table.stop();
  await pass(room, 30_000);
  expect(people.map(({ snapshot }) => snapshot.name)).toEqual(['Banning', 'Banning']);
});

test('an offer names the one that it replaces, however many others there are', async () => {
  const { offer } = (await lobbyOf(1)).guests[0].table.room.view;
  const known = [...range(70).map((depth) => ({ ...offer, depth: depth + 10 })), offer];
  expect(nextOffer(offer, known, { settings: offer.settings }).replaces).toContain(offerMark(offer));
});

test('a full list forgets the removals of those who have stood up since, before that of somebody who is gone', async () => {
  const { room, people, watcher, madeUp, sitter, tell } = await watched(2);
  const [ava] = people;
  for (const index of range(LIMITS.people + 1)) {
    await tell(ava, [sitter(index, { version: 1 })]);
    ava.table.command({ kind: 'remove', id: puppetOf(watcher, index).person.key });
    await pass(room, 100);
    if (index > 0) await tell(ava, [madeUp(index, { version: 2 })]);
  }
  expect(namesOf(ava)).toEqual(['Ava', 'Bijan']);
});

test('a chain of offers, each of which hides the last, takes no more places than any records do', async () => {
  const { room, people, watcher, madeUp, tell } = await watched(2);
  const round = { party: 'a'.repeat(24), number: 1 };
  const { game, version, options } = people[0].snapshot.settings;
  const tables = [[puppetOf(watcher, 0).person.key]];
  const party = { round, at: 0, game, version, options, tables, byes: [], closed: true };
  let offer = offerWith(watcher.table.room, { party });
  for (const { table } of people) table.command({ kind: 'stand' });
  await pass(room, 3000);
  const chain = range(90).map((index) => {
    offer = { ...offer, name: `Offer ${index}`, depth: 1000 - index, replaces: [offerMark(offer)] };
    return madeUp(index, { name: null, sitting: { rank: 1, since: 1 }, offer, without: { round, people: [] } });
  });
  await tell(people[0], chain);
  expect(people[0].table.room.records.all).toHaveLength(LIMITS.people + LIMITS.watchers);
});

test('a ban of everybody that has lapsed does not leave the offer to a watcher', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cheat] = room.guests;
  for (const [guest, command] of [
    [cheat, { kind: 'ban', id: keyOf(ava) }],
    [cheat, { kind: 'ban', id: keyOf(bijan) }],
    [ava, { kind: 'say', text: 'Hey' }],
    [bijan, { kind: 'say', text: 'Hey' }],
    [cheat, { kind: 'stand' }],
  ]) {
    guest.table.command(command);
    await pass(room, 2000);
  }
  const offer = { ...offerWith(cheat.table.room, { name: 'Mine' }), depth: 99 };
  post(cheat, ava, { records: [recordOf(cheat, { sitting: null, offer }, puppetOf(cheat, 0))] });
  await pass(room, 5000);
  expect([namesOf(ava), ava.snapshot.name]).toEqual([['Ava', 'Bijan'], null]);
});
