import * as v from 'valibot';
import { lock, NONCE_BYTES, unlock } from './box';
import { bytes, listOf, read, sameBytes } from './encoding';
import {
  add,
  hashToScalar,
  type Point,
  plus,
  pointSchema,
  type Scalar,
  scalarSchema,
  subtract,
  times,
  timesBase,
} from './group';
import { hash } from './hash';
import { type Binding, keyPair, proofSchema, proveKey, type Secrets, verifyKey } from './keys';

/** A card key in parts that add up to it, each locked for one holder. It takes every part to learn anything. */
export const splitSchema = v.strictObject({
  ephemeral: pointSchema,
  proof: proofSchema,
  parts: listOf(v.strictObject({ commitment: pointSchema, box: bytes(72) }), 16),
});
export type Split = v.InferOutput<typeof splitSchema>;

function boxKey(agreed: Point, index: number, binding: Binding): Uint8Array {
  return hash('escrow box', binding, index, agreed);
}

export function splitKey({ seed, card }: Secrets, holders: readonly Point[], binding: Binding): Split {
  const ephemeral = keyPair(hashToScalar('escrow ephemeral', seed, binding, holders));
  const parts = holders.slice(1).map((_, i) => hashToScalar('escrow part', seed, binding, holders, i));
  parts.push(subtract(card.secret, add(...parts)));
  return {
    ephemeral: ephemeral.key,
    proof: proveKey(seed, ephemeral, binding),
    parts: parts.map((part, i) => ({
      commitment: timesBase(part),
      // Each box key locks one message only, so the nonce may be fixed.
      box: lock(boxKey(times(ephemeral.secret, holders[i]), i, binding), new Uint8Array(NONCE_BYTES), part),
    })),
  };
}

/**
 * What anyone can check. A holder complains by publishing the point agreed with the ephemeral key, so the dealer must
 * prove that key its own: with a copied one, the complaint would unlock somebody else's part.
 */
export function verifySplit(cardKey: Point, holders: number, split: Split, binding: Binding): boolean {
  return (
    split.parts.length === holders &&
    verifyKey(split.ephemeral, split.proof, binding) &&
    sameBytes(plus(...split.parts.map((part) => part.commitment)), cardKey)
  );
}

export function isPart(split: Split, index: number, part: Scalar): boolean {
  return sameBytes(timesBase(part), split.parts[index].commitment);
}

/** A holder's part, if the box holds the right one. `agreed` is the holder's escrow secret times the ephemeral key. */
export function openPart(split: Split, index: number, agreed: Point, binding: Binding): Scalar | undefined {
  const part = read(scalarSchema, unlock(boxKey(agreed, index, binding), split.parts[index].box));
  return part && isPart(split, index, part) ? part : undefined;
}
