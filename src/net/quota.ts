/** Below nostream's defaults of 240 messages a minute and 720 events an hour. */
const PERIODS = [
  { period: 60_000, most: 200 },
  { period: 3_600_000, most: 700 },
];
const KEPT = Math.max(...PERIODS.map(({ most }) => most));

/**
 * How much may be sent to one relay. So that no talk can stall a game, talk gets at most half, and none of the last
 * tenth. A game's events don't count against that half, or a long night would have no rematch.
 */
export class Quota {
  private all: number[] = [];
  private talk: number[] = [];

  allows(kind: 'game' | 'talk', now: number): boolean {
    return PERIODS.every(({ period, most }) => {
      const isUnder = (times: readonly number[], limit: number): boolean =>
        now - (times.at(-limit) ?? Number.NEGATIVE_INFINITY) > period;
      if (kind === 'game') return isUnder(this.all, most);
      return isUnder(this.talk, most / 2) && isUnder(this.all, most - most / 10);
    });
  }

  spend(kind: 'game' | 'talk', now: number): void {
    this.all = [...this.all.slice(-KEPT), now];
    if (kind === 'talk') this.talk = [...this.talk.slice(-KEPT), now];
  }
}
