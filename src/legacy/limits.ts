import type { Policy } from '../log/document';

/** A device's or a person's public key. Formats 1 and 2 mix the two. */
export type Author = string;

const KB = 1024;

/** As they were released. They decide what a stored log means, so they never change. */
export const LIMITS = {
  people: 16,
  gameLog: 2048 * KB,
  authors: 64,
  askingKeys: 16,
  requests: 256,
  motions: 12,
  withdrawals: { move: 2, game: 64 },
  backings: 400,
  reportsInEntry: 20,
} as const;

/** What a log of this format may hold. It admits nothing from a peer. */
export function policyOf(format: 1 | 2): Policy {
  return {
    introduced: format === 2,
    entryBytes: 128 * KB,
    bytesPerAuthor: 8192 * KB,
    authors: 512,
    admits: () => false,
  };
}
