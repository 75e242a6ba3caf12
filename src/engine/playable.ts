import type { Game, Tagged } from './game';
import type { Knowledge } from './knowledge';

/** One version of one game: its rules, and what bots know about it. */
export interface Playable {
  game: Game;
  knowledge: Knowledge;
}

declare const CHECKED: unique symbol;

/** `Playable` forgets the game's types, so any two parts would fit it. Only `playable` gives this one. */
export type CheckedPlayable = Playable & { readonly [CHECKED]: true };

/** Joins a game's parts. It compiles only if they agree on the state and the moves. */
export function playable<S, M extends Tagged>(
  game: Game<S, M>,
  knowledge: Knowledge<NoInfer<S>, NoInfer<M>>,
): CheckedPlayable {
  const parts: Playable = { game, knowledge };
  return parts as CheckedPlayable;
}

export type Shelf = readonly Playable[];

/** A game at one version, or at its newest. */
export function findGame(shelf: Shelf, id: string, version?: number): Playable | undefined {
  return shelf.findLast(({ game }) => game.id === id && (version === undefined || game.version === version));
}
