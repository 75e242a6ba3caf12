import type { Seat } from '../../src/engine/game';
import { clockwise } from '../../src/engine/lists';
import type { CardSet } from '../../src/games/meeple-circus/cards';
import type { Move } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import type { Setting } from '../common/scene';
import type { Key } from './texts.en';

export type Table = Setting<View, Move, Key> & { set: CardSet };

/** Every seat, starting with our own. */
export function seatOrder({ seat, view }: Table): Seat[] {
  return clockwise(seat ?? 0, view.players.length);
}
