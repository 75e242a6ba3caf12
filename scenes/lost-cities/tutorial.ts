import { cardValue, colourOf, isWager } from '../../src/games/lost-cities/cards';
import type { Move } from '../../src/games/lost-cities/state';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { View } from '../../src/games/lost-cities/view';
import type { Juncture, Tutorial } from '../common/tutorial';

type Now = Juncture<View, Move>;

const LOW = 5;

function faceOf(move: Move, { view }: Now): number | undefined {
  return move.kind === 'place' ? view.players[0].hand.find(({ card }) => card === move.card)?.face : undefined;
}

function isLowNumber(move: Move, now: Now): boolean {
  const face = faceOf(move, now);
  return face !== undefined && !isWager(face) && cardValue(face) <= LOW;
}

function opensWithWager(move: Move, now: Now): boolean {
  const face = faceOf(move, now);
  return face !== undefined && isWager(face) && now.view.players[0].routes[colourOf(face)].cards.length === 0;
}

const has =
  (kind: Move['kind']) =>
  ({ moves }: Now): boolean =>
    moves.some((move) => move.kind === kind);
const places = ({ view }: Now): boolean => view.phase === 'place';

export const tutorial: Tutorial<View, Move, Key> = {
  seats: 2,
  seed: 522,
  opening: 'lesson.aim',
  meanwhile: ({ moves }) => (moves.length > 1 ? 'lesson.meanwhile' : 'lesson.no-choice'),
  closing: 'lesson.end',
  lessons: [
    { text: 'lesson.place', when: places, offers: isLowNumber },
    { text: 'lesson.roll', when: has('roll'), offers: ({ kind }) => kind === 'roll' },
    { text: 'lesson.bonus', when: (now) => now.view.phase === 'bonus' && has('place')(now), optional: true },
    { text: 'lesson.forfeit', when: has('forfeit'), optional: true },
    { text: 'lesson.draw', when: has('draw'), offers: ({ kind }) => kind === 'draw' },
    { text: 'lesson.keep', when: has('keep') },
    { text: 'lesson.take', when: has('take') },
    {
      text: 'lesson.wager',
      when: (now) => places(now) && now.moves.some((move) => opensWithWager(move, now)),
      optional: true,
    },
    { text: 'lesson.routes', when: (now) => places(now) && has('place')(now) },
    { text: 'lesson.gamble', when: has('roll') },
  ],
};
