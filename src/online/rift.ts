/** Lost links mostly come back within this time. Each pause after it is three times as long. */
const PATIENCE = 10_000;
const MOST_QUESTIONS = 4;

/** Notices when lost links have left a table in pieces. Every piece but one at most has half of those that it had, or fewer. */
export class Rift {
  private since: number | undefined;
  private asked = 0;

  /** A page that has just been opened has reached nobody yet, and goes by how many were dealt into the round. */
  constructor(private most: number) {}

  /** `reached` is how many of those who sit are joined to us by links now. Says whether it is time to ask for the others. */
  isDue(reached: number, now: number): boolean {
    this.most = Math.max(this.most, reached);
    if (this.most === 0 || 2 * reached > this.most) [this.since, this.asked] = [undefined, 0];
    else this.since ??= now;
    if (now - (this.since ?? now) <= PATIENCE * 3 ** this.asked) return false;
    if (++this.asked === MOST_QUESTIONS) this.settle();
    return true;
  }

  /** Somebody beyond it has answered, or nobody will. */
  settle(): void {
    if (this.asked > 0) this.most = 0;
  }
}
