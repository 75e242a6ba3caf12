import * as v from 'valibot';
import { listOf, sameBytes } from './encoding';
import {
  hashToScalar,
  multiply,
  ONE,
  type Point,
  plus,
  pointSchema,
  type Scalar,
  subtract,
  times,
  timesBase,
  weightedSum,
} from './group';
import { hash } from './hash';
import { type Binding, type KeyPair, proofSchema } from './keys';

export const sharesSchema = v.strictObject({ points: listOf(pointSchema, 512), proof: proofSchema });
export type Shares = v.InferOutput<typeof sharesSchema>;

/** Weights that the prover can't foresee fold a batch into one statement. The first may as well be 1. */
function weights(statement: Uint8Array, length: number): Scalar[] {
  return Array.from({ length }, (_, i) => (i === 0 ? ONE : hashToScalar('share weight', statement, i)));
}

/** Each base times the secret, with one Chaum–Pedersen proof that the secret is the key's. */
export function makeShares(
  seed: Uint8Array,
  { secret, key }: KeyPair,
  bases: readonly Point[],
  binding: Binding,
): Shares {
  const points = bases.map((base) => times(secret, base));
  const statement = hash('shares', binding, key, bases, points);
  const base = weightedSum(weights(statement, bases.length), bases);
  const nonce = hashToScalar('share nonce', seed, statement);
  const challenge = hashToScalar('share challenge', statement, timesBase(nonce), times(nonce, base));
  return { points, proof: { challenge, response: subtract(nonce, multiply(challenge, secret)) } };
}

export function verifyShares(
  key: Point,
  bases: readonly Point[],
  { points, proof }: Shares,
  binding: Binding,
): boolean {
  if (points.length !== bases.length) return false;
  const { challenge, response } = proof;
  const statement = hash('shares', binding, key, bases, points);
  const folding = weights(statement, bases.length);
  const onKey = plus(timesBase(response), times(challenge, key));
  const onBases = plus(times(response, weightedSum(folding, bases)), times(challenge, weightedSum(folding, points)));
  return sameBytes(challenge, hashToScalar('share challenge', statement, onKey, onBases));
}
