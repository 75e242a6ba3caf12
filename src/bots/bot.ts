import type { Tagged } from '../engine/game';
import { stepMoves } from '../engine/position';
import { pick, type Random } from '../engine/random';
import type { Level } from './levels';
import { bestCutIn, bestRated, highest } from './policy';
import { type Ranked, rater, type Search, search } from './search';

const EFFORT = { normal: 1, hard: 10 };

/** A bot's answer for a seat that is on turn. It is given that seat's sight and nothing more. */
export function chooseMove<S, M extends Tagged>(task: Search<S, M>, level: Level, random: Random): M {
  const { game, knowledge, position, seat, sight } = task;
  const moves = stepMoves(game, position, seat, sight);
  if (level === 'random' || moves.length === 1) return pick(moves, random);
  if (level === 'easy') return bestRated(knowledge, position.state, seat, moves, sight, random);
  const playOuts = knowledge.playOutsAt?.(position.state, level) ?? knowledge.playOuts * EFFORT[level];
  if (playOuts === 0) return highest(moves, rater({ ...task, practised: true }), random);
  return search({ ...task, practised: level === 'hard' }, moves, playOuts, random)[0].move;
}

/** The moves that `hard` would weigh, best first, for a hint. */
export function rankMoves<S, M extends Tagged>(task: Search<S, M>, random: Random): Ranked<M>[] {
  const { game, knowledge, position, seat, sight } = task;
  const moves = stepMoves(game, position, seat, sight);
  if (moves.length === 1) return [{ move: moves[0], behind: 0 }];
  const playOuts = knowledge.playOutsAt?.(position.state, 'hard') || knowledge.playOuts * EFFORT.hard;
  return search({ ...task, practised: true }, moves, playOuts, random);
}

/**
 * The move with which a bot cuts in now, if any pays. `easy` and `random` always wait for their turn. Ask at every step
 * that takes cut-ins, before any seat on turn moves, and ask those seats too: while several choose at once, their
 * cut-ins are not among `chooseMove`'s.
 */
export function chooseCutIn<S, M extends Tagged>(task: Search<S, M>, level: Level, random: Random): M | undefined {
  return level === 'normal' || level === 'hard' ? bestCutIn(task, random) : undefined;
}
