import type { Seat, Sight, Tagged } from '../engine/game';
import { findGame, type Playable, type Shelf } from '../engine/playable';
import { mayCutIn, type Position, question } from '../engine/position';
import { type Random, seededRandom } from '../engine/random';
import { chooseCutIn, chooseMove, rankMoves } from './bot';
import type { Level } from './levels';
import type { Standpoint } from './policy';
import type { Ranked } from './search';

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

export function standpointOf(
  shelf: Shelf,
  { game, version, position, seat, sight }: Omit<Thought, 'level' | 'seed'>,
): Standpoint<unknown, Tagged> {
  const playable = findGame(shelf, game, version);
  if (!playable) throw new Error(`There is no game ${game}`);
  return { ...playable, position, seat, sight };
}

function luckOf({ seed, position, seat }: Pick<Thought, 'seed' | 'position' | 'seat'>): Random {
  return seededRandom(seed, position.moves * 8 + seat);
}

export function think(shelf: Shelf, thought: Thought): Tagged {
  return chooseMove(standpointOf(shelf, thought), thought.level, luckOf(thought));
}

export function advise(shelf: Shelf, thought: Thought): Ranked[] {
  return rankMoves(standpointOf(shelf, thought), luckOf(thought));
}

/** The move with which a bot plays out of turn now, if any pays. It takes no search, so it needs no Worker. */
export function cutIn(
  playable: Playable,
  { level, seed, ...task }: Omit<Thought, 'game' | 'version'>,
): Tagged | undefined {
  if (!mayCutIn(question(task.position), task.seat)) return undefined;
  const { game, knowledge } = playable;
  return chooseCutIn({ game, knowledge, ...task }, level, luckOf({ seed, ...task }));
}
