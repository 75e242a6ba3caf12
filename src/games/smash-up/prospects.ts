import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import { Board } from './board';
import { basesInPlay } from './capture';
import type { CardSet } from './cards';
import type { Base, State } from './state';

/** A base, reduced to what decides its capture. */
interface Tally {
  powers: number[];
  counts: number[];
  room: number;
  points: number;
}

/** Something that might happen to a base: power and minions for one seat, or to the base itself. */
export interface Change {
  seat: Seat;
  power?: number;
  minions?: number;
  capacity?: number;
  points?: number;
}

/** What winning the game counts for, in points. */
const VICTORY = 12;

/** How many times more a rival matters for each point that they are likely to score. */
const LEADER_FEAR = 1.3;

/** A bot's rough idea of what each base will pay. Like a `Board`, it describes one moment. */
export class Prospects {
  readonly board: Board;
  private readonly tallies: Tally[];
  private readonly capturesLeft: number;
  /** How much each rival matters. These add up to 1. */
  private readonly threats: number[];
  private readonly present: number[] = [];

  constructor(
    readonly set: CardSet,
    readonly state: State,
    readonly seat: Seat,
  ) {
    const board = new Board(set, state);
    this.board = board;
    this.capturesLeft = basesInPlay(state) - state.captures.length;
    this.tallies = state.bases.map((base) => {
      const powers = state.players.map(() => 0);
      const counts = powers.slice();
      for (const minion of base.minions) {
        powers[minion.controller] += board.power(minion, base);
        counts[minion.controller]++;
      }
      return { powers, counts, room: board.capacity(base) - base.minions.length, points: board.points(base) };
    });
    const threats = state.players.map((_, rival) => (rival === seat ? 0 : LEADER_FEAR ** this.score(rival)));
    const total = sum(threats);
    this.threats = threats.map((threat) => threat / total);
  }

  room(base: Base): number {
    return this.tallies[this.state.bases.indexOf(base)].room;
  }

  /** A seat's likely final score. */
  score(seat: Seat): number {
    return this.state.players[seat].points + sum(this.tallies.map((tally) => this.expected(tally, seat)));
  }

  /** How much a change adds to the seat's lead. */
  gain(base: Base, change: Change): number {
    const place = this.state.bases.indexOf(base);
    const tally = this.tallies[place];
    this.present[place] ??= this.lead(tally);
    apply(tally, change, 1);
    const lead = this.lead(tally);
    apply(tally, change, -1);
    return lead - this.present[place];
  }

  private lead(tally: Tally): number {
    const { players } = this.state;
    let lead = 0;
    let margin = Number.POSITIVE_INFINITY;
    const own = this.expected(tally, this.seat);
    for (let rival = 0; rival < players.length; rival++) {
      if (rival === this.seat) continue;
      const ahead = own - this.expected(tally, rival);
      lead += ahead * this.threats[rival];
      margin = Math.min(margin, ahead + players[this.seat].points - players[rival].points);
    }
    return tally.room <= 0 && this.capturesLeft === 1 ? lead + VICTORY * Math.sign(margin) : lead;
  }

  /** Each rival who ends up ahead halves the award. The more room is left, the less a lead means. */
  private expected({ powers, counts, room, points }: Tally, seat: Seat): number {
    const left = Math.max(0, room);
    const latecomer = left / (left + 2);
    let share = counts[seat] > 0 ? 1 : latecomer;
    for (let rival = 0; rival < powers.length; rival++) {
      if (rival === seat) continue;
      const behind = powers[rival] - powers[seat];
      const beaten = left === 0 ? Number(behind > 0) : 0.5 + behind / (2 * Math.sqrt(behind * behind + 12 + 16 * left));
      share *= 1 - beaten / 2;
    }
    const capturedInTime = 1 / (1 + (0.6 * left) / this.capturesLeft);
    return Math.max(0, points) * share * capturedInTime;
  }
}

function apply(tally: Tally, { seat, power = 0, minions = 0, capacity = 0, points = 0 }: Change, sign: number): void {
  tally.powers[seat] += sign * power;
  tally.counts[seat] += sign * minions;
  tally.room += sign * (capacity - minions);
  tally.points += sign * points;
}
