import type { CardSet } from '../../src/games/smash-up/cards';
import type { Move } from '../../src/games/smash-up/state';
import type { View } from '../../src/games/smash-up/view';
import type { Setting } from '../common/scene';
import type { Key } from './texts.en';

export type Table = Setting<View, Move, Key> & { set: CardSet };
