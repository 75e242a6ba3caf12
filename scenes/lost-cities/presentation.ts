import { colourOf } from '../../src/games/lost-cities/cards';
import { lostCities } from '../../src/games/lost-cities/game';
import { narrator } from '../../src/games/lost-cities/narrator';
import type { Event, Move } from '../../src/games/lost-cities/state';
import { en, type Key } from '../../src/games/lost-cities/texts.en';
import { fa } from '../../src/games/lost-cities/texts.fa';
import type { View } from '../../src/games/lost-cities/view';
import { atVersion, type Presentation } from '../common/presentation';
import { cardPaint } from './art';
import * as icons from './icons';
import { layout } from './layout';
import { tutorial } from './tutorial';

function gestures(move: Move, view: View): string[][] {
  switch (move.kind) {
    case 'place':
      return view.players[view.turn].hand.flatMap(({ card, face }) =>
        card === move.card ? [[`card ${card}`, `route ${colourOf(face)}`]] : [],
      );
    case 'stuck':
    case 'forfeit':
      return [[`card ${move.card}`, 'discard']];
    case 'keep':
      return [[`card ${move.card}`]];
    case 'roll':
      return [['dice']];
    case 'draw':
      return [['draw']];
    case 'take':
      return [['discard']];
    case 'skip':
      return [];
  }
}

const presentation: Presentation<View, Move, Event, Key> = {
  texts: { en, fa },
  narrator,
  tutorial,
  scene: {
    icons,
    layout,
    gestures,
    hasButton: (move) => !('card' in move),
    flourishes: () => [],
    sound({ kind }) {
      if (kind === 'rolled') return 'dice';
      if (kind === 'token') return 'coin';
      return kind === 'ended' ? 'fanfare' : 'card';
    },
    card: cardPaint,
  },
};

export function presentationOf(version?: number): Presentation<View, Move, Event, Key> {
  return atVersion([{ version: lostCities.version, presentation }], version).presentation;
}
