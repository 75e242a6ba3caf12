import * as v from 'valibot';
import { lock, unlock } from '../crypto/box';
import { bytes, count, decode, encode } from '../crypto/encoding';
import { deviceKeySchema, personKeySchema } from '../crypto/signature';
import { LIMITS } from '../limits';

/** Goes up when peers of two builds could no longer share a log. `hello` must keep its form for ever. */
export const PROTOCOL = 3;

const frameSchema = v.variant('kind', [
  v.object({ kind: v.literal('hello'), protocol: count, author: deviceKeySchema, challenge: bytes(32) }),
  v.strictObject({ kind: v.literal('proof'), signature: bytes(64), person: personKeySchema, certificate: bytes(64) }),
  v.strictObject({
    kind: v.literal('beat'),
    /** Whom the sender can reach, and over how many links. */
    routes: bytes(),
    /** The sender has a use for this link. */
    needed: v.boolean(),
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
