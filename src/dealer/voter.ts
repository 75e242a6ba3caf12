import { LIMITS } from '../limits';
import { type Ballot, outranks } from './ballot-box';
import { blockingPeople } from './chooser';
import { type Aside, ballotId, type Motion, votersOn } from './motion';
import type { Referee } from './referee';
import type { Person } from './roster';

/** How far a round may be ahead of those that somebody has backed. A cheat can't use up the rounds by taking the last. */
const ROUND_SLACK = 1000;

/** The highest round that we would vote for at this step. */
function lastRound({ box, here }: Referee): number {
  return ROUND_SLACK * (1 + box.at(here).filter((ballot) => box.backers(ballot).length > 0).length);
}

/** A round that outranks every ballot of this step that we believe. */
export function nextRound(referee: Referee): number {
  const last = lastRound(referee);
  const rounds = referee.box.at(referee.here).map(({ motion }) => motion.round);
  return 1 + Math.max(0, ...rounds.filter((round) => round <= last));
}

/** Decides how one person votes. A stand-in takes their word; a seat is given back without asking them. */
export class Voter {
  /** The person for whom ours wants a stand-in. The wish outlasts any step that closes without a real move. */
  private wish: { person: Person; moves: number; ballots: Set<string> } | undefined;
  private readonly refused = new Set<string>();

  constructor(private readonly person: Person) {}

  want(person: Person, { sitting }: Referee): void {
    this.wish = { person, moves: sitting.position.moves, ballots: new Set() };
  }

  decide(id: string, yes: boolean, referee: Referee): void {
    const motion = referee.ballots.get(id)?.motion;
    if (!yes) this.refused.add(id);
    else if (motion?.kind === 'stand-in') this.want(motion.person, referee);
  }

  /** The ballot that is waiting for our person's word. */
  question(referee: Referee): Ballot | undefined {
    return this.undecided(referee).find((ballot) => this.opinion(referee, ballot) === 'ask');
  }

  next(referee: Referee): Aside | undefined {
    const { box } = referee;
    this.reviewWish(referee);
    if (!box.mayBack(referee.here.roster.members[this.person].author)) return undefined;
    for (const ballot of this.undecided(referee)) {
      const opinion = this.opinion(referee, ballot);
      if (opinion === 'yes' && ballot.motion.kind === 'stand-in') this.wish?.ballots.add(ballot.id);
      if (opinion === 'yes' || (opinion === 'no' && this.owesNo(referee, ballot)))
        return { kind: 'vote', motion: ballot.motion, yes: opinion === 'yes' };
    }
    return this.proposal(referee);
  }

  /** A yes that opens a ballot on the stand-in that our person wants. */
  private proposal(referee: Referee): Aside | undefined {
    const { box, here, sitting } = referee;
    const { wish } = this;
    if (!wish || !this.blocks(referee, wish.person)) return undefined;
    const open = box.at(here).filter((ballot) => box.standing(ballot) === 'open');
    // One ballot a step is enough, unless a seat ballot that others are held by outranks it: that may never be decided.
    const isBeaten = (ballot: Ballot): boolean =>
      open.includes(ballot) &&
      open.some(
        (other) =>
          other.motion.kind === 'seat' &&
          box.backers(other).length > 0 &&
          outranks(other, ballot) &&
          this.isBelievable(referee, other),
      );
    if (box.at(here).some((ballot) => wish.ballots.has(ballot.id) && !isBeaten(ballot))) return undefined;
    const motion: Motion = { kind: 'stand-in', person: wish.person, round: nextRound(referee) };
    if (!votersOn(sitting.terms, here, motion)) return undefined;
    wish.ballots.add(ballotId(here.running, motion));
    return { kind: 'vote', motion, yes: true };
  }

  /** Whether somebody is held by a ballot at a step that we have left, and has yet to learn that we have. */
  owesWord({ box, here }: Referee): boolean {
    // Only the key that held our seat at that step has a vote there.
    const ours = (ballot: Ballot): boolean => {
      const { station } = ballot;
      const [then, now] = [station, here].map(({ roster }) => roster.members[this.person]);
      return station.closed && then.author === now.author && box.silent(ballot).includes(this.person);
    };
    return box.live().some((ballot) => ours(ballot) && box.backers(ballot).length > 0);
  }

  /** A wish ends with a real move, with its stand-in, or with somebody's no. */
  private reviewWish({ box, sitting }: Referee): void {
    const { wish } = this;
    if (!wish) return;
    const ours = [...box.all.values()].filter(
      ({ motion }) => motion.kind === 'stand-in' && motion.person === wish.person,
    );
    for (const ballot of ours)
      if (box.standing(ballot) === 'open' && box.backers(ballot).includes(this.person)) wish.ballots.add(ballot.id);
    const turnedDown = ours.some(
      (ballot) =>
        wish.ballots.has(ballot.id) &&
        box.backers(ballot).includes(this.person) &&
        ballot.voters.some((voter) => {
          const said = box.voteOf(ballot, voter)?.by.aside;
          return said?.kind === 'vote' && !said.yes;
        }),
    );
    const done = sitting.roster.members[wish.person].standIn !== undefined;
    if (turnedDown || done || wish.moves !== sitting.position.moves || wish.ballots.size > 4 * LIMITS.motions)
      this.wish = undefined;
  }

  /** The open ballots of this step that lack our vote, the highest first. */
  private undecided({ box, here }: Referee): Ballot[] {
    const open = box.at(here).filter((ballot) => box.standing(ballot) === 'open');
    return open.filter((ballot) => box.silent(ballot).includes(this.person)).sort((a, b) => (outranks(a, b) ? -1 : 1));
  }

  private isBelievable(referee: Referee, { motion }: Ballot): boolean {
    return motion.round <= lastRound(referee);
  }

  /** Whether the game is waiting for this person's answer, or for their vote on a seat. */
  private blocks(referee: Referee, person: Person): boolean {
    const { box } = referee;
    const owesVote = (ballot: Ballot): boolean =>
      ballot.motion.kind === 'seat' && box.backers(ballot).length > 0 && box.silent(ballot).includes(person);
    return blockingPeople(referee).includes(person) || box.live().some(owesVote);
  }

  private opinion(referee: Referee, ballot: Ballot): 'yes' | 'no' | 'ask' | 'later' {
    const { box, here, cheats } = referee;
    const { motion } = ballot;
    const backers = box.backers(ballot);
    if (motion.kind === 'stand-in' && backers.length === 0) return 'later';
    if (this.refused.has(ballot.id) || !this.isBelievable(referee, ballot)) return 'no';
    // A yes is a promise to follow nothing lower, so a lower ballot has to wait until the higher one is decided.
    if (referee.holding(this.person).some((promised) => outranks(promised, ballot))) return 'later';
    if (motion.kind === 'stand-in') {
      if (!this.blocks(referee, motion.person)) return 'no';
      if (this.wish?.person === motion.person) return 'yes';
      const earlier = box.at(here).filter((other) => box.backers(other).some((backer) => backers.includes(backer)));
      return earlier.indexOf(ballot) < LIMITS.motions ? 'ask' : 'no';
    }
    if (
      cheats.has(motion.person) ||
      referee.door.hasOverspent(motion.person) ||
      this.hasMovedTooOften(referee, motion.person)
    )
      return 'no';
    // Asking for the seat must not be a way to kill a vote on oneself. The people decide that vote first.
    const open = box.at(here).filter((other) => box.standing(other) === 'open');
    const contested =
      this.wish?.person === motion.person ||
      open.some(
        (other) =>
          other.motion.kind === 'stand-in' && other.motion.person === motion.person && box.backers(other).length > 0,
      );
    if (contested) return backers.length > 0 ? 'no' : 'later';
    return 'yes';
  }

  private hasMovedTooOften({ box, here }: Referee, person: Person): boolean {
    const granted = [...box.all.values()].filter(
      (ballot) =>
        ballot.motion.kind === 'seat' && ballot.motion.person === person && box.backers(ballot).includes(this.person),
    );
    return (
      granted.length >= LIMITS.seatMoves ||
      granted.filter(({ station }) => station.moves === here.moves).length >= LIMITS.motions
    );
  }

  /** A no frees whoever has said yes, or asked. Each of them is owed only so many, so that nobody can fill our log. */
  private owesNo({ box }: Referee, ballot: Ballot): boolean {
    const askers = (one: Ballot): Person[] => [...box.backers(one), ...(one.requested ? [one.motion.person] : [])];
    const turnedDown = [...box.all.values()].filter(
      (other) =>
        other.voters.includes(this.person) &&
        box.voteOf(other, this.person)?.by.aside?.kind === 'vote' &&
        !box.backers(other).includes(this.person),
    );
    return askers(ballot).some(
      (asker) => turnedDown.filter((other) => askers(other).includes(asker)).length < LIMITS.backings,
    );
  }
}
