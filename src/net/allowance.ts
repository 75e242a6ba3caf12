const MINUTE = 60_000;
const LONGEST_SPAN = 8 * MINUTE;
/** A relay that has taken this many of ours in a minute is none of the strict ones. */
const GENEROUS = 12;
/** Whoever got this many through had their address to themselves. */
const ALONE = 6;
/** One refusal may be a stranger's doing, at an address that we share. Until a second, the limit climbs back this far. */
const REGAINED = { own: 3, all: 5 };

/**
 * How much one relay lets us send, as its refusals have shown. It counts by address, and phones in one home share
 * theirs. So unless we clearly have ours to ourselves, we keep the whole table's events under what it took of them.
 */
export class Allowance {
  isGenerous = false;
  private events: { at: number; own: boolean }[] = [];
  private limit: { own: number; all: number; span: number; since: number; isFirst: boolean } | undefined;

  get isKnown(): boolean {
    return this.limit !== undefined;
  }

  /** When the relay last took an event of this table. */
  get lastUsed(): number {
    return this.events.at(-1)?.at ?? Number.NEGATIVE_INFINITY;
  }

  /** We or somebody else may have to wait for room: we have been refused, or they have sent what a strict relay takes. */
  isTight(now: number): boolean {
    const { own, all } = this.count(now, MINUTE);
    return this.isKnown || (!this.isGenerous && all - own >= ALONE);
  }

  /** Whether there is room for an event, and for `kept` more if the limit has that many. */
  allows(now: number, kept = 0): boolean {
    const { limit } = this;
    if (!limit) return true;
    const { own, all } = this.count(now, limit.span);
    const spans = (now - limit.since) / limit.span;
    const most = (whose: 'own' | 'all'): number => {
      const regained = limit.isFirst ? Math.min(REGAINED[whose], limit[whose] + Math.floor(spans)) : 0;
      return Math.max(1, Math.max(limit[whose], regained) - kept);
    };
    // The others' events may slow us, but never stop us.
    return (
      spans >= 1 / 2 &&
      own < most('own') &&
      (all < most('all') || (spans >= 2 && this.count(now, 2 * limit.span).own === 0))
    );
  }

  taken(own: boolean, now: number): void {
    this.events = [...this.events.filter(({ at }) => now - at < LONGEST_SPAN).slice(-500), { at: now, own }];
    this.isGenerous ||= !this.limit && this.count(now, MINUTE).own >= GENEROUS;
  }

  /** Every refusal lowers the limit, and one that can go no lower is spread over twice the time. */
  refused(now: number): void {
    const { limit } = this;
    if (limit && now - limit.since < limit.span / 2) return;
    const { own, all } = this.count(now, MINUTE);
    const less = (count: number, before = Number.POSITIVE_INFINITY): number =>
      Math.max(1, Math.floor(Math.min(count, before) * (limit ? 0.6 : 0.85)));
    const span = limit
      ? Math.min(LONGEST_SPAN, limit.span * (Math.min(limit.own, limit.all) > 1 ? 1 : 2))
      : MINUTE + 2000;
    const ours = less(Math.max(own, Math.min(all, ALONE) / 2), limit?.own);
    this.limit = {
      own: ours,
      all: own >= ALONE ? Number.POSITIVE_INFINITY : less(all, limit?.all),
      span,
      since: now,
      isFirst: !limit,
    };
    this.isGenerous = false;
  }

  private count(now: number, span: number): { own: number; all: number } {
    const recent = this.events.filter(({ at }) => now - at < span);
    return { own: recent.filter(({ own }) => own).length, all: recent.length };
  }
}
