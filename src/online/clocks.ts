import type { Person } from '../agreement/acts';
import type { GameMemory } from './open-game';

export type Clocks = NonNullable<GameMemory['clocks']>;

/**
 * Each person's clock runs only while the game waits for their move, and starts afresh with every move that is made.
 * So no vote, deal or reload spends it. `unheard` are those whom we have been out of touch with since the last change.
 * For them the news may be as old as that break, and so they aren't charged for the time until it came.
 */
export function runClocks(
  before: Clocks | null,
  now: number,
  unheard: ReadonlySet<Person>,
  { moves, step, running, vote, ballot, people }: Omit<Clocks, 'stepAt' | 'at' | 'spent'> & { people: number },
): Clocks {
  const isSameVote = before?.vote === vote && (before.ballot ?? ballot) === ballot;
  const isSameWait = isSameVote && before.step === step && String(before.running) === String(running);
  if (isSameWait && before.moves === moves) return before;
  const waited = before ? Math.max(0, now - before.at) : 0;
  const spent = Array.from({ length: people }, (_, person) =>
    before?.moves === moves
      ? before.spent[person] + (before.running.includes(person) && !unheard.has(person) ? waited : 0)
      : 0,
  );
  return { moves, step, stepAt: before?.step === step ? before.stepAt : now, at: now, spent, running, vote, ballot };
}

/** When the wait for this person began: for a move by their clock, and for anything else when the step opened or a vote began or ended. */
export function waitingSince({ at, spent, running }: Clocks, person: Person): number {
  return running.includes(person) ? at - spent[person] : at;
}
