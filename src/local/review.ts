import { type Appraisal, appraise } from '../bots/review';
import type { Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { sightOf, stepMoves } from '../engine/position';
import type { Replay } from './replay';

/** One of a player's choices, as a review tells of it. */
export interface Reviewed extends Appraisal {
  /** The replay's moment at which it was made, and what its player saw then. */
  index: number;
  view: unknown;
  move: Tagged;
}

/** Appraises each move at which a seat had a choice, and says how many there are. */
export function reviewOf(replay: Replay, seat: Seat): { total: number; moves: Iterable<Reviewed> } {
  const { game, knowledge } = replay.playable;
  const choices = replay.decisions.flatMap((decision) => {
    if (decision.seat !== seat) return [];
    const sight = sightOf(decision.position, [seat], decision.known);
    const moves = stepMoves(game, decision.position, seat, sight);
    return moves.length > 1 && moves.some((move) => same(move, decision.move)) ? { ...decision, sight } : [];
  });
  function* moves(): Generator<Reviewed> {
    for (const { index, position, sight, move } of choices)
      yield {
        index,
        move,
        view: game.view(position.state, sight),
        ...appraise({ game, knowledge, position, seat, sight }, move),
      };
  }
  return { total: choices.length, moves: moves() };
}
