import { isWager } from '../../src/games/lost-cities/cards';
import type { Move } from '../../src/games/lost-cities/state';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { View } from '../../src/games/lost-cities/view';
import type { Tutorial } from '../common/presentation';

function places(move: Move, view: View, wager: boolean): boolean {
  const held = move.kind === 'place' && view.players[view.turn].hand.find(({ card }) => card === move.card);
  return view.phase === 'place' && !!held && isWager(held.face) === wager;
}

export const tutorial: Tutorial<View, Move, Key> = {
  seats: 2,
  seed: 522,
  lessons: [
    { text: 'lesson.place', shows: (move, view) => places(move, view, false) },
    { text: 'lesson.roll', shows: (move) => move.kind === 'roll' },
    { text: 'lesson.bonus', shows: (move, view) => move.kind === 'place' && view.phase === 'bonus' },
    { text: 'lesson.draw', shows: (move) => move.kind === 'draw' },
    { text: 'lesson.keep', shows: (move) => move.kind === 'keep' },
    { text: 'lesson.take', shows: (move) => move.kind === 'take' },
    { text: 'lesson.wager', shows: (move, view) => places(move, view, true) },
    { text: 'lesson.gamble', shows: (move) => move.kind === 'roll' },
    { text: 'lesson.forfeit', shows: (move) => move.kind === 'forfeit' },
    { text: 'lesson.skip', shows: (move, view) => move.kind === 'skip' && view.phase === 'roll' },
  ],
};
