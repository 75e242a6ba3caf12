import { base64 } from '@scure/base';
import * as v from 'valibot';
import { count, encode, hexId, listOf, MAX_DEPTH, read, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { deviceKeySchema, personKeySchema, type Signer } from '../crypto/signature';
import type { Referee } from '../dealer/referee';
import type { Outcome } from '../engine/game';
import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import { type LocalRecord, localRecordSchema } from './local-record';
import { headsOf, sealDigest } from './sealed-log';

const FORMAT = 'dorehami-game';
/** A game on one device is saved as it always was, so that every release opens it. */
export const VERSION = 3;

export const binary = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return base64.decode(dataset.value);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);
/** No game comes near this many entries or moves, and a file with more would cost memory out of all proportion. */
const MOST_VALUES = 300_000;

const integers = listOf(v.pipe(v.number(), v.safeInteger()), LIMITS.seats);
const stated = { game: v.string(), scores: integers, winners: integers };

const savedSchema = v.variant('dealer', [
  v.object({
    dealer: v.literal('sealed'),
    version: count,
    ...stated,
    table: hexId,
    proposal: binary,
    signatures: listOf(binary, LIMITS.seats),
    entries: listOf(binary, MOST_VALUES),
    heads: listOf(v.strictTuple([hexId, count, hexId]), LIMITS.gameAuthors),
    saver: deviceKeySchema,
    /** Whose device the saver is. */
    owner: v.optional(v.object({ person: personKeySchema, certificate: binary })),
    seal: binary,
    /** The entries that contradict others, and that the saver heard last. */
    spurned: v.optional(listOf(hexId, 1000)),
  }),
  v.object({ dealer: v.literal('open'), ...stated, record: localRecordSchema, checksum: hexId }),
]);
export type SavedGame = v.InferOutput<typeof savedSchema>;
export type SealedFile = Extract<SavedGame, { dealer: 'sealed' }>;

export type Unreadable =
  'file/too-large' | 'file/not-json' | 'file/too-deep' | 'file/too-many' | 'file/not-a-game' | 'file/newer';

/** A game on one device has no signatures. This only shows that its file is as it was saved. */
export function checksum(record: LocalRecord): string {
  return toHex(hash('saved record', record));
}

function write(version: number, fields: object): string {
  return `${JSON.stringify({ format: FORMAT, version, ...fields }, null, 1)}\n`;
}

/** A game's whole log, sealed by the device that saves it. */
export function writeSealedFile(
  version: number,
  stated: Outcome & { game: string; proposal: unknown; signatures: readonly Uint8Array[]; spurned?: string[] },
  document: LogDocument,
  saver: Signer,
): string {
  const { game, scores, winners, proposal, signatures, spurned } = stated;
  const heads = headsOf(document);
  return write(version, {
    dealer: 'sealed',
    game,
    scores,
    winners,
    table: document.place.table,
    proposal: base64.encode(encode(proposal)),
    signatures: signatures.map((signature) => base64.encode(signature)),
    entries: document
      .heads()
      .flatMap(({ author }) => document.chain(author).map((entry) => base64.encode(entry.bytes))),
    heads,
    saver: saver.key,
    owner: saver.owner && { ...saver.owner, certificate: base64.encode(saver.owner.certificate) },
    seal: base64.encode(saver.sign(sealDigest(document.place.document, heads))),
    spurned: spurned?.length ? spurned : undefined,
  });
}

export function makeSealedFile(
  { terms, deal, placing, spurned }: Referee,
  document: LogDocument,
  saver: Signer,
): string | undefined {
  const stated = {
    game: terms.game.id,
    proposal: terms.proposal,
    signatures: deal.keys.map(({ acceptance }) => acceptance),
    spurned,
  };
  return placing && writeSealedFile(VERSION, { ...placing, ...stated }, document, saver);
}

export function makeOpenFile(record: LocalRecord, outcome: Outcome): string {
  return write(1, { dealer: 'open', game: record.game, ...outcome, record, checksum: checksum(record) });
}

/** Editors add byte-order marks, and Windows may save as UTF-16. */
export function encodingOf(data: Uint8Array): string {
  return { fffe: 'utf-16le', feff: 'utf-16be' }[toHex(data.subarray(0, 2))] ?? 'utf-8';
}

/** Counts brackets and commas outside strings, before anything is built from them. */
export function excessIn(json: string): 'file/too-deep' | 'file/too-many' | undefined {
  let [depth, values] = [0, 0];
  for (let i = 0, quoted = false; i < json.length && depth <= MAX_DEPTH && values <= MOST_VALUES; i++) {
    const character = json[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === '\\' ? 1 : 0;
    else if (character === ',') values++;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > MAX_DEPTH ? 'file/too-deep' : values > MOST_VALUES ? 'file/too-many' : undefined;
}

/** `file/damaged` is a saved game with a field missing or mangled; the other codes mean that it is none at all. */
export function parseSavedGame(data: Uint8Array): SavedGame | Unreadable | 'file/damaged' {
  if (data.length > LIMITS.savedGame) return 'file/too-large';
  const text = new TextDecoder(encodingOf(data)).decode(data);
  const excess = excessIn(text);
  if (excess) return excess;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return 'file/not-json';
  }
  const header = read(v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) }), json);
  if (!header) return 'file/not-a-game';
  return header.version > VERSION ? 'file/newer' : (read(savedSchema, json) ?? 'file/damaged');
}

/** The field that is missing or mangled in a file that is `file/damaged`. */
export function damagedField(data: Uint8Array): string {
  const { issues } = v.safeParse(savedSchema, JSON.parse(new TextDecoder(encodingOf(data)).decode(data)), {
    abortEarly: true,
  });
  return (issues && v.getDotPath(issues[0])) ?? 'dealer';
}
