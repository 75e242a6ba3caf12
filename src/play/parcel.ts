import * as v from 'valibot';
import { bytes, count, decode, encode, hexId, listOf } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { type Signer, verifySignature } from '../crypto/signature';
import { documentName, holdingsSchema } from '../log/holdings';
import { reactionSchema } from './reactions';

const parcelSchema = v.object({
  from: hexId,
  entries: listOf(v.strictTuple([documentName, listOf(bytes(), 1000)]), 8),
  /** What the sender has. Whoever has more sends it. */
  holdings: listOf(holdingsSchema, 8),
  /** The devices that are asked to answer, or `all`. */
  asks: v.union([v.literal('all'), listOf(hexId, 32)]),
  /** The sender's clock. It makes each parcel unlike the last, so that one that is sent again is known. */
  at: count,
  reaction: v.optional(reactionSchema),
});

/** What one event carries, encrypted. Entries speak for themselves; the signature is for the rest. */
export type Parcel = v.InferOutput<typeof parcelSchema>;

export function wrap(table: string, signer: Signer, parcel: Omit<Parcel, 'from'>): Uint8Array {
  const data = encode({ from: signer.author, ...parcel });
  return encode([data, signer.sign(hash('parcel', table, data))]);
}

/** `signed` checks the sender, which matters only for a parcel that has just been sent. */
export function unwrap(
  table: string,
  wrapped: Uint8Array,
): (Parcel & { signature: Uint8Array; signed(): boolean }) | undefined {
  const [data, signature] = decode(v.strictTuple([bytes(), bytes(64)]), wrapped) ?? [];
  const parcel = data && decode(parcelSchema, data);
  return (
    parcel &&
    signature && {
      ...parcel,
      signature,
      signed: () => verifySignature(parcel.from, hash('parcel', table, data), signature),
    }
  );
}
