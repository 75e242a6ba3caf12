/** So much at once, and so much more each second. `now` is in milliseconds. */
export class RateLimit {
  private left: number;
  private at: number | undefined;

  constructor(private readonly limit: readonly [most: number, perSecond: number]) {
    [this.left] = limit;
  }

  allows(amount: number, now = performance.now()): boolean {
    const [most, perSecond] = this.limit;
    this.left = Math.min(most, this.left + (Math.max(0, now - (this.at ?? now)) * perSecond) / 1000);
    this.at = now;
    return this.left >= amount;
  }

  /** Spends nothing, and gives false, if that much isn't left. */
  spend(amount: number, now = performance.now()): boolean {
    const allowed = this.allows(amount, now);
    if (allowed) this.left -= amount;
    return allowed;
  }
}

/** A limit for each key. Keys cost nothing to make, so those that were used longest ago are forgotten. */
export class RateLimits<Key> {
  private readonly limits = new Map<Key, RateLimit>();

  constructor(
    private readonly limit: readonly [most: number, perSecond: number],
    private readonly keys = 128,
  ) {}

  spend(key: Key, amount: number, now: number): boolean {
    const limit = this.limits.get(key) ?? new RateLimit(this.limit);
    this.limits.delete(key);
    this.limits.set(key, limit);
    if (this.limits.size > this.keys) this.limits.delete([...this.limits.keys()][0]);
    return limit.spend(amount, now);
  }
}
