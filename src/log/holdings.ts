import * as v from 'valibot';
import { bytes, count, hexId, listOf } from '../crypto/encoding';
import { LIMITS } from '../limits';
import type { LogDocument } from './document';
import type { Entry } from './entry';

export const documentName = v.pipe(v.string(), v.maxLength(64));

/** What a reader has of one document. Yjs would hide a second entry at a known clock, so the heads go with the vector. */
export const holdingsSchema = v.strictObject({
  document: documentName,
  stateVector: bytes(),
  heads: listOf(v.strictTuple([hexId, count, hexId]), LIMITS.gameAuthors),
});
export type Holdings = v.InferOutput<typeof holdingsSchema>;

export function holdingsOf(document: LogDocument): Holdings {
  const heads = document.heads().map(({ author, seq, hash }): [string, number, string] => [author, seq, hash]);
  return { document: document.place.document, stateVector: document.stateVector(), heads };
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
