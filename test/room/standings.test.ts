import { describe, expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';
import { historyOf, inOrder, tonightsOf } from '../../src/room/history';
import { partyRowsOf, tallyOf } from '../../src/room/party';
import { Results } from '../../src/room/results';
import { joining, rowsOf, seriesScoreOf } from '../../src/room/standings';
import { hush, post } from '../simulation/kit';
import { madeUp, personOf, TABLE } from '../simulation/results';
import {
  dealOf,
  dealt,
  finish,
  isolate,
  lobbyOf,
  pass,
  play,
  rematch,
  shown,
  tableOf,
  voteOut,
} from '../simulation/tables';

const HOUR = 3_600_000;
let made = 0;
/** `order` gives the people best first, and those in one word level. */
function game(order, more = {}) {
  const ranks = order.split(' ');
  const people = ranks.flatMap((level, rank) =>
    [...level].map((key) => ({
      key,
      name: key,
      place: ranks.slice(0, rank).join('').length,
      won: rank === 0,
      score: 10 - rank,
    })),
  );
  return { id: String(1000 + made++), game: 'medley', series: null, people, ...more };
}
const pointsOf = (rows) => Object.fromEntries(rows.map(({ name, points }) => [name, points]));
const rowsAt = ({ snapshot }) =>
  snapshot.standings.rows.map(({ name, points, played, wins }) => [name, points, played, wins]);

test('a game gives the share of one’s rivals whom one finished ahead of, with a tie as half', () => {
  const rows = rowsOf([game('a b cd e')]);
  expect(pointsOf(rows)).toEqual({ a: 1, b: 0.75, c: 0.375, d: 0.375, e: 0 });
  expect(rows[1]).toMatchObject({ played: 1, wins: 0, ahead: { c: 1, d: 1, e: 1 } });
});

test('the standings are the same in whatever order the games came', () => {
  const games = range(40).map((seed) =>
    game(
      shuffled([...'abcdefg'], seededRandom(seed))
        .slice(0, 2 + (seed % 4))
        .join(' '),
    ),
  );
  expect(rowsOf(shuffled(games, seededRandom(1)))).toEqual(rowsOf(games));
});

test('a champion has won most of a series’ games, and games between others are no part of it', () => {
  const series = { id: 's', length: 3 };
  const score = (...orders) =>
    seriesScoreOf(
      orders.map((order) => game(order, { series })),
      { ...series, people: ['a', 'b'] },
    );
  expect(score('a b', 'b a', 'a c', 'a c')).toMatchObject({ played: 2, champion: null });
  expect(score('a b', 'a b')).toMatchObject({ played: 2, champion: 'a' });
});

test('at a party, level points go to more wins and then to stronger rivals, and a bye is half a point once', () => {
  const round = (number) => ({ round: { party: 'p', number } });
  const rows = partyRowsOf([
    game('a b', round(1)),
    game('c d', round(1)),
    game('b e', round(2)),
    ...range(3).map(() => game('e', round(1))),
  ]);
  expect(rows.map(({ name, points, place }) => [name, points, place])).toEqual([
    ['b', 1, 0],
    ['a', 1, 1],
    ['c', 1, 2],
    ['e', 0.5, 3],
    ['d', 0, 4],
  ]);
});

test('a disputed claim neither takes a bye away nor stands for one', () => {
  const round = { party: 'p', number: 1 };
  const finishes = [game('a b', { round, claim: { by: 'a', against: 'b', disputed: true } }), game('b', { round })];
  const { rows, finished } = tallyOf(round, finishes, finishes);
  expect([rows.map(({ name, points }) => [name, points]), [...finished]]).toEqual([[['b', 0.5]], ['b']]);
});

test('Same person follows a chain, in whichever order its lines were made', () => {
  const lines = [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'c' },
  ];
  for (const joined of [lines, lines.toReversed()])
    expect(rowsOf(joining([game('a x'), game('b x')], joined)).map(({ person }) => person)).toEqual(['c', 'x']);
});

test('a history has streaks, best scores and form, and tonight is the games since the last long break', () => {
  const games = inOrder(
    ['a b', 'a b', 'a b', 'b a', 'a b']
      .map((order, index) => game(order, { at: index < 3 ? index * HOUR : (100 + index) * HOUR }))
      .reverse(),
  );
  expect(historyOf(games)[0]).toMatchObject({ name: 'a', streak: 1, longest: 3, best: 10, form: [1, 1, 1, 0, 1] });
  expect([105, 111].map((hours) => tonightsOf(games, hours * HOUR).length)).toEqual([2, 0]);
});

test('Same person joins two rows, but not of two who have played each other', () => {
  const games = [game('a b'), game('c b'), game('c a')];
  expect(pointsOf(rowsOf(joining(games.slice(0, 2), [{ from: 'a', to: 'c' }])))).toEqual({ a: 2, b: 0 });
  expect(joining(games, [{ from: 'a', to: 'c' }])[2]).toBe(games[2]);
});

test('made-up games push out none of one’s own, nor one between people whom one has played', () => {
  const results = new Results(TABLE, personOf(0).key, 32);
  const real = [madeUp([0, 1], 1), madeUp([0, 2], 2), madeUp([1, 2], 3)];
  for (const result of [...real, ...range(100).map((number) => madeUp([50 + number, 200], number))])
    results.receive(encode(result));
  expect(results.all.length).toBeLessThanOrEqual(32);
  expect(real.map((result) => results.receive(encode(result)))).toEqual(['stale', 'stale', 'stale']);
  expect(results.finishes.filter(({ people }) => people.every(({ name }) => /^Person [012]$/.test(name)))).toHaveLength(
    3,
  );
});

describe('at a table', () => {
  test('a win by resignation is a win, and a champion stays one when the loser stands up', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    ava.table.command({ kind: 'series', length: 3 });
    await room.start();
    for (const round of range(2)) {
      await (round ? rematch(room) : dealt(room));
      bijan.table.command({ kind: 'resign' });
      await pass(room, 500);
    }
    for (const kind of ['lobby', 'stand']) bijan.table.command({ kind });
    await pass(room, 500);
    for (const guest of [ava, bijan, await room.open()]) {
      await pass(room, 2000);
      expect(rowsAt(guest)).toEqual([
        ['Ava', 2, 2, 2],
        ['Bijan', 0, 2, 0],
      ]);
      expect(guest.snapshot.standings.series).toMatchObject({ played: 2, champion: ava.table.identity.person.key });
    }
  });

  test('a game counts though one of three signs nothing', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    hush(cyrus, ({ steps }) => steps.phase === 'result');
    await play(room, room.guests, () => shown(ava).outcome && shown(bijan).outcome);
    await pass(room, 500);
    expect(rowsAt(ava).reduce((sum, [, points]) => sum + points, 0)).toBe(1.5);
  });

  test('whoever has a stand-in at the end is last, whatever their seat scored', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    isolate(room, cyrus);
    await voteOut(room, 2, [ava, bijan]);
    await finish(room, [ava, bijan]);
    expect(rowsAt(bijan).at(-1)).toEqual(['Cyrus', 0, 1, 0]);
  });

  test('a result that its loser never signed, or whose places were changed, is refused', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    const before = rowsAt(ava);
    const real = ava.table.room.results.signed(shown(ava).id);
    const swapped = { ...real.end.placing, places: real.end.placing.places.toReversed(), scores: [99, 99] };
    const other = { ...real, proposal: { ...real.proposal, at: 7 } };
    for (const forged of [{ ...real, end: { ...real.end, placing: swapped } }, other])
      post(bijan, ava, { results: [encode(forged)] });
    await pass(room, 500);
    expect([rowsAt(ava), dealOf(ava).position.moves > 0]).toEqual([before, true]);
  });
});

test('stored results come back from their index as they were, and without one as well', () => {
  const [first, second] = range(2).map(() => new Results(TABLE, personOf(0).key));
  for (const serial of range(20)) first.receive(encode(madeUp([serial % 3, (serial + 1) % 3], serial)));
  const items = first.all.map(({ item }) => item.bytes);
  expect(first.finishes).toHaveLength(20);
  expect(second.restore(items)).toEqual(items);
  expect(second.restore(items, first.indexOf(first.all))).toEqual([]);
  expect([second.all, second.digests]).toEqual([first.all, first.digests]);
  expect(second.receive(items[0])).toBe('stale');
});
