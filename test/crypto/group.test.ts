import { ristretto255, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceOf, plainCipher } from '../../src/crypto/elgamal';
import { fromHex, read, toHex } from '../../src/crypto/encoding';
import * as group from '../../src/crypto/group';
import { wideHash } from '../../src/crypto/hash';

const { Point } = ristretto255;
const ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const GENERATOR = 'e2f2ae0a6abc4e71a884a961c500515f58e30b6aa582dd8db6a65945e08d2d76';
const scalar = (number) => numberToBytesLE(number, 32);

test.each([
  [0n, '00'.repeat(32)],
  [1n, GENERATOR],
  [2n, '6a493210f7499cd17fecb510ae0cea23a110e8d5b901f8acadd3095c73a3b919'],
  [3n, '94741f5d5d52755ece4f23f044ee27d5d1ea1e2bd196b462166b16152a9d0259'],
  [5n, 'e882b131016b52c1d3337080187cf768423efccbb517bb495ab812c4160ff44e'],
])('RFC 9496 A.1: %s times the generator', (multiple, encoding) => {
  expect(toHex(group.timesBase(scalar(multiple)))).toBe(encoding);
  expect(toHex(group.times(scalar(multiple), fromHex(GENERATOR)))).toBe(encoding);
  expect(toHex(group.plus(...Array(Number(multiple)).fill(fromHex(GENERATOR))))).toBe(encoding);
});

test.each([
  ['the field prime', `ed${'ff'.repeat(30)}7f`],
  ['a value above the prime', `f3${'ff'.repeat(30)}7f`],
  ['a negative field element', `01${'00'.repeat(31)}`],
  ['s = -1', `ec${'ff'.repeat(30)}7f`],
  ['the identity with its top bit set', `${'00'.repeat(31)}80`],
  ['the generator with its top bit set', `${GENERATOR.slice(0, -2)}f6`],
  ['31 bytes', GENERATOR.slice(2)],
  ['33 bytes', `${GENERATOR}00`],
])('RFC 9496 4.3.1: %s is no point', (_, encoding) => {
  expect(read(group.pointSchema, fromHex(encoding))).toBeUndefined();
});

test('a scalar is 32 bytes, below the order', () => {
  expect(read(group.scalarSchema, scalar(ORDER - 1n))).toBeDefined();
  const wrong = [scalar(ORDER), scalar(2n ** 256n - 1n), new Uint8Array(31), new Uint8Array(33), Array(32).fill(0)];
  for (const data of wrong) expect(read(group.scalarSchema, data)).toBeUndefined();
});

test('noble takes the same byte strings for points', () => {
  const nobleTakes = (data) => {
    try {
      return Boolean(Point.fromBytes(data));
    } catch {
      return false;
    }
  };
  const samples = fc.sample(fc.uint8Array({ minLength: 32, maxLength: 32 }), { seed: 1, numRuns: 400 });
  expect(samples.some(nobleTakes)).toBe(true);
  expect(samples.map((data) => read(group.pointSchema, data) !== undefined)).toEqual(samples.map(nobleTakes));
});

test('noble agrees on the arithmetic, also at zero and the identity', () => {
  const number = fc.oneof(fc.constantFrom(0n, 1n, ORDER - 1n), fc.bigInt(0n, ORDER - 1n));
  const theirs = (multiple) => toHex(Point.BASE.multiplyUnsafe(multiple % ORDER).toBytes());
  const property = fc.property(number, number, (a, b) => {
    const [A, B] = [group.timesBase(scalar(a)), group.timesBase(scalar(b))];
    expect(toHex(group.times(scalar(a), B))).toBe(theirs(a * b));
    expect(toHex(group.plus(A, B))).toBe(theirs(a + b));
    expect(toHex(group.minus(A, B))).toBe(theirs(a - b + ORDER));
    expect(bytesToNumberLE(group.multiply(scalar(a), scalar(b)))).toBe((a * b) % ORDER);
    expect(bytesToNumberLE(group.add(scalar(a), scalar(b)))).toBe((a + b) % ORDER);
    expect(bytesToNumberLE(group.subtract(scalar(a), scalar(b)))).toBe((a - b + ORDER) % ORDER);
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test('RFC 9496 4.3.4: a face is derived from a hash, so nobody knows its logarithm', () => {
  const derived = ristretto255_hasher.deriveToCurve(wideHash('face', 3));
  expect(toHex(plainCipher(3)[1])).toBe(toHex(derived.toBytes()));
});

test('a face beyond the deck is no face, even after a game with a larger deck', () => {
  const [, point] = plainCipher(70);
  expect(faceOf(point, 80)).toBe(70);
  expect(faceOf(point, 60)).toBeUndefined();
  expect(faceOf(group.IDENTITY, 80)).toBeUndefined();
});
