import type { Script, Shot } from '../../../scenes/common/director';
import type { AnyScene } from '../../../scenes/common/scene';
import type { Tagged } from '../../engine/game';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { seatOf } from './telling';

export function scriptOf(scene: AnyScene, voice: Voice): Script {
  return (event, context) => scene.cues?.(event, { ...context, voice }) ?? [{ beats: 2 }];
}

/** The game as far as it has been shown. Whatever lies ahead of the cue is left out. */
export function behindCue(game: GameSnapshot, showing: Shot | null, secret: Tagged | null = null): GameSnapshot {
  if (!showing) return game;
  const { view, seat, event } = showing;
  const onTurn = [seatOf(event) ?? []].flat();
  const local = game.local && { ...game.local, hint: null, curtain: null };
  const nothing = { moves: [], forecasts: [], formality: null, outcome: null, halt: null };
  return { ...game, ...nothing, view, seat, onTurn, local, secret: game.secret ?? secret };
}
