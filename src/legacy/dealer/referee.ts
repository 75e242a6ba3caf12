import * as v from 'valibot';
import type { Scalar } from '../../crypto/group';
import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import { type Ballot, BallotBox, type Filed, outranks } from './ballot-box';
import { blockingPeople } from './chooser';
import { Doorkeeper } from './doorkeeper';
import { endGame } from './ending';
import { enact, readAside } from './motion';
import { isSoundResignation, resign } from './resigning';
import { mayStandInFor, type Person, present } from './roster';
import { type Proven, Steps } from './steps';
import { type Insight, type Station, slotsOf, type Task, type Wait } from './task';
import type { Terms } from './terms';

const confirmSchema = v.strictObject({ kind: v.literal('confirm') });

export interface Resignation {
  person: Person;
  secret: Scalar | null;
  entry: Entry;
}

/**
 * Re-runs one sealed game from its entries. A step closes by its answers, by a resignation, or by a ballot, which
 * outranks the other two. It is *settled* once everyone present has answered a later one, and then stays closed.
 * Without a fork or a person who plays on two devices at once, the same entries give the same game in any order.
 */
export class Referee extends Steps {
  readonly box: BallotBox;
  readonly door = new Doorkeeper();

  private readonly people = new Map<Author, Person>();
  /** Entries under running hashes that we haven't reached, and those of the open step that can't be judged yet. */
  private readonly inbox = new Map<string, Filed[]>();
  private readonly resignations = new Map<Author, Filed>();
  private readonly gaveUp = new Map<Author, number>();
  /** Who has answered the open step by yielding to a resignation. */
  private yields = new Map<Person, { entry: Entry; resigner: Person }>();
  /** The last step that each person has answered. */
  private readonly answered = new Map<Person, number>();
  private readonly lastAnswer = new Map<Author, Entry>();
  /** The last step, other than a confirmation, that anybody has answered. */
  private lastPlayed = -1;
  private seenAside = false;

  /** `barred` are the ballots that passed too late to count. */
  constructor(
    terms: Terms,
    insight: Insight,
    proven: Proven,
    private readonly barred = new Set<string>(),
  ) {
    super(terms, insight, proven);
    this.box = new BallotBox(terms);
    for (const { author } of terms.proposal.people) this.door.seat(author);
  }

  again(insight: Insight = this.sitting.insight, bar?: Ballot): Referee {
    const barred = new Set(bar ? [...this.barred, bar.id] : this.barred);
    const referee = new Referee(this.sitting.terms, insight, this.proven, barred);
    for (const entry of this.entries) referee.add(entry);
    referee.advance();
    return referee;
  }

  get ballots(): ReadonlyMap<string, Ballot> {
    return this.box.all;
  }

  get here(): Station {
    return this.station;
  }

  /** The entries that belong to steps that we have not reached. */
  get unreached(): Filed[] {
    return [...this.inbox].flatMap(([running, filed]) => (running === this.running ? [] : filed));
  }

  override get awaited(): Task['slots'] {
    return super.awaited.filter(({ person }) => !this.yields.has(person));
  }

  /**
   * A result is shown once no ballot that we haven't heard of could undo it. Only a stand-in for ourselves can pass
   * without our yes, and another's signature on the result rules that out: it counts only if it breaks no promise.
   * Our own signature is what brings us back to this result after a reload.
   */
  get final(): boolean {
    if (!this.over) return false;
    const { roster, insight } = this.sitting;
    const { signers } = this;
    const me = insight.me && this.speaks(insight.me.person, insight.me.author) ? insight.me.person : undefined;
    if (me !== undefined && !signers.includes(me) && !this.cheats.has(me)) return false;
    const others = present(roster).filter((person) => person !== me);
    const atRisk =
      present(roster).length > 2 && (me === undefined ? others : [me]).some((one) => mayStandInFor(roster, one));
    return !atRisk || others.filter((person) => signers.includes(person)).length >= Math.min(2, others.length - 1);
  }

  get wait(): Wait {
    const open = this.box
      .live()
      .filter((ballot) => this.box.standing(ballot) === 'open' && this.box.backers(ballot).length > 0);
    // Whoever is held at an earlier step can't vote at a later one, and so is not the one to blame for it.
    const backed = open.filter(({ station }) => open.every((other) => other.station.step >= station.step));
    const ballot =
      backed.sort((a, b) => (outranks(a, b) ? -1 : 1)).find(({ motion }) => motion.kind === 'stand-in') ?? backed.at(0);
    if (ballot && !this.over) return { purpose: 'vote', people: this.box.silent(ballot) };
    const gone = this.resigning.map(({ person }) => person);
    const asked = gone.length > 0 ? [...new Set(this.awaited.map(({ person }) => person))] : blockingPeople(this);
    return { purpose: this.task.purpose, people: asked.filter((person) => !gone.includes(person)) };
  }

  /** Someone who gives up while cut off doesn't end the game that the others have voted to finish without them. */
  get abandonedBy(): Person | undefined {
    const { roster } = this.sitting;
    return present(roster).find((person) => {
      const { author, since } = roster.members[person];
      return this.people.get(author) === person && (this.gaveUp.get(author) ?? -1) >= since;
    });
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

  /** The resignations that have been signed, and are waiting for a step to close on them. */
  get resigning(): Resignation[] {
    if (this.over || this.resignations.size === 0) return [];
    const live = this.binding();
    return this.sitting.roster.members.flatMap(({ author, since, resigned }, person) => {
      const filed = this.resignations.get(author);
      if (resigned || filed?.aside?.kind !== 'resign' || filed.person !== person || filed.entry.seq < since) return [];
      if (this.box.breaksPromise(filed, live)) return [];
      const { secret } = filed.aside;
      return isSoundResignation(this.sitting, person, secret) ? { person, secret, entry: filed.entry } : [];
    });
  }

  /** Whether a person has signed a resignation that counts or is about to. One that the game's end overtook doesn't. */
  override hasResigned(person: Person): boolean {
    return super.hasResigned(person) || this.resigning.some((resignation) => resignation.person === person);
  }

  override get interrupted(): boolean {
    return this.resigning.length > 0;
  }

  isLastWord(author: Author): boolean {
    return this.resignations.has(author);
  }

  personBehind(author: Author): Person | undefined {
    return this.people.get(author);
  }

  admits(entry: Entry): boolean {
    const person = this.authorOf(entry);
    return person !== undefined && this.door.admits(entry, person, this.sitting.roster);
  }

  mayPropose(): boolean {
    return !this.over && present(this.sitting.roster).length > 2;
  }

  /** Whether this key plays for this person now. */
  speaks(person: Person, author: Author): boolean {
    const member = this.sitting.roster.members[person];
    return member.author === author && member.standIn === undefined;
  }

  /**
   * Two people who move their seats at once are each other's only voter, so both ballots may pass and be confirmed.
   * Until anything is played after that, the higher one may still replace the other, and nothing is lost.
   */
  isSettled(step: number): boolean {
    const people = present(this.sitting.roster);
    const played = people.length > 2 || this.lastPlayed > step;
    return played && people.every((person) => (this.answered.get(person) ?? -1) > step);
  }

  /** A key confirms one ballot at a step. Otherwise a cheat could have two honest players each settle another. */
  hasConfirmedAnother(person: Person, before = Number.POSITIVE_INFINITY): boolean {
    if (this.task.purpose !== 'confirm') return false;
    const { step, running, roster } = this.station;
    return this.box
      .tenure(roster.members[person])
      .some(
        ({ entry }) =>
          entry.seq < before && entry.step === step && entry.running !== running && v.is(confirmSchema, entry.body),
      );
  }

  /** The ballot that closed this step can never be confirmed, since somebody has confirmed another. */
  isStrandedAfter(step: number): boolean {
    const { roster } = this.sitting;
    return this.sitting.step === step + 1 && present(roster).some((person) => this.hasConfirmedAnother(person));
  }

  /** The open ballots of this step on which a person has said yes. They go no further until those are decided. */
  holding(person: Person): Ballot[] {
    const open = this.box.at(this.station).filter((ballot) => this.box.standing(ballot) === 'open');
    return open.filter((ballot) => this.box.backers(ballot).includes(person));
  }

  add(entry: Entry): void {
    const person = this.authorOf(entry);
    if (person === undefined) return;
    const filed = { entry, person, aside: readAside(entry) };
    const { author } = entry;
    this.people.set(author, person);
    this.entries.push(entry);
    this.door.note(filed);
    if (filed.aside) this.seenAside = true;
    else this.lastAnswer.set(author, entry);
    if (!this.box.file(filed)) return;
    const kind = filed.aside?.kind;
    if (kind === 'abandon' && !this.resignations.has(author)) this.gaveUp.set(author, entry.seq);
    else if (kind === 'resign' && !this.resignations.has(author)) this.resignations.set(author, filed);
    if (kind === 'abandon' || kind === 'resign' || kind === 'onward') return;
    const station = this.stations.get(entry.running);
    if (station?.closed) this.examine(filed, station);
    else if (!this.inbox.get(entry.running)?.push(filed)) this.inbox.set(entry.running, [filed]);
  }

  advance(): void {
    const barred = this.barred.size;
    do this.takeInbox();
    while (this.task.purpose !== 'unseal' && this.closeStep());
    for (const ballot of this.box.all.values()) {
      // A key whose ballot lost to another may hold the seat in a history that turns out to be the settled one.
      if (ballot.motion.kind === 'seat' && this.box.standing(ballot) === 'passed') this.door.seat(ballot.motion.device);
    }
    this.hearLateVotes();
    if (this.barred.size > barred) this.advance();
  }

  /** A ballot that passes at a closed step reopens it, unless that step is settled. */
  private hearLateVotes(): void {
    for (const ballot of this.box.live()) {
      if (!ballot.station.closed || this.barred.has(ballot.id) || this.box.standing(ballot) !== 'passed') continue;
      if (this.staysClosed(ballot.station)) this.barred.add(ballot.id);
      else this.overtaken = true;
    }
  }

  /** The ballots whose backers are still held to their promise. */
  private binding(): Ballot[] {
    return this.box.live().filter(({ id }) => !this.barred.has(id));
  }

  private staysClosed({ step }: Station): boolean {
    return this.isSettled(step) || this.final;
  }

  private authorOf({ author, owner }: Entry): Person | undefined {
    if (!owner) return this.people.get(author);
    const person = this.sitting.terms.proposal.people.findIndex(({ key }) => key === owner.person);
    return person < 0 ? undefined : person;
  }

  private takeInbox(): void {
    const { station, running } = this;
    const filed = this.inbox.get(running) ?? [];
    // Ballots come first, so that every promise is known before an answer is judged.
    const isBallot = ({ aside }: Filed): boolean => aside?.kind === 'motion' || aside?.kind === 'vote';
    for (const one of filed.filter(isBallot)) this.examine(one, station);
    const live = this.binding();
    const held = new Set<Author>();
    const kept = filed.filter((one) => {
      if (isBallot(one)) return false;
      if (held.has(one.entry.author) || this.box.breaksPromise(one, live) || !this.examine(one, station))
        held.add(one.entry.author);
      return held.has(one.entry.author);
    });
    if (kept.length > 0) this.inbox.set(running, kept);
    else this.inbox.delete(running);
    for (const index of this.accepted.keys()) this.answered.set(this.task.slots[index].person, station.step);
    if (this.accepted.size > 0 && this.task.purpose !== 'confirm') this.lastPlayed = station.step;
  }

  /** Gives false for an entry that can't be judged until another has arrived. */
  private examine(filed: Filed, station: Station): boolean {
    const { entry, person, aside } = filed;
    if (aside?.kind === 'motion' || aside?.kind === 'vote') {
      if (entry.step === station.step && !station.ending) this.box.open(station, filed);
      return true;
    }
    const { author, since, standIn, resigned } = station.roster.members[person];
    const left = entry.seq > (this.resignations.get(entry.author)?.entry.seq ?? entry.seq);
    const speaks = station.ending ? standIn === undefined || resigned : standIn === undefined && !left;
    if (author !== entry.author || entry.seq < since || !speaks) return true;
    if (entry.step !== station.step) this.blame.refuse(station, person, entry, 'malformed');
    else if (station.closed) {
      if (!station.ballot) this.blame.refuse(station, person, entry, 'out-of-turn');
    } else if (this.yields.has(person)) this.blame.refuse(station, person, entry, 'out-of-turn');
    else if (this.hasConfirmedAnother(person, entry.seq)) return true;
    else if (aside?.kind !== 'yield') this.judge(entry, person);
    else if (!this.awaited.some((slot) => slot.person === person))
      this.blame.refuse(station, person, entry, 'out-of-turn');
    else if (!this.resigning.some((resignation) => resignation.person === aside.person)) return false;
    else if (!this.blame.follows(entry)) this.yields.set(person, { entry, resigner: aside.person });
    return true;
  }

  /** Closes the open step if it can be closed, and says whether it was. */
  private closeStep(): boolean {
    const { station, box } = this;
    const { me } = this.sitting.insight;
    const passed = box.at(station).filter((ballot) => box.standing(ballot) === 'passed' && !this.barred.has(ballot.id));
    const ballot = passed.find((one) => passed.every((other) => one === other || outranks(one, other)));
    const promised = me && this.speaks(me.person, me.author) ? this.holding(me.person) : [];
    if (promised.some((other) => !ballot || outranks(other, ballot))) return false;

    const { awaited, yields } = this;
    const resigning = ballot ? [] : this.resigning;
    if (!ballot && !awaited.every((slot) => resigning.some(({ person }) => person === slot.person))) return false;
    const cited = [...awaited.map(({ person }) => person), ...[...yields.values()].map(({ resigner }) => resigner)];
    const resigners = resigning.filter(({ person }) => cited.includes(person));
    const leftOver = this.inbox.get(this.running) ?? [];
    this.inbox.delete(this.running);
    this.yields = new Map();
    if (ballot) this.closeByVote(ballot);
    else if (resigners.length > 0) this.closeByResigning(resigners);
    else this.closeByAnswers(this.task.purpose === 'confirm');
    for (const filed of leftOver) this.examine(filed, station);
    return true;
  }

  /** Nothing is dealt or disclosed after a vote until everyone present has confirmed it, which settles it. */
  private closeByVote(ballot: Ballot): void {
    const { sitting, station } = this;
    sitting.roster = enact(sitting.roster, ballot.motion);
    station.ballot = ballot.id;
    station.voided = true;
    this.move([ballot.id], () => ({
      purpose: 'confirm',
      slots: slotsOf(present(sitting.roster)),
      schema: confirmSchema,
      judge: () => ({ value: true }),
      answer: () => ({ kind: 'confirm' }),
    }));
  }

  private closeByResigning(resigners: Resignation[]): void {
    resign(this.sitting, resigners);
    if (this.sitting.resigned) this.protocol = endGame(this.sitting);
    this.close(
      resigners.map(({ entry }) => entry.hash),
      null,
    );
  }
}
