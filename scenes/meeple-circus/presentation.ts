import { range } from '../../src/engine/lists';
import { CARD_SETS } from '../../src/games/meeple-circus/card-sets';
import { SYMBOLS } from '../../src/games/meeple-circus/card-types';
import { narratorOf } from '../../src/games/meeple-circus/narrator';
import type { Event, Move } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import { pill, signed } from '../common/art';
import { handPieces } from '../common/hand';
import { atVersion, type Presentation } from '../common/presentation';
import { CARD_SHAPE, clamp, type Flourish, type Piece, type Sound } from '../common/scene';
import { cardPaint, coinPaint, facePaint } from './art';
import { boothPieces, type Table } from './booths';
import * as icons from './icons';
import { JUDGING, ringPieces } from './ring';
import { en, type Key } from './texts.en';
import { fa } from './texts.fa';
import { tutorial } from './tutorial';

const PAD = 5;
/** Higher bids are in the list of all moves. */
const BIDS_IN_SIGHT = 3;

function layout(table: Table): Piece[] {
  const { set, w, h, view, voice, seat, secret } = table;
  const count = view.players.length;
  const columns = w / count >= 112 || h < 400 ? count : Math.ceil(count / 2);
  const boothW = Math.min(w - 2 * PAD, columns * 300);
  const booths = { x: (w - boothW) / 2, y: PAD, w: boothW, h: Math.ceil(count / columns) * clamp(h * 0.13, 52, 96) };
  const handH = seat === null ? 0 : clamp(h * 0.25, 80, 190);
  const hand = { x: PAD, y: h - handH - PAD, w: w - 2 * PAD, h: handH };
  const top = booths.y + booths.h + 7;
  const ringW = Math.min(w - 2 * PAD, 980);
  const ring = { x: (w - ringW) / 2, y: top, w: ringW, h: hand.y - top - 7 };

  const chosen = secret?.kind === 'perform' ? secret.cards : [];
  const held = (seat === null ? [] : [...view.players[seat].shows, ...view.players[seat].helpers]).filter(
    ({ card }) => !chosen.includes(card),
  );
  const cards = held.map((card) => {
    const key = `card ${card.card}`;
    return {
      key,
      pick: key,
      paint: cardPaint(set, card, voice),
      face: card.face,
      from: 'ring',
      to: 'ring',
      change: 'flip' as const,
    };
  });
  return [
    ...ringPieces(table, ring),
    ...boothPieces(table, booths, columns),
    ...handPieces(table, hand, cards, w > 700 ? 92 : 58),
  ];
}

function gestures(move: Move): string[][] {
  if (move.kind === 'buy') return [['deck']];
  if (move.kind === 'helper')
    return [[`card ${move.card}`, move.target === undefined ? 'ring' : `player ${move.target}`]];
  if (move.kind !== 'perform') return [];
  const picks = move.cards.map((card) => `card ${card}`);
  return [picks, picks.toReversed()].map((order) => [...order, 'ring']);
}

function flourishes(events: readonly Event[], { set, voice, h }: Table): Flourish[] {
  let delay = 0;
  const coins = (amount: number, from: string, to: string): Flourish[] =>
    range(Math.min(amount, 6)).map((i) => ({ paint: coinPaint(), w: 24, h: 24, from, to, delay: delay + i * 0.3 }));
  return events.flatMap((event): Flourish[] => {
    switch (event.kind) {
      case 'judged':
        delay = 2.5 + SYMBOLS.indexOf(event.symbol) * JUDGING;
        return [];
      case 'coins':
        return coins(event.amount, 'bank', `coins ${event.seat}`);
      case 'stole':
        return coins(event.amount, `coins ${event.from}`, `coins ${event.seat}`);
      case 'sold':
        return coins(event.amount, `coins ${event.seat}`, 'bank');
      case 'bought':
        return coins(event.price, `coins ${event.seat}`, 'bank');
      case 'points':
        return [
          {
            paint: pill(signed(voice.number(event.amount), event.amount)),
            w: 48,
            h: 28,
            from: `player ${event.seat}`,
            delay,
          },
        ];
      case 'helper': {
        const w = Math.min(170, (h * 0.42) / CARD_SHAPE);
        return [{ paint: facePaint(set, event.face, voice), w, h: w * CARD_SHAPE, from: 'ring' }];
      }
      default:
        return [];
    }
  });
}

const SOUNDS: Partial<Record<Event['kind'], Sound>> = {
  bid: 'coin',
  coins: 'coin',
  stole: 'coin',
  sold: 'coin',
  bought: 'coin',
  round: 'card',
  helper: 'card',
  chosen: 'card',
  performed: 'fanfare',
  ended: 'fanfare',
};

export function presentationOf(version?: number): Presentation<View, Move, Event, Key> {
  const set = atVersion(CARD_SETS, version);
  return {
    texts: { en, fa },
    narrator: narratorOf(set),
    tutorial,
    scene: {
      icons,
      layout: (setting) => layout({ ...setting, set }),
      gestures,
      hasButton: (move, { bid }) =>
        move.kind === 'bid'
          ? move.amount <= (bid?.amount ?? 0) + BIDS_IN_SIGHT
          : move.kind !== 'helper' && move.kind !== 'perform',
      flourishes: (events, setting) => flourishes(events, { ...setting, set }),
      sound: (event) => SOUNDS[event.kind] ?? null,
      card: (face, voice) => facePaint(set, face, voice),
    },
  };
}
