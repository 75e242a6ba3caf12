import type { Move } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import type { Tutorial } from '../common/presentation';
import type { Key } from './texts.en';

const KINDS = ['bid', 'helper', 'pass', 'buy', 'done', 'perform', 'clear'] as const;

export const tutorial: Tutorial<View, Move, Key> = {
  seats: 2,
  seed: 32,
  lessons: KINDS.map((kind) => ({ text: `lesson.${kind}`, shows: (move) => move.kind === kind })),
};
