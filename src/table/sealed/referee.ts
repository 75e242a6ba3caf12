import { read, toHex } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import type { Author } from '../../crypto/signature';
import { LIMITS } from '../../limits';
import type { Entry } from '../../log/entry';
import type { Terms } from '../proposal';
import { type Aside, type Ballot, enact, openBallot, readAside, standing } from './ballot';
import { sealedGame } from './protocol';
import { type Person, personOf, present, type Roster } from './roster';
import { type Foul, type Insight, type Protocol, Sitting, type Slot, type Task } from './task';

/** A step that has been reached, under its running hash. */
interface Moment {
  step: number;
  roster: Roster;
  ballots: Map<string, Ballot>;
  /** Each voter's first vote on each motion. */
  votes: Map<string, boolean>;
  closedBy: 'answers' | Ballot | null;
}

interface Filed {
  entry: Entry;
  aside: Aside | undefined;
  /** Its author had already gone past its step. A yes that comes so late would undo moves, so it counts as a no. */
  late: boolean;
}

/**
 * Re-runs one sealed game from its entries. What it concludes depends only on which entries it has, never on their
 * order or on a clock, with one exception that it reports as `overtaken`.
 */
export class Referee {
  readonly sitting: Sitting;
  task!: Task;
  running: string;
  /** The current step's accepted answers, by index into the task's slots. */
  accepted = new Map<number, { entry: Entry; value: unknown }>();
  readonly cheats = new Map<Person, Foul>();
  /** A vote passed at a step that we had closed by its answers. The game must be re-run from its start. */
  overtaken = false;
  /** The entry that we have just written, whose proofs we made ourselves. */
  ownLatest: string | undefined;
  /** Every ballot so far, by its motion's hash. */
  readonly ballots = new Map<string, Ballot>();

  private readonly protocol: Protocol<Task>;
  private readonly moments = new Map<string, Moment>();
  private moment!: Moment;
  /** Entries under running hashes that we haven't reached, or not yet looked at. */
  private readonly inbox = new Map<string, Filed[]>();
  private readonly furthest = new Map<Author, number>();
  private readonly lastAnswer = new Map<Author, Entry>();
  /** Each author's first illegal entry at each step. */
  private readonly fouls = new Map<Author, Map<Moment, number>>();
  /** The last step at which each person gave up, and the last at which a vote took their seat from a key. */
  private readonly gaveUpAt = new Map<Person, number>();
  private readonly unseatedAt = new Map<Person, number>();
  private seenAside = false;

  /** Proofs before `trustedUntil` were verified by this browser before a reload. */
  constructor(
    terms: Terms,
    insight: Insight = {},
    public trustedUntil = 0,
  ) {
    this.sitting = new Sitting(terms, insight);
    this.protocol = sealedGame(this.sitting);
    this.running = terms.id;
    this.begin(this.protocol.next([]).value);
  }

  get over(): boolean {
    return this.task.purpose === 'result';
  }

  get openBallots(): Ballot[] {
    return [...this.moment.ballots.values()].filter((ballot) => standing(ballot) === 'open');
  }

  get awaited(): Slot[] {
    return this.task.slots.filter((_, index) => !this.accepted.has(index));
  }

  /** Someone who gives up while cut off doesn't end the game that the others have voted to finish without them. */
  get abandonedBy(): Person | undefined {
    return present(this.sitting.roster).find(
      (person) => (this.gaveUpAt.get(person) ?? -1) > (this.unseatedAt.get(person) ?? -1),
    );
  }

  mayPropose(author: Author): boolean {
    return hasMotionsLeft(this.moment, author);
  }

  hasReached(running: string): boolean {
    return this.moments.has(running);
  }

  /** Whether a vote closed this step, which voids its answers. */
  wasVoided(running: string): boolean {
    const moment = this.moments.get(running);
    return moment !== undefined && closedByVote(moment);
  }

  /** Somebody's last answer is to this step but to another state, though no entry of theirs is illegal. */
  get diverged(): boolean {
    // A vote gives a step two possible ends, and we may not have all of it yet.
    if (this.seenAside) return false;
    return this.awaited.some(({ person }) => {
      const last = this.lastAnswer.get(this.sitting.roster.members[person].author);
      return last?.step === this.sitting.step && last.running !== this.running;
    });
  }

  /** Takes an entry that has passed the gate. Each author's must come in order. */
  add(entry: Entry): void {
    const furthest = this.furthest.get(entry.author) ?? 0;
    const filed = { entry, aside: readAside(entry), late: furthest > entry.step };
    this.furthest.set(entry.author, Math.max(furthest, entry.step));
    if (filed.aside) this.seenAside = true;
    else this.lastAnswer.set(entry.author, entry);
    const moment = this.moments.get(entry.running);
    if (moment?.closedBy) this.examine(filed, moment);
    else if (!this.inbox.get(entry.running)?.push(filed)) this.inbox.set(entry.running, [filed]);
  }

  /** Closes every step that can be closed. Having voted yes, `voter` goes no further until that ballot is settled. */
  advance(voter?: Author): void {
    for (;;) {
      const { moment } = this;
      for (const filed of this.inbox.get(this.running) ?? []) this.examine(filed, moment);
      this.inbox.delete(this.running);
      if (this.over) return;
      const passed = firstPassed(moment);
      if (passed) this.closeByVote(passed);
      else if (this.awaited.length === 0 && !(voter && this.isHeld(voter))) this.closeByAnswers();
      else return;
    }
  }

  isHeld(voter: Author): boolean {
    return this.openBallots.some((ballot) => ballot.votes.get(voter) === true);
  }

  private examine({ entry, aside, late }: Filed, moment: Moment): void {
    const person = personOf(moment.roster, entry.author);
    const playing = person !== undefined && present(moment.roster).includes(person);
    if (entry.step !== moment.step) {
      if (playing) this.blame(moment, person, entry, 'malformed');
    } else if (aside?.kind === 'abandon') {
      if (playing) this.gaveUpAt.set(person, Math.max(moment.step, this.gaveUpAt.get(person) ?? 0));
    } else if (aside) this.count(moment, entry, aside, late);
    else if (playing && moment.closedBy === 'answers') this.blame(moment, person, entry, 'out-of-turn');
    else if (playing && moment.closedBy === null) this.judge(entry, person);
  }

  private count(moment: Moment, entry: Entry, aside: Exclude<Aside, { kind: 'abandon' }>, late: boolean): void {
    if (aside.kind === 'motion') {
      const ballot =
        (this.over && moment === this.moment) || !hasMotionsLeft(moment, entry.author)
          ? undefined
          : openBallot(this.sitting.terms, moment.roster, entry, aside.motion);
      if (ballot) for (const ballots of [moment.ballots, this.ballots]) ballots.set(ballot.id, ballot);
    } else if (!moment.votes.has(aside.motion + entry.author))
      moment.votes.set(aside.motion + entry.author, aside.yes && !late);

    const ballot = moment.ballots.get(aside.kind === 'motion' ? entry.hash : aside.motion);
    for (const voter of ballot?.votes.keys() ?? []) ballot?.votes.set(voter, moment.votes.get(ballot.id + voter));
    const passed = firstPassed(moment);
    if (moment.closedBy && passed && passed !== moment.closedBy) this.overtaken = true;
  }

  private judge(entry: Entry, person: Person): void {
    const { task, moment } = this;
    if (this.followsFoul(entry)) return;
    const body = read(task.schema, entry.body);
    const seat = typeof body === 'object' && body !== null && 'seat' in body ? body.seat : undefined;
    const index = task.slots.findIndex((slot) => slot.person === person && slot.seat === seat);
    const asked = this.awaited.some((slot) => slot.person === person);
    if (index < 0 || body === undefined || this.accepted.has(index)) {
      this.blame(moment, person, entry, asked && body === undefined ? 'malformed' : 'out-of-turn');
      return;
    }
    const trusted = entry.step < this.trustedUntil || entry.hash === this.ownLatest;
    const judgement = task.judge(body, task.slots[index], (proof) => trusted || proof());
    if ('foul' in judgement) this.blame(moment, person, entry, judgement.foul);
    else this.accepted.set(index, { entry, value: judgement.value });
  }

  private blame(moment: Moment, person: Person, { author, seq }: Entry, foul: Foul): void {
    if (!this.cheats.has(person)) this.cheats.set(person, foul);
    const fouls = this.fouls.get(author) ?? new Map<Moment, number>();
    this.fouls.set(author, fouls.set(moment, Math.min(seq, fouls.get(moment) ?? seq)));
  }

  /**
   * A cheat's later answers don't count, so their seat is as good as absent. Peers differ on which answers they saw at
   * a step that a vote closed, so none of those may bar a later one.
   */
  private followsFoul({ author, seq }: Entry): boolean {
    return [...(this.fouls.get(author) ?? [])].some(([moment, first]) => first < seq && !closedByVote(moment));
  }

  private closeByAnswers(): void {
    const answers = this.task.slots.flatMap((_, index) => this.accepted.get(index) ?? []);
    this.close(
      'answers',
      answers.map(({ entry }) => entry.hash),
      answers.map(({ value }) => value),
    );
  }

  private closeByVote(ballot: Ballot): void {
    this.unseatedAt.set(ballot.motion.person, this.moment.step);
    this.sitting.roster = enact(this.sitting.roster, ballot);
    this.close(ballot, [ballot.id], null);
  }

  private close(by: 'answers' | Ballot, entries: string[], values: unknown[] | null): void {
    const { sitting } = this;
    this.moment.closedBy = by;
    sitting.step++;
    const task = this.protocol.next(values).value;
    for (const { person, foul } of sitting.exposures.splice(0))
      if (!this.cheats.has(person)) this.cheats.set(person, foul);
    this.running = toHex(hash('running', this.running, entries, sitting.position.state));
    this.begin(task);
  }

  private begin(task: Task): void {
    const { step, roster } = this.sitting;
    this.task = task;
    this.accepted = new Map();
    this.moment = { step, roster, ballots: new Map(), votes: new Map(), closedBy: null };
    this.moments.set(this.running, this.moment);
  }
}

function hasMotionsLeft({ ballots }: Moment, author: Author): boolean {
  return [...ballots.values()].filter(({ entry }) => entry.author === author).length < LIMITS.motions;
}

function closedByVote({ closedBy }: Moment): boolean {
  return closedBy !== null && closedBy !== 'answers';
}

/** Two can pass at one step only when they share no honest voter. The lower hash stands. */
function firstPassed({ ballots }: Moment): Ballot | undefined {
  const passed = [...ballots.values()].filter((ballot) => standing(ballot) === 'passed');
  return passed.sort((a, b) => (a.id < b.id ? -1 : 1)).at(0);
}
