import { type Card, HIDDEN, type Seat } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, cardIn, centred, clamp, type Piece } from '../common/scene';
import { CREAM, POMEGRANATE, SAFFRON } from '../common/theme';
import { cardPaint } from './cards';
import { drawBoard, drawPedestal, spotlight } from './props';
import type { Table } from './table';
import { drawCoin } from './tokens';

/** As far down the buy deck as one round usually reaches. */
const IN_SIGHT = 6;

function headingOf({ w, h }: Pick<Box, 'w' | 'h'>): number {
  return clamp(Math.min(h * 0.2, w * 0.18), 22, 36);
}

function drawHeading(brush: Brush, text: string): void {
  const height = headingOf(brush);
  drawBoard(brush);
  brush.text(text, brush.w / 2, height / 2 + 4, {
    size: height * 0.5,
    colour: SAFFRON,
    weight: 800,
    width: brush.w - 14,
  });
}

const rackPaint = picture(drawHeading);

/** A board with cards of the buy deck in their order, row by row, each as large as lets all be seen. */
function rack({ set, voice }: Table, box: Box, heading: string, cards: Card[], markFirst: boolean): Piece[] {
  const top = headingOf(box) + 3;
  const inside = { x: box.x + 7, y: box.y + top, w: box.w - 14, h: box.h - top - 7 };
  const stepFor = (columns: number): number =>
    Math.min(64, inside.w / columns, inside.h / Math.ceil(cards.length / columns) / CARD_SHAPE);
  const best = range(cards.length, 1).reduce((most, count) => (stepFor(count) >= stepFor(most) ? count : most), 1);
  const columns = Math.ceil(cards.length / Math.ceil(cards.length / best));
  const step = stepFor(columns);
  const block = centred(inside, columns * step, Math.ceil(cards.length / columns) * step * CARD_SHAPE);
  return [
    { key: 'rack', ...box, paint: rackPaint(heading), shadow: true },
    ...cards.map((card, i): Piece => {
      const [x, y] = [block.x + (i % columns) * step, block.y + Math.floor(i / columns) * step * CARD_SHAPE];
      const w = step * (markFirst && i > 0 ? 0.76 : 0.92);
      const place = centred({ x, y, w: step, h: step * CARD_SHAPE }, w, w * CARD_SHAPE);
      return { key: `card ${card}`, ...place, paint: cardPaint(set, { card, face: HIDDEN }, voice) };
    }),
  ];
}

const standPaint = picture((brush: Brush, text: string) => {
  const band = drawPedestal(brush, { x: 0, y: 0, w: brush.w, h: brush.h }, POMEGRANATE, Math.min(20, brush.h * 0.64));
  brush.text(text, brush.w / 2, band.y + band.h / 2, {
    size: Math.max(9.5, band.h * 0.68),
    colour: CREAM,
    width: band.w - 8,
  });
});

/** A card's place in the spotlight, on a drum if there is room for one. */
function onShow(ring: Box, area: Box, caption: string): { box: Box; setting: Piece[] } {
  const drum = area.h > 185 ? clamp(area.h * 0.13, 26, 46) : 0;
  const { x, w, h } = cardIn({ ...area, h: Math.min(290, area.h - drum) });
  const box = { x, y: area.y + (area.h - drum - h) * 0.8, w, h };
  const stand = {
    key: 'stand',
    x: x - w * 0.06,
    y: box.y + h - 4,
    w: w * 1.12,
    h: drum + 4,
    paint: standPaint(caption),
  };
  return { box, setting: [spotlight('spotlight', ring, { ...box, h: h + drum }, 1.7), ...(drum ? [stand] : [])] };
}

const bidPaint = picture((brush: Brush, heading: string, leader: string, amount: string, seat: Seat | undefined) => {
  const { w, h } = brush;
  const top = headingOf(brush);
  const line = top * 0.95;
  const radius = Math.min(w * 0.26, (h - top - line - 12) * 0.44);
  const y = top + (h - top - line - 4) / 2;
  drawHeading(brush, heading);
  if (seat === undefined) brush.figure('banging-gavel', w / 2, y, radius * 2, ['#d9934a', '#8a4a1f', SAFFRON]);
  else {
    brush.glow(w / 2, y, radius * 1.5, SAFFRON);
    drawCoin(brush, w / 2, y, radius, amount);
  }
  const [mark, foot] = [seat === undefined ? 0 : line * 0.7, h - line / 2 - 7];
  const width = brush.text(leader, (w + mark) / 2, foot, { size: line * 0.56, colour: CREAM, width: w - mark - 14 });
  if (seat !== undefined) seatMark(brush, seat, (w - width) / 2 - 1, foot, line * 0.26);
});

/** The special in the spotlight, between what the same coins could buy afterwards and the leading bid. */
export function auction(table: Table, ring: Box, floor: Box): Piece[] {
  const { set, view, voice } = table;
  const { block, bid } = view;
  if (!block) return [];
  const { box, setting } = onShow(ring, centred(floor, floor.w * 0.39, floor.h), voice.t('scene.on-the-block'));
  const gap = clamp((floor.w - box.w) * 0.07 - 10, 6, 50);
  const w = Math.min(floor.h * 0.4 + 46, (floor.w - box.w) / 2 - gap);
  const h = Math.min(floor.h, Math.max(112, w * 0.88));
  const side = { y: Math.min(floor.y + floor.h - h, box.y + box.h * 1.12 - h), w, h };
  const leader = bid ? voice.name(bid.seat) : voice.t('scene.no-bids');
  const paint = bidPaint(voice.t('scene.top-bid'), leader, bid ? voice.number(bid.amount) : '', bid?.seat);
  const next = view.buyDeck.slice(-IN_SIGHT).reverse();
  return [
    ...setting,
    ...rack(table, { ...side, x: box.x - gap - w }, voice.t('scene.for-sale-next'), next, true),
    { key: 'bid', ...side, x: box.x + box.w + gap, paint, shadow: true },
    {
      key: `card ${block.card}`,
      ...box,
      paint: cardPaint(set, block, voice),
      face: block.face,
      shadow: true,
      from: 'prizes',
      to: 'bank',
      change: 'flip',
    },
  ];
}

/** The card for sale, and the whole deck behind it. It keeps clear of the ring's middle, where a helper is played. */
export function market(table: Table, ring: Box, floor: Box): Piece[] {
  const { set, view, voice } = table;
  const [card, ...rest] = view.buyDeck.toReversed();
  if (card === undefined) return [];
  const area = centred(floor, Math.min(floor.w, 540), floor.h);
  const { box, setting } = onShow(
    ring,
    { ...area, x: area.x + 4, w: Math.min(130, area.w * 0.27) },
    voice.t('scene.for-sale'),
  );
  const w = Math.min(area.w * 0.68, 330);
  const h = Math.min(floor.h, w * (rest.length > 24 ? 0.6 : 0.5));
  const board = { x: area.x + area.w * 0.66 - w / 2, y: floor.y + (floor.h - h) * 0.9, w, h };
  const paint = cardPaint(set, { card, face: HIDDEN }, voice);
  return [
    ...setting,
    ...(rest.length > 0 ? rack(table, board, voice.t('scene.then'), rest, false) : []),
    { key: `card ${card}`, ...box, paint, pick: 'deck', shadow: true },
  ];
}
