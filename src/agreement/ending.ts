import type { Person } from './acts';
import type { Agreement } from './agreement';
import type { Conflict } from './ledger';

export interface Claim {
  by: Person;
  against: Person;
  disputed: boolean;
}

export type GameEnd =
  /** Two keyholders see the result before the other has signed it, since nobody can vote it away. */
  | { kind: 'played'; final: boolean }
  | { kind: 'conceded'; by: Person[] }
  | ({ kind: 'claimed' } & Claim)
  | ({ kind: 'conflict' } & Conflict)
  /** Somebody left before all keys were in. Nothing was dealt, so there was no game. */
  | { kind: 'called-off' }
  | { kind: 'abandoned'; by: Person[] };

/** Only two keyholders, who can't drop each other, may claim. A claim by each is a dispute. */
export function claimOf({ keyholders, evidence, dealer }: Agreement): Claim | undefined {
  if (keyholders.length !== 2 || dealer.phase === 'start' || dealer.phase === 'keys') return undefined;
  const [by, against] = evidence.parting(keyholders[0]) === 'claim' ? keyholders : keyholders.toReversed();
  if (evidence.parting(by) !== 'claim') return undefined;
  return { by, against, disputed: evidence.hasDisputed(against) || evidence.parting(against) === 'claim' };
}

/** Whether the game can go on though this person has left: by dropping them, or by ending without them. */
function canSpare(agreement: Agreement, person: Person): boolean {
  const { wait, dealer } = agreement;
  const isNeeded = wait.people.includes(person) && (wait.vote || dealer.phase === 'keys');
  return agreement.canDrop(person) && !isNeeded;
}

/** How the game has ended, if it has. Only a final result is proof against every entry that may yet come. */
export function endOf(agreement: Agreement): GameEnd | undefined {
  const { evidence, dealer, members, keyholders, signers } = agreement;
  if (agreement.final) return { kind: 'played', final: true };
  const gone = members.flatMap(({ out }, person) => (!out && evidence.parting(person) ? person : []));
  if (gone.length > 0 && dealer.phase === 'start') return { kind: 'called-off' };
  const isStuck = gone.some((person) => !canSpare(agreement, person));
  const conceders = gone.filter((person) => members[person].secret && evidence.parting(person) === 'concede');
  if (isStuck && conceders.length > 0) return { kind: 'conceded', by: conceders };
  // Where there were more, a conflict may mean that a third has been shown another drop, and another ending.
  const isContested = evidence.conflict !== undefined && members.length > 2;
  if (keyholders.length === 2 && signers.length > 0 && !isContested) return { kind: 'played', final: false };
  if (evidence.conflict) return { kind: 'conflict', ...evidence.conflict };
  // Whoever reaches the end signs it, though somebody has given up meanwhile.
  const isSigning = dealer.phase === 'result' && !agreement.wait.vote;
  if (isSigning && agreement.awaited.some(({ person }) => !gone.includes(person))) return undefined;
  const claim = claimOf(agreement);
  if (claim) return { kind: 'claimed', ...claim };
  return isStuck ? { kind: 'abandoned', by: gone } : undefined;
}
