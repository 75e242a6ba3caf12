import { HIDDEN, type Seat, type Seen } from '../../src/engine/game';
import { clockwise } from '../../src/engine/lists';
import { plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { handPieces, withShades } from '../common/hand';
import { picture } from '../common/picture';
import { type Box, centred, clamp, grid, type Piece, TOUCH } from '../common/scene';
import { carpet, GOLD } from '../common/scenery/ornament';
import { CREAM, NIGHT } from '../common/theme';
import { stackPaint, stacks } from './cards';
import { paintPlace } from './places';
import type { Table } from './table';

/** Whose hand lies at the foot of the table. An onlooker gets the next in turn that is all face up, if any is. */
export function holderOf({ view, seat }: Table): Seat | undefined {
  const isOpen = (hand: Seen[]): boolean => hand.length > 0 && hand.every(({ face }) => face !== HIDDEN);
  return seat ?? clockwise(view.turn, view.players.length).find((other) => isOpen(view.players[other].hand));
}

/** How near the end is: with room, a window for each capture, which shows the place that fell. */
const tallyPaint = picture((brush: Brush, title: string, count: string, line: string, taken: string[], all: number) => {
  const { w, h } = brush;
  const style = { colour: CREAM, width: w - 4 };
  if (h < 24) return void brush.text(line, w / 2, h / 2, { ...style, size: 12 });
  plate(brush, false);
  const pictured = h > 60;
  brush.text(title, w / 2, pictured ? 13 : h * 0.3, { ...style, size: pictured && w > 60 ? 12 : 9, weight: 500 });
  brush.text(count, w / 2, pictured ? 28 : h * 0.68, { ...style, size: w > 60 ? 15 : 12 });
  if (!pictured) return;
  const columns = w > 60 ? Math.ceil(all / 2) : (h - 45) / all >= 20 ? 1 : 2;
  const windows = grid({ x: 6, y: 39, w: w - 12, h: h - 45 }, all, columns, 3);
  for (const [i, cell] of windows.entries()) {
    const box = centred(cell, cell.w, Math.min(cell.h, cell.w * 1.25));
    if (box.h < 14) {
      brush.oval(box.x + box.w / 2, box.y + box.h / 2, 3.8, 3.8, taken[i] ? GOLD : undefined, GOLD, 0.8);
      continue;
    }
    const vantage = { x: box.x + box.w / 2, y: box.y + box.h * 0.82, u: Math.min(box.h * 0.7, box.w * 0.6) };
    if (taken[i]) brush.within(box.x, box.y, box.w, box.h, 4, () => paintPlace(brush, box, taken[i], vantage));
    brush.box(box.x, box.y, box.w, box.h, 4, taken[i] ? undefined : '#00000030', taken[i] ? GOLD : `${GOLD}50`, 0.8);
  }
});

export function tallyPiece({ set, view, voice }: Table, box: Box): Piece {
  const count = voice.t('scene.of', { made: view.captures.length, needed: view.capturesToEnd });
  const title = voice.t('scene.captures');
  const taken = view.captures.map(({ face }) => set.cards[face].id);
  return { key: 'tally', ...box, paint: tallyPaint(title, count, `${title}: ${count}`, taken, view.capturesToEnd) };
}

const rugPaint = picture((brush: Brush) =>
  carpet(brush, { x: 0, y: 0, w: brush.w, h: brush.h }, '#6d1730', brush.h > 90 ? 9 : 6),
);

const holderPaint = picture((brush: Brush, seat: Seat, text: string) => {
  brush.panel(brush.h / 2, NIGHT, GOLD, 0.8);
  seatMark(brush, seat, 10, brush.h / 2, 5);
  brush.text(text, brush.w / 2 + 6, brush.h / 2, { size: 11, colour: CREAM, width: brush.w - 26 });
});

/** A low hand with room to spare grows wider, so that its texts can be larger. */
function widened(hand: Piece[], box: Box): Piece[] {
  const middle = box.x + box.w / 2;
  const span = 2 * Math.max(...hand.map(({ x }) => middle - x));
  const by = clamp((box.w * 0.95) / span, 1, 1.24);
  return hand.map((card) => ({ ...card, x: middle + (card.x - middle) * by, w: card.w * by }));
}

/** A hand on its rug, and beside it the count of captures. */
export function heldPieces(table: Table, holder: Seat, area: Box): Piece[] {
  const { set, view, voice, seat, lit, picked } = table;
  const cards = stacks(set, view.players[holder].hand).map((stack) => {
    const isInUse = ({ card }: Seen): boolean => lit.has(`card ${card}`) || picked.includes(`card ${card}`);
    const { card, face } = stack.find(isInUse) ?? stack[0];
    const home = `player ${holder}`;
    return {
      key: `card ${card}`,
      pick: `card ${card}`,
      paint: stackPaint(set, stack, voice),
      face,
      from: home,
      to: home,
    };
  });
  const labelH = holder === seat ? 0 : 16;
  const whole = { ...area, y: area.y + labelH, h: area.h - labelH };
  const narrow = area.w < 680;
  const side = narrow ? TOUCH : Math.min(124, area.h);
  const corner = { x: area.x + area.w - side, w: side };
  const beside = { ...whole, w: area.w - side - 4 };
  const least = narrow ? Math.max(54, whole.h * 0.52) : 104;
  // On a narrow table, the arrow of a long hand shares its column with the count of captures.
  const paged = narrow ? handPieces(table, whole, cards, least) : [];
  const arrow = paged.find(({ sets }) => sets);
  const arrowH = Math.max(TOUCH, area.h - 42);
  const hand = arrow
    ? paged.map((piece) => (piece === arrow ? { ...piece, y: area.y + area.h - arrowH, h: arrowH } : piece))
    : widened(handPieces(table, beside, cards, narrow ? 0 : least), beside);
  const label = holderPaint(holder, voice.t('scene.hand-of', { name: voice.name(holder) }));
  return [
    { key: 'rug', ...beside, y: whole.y + whole.h * 0.16, h: whole.h * 0.84, paint: rugPaint() },
    tallyPiece(table, { ...corner, y: area.y + 2, h: arrow ? area.h - arrowH - 4 : area.h - 2 }),
    ...(labelH ? [{ key: 'holder', x: area.x + beside.w / 2 - 80, y: area.y, w: 160, h: labelH, paint: label }] : []),
    ...withShades(hand, lit),
  ];
}
