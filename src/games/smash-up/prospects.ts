import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { Board, type Counted, capacityOf, pointsOf } from './board';
import { basesInPlay } from './capture';
import type { CardSet } from './cards';
import type { State } from './state';

/** A base, reduced to what decides its capture. */
interface Tally {
  powers: number[];
  counts: number[];
  room: number;
  points: number;
  /** What it adds to the seat's lead as it stands. */
  lead: number;
}

/** What winning the game counts for, in points. */
const VICTORY = 12;

/** How many times more a rival matters for each point that they are likely to score. */
const LEADER_FEAR = 1.3;

/** What is left of an award for a seat that is `behind` a rival. The more room is `left`, the less a lead means. */
function keptOf(behind: number, left: number): number {
  const beaten = left === 0 ? Number(behind > 0) : 0.5 + behind / (2 * Math.sqrt(behind * behind + 12 + 16 * left));
  return 1 - beaten / 2;
}

/** A review asks that millions of times, so the usual cases are worked out once. */
const [MOST_LEFT, MOST_BEHIND] = [16, 32];
const KEPT = range(MOST_LEFT).map((left) =>
  Float64Array.from(range(2 * MOST_BEHIND), (at) => keptOf(at - MOST_BEHIND, left)),
);

/** A bot's rough idea of what each base will pay. Like a `Board`, it describes one moment. Bases go by their place. */
export class Prospects {
  readonly board: Board;
  private readonly tallies: Tally[] = [];
  private readonly capturesLeft: number;
  /** How much each rival matters. These add up to 1. */
  private readonly threats: number[] = [];

  constructor(
    readonly set: CardSet,
    readonly state: State,
    readonly seat: Seat,
  ) {
    const { tallies, threats } = this;
    const seats = state.players.length;
    this.board = new Board(set, state);
    this.capturesLeft = basesInPlay(state) - state.captures.length;
    for (const base of state.bases) {
      const room = capacityOf(set, base) - base.minions.length;
      tallies.push({ powers: [0, 0, 0, 0], counts: [0, 0, 0, 0], room, points: pointsOf(set, base), lead: 0.5 });
    }
    for (const { minion, place, power } of this.board.minions) {
      tallies[place].powers[minion.controller] += power;
      tallies[place].counts[minion.controller]++;
    }
    let total = 0;
    for (let rival = 0; rival < seats; rival++) {
      threats.push(rival === seat ? 0 : seats === 2 ? 1 : LEADER_FEAR ** this.score(rival));
      total += threats[rival];
    }
    for (let rival = 0; rival < seats; rival++) threats[rival] /= total;
    for (const tally of tallies) tally.lead = this.lead(tally);
  }

  room(place: number): number {
    return this.tallies[place].room;
  }

  /** A seat's likely final score. */
  score(seat: Seat): number {
    let expected = 0;
    for (const tally of this.tallies) expected += this.expected(tally, seat);
    return this.state.players[seat].points + expected;
  }

  /** How much it adds to the seat's lead if `whose` gets power and minions at a base, and the base changes. */
  gain(place: number, whose: Seat, power: number, minions: number, capacity: number, points: number): number {
    const tally = this.tallies[place];
    tally.powers[whose] += power;
    tally.counts[whose] += minions;
    tally.room += capacity - minions;
    tally.points += points;
    const lead = this.lead(tally);
    tally.powers[whose] -= power;
    tally.counts[whose] -= minions;
    tally.room -= capacity - minions;
    tally.points -= points;
    return lead - tally.lead;
  }

  /** The gain if a minion leaves its base. */
  leaving({ minion, place, power }: Counted): number {
    return this.gain(place, minion.controller, 0 - power, -1, 0, 0);
  }

  /** The gain if a minion comes to a base. */
  arriving({ minion, power }: Counted, place: number): number {
    return this.gain(place, minion.controller, power, 1, 0, 0);
  }

  private lead(tally: Tally): number {
    const { seat, threats } = this;
    const { players } = this.state;
    let lead = 0;
    let margin = Number.POSITIVE_INFINITY;
    const own = this.expected(tally, seat);
    for (let rival = 0; rival < players.length; rival++) {
      if (rival === seat) continue;
      const ahead = own - this.expected(tally, rival);
      lead += ahead * threats[rival];
      if (tally.room <= 0) margin = Math.min(margin, ahead + players[seat].points - players[rival].points);
    }
    return tally.room <= 0 && this.capturesLeft === 1 ? lead + VICTORY * Math.sign(margin) : lead;
  }

  /** Each rival who ends up ahead halves the award. */
  private expected({ powers, counts, room, points }: Tally, seat: Seat): number {
    const left = room > 0 ? room : 0;
    let share = counts[seat] > 0 ? 1 : left / (left + 2);
    for (let rival = 0; rival < this.state.players.length; rival++) {
      if (rival === seat) continue;
      const behind = powers[rival] - powers[seat];
      share *= KEPT[left]?.[behind + MOST_BEHIND] ?? keptOf(behind, left);
    }
    const capturedInTime = 1 / (1 + (0.6 * left) / this.capturesLeft);
    return (points > 0 ? points : 0) * share * capturedInTime;
  }
}
