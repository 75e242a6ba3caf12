import { expect, test } from 'vitest';
import { range, reorder, reorderSides } from '../../src/engine/lists';
import { seededRandom, shuffled } from '../../src/engine/random';

// Stored games replay from their seeds, so these numbers may never change. The last row rejects half its draws.
test.each([
  [0, 0, 2 ** 32, [4216505632, 947923937, 2491578854, 3964400089]],
  [1, 0, 2 ** 32, [3387734806, 1080862987, 3546521498, 2861869171]],
  [1, 99, 2 ** 32, [142971864, 4046671992, 1280184290, 467194483]],
  [1099511627777, 0, 2 ** 32, [2495284555, 1617867295, 640431306, 3945152244]],
  [7, 0, 6, [0, 5, 2, 5, 5, 3, 5, 0, 4, 1, 5, 1]],
  [7, 0, 2 ** 31 + 1, [1852364411, 1948228013, 1975341593, 1093473732, 1588973617, 648592207]],
])('seed %i, stream %i, always rolls the same on %i sides', (seed, stream, sides, rolls) => {
  const random = seededRandom(seed, stream);
  expect(rolls.map(() => random(sides))).toEqual(rolls);
});

test('a seed always shuffles the same way', () => {
  expect(shuffled(range(8), seededRandom(7))).toEqual([1, 7, 3, 2, 0, 5, 6, 4]);
});

test('every order of four cards comes from exactly one roll', () => {
  const rolls = reorderSides(4).reduce(
    (all, sides) => all.flatMap((roll) => range(sides).map((die) => [...roll, die])),
    [[]],
  );
  const orders = (shuffle) => new Set(rolls.map((roll) => shuffle([...roll]).join())).size;
  expect(rolls).toHaveLength(24);
  expect(orders((roll) => reorder(range(4), roll))).toBe(24);
  expect(orders((roll) => shuffled(range(4), () => roll.shift()))).toBe(24);
});
