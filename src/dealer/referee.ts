import type { Person, StepAnswer } from '../agreement/acts';
import { Agreement } from '../agreement/agreement';
import { endOf, type GameEnd } from '../agreement/ending';
import { Ledger } from '../agreement/ledger';
import { add, type Scalar } from '../crypto/group';
import type { DeviceKey } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { Entry } from '../log/entry';
import type { Placing } from './attest';
import { type NoticeBody, readEntry, type Said } from './bodies';
import { Deal, type Observer } from './deal';
import { claimedBy, forfeitOf, placingOf } from './ending';
import type { Terms } from './proposal';
import { type Proven, Steps } from './steps';
import type { Foul } from './task';

/** Re-runs one sealed game from its entries: it reads each, has the agreement follow them, and names who cheats. */
export class Referee {
  readonly ledger = new Ledger();
  /** Each cheat's first foul. */
  readonly cheats = new Map<Person, Foul>();
  /** Every entry by its hash, in the order in which they came. */
  readonly said = new Map<string, Said>();
  readonly notices: (Said & { notice: NoticeBody })[] = [];
  /** The entries that contradicted earlier ones. Whoever runs the game again must hear them last, to follow the same history. */
  readonly spurned: string[] = [];
  /** Those, and any entry that has filled its person's part of the log, which would shut out others if it came before them. */
  readonly heardLast: string[] = [];
  agreement!: Agreement;
  steps!: Steps;
  private readonly people = new Map<DeviceKey, Person>();
  private readonly budgets: { bytes: number; devices: number }[];
  /** Answers to steps that we have yet to reach. */
  private early: StepAnswer[] = [];

  constructor(
    readonly terms: Terms,
    private readonly observer: Observer = {},
    private readonly proven: Proven = { entries: new Set(), until: 0 },
  ) {
    this.budgets = terms.proposal.people.map(() => ({ bytes: 0, devices: 0 }));
    this.begin();
  }

  /**
   * Runs a stored log. `own` signed only at steps that it had verified its way to, so the proofs before its last entry
   * are skipped, unless there has been a lock: a step that a drop closed may hold an answer that was refused.
   */
  static resume(
    terms: Terms,
    entries: readonly Entry[],
    { observer, spurned = [], own }: { observer?: Observer; spurned?: readonly string[]; own?: DeviceKey } = {},
  ): Referee {
    const run = (until: number): Referee => {
      const referee = new Referee(terms, observer, { entries: new Set(), until });
      for (const entry of entries) referee.personOf(entry);
      for (const last of [false, true])
        for (const entry of entries) if (spurned.includes(entry.hash) === last) referee.add(entry);
      if (referee.notices.some(({ notice }) => notice.kind === 'lock')) referee.proven.until = 0;
      referee.advance();
      referee.proven.until = 0;
      return referee;
    };
    const mark = entries.findLast(({ author }) => author === own);
    try {
      const trusting = mark && run(mark.step);
      if (mark && trusting?.agreement.hasReached(mark)) return trusting;
    } catch {
      // Storage lost an entry, and an unproven one took its place. The full check below refuses that.
    }
    return run(0);
  }

  /** The same history for another observer, or the one in which these entries came `first`, without repeating a proof. */
  again(observer: Observer, first: readonly string[] = []): Referee {
    const referee = new Referee(this.terms, observer, this.proven);
    for (const [device, person] of this.people) referee.people.set(device, person);
    for (const hash of [...first, ...this.said.keys()]) referee.add((this.said.get(hash) as Said).entry);
    referee.advance();
    return referee;
  }

  get deal(): Deal {
    return this.steps.deal;
  }

  get end(): GameEnd | undefined {
    return endOf(this.agreement);
  }

  get placing(): Placing | undefined {
    const { end, deal } = this;
    const dropped = deal.witnessed.map(({ target }) => target);
    if (end?.kind === 'played') return placingOf(deal);
    const resigned = [...deal.members.keys()].filter((person) => this.ledger.parting(person) === 'concede');
    if (end?.kind === 'conceded') return forfeitOf(this.terms.proposal, [...dropped, ...resigned]);
    if (end?.kind !== 'claimed' || end.disputed) return undefined;
    return claimedBy(this.terms.proposal, end.by);
  }

  /** The sum of all card keys, if every one has been published or put together. */
  get jointSecret(): Scalar | undefined {
    const { phase, values, slots } = this.steps;
    if (phase !== 'unseal' || values.size < slots.length) return undefined;
    return add(...this.deal.exposed.values(), ...(values.values() as Iterable<Scalar>));
  }

  /**
   * Somebody whom the open step waits for, and who has answered it under another running hash though nobody has been
   * dropped: their engine has given another state than ours.
   */
  get diverged(): Person | undefined {
    const { agreement, ledger } = this;
    if (this.notices.some(({ notice }) => notice.kind === 'lock')) return undefined;
    return agreement.awaited.find(({ person }) => {
      const latest = ledger.latest(person);
      return latest?.step === agreement.step && latest.running !== agreement.running;
    })?.person;
  }

  personOf(entry: Pick<Entry, 'author' | 'owner'>): Person | undefined {
    const person = this.people.get(entry.author) ?? this.certifierOf(entry);
    if (person !== undefined) this.people.set(entry.author, person);
    return person;
  }

  private certifierOf({ owner }: Pick<Entry, 'owner'>): Person | undefined {
    const person = this.terms.proposal.people.findIndex(({ key }) => key === owner?.person);
    return person < 0 ? undefined : person;
  }

  /** Whether a person has used up their part of the log. */
  private isFull(person: Person): boolean {
    const { bytes, devices } = this.budgets[person];
    return bytes >= LIMITS.gameLog || devices >= LIMITS.devices;
  }

  /** A few contradictions prove all that many would, and each has to be remembered. */
  admits(entry: Entry): boolean {
    const person = this.people.get(entry.author) ?? this.certifierOf(entry);
    if (person === undefined || this.isFull(person)) return false;
    const act = this.spurned.length < LIMITS.contradictions ? undefined : readEntry(this.terms, entry, person).act;
    return !act || !this.ledger.rivalOf(act);
  }

  /** Takes an entry that has passed the gate. */
  add(entry: Entry): void {
    const person = this.personOf(entry);
    if (person === undefined || this.said.has(entry.hash)) return;
    const said = readEntry(this.terms, entry, person);
    const { act, notice } = said;
    this.said.set(entry.hash, said);
    const wasFull = this.isFull(person);
    this.budgets[person].bytes += entry.bytes.length;
    this.budgets[person].devices += Number(entry.seq === 0);
    // Browsers that hold different parts of an overlong log could never agree, so that stops the game as a conflict does.
    if (this.isFull(person)) this.ledger.stop({ person, cheated: false, acts: [] });
    if (!act && !notice) this.name(person, 'malformed');
    const rival = act && this.ledger.add(act);
    if (rival || (this.isFull(person) && !wasFull)) this.heardLast.push(entry.hash);
    if (rival) {
      this.spurned.push(entry.hash);
      if (rival.device === entry.author) this.name(person, 'fork');
    } else if (notice) this.notices.push({ ...said, notice });
    else if (act?.kind === 'answer') this.early.push(act);
  }

  /** Two entries at one place in a device's chain. The log can hold only one, so this too is a conflict. */
  forked(entry: Entry): void {
    const person = this.people.get(entry.author);
    if (person === undefined) return;
    this.name(person, 'fork');
    this.ledger.stop({ person, cheated: true, acts: [] });
  }

  /** This browser made the proofs in this entry itself. */
  wrote(entry: Entry): void {
    this.proven.entries.add(entry.hash);
  }

  /** Closes every step that can be closed. Says whether a drop took the game back to an earlier one. */
  advance(): boolean {
    const rewound = !this.agreement.advance();
    if (rewound) {
      this.begin();
      this.agreement.advance();
    }
    const { agreement } = this;
    for (const answer of this.early) if (agreement.isUnasked(answer)) this.name(answer.person, 'out-of-turn');
    this.early = this.early.filter(({ step }) => step > agreement.step);
    return rewound;
  }

  private name(person: Person, foul: Foul): void {
    if (!this.cheats.has(person)) this.cheats.set(person, foul);
  }

  private begin(): void {
    const { terms } = this;
    const deal = new Deal(terms, this.observer, (person, foul) => this.name(person, foul));
    this.steps = new Steps(deal, ({ id }) => this.said.get(id)?.body, this.proven);
    this.agreement = new Agreement(deal.members.length, terms.id, this.steps, this.ledger);
  }
}
