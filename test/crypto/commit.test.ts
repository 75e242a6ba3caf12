import { expect, test } from 'vitest';
import { choiceCommitment, choiceSalt, rollCommitment, rollDice, rollValue } from '../../src/crypto/commit';
import { toHex } from '../../src/crypto/encoding';
import { randomFrom } from '../../src/crypto/hash';
import { range } from '../../src/engine/lists';
import { ava, BINDING, bijan, ELSEWHERE } from './players';

const distinct = (hashes) => new Set(hashes.map(toHex)).size;

test('one honest value makes two dice fair', () => {
  const counts = Array(36).fill(0);
  for (const roll of range(3600)) {
    const [a, b] = rollDice([new Uint8Array(32), rollValue(ava.card.secret, roll)], [6, 6], BINDING);
    counts[a * 6 + b]++;
  }
  // χ² with 35 degrees of freedom passes 66.6 once in a thousand.
  expect(counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});

test('a die that does not divide 2³² favours no low faces', () => {
  // A plain remainder would put half of all rolls in the lowest third.
  const random = randomFrom(ava.seed);
  const low = range(3000).filter(() => random(3 * 2 ** 30) < 2 ** 30);
  expect(low.length / 3000).toBeCloseTo(1 / 3, 1);
});

test("everyone's value changes the roll", () => {
  const values = [ava, bijan].map(({ card }) => rollValue(card.secret, 0));
  const roll = (given) => rollDice(given, Array(12).fill(6), BINDING);
  for (const i of [0, 1]) expect(roll(values.with(i, new Uint8Array(32)))).not.toEqual(roll(values));
});

test('a commitment cannot be copied by another seat, or to another step', () => {
  const bindings = [BINDING, ...ELSEWHERE];
  expect(distinct(bindings.map((binding) => rollCommitment(ava.seed, binding)))).toBe(5);
  expect(distinct(bindings.map((binding) => choiceCommitment('bid', ava.seed, binding)))).toBe(5);
  expect(distinct(bindings.map((binding) => choiceSalt(ava.card.secret, binding)))).toBe(5);
});

test('a commitment opens to one choice, and cannot be guessed without the salt', () => {
  const [mine, theirs] = [ava, bijan].map(({ card }) => choiceSalt(card.secret, BINDING));
  const commit = (coins, salt) => choiceCommitment({ kind: 'bid', coins }, salt, BINDING);
  expect(distinct([commit(1, mine), commit(2, mine), commit(1, theirs)])).toBe(3);
});
