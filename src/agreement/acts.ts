/** An index into a game's people. Keys, shuffles and votes belong to people, never to devices or bots. */
export type Person = number;

/** One step of one history. */
export interface Moment {
  step: number;
  running: string;
}

/** How far a game has come, with the drops that had passed and the ballots that had been decided. A drop may go back some steps, and is further all the same. */
export interface Milestone extends Moment {
  drops: number;
  ballot: number;
}

export function further(a: Milestone, b: Milestone): Milestone {
  return {
    ...((b.drops - a.drops || b.step - a.step || b.running.length - a.running.length) > 0 ? b : a),
    ballot: Math.max(a.ballot, b.ballot),
  };
}

/** One answer that a step waits for. A choice is asked of a seat, and dealing of a person. */
export interface Slot {
  person: Person;
  seat?: number;
}

interface Signed extends Moment {
  /** The entry's hash. */
  id: string;
  person: Person;
  device: string;
  /** How many ballots its signer had seen decided. */
  ballot: number;
}

/** `body` is a hash of what was answered. An answer that hands a seat back names who `returns`. */
export type StepAnswer = Signed & { kind: 'answer'; seat?: number; body: string; returns?: Person };
export type Wish = Signed & { kind: 'wish'; target: Person };
export type Lock = Signed & { kind: 'lock'; target: Person };
export type Vote = Lock | (Signed & { kind: 'no' });

/** The ways to leave a game, weakest first. Of one person's notices the strongest stands. */
export const PARTINGS = ['quit', 'claim', 'concede'] as const;
export type Parting = (typeof PARTINGS)[number];

/** All that the agreement knows of an entry. */
export type Act = StepAnswer | Wish | Vote | (Signed & ({ kind: 'leave'; how: Parting } | { kind: 'dispute' }));

export function isAt(a: Moment, b: Moment): boolean {
  return a.step === b.step && a.running === b.running;
}

export function isSameVote(a: Vote, b: Vote): boolean {
  return a.kind === 'lock' && b.kind === 'lock' ? a.target === b.target && isAt(a, b) : a.kind === b.kind;
}

/** Whether nobody honest would sign both. Any two histories of a game rest on such a pair, or on a drop. */
export function contradict(a: Act, b: Act): boolean {
  if (a.person !== b.person) return false;
  if (a.kind === 'answer' && b.kind === 'answer') return isAt(a, b) && a.seat === b.seat && a.body !== b.body;
  if (isVote(a) && isVote(b)) return a.ballot === b.ballot && !isSameVote(a, b);
  return breaksLock(a, b) || breaksLock(b, a);
}

export function isVote(act: Act): act is Vote {
  return act.kind === 'lock' || act.kind === 'no';
}

function breaksLock(lock: Act, answer: Act): boolean {
  return lock.kind === 'lock' && answer.kind === 'answer' && answer.step > lock.step && answer.ballot <= lock.ballot;
}
