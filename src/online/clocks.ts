import type { Person } from '../agreement/acts';
import type { Referee } from '../dealer/referee';
import type { GameMemory } from './open-game';

export type Clocks = NonNullable<GameMemory['clocks']>;

/**
 * Each person's clock runs only while the game waits for their move, and starts afresh with every move that is made.
 * So no vote, deal or reload spends it. `unheard` are those whom we have been out of touch with since the last change.
 * For them the news may be as old as that break, and so they aren't charged for the time until it came.
 */
function runClocks(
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

/** Keeps a game's clocks as one page sees them. */
export class Timekeeper {
  clocks!: Clocks;
  /** Since when each person has been away. */
  readonly away = new Map<Person, number>();
  /** Whom this page has been out of touch with since the clocks last changed. When it opens, that is everybody. */
  private unheard: Set<Person> | undefined;

  constructor(
    private readonly me: Person | undefined,
    remembered?: Clocks | null,
  ) {
    if (remembered) this.clocks = remembered;
  }

  keep({ agreement, steps, deal, end }: Referee, now: number, isHere: (person: Person) => boolean): void {
    const { vote, people } = agreement.wait;
    const wasAlone = deal.members.every((_, person) => person === this.me || this.away.has(person));
    const unheard = this.unheard ?? new Set(deal.members.keys());
    for (const person of deal.members.keys()) {
      if (wasAlone || this.away.has(person)) unheard.add(person);
      if (isHere(person)) this.away.delete(person);
      else if (!this.away.has(person)) this.away.set(person, now);
    }
    const clocks = runClocks(this.clocks ?? null, now, unheard, {
      moves: deal.position.moves,
      step: agreement.step,
      // Whether a claim is disputed depends on the clock, so that ending alone doesn't stop it.
      running: steps.task.purpose === 'move' && !vote && (!end || end.kind === 'claimed') ? people : [],
      vote: vote ? agreement.ballot : null,
      ballot: agreement.ballot,
      people: deal.members.length,
    });
    this.unheard = clocks === this.clocks ? unheard : new Set();
    this.clocks = clocks;
  }
}
