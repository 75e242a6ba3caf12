import type { Seat, Sight, Tagged } from '../engine/game';
import { findGame, type Playable, type Shelf } from '../engine/playable';
import { mayCutIn, type Position, question } from '../engine/position';
import { seededRandom } from '../engine/random';
import { chooseCutIn, chooseMove } from './bot';
import type { Level } from './levels';

/** All that a bot is told: the public position and its own seat's sight. */
export interface Thought {
  game: string;
  version: number;
  position: Position;
  seat: Seat;
  sight: Sight;
  level: Level;
  seed: number;
}

/** In a browser this asks another Worker, so that the table goes on while a bot thinks. */
export type Thinker = (thought: Thought) => Promise<Tagged>;

export function think(shelf: Shelf, { game, version, level, seed, ...task }: Thought): Tagged {
  const playable = findGame(shelf, game, version);
  if (!playable) throw new Error(`There is no game ${game}`);
  return chooseMove({ ...playable, ...task }, level, seededRandom(seed, task.position.moves * 8 + task.seat));
}

/** The move with which a bot plays out of turn now, if any pays. It takes no search, so it needs no Worker. */
export function cutIn(
  playable: Playable,
  { level, seed, ...task }: Omit<Thought, 'game' | 'version'>,
): Tagged | undefined {
  if (!mayCutIn(question(task.position), task.seat)) return undefined;
  const { game, knowledge } = playable;
  return chooseCutIn({ game, knowledge, ...task }, level, seededRandom(seed, task.position.moves * 8 + task.seat));
}
