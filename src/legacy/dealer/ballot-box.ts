import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import { LIMITS } from '../limits';
import { type Aside, ballotId, type Motion, votersOn } from './motion';
import type { Member, Person } from './roster';
import type { Station } from './task';
import type { Terms } from './terms';

/** An entry, with whose it is and what it says. */
export interface Filed {
  entry: Entry;
  person: Person;
  aside: Aside | undefined;
}

/** A motion at one step. It passes, and closes that step, only when every voter has said yes. */
export interface Ballot {
  id: string;
  station: Station;
  motion: Motion;
  voters: Person[];
  /** Its person has asked for it in an entry of their own. */
  requested: boolean;
}

/** `by` is the entry that says so: a vote, or any entry that shows that the voter has gone on. */
export interface Vote {
  yes: boolean;
  by: Filed;
}

/** Of two ballots that pass at one step, the one of the higher round stands, and then the one with the lower id. */
export function outranks(a: Ballot, b: Ballot): boolean {
  return a.motion.round === b.motion.round ? a.id < b.id : a.motion.round > b.motion.round;
}

/** The motions and votes of one game. A vote is read off its voter's chain alone, so order of arrival decides nothing. */
export class BallotBox {
  /** Every ballot so far, oldest first. */
  readonly all = new Map<string, Ballot>();
  private readonly byStation = new Map<Station, readonly Ballot[]>();
  private readonly chains = new Map<Author, Filed[]>();
  /** Each key's first vote on each ballot. */
  private readonly cast = new Map<string, Filed>();
  private readonly backings = new Map<Author, number>();
  /** By ballot and voter: the vote, once it is known, and until then how much of the chain has been searched. */
  private readonly found = new Map<string, Vote | number>();

  constructor(private readonly terms: Terms) {}

  /** Takes note of any entry, in its chain's order. Says whether it counts: a key backs only so many motions. */
  file(filed: Filed): boolean {
    const { entry, aside } = filed;
    if (!this.chains.get(entry.author)?.push(filed)) this.chains.set(entry.author, [filed]);
    if (aside?.kind !== 'vote' && aside?.kind !== 'motion') return true;
    if (aside.kind === 'motion' || aside.yes) {
      const backed = (this.backings.get(entry.author) ?? 0) + 1;
      this.backings.set(entry.author, backed);
      if (backed > LIMITS.backings) return false;
    }
    const name = ballotId(entry.running, aside.motion) + entry.author;
    if (aside.kind === 'vote' && !this.cast.has(name)) this.cast.set(name, filed);
    return true;
  }

  /** Opens the ballot that a request or a yes is about, if its motion is in order. */
  open(station: Station, { person, aside }: Filed): void {
    if (aside?.kind !== 'motion' && !(aside?.kind === 'vote' && aside.yes)) return;
    const { motion } = aside;
    const id = ballotId(station.running, motion);
    const requested = aside.kind === 'motion' && motion.kind === 'seat' && motion.person === person;
    const known = this.all.get(id);
    if (known) known.requested ||= requested;
    else if (requested || aside.kind === 'vote') {
      const voters = votersOn(this.terms, station, motion);
      if (!voters) return;
      const ballot = { id, station, motion, voters, requested };
      this.all.set(id, ballot);
      this.byStation.set(station, [...this.at(station), ballot]);
    }
  }

  mayBack(author: Author): boolean {
    return (this.backings.get(author) ?? 0) < LIMITS.backings;
  }

  /** A key's entries since it won its seat. */
  tenure({ author, since }: Member): readonly Filed[] {
    return this.chains.get(author)?.slice(since) ?? [];
  }

  at(station: Station): readonly Ballot[] {
    return this.byStation.get(station) ?? [];
  }

  /** Whoever goes on to a later step, or resigns, before they vote has said no: a yes would undo what they did. */
  voteOf(ballot: Ballot, voter: Person): Vote | undefined {
    const { author, since } = ballot.station.roster.members[voter];
    const name = ballot.id + voter;
    const known = this.found.get(name) ?? since;
    if (typeof known !== 'number') return known;
    const chain = this.chains.get(author) ?? [];
    const cast = this.cast.get(ballot.id + author);
    for (let index = known; index < chain.length; index++) {
      const by = chain[index];
      if (by !== cast && by.entry.step <= ballot.station.step && by.aside?.kind !== 'resign') continue;
      const vote = { yes: by.entry.step === ballot.station.step && by.aside?.kind === 'vote' && by.aside.yes, by };
      this.found.set(name, vote);
      return vote;
    }
    this.found.set(name, Math.max(known, chain.length));
    return undefined;
  }

  /**
   * A ballot also lapses when a voter's seat moves before they have voted. Their old device may be dead, and its
   * backers would be held for ever.
   */
  standing(ballot: Ballot): 'open' | 'passed' | 'failed' {
    const votes = ballot.voters.map((voter) => this.voteOf(ballot, voter)?.yes);
    if (votes.includes(false)) return 'failed';
    if (!votes.includes(undefined)) return 'passed';
    const moves = (other: Ballot): boolean =>
      other.motion.kind === 'seat' &&
      other.motion.person !== ballot.motion.person &&
      ballot.voters.some((voter, i) => voter === other.motion.person && votes[i] === undefined) &&
      other.voters.every((voter) => this.voteOf(other, voter)?.yes);
    return this.at(ballot.station).some(moves) ? 'failed' : 'open';
  }

  backers(ballot: Ballot): Person[] {
    return ballot.voters.filter((voter) => this.voteOf(ballot, voter)?.yes);
  }

  silent(ballot: Ballot): Person[] {
    return ballot.voters.filter((voter) => !this.voteOf(ballot, voter));
  }

  /** The ballots that have not failed, and that would replace whatever has closed their step. */
  live(): Ballot[] {
    return [...this.all.values()].filter((ballot) => {
      const closer = this.all.get(ballot.station.ballot ?? '');
      return (!closer || outranks(ballot, closer)) && this.standing(ballot) !== 'failed';
    });
  }

  /** Whether an entry comes after its author's yes on one of these ballots. A yes is a promise to go no further. */
  breaksPromise({ entry, person }: Filed, ballots: readonly Ballot[]): boolean {
    return ballots.some((ballot) => {
      const vote = ballot.voters.includes(person) ? this.voteOf(ballot, person) : undefined;
      return vote?.yes && vote.by.entry.author === entry.author && vote.by.entry.seq < entry.seq;
    });
  }
}
