import type { Seat } from '../../src/engine/game';
import { sum } from '../../src/engine/lists';
import type { ShowSymbol } from '../../src/games/meeple-circus/card-types';
import { winnersOf } from '../../src/games/meeple-circus/view';
import { seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, centred, clamp, fan, grid, type Piece } from '../common/scene';
import { medallion } from '../common/scenery/ornament';
import { CREAM, NIGHT, SEAT_MARKS } from '../common/theme';
import { blankBack, cardPaint } from './cards';
import { drawBoard, drawPedestal, meeplePaint, spotlight } from './props';
import { seatOrder, type Table } from './table';
import { drawSymbol, pointsPaint } from './tokens';

/** `manned` says that the seat's meeple, which wears its mark, stands on the drum. */
const pedestalPaint = picture((brush: Brush, seat: Seat, name: string, manned: boolean) => {
  const { w, h } = brush;
  const band = drawPedestal(
    brush,
    { x: 0, y: 0, w, h },
    SEAT_MARKS[seat].colour,
    clamp(w * 0.17, 14, Math.min(21, h * 0.38)),
  );
  const [y, mark] = [band.y + band.h / 2, band.h * 0.72];
  const style = { size: band.h * 0.72, colour: CREAM };
  if (brush.fits(name, w - mark - 7)) {
    const width = brush.text(name, (w + mark) / 2, y, { ...style, width: w - mark - 7 });
    seatMark(brush, seat, (w - width) / 2 - 1, y, mark * 0.38);
  } else if (manned && brush.fits(name, w - 3)) brush.text(name, w / 2, y, { ...style, width: w - 4 });
  // Where a name would be cut, the seat's mark stands for it.
  else seatMark(brush, seat, w / 2, y, mark * 0.48);
});

const extrasPaint = picture((brush: Brush, symbols: readonly ShowSymbol[]) => {
  const { w, h } = brush;
  const step = (w - h * 0.9) / symbols.length;
  drawBoard(brush, false);
  brush.text('+', h * 0.45, h / 2, { size: h * 0.7, colour: CREAM });
  for (const [i, symbol] of symbols.entries())
    drawSymbol(brush, symbol, h * 0.7 + (i + 0.5) * step, h / 2, Math.min(h * 0.34, step * 0.48), CREAM);
});

const medalPaint = picture((brush: Brush, symbol: ShowSymbol) => {
  medallion(brush, brush.w / 2, brush.h / 2, brush.w / 2 - 0.5, NIGHT);
  drawSymbol(brush, symbol, brush.w / 2, brush.h / 2, brush.w * 0.28, CREAM);
});

/** Over an act: the symbols that helpers and specials add to it. On its drum: a medal for each prize that it took. */
function honours({ view }: Table, seat: Seat, card: Box, drum: Box, size: number): Piece[] {
  const { extraSymbols } = view.players[seat];
  const middle = drum.x + drum.w / 2;
  const h = size * 0.8;
  const w = Math.min(drum.w, h * (0.9 + extraSymbols.length * 0.8));
  const extras = {
    key: `extras ${seat}`,
    x: middle - w / 2,
    y: card.y - h - 1,
    w,
    h,
    paint: extrasPaint(extraSymbols),
  };
  const won = view.verdicts.filter(({ winner }) => winner === seat);
  const medal = Math.min(size, drum.w / won.length);
  return [
    ...(extraSymbols.length > 0 ? [extras] : []),
    ...won.map(({ symbol }, i): Piece => {
      const box = {
        x: middle + (i - won.length / 2) * medal,
        y: drum.y + drum.h - medal + size * 0.2,
        w: medal,
        h: medal,
      };
      return {
        key: `medal ${symbol}`,
        ...box,
        paint: medalPaint(symbol),
        from: `verdict ${symbol}`,
      };
    }),
  ];
}

/** Each player's drum, with their act on it: face down once it is chosen, and turned up when all are. */
export function acts(table: Table, ring: Box, floor: Box): Piece[] {
  const { set, view, voice } = table;
  const order = seatOrder(table);
  const counts = order.map((seat) => Math.max(1, view.players[seat].performed.length));
  const medal = clamp(floor.h * 0.13, 20, 38);
  const drumH = clamp(floor.h * 0.1, 21, 30) + medal * 0.8;
  const above = view.players.some(({ extraSymbols }) => extraSymbols.length > 0) ? medal * 0.8 : 0;
  const tallest = floor.h - drumH - Math.max(above, floor.h * 0.1 - 12) - medal * 0.2 + 3;
  const width = Math.min(150, floor.h * 0.18 + 64, tallest / CARD_SHAPE, floor.w / sum(counts) - 3);
  const margin = clamp((floor.w - sum(counts) * (width + 3)) / order.length, 0, width * 0.6);
  const start = floor.x + (floor.w - sum(counts) * (width + 3) - margin * order.length) / 2;
  const top = floor.y + floor.h - drumH - medal * 0.2 - Math.max(0, tallest - width * CARD_SHAPE) * 0.15;

  const places = order.map((seat, index) => {
    const x = start + sum(counts.slice(0, index)) * (width + 3) + index * margin;
    const column = {
      x,
      y: top + 3 - width * CARD_SHAPE,
      w: counts[index] * (width + 3) + margin,
      h: width * CARD_SHAPE,
    };
    const w = Math.min(column.w - 2, counts[index] * (width + 3) + 16);
    return {
      seat,
      boxes: fan(column, counts[index], width, 2),
      drum: { x: x + (column.w - w) / 2, y: top, w, h: drumH },
    };
  });
  return [
    ...places.map(({ seat, drum }) => spotlight(`spot ${seat}`, ring, drum, 1.35)),
    ...places.flatMap(({ seat, boxes, drum }): Piece[] => {
      const { performed, round } = view.players[seat];
      const flight = { shadow: true, from: `player ${seat}`, to: `player ${seat}` };
      // Acts share one key and one back until the reveal, so that no animation tells which card was chosen.
      const waiting =
        round.chosen && view.phase === 'perform'
          ? { key: `act ${seat} 0`, ...boxes[0], paint: blankBack(), ...flight }
          : { key: `meeple ${seat}`, ...centred(boxes[0], width * 0.86, boxes[0].h), paint: meeplePaint(seat) };
      const shown = performed.map((card, i): Piece => {
        const paint = cardPaint(set, card, voice);
        return { key: `act ${seat} ${i}`, ...boxes[i], paint, face: card.face, change: 'flip', ...flight };
      });
      return [
        { key: `drum ${seat}`, ...drum, paint: pedestalPaint(seat, voice.name(seat), false) },
        ...(shown.length > 0 ? shown : [waiting]),
        ...honours(table, seat, boxes[0], drum, medal),
      ];
    }),
  ];
}

const cupPaint = picture((brush: Brush) => {
  medallion(brush, brush.w / 2, brush.h / 2, brush.w / 2 - 0.5, NIGHT);
  brush.icon('trophy-cup', brush.w / 2, brush.h / 2, brush.w * 0.52, '#ffd45e');
});

/** The last bow: the more points, the taller the drum, and whoever won stands in the light under a cup. */
export function finale(table: Table, ring: Box, floor: Box): Piece[] {
  const { view, voice } = table;
  const order = seatOrder(table);
  const winners = winnersOf(view);
  const best = Math.max(1, ...view.players.map(({ points }) => points));
  const columns = grid(
    centred(floor, Math.min(floor.w, order.length * floor.h * 0.5), floor.h),
    order.length,
    order.length,
    3,
  );
  const size = Math.min(columns[0].w * 0.85, floor.h * 0.27);
  const score = clamp(floor.h * 0.12, 20, 34);
  const least = score + clamp(floor.h * 0.12, 24, 32);
  const places = order.map((seat, i) => {
    const h = least + Math.max(0, floor.h - size * 1.82 - least) * (view.players[seat].points / best) ** 2;
    return { seat, drum: { ...columns[i], y: floor.y + floor.h - h, h } };
  });
  return [
    ...places.flatMap(({ seat, drum }) => (winners.includes(seat) ? spotlight(`spot ${seat}`, ring, drum, 1.7) : [])),
    ...places.flatMap(({ seat, drum }): Piece[] => {
      const over = (w: number, h: number, y: number): Box => ({ x: drum.x + (drum.w - w) / 2, y, w, h });
      const cup = {
        key: `cup ${seat}`,
        ...over(size * 0.8, size * 0.8, drum.y - size * 1.82),
        paint: cupPaint(),
        from: 'prizes',
      };
      const total = pointsPaint(voice.number(view.players[seat].points));
      return [
        { key: `drum ${seat}`, ...drum, paint: pedestalPaint(seat, voice.name(seat), true) },
        { key: `meeple ${seat}`, ...over(size, size * 1.08, drum.y - size * 1.08 + 5), paint: meeplePaint(seat) },
        { key: `total ${seat}`, ...over(score * 1.3, score, drum.y + drum.h - score - 1), paint: total },
        ...(winners.includes(seat) ? [cup] : []),
      ];
    }),
  ];
}
