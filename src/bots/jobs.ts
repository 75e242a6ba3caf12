import type { Tagged } from '../engine/game';
import type { Shelf } from '../engine/playable';
import { par } from './par';
import { type Comparison, compare } from './review';
import { advise, standpointOf, type Thought, think } from './thinker';

function judge(shelf: Shelf, task: Omit<Thought, 'level' | 'seed'> & { played: Tagged; rival: Tagged }): Comparison {
  return compare(standpointOf(shelf, task), task.played, task.rival);
}

/** All that takes long enough to need a Worker of its own. */
export const JOBS = { think, advise, judge, par };
export type Job = keyof typeof JOBS;
export type Work = <J extends Job>(
  job: J,
  task: Parameters<(typeof JOBS)[J]>[1],
) => Promise<ReturnType<(typeof JOBS)[J]>>;
