import * as v from 'valibot';
import { lock, unlock } from '../crypto/box';
import { bytes, count, decode, encode, hexId, listOf } from '../crypto/encoding';
import { LIMITS } from '../limits';

/** Goes up when peers of two builds could no longer share a log. `hello` must keep its form for ever. */
export const PROTOCOL = 2;

const frameSchema = v.variant('kind', [
  v.object({ kind: v.literal('hello'), protocol: count, author: hexId, challenge: bytes(32) }),
  v.strictObject({ kind: v.literal('proof'), signature: bytes(64), person: hexId, certificate: bytes(64) }),
  v.strictObject({
    kind: v.literal('beat'),
    linked: listOf(hexId, LIMITS.authors),
    heard: listOf(hexId, LIMITS.authors),
  }),
  v.strictObject({ kind: v.literal('full') }),
  v.strictObject({ kind: v.literal('pulse') }),
  v.strictObject({ kind: v.literal('message'), message: v.unknown() }),
]);
export type Frame = v.InferOutput<typeof frameSchema>;

export function makeFrame(key: Uint8Array, nonce: Uint8Array, frame: Frame): Uint8Array {
  return lock(key, nonce, encode(frame));
}

export function parseFrame(
  key: Uint8Array,
  data: Uint8Array,
): Frame | 'frame/too-large' | 'frame/locked' | 'frame/malformed' {
  if (data.length > LIMITS.frame) return 'frame/too-large';
  const plain = unlock(key, data);
  return plain ? (decode(frameSchema, plain) ?? 'frame/malformed') : 'frame/locked';
}
