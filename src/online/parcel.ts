import * as v from 'valibot';
import { bytes, count, decode, encode, hexId, listOf } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { deviceKeySchema, type Signer, verifySignature } from '../crypto/signature';
import { LIMITS } from '../limits';
import { holdingsSchema } from '../log/holdings';
import { PROTOCOL } from '../net/frame';
import { inventorySchema } from '../room/room';
import { reactionSchema } from './reactions';
import { echoSchema } from './roll-call';

const items = v.optional(listOf(bytes(), 1000));

const parcelSchema = v.object({
  protocol: v.literal(PROTOCOL),
  from: deviceKeySchema,
  records: items,
  results: items,
  game: v.optional(hexId),
  entries: items,
  /** What the sender has. Whoever has more sends it. */
  holds: v.optional(v.object({ room: inventorySchema, game: v.nullable(holdingsSchema) })),
  /** The devices that are asked to answer, or `all`. */
  asks: v.union([v.literal('all'), listOf(deviceKeySchema, LIMITS.people)]),
  echo: echoSchema,
  /** The hosts of the relays that the sender reads. A parcel goes to one relay only, which must be among them. */
  reads: v.optional(listOf(v.pipe(v.string(), v.maxLength(260)), 8)),
  /** The sender's clock. It makes each parcel unlike the last, so that one that is sent again is known. */
  at: count,
  reaction: v.optional(reactionSchema),
});

/** What one event carries, encrypted. Entries, records and results speak for themselves; the signature is for the rest. */
export type Parcel = v.InferOutput<typeof parcelSchema>;
export type Holds = NonNullable<Parcel['holds']>;
export type Unwrapped = Parcel & { signature: Uint8Array; signed(): boolean };

export function wrap(table: string, signer: Signer, parcel: Omit<Parcel, 'from' | 'protocol'>): Uint8Array {
  const data = encode({ protocol: PROTOCOL, from: signer.key, ...parcel });
  return encode([data, signer.sign(hash('parcel', table, data))]);
}

/** `signed` checks the sender, which matters only for a parcel that has just been sent. */
export function unwrap(table: string, wrapped: Uint8Array): Unwrapped | 'other-version' | undefined {
  const [data, signature] = decode(v.strictTuple([bytes(), bytes(64)]), wrapped) ?? [];
  if (!data || !signature) return undefined;
  const parcel = decode(parcelSchema, data);
  if (parcel) {
    let verdict: boolean | undefined;
    const signed = (): boolean => {
      verdict ??= verifySignature(parcel.from, hash('parcel', table, data), signature);
      return verdict;
    };
    return { ...parcel, signature, signed };
  }
  const other = decode(v.object({ from: hexId, protocol: v.optional(count) }), data);
  return other && other.protocol !== PROTOCOL ? 'other-version' : undefined;
}
