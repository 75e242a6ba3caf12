import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import type { Forecast } from '../../engine/forecast';
import type { Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Words } from '../words';

export interface MoveButton {
  move: Tagged;
  label: string;
  /** What the move would do. */
  preview: string;
  /** Whether its button is always in sight. The others show for the keyboard, or when the list is opened. */
  prominent: boolean;
  /** Undo could take it back. */
  undoable: boolean;
}

function ending(
  { t, list }: Pick<Words, 't' | 'list'>,
  voice: Voice,
  { seat, seats }: GameSnapshot,
  { ahead }: Forecast,
): string {
  if (ahead.length === seats.length) return t('preview.ends-level');
  if (same(ahead, [seat])) return t('preview.ends-you');
  return t('preview.ends', { names: list(ahead.map(voice.name)), count: ahead.length });
}

/** The moves on offer, in words. */
export function choicesOf(
  words: Pick<Words, 't' | 'list'>,
  presentation: Presentation,
  voice: Voice,
  game: GameSnapshot,
  moves: readonly Tagged[],
): MoveButton[] {
  const { narrator } = presentation;
  const { view } = game;
  const seat = game.seat ?? 0;
  const alone = game.local !== null && game.seats.filter(({ bot }) => !bot).length === 1;
  return moves.map((move) => {
    const forecast = game.forecasts?.[game.moves.indexOf(move)];
    const lines = (forecast && narrator.preview?.(move, view, forecast, seat, voice)) ?? [];
    return {
      move,
      label: narrator.move(move, view, seat, voice),
      preview: [...(forecast?.ends ? [ending(words, voice, game, forecast)] : []), ...lines].join(' '),
      prominent: sceneOf(presentation).hasButton(move, view),
      undoable: alone && forecast?.keepsTurn === true,
    };
  });
}
