/** Lost links mostly come back within this time. */
const PATIENCE = 10_000;

/** Notices when lost links have left a table in pieces. Every piece but one at most has half of those that it had, or fewer. */
export class Rift {
  private most = 0;
  private since: number | undefined;

  /** `reached` is how many of those who sit are joined to us by links now. It holds once for each rift. */
  hasOpened(reached: number, now: number): boolean {
    this.most = Math.max(this.most, reached);
    this.since = this.most > 0 && 2 * reached <= this.most ? (this.since ?? now) : undefined;
    if (now - (this.since ?? now) <= PATIENCE) return false;
    [this.most, this.since] = [reached, undefined];
    return true;
  }
}
