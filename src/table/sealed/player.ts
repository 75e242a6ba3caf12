import { proveKey, type Secrets } from '../../crypto/keys';
import type { Author } from '../../crypto/signature';
import type { Seat, Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import { claimMoves, question, stepMoves } from '../../engine/position';
import type { Statement } from '../../log/entry';
import { type Aside, type Ballot, claimBinding, standing } from './ballot';
import { type Choice, type ChoiceBody, makeCommit, makePlayed, sightFor } from './choosing';
import type { Referee } from './referee';
import type { Person } from './roster';

export interface Me {
  author: Author;
  person: Person;
  secrets: Secrets;
}

/** Motions of our own at one step, after which we wait for the next step before trying again. */
const TRIES_PER_STEP = 3;

/** Decides what one person's browser writes next. It answers only what its own referee asks, never what a peer does. */
export class Player {
  /** Moves that have been chosen and not yet sent. One that crosses another's answer waits for the next step. */
  readonly intents = new Map<Seat, Tagged>();
  /** Whether to ask for the seat, from a stand-in or from another device. */
  wantsSeat = false;
  private readonly decisions = new Map<string, boolean>();
  private asides: Aside[] = [];
  /** Each seat's last move, and the step that it answered. */
  private readonly sent = new Map<Seat, { move: Tagged; running: string }>();

  constructor(readonly me: Me) {}

  decide(ballot: string, yes: boolean): void {
    this.decisions.set(ballot, yes);
  }

  proposeStandIn(person: Person): void {
    this.asides = [{ kind: 'motion', motion: { kind: 'stand-in', person, runner: this.me.person } }];
  }

  abandon(): void {
    this.asides = [{ kind: 'abandon' }];
  }

  /** The next entry to write, if any. The referee must have seen the last one. */
  next(referee: Referee): Statement | undefined {
    const { author, person, secrets } = this.me;
    const { sitting, running, task } = referee;
    const now = (body: unknown): Statement | undefined => (body ? { step: sitting.step, running, body } : undefined);

    const vote = this.vote(referee);
    if (vote) return vote;
    const member = sitting.roster.members[person];
    if (member.author !== author || member.standIn !== undefined) {
      this.asides = [];
      this.intents.clear();
      this.sent.clear();
      return now(this.askForSeat(referee));
    }
    this.wantsSeat = false;
    this.repeatVoidedMoves(referee);
    if (this.asides.length > 0) return now(this.asides.shift());
    if (referee.isHeld(author) || referee.cheats.has(person)) return undefined;

    if (task.purpose === 'move') return now(this.choose(referee));
    const slot = referee.awaited.find((awaited) => awaited.person === person);
    return now(slot && task.answer?.(secrets, slot));
  }

  /** A vote about somebody else voids our answer too. The table has seen that move, so it is made again. */
  private repeatVoidedMoves(referee: Referee): void {
    for (const [seat, { move, running }] of this.sent) {
      if (!referee.wasVoided(running)) continue;
      this.sent.delete(seat);
      this.intents.set(seat, move);
    }
  }

  private vote(referee: Referee): Statement | undefined {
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
  private opinion(referee: Referee, { id, entry, motion }: Ballot): boolean | undefined {
    if (entry.running !== referee.running || referee.isHeld(this.me.author)) return false;
    if (motion.kind !== 'stand-in') return !referee.cheats.has(motion.person);
    const isTheirs = (slot: { person: Person }): boolean => slot.person === motion.person;
    if (referee.task.slots.some(isTheirs) && !blockers(referee).some(isTheirs)) return false;
    return entry.author === this.me.author ? true : this.decisions.get(id);
  }

  private askForSeat(referee: Referee): Aside | undefined {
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

  private choose(referee: Referee): ChoiceBody | undefined {
    const { person, secrets } = this.me;
    const { sitting } = referee;
    const { position, terms } = sitting;
    const asked = question(position);
    const ours = referee.awaited.flatMap((slot) =>
      slot.person === person && slot.seat !== undefined ? slot.seat : [],
    );

    for (const seat of ours) {
      const move = this.intents.get(seat);
      if (!move) continue;
      const sight = sightFor(sitting, seat);
      const isIn = (moves: Tagged[]): boolean => moves.some((legal) => same(legal, move));
      if (isIn(stepMoves(terms.game, position, seat, sight))) {
        this.intents.delete(seat);
        this.sent.set(seat, { move, running: referee.running });
        if (asked.kind === 'secret') return makeCommit(sitting, secrets, person, seat, move);
        return { kind: 'move', ...makePlayed(sitting, secrets, person, seat, move) };
      }
      if (isIn(claimMoves(terms.game, position, seat, sight))) return { kind: 'claim', seat };
    }

    const stirred = acts(referee).length > 0;
    // Nobody has acted and what we meant to do isn't legal here, so its moment has passed.
    if (!stirred && (asked.kind !== 'claim' || ours.length > 0)) {
      for (const seat of this.intents.keys())
        if (asked.kind !== 'claim' || seat === asked.seat) this.intents.delete(seat);
    }
    return ours.length > 0 && (stirred || asked.kind === 'claim') ? { kind: 'wait', seat: ours[0] } : undefined;
  }
}

/** The answers to a choice that do something. Once there is one, every other seat asked answers at once. */
export function acts({ task, accepted }: Referee): Choice[] {
  if (task.purpose !== 'move') return [];
  return [...accepted.values()].map(({ value }) => value as Choice).filter(({ answer }) => answer.kind !== 'wait');
}

/** The answers that hold the game up. Until somebody acts, that is the seats on turn, even one that has said "wait". */
export function blockers(referee: Referee): Referee['awaited'] {
  const asked = question(referee.sitting.position);
  if (referee.task.purpose !== 'move' || !('seats' in asked) || acts(referee).length > 0) return referee.awaited;
  return referee.task.slots.filter(({ seat }) => seat !== undefined && asked.seats.includes(seat));
}
