import { range } from '../../src/engine/lists';
import { COLOURS, colourOf } from '../../src/games/lost-cities/cards';
import { lostCities } from '../../src/games/lost-cities/game';
import { narrator } from '../../src/games/lost-cities/narrator';
import type { Event, Move } from '../../src/games/lost-cities/state';
import { en, type Key } from '../../src/games/lost-cities/texts.en';
import { fa } from '../../src/games/lost-cities/texts.fa';
import type { View } from '../../src/games/lost-cities/view';
import type { Voice } from '../../src/games/narrator';
import { confetti, sparks } from '../common/particles';
import { atVersion, type Presentation } from '../common/presentation';
import type { Exhibit, Flourish, Sound } from '../common/scene';
import { cardPaint } from './cards';
import { cues } from './cues';
import * as icons from './icons';
import { LANDS } from './lands';
import { layout } from './layout';
import { die, token } from './props';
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

function flourishes(events: readonly Event[]): Flourish[] {
  return events.flatMap((event): Flourish[] => {
    if (event.kind === 'token') {
      const [from, to] = [`city ${event.colour}`, `route ${event.seat} ${event.colour}`];
      return [{ paint: token(event.colour), w: 26, h: 26, from, to }, ...sparks(from, LANDS[event.colour].hue[1])];
    }
    return event.kind === 'ended' ? confetti('table') : [];
  });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  started: 'shuffle',
  rolled: 'dice',
  token: 'coin',
  ended: 'santur',
};

function exhibits({ t, number }: Voice<Key>): Exhibit[] {
  const colours = COLOURS.map((colour) => t(`colour.${colour}`));
  const faces = (coloured: boolean, names: string[]): Exhibit['items'] =>
    [t('die.blank'), ...names].map((caption, value) => ({ paint: die(value, coloured), caption }));
  const groups = {
    coloured: faces(true, colours),
    white: faces(false, range(5, 1).map(number)),
    tokens: colours.map((caption, colour) => ({ paint: token(colour), caption })),
  };
  return (['coloured', 'white', 'tokens'] as const).map((name) => {
    return { heading: t(`gallery.${name}`), note: t(`gallery.${name}.note`), shape: 1, items: groups[name] };
  });
}

const presentation: Presentation<View, Move, Event, Key> = {
  texts: { en, fa },
  narrator,
  tutorial,
  primer: [
    { text: 'primer.routes', faces: [15, 20] },
    { text: 'primer.cost', faces: [0, 11] },
    { text: 'primer.end', faces: [31, 55] },
  ],
  scene: {
    icons,
    layout,
    gestures,
    hasButton: (move) => !('card' in move),
    cues,
    flourishes,
    sound: ({ kind }) => SOUNDS[kind] ?? 'card',
    card: cardPaint,
    exhibits,
  },
};

export function presentationOf(version?: number): Presentation<View, Move, Event, Key> {
  return atVersion([{ version: lostCities.version, presentation }], version).presentation;
}
