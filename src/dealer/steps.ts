import { read, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { Entry } from '../log/entry';
import { Blame } from './blame';
import { sealedGame } from './protocol';
import type { Person } from './roster';
import { type Foul, type Insight, type Protocol, Sitting, type Slot, type Station, type Task } from './task';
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

  protected readonly blame = new Blame();
  protected readonly stations = new Map<string, Station>();
  protected station!: Station;
  private readonly protocol: Protocol<Task>;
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
    if (blame.follows(entry)) return;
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

  protected closeByAnswers(): void {
    const answers = this.task.slots.flatMap((_, index) => this.accepted.get(index) ?? []);
    this.close(
      answers.map(({ entry }) => entry.hash),
      answers.map(({ value }) => value),
    );
  }

  /** `causes` are the hashes of what closed the step. Without `values`, the step's answers are void. */
  protected close(causes: string[], values: unknown[] | null): void {
    const { sitting } = this;
    this.station.closed = true;
    this.station.voided = values === null;
    sitting.step++;
    const task = this.protocol.next(values).value;
    for (const { person, foul } of sitting.exposures.splice(0)) this.blame.name(person, foul);
    this.running = toHex(hash('running', this.running, causes, sitting.position.state));
    this.begin(task);
  }

  private begin(task: Task): void {
    const { step, roster } = this.sitting;
    this.task = task;
    this.accepted = new Map();
    this.station = { step, running: this.running, roster, closed: false, voided: false };
    this.stations.set(this.running, this.station);
  }
}
