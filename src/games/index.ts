import type { Game } from '../engine/game';
import type { Knowledge } from '../engine/knowledge';
import { lostCities } from './lost-cities/game';
import { knowledge as lostCitiesKnowledge } from './lost-cities/knowledge';
import { meepleCircus } from './meeple-circus/game';
import { knowledge as meepleCircusKnowledge } from './meeple-circus/knowledge';
import { smashUp } from './smash-up/game';
import { knowledge as smashUpKnowledge } from './smash-up/knowledge';

export interface Playable {
  game: Game;
  knowledge: Knowledge;
}

export type Shelf = readonly Playable[];

/** Every version of every game that a stored table may name, each game's newest last. */
export const GAMES: Shelf = [
  { game: lostCities, knowledge: lostCitiesKnowledge },
  { game: meepleCircus, knowledge: meepleCircusKnowledge },
  { game: smashUp, knowledge: smashUpKnowledge },
];

/** A game at one version, or at its newest. */
export function findGame(shelf: Shelf, id: string, version?: number): Playable | undefined {
  return shelf.findLast(({ game }) => game.id === id && (version === undefined || game.version === version));
}
