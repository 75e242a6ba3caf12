import { HIDDEN, type Seat, type Seen } from '../../src/engine/game';
import { range, sum } from '../../src/engine/lists';
import { total } from '../../src/games/meeple-circus/score';
import { girih, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { darker } from '../common/colour';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, clamp, type Piece } from '../common/scene';
import { arch } from '../common/scenery/buildings';
import { cartouche, GOLD } from '../common/scenery/ornament';
import { CREAM, INK, NIGHT, SAFFRON, SEAT_MARKS, TURQUOISE } from '../common/theme';
import { facePaint, helpersBack, NAMED, PLAQUE, plaquePaint, shelfPaint } from './cards';
import { meeplePaint } from './props';
import type { Table } from './table';
import { coinPaint, openPointsPaint, pointsPaint } from './tokens';

/** A narrower booth, which only our own can be, goes without its name. */
const SIGNED = 140;
/** The least widths of our own sums, and of a rival's card with its price. */
const LEDGER = 72;
const PRICED = 16.5;
/** The least height of three sums, one under another. */
const STACKED = 39;

/** The heights of a booth's awning and of the row under it, and the width of its points. */
function measures({ w, h }: Pick<Box, 'w' | 'h'>): { awning: number; row: number; score: number } {
  const row = clamp(Math.min(h * 0.28, w * 0.125), 19, 30);
  return { awning: clamp(h * 0.15, 7, 22), row, score: row * 1.65 };
}

const boothPaint = picture((brush: Brush, seat: Seat, name: string, onTurn: boolean) => {
  const { w, h } = brush;
  const { awning, row, score } = measures(brush);
  const { colour } = SEAT_MARKS[seat];
  plate(brush, onTurn);
  brush.within(0, 0, w, h, 8, () => {
    const stripes = 2 * Math.round(w / (awning * 1.2 + 14) / 2) + 1;
    const step = w / stripes;
    for (const i of range(stripes)) {
      const cloth = i % 2 ? CREAM : darker(colour, 0.12);
      const fill = brush.gradient(0, 0, 0, awning, darker(cloth, onTurn ? 0.15 : 0.4), cloth);
      brush.box(i * step, -awning, step, 2 * awning + 1.5, step / 2, '#05061a70');
      brush.box(i * step, -awning, step, 2 * awning, step / 2, fill);
    }
    brush.box(0, h - 3, w, 3, 0, onTurn ? GOLD : '#8a5a2b');
  });
  if (w < SIGNED) return;
  const middle = awning + row / 2 + 1;
  seatMark(brush, seat, row * 0.55, middle, row * 0.26);
  brush.text(name, row, middle, { size: row * 0.62, colour: CREAM, align: 'left', width: w - row * 2 - score - 10 });
});

/** The inside of a roomy booth: a tiled wall in the seat's colour, over a counter. */
const alcovePaint = picture((brush: Brush, seat: Seat, note: string, keeper: number) => {
  const { w, h } = brush;
  const wall = darker(SEAT_MARKS[seat].colour, 0.62);
  brush.within(0, 0, w, h, 5, () => {
    brush.panel(0, darker(wall, 0.3));
    girih(brush, 20, `${GOLD}38`, `${wall}c0`);
    for (const i of range(3))
      arch(
        brush,
        (w * (i + 0.5)) / 3,
        h,
        w * 0.28,
        h * 0.92,
        brush.gradient(0, 0, 0, h, darker(wall, 0.6), wall),
        `${GOLD}a0`,
        1,
      );
    for (const i of range(3)) {
      const x = (w * (i + 0.5)) / 3;
      brush.box(x - 0.4, h * 0.08, 0.8, h * 0.14, 0, GOLD);
      brush.glow(x, h * 0.26, h * 0.2, SAFFRON);
      brush.shape('drop', x, h * 0.26, h * 0.055, '#fff2b8', GOLD);
    }
    brush.box(0, h - 5, w, 5, 0, brush.gradient(0, h - 5, 0, h, '#e0a760', '#7a4a20'));
  });
  if (!note) return;
  const sign = { x: 8, y: h - 29, w: w - keeper - 14, h: 20 };
  cartouche(brush, sign, NIGHT);
  brush.text(note, sign.x + sign.w / 2, sign.y + 10, { size: 12, colour: CREAM, weight: 500, width: sign.w - 14 });
});

const tagPaint = picture((brush: Brush, text: string, fill: string, colour: string) => {
  brush.panel(brush.h / 2, fill, CREAM, 0.8);
  brush.text(text, brush.w / 2, brush.h / 2, { size: brush.h * 0.72, colour, weight: 800, width: brush.w - 6 });
});

/** On the awning: that a player has passed or is ready, or else that the booth is ours. */
function tag({ view, voice, seat: own }: Table, seat: Seat, box: Box): Piece[] {
  const { round } = view.players[seat];
  const passed = view.phase === 'auction' && round.passed;
  const ready = (view.phase === 'perform' && round.chosen) || (view.phase === 'clear' && round.cleared);
  if (!passed && !ready && seat !== own) return [];
  const { awning } = measures(box);
  const h = clamp(awning + 3, 13, 19);
  const paint = passed
    ? tagPaint(voice.t('scene.passed'), NIGHT, CREAM)
    : tagPaint(voice.t(ready ? 'scene.ready' : 'scene.you'), ready ? TURQUOISE : SAFFRON, INK);
  return [{ key: `tag ${seat}`, x: box.x + box.w / 2 - h * 1.9, y: box.y + awning + 2 - h, w: h * 3.8, h, paint }];
}

/** Our own points include our hand. A rival's lack theirs, until it is shown. */
function purse({ view, voice, seat: own }: Table, seat: Seat, box: Box): Piece[] {
  const { coins, points, tally } = view.players[seat];
  const { awning, row, score } = measures(box);
  const isWhole = seat === own || view.phase === 'over';
  const value = isWhole ? total(tally) : points;
  const coin = (count: number) => coinPaint(voice.number(count));
  const pennant = (count: number) =>
    isWhole ? pointsPaint(voice.number(count)) : openPointsPaint(voice.number(count), voice.t('scene.unknown'));
  const at = { x: box.x + box.w - score - 5, y: box.y + awning + 1.5, w: score, h: row - 1 };
  return [
    {
      key: `coins ${seat}`,
      ...at,
      x: at.x - row - 1,
      w: at.h,
      paint: coin(coins),
      counter: { value: coins, paint: coin },
    },
    { key: `points ${seat}`, ...at, paint: pennant(value), counter: { value, paint: pennant } },
  ];
}

/** Boxes for cards in a row from the left of a shelf. They narrow to fit, and never overlap. */
function inRow(shelf: Box, count: number, most: number): Box[] {
  const step = Math.min(most + 2, shelf.w / count);
  const w = step - (step > 15 ? 2 : 0.5);
  const h = Math.min(shelf.h, Math.max(19, w * CARD_SHAPE));
  return range(count).map((i) => ({ x: shelf.x + i * step, y: shelf.y + shelf.h - h, w, h }));
}

function shelved({ set, view, voice }: Table, card: Seen, box: Box): Piece {
  const isFull = box.w >= NAMED && card.face !== HIDDEN;
  return {
    key: `card ${card.card}`,
    ...box,
    paint: isFull ? facePaint(set, card.face, voice) : shelfPaint(set, card, voice, view.phase === 'over'),
    face: card.face === HIDDEN ? undefined : card.face,
    from: 'ring',
    to: 'ring',
    change: 'flip',
  };
}

/** A rival's show cards, each with its price in sight, and their helpers as one pile. */
function held(table: Table, seat: Seat, shelf: Box): Piece[] {
  const { shows, helpers } = table.view.players[seat];
  const pile = helpers.length > 0 ? 1 : 0;
  const boxes = inRow({ ...shelf, w: shelf.w - 4 }, shows.length + pile, Math.max(16, shelf.h / CARD_SHAPE));
  const paint = helpersBack(`\u200e×${table.voice.number(helpers.length)}`);
  return [
    ...shows.map((card, i) => shelved(table, card, boxes[i])),
    ...boxes.slice(shows.length).map((box) => ({ key: `helpers ${seat}`, ...box, w: box.w + 4, paint })),
  ];
}

const ledgerPaint = picture((brush: Brush, rows: readonly (readonly [label: string, points: string])[]) => {
  const abreast = brush.h < STACKED;
  const step = Math.min(22, abreast ? brush.h : brush.h / rows.length);
  const shares = rows.map(([label]) => label.length + 5);
  const size = clamp(Math.min(step * 0.66, abreast ? (brush.w / sum(shares)) * 1.8 : brush.w / 9), 10, 14);
  for (const [i, [label, points]] of rows.entries()) {
    const unit = (brush.w + 2) / sum(shares);
    const [x, w] = abreast ? [sum(shares.slice(0, i)) * unit, shares[i] * unit - 2] : [0, brush.w];
    const y = brush.h / 2 + (abreast ? 0 : (i - (rows.length - 1) / 2) * step);
    brush.box(x, y - step / 2 + 0.5, w, step - 1, 4, '#05061a48');
    brush.text(label, x + 4, y, { size, colour: CREAM, weight: 500, align: 'left', width: w - size * 1.3 - 9 });
    brush.text(points, x + w - 4, y, { size, colour: '#fff', weight: 800, align: 'right' });
  }
});

/** Where our points come from: all three sources, or in little room the one that rivals can't see. */
function ledger({ view, voice }: Table, seat: Seat, box: Box): Piece[] {
  const { hand, specials, symbolPoints } = view.players[seat].tally;
  const points = { 'in-hand': sum(hand), specials: sum(specials), prizes: symbolPoints };
  const rows = (['in-hand', 'specials', 'prizes'] as const)
    .slice(0, box.h < STACKED && box.w < 215 ? 1 : undefined)
    .map((source) => [voice.t(`scene.${source}`), voice.number(points[source])] as const);
  return box.w < LEDGER ? [] : [{ key: 'ledger', ...box, paint: ledgerPaint(rows), sheer: true }];
}

/** A seat's specials, and after our own the next round's, if the Fortune Teller has shown it to us. */
function specials(table: Table, seat: Seat, shelf: Box, width: number): Piece[] {
  const { set, view, voice } = table;
  const foreseen = seat === table.seat && view.foreseen ? [view.foreseen] : [];
  const cards = [...view.players[seat].specials, ...foreseen];
  const boxes = inRow(shelf, cards.length, width);
  const pieces = cards.map((card, i) => {
    const piece = shelved(table, card, boxes[i]);
    return piece.w >= PLAQUE && piece.h < piece.w ? { ...piece, paint: plaquePaint(set, card.face, voice) } : piece;
  });
  const last = boxes.at(-1);
  if (foreseen.length === 0 || !last) return pieces;
  const paint = tagPaint(voice.t('scene.next'), NIGHT, CREAM);
  const label = { key: 'foreseen', x: last.x + last.w + 1, y: last.y + last.h / 2 - 6.5, w: 29, h: 13, paint };
  return [...pieces, label];
}

/** A player's stall: name, coins and points, their specials, and a rival's cards or our own sums. */
export function boothPieces(table: Table, seat: Seat, box: Box): Piece[] {
  const { view, voice, onTurn } = table;
  const { awning, row } = measures(box);
  const top = box.y + awning + row + (box.h > 60 ? 4 : 1);
  const inside = { x: box.x + 5, y: top, w: box.w - 10, h: box.y + box.h - top - (box.h > 60 ? 5 : 2) };
  const isOurs = seat === table.seat;
  const contents = isOurs ? ledger : held;
  const booth = [
    {
      key: `player ${seat}`,
      ...box,
      paint: boothPaint(seat, voice.name(seat), onTurn.includes(seat)),
      pick: `player ${seat}`,
    },
    ...purse(table, seat, box),
    ...tag(table, seat, box),
  ];
  const labelled = isOurs && view.foreseen && box.w >= SIGNED ? 31 : 0;
  const count = view.players[seat].specials.length + (isOurs && view.foreseen ? 1 : 0);

  if (inside.h >= 96) {
    const lower = isOurs ? clamp(inside.h * 0.4, 45, 63) : Math.min(46, inside.h * 0.36);
    const alcove = { ...inside, h: inside.h - lower - 4 };
    const upper = { x: alcove.x + 3, y: alcove.y, w: alcove.w - 6, h: alcove.h - 4 };
    const keeper = Math.min(upper.h * 0.8, inside.w * 0.24);
    const standing = { x: upper.x + upper.w - keeper, y: upper.y + upper.h - keeper * 1.1, w: keeper, h: keeper * 1.1 };
    return [
      ...booth,
      {
        key: `alcove ${seat}`,
        ...alcove,
        paint: alcovePaint(seat, count > 0 ? '' : voice.t('scene.no-specials'), keeper),
      },
      { key: `keeper ${seat}`, ...standing, paint: meeplePaint(seat) },
      ...specials(table, seat, { ...upper, w: upper.w - keeper - labelled - 2 }, upper.h / CARD_SHAPE),
      ...contents(table, seat, { ...inside, y: inside.y + inside.h - lower, h: lower }),
    ];
  }
  // Where a card would be too small for its name, a special is a plaque, if what lies beside it leaves the room.
  const { shows, helpers } = view.players[seat];
  const beside = isOurs ? LEDGER + labelled : (shows.length + Math.sign(helpers.length)) * PRICED + 4;
  const plaque = Math.min(inside.h + PLAQUE + 16, (inside.w - beside - 2) / count - 2);
  const named = inside.h / CARD_SHAPE < NAMED && plaque >= Math.max(PLAQUE, inside.h + 1);
  const width = named ? plaque : Math.max(22, inside.h / CARD_SHAPE);
  const taken = Math.min(count * (width + 2), isOurs || named ? inside.w - labelled : inside.w * 0.32);
  const rest = taken + labelled + (count > 0 ? 2 : 0);
  return [
    ...booth,
    ...specials(table, seat, { ...inside, w: taken }, width).filter(({ key }) => labelled > 0 || key !== 'foreseen'),
    ...contents(table, seat, { ...inside, x: inside.x + rest, w: inside.w - rest }),
  ];
}
