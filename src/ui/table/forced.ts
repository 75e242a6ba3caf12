import type { Presentation } from '../../../scenes/common/presentation';
import type { Tagged } from '../../engine/game';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Preferences } from '../settings';
import type { MoveButton } from './choices';

/** The move that is made for the player, if they have no choice or have made it once for all. */
export function forcedMove(
  { habit }: Presentation['narrator'],
  { formality, local, seats }: GameSnapshot,
  choices: readonly Pick<MoveButton, 'move' | 'label'>[],
  { autoPass, alwaysRoll }: Pick<Preferences, 'autoPass' | 'alwaysRoll'>,
): Tagged | undefined {
  const usual = alwaysRoll ? choices.find(({ move }) => move.kind === habit?.move) : undefined;
  if (usual || !autoPass || choices.length === 0) return usual?.move;
  const isAlone = local !== null && seats.filter(({ bot }) => !bot).length === 1;
  // Copies of one card are no choice. A helper that could be played out of turn always is one.
  const areCopies = isAlone && choices.length > 1 && choices.every(({ label }) => label === choices[0].label);
  return formality ?? (areCopies && local.canHint ? choices[0].move : undefined);
}
