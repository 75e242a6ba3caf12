import type { Game, Seat, Sight, Tagged } from '../engine/game';
import type { Knowledge } from '../engine/knowledge';
import { claimMoves, type Position } from '../engine/position';
import type { Random } from '../engine/random';

/** All that a bot is given: the public position, and the faces that its seat may see. */
export interface Standpoint<S, M extends Tagged> {
  game: Game<S, M>;
  knowledge: Knowledge<S, M>;
  position: Position<S>;
  seat: Seat;
  sight: Sight;
}

/** The move with the highest rating, with chance deciding among equals. */
export function highest<M>(moves: readonly M[], rate: (move: M) => number, random: Random): M {
  if (moves.length === 1) return moves[0];
  let best = moves[0];
  let bestRating = Number.NEGATIVE_INFINITY;
  let equals = 0;
  for (const move of moves) {
    const rating = rate(move);
    if (rating > bestRating) {
      best = move;
      bestRating = rating;
      equals = 1;
    } else if (rating === bestRating && random(++equals) === 0) best = move;
  }
  return best;
}

/** The move that a game's knowledge rates highest: a newcomer's choice. */
export function bestRated<S, M extends Tagged>(
  knowledge: Knowledge<S, M>,
  state: S,
  seat: Seat,
  moves: readonly M[],
  sight: Sight,
  random: Random,
): M {
  return highest(moves, (move) => knowledge.rate(state, seat, move, sight), random);
}

/** The cut-in that a game's knowledge rates highest, if any gains over waiting. */
export function bestCutIn<S, M extends Tagged>(standpoint: Standpoint<S, M>, random: Random): M | undefined {
  const { game, knowledge, position, seat, sight } = standpoint;
  const { rateCutIn } = knowledge;
  if (!rateCutIn) return undefined;
  const gain = (move: M): number => rateCutIn(position.state, seat, move, sight);
  const paying = claimMoves(game, position, seat, sight).filter((move) => gain(move) > 0);
  return paying.length > 0 ? highest(paying, gain, random) : undefined;
}
