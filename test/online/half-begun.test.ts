import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { hush } from '../simulation/kit';
import { deal, partyAt, partyOf } from '../simulation/party';
import { anotherDevice, isolate, keyOf, pass, reach, shown } from '../simulation/tables';

const appear = ({ table }, busy) => table.command({ kind: 'appear', picture: null, busy });
const peopleOf = (guest) => shown(guest).seats.flatMap(({ person }) => person || []);
const tableOf = (guest) => partyAt(guest).tables.find(({ ours }) => ours);
const rivalOf = ({ guests }, guest) =>
  guests.find((other) => other !== guest && tableOf(guest).people.some(({ id }) => id === keyOf(other)));

/** One of two rivals accepts their game and drops out, and the other then begins it. */
async function halfBegun() {
  const room = await partyOf(4, 'lost-cities');
  const [early, ...others] = room.guests;
  for (const guest of others) appear(guest, 'replay');
  await pass(room, 2000);
  await deal(room, early);
  await pass(room, 12_000);
  const [rival, mend] = [rivalOf(room, early), isolate(room, early)];
  await pass(room, 1000);
  for (const guest of others) appear(guest, null);
  await reach(room, () => rival.snapshot.stage === 'playing');
  return { room, early, rival, mend };
}

async function expectTogether(room, guests) {
  await pass(room, 45_000);
  for (const guest of guests) expect(peopleOf(guest).sort()).toEqual(guests.map(keyOf).sort());
  expect(guests.map(({ table }) => table.game.progress)).toEqual(['live', 'live']);
}

test('rivals play each other, though one has begun a game whose terms the other has changed', async () => {
  const { room, early, rival, mend } = await halfBegun();
  early.table.command({ kind: 'settings', settings: { standIns: false } });
  await pass(room, 1000);
  mend();
  await expectTogether(room, [early, rival]);
});

test('rivals play each other, though one has begun a game with a device that the other has given up', async () => {
  const { room, early, rival, mend } = await halfBegun();
  early.table.stop();
  mend();
  await expectTogether(room, [await anotherDevice(room, early), rival]);
});

test('a rival who fell asleep as they began can be left out, and their game is then in play no longer', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host, , , sleeper] = room.guests;
  host.table.command({ kind: 'rounds', rounds: 1 });
  await pass(room, 1000);
  // Their record goes out, and their keys never do.
  const { rooms } = sleeper.table.network;
  const spread = rooms.spread.bind(rooms);
  rooms.spread = (news) => {
    spread(news);
    if (sleeper.table.game) hush(sleeper);
  };
  await deal(room, host);
  await pass(room, 3000);
  const rival = rivalOf(room, sleeper);
  sleeper.table.stop();
  for (const command of [{ kind: 'abandon' }, { kind: 'without', people: [keyOf(sleeper)] }]) {
    await pass(room, 15_000);
    rival.table.command(command);
  }
  for (const { table } of room.guests.slice(0, 3)) {
    await pass(room, 5000);
    table.command({ kind: 'resign' });
  }
  await pass(room, 5000);
  expect(host.snapshot).toMatchObject({ games: [], party: { isOver: true } });
});

test.each([6, 7])(
  'at a party of %i, a game that one has called off stays off while the others sleep',
  async (people) => {
    const room = await partyOf(people, 'medley');
    const { guests } = room;
    for (const guest of guests) appear(guest, 'replay');
    await pass(room, 2000);
    await deal(room, guests[0]);
    await pass(room, 12_000);
    const [awake, accepts, ...begin] = partyAt(guests[0]).tables[0].people.map(({ id }) =>
      guests.find((one) => keyOf(one) === id),
    );
    appear(accepts, null);
    await pass(room, 2000);
    accepts.table.stop();
    for (const guest of [awake, ...begin]) appear(guest, null);
    await pass(room, 5000);
    for (const { table } of begin) table.stop();
    const { id } = shown(awake);
    for (const command of [{ kind: 'abandon' }, { kind: 'without', people: [accepts, ...begin].map(keyOf) }]) {
      awake.table.command(command);
      await pass(room, 15_000);
    }
    expect(shown(awake).id).not.toBe(id);
    expect(awake.snapshot.games.map((game) => game.id)).toEqual([shown(awake).id]);
  },
);

test.each(range(6, 1))('whatever happens as a round begins, all play whom they were dealt: seed %i', async (seed) => {
  const random = seededRandom(seed);
  const room = await partyOf(...(seed % 2 ? [4, 'lost-cities'] : [6, 'medley']), { seed });
  const { guests, network } = room;
  const cut = new Set();
  network.reaches = (a, b) => !cut.has(a) && !cut.has(b);
  const mishaps = [
    ({ node }) => room.open(node),
    ({ node }) => cut.delete(node) || cut.add(node),
    (guest) => appear(guest, random(2) ? 'replay' : null),
    (guest) => partyAt(guest) && guest.table.command({ kind: 'settings', settings: { standIns: random(2) === 0 } }),
    (guest) => partyAt(guest) && guest.table.command({ kind: 'settings', settings: { clock: 60 * random(2) } }),
  ];
  await deal(room, guests[0]);
  for (const _ of range(10)) {
    const gap = [1, 10, 10, 20, 30, 60, 500, 6000][random(8)];
    network.after(gap, () => {});
    await pass(room, gap);
    await mishaps[random(mishaps.length)](guests[random(guests.length)]);
  }
  cut.clear();
  for (const guest of guests) appear(guest, null);
  for (const _ of range(4)) {
    await pass(room, 15_000);
    for (const { snapshot, table } of guests)
      if (snapshot.prompt.kind === 'needs-ready') table.command({ kind: 'ready' });
  }
  for (const guest of guests) expect(peopleOf(guest)).toEqual(tableOf(guest).people.map(({ id }) => id));
});
