import { CARD_SETS } from '../../src/games/smash-up/card-sets';
import { cardsOfFaction } from '../../src/games/smash-up/cards';
import { narratorOf } from '../../src/games/smash-up/narrator';
import type { Event, Move } from '../../src/games/smash-up/state';
import { leadingSeats, type View } from '../../src/games/smash-up/view';
import { pill, signed } from '../common/art';
import { confetti, sparks } from '../common/particles';
import { atVersion, type Presentation } from '../common/presentation';
import type { Flourish, Sound } from '../common/scene';
import { SEAT_MARKS } from '../common/theme';
import { cardPaint } from './cards';
import { cues } from './cues';
import * as icons from './icons';
import { layout } from './layout';
import type { Table } from './table';
import { en, type Key } from './texts.en';
import { fa } from './texts.fa';
import { tutorialOf } from './tutorial';

function gestures(move: Move): string[][] {
  switch (move.kind) {
    case 'pick':
      return [[`faction ${move.faction}`]];
    case 'play': {
      const onMinion = move.minion === undefined ? 'table' : `minion ${move.minion}`;
      return [[`card ${move.card}`, move.base === undefined ? onMinion : `base ${move.base}`]];
    }
    case 'minion':
      return [[`minion ${move.card}`]];
    case 'base':
      return [[`base ${move.base}`]];
    case 'recover':
      return [[`discarded ${move.card}`]];
    case 'end':
    case 'skip':
      return [];
  }
}

function flourishes(events: readonly Event[], { voice, view }: Table): Flourish[] {
  const middle = `base ${Math.floor(view.bases.length / 2)}`;
  return events.flatMap((event): Flourish[] => {
    if (event.kind === 'ended')
      return [
        ...confetti(middle, 1),
        ...leadingSeats(view).flatMap((winner) => sparks(`score ${winner}`, SEAT_MARKS[winner].colour, 3)),
      ];
    if (event.kind !== 'captured') return [];
    const best = Math.max(...event.awarded);
    const stars = event.awarded.flatMap((points, scorer) =>
      points === best ? sparks(`base ${event.place}`, SEAT_MARKS[scorer].colour, 0.3) : [],
    );
    const awards = event.awarded.flatMap((points, scorer) => {
      const picture = pill(signed(voice.number(points), points), SEAT_MARKS[scorer].colour);
      return points > 0
        ? {
            paint: picture,
            w: 72,
            h: 42,
            from: `base ${event.place}`,
            to: `score ${scorer}`,
            delay: event.awarded.filter((other) => other > points).length * 0.5,
          }
        : [];
    });
    return [...sparks(`base ${event.place}`), ...stars, ...awards];
  });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  picked: 'card',
  played: 'card',
  drew: 'card',
  reshuffled: 'shuffle',
  destroyed: 'drum',
  captured: 'fanfare',
  ended: 'horns',
};

export function presentationOf(version?: number): Presentation<View, Move, Event, Key> {
  const set = atVersion(CARD_SETS, version);
  return {
    texts: { en, fa },
    narrator: narratorOf(set),
    tutorial: tutorialOf(set),
    primer: [
      { text: 'primer.minions', faces: [0, 3].map((faction) => cardsOfFaction(faction)[0]) },
      { text: 'primer.bases', faces: set.baseCards.slice(0, 2) },
      { text: 'primer.end', faces: [1, 4].flatMap((faction) => cardsOfFaction(faction).slice(-1)) },
    ],
    scene: {
      icons,
      layout: (setting) => layout({ ...setting, set }),
      gestures,
      hasButton: (move) => move.kind === 'end' || move.kind === 'skip',
      cues: (event, context) => cues(set, event, context),
      flourishes: (events, setting) => flourishes(events, { ...setting, set }),
      sound: (event) => SOUNDS[event.kind] ?? null,
      card: (face, voice) => cardPaint(set, face, voice),
    },
  };
}
