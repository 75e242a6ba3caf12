// What a watcher sends costs the people who sit no game, no seat and no champion.
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { range } from '../../src/engine/lists';
import { offerWith } from '../../src/online/offering';
import { partyRowsOf } from '../../src/room/party';
import { Results } from '../../src/room/results';
import { post, recordOf } from '../simulation/kit';
import { deal, partyAt, partyOf } from '../simulation/party';
import { madeUp, personOf, TABLE } from '../simulation/results';
import { keyOf, lobbyOf, namesOf, pass, refereeOf, shown, tableOf } from '../simulation/tables';

test('byes cost work in step with their number, and none again when a record changes', async () => {
  const readsFor = (count) => {
    let reads = 0;
    const byes = range(count).map((index) => ({
      id: String(index),
      people: [{ key: `p${index}`, name: 'P', place: 0, won: true }],
      get round() {
        reads++;
        return { party: 'p', number: 1 };
      },
    }));
    partyRowsOf(byes);
    return reads;
  };
  expect(readsFor(400)).toBe(4 * readsFor(100));

  const room = await partyOf(4, 'lost-cities');
  const [ava, bijan] = room.guests;
  await deal(room, ava);
  const { finishes } = ava.table.room.view.party;
  bijan.table.command({ kind: 'say', text: 'Hello' });
  await pass(room, 1000);
  expect(ava.table.room.view.party.finishes).toBe(finishes);
});

test.each(['by relay', 'through a third'])('two who meet only %s start a game, whatever watchers send', async (way) => {
  const room = await partyOf(2, 'medley', { relays: Number(way === 'by relay') });
  const [ava, bijan] = room.guests;
  const third = way === 'by relay' ? undefined : await room.open();
  room.network.reaches = (a, b) => ![a, b].includes(bijan.node) || [a, b].includes(third?.node);
  const watchers = [await room.open(), await room.open(), await room.open()];
  await pass(room, 30_000);
  // It loses to the sound one, and so is paid for each time, and is never false.
  const result = madeUp([0, 1], 1, ava.table.room.table);
  const stale = encode({ ...result, end: { kind: 'played-on' } });
  post(watchers[0], ava, { results: [encode(result)] });
  await pass(room, 1000);
  for (const one of watchers) for (const _ of range(6)) post(one, ava, { results: Array(100).fill(stale) });
  for (const index of range(4000))
    for (const one of watchers) room.network.after(5 * index, () => post(one, ava, { results: [stale] }));
  await pass(room, 10_000);
  ava.table.command({ kind: 'start' });
  expect(await room.until(() => [ava, bijan].every(({ table }) => table.game?.progress === 'live'), 9000)).toBe(true);
});

test('somebody who is banned, and stays so, bans nobody', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cheat] = room.guests;
  ava.table.command({ kind: 'ban', id: keyOf(cheat) });
  await pass(room, 3000);
  const offer = offerWith(cheat.table.room, {
    removed: [cheat, bijan].map((guest) => ({ person: keyOf(guest), sitting: null })),
  });
  post(cheat, ava, { records: [recordOf(cheat, { offer })] });
  await pass(room, 10_000);
  expect(namesOf(ava)).toEqual(['Ava', 'Bijan']);
});

const tell = async (room, guest, command, time = 3000) => {
  guest.table.command(command);
  await pass(room, time);
};

test.each([2, 11])('a watcher’s offer bans none of %i people when the first two stand up', async (count) => {
  const room = await partyOf(count);
  const people = room.guests[0].table.room.view.chairs.map(({ id }) =>
    room.guests.find((guest) => keyOf(guest) === id),
  );
  await tell(room, people[0], { kind: 'name', name: 'Fridays' });
  const watcher = await room.open();
  await pass(room, 10_000);
  const removed = people.map((guest) => ({ person: keyOf(guest), sitting: null }));
  const offer = offerWith(watcher.table.room, { removed, name: 'Mine' });
  for (const guest of people)
    post(watcher, guest, { records: [recordOf(watcher, { name: null, sitting: null, offer })] });
  for (const guest of people.slice(0, 2)) await tell(room, guest, { kind: 'stand' }, 5000);
  expect(namesOf(people[0])).toHaveLength(count - 2);
  await tell(room, people[0], { kind: 'sit', name: 'Ava' });
  expect([namesOf(people[1]).length, people[1].snapshot.name]).toEqual([count - 1, count > 2 ? 'Fridays' : 'Mine']);
});

test.each(['ban', 'remove', 'stand'])(
  'somebody who has no seat after a %s takes no bye from their opponent',
  async (kind) => {
    const room = await partyOf(4, 'lost-cities');
    const [host, ...others] = room.guests;
    for (const guest of others) await tell(room, guest, { kind: 'appear', picture: null, busy: 'learning' }, 500);
    await deal(room, host);
    const [cheat, victim] = host.table.room.view.party.tables
      .find(({ people }) => !people.includes(keyOf(host)))
      .people.map((key) => others.find((guest) => keyOf(guest) === key));
    await tell(room, kind === 'stand' ? cheat : host, { kind, id: keyOf(cheat) });
    await tell(room, cheat, { kind: 'without', people: [keyOf(victim)] });
    await tell(room, victim, { kind: 'appear', picture: null, busy: null }, 10_000);
    expect(victim.snapshot.stage).toBe('playing');
  },
);

test('a resignation that a watcher files does not free those who are playing on from it', async () => {
  const room = await tableOf(3);
  const resigner = room.guests.find((guest) => !shown(guest).onTurn.includes(shown(guest).seat));
  const other = room.guests.find((guest) => guest !== resigner);
  const watcher = await room.open();
  await tell(room, resigner, { kind: 'resign' }, 10_000);
  const {
    terms,
    deal: { keys },
    notices,
  } = refereeOf(watcher);
  const signatures = range(3).map((one) => notices.find(({ person }) => person === one)?.notice.signature ?? null);
  const accepted = keys.map(({ acceptance }) => acceptance);
  const result = { proposal: terms.proposal, accepted, drops: [], end: { kind: 'conceded', signatures } };
  post(watcher, other, { results: [encode(result)] });
  await pass(room, 5000);
  expect([other.table.room.results.all.length, other.snapshot.games.length]).toEqual([1, 1]);
});

test('made-up winners take nobody off a party’s standings, and pass for nobody', async () => {
  const room = await partyOf(3, 'lost-cities');
  const people = [...room.guests];
  const [host] = people;
  await deal(room, host);
  await pass(room, 5000);
  for (const guest of people) await tell(room, guest, { kind: 'resign' });
  const watcher = await room.open();
  await pass(room, 5000);
  const { table, view } = host.table.room;
  const more = (proposal) => ({
    ...proposal,
    round: view.party.party.round,
    people: proposal.people.map((one) => ({ ...one, name: 'Host' })),
  });
  const results = range(140).map((index) => encode(madeUp([index % 70, 99], index, table, index, more)));
  post(watcher, host, { results });
  await pass(room, 10_000);
  const { rows } = partyAt(host);
  expect(rows.map(({ person }) => person)).toEqual(expect.arrayContaining(people.map(keyOf)));
  expect([rows.length, new Set(rows.map(({ name }) => name)).size]).toEqual([67, 67]);
});

test('a ban that lapsed while its maker stood comes back with them, whatever a watcher offers', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cheat] = room.guests;
  bijan.table.stop();
  await tell(room, ava, { kind: 'ban', id: keyOf(cheat) });
  const offer = offerWith(cheat.table.room, { removed: [] });
  cheat.table.stop();
  ava.table.room.records.receive(recordOf(cheat, { sitting: null, offer }));
  for (const command of [{ kind: 'stand' }, { kind: 'sit', name: 'Ava' }]) await tell(room, ava, command);
  expect(ava.table.room.view.offer.removed).toEqual([{ person: keyOf(cheat), sitting: null }]);
});

test('results whose names cancel do not pass for one that is missing', () => {
  const digestsOf = (...names) => {
    const results = new Results(TABLE, personOf(0).key);
    const filed = names.map((name, index) => ({ id: `00${index}`, item: name.repeat(24), weight: 1, people: [] }));
    results.restore(
      names.map(() => new Uint8Array()),
      JSON.stringify(filed),
    );
    return results.digests;
  };
  expect(digestsOf('1', '2')).toEqual(digestsOf('2', '1'));
  expect(digestsOf('1', '2')).not.toEqual(digestsOf('3'));
});
