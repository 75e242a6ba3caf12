import { read, toHex } from '../../crypto/encoding';
import { add, type Scalar } from '../../crypto/group';
import { hash } from '../../crypto/hash';
import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import { Blame } from './blame';
import { sealedGame } from './protocol';
import { type Person, present } from './roster';
import { type Foul, type Insight, type Protocol, Sitting, type Slot, type Station, type Task, type Wait } from './task';
import type { Terms } from './terms';

/** What one browser has verified before, and so need not verify again. */
export interface Proven {
  /** The entries whose proofs hold. A proof's statement follows from its entry's running hash, so this never changes. */
  entries: Set<string>;
  /** Every proof before this step. */
  until: number;
}

/** The steps of one sealed game: which one is open, and which answers to it hold. A referee decides when it closes. */
export abstract class Steps {
  readonly sitting: Sitting;
  task!: Task;
  running: string;
  /** The current step's accepted answers, by index into the task's slots. */
  accepted = new Map<number, { entry: Entry; value: unknown }>();

  /** A vote passed at a step that we had closed otherwise. The game must be refereed `again`. */
  overtaken = false;

  /** Who was voted out, came back or resigned, and after how many events. */
  readonly changes: { at: number; kind: 'stand-in' | 'back' | 'resigned'; person: Person }[] = [];

  protected readonly entries: Entry[] = [];
  protected readonly blame = new Blame();
  protected readonly stations = new Map<string, Station>();
  protected station!: Station;
  protected protocol: Protocol<Task>;
  /** The entry that this browser has just written, whose proofs it made itself. */
  private ownLatest: string | undefined;

  protected constructor(
    terms: Terms,
    insight: Insight,
    protected readonly proven: Proven,
  ) {
    this.sitting = new Sitting(terms, insight);
    this.protocol = sealedGame(this.sitting);
    this.running = terms.id;
    this.begin(this.protocol.next([]).value);
  }

  /** Takes an entry that has passed the gate. Each author's must come in order. */
  abstract add(entry: Entry): void;
  /** Closes every step that can be closed. */
  abstract advance(): void;
  /** The same entries refereed from the start, without repeating a proof. */
  abstract again(insight?: Insight): Steps;
  /** Whether the gate should let this entry into the game's log. */
  abstract admits(entry: Entry): boolean;
  abstract personBehind(author: Author): Person | undefined;
  abstract mayPropose(author: Author): boolean;
  /** The game is over, and nothing can change its result. */
  abstract get final(): boolean;
  abstract get wait(): Wait;
  abstract get abandonedBy(): Person | undefined;
  abstract get diverged(): boolean;

  /** The game has two settled histories, so it can't go on. */
  split = false;

  hasResigned(person: Person): boolean {
    return this.sitting.roster.members[person].resigned === true;
  }

  /** The open step is about to close on a resignation, so no move is on offer in it. */
  get interrupted(): boolean {
    return false;
  }

  get over(): boolean {
    return this.task.purpose === 'result' || this.task.purpose === 'unseal';
  }

  /** Each answer to a step of the game's ending, by person. */
  protected endingAnswers(purpose: 'result' | 'unseal'): ReadonlyMap<Person, unknown> {
    if (this.task.purpose !== purpose) return new Map();
    return new Map([...this.accepted].map(([index, { value }]) => [this.task.slots[index].person, value]));
  }

  /** The people who have signed the result. */
  get signers(): Person[] {
    return this.task.purpose === 'unseal' ? present(this.sitting.roster) : [...this.endingAnswers('result').keys()];
  }

  /** The sum of all card keys, if every one has been published or recovered. */
  get jointSecret(): Scalar | undefined {
    const published = this.endingAnswers(this.sitting.terms.format === 1 ? 'result' : 'unseal');
    const keys = this.sitting.roster.members.map(({ exposed }, person) => exposed ?? published.get(person));
    return keys.every((key) => key instanceof Uint8Array) ? add(...keys) : undefined;
  }

  get cheats(): ReadonlyMap<Person, Foul> {
    return this.blame.cheats;
  }

  get awaited(): Slot[] {
    return this.task.slots.filter((_, index) => !this.accepted.has(index));
  }

  wrote(entry: Entry): void {
    this.ownLatest = entry.hash;
  }

  hasReached(running: string): boolean {
    return this.stations.has(running);
  }

  /** Whether this step closed without its answers, which are then void. */
  wasVoided(running: string): boolean {
    return this.stations.get(running)?.voided ?? false;
  }

  /** Accepts an answer to the open step, or names its author. */
  protected judge(entry: Entry, person: Person): void {
    const { task, station, blame, proven } = this;
    // Format 1 let somebody whom another's entry exposed play on.
    if (blame.follows(entry) || (this.sitting.terms.format > 1 && blame.isExposed(person))) return;
    const body = read(task.schema, entry.body);
    const seat = typeof body === 'object' && body !== null && 'seat' in body ? body.seat : undefined;
    const index = task.slots.findIndex((slot) => slot.person === person && slot.seat === seat);
    const asked = this.awaited.some((slot) => slot.person === person);
    if (index < 0 || body === undefined || this.accepted.has(index)) {
      blame.refuse(station, person, entry, asked && body === undefined ? 'malformed' : 'out-of-turn');
      return;
    }
    const trusted = entry.step < proven.until || entry.hash === this.ownLatest || proven.entries.has(entry.hash);
    const judgement = task.judge(body, task.slots[index], (proof) => trusted || proof());
    if ('foul' in judgement) blame.refuse(station, person, entry, judgement.foul);
    else {
      proven.entries.add(entry.hash);
      this.accepted.set(index, { entry, value: judgement.value });
    }
  }

  /** With `voids`, the answers close the step and say nothing to the dealer. */
  protected closeByAnswers(voids = false): void {
    const answers = this.task.slots.flatMap((_, index) => this.accepted.get(index) ?? []);
    this.close(
      answers.map(({ entry }) => entry.hash),
      voids ? null : answers.map(({ value }) => value),
    );
  }

  /** `causes` are the hashes of what closed the step. Without `values`, the step's answers are void. */
  protected close(causes: string[], values: unknown[] | null): void {
    this.station.voided = values === null;
    this.move(causes, () => this.protocol.next(values).value);
  }

  protected move(causes: string[], next: () => Task): void {
    const { sitting } = this;
    this.station.closed = true;
    sitting.step++;
    const task = next();
    for (const { person, foul } of sitting.exposures.splice(0)) this.blame.expose(person, foul);
    this.running = toHex(hash('running', this.running, causes, sitting.position.state));
    this.begin(task);
  }

  private begin(task: Task): void {
    const { step, roster, position } = this.sitting;
    for (const [person, { standIn, resigned }] of roster.members.entries()) {
      const was = this.stations.size > 0 ? this.station.roster.members[person] : undefined;
      const changed = was && (was.resigned !== resigned || (was.standIn === undefined) !== (standIn === undefined));
      const kind = resigned ? 'resigned' : standIn === undefined ? 'back' : 'stand-in';
      if (changed) this.changes.push({ at: this.sitting.events.length, kind, person });
    }
    this.task = task;
    this.accepted = new Map();
    this.station = {
      step,
      running: this.running,
      roster,
      moves: position.moves,
      ending: this.over,
      confirming: task.purpose === 'confirm',
      closed: false,
      voided: false,
    };
    this.stations.set(this.running, this.station);
  }
}
