import type { Seat } from '../../src/engine/game';
import type { Brush } from './brush';
import { picture } from './picture';
import { CREAM, FAINT, INK, LAPIS, NIGHT, PANEL, SAFFRON, SEAT_MARKS, TURQUOISE } from './theme';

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
    brush.panel(0, colour);
    girih(brush, w / 2.6, 'rgba(130, 235, 225, .75)', 'rgba(0, 0, 30, .25)');
  });
  brush.shape('octagram', w / 2, h / 2, w * (mark ? 0.4 : 0.2), SAFFRON, NIGHT, Math.max(0.6, w / 50));
  if (mark) brush.text(mark, w / 2, h / 2, { size: w * 0.52, weight: 800 });
});

/** A picture under a pointed arch. */
export function archedPicture(
  brush: Brush,
  icon: string,
  [dark, light]: Hue,
  x: number,
  y: number,
  w: number,
  h: number,
): void {
  const { context } = brush;
  const shoulder = y + Math.min(h * 0.42, w * 0.42);
  context.beginPath();
  context.moveTo(x, y + h);
  context.lineTo(x, shoulder);
  context.bezierCurveTo(x, y + (shoulder - y) * 0.3, x + w * 0.36, y + (shoulder - y) * 0.32, x + w / 2, y);
  context.bezierCurveTo(x + w * 0.64, y + (shoulder - y) * 0.32, x + w, y + (shoulder - y) * 0.3, x + w, shoulder);
  context.lineTo(x + w, y + h);
  context.closePath();
  context.fillStyle = brush.gradient(0, y, 0, y + h, light, dark, dark);
  context.fill();
  const size = Math.min(w * 0.78, h * 0.74);
  brush.icon(icon, x + w / 2 + size * 0.02, y + h * 0.58 + size * 0.025, size, 'rgba(0,0,0,.3)');
  brush.icon(icon, x + w / 2, y + h * 0.58, size, CREAM);
}

/** Three dots that stand for text, which enlarging the card shows. */
export function moreToRead(brush: Brush, x: number, y: number, colour: string): void {
  for (const dot of [-5, 0, 5]) brush.shape('circle', x + dot, y, 1.5, colour);
}

export interface CardFace {
  hue: Hue;
  icon: string;
  title: string;
  text?: string;
  /** A number in the top corner. */
  badge?: string;
  /** Draws in the strip under the title, in place of text. */
  footer?(brush: Brush, y: number, h: number): void;
}

/** A card with a picture, a name and text. On a card too small for its text, the picture takes the room and dots stand for the text. */
export function drawCard(brush: Brush, { hue, icon, title, text, badge, footer }: CardFace): void {
  const { w, h } = brush;
  const pad = w * 0.06;
  brush.panel(cornerOf(brush), CREAM, hue[0], Math.max(1, w * 0.025));
  if (w < 44) {
    archedPicture(brush, icon, hue, pad, pad, w - 2 * pad, footer ? h * 0.7 : h - 2 * pad);
    footer?.(brush, h * 0.73, h * 0.25);
    return;
  }
  const titleH = Math.max(h * 0.125, w < 84 ? 22 : 14);
  const textTop = h * 0.4 + titleH;
  const wordy =
    text !== undefined &&
    brush.paragraph(text, pad, textTop, w - pad * 2, h - textTop - pad * 0.9, { size: Math.min(w * 0.108, 19) });
  const cut = text !== undefined && !wordy;
  const footerH = footer ? Math.max(14, h * 0.19) : cut ? 7 : pad * 0.5;
  const pictureEnd = wordy ? h * 0.4 : h - titleH - footerH;
  archedPicture(brush, icon, hue, pad, pad, w - 2 * pad, pictureEnd - pad);
  const style = { size: Math.max(10, w * 0.115), weight: 800, colour: hue[0] };
  const margin = w < 84 ? 2.5 : pad * 0.8;
  brush.title(title, margin, pictureEnd, w - 2 * margin, titleH, style);
  if (cut) moreToRead(brush, w / 2, h - 6, hue[0]);
  footer?.(brush, h - footerH - pad * 0.4, footerH);
  if (badge === undefined) return;
  const radius = Math.max(9.5, w * 0.155);
  brush.shape('octagram', radius + 1.5, radius + 1.5, radius, SAFFRON, INK, Math.max(0.8, w / 110));
  brush.text(badge, radius + 1.5, radius + 1.5, { size: radius * 1.25, weight: 800, width: radius * 1.5 });
}

export function seatMark(brush: Brush, seat: Seat, x: number, y: number, radius: number): void {
  brush.shape(SEAT_MARKS[seat].shape, x, y, radius, SEAT_MARKS[seat].colour, NIGHT);
}

/** The ground of a player's plate, which turns bright on their turn. */
export function plate(brush: Brush, onTurn: boolean): void {
  brush.panel(10, onTurn ? 'rgba(24, 52, 120, .95)' : PANEL, onTurn ? SAFFRON : FAINT, onTurn ? 2.5 : 1);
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
  const radius = Math.min(12, Math.min(w, h) * 0.11);
  Object.assign(context, { shadowColor: colour, shadowBlur: margin * context.getTransform().a });
  for (let pass = 0; pass < 2; pass++)
    brush.box(margin - 2, margin - 2, w - 2 * margin + 4, h - 2 * margin + 4, radius, undefined, colour, 3);
});

export function signed(text: string, value: number): string {
  return value > 0 ? `\u200e+${text}` : text;
}
