/** The first and the longest pause before an id is dialled again; each pause is twice the last. */
const REDIAL = { answered: [2000, 120_000], silent: [60_000, 1_800_000] };
/** How long a dialled peer may take to connect. It doubles each time that it runs out. */
const PATIENCE = [10_000, 80_000];
/**
 * Every call uses up a connection, of which a page gets 500 until they are collected. So calls come out of a budget:
 * at most 80 in any five minutes.
 */
const BUDGET = { most: 40, refill: 7500 };

/** Whom to dial through the broker, and when. */
export class DialPlan {
  private readonly dialled = new Map<string, { at: number; times: number }>();
  private readonly answered = new Set<string>();
  private timeouts = 0;
  private budget = BUDGET.most;
  private spentAt = 0;

  constructor(private readonly slots: readonly string[]) {}

  get patience(): number {
    return Math.min(PATIENCE[1], PATIENCE[0] * 2 ** this.timeouts);
  }

  /** The ids to dial now, those that have answered before first. Giving them spends the budget. */
  due(wanted: readonly string[], busy: ReadonlySet<string>, now: number): string[] {
    this.budget = Math.min(BUDGET.most, this.budget + (now - this.spentAt) / BUDGET.refill);
    this.spentAt = now;
    const ids = wanted.filter((id) => {
      const [first, longest] = this.answered.has(id) ? REDIAL.answered : REDIAL.silent;
      const last = this.dialled.get(id);
      return !busy.has(id) && (!last || now - last.at >= Math.min(longest, first * 2 ** (last.times - 1)));
    });
    const due = ids
      .sort((a, b) => Number(this.answered.has(b)) - Number(this.answered.has(a)))
      .slice(0, Math.floor(this.budget));
    for (const id of due) this.dialled.set(id, { at: now, times: (this.dialled.get(id)?.times ?? 0) + 1 });
    this.budget -= due.length;
    return due;
  }

  /** Somebody may have come while we were off the broker. Ids are taken lowest first, so only the next two are tried. */
  registered(own: string): void {
    const highest = this.slots.findLastIndex((id) => id === own || this.answered.has(id));
    for (const id of [...this.slots.slice(0, highest + 3), ...this.answered]) this.dialled.delete(id);
  }

  /** A record names this id, so somebody is likely to be there. */
  expect(id: string): void {
    this.answered.add(id);
    this.dialled.delete(id);
  }

  connected(id: string, now: number): void {
    this.answered.add(id);
    this.dialled.set(id, { at: now, times: 1 });
  }

  /** `replied`: somebody is there, though no route was found in time. Otherwise the broker may only be slow. */
  timedOut(id: string, replied: boolean): void {
    if (replied) this.answered.add(id);
    else if (this.timeouts < 2) this.dialled.delete(id);
  }

  /** A round of calls has run out of time. */
  slow(): void {
    this.timeouts++;
  }
}
