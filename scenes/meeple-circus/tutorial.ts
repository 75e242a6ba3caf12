import type { Move } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import type { Juncture, Tutorial } from '../common/tutorial';
import type { Key } from './texts.en';

const has =
  (kind: Move['kind']) =>
  ({ moves }: Juncture<View, Move>): boolean =>
    moves.some((move) => move.kind === kind);

export const tutorial: Tutorial<View, Move, Key> = {
  seats: 2,
  seed: 32,
  opening: 'lesson.aim',
  meanwhile: ({ moves }) => (moves.length > 1 ? 'lesson.meanwhile' : 'lesson.no-choice'),
  closing: 'lesson.end',
  lessons: [
    { text: 'lesson.bid', when: has('bid'), offers: ({ kind }) => kind === 'bid' },
    { text: 'lesson.pass', when: has('pass'), offers: ({ kind }) => kind !== 'helper', optional: true },
    { text: 'lesson.buy', when: has('buy'), offers: ({ kind }) => kind !== 'helper' },
    { text: 'lesson.helper', when: has('helper'), offers: ({ kind }) => kind === 'helper' },
    { text: 'lesson.perform', when: has('perform'), offers: ({ kind }) => kind === 'perform' },
    { text: 'lesson.judged', when: ({ view }) => view.verdicts.length > 0, note: true },
    { text: 'lesson.clear', when: has('clear'), offers: ({ kind }) => kind === 'clear' },
  ],
};
