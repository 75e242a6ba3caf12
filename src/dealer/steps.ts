import type { Person, Slot, StepAnswer } from '../agreement/acts';
import type { Dealer, Member, Phase } from '../agreement/agreement';
import { read, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { question } from '../engine/position';
import type { Choice } from './choosing';
import type { Deal } from './deal';
import { sealedGame } from './protocol';
import type { Protocol, Purpose, Task } from './task';

const PHASES: Partial<Record<Purpose, Phase>> = {
  keys: 'start',
  split: 'keys',
  'stand-in': 'keys',
  result: 'result',
  unseal: 'unseal',
};

/** What one browser has verified before, and so need not verify again. */
export interface Proven {
  /** The entries whose proofs hold. A proof's statement follows from its entry's running hash, so this never changes. */
  entries: Set<string>;
  /** Every proof before this step. */
  until: number;
}

/** The sealed dealer's side of the agreement: what the open step asks, and whether each answer to it holds. */
export class Steps implements Dealer {
  task: Task;
  /** What each legal answer to the open step has given. */
  values = new Map<Slot, unknown>();
  /** By person, their signature on the result. */
  readonly signatures = new Map<Person, Uint8Array>();
  private readonly protocol: Protocol<Task>;
  private running: string;

  constructor(
    readonly deal: Deal,
    private readonly bodyOf: (answer: StepAnswer) => unknown,
    private readonly proven: Proven,
  ) {
    this.protocol = sealedGame(deal);
    this.task = this.protocol.next([]).value;
    this.running = deal.terms.id;
  }

  get phase(): Phase {
    return PHASES[this.task.purpose] ?? 'play';
  }

  get slots(): Slot[] {
    return this.task.slots;
  }

  get escrowed(): boolean {
    return this.deal.escrow !== 'none';
  }

  /** The answers to a choice that do something. Once there is one, every other seat asked answers at once. */
  get stirring(): Choice[] {
    if (this.task.purpose !== 'move') return [];
    return ([...this.values.values()] as Choice[]).filter(
      ({ answer, handsBack }) => answer.kind !== 'wait' || handsBack,
    );
  }

  isLegal(answer: StepAnswer, slot: Slot): boolean {
    const { task, proven } = this;
    const body = read(task.schema, this.bodyOf(answer));
    const trusted = answer.step < proven.until || proven.entries.has(answer.id);
    const judgement =
      body === undefined ? { foul: 'malformed' as const } : task.judge(body, slot, (proof) => trusted || proof());
    if ('foul' in judgement) {
      this.deal.name(slot.person, judgement.foul);
      return false;
    }
    proven.entries.add(answer.id);
    this.values.set(slot, judgement.value);
    if (task.purpose === 'result') this.signatures.set(slot.person, judgement.value as Uint8Array);
    return true;
  }

  /** Until somebody acts, that is the seats on turn, even one that has said "wait". */
  blockers(): Slot[] {
    const { task, values } = this;
    const asked = question(this.deal.position);
    if (task.purpose !== 'move' || !('seats' in asked) || this.stirring.length > 0)
      return task.slots.filter((slot) => !values.has(slot));
    return task.slots.filter(({ seat }) => seat !== undefined && asked.seats.includes(seat));
  }

  close(by: 'answers' | 'drop', causes: unknown[], members: readonly Member[]): string {
    const { deal, task, values } = this;
    deal.step++;
    deal.seat(members);
    this.task = this.protocol.next(by === 'drop' ? null : task.slots.map((slot) => values.get(slot))).value;
    this.values = new Map();
    this.running = toHex(hash('running', this.running, causes, hash('state', deal.position.state)));
    return this.running;
  }
}
