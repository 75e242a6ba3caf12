import { isSameVote, type Lock, type Person, type Vote } from './acts';
import type { Evidence } from './ledger';

/** One voter would hold the dropped person's whole key, and could drop them at will. */
const FEWEST_VOTERS = 2;

export type Tally =
  | { kind: 'passed'; locks: Lock[] }
  | { kind: 'dead' }
  /** `locks` are those that can still pass, and `silent` the voters whom they wait for. */
  | { kind: 'open'; locks: Lock[]; silent: Person[] };

/** Who votes on dropping this person: every other keyholder, or nobody if they are too few. */
export function votersOn(target: Person, keyholders: readonly Person[]): Person[] {
  const voters = keyholders.filter((person) => person !== target);
  return voters.length >= FEWEST_VOTERS ? voters : [];
}

/** How one ballot stands. More entries can decide an open ballot, but only a conflict can change a decided one. */
export function tally(evidence: Evidence, ballot: number, keyholders: readonly Person[], people: number): Tally {
  const isWished = (lock: Lock): boolean => {
    const voters = votersOn(lock.target, keyholders);
    return voters.includes(lock.person) && voters.every((one) => evidence.hasWished(ballot, one, lock.target, lock));
  };
  const votes = new Map<Person, Vote>();
  for (const person of keyholders) {
    const vote = evidence.vote(ballot, person);
    if (vote && (vote.kind === 'no' || isWished(vote))) votes.set(person, vote);
  }
  // A no only replies to a lock, or one voter could use up every ballot alone.
  if (![...votes.values()].some(({ kind }) => kind === 'lock')) return { kind: 'open', locks: [], silent: [] };

  const alive: Lock[][] = [];
  for (let target = 0; target < people; target++) {
    const voters = votersOn(target, keyholders);
    const cast = voters.flatMap((person) => votes.get(person) ?? []);
    const locks = cast.filter((vote): vote is Lock => vote.kind === 'lock' && vote.target === target);
    if (voters.length === 0 || locks.length < cast.length || !locks.every((lock) => isSameVote(lock, locks[0])))
      continue;
    if (locks.length === voters.length) return { kind: 'passed', locks };
    alive.push(locks);
  }
  if (alive.length === 0) return { kind: 'dead' };
  const locks = alive.flat();
  const silent = keyholders.filter((person) => !votes.has(person) && locks.some(({ target }) => target !== person));
  return { kind: 'open', locks, silent };
}
