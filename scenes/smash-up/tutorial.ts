import type { CardSet } from '../../src/games/smash-up/cards';
import type { Move } from '../../src/games/smash-up/state';
import type { View } from '../../src/games/smash-up/view';
import type { Tutorial } from '../common/presentation';
import type { Key } from './texts.en';

function plays(set: CardSet, move: Move, view: View, kind: 'minion' | 'action'): boolean {
  return (
    move.kind === 'play' &&
    view.players[view.turn].hand.some(({ card, face }) => card === move.card && set.cards[face].kind === kind)
  );
}

export function tutorialOf(set: CardSet): Tutorial<View, Move, Key> {
  return {
    seats: 2,
    seed: 673,
    lessons: [
      { text: 'lesson.pick', shows: (move) => move.kind === 'pick' },
      { text: 'lesson.minion', shows: (move, view) => view.plays.made === 0 && plays(set, move, view, 'minion') },
      { text: 'lesson.extra', shows: (move, view) => view.plays.made > 0 && plays(set, move, view, 'minion') },
      { text: 'lesson.action', shows: (move, view) => plays(set, move, view, 'action') },
      { text: 'lesson.choose', shows: (move) => move.kind === 'minion' || move.kind === 'base' },
      { text: 'lesson.end', shows: (move) => move.kind === 'end' },
    ],
  };
}
