import * as v from 'valibot';
import { sameBytes } from './encoding';
import {
  hashToScalar,
  isZero,
  multiply,
  type Point,
  plus,
  type Scalar,
  scalarSchema,
  subtract,
  times,
  timesBase,
} from './group';

/** Where a proof belongs: the table, game, step and person. It holds nowhere else. */
export type Binding = readonly unknown[];

export interface KeyPair {
  secret: Scalar;
  key: Point;
}

/** One person's secrets for one game. The seed is never published, not even when the card key is. */
export interface Secrets {
  seed: Uint8Array;
  card: KeyPair;
  escrow: KeyPair;
}

export const proofSchema = v.strictObject({ challenge: scalarSchema, response: scalarSchema });
export type Proof = v.InferOutput<typeof proofSchema>;

export function keyPair(secret: Scalar): KeyPair {
  return { secret, key: timesBase(secret) };
}

export function secretsFrom(seed: Uint8Array): Secrets {
  return { seed, card: keyPair(hashToScalar('card key', seed)), escrow: keyPair(hashToScalar('escrow key', seed)) };
}

/** Schnorr's proof that the prover knows a key's secret. */
export function proveKey(seed: Uint8Array, { secret, key }: KeyPair, binding: Binding): Proof {
  const nonce = hashToScalar('key nonce', seed, binding, key);
  const challenge = hashToScalar('key', binding, key, timesBase(nonce));
  return { challenge, response: subtract(nonce, multiply(challenge, secret)) };
}

export function verifyKey(key: Point, { challenge, response }: Proof, binding: Binding): boolean {
  const commitment = plus(timesBase(response), times(challenge, key));
  return !isZero(key) && sameBytes(challenge, hashToScalar('key', binding, key, commitment));
}
