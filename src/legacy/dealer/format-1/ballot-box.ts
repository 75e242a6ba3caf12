import type { Entry } from '../../../log/entry';
import type { Author } from '../../limits';
import { LIMITS } from '../../limits';
import type { Station } from '../task';
import type { Terms } from '../terms';
import { type Aside, type Ballot, openBallot, standing } from './ballot';

/** The motions and votes of one game. */
export class BallotBox {
  /** Every ballot so far, by its motion's hash. */
  readonly all = new Map<string, Ballot>();
  private readonly byStation = new Map<Station, Ballot[]>();
  /** Each voter's first vote on each motion, which may arrive before the motion does. */
  private readonly votes = new Map<string, boolean>();

  constructor(private readonly terms: Terms) {}

  open(station: Station): Ballot[] {
    return this.at(station).filter((ballot) => standing(ballot) === 'open');
  }

  /** Two can pass at one step only when they share no honest voter. The lower hash stands. */
  passed(station: Station): Ballot | undefined {
    const passed = this.at(station).filter((ballot) => standing(ballot) === 'passed');
    return passed.sort((a, b) => (a.id < b.id ? -1 : 1)).at(0);
  }

  hasMotionsLeft(station: Station, author: Author): boolean {
    return this.at(station).filter(({ entry }) => entry.author === author).length < LIMITS.motions;
  }

  /** A yes whose author had already gone past its step would undo moves, so such a `late` one counts as a no. */
  count(station: Station, entry: Entry, aside: Exclude<Aside, { kind: 'abandon' }>, late: boolean): void {
    const id = aside.kind === 'motion' ? entry.hash : aside.motion;
    const voteOf = (voter: Author): string => station.running + id + voter;
    if (aside.kind === 'motion') {
      const ballot =
        this.hasMotionsLeft(station, entry.author) && openBallot(this.terms, station.roster, entry, aside.motion);
      if (ballot) {
        this.all.set(id, ballot);
        this.byStation.set(station, [...this.at(station), ballot]);
      }
    } else if (!this.votes.has(voteOf(entry.author))) this.votes.set(voteOf(entry.author), aside.yes && !late);

    const votes = this.at(station).find((ballot) => ballot.id === id)?.votes;
    for (const voter of votes?.keys() ?? []) votes?.set(voter, this.votes.get(voteOf(voter)));
  }

  private at(station: Station): Ballot[] {
    return this.byStation.get(station) ?? [];
  }
}
