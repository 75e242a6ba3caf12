import type { Seat, Sight, Tagged } from '../engine/game';
import type { Knowledge } from '../engine/knowledge';
import type { Random } from '../engine/random';

/** The move that a game's knowledge rates highest, with chance deciding among equals. */
export function bestRated<S, M extends Tagged>(
  knowledge: Pick<Knowledge<S, M>, 'rate'>,
  state: S,
  seat: Seat,
  moves: readonly M[],
  sight: Sight,
  random: Random,
): M {
  if (moves.length === 1) return moves[0];
  let best = moves[0];
  let bestRating = Number.NEGATIVE_INFINITY;
  let equals = 0;
  for (const move of moves) {
    const rating = knowledge.rate(state, seat, move, sight);
    if (rating > bestRating) [best, bestRating, equals] = [move, rating, 1];
    else if (rating === bestRating && random(++equals) === 0) best = move;
  }
  return best;
}
