import type { CheckedPlayable, Playable } from '../engine/playable';
import { versions as lostCities } from './lost-cities';
import { versions as meepleCircus } from './meeple-circus';
import { versions as smashUp } from './smash-up';

export type { Playable };

export type Shelf = readonly Playable[];

/** Every version of every game that a stored table may name, each game's newest last. */
export const GAMES: readonly CheckedPlayable[] = [...lostCities, ...meepleCircus, ...smashUp];

export function gameIds(shelf: Shelf): string[] {
  return [...new Set(shelf.map(({ game }) => game.id))];
}

/** A game at one version, or at its newest. */
export function findGame(shelf: Shelf, id: string, version?: number): Playable | undefined {
  return shelf.findLast(({ game }) => game.id === id && (version === undefined || game.version === version));
}
