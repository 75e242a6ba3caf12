import type { Tagged } from '../engine/game';
import { claimMoves, stepMoves } from '../engine/position';
import { pick, type Random } from '../engine/random';
import type { Level } from './levels';
import { bestRated } from './policy';
import { type Search, search } from './search';

const HARD_EFFORT = 10;

/** A bot's answer for a seat that is on turn. It is given that seat's sight and nothing more. */
export function chooseMove<S, M extends Tagged>(task: Search<S, M>, level: Level, random: Random): M {
  const { game, knowledge, position, seat, sight } = task;
  const moves = stepMoves(game, position, seat, sight);
  if (level === 'random' || moves.length === 1) return pick(moves, random);
  if (level === 'easy') return bestRated(knowledge, position.state, seat, moves, sight, random);
  if (level === 'normal') return search(task, moves, knowledge.playOuts, random);
  return search({ ...task, keen: true }, moves, knowledge.playOuts * HARD_EFFORT, random);
}

/**
 * The move with which a bot cuts in now, if any pays. Ask at every step that takes cut-ins, before any seat on turn
 * moves, and ask those seats too: while several choose at once, their cut-ins are not among `chooseMove`'s.
 */
export function chooseCutIn<S, M extends Tagged>(task: Search<S, M>, level: Level, random: Random): M | undefined {
  const { game, knowledge, position, seat, sight } = task;
  const { rateCutIn } = knowledge;
  if (level === 'random' || !rateCutIn) return undefined;
  const { state } = position;
  const paying = claimMoves(game, position, seat, sight).filter((move) => rateCutIn(state, seat, move, sight) > 0);
  return paying.length > 0 ? bestRated({ rate: rateCutIn }, state, seat, paying, sight, random) : undefined;
}
