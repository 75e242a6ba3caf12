import {
  type Act,
  contradict,
  isVote,
  type Moment,
  PARTINGS,
  type Parting,
  type Person,
  type Slot,
  type StepAnswer,
  type Vote,
} from './acts';

/** Two acts of one person that contradict each other. From one device they prove a cheat. */
export interface Conflict {
  person: Person;
  cheated: boolean;
  acts: readonly Act[];
}

/** Every question that the agreement asks of the entries. */
export type Evidence = Pick<
  Ledger,
  'answer' | 'vote' | 'hasWished' | 'parting' | 'hasDisputed' | 'latest' | 'rivalOf' | 'conflict'
>;

/** The acts that one browser has heard of. One that contradicts an earlier one is kept as proof, and never counts. */
export class Ledger {
  conflict: Conflict | undefined;
  private readonly answers = new Map<string, StepAnswer>();
  private readonly wishes = new Set<string>();
  private readonly people = new Map<Person, Said>();

  /** The earlier act that this one contradicts, if there is one. */
  rivalOf(act: Act): Act | undefined {
    const said = this.of(act.person);
    const twin = act.kind === 'answer' ? this.answer(act, act) : undefined;
    const rivals = [twin, ...said.votes.values(), ...said.furthest.values()];
    return rivals.find((other) => other && contradict(other, act));
  }

  /** Gives its rival, if it has one. */
  add(act: Act): Act | undefined {
    const rival = this.rivalOf(act);
    if (rival) this.stop({ person: act.person, cheated: rival.device === act.device, acts: [rival, act] });
    else this.file(act, this.of(act.person));
    return rival;
  }

  /** A proven cheat is worth more to the others than two devices that disagree. */
  stop(conflict: Conflict): void {
    if (!this.conflict || (conflict.cheated && !this.conflict.cheated)) this.conflict = conflict;
  }

  answer({ step, running }: Moment, { person, seat }: Slot): StepAnswer | undefined {
    return this.answers.get(`${step} ${running} ${person} ${seat}`);
  }

  vote(ballot: number, person: Person): Vote | undefined {
    return this.of(person).votes.get(ballot);
  }

  hasWished(ballot: number, person: Person, target: Person, { step, running }: Moment): boolean {
    return this.wishes.has(`${ballot} ${person} ${target} ${step} ${running}`);
  }

  /** A page backs out of a start unasked, and may be an old one that knows no better. So that lapses once its person has played on. */
  parting(person: Person): Parting | undefined {
    const { parting, backedOut, furthest } = this.of(person);
    return parting ?? (backedOut && ![...furthest.values()].some(({ step }) => step > 0) ? 'quit' : undefined);
  }

  hasDisputed(person: Person): boolean {
    return this.of(person).disputed;
  }

  /** The answer or vote that shows how far a person has come. */
  latest(person: Person): StepAnswer | Vote | undefined {
    return this.of(person).latest;
  }

  private file(act: Act, said: Said): void {
    const { ballot, person, step, running } = act;
    if (act.kind === 'answer') {
      const twin = this.answer(act, act);
      if (!twin || ballot < twin.ballot) this.answers.set(`${step} ${running} ${person} ${act.seat}`, act);
      if (step > (said.furthest.get(ballot)?.step ?? -1)) said.furthest.set(ballot, act);
    } else if (isVote(act)) said.votes.set(ballot, said.votes.get(ballot) ?? act);
    else if (act.kind === 'wish') this.wishes.add(`${ballot} ${person} ${act.target} ${step} ${running}`);
    else if (act.kind === 'dispute') said.disputed = true;
    else if (act.how === 'quit' && step === 0) said.backedOut = true;
    else said.parting = PARTINGS.findLast((how) => how === act.how || how === said.parting);
    if (act.kind !== 'answer' && !isVote(act)) return;
    const { latest } = said;
    if (!latest || (ballot - latest.ballot || step - latest.step) > 0) said.latest = act;
  }

  private of(person: Person): Said {
    const said = this.people.get(person) ?? { votes: new Map(), furthest: new Map(), disputed: false };
    this.people.set(person, said);
    return said;
  }
}

interface Said {
  /** By ballot: their vote in it, and their answer at the highest step that carries it. */
  votes: Map<number, Vote>;
  furthest: Map<number, StepAnswer>;
  latest?: StepAnswer | Vote;
  parting?: Parting;
  backedOut?: boolean;
  disputed: boolean;
}
