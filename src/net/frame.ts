import * as v from 'valibot';
import { lock, unlock } from '../crypto/box';
import { bytes, count, decode, encode, listOf } from '../crypto/encoding';
import { deviceKeySchema, personKeySchema } from '../crypto/signature';
import { LIMITS } from '../limits';

/** Goes up when peers of two builds could no longer share a log. `hello` must keep its form for ever. */
export const PROTOCOL = 3;

/** How many devices one beat names. */
export const MOST_DEVICES = 64;

const frameSchema = v.variant('kind', [
  v.object({ kind: v.literal('hello'), protocol: count, author: deviceKeySchema, challenge: bytes(32) }),
  v.strictObject({ kind: v.literal('proof'), signature: bytes(64), person: personKeySchema, certificate: bytes(64) }),
  v.strictObject({
    kind: v.literal('beat'),
    linked: listOf(deviceKeySchema, MOST_DEVICES),
    heard: listOf(deviceKeySchema, MOST_DEVICES),
  }),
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
