import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { pair } from '../../src/room/pairing';

/** Rounds between people whose standing changes at random. */
function rounds(count, seats, howMany, seed = 1) {
  const random = seededRandom(seed);
  const met = new Map();
  const byes = new Map();
  return range(howMany).map(() => {
    const tables = pair(
      shuffled(range(count), random),
      seats,
      (a, b) => met.get(`${a} ${b}`) ?? 0,
      (one) => byes.get(one) ?? 0,
    );
    for (const [odd] of tables.filter(({ length }) => length === 1)) byes.set(odd, (byes.get(odd) ?? 0) + 1);
    for (const table of tables)
      for (const a of table) for (const b of table) met.set(`${a} ${b}`, (met.get(`${a} ${b}`) ?? 0) + 1);
    return tables;
  });
}

test.each(GAMES.map(({ game }) => [game.id, game.version, game.seats]))(
  'from 2 to 32 people, everybody gets a legal seat at %s %i or a fair bye',
  (_id, _version, seats) => {
    for (const count of range(31, 2)) {
      const byes = rounds(count, seats, count + 2).flatMap((tables) => {
        const sizes = tables.map(({ length }) => length);
        expect(tables.flat().sort((a, b) => a - b)).toEqual(range(count));
        expect(tables).toHaveLength(Math.ceil(count / seats.max));
        expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.min(seats.max, Math.min(...sizes) + 1));
        const odd = tables.filter(({ length }) => length < seats.min).flat();
        expect(odd).toHaveLength(seats.max === 2 ? count % 2 : 0);
        return odd;
      });
      expect(new Set(byes.slice(0, count)).size).toBe(Math.min(count, byes.length));
    }
  },
);

test('over four rounds of twelve, nobody meets an opponent twice', () => {
  for (const seed of range(200)) {
    const games = rounds(12, { min: 2, max: 2 }, 4, seed).flat();
    expect(new Set(games.map((table) => String(table.toSorted()))).size).toBe(24);
  }
});

test('people of like standing play together, unless they have met', () => {
  const seats = { min: 2, max: 2 };
  const sorted = (tables) => tables.map((table) => table.toSorted().join(''));
  expect(
    sorted(
      pair(
        [...'abcdef'],
        seats,
        () => 0,
        () => 0,
      ),
    ),
  ).toEqual(['ab', 'cd', 'ef']);
  expect(
    sorted(
      pair(
        [...'abcdef'],
        seats,
        (a, b) => Number(['ab', 'ba'].includes(a + b)),
        () => 0,
      ),
    ).sort(),
  ).toEqual(['ac', 'bd', 'ef']);
});
