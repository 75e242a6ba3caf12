import type { Entry } from '../../../log/entry';
import type { Author } from '../../limits';
import { blockingPeople } from '../chooser';
import { type Person, personOf, present } from '../roster';
import { type Proven, Steps } from '../steps';
import type { Insight, Station, Wait } from '../task';
import type { Terms } from '../terms';
import { type Aside, type Ballot, enact, provesSeat, readAside } from './ballot';
import { BallotBox } from './ballot-box';

interface Filed {
  entry: Entry;
  aside: Aside | undefined;
  /** Its author had already gone past its step. */
  late: boolean;
}

/**
 * Re-runs one sealed game of format 1 from its entries. What it concludes depends only on which entries it has, never on their
 * order or on a clock. The exception is a vote that passes at a step that it has closed: it then reports `overtaken`.
 */
export class Format1Referee extends Steps {
  private readonly box: BallotBox;
  /** Entries under running hashes that we haven't reached, or not yet looked at. */
  private readonly inbox = new Map<string, Filed[]>();
  private readonly furthest = new Map<Author, number>();
  private readonly lastAnswer = new Map<Author, Entry>();
  /** The last step at which each person gave up, and the last at which a vote took their seat from a key. */
  private readonly gaveUpAt = new Map<Person, number>();
  private readonly unseatedAt = new Map<Person, number>();
  private seenAside = false;

  private constructor(terms: Terms, insight: Insight, proven: Proven) {
    super(terms, insight, proven);
    this.box = new BallotBox(terms);
  }

  /** Referees these entries, with every proof. */
  static of(terms: Terms, entries: readonly Entry[], insight: Insight = {}): Format1Referee {
    return new Format1Referee(terms, insight, { entries: new Set(), until: 0 }).run(entries);
  }

  /**
   * Referees a game that this browser has played in. It signs only at a step that it has verified its way to, so the
   * proofs before its own last entry are skipped. A game with a vote in it is verified in full, because an answer at a
   * step that a vote closed may be one that was refused.
   */
  static resume(terms: Terms, entries: readonly Entry[], insight: Insight): Format1Referee {
    const mark = entries.findLast(({ author }) => author === insight.me?.author);
    if (!mark || entries.some(readAside)) return Format1Referee.of(terms, entries, insight);
    const proven = { entries: new Set<string>(), until: mark.step };
    try {
      const referee = new Format1Referee(terms, insight, proven).run(entries);
      proven.until = 0;
      if (referee.hasReached(mark.running)) return referee;
    } catch {
      // Storage lost an entry, and an unproven one took its place. The full check below refuses that.
    }
    return Format1Referee.of(terms, entries, insight);
  }

  /** The same entries refereed from the start, without repeating a proof. */
  again(insight: Insight = this.sitting.insight): Format1Referee {
    return new Format1Referee(this.sitting.terms, insight, this.proven).run(this.entries);
  }

  get final(): boolean {
    return this.over;
  }

  get ballots(): ReadonlyMap<string, Ballot> {
    return this.box.all;
  }

  get openBallots(): Ballot[] {
    return this.box.open(this.station);
  }

  /** Someone who gives up while cut off doesn't end the game that the others have voted to finish without them. */
  get abandonedBy(): Person | undefined {
    return present(this.sitting.roster).find(
      (person) => (this.gaveUpAt.get(person) ?? -1) > (this.unseatedAt.get(person) ?? -1),
    );
  }

  /**
   * Whether somebody has answered this step under another running hash, though no entry of theirs is illegal: their
   * engine gave another state than ours. After any vote this can't be told, since a step may then have two ends.
   */
  get diverged(): boolean {
    if (this.seenAside) return false;
    return this.awaited.some(({ person }) => {
      const last = this.lastAnswer.get(this.sitting.roster.members[person].author);
      return last?.step === this.sitting.step && last.running !== this.running;
    });
  }

  get wait(): Wait {
    const [ballot] = this.openBallots;
    if (!ballot) return { purpose: this.task.purpose, people: blockingPeople(this) };
    const silent = [...ballot.votes].filter(([, vote]) => vote === undefined);
    return { purpose: 'vote', people: silent.flatMap(([author]) => personOf(this.sitting.roster, author) ?? []) };
  }

  /** A key that has lost its seat to another device still names its person. */
  personBehind(author: Author): Person | undefined {
    const first = this.entries.find((entry) => entry.author === author);
    const aside = first && readAside(first);
    const founder = this.sitting.terms.proposal.people.findIndex((person) => person.author === author);
    return founder >= 0 ? founder : aside?.kind === 'motion' ? aside.motion.person : undefined;
  }

  /** Only the people of the proposal write in a game's document, and the devices that prove a seat theirs. */
  admits(entry: Entry): boolean {
    const { terms, roster } = this.sitting;
    if (entry.seq > 0 || terms.proposal.people.some(({ author }) => author === entry.author)) return true;
    const aside = readAside(entry);
    return aside?.kind === 'motion' && provesSeat(terms, roster, entry, aside.motion);
  }

  mayPropose(author: Author): boolean {
    return this.openBallots.length === 0 && this.box.hasMotionsLeft(this.station, author);
  }

  /** Whoever has voted yes goes no further until that ballot is settled. */
  isHeld(voter: Author): boolean {
    return this.openBallots.some((ballot) => ballot.votes.get(voter) === true);
  }

  /** Takes an entry that has passed the gate. Each author's must come in order. */
  add(entry: Entry): void {
    const furthest = this.furthest.get(entry.author) ?? 0;
    const filed = { entry, aside: readAside(entry), late: furthest > entry.step };
    this.entries.push(entry);
    this.furthest.set(entry.author, Math.max(furthest, entry.step));
    if (filed.aside) this.seenAside = true;
    else this.lastAnswer.set(entry.author, entry);
    const station = this.stations.get(entry.running);
    if (station?.closed) this.examine(filed, station);
    else if (!this.inbox.get(entry.running)?.push(filed)) this.inbox.set(entry.running, [filed]);
  }

  /** Closes every step that can be closed. */
  advance(): void {
    const voter = this.sitting.insight.me?.author;
    for (;;) {
      const { station } = this;
      for (const filed of this.inbox.get(this.running) ?? []) this.examine(filed, station);
      this.inbox.delete(this.running);
      if (this.over) return;
      const passed = this.box.passed(station);
      if (passed) this.closeByVote(passed);
      else if (this.awaited.length === 0 && !(voter && this.isHeld(voter))) this.closeByAnswers();
      else return;
    }
  }

  private run(entries: readonly Entry[]): this {
    for (const entry of entries) this.add(entry);
    this.advance();
    return this;
  }

  private examine({ entry, aside, late }: Filed, station: Station): void {
    const person = personOf(station.roster, entry.author);
    const playing = person !== undefined && present(station.roster).includes(person);
    if (entry.step !== station.step) {
      if (playing) this.blame.refuse(station, person, entry, 'malformed');
    } else if (aside?.kind === 'abandon') {
      if (playing) this.gaveUpAt.set(person, Math.max(station.step, this.gaveUpAt.get(person) ?? 0));
    } else if (aside) {
      if (this.over && !station.closed) return;
      this.box.count(station, entry, aside, late);
      const passed = this.box.passed(station);
      if (station.closed && passed && passed.id !== station.ballot) this.overtaken = true;
    } else if (playing && !station.closed) this.judge(entry, person);
    else if (playing && !station.ballot) this.blame.refuse(station, person, entry, 'out-of-turn');
  }

  private closeByVote(ballot: Ballot): void {
    this.unseatedAt.set(ballot.motion.person, this.station.step);
    this.sitting.roster = enact(this.sitting.roster, ballot);
    this.station.ballot = ballot.id;
    this.close([ballot.id], null);
  }
}
