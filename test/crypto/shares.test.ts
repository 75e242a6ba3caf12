import { expect, test } from 'vitest';
import { toHex } from '../../src/crypto/encoding';
import * as group from '../../src/crypto/group';
import { hash } from '../../src/crypto/hash';
import { keyPair, proveKey, verifyKey } from '../../src/crypto/keys';
import { makeShares, verifyShares } from '../../src/crypto/shares';
import { range } from '../../src/engine/lists';
import { ava, BINDING, bijan, ELSEWHERE } from './players';

const { hashToScalar, minus, multiply, ONE, plus, subtract, times, timesBase, weightedSum, ZERO } = group;
const G = timesBase(ONE);
const { key, secret } = ava.card;
const bases = range(3).map((i) => timesBase(hashToScalar('test', i)));
const honest = makeShares(ava.seed, ava.card, bases, BINDING);
const nonceOf = ({ challenge, response }) => toHex(group.add(response, multiply(challenge, secret)));

/** A proof made with the true secret, for whatever points the prover likes. */
function claim(points, weigh = weightsOf) {
  const statement = hash('shares', BINDING, key, bases, points);
  const challenge = hashToScalar('share challenge', statement, G, weightedSum(weigh(statement), bases));
  return { points, proof: { challenge, response: subtract(ONE, multiply(challenge, secret)) } };
}

function weightsOf(statement) {
  return bases.map((_, i) => (i === 0 ? ONE : hashToScalar('share weight', statement, i)));
}

test('Schnorr: a key proof holds for its own key and binding only', () => {
  const proof = proveKey(ava.seed, ava.card, BINDING);
  expect(verifyKey(key, proof, BINDING)).toBe(true);
  expect(verifyKey(bijan.card.key, proof, BINDING)).toBe(false);
  for (const binding of ELSEWHERE) expect(verifyKey(key, proof, binding)).toBe(false);
});

test('the last to join cannot choose the joint key', () => {
  const rogue = minus(bijan.card.key, key);
  expect(verifyKey(rogue, proveKey(bijan.seed, { secret: bijan.card.secret, key: rogue }, BINDING), BINDING)).toBe(
    false,
  );
});

test('the identity is no key, though its secret is known', () => {
  const pair = keyPair(ZERO);
  expect(verifyKey(pair.key, proveKey(ava.seed, pair, BINDING), BINDING)).toBe(false);
});

test.each([
  ['one', bases.slice(0, 1)],
  ['three', bases],
  ['the identity', [group.IDENTITY]],
])('Chaum–Pedersen: true shares of %s pass', (_, batch) => {
  const shares = makeShares(ava.seed, ava.card, batch, BINDING);
  expect(shares.points).toEqual(batch.map((base) => times(secret, base)));
  expect(verifyShares(key, batch, shares, BINDING)).toBe(true);
});

test('Chaum–Pedersen: one false share fails its batch', () => {
  expect(verifyShares(key, bases, claim(honest.points), BINDING)).toBe(true);
  for (const [i, point] of honest.points.entries())
    expect(verifyShares(key, bases, claim(honest.points.with(i, plus(point, G))), BINDING)).toBe(false);
});

test('Chaum–Pedersen: two false shares cannot be made to cancel', () => {
  const [a, b, c] = honest.points;
  const [, foreseen] = weightsOf(hash('shares', BINDING, key, bases, honest.points));
  const inSum = [plus(a, G), minus(b, G), c];
  const underWeights = [plus(a, times(foreseen, G)), minus(b, G), c];
  for (const shares of [claim(inSum), claim(inSum, () => [ONE, ONE, ONE]), { ...honest, points: underWeights }])
    expect(verifyShares(key, bases, shares, BINDING)).toBe(false);
});

test('shares hold for no other key, cards or binding', () => {
  const underOtherSecret = makeShares(ava.seed, { key, secret: bijan.card.secret }, bases, BINDING);
  expect(verifyShares(key, bases, underOtherSecret, BINDING)).toBe(false);
  expect(verifyShares(bijan.card.key, bases, honest, BINDING)).toBe(false);
  expect(verifyShares(key, bases.toReversed(), honest, BINDING)).toBe(false);
  expect(verifyShares(key, bases.slice(1), honest, BINDING)).toBe(false);
  for (const binding of ELSEWHERE) expect(verifyShares(key, bases, honest, binding)).toBe(false);
});

test('no nonce serves two statements, which would give the key away', () => {
  const proofs = [BINDING, ...ELSEWHERE].flatMap((binding) => [
    proveKey(ava.seed, ava.card, binding),
    makeShares(ava.seed, ava.card, bases, binding).proof,
    makeShares(ava.seed, ava.card, bases.slice(0, 2), binding).proof,
  ]);
  expect(new Set(proofs.map(nonceOf)).size).toBe(proofs.length);
});
