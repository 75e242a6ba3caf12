import type { CheckedPlayable, Shelf } from '../engine/playable';
import { versions as lostCities } from './lost-cities';
import { versions as meepleCircus } from './meeple-circus';
import { versions as smashUp } from './smash-up';

export { findGame, type Playable, type Shelf } from '../engine/playable';

/** Every version of every game that a stored table may name, each game's newest last. */
export const GAMES: readonly CheckedPlayable[] = [...lostCities, ...meepleCircus, ...smashUp];

export function gameIds(shelf: Shelf): string[] {
  return [...new Set(shelf.map(({ game }) => game.id))];
}
