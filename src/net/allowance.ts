/** So much at once, and so much more each second. */
export class Allowance {
  private left: number;
  private at: number | undefined;

  constructor(private readonly limit: readonly [most: number, perSecond: number]) {
    [this.left] = limit;
  }

  /** Spends nothing, and gives false, if that much isn't left. `now` is in milliseconds. */
  spend(amount: number, now = performance.now()): boolean {
    const [most, perSecond] = this.limit;
    this.left = Math.min(most, this.left + (Math.max(0, now - (this.at ?? now)) * perSecond) / 1000);
    this.at = now;
    if (this.left < amount) return false;
    this.left -= amount;
    return true;
  }
}
