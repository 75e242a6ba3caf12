import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { decode, encode, fromHex, MAX_DEPTH, toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { fuzzBytes } from '../net/fuzz';

const anything = v.unknown();

test.each([
  [23, '17'],
  [24, '1818'],
  [1000000, '1a000f4240'],
  [-100, '3863'],
  ['ü', '62c3bc'],
  [{ b: [2, 3], a: 1 }, 'a26161016162820203'],
])('RFC 8949 A: %j', (value, encoding) => {
  expect(toHex(encode(value))).toBe(encoding);
  expect(decode(anything, fromHex(encoding))).toEqual(value);
});

test.each([
  ['a padded integer', '1801'],
  ['a padded length', '980101'],
  ['an integer as a float', 'f93c00'],
  ['minus zero', 'f98000'],
  ['an indefinite list', '9f01ff'],
  ['keys out of order', 'a2616201616102'],
  ['a repeated key', 'a2616101616102'],
  ['a number as a key', 'a10101'],
  ['broken UTF-8', '61ff'],
  ['a tag', 'c101'],
  ['undefined', '81f7'],
  ['NaN', 'f97e00'],
  ['an unsafe integer', '1b0020000000000000'],
  ['bytes after the end', '0101'],
  ['nothing', ''],
  ['a list that claims billions', '9affffffff'],
  ['lists in lists that each claim millions', '9a01ffffff'.repeat(2000)],
  ['bytes that claim billions', '5affffffff00'],
  ['a hundred thousand levels', `${'81'.repeat(100_000)}00`],
])('RFC 8949 4.2: %s is refused', (_, encoding) => {
  expect(decode(anything, fromHex(encoding))).toBeUndefined();
});

test('nesting stops at a fixed depth', () => {
  expect(decode(anything, fromHex(`${'81'.repeat(MAX_DEPTH)}00`))).toBeDefined();
  expect(decode(anything, fromHex(`${'81'.repeat(MAX_DEPTH + 1)}00`))).toBeUndefined();
});

test('a key named __proto__ sets no prototype', () => {
  expect(decode(anything, encode(JSON.parse('{"__proto__": {"kind": "move"}}')))?.kind).toBeUndefined();
});

test('whatever is accepted has that one encoding', () => {
  const samples = fc.sample(fc.jsonValue(), { seed: 3, numRuns: 30 }).map(encode);
  for (const data of fuzzBytes(samples)) {
    const value = decode(anything, data);
    if (value !== undefined) expect(toHex(encode(value))).toBe(toHex(data));
  }
});

test('moving the border between hashed parts changes the hash', () => {
  const hashes = [hash('ab', 'c'), hash('a', 'bc'), hash('a', 'b', 'c'), hash('a', ['b', 'c']), hash('abc')];
  expect(new Set(hashes.map(toHex)).size).toBe(hashes.length);
});
