import { range } from '../../src/engine/lists';
import { CARD_SETS } from '../../src/games/meeple-circus/card-sets';
import { narratorOf } from '../../src/games/meeple-circus/narrator';
import type { Event, Move } from '../../src/games/meeple-circus/state';
import { type View, winnersOf } from '../../src/games/meeple-circus/view';
import { signed } from '../common/art';
import { confetti, sparks } from '../common/particles';
import { atVersion, type Presentation } from '../common/presentation';
import type { Flourish, Sound } from '../common/scene';
import { facePaint } from './cards';
import { cues } from './cues';
import * as icons from './icons';
import { layout } from './layout';
import { exhibits } from './legend';
import type { Table } from './table';
import { en, type Key } from './texts.en';
import { fa } from './texts.fa';
import { coinPaint, pointsPaint, SYMBOL_COLOURS } from './tokens';
import { tutorial } from './tutorial';

/** Higher bids are in the list of all moves. */
const BIDS_IN_SIGHT = 3;

function gestures(move: Move): string[][] {
  if (move.kind === 'buy') return [['deck']];
  if (move.kind === 'helper')
    return [[`card ${move.card}`, move.target === undefined ? 'ring' : `player ${move.target}`]];
  if (move.kind !== 'perform') return [];
  const picks = move.cards.map((card) => `card ${card}`);
  return [picks, picks.toReversed()].map((order) => [...order, 'ring']);
}

function flourishes(events: readonly Event[], { view, voice }: Table): Flourish[] {
  const coins = (amount: number, from: string, to: string): Flourish[] =>
    range(Math.min(amount, 6)).map((i) => ({ paint: coinPaint(), w: 24, h: 24, from, to, delay: i * 0.15 }));
  return events.flatMap((event): Flourish[] => {
    switch (event.kind) {
      case 'judged':
        return event.winner === null ? [] : sparks(`drum ${event.winner}`, SYMBOL_COLOURS[event.symbol], 1);
      case 'ended':
        return winnersOf(view).flatMap((seat) => confetti(`cup ${seat}`, 1));
      case 'coins':
        return coins(event.amount, 'bank', `coins ${event.seat}`);
      case 'stole':
        return coins(event.amount, `coins ${event.from}`, `coins ${event.seat}`);
      case 'sold':
        return [...coins(event.amount, `coins ${event.seat}`, 'bank'), ...sparks(`player ${event.seat}`, undefined, 1)];
      case 'bought':
        return coins(event.price, `coins ${event.seat}`, 'bank');
      case 'points':
        return [
          {
            paint: pointsPaint(signed(voice.number(event.amount), event.amount)),
            w: 44,
            h: 34,
            from: `player ${event.seat}`,
          },
        ];
      default:
        return [];
    }
  });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  bid: 'coin',
  coins: 'coins',
  stole: 'coin',
  sold: 'gavel',
  bought: 'coin',
  round: 'fanfare',
  helper: 'card',
  chosen: 'card',
  performed: 'drum',
  points: 'applause',
  ended: 'march',
};

export function presentationOf(version?: number): Presentation<View, Move, Event, Key> {
  const set = atVersion(CARD_SETS, version);
  return {
    texts: { en, fa },
    narrator: narratorOf(set),
    tutorial,
    primer: (['special', 'show', 'helper'] as const).map((kind) => ({
      text: `primer.${kind}`,
      faces: [set.cards.findIndex((card) => card.kind === kind), set.cards.findLastIndex((card) => card.kind === kind)],
    })),
    scene: {
      icons,
      layout: (setting) => layout({ ...setting, set }),
      gestures,
      hasButton: (move, { bid }) =>
        move.kind === 'bid'
          ? move.amount <= (bid?.amount ?? 0) + BIDS_IN_SIGHT
          : move.kind !== 'helper' && move.kind !== 'perform',
      cues: (event, context) => cues(set, event, context),
      flourishes: (events, setting) => flourishes(events, { ...setting, set }),
      sound: (event) => SOUNDS[event.kind] ?? null,
      card: (face, voice) => facePaint(set, face, voice),
      exhibits,
    },
  };
}
