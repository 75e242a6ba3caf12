import type { Seat } from '../../src/engine/game';
import type { Brush } from './brush';
import { darker, lighter } from './colour';
import { picture } from './picture';
import { GOLD, gilt, medallion } from './scenery/ornament';
import { CREAM, FAINT, INK, LAPIS, NIGHT, PANEL, POMEGRANATE, SAFFRON, SEAT_MARKS, TURQUOISE } from './theme';

/** A dark colour that light text reads on, and a lighter one of the same hue. */
export type Hue = readonly [dark: string, light: string];

export function cornerOf(brush: Brush): number {
  return Math.min(brush.w, brush.h) * 0.09;
}

/** Eight-pointed stars that touch at their tips, as in tilework. */
export function girih(brush: Brush, tile: number, stroke: string, fill?: string): void {
  const [columns, rows] = [Math.ceil(brush.w / tile / 2), Math.ceil(brush.h / tile / 2)];
  for (let column = -columns; column <= columns; column++) {
    for (let row = -rows; row <= rows; row++) {
      const [x, y] = [brush.w / 2 + column * tile, brush.h / 2 + row * tile];
      brush.shape('octagram', x, y, tile / 2, fill, stroke, Math.max(0.6, tile / 28));
      brush.shape('octagram', x, y, tile / 5, stroke);
    }
  }
}

export const cardBack = picture((brush: Brush, colour: string = LAPIS, mark: string = '') => {
  const { w, h } = brush;
  const edge = Math.max(1.2, w * 0.045);
  brush.panel(cornerOf(brush), CREAM, 'rgba(0,0,0,.35)', 0.8);
  brush.within(edge, edge, w - 2 * edge, h - 2 * edge, cornerOf(brush) * 0.6, () => {
    brush.panel(0, brush.gradient(0, 0, w, h, lighter(colour, 0.1), darker(colour)));
    girih(brush, w / 3.2, 'rgba(130, 235, 225, .5)', 'rgba(0, 0, 30, .22)');
  });
  brush.box(
    edge * 2,
    edge * 2,
    w - 4 * edge,
    h - 4 * edge,
    cornerOf(brush) * 0.4,
    undefined,
    GOLD,
    Math.max(0.6, w / 70),
  );
  medallion(brush, w / 2, h / 2, w * (mark ? 0.46 : 0.3), mark ? CREAM : POMEGRANATE);
  if (mark) brush.text(mark, w / 2, h / 2, { size: w * 0.52, weight: 800 });
  else brush.shape('octagram', w / 2, h / 2, w * 0.12, GOLD);
});

/** A small magnifying glass, for text that enlarging the card shows. Dots would read as Persian zeros. */
export function moreToRead(brush: Brush, x: number, y: number, colour: string): void {
  brush.oval(x, y, 6, 6, `${NIGHT}d0`);
  brush.path('M1.5 -.8A2.3 2.3 0 1 0 -3.1 -.8A2.3 2.3 0 1 0 1.5 -.8M.9 .9L3.2 3.2', x, y, 1, undefined, colour, 1.2);
}

/** How far a shadow's picture reaches beyond its card on every side. */
export const SHADOW = 10;

export const shadow = picture((brush: Brush) => {
  const { context } = brush;
  const [w, h] = [brush.w - 2 * SHADOW, brush.h - 2 * SHADOW];
  const pixels = context.getTransform().a * Math.min(1, 0.35 + w / 130);
  Object.assign(context, { shadowColor: '#05061ab0', shadowBlur: 6 * pixels, shadowOffsetY: 3 * pixels });
  brush.box(SHADOW + 0.5, SHADOW + 0.5, w - 1, h - 1, Math.min(w, h) * 0.12, '#05061a');
});

export function seatMark(brush: Brush, seat: Seat, x: number, y: number, radius: number): void {
  brush.mark(SEAT_MARKS[seat].shape, x, y, radius, SEAT_MARKS[seat].colour, NIGHT);
}

/** Marks a winner. */
export function crown(brush: Brush, x: number, y: number, size: number): void {
  brush.path('M-1 .6L-1.1 -.5L-.5 0L0 -.8L.5 0L1.1 -.5L1 .6Z', x, y, size, SAFFRON, NIGHT);
}

/** The ground of a player's plate, which turns bright on their turn. */
export function plate(brush: Brush, onTurn: boolean): void {
  const [top, foot] = onTurn ? ['#2a50b4', '#17307c'] : ['#16275a', '#0b1638'];
  const rim = onTurn ? gilt(brush, { x: 0, y: 0, w: brush.w, h: brush.h }) : `${GOLD}70`;
  brush.panel(10, brush.gradient(0, 0, 0, brush.h, top, foot), rim, onTurn ? 2.5 : 1);
}

export const label = picture((brush: Brush, text: string, colour: string = CREAM, weight: number = 600) =>
  brush.text(text, brush.w / 2, brush.h / 2, { size: brush.h * 0.74, colour, weight, width: brush.w }),
);

export const pill = picture((brush: Brush, text: string, fill: string = SAFFRON, colour: string = INK) => {
  brush.panel(brush.h / 2, fill, NIGHT);
  brush.text(text, brush.w / 2, brush.h / 2, { size: brush.h * 0.62, colour, weight: 800, width: brush.w - 8 });
});

/** The outline of a place where a card can go. */
export const emptyPlace = picture((brush: Brush, text: string = '') => {
  brush.context.setLineDash([5, 4]);
  brush.panel(cornerOf(brush), 'rgba(0,0,0,.15)', FAINT, 1.5);
  brush.text(text, brush.w / 2, brush.h / 2, { size: 12, colour: CREAM, weight: 500, width: brush.w - 6 });
});

export const arrow = picture((brush: Brush, direction: 1 | -1, count: string) => {
  const { context, w, h } = brush;
  brush.panel(10, PANEL, TURQUOISE);
  context.beginPath();
  for (const [dx, dy] of [
    [-4, -9],
    [5, 0],
    [-4, 9],
  ])
    context.lineTo(w / 2 + dx * direction, h * 0.4 + dy);
  Object.assign(context, { strokeStyle: CREAM, lineWidth: 3, lineCap: 'round' });
  context.stroke();
  brush.text(count, w / 2, h * 0.74, { size: 13, colour: CREAM });
});

/** The glow round a piece, in a picture that is `margin` larger on every side. */
export const halo = picture((brush: Brush, colour: string, margin: number) => {
  const { context, w, h } = brush;
  const inside = [margin, margin, w - 2 * margin, h - 2 * margin] as const;
  const radius = Math.min(10, Math.min(inside[2], inside[3]) * 0.09);
  // The light falls only outwards, so that the piece keeps its own colours.
  context.beginPath();
  context.rect(0, 0, w, h);
  context.roundRect(...inside, radius);
  context.clip('evenodd');
  Object.assign(context, { shadowColor: colour, shadowBlur: margin * 0.8 * context.getTransform().a });
  for (let pass = 0; pass < 2; pass++)
    brush.box(margin - 2.5, margin - 2.5, inside[2] + 5, inside[3] + 5, radius + 2, colour);
});

export function signed(text: string, value: number): string {
  return value > 0 ? `\u200e+${text}` : text;
}
