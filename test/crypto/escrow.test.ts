import { expect, test } from 'vitest';
import { decode, encode } from '../../src/crypto/encoding';
import { openPart, splitKey, splitSchema, verifySplit } from '../../src/crypto/escrow';
import { add, times } from '../../src/crypto/group';
import { ava, BINDING, bijan, cyrus, ELSEWHERE } from './players';

const holders = [bijan, cyrus];
const keys = holders.map(({ escrow }) => escrow.key);
const split = decode(splitSchema, encode(splitKey(ava, keys, BINDING)));
const partOf = (given, index, pair) => openPart(given, index, times(pair.secret, given.ephemeral), BINDING);

test('all the parts give the card key, and no single one does', () => {
  const parts = holders.map(({ escrow }, i) => partOf(split, i, escrow));
  expect(verifySplit(ava.card.key, 2, split, BINDING)).toBe(true);
  expect(add(...parts)).toEqual(ava.card.secret);
  expect(parts).not.toContainEqual(ava.card.secret);
});

test("a part opens for no other holder, nor for its holder's published card key", () => {
  expect(partOf(split, 0, cyrus.escrow)).toBeUndefined();
  expect(partOf(split, 0, bijan.card)).toBeUndefined();
});

test('a split of another key, among fewer, or from elsewhere is refused', () => {
  expect(verifySplit(bijan.card.key, 2, split, BINDING)).toBe(false);
  expect(verifySplit(ava.card.key, 2, splitKey(ava, keys.slice(1), BINDING), BINDING)).toBe(false);
  for (const binding of ELSEWHERE) expect(verifySplit(ava.card.key, 2, split, binding)).toBe(false);
});

test("a copied ephemeral key is refused, since a complaint would unlock another's part", () => {
  const copied = { ...splitKey(bijan, keys, ELSEWHERE[3]), ephemeral: split.ephemeral, proof: split.proof };
  expect(verifySplit(bijan.card.key, 2, copied, ELSEWHERE[3])).toBe(false);
});

test('a holder notices a box that holds another part than the committed one', () => {
  const other = splitKey({ ...ava, card: bijan.card }, keys, BINDING);
  const swapped = { ...split, parts: split.parts.with(1, { ...split.parts[1], box: other.parts[1].box }) };
  expect(partOf(other, 1, cyrus.escrow)).toBeDefined();
  expect(partOf(swapped, 1, cyrus.escrow)).toBeUndefined();
});

test('a fresh split shares no part with the last', () => {
  const { parts } = splitKey(ava, keys, ELSEWHERE[2]);
  for (const [i, { commitment }] of parts.entries()) expect(commitment).not.toEqual(split.parts[i].commitment);
});
