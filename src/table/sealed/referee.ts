import { read, toHex } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import type { Author } from '../../crypto/signature';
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
  /** Who cheated here, and from which sequence number their answers were void before that. */
  fouls: [Author, number][];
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
  abandonedBy: Person | undefined;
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
  private readonly voidAfter = new Map<Author, number>();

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

  hasReached(running: string): boolean {
    return this.moments.has(running);
  }

  /** Somebody's last answer is to this step but to another state, though no entry of theirs is illegal. */
  get diverged(): boolean {
    return this.awaited.some(({ person }) => {
      const last = this.lastAnswer.get(this.sitting.roster.members[person].author);
      const everReplaced = this.ballots.size > 0;
      return !everReplaced && last?.step === this.sitting.step && last.running !== this.running;
    });
  }

  /** Takes an entry that has passed the gate. Each author's must come in order. */
  add(entry: Entry): void {
    const furthest = this.furthest.get(entry.author) ?? 0;
    const filed = { entry, aside: readAside(entry), late: furthest > entry.step };
    this.furthest.set(entry.author, Math.max(furthest, entry.step));
    if (!filed.aside) this.lastAnswer.set(entry.author, entry);
    const moment = this.moments.get(entry.running);
    if (moment?.closedBy) this.examine(filed, moment);
    else this.inbox.set(entry.running, [...(this.inbox.get(entry.running) ?? []), filed]);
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
      if (playing) this.abandonedBy ??= person;
    } else if (aside) this.count(moment, entry, aside, late);
    else if (playing && moment.closedBy === 'answers') this.blame(moment, person, entry, 'out-of-turn');
    else if (playing && moment.closedBy === null) this.judge(entry, person);
  }

  private count(moment: Moment, entry: Entry, aside: Exclude<Aside, { kind: 'abandon' }>, late: boolean): void {
    if (aside.kind === 'motion') {
      const ballot =
        this.over && moment === this.moment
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
    if (entry.seq > (this.voidAfter.get(entry.author) ?? Number.POSITIVE_INFINITY)) return;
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
    if (judgement.foul) this.blame(moment, person, entry, judgement.foul);
    else this.accepted.set(index, { entry, value: judgement.value });
  }

  /** A cheat's later answers don't count, so their seat is as good as absent. */
  private blame(moment: Moment, person: Person, { author, seq }: Entry, foul: Foul): void {
    if (!this.cheats.has(person)) this.cheats.set(person, foul);
    if (typeof moment.closedBy === 'object' && moment.closedBy !== null) return;
    if (seq >= (this.voidAfter.get(author) ?? Number.POSITIVE_INFINITY)) return;
    if (!moment.fouls.some(([other]) => other === author))
      moment.fouls.push([author, this.voidAfter.get(author) ?? Number.POSITIVE_INFINITY]);
    this.voidAfter.set(author, seq);
  }

  private closeByAnswers(): void {
    const answers = this.task.slots.flatMap((_, index) => this.accepted.get(index) ?? []);
    this.close(
      'answers',
      answers.map(({ entry }) => entry.hash),
      answers.map(({ value }) => value),
    );
  }

  /** The step's answers are void. Peers differ on which of them they saw, so none may bar a later answer. */
  private closeByVote(ballot: Ballot): void {
    for (const [author, before] of this.moment.fouls) this.voidAfter.set(author, before);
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
    this.moment = { step, roster, ballots: new Map(), votes: new Map(), closedBy: null, fouls: [] };
    this.moments.set(this.running, this.moment);
  }
}

/** Two can pass at one step only when they share no honest voter. The lower hash stands. */
function firstPassed({ ballots }: Moment): Ballot | undefined {
  const passed = [...ballots.values()].filter((ballot) => standing(ballot) === 'passed');
  return passed.sort((a, b) => (a.id < b.id ? -1 : 1)).at(0);
}
