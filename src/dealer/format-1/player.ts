import { proveKey } from '../../crypto/keys';
import type { Statement } from '../../log/entry';
import { blockers, Chooser, type VoteQuestion } from '../chooser';
import type { Person } from '../roster';
import { type Aside, type Ballot, claimBinding, standing } from './ballot';
import type { Format1Referee } from './referee';

/** Motions of our own at one step, after which we wait for the next step before trying again. */
const TRIES_PER_STEP = 3;

/** Decides what one person's browser writes next. It answers only what its own referee asks, never what a peer does. */
export class Format1Player extends Chooser {
  private seeking = false;
  private readonly decisions = new Map<string, boolean>();
  private asides: Aside[] = [];

  /** Whether we are asking for the seat, from a stand-in or from another device. */
  get wantsSeat(): boolean {
    return this.seeking;
  }

  takeSeat(): void {
    this.seeking = true;
  }

  /** Format 1 has no resigning. Ending the game is the nearest thing. */
  resign(): void {
    this.abandon();
  }

  question(referee: Format1Referee): VoteQuestion | undefined {
    const [ballot] = referee.openBallots;
    if (ballot?.motion.kind !== 'stand-in' || !referee.wait.people.includes(this.me.person)) return undefined;
    return { id: ballot.id, person: ballot.motion.person, runner: ballot.motion.runner };
  }

  decide(ballot: string, yes: boolean): void {
    this.decisions.set(ballot, yes);
  }

  giveUpAsking(): void {
    this.seeking = false;
  }

  proposeStandIn(person: Person): void {
    this.asides = [{ kind: 'motion', motion: { kind: 'stand-in', person, runner: this.me.person } }];
  }

  abandon(): void {
    this.asides = [{ kind: 'abandon' }];
  }

  /** The next entry to write, if any. The referee must have seen the last one. */
  next(referee: Format1Referee): Statement | undefined {
    const { author, person } = this.me;
    const { sitting, running } = referee;
    const now = (body: unknown): Statement | undefined => (body ? { step: sitting.step, running, body } : undefined);

    const vote = this.vote(referee);
    if (vote) return vote;
    const member = sitting.roster.members[person];
    if (member.author !== author || member.standIn !== undefined) {
      this.asides = [];
      this.forgetMoves();
      return now(this.askForSeat(referee));
    }
    this.seeking = false;
    if (this.asides.length > 0) return now(this.asides.shift());
    if (referee.isHeld(author) || referee.cheats.has(person)) return undefined;
    return now(this.answer(referee));
  }

  private vote(referee: Format1Referee): Statement | undefined {
    const { author } = this.me;
    for (const ballot of referee.ballots.values()) {
      if (standing(ballot) !== 'open' || !ballot.votes.has(author) || ballot.votes.get(author) !== undefined) continue;
      const yes = this.opinion(referee, ballot);
      const { step, running } = ballot.entry;
      if (yes !== undefined) return { step, running, body: { kind: 'vote', motion: ballot.id, yes } };
    }
    return undefined;
  }

  /** Undefined leaves the vote to the person. */
  private opinion(referee: Format1Referee, { id, entry, motion }: Ballot): boolean | undefined {
    if (entry.running !== referee.running || referee.isHeld(this.me.author)) return false;
    if (motion.kind !== 'stand-in') return !referee.cheats.has(motion.person);
    const isTheirs = (slot: { person: Person }): boolean => slot.person === motion.person;
    if (referee.task.slots.some(isTheirs) && !blockers(referee).some(isTheirs)) return false;
    return entry.author === this.me.author ? true : this.decisions.get(id);
  }

  private askForSeat(referee: Format1Referee): Aside | undefined {
    const { author, person, secrets } = this.me;
    const { sitting, running } = referee;
    const member = sitting.roster.members[person];
    const ours = [...referee.ballots.values()].filter(
      ({ entry }) => entry.author === author && entry.running === running,
    );
    const busy = ours.length >= TRIES_PER_STEP || ours.some((ballot) => standing(ballot) === 'open');
    if (!this.wantsSeat || busy || referee.over || !member.keys) return undefined;
    if (member.author === author) return member.exposed && { kind: 'motion', motion: { kind: 'return', person } };
    const proof = proveKey(
      secrets.seed,
      secrets.escrow,
      claimBinding(sitting.terms, { step: sitting.step, running, author }),
    );
    return { kind: 'motion', motion: { kind: 'device', person, proof } };
  }
}
