// Whatever is said in the room, in whatever order it is heard, every browser ends with the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';
import { LIMITS } from '../../src/limits';
import { offerMark } from '../../src/room/offer';
import { Room } from '../../src/room/room';
import { post, puppetOf, recordOf } from '../simulation/kit';
import { madeUp } from '../simulation/results';
import { CLEAN, dealOf, finish, keyOf, namesOf, pass, reach, SHELF, shown, tableOf } from '../simulation/tables';

const HUGE = Number.MAX_SAFE_INTEGER;
const number = fc.oneof(fc.nat(5), fc.constantFrom(2 ** 48, HUGE));
/** One record: of a player (0 to 2) or of one of a watcher's made-up people, with any numbers in it. */
const saying = fc.record({
  who: fc.nat(12),
  era: number,
  version: number,
  game: fc.option(fc.record({ era: number, joined: number })),
  rank: fc.option(number),
  depth: fc.option(number),
  clock: fc.nat(2),
  removes: fc.nat(12),
  text: fc.constantFrom('salam', 'bye'),
});

function recordFor(room, { who, era, version, game, rank, depth, clock, removes, text }) {
  const [first] = room.guests;
  const identityOf = (index) => room.guests[index]?.table.identity ?? puppetOf(first, index);
  const { offer } = first.table.room.view;
  const removed = [{ person: identityOf(removes).person.key, sitting: 1 }];
  const changes = {
    era,
    version,
    name: `Person ${who}`,
    game: game && { ...first.table.self.record.game, ...game },
    sitting: rank === null ? null : { rank, since: 1 },
    offer:
      depth === null
        ? null
        : {
            ...offer,
            depth,
            removed,
            replaces: clock ? [offerMark(offer)] : [],
            settings: { ...offer.settings, clock },
          },
    lines: [{ at: version, text }],
  };
  return recordOf(first, changes, identityOf(who));
}

const summaryOf = ({ view, inventory }) => ({
  offer: view.offer && offerMark(view.offer),
  chairs: view.chairs.map(({ id }) => id),
  names: [...view.names].sort(),
  rows: view.rows,
  next: view.next?.terms.id,
  records: inventory.records.sort(),
  results: inventory.results,
});

test('any order of the same messages gives the same room and standings', async () => {
  const venue = await tableOf(3);
  const { table } = venue.guests[0].table.address;
  const results = range(8).map((serial) => encode(madeUp([serial % 3, 3 + (serial % 2)], serial, table)));
  fc.assert(
    fc.property(fc.array(saying, { maxLength: 25, size: 'max' }), fc.nat(), (sayings, seed) => {
      const messages = [
        ...sayings.map((one) => ['records', recordFor(venue, one)]),
        ...results.map((data) => ['results', data]),
      ];
      const summaries = venue.guests.map((guest) => {
        const room = new Room(SHELF, table, keyOf(guest), () => false);
        for (const [kind, data] of shuffled([...messages, ...messages], seededRandom(seed, guest.node)))
          room[kind].receive(data);
        return summaryOf(room);
      });
      for (const summary of summaries) expect(summary).toEqual(summaries[0]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([1, 2, 3])(
  'a hostile watcher’s flood stays within bounds, and disturbs no game and no newcomer: seed %i',
  async (seed) => {
    const room = await tableOf(3, 'medley', seed);
    const players = [...room.guests];
    const random = seededRandom(seed);
    const sayings = fc.sample(saying, { seed, numRuns: 150 });
    const records = sayings.map((one, index) =>
      recordFor(room, { ...one, who: 10 + (index % 100), rank: index % 10 ? null : one.rank }),
    );
    const watcher = await room.open();
    await reach(room, () => shown(watcher));
    const { running } = players[0].table.game.referee.agreement;
    for (const [index, record] of records.entries()) {
      post(watcher, players[random(3)], {
        records: [record],
        results: [encode(madeUp([index, 500], index, watcher.table.address.table))],
      });
      await pass(room, 100);
    }
    await pass(room, 20_000);
    for (const { table } of players) {
      const { all } = table.room.records;
      expect(all.length).toBeLessThanOrEqual(LIMITS.people + LIMITS.watchers);
      expect(Math.max(...all.map(({ item }) => item.bytes.length))).toBeLessThanOrEqual(LIMITS.record);
      expect(table.game.referee.agreement.running).toBe(running);
      expect(namesOf({ snapshot: players[0].snapshot })).toEqual(
        table.room.view.chairs.map(({ id }) => table.room.view.names.get(id)),
      );
      expect(table.room.view.rows).toEqual(players[0].table.room.view.rows);
    }
    const newcomer = await room.open();
    await reach(room, () => newcomer.snapshot.settings);
    newcomer.table.command({ kind: 'sit', name: 'Newcomer' });
    await reach(room, () => namesOf(players[0]).includes('Newcomer'));
    expect([await finish(room, players), dealOf(players[0]).exposed.size]).toMatchObject([CLEAN, 0]);
  },
);
