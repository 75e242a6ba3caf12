import { hash } from '../crypto/hash';
import { isCertified } from '../crypto/person';
import type { DeviceKey, Owner } from '../crypto/signature';
import { verifySignature } from '../crypto/signature';
import { same } from '../engine/plain';
import { LIMITS } from '../limits';
import { LogDocument, type Policy } from '../log/document';

/** A person may overstep their part of the log by one entry, which is how everyone learns that it is full. */
export const GAME_POLICY: Omit<Policy, 'admits'> = {
  introduced: true,
  entryBytes: LIMITS.entry,
  bytesPerAuthor: LIMITS.gameLog + LIMITS.entry,
  authors: LIMITS.gameAuthors,
};

export type Heads = [author: string, seq: number, hash: string][];

/** A hash chain doesn't protect its own tail, so the saver signs the head of each. */
export function sealDigest(id: string, heads: Heads): Uint8Array {
  return hash('saved game', id, heads);
}

export function headsOf(document: LogDocument): Heads {
  return document.heads().map(({ author, seq, hash: head }) => [author, seq, head]);
}

export interface SealedLog {
  table: string;
  entries: Uint8Array[];
  heads: Heads;
  saver: DeviceKey;
  owner?: Owner;
  seal: Uint8Array;
}

/** Checks a file's signatures and chains, and gives its log or the reason why not. */
export function readSealedLog(file: SealedLog, id: string, policy: Omit<Policy, 'admits'>): LogDocument | string {
  if (file.owner && !isCertified(file.table, file.saver, file.owner)) return "the saver's certificate is wrong";
  if (!verifySignature(file.saver, sealDigest(id, file.heads), file.seal)) return "the saver's signature is wrong";
  const document = new LogDocument({ table: file.table, document: id }, { ...policy, admits: () => true });
  for (const [index, data] of file.entries.entries()) {
    const admission = document.admit(data);
    if (admission.kind === 'added') continue;
    const fault = { known: 'is there twice', early: 'follows a gap', fork: 'contradicts an earlier one' };
    return `entry ${index + 1} ${admission.kind === 'refused' ? `is refused (${admission.code})` : fault[admission.kind]}`;
  }
  return same(headsOf(document), file.heads) ? document : 'the entries do not end where the saver signed';
}
