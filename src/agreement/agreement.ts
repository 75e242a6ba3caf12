import { isAt, type Lock, type Milestone, type Moment, type Person, type Slot, type StepAnswer } from './acts';
import { type Tally, tally, votersOn } from './ballot';
import type { Evidence } from './ledger';

/** `keys` are the steps at which keys are split, or a dropped person's is put together. */
export type Phase = 'start' | 'keys' | 'play' | 'result' | 'unseal';

export interface Member {
  /** They are a keyholder: their card key is still secret. Once it isn't, it never is again. */
  readonly secret: boolean;
  /** They have been dropped, and a bot plays their seat. */
  readonly out: boolean;
}

/** What the agreement needs of whoever deals. It says what a step asks, and never when it closes. */
export interface Dealer {
  readonly phase: Phase;
  readonly slots: readonly Slot[];
  /** The others could put a keyholder's key together. */
  readonly escrowed: boolean;
  /** Asked once of each answer to the open step. */
  isLegal(answer: StepAnswer, slot: Slot): boolean;
  /** The slots that hold the open step up. One that may cut in is right to keep silent until somebody acts. */
  blockers(): readonly Slot[];
  /** Opens the next step, and gives its running hash, which covers `causes`. A drop voids the step's answers. */
  close(by: 'answers' | 'drop', causes: unknown[], members: readonly Member[]): string;
}

/** Follows one game from its entries: which step is open, what has passed, and what is final. */
export class Agreement implements Moment {
  step = 0;
  ballot = 0;
  members: readonly Member[];
  keyholders: readonly Person[] = [];
  /** The locks of each ballot that has passed, in order. */
  readonly drops: Lock[][] = [];
  /** By person: the last step that they have answered. */
  readonly answered: Milestone[] = [];
  tally: Tally = { kind: 'open', locks: [], silent: [] };
  /** The open step's answers that have been judged, and whether each is legal. */
  private judged = new Map<Slot, StepAnswer | false>();
  /** By step: its running hash, whom it asked, and whether somebody could be dropped at it. */
  readonly history: { running: string; slots: readonly Slot[]; droppable: boolean }[] = [];

  constructor(
    people: number,
    public running: string,
    readonly dealer: Dealer,
    readonly evidence: Evidence,
  ) {
    this.members = Array.from({ length: people }, () => ({ secret: true, out: false }));
    this.note();
  }

  get awaited(): Slot[] {
    return this.dealer.slots.filter((slot) => !this.judged.get(slot));
  }

  /** Who has signed the result. */
  get signers(): readonly Person[] {
    const { phase, slots } = this.dealer;
    if (phase === 'unseal') return this.keyholders;
    return phase === 'result' ? slots.flatMap((slot) => (this.judged.get(slot) ? slot.person : [])) : [];
  }

  /** One of the signers is a voter on any drop that could undo the result, and has gone past its step. */
  get final(): boolean {
    return this.signers.length >= quorum(this.keyholders.length);
  }

  /** Who holds the game up: an open lock's silent voters first, since whoever has locked answers nothing. */
  get wait(): { vote: boolean; people: Person[] } {
    if (this.tally.kind === 'open' && this.tally.silent.length > 0) return { vote: true, people: this.tally.silent };
    return { vote: false, people: [...new Set(this.dealer.blockers().map(({ person }) => person))] };
  }

  hasReached({ step, running }: Moment): boolean {
    return this.history.at(step)?.running === running;
  }

  /** Whether an answer is to a step of this history that never asked for it. */
  isUnasked(answer: StepAnswer): boolean {
    const asks = ({ person, seat }: Slot): boolean => person === answer.person && seat === answer.seat;
    return this.hasReached(answer) && !this.history[answer.step].slots.some(asks);
  }

  /** Whether the game could go on without this person, if all their voters agreed. A voter who has left never will. */
  canDrop(target: Person): boolean {
    const voters = votersOn(target, this.keyholders);
    const { secret, out } = this.members[target];
    if (out || voters.length === 0 || (secret && !this.dealer.escrowed)) return false;
    return !voters.some((voter) => this.evidence.parting(voter));
  }

  /** Goes as far as the entries allow. Gives false if a drop has passed at a step that we had closed by its answers. */
  advance(): boolean {
    for (;;) {
      this.tally = tally(this.evidence, this.ballot, this.keyholders, this.members.length);
      if (this.tally.kind === 'dead') {
        this.ballot++;
        continue;
      }
      const answers = this.answers();
      const locks = this.tally.kind === 'passed' ? this.tally.locks : undefined;
      if (locks && this.hasReached(locks[0]) && this.history[locks[0].step].droppable) {
        if (!isAt(locks[0], this)) return false;
        this.drop(locks);
      } else if (answers && this.dealer.phase !== 'unseal') this.close(answers);
      else return true;
    }
  }

  /** Judges what has come, and gives every answer once all are in. An illegal one leaves its slot unanswered for good. */
  private answers(): StepAnswer[] | undefined {
    const { dealer, judged } = this;
    for (const slot of dealer.slots) {
      const answer = judged.has(slot) ? undefined : this.evidence.answer(this, slot);
      if (!answer || answer.ballot > this.ballot) continue;
      judged.set(slot, dealer.isLegal(answer, slot) && answer);
      this.answered[slot.person] = {
        drops: this.drops.length,
        ballot: this.ballot,
        step: this.step,
        running: this.running,
      };
    }
    const answers = dealer.slots.flatMap((slot) => judged.get(slot) || []);
    // A choice in which all have passed would only be asked again, as often as one person with every slot liked.
    return answers.length === dealer.slots.length && dealer.blockers().length === 0 ? answers : undefined;
  }

  private close(answers: StepAnswer[]): void {
    for (const { returns } of answers)
      if (returns !== undefined) this.members = this.members.with(returns, { secret: false, out: false });
    this.open(
      'answers',
      answers.map(({ person, body }) => [person, body]),
    );
  }

  private drop(locks: Lock[]): void {
    const [{ target }] = locks;
    this.members = this.members.with(target, { secret: false, out: true });
    this.drops.push(locks);
    this.ballot++;
    for (const earlier of this.history) earlier.droppable = false;
    this.open('drop', [target]);
  }

  private open(by: 'answers' | 'drop', causes: unknown[]): void {
    this.running = this.dealer.close(by, causes, this.members);
    this.step++;
    this.judged = new Map();
    this.note();
  }

  private note(): void {
    const { slots, phase } = this.dealer;
    this.keyholders = [...this.members.keys()].filter((person) => this.members[person].secret);
    this.history.push({ running: this.running, slots, droppable: phase === 'play' });
  }
}

/** How many signatures make a result final: all keyholders' but one, and at least two unless there is only one. */
export function quorum(keyholders: number): number {
  return Math.max(keyholders - 1, Math.min(keyholders, 2));
}
