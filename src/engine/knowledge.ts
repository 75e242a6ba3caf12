import type { Seat, Sight, Tagged } from './game';

/** What a bot knows about one game beyond its rules. Without any, search still plays it, only worse. */
export interface Knowledge<State = unknown, Move extends Tagged = Tagged> {
  /**
   * How good a move looks to a sensible newcomer; the highest is `easy`'s choice. Play-outs call this with every face
   * in `sight`, so it may read only the seat's own cards and public ones.
   */
  rate(state: State, seat: Seat, move: Move, sight: Sight): number;
  /**
   * Gives a practised player's rating of the moves of one moment. They read what `rate` may, and also mind which cards
   * are `open` to all. Everyone plays like this in `hard`'s play-outs.
   */
  practised?(state: State, seat: Seat, sight: Sight, open: Sight): { rate(move: Move): number };
  /**
   * What a move that cuts in gains over waiting for the seat's own turn. Only one above zero is played, and without
   * this a bot never cuts in. It may read what `rate` may.
   */
  rateCutIn?(state: State, seat: Seat, move: Move, sight: Sight): number;
  /**
   * How well each seat is likely to end, in points, for play-outs that stop early. More is always better here, so a
   * game that the lowest score wins gives its scores negated.
   */
  estimate(state: State, faces: Sight): number[];
  /** How many moves a play-out runs before it is estimated. */
  horizon: number;
  /** The lead in points that makes a win about three times as likely as a loss. */
  margin: number;
  /** Play-outs for one move of `normal`. `hard` gets ten times as many. */
  playOuts: number;
  /** Sets the play-outs for each moment instead. With none, a bot makes a practised player's move unsearched. */
  playOutsAt?(state: State, level: 'normal' | 'hard'): number;
}
