import type { Person } from '../agreement/acts';
import type { GameMemory } from './open-game';

export type Clocks = NonNullable<GameMemory['clocks']>;

const CATCHING_UP = 15_000;

/**
 * Each person's clock runs only while the game waits for their move, and starts afresh with every move that is made.
 * So no vote, deal or reload spends it, and none winds it back. News that comes just after our own break, which ended
 * at `backAt`, may be as old as that break, and so nobody is charged for the time until then.
 */
export function runClocks(
  before: Clocks | null,
  now: number,
  backAt: number,
  { moves, step, running, people }: { moves: number; step: number; running: Person[]; people: number },
): Clocks {
  if (before?.moves === moves && before.step === step && String(before.running) === String(running)) return before;
  const waited = !before || (before.at < backAt && now - backAt < CATCHING_UP) ? 0 : Math.max(0, now - before.at);
  const spent = Array.from({ length: people }, (_, person) =>
    before?.moves === moves ? before.spent[person] + (before.running.includes(person) ? waited : 0) : 0,
  );
  return { moves, step, stepAt: before?.step === step ? before.stepAt : now, at: now, spent, running };
}

/** When the wait for this person began: for a move by their clock, and for anything else when the step opened. */
export function waitingSince({ at, stepAt, spent, running }: Clocks, person: Person): number {
  return running.includes(person) ? at - spent[person] : Math.max(stepAt, at);
}
