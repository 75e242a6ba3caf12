import * as v from 'valibot';
import { bytes, count, decode, encode, listOf, sameBytes, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import {
  deviceKeySchema,
  type PersonKey,
  personKeySchema,
  SIGNATURE_BYTES,
  type Signer,
  verifySignature,
} from '../crypto/signature';
import { chatLineSchema, nameSchema } from '../dealer/names';
import { consentSchema, gameIdSchema, NONCE, proposalSchema, roundSchema, word } from '../dealer/proposal';
import { same } from '../engine/plain';
import { LIMITS } from '../limits';
import { markSchema, type Offer, offerMark, offerSchema } from './offer';

/** What can be said with no words: a nudge, a watcher's greeting or wish for a seat, and two ways of leaving. */
const signSchema = v.picklist(['nudge', 'hello', 'wants-seat', 'later', 'resigns']);
export type Sign = v.InferOutput<typeof signSchema>;

/** A record carries its person's last few lines, as many as fit. */
export const LINES = { most: 8, bytes: 2400 };

/** `at` is the speaker's clock. It tells their lines apart, and orders those that arrive together. */
export const lineSchema = v.union([
  v.strictObject({ at: count, text: chatLineSchema }),
  v.strictObject({ at: count, sign: signSchema }),
]);
export type SpokenLine = v.InferOutput<typeof lineSchema>;

/** What somebody who keeps their place is doing meanwhile. */
const busySchema = v.picklist(['learning', 'replay']);
export type Busy = v.InferOutput<typeof busySchema>;

export const recordSchema = v.strictObject({
  format: v.literal(3),
  person: personKeySchema,
  /** The one device that writes for them. Choosing another raises `era`, and so outdates all that the last may write, but for a game. */
  device: deviceKeySchema,
  /** The device's own word that it is theirs. */
  voucher: bytes(SIGNATURE_BYTES),
  era: count,
  version: count,
  name: v.nullable(nameSchema),
  picture: v.nullable(count),
  busy: v.nullable(busySchema),
  /** `rank` is their place in the queue for seats, and `since` the record's version when they sat down. */
  sitting: v.nullable(v.strictObject({ rank: count, since: count })),
  /** The games that their build has, as "id@version". */
  plays: listOf(word, 32),
  consent: consentSchema,
  offer: v.nullable(offerSchema),
  /** For the next game that this device signs. */
  nonce: bytes(NONCE),
  /** When their page was last open, to within hours, where nothing else here says so. */
  came: v.optional(count),
  /** They sit a party's rounds out. */
  resting: v.boolean(),
  /**
   * Whom they would rather start their game of a round without.
   * It also says that they have seen that round, and whether a night has passed since, so that its party has `lapsed`.
   */
  without: v.nullable(
    v.strictObject({
      round: roundSchema,
      people: listOf(personKeySchema, LIMITS.seats),
      lapsed: v.optional(v.literal(true)),
    }),
  ),
  /** Where the broker finds their device, if that isn't among the ids that everybody dials. */
  door: v.nullable(v.pipe(v.string(), v.regex(/^[\d-]{1,16}$/))),
  /** The game that they watch, in a crowd, where watchers get it from each other. */
  watching: v.nullable(gameIdSchema),
  /** The game and company for which they have pressed Start, and the proposal that their page would sign. */
  calls: v.nullable(v.strictObject({ company: markSchema, at: count })),
  accepts: v.nullable(gameIdSchema),
  /** Their latest game, and whether their page still shows it. They have `left` one that goes on without them. */
  game: v.nullable(
    v.strictObject({
      proposal: proposalSchema,
      /** It rises with each game that they join, on whichever device. */
      joined: count,
      /** The era in which they joined it. */
      era: v.optional(count),
      state: v.picklist(['playing', 'left', 'called-off', 'over']),
      shown: v.boolean(),
      /** How it stands by seat, from one of its players, while a screen may be showing that. */
      scores: v.optional(listOf(v.pipe(v.number(), v.safeInteger()), LIMITS.seats)),
    }),
  ),
  lines: listOf(lineSchema, LINES.most),
});
export type PersonRecord = v.InferOutput<typeof recordSchema>;

/** Anything of the room that browsers pass on, with a name that follows from its bytes. */
export interface Item {
  bytes: Uint8Array;
  name: string;
}

export type SignedRecord = PersonRecord & { item: Item };

export function itemOf(data: Uint8Array): Item {
  return { bytes: data, name: toHex(hash('item', data)).slice(0, 24) };
}

export function playsOf(game: string, version: number): string {
  return `${game}@${version}`;
}

export function signRecord(table: string, signer: Signer<PersonKey>, record: PersonRecord): SignedRecord {
  const payload = encode(record);
  return { ...record, item: itemOf(Uint8Array.of(...signer.sign(hash('record', table, payload)), ...payload)) };
}

/** Reads a record's form. Who wrote it is for `isSignedRecord` to say. */
export function parseRecord(data: Uint8Array): SignedRecord | undefined {
  const record = data.length <= LIMITS.record ? decode(recordSchema, data.subarray(SIGNATURE_BYTES)) : undefined;
  const fits = data.length <= LIMITS.offer || encode(record?.offer ?? null).length <= LIMITS.offer;
  return record && fits ? { ...record, item: itemOf(Uint8Array.from(data)) } : undefined;
}

export function voucherFor(table: string, person: PersonKey, device: Signer): Uint8Array {
  return device.sign(hash('voucher', table, person));
}

/** A device that the record `before` it named needs no second check. */
export function isSignedRecord(table: string, record: SignedRecord, before: SignedRecord | undefined): boolean {
  const { person, device, voucher, item } = record;
  const isKnown = device === before?.device && sameBytes(voucher, before.voucher);
  if (!isKnown && !verifySignature(device, hash('voucher', table, person), voucher)) return false;
  const digest = hash('record', table, item.bytes.subarray(SIGNATURE_BYTES));
  return verifySignature(person, digest, item.bytes.subarray(0, SIGNATURE_BYTES));
}

export function lastSeenOf({ sitting, game, came = 0 }: PersonRecord): number {
  return Math.max(sitting?.since ?? 0, game?.joined ?? 0, came);
}

/** A later game comes first, or a device that was chosen before it had heard of that game would erase the only way into it. */
export function isNewer(a: SignedRecord, b: SignedRecord): boolean {
  const byGame = (a.game?.era ?? 0) - (b.game?.era ?? 0) || (a.game?.joined ?? 0) - (b.game?.joined ?? 0);
  return (byGame || a.era - b.era || a.version - b.version || Number(a.item.name < b.item.name)) > 0;
}

/** Whether a record says no more than how its person's game is getting on, which only their fellow players wait for. */
export function isRoutine(record: SignedRecord, before: SignedRecord | undefined, offer: Offer | undefined): boolean {
  const gist = ({
    version,
    item,
    nonce,
    accepts,
    game,
    watching,
    offer: _,
    without,
    ...rest
  }: SignedRecord): unknown => [rest, without?.people.length ? without : null];
  const hasNewOffer = record.offer !== null && (!offer || offerMark(record.offer) !== offerMark(offer));
  return before !== undefined && !hasNewOffer && same(gist(record), gist(before));
}

/** The last of these lines that fit in a record. */
export function lastLines(lines: readonly SpokenLine[]): SpokenLine[] {
  const last = lines.slice(-LINES.most);
  while (last.length > 1 && encode(last).length > LINES.bytes) last.shift();
  return last;
}
