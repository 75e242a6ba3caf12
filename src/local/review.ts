import type { Standpoint } from '../bots/policy';
import { type Appraisal, appraise, suspicion } from '../bots/review';
import { type Forecast, forecast } from '../engine/forecast';
import type { Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { sightOf, stepMoves } from '../engine/position';
import type { Replay } from './replay';

/** One of a player's choices, as a review tells of it. */
export interface Reviewed extends Appraisal {
  /** Its number among the player's choices, and the replay's moment at which it was made. */
  choice: number;
  index: number;
  move: Tagged;
  /** For a mistake: what its player saw, what had happened, and what it and the better move were sure to do. */
  scene?: { view: unknown; before: Tagged[]; forecasts: (Forecast | null)[] };
}

export interface Crossroads {
  index: number;
  move: Tagged;
  moment: Standpoint<unknown, Tagged>;
  before: Tagged[];
}

/** Among so many of the likeliest mistakes, the chance after a sound move is worked out last, so that findings come sooner. */
const SUSPECTS = 8;

/** The moves at which a seat had a choice, each with no more than it could see. */
export function choicesIn(replay: Replay, seat: Seat): Crossroads[] {
  const { game, knowledge } = replay.playable;
  return replay.decisions.flatMap(({ index, position, known, move, ...decision }) => {
    if (decision.seat !== seat) return [];
    const sight = sightOf(position, [seat], known);
    const moves = stepMoves(game, position, seat, sight);
    if (moves.length < 2 || !moves.some((other) => same(other, move))) return [];
    return { index, move, moment: { game, knowledge, position, seat, sight }, before: replay.eventsBefore(index) };
  });
}

/** Appraises one part of a seat's choices, the likeliest mistakes first, and says how many choices there are in all. */
export function reviewOf(
  replay: Replay,
  seat: Seat,
  part = 0,
  parts = 1,
): { total: number; moves: Iterable<Reviewed> } {
  const choices = choicesIn(replay, seat);
  function* moves(): Generator<Reviewed> {
    const ours = choices
      .flatMap((one, choice) =>
        choice % parts === part ? { ...one, choice, cost: suspicion(one.moment, one.move) } : [],
      )
      .sort((a, b) => b.cost - a.cost);
    const sound: (() => Reviewed)[] = [];
    for (const [rank, { choice, index, move, moment, before }] of ours.entries()) {
      const { game, position, sight } = moment;
      const { chance, better } = appraise(moment, move);
      const forecasts = better && [move, better.move].map((one) => forecast(game, position, seat, sight, one));
      const scene = forecasts ? { view: game.view(position.state, sight), before, forecasts } : undefined;
      const told = (): Reviewed => ({ choice, index, move, chance: chance(), better, scene });
      if (better || rank >= SUSPECTS) yield told();
      else sound.push(told);
    }
    for (const told of sound) yield told();
  }
  return { total: choices.length, moves: moves() };
}
