import type { CardSet } from '../../src/games/smash-up/cards';
import type { Move } from '../../src/games/smash-up/state';
import type { View } from '../../src/games/smash-up/view';
import type { Juncture, Tutorial } from '../common/tutorial';
import type { Key } from './texts.en';

type Now = Juncture<View, Move>;

function captures(move: Move, { forecastOf }: Now): boolean {
  return move.kind === 'play' && (forecastOf(move)?.events.some(({ kind }) => kind === 'captured') ?? false);
}

export function tutorialOf(set: CardSet): Tutorial<View, Move, Key> {
  const plays =
    (kind: 'minion' | 'action') =>
    (move: Move, { view }: Now): boolean =>
      move.kind === 'play' &&
      view.players[0].hand.some(({ card, face }) => card === move.card && set.cards[face].kind === kind);
  const isFirstPlay = ({ view }: Now): boolean => view.phase === 'play' && view.plays.made === 0;
  return {
    seats: 2,
    seed: 673,
    opening: 'lesson.aim',
    meanwhile({ view, moves }) {
      if (view.phase === 'draft') return 'lesson.second-pick';
      if (view.resolving) return 'lesson.resolving';
      return moves.some(({ kind }) => kind === 'play') ? 'lesson.meanwhile' : 'lesson.nothing-more';
    },
    closing: 'lesson.end',
    lessons: [
      { text: 'lesson.captured', when: ({ view }) => view.captures.length > 0, note: true },
      { text: 'lesson.pick', when: ({ view }) => view.phase === 'draft' },
      { text: 'lesson.minion', when: isFirstPlay, offers: plays('minion') },
      {
        text: 'lesson.extra',
        when: (now) => now.view.plays.made === 1 && now.moves.some((move) => plays('minion')(move, now)),
      },
      { text: 'lesson.fill', when: (now) => now.moves.some((move) => captures(move, now)), optional: true },
      { text: 'lesson.action', when: isFirstPlay, offers: plays('action') },
      {
        text: 'lesson.choose',
        when: ({ moves }) => moves.some(({ kind }) => kind === 'minion' || kind === 'base'),
        optional: true,
      },
    ],
  };
}
