import * as v from 'valibot';
import { count, hexId, listOf } from '../crypto/encoding';
import { deviceKeySchema } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { LogDocument } from './document';
import type { Entry } from './entry';

export const headsSchema = listOf(v.strictTuple([deviceKeySchema, count, hexId]), LIMITS.gameAuthors);

/** What a reader has of one document. A Yjs state vector would hide a second entry at a known clock; heads don't. */
export const holdingsSchema = v.strictObject({ document: hexId, heads: headsSchema });
export type Holdings = v.InferOutput<typeof holdingsSchema>;

export function holdingsOf(document: LogDocument): Holdings {
  return {
    document: document.place.document,
    heads: document.heads().map(({ author, seq, hash }) => [author, seq, hash]),
  };
}

/** The entries that the reader lacks, from the one at index `after` on. */
export function missingFrom(document: LogDocument, { heads }: Holdings, after = 0): Entry[] {
  const known = new Map(heads.map(([author, seq]) => [author, seq]));
  return document.entries.slice(after).filter(({ author, seq }) => seq > (known.get(author) ?? -1));
}

/** Our entries that contradict the reader's, or the fork that we already know of. */
export function disputed(document: LogDocument, { heads }: Holdings): readonly Entry[] {
  const rivals = heads.flatMap(([author, seq, theirs]) => {
    const ours = document.chain(author).at(seq);
    return ours && ours.hash !== theirs ? ours : [];
  });
  return document.fork ?? rivals;
}

export function isAhead(document: LogDocument, { heads }: Holdings): boolean {
  return heads.some(([author, seq]) => seq >= document.chain(author).length);
}
