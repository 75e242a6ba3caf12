import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import type { Ballot } from './ballot-box';
import { Format1Referee } from './format-1/referee';
import { readAside } from './motion';
import { Referee } from './referee';
import { present } from './roster';
import type { Proven, Steps } from './steps';
import type { Insight } from './task';
import type { Terms } from './terms';

/**
 * Picks the history of a game that a browser follows. A log can hold two, when a ballot closed a step on one side and
 * something else closed it on the other. A settled history always beats one that is not.
 */
export class History {
  referee: Steps;
  private readonly entries: Entry[] = [];
  /** How many entries there were when other histories were last looked for. */
  private searched = 0;

  /** `anchor` is the device whose own history stands if both are settled: ours, or the one that saved the game. */
  constructor(
    private readonly terms: Terms,
    entries: readonly Entry[],
    private readonly insight: Insight = {},
    private readonly anchor: Author | undefined = insight.me?.author,
  ) {
    this.entries.push(...entries);
    this.referee = this.resume();
    this.advance();
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    this.referee.add(entry);
  }

  /** Says whether the game was taken back to an earlier step. */
  advance(): boolean {
    const before = this.referee;
    before.advance();
    if (before.overtaken) this.referee = before.again();
    if (this.referee instanceof Referee && this.searched < this.entries.length)
      this.referee = this.choose(this.referee);
    this.searched = this.entries.length;
    return this.referee !== before;
  }

  /**
   * A browser signs only at a step that it has verified its way to, so the proofs before its own last entry are
   * skipped. A game with a vote in it is verified in full: an answer at a step that a vote closed may be a refused one.
   */
  private resume(): Steps {
    const { terms, entries, insight } = this;
    if (terms.format === 1) return Format1Referee.resume(terms, entries, insight);
    const run = (proven: Proven): Referee => {
      const referee = new Referee(terms, insight, proven);
      for (const entry of entries) referee.add(entry);
      referee.advance();
      proven.until = 0;
      return referee;
    };
    const mark = entries.findLast(({ author }) => author === insight.me?.author);
    try {
      const trusting =
        mark && !entries.some((entry) => readAside(entry)) ? run({ entries: new Set(), until: mark.step }) : undefined;
      if (mark && trusting?.hasReached(mark.running)) return trusting;
    } catch {
      // Storage lost an entry, and an unproven one took its place. The full check below refuses that.
    }
    return run({ entries: new Set(), until: 0 });
  }

  /** Looks at the ballots from step `from` on. A rival is itself chosen from among the histories that follow it. */
  private choose(first: Referee, from = 0): Referee {
    let referee = first;
    if (referee.ballots.size === 0) return referee;
    const mark = this.entries.findLast((entry) => entry.author === this.anchor && !readAside(entry));
    const isOurs = (one: Referee): boolean => mark !== undefined && one.hasReached(mark.running);
    for (const ballot of first.ballots.values()) {
      const { step } = ballot.station;
      const signed = mark !== undefined && !isOurs(referee) && isEnding(mark);
      if (step < from || referee.ballots.get(ballot.id)?.station.ballot !== ballot.id) continue;
      const stranded = referee.isStrandedAfter(step);
      if (!signed && !stranded && !this.mayHaveRival(referee, ballot)) continue;
      const rival = this.choose(referee.again(this.insight, ballot), step);
      const both = rival.isSettled(step) && referee.isSettled(step);
      if (referee.final && referee.isSettled(step) && !(signed && isOurs(rival))) continue;
      if (
        (stranded && rival.sitting.step > step && !rival.isStrandedAfter(step)) ||
        (signed && isOurs(rival) && rival.final) ||
        (rival.isSettled(step) && (!both || (isOurs(rival) && !isOurs(referee))))
      )
        referee = rival;
      referee.split ||= both;
    }
    return referee;
  }

  /** Another history is settled only if everyone has written beyond this step in it. Honest voters never do. */
  private mayHaveRival({ unreached }: Referee, { station }: Ballot): boolean {
    const beyond = unreached.filter(({ entry }) => entry.step > station.step);
    const missing = present(station.roster).filter((person) => !beyond.some((filed) => filed.person === person));
    // One person may be missing from a table of three or more, whom the other history has voted out.
    const spare = present(station.roster).length > 2 ? 1 : 0;
    return missing.length <= spare && beyond.some(({ entry }) => entry.step === station.step + 1);
  }
}

function isEnding({ body }: Entry): boolean {
  return (
    typeof body === 'object' && body !== null && 'kind' in body && (body.kind === 'result' || body.kind === 'unseal')
  );
}
