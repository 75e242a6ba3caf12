import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import type { Box } from '../scene';
import { CREAM, LAPIS, SAFFRON, TURQUOISE } from '../theme';

export const GOLD = '#e3b04b';

/** Gold leaf, which catches the light across a box. */
export function gilt(brush: Brush, { x, y, w, h }: Box): CanvasGradient {
  return brush.gradient(x, y, x + w, y + h, '#fbe39a', GOLD, '#f7d783', '#b9822a');
}

/** A band of tiles round the inside of a box, ruled in gold. */
export function tileBorder(brush: Brush, box: Box, band: number, ground: string = LAPIS, radius = band): void {
  const { x, y, w, h } = box;
  brush.box(x, y, w, h, radius, undefined, ground, band);
  const [across, down] = [w, h].map((length) => 2 * Math.max(1, Math.round((length - band) / (band * 2.3))));
  const tile = (i: number, tx: number, ty: number): void =>
    brush.shape(
      i % 2 ? 'diamond' : 'octagram',
      tx,
      ty,
      band * (i % 2 ? 0.2 : 0.33),
      i % 2 ? CREAM : i % 4 ? SAFFRON : TURQUOISE,
    );
  for (let i = 1; i < across; i++)
    for (const ty of [y + band / 2, y + h - band / 2]) tile(i, x + band / 2 + (i * (w - band)) / across, ty);
  for (let i = 1; i < down; i++)
    for (const tx of [x + band / 2, x + w - band / 2]) tile(i, tx, y + band / 2 + (i * (h - band)) / down);
  brush.box(x, y, w, h, radius, undefined, gilt(brush, box), 1.2);
  brush.box(
    x + band - 0.6,
    y + band - 0.6,
    w - 2 * band + 1.2,
    h - 2 * band + 1.2,
    radius - band,
    undefined,
    GOLD,
    1.2,
  );
}

/** A label with pointed ends, as a manuscript's headings have. */
export function cartouche(brush: Brush, box: Box, fill: string = CREAM, stroke: string = GOLD): void {
  const { context } = brush;
  const [x, y, w, h] = [box.x + 0.6, box.y + 0.6, box.w - 1.2, box.h - 1.2];
  const tip = Math.min(h * 0.5, w * 0.2);
  context.beginPath();
  context.moveTo(x, y + h / 2);
  context.bezierCurveTo(x + tip * 0.5, y + h * 0.35, x + tip * 0.1, y, x + tip, y);
  context.lineTo(x + w - tip, y);
  context.bezierCurveTo(x + w - tip * 0.1, y, x + w - tip * 0.5, y + h * 0.35, x + w, y + h / 2);
  context.bezierCurveTo(x + w - tip * 0.5, y + h * 0.65, x + w - tip * 0.1, y + h, x + w - tip, y + h);
  context.lineTo(x + tip, y + h);
  context.bezierCurveTo(x + tip * 0.1, y + h, x + tip * 0.5, y + h * 0.65, x, y + h / 2);
  brush.finish(fill, stroke, 1.2);
}

/** A shamseh: a rosette of sixteen petals, with a plain middle of about two thirds of its radius. */
export function medallion(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  for (const angle of [22.5, 0])
    brush.turn(x, y, angle, () =>
      brush.shape('octagram', x, y, radius, angle ? darker(GOLD, 0.2) : GOLD, darker(GOLD, 0.55), 0.6),
    );
  const fill = brush.gradient(x, y - radius, x, y + radius, lighter(colour, 0.15), darker(colour, 0.2));
  brush.oval(x, y, radius * 0.7, radius * 0.7, fill, lighter(GOLD, 0.5), Math.max(0.6, radius / 24));
}

/** A vine in the shape of a pointed oval. Side by side and row on row, they make a trellis. */
const VINE = 'M0 -1C0 -.5 .62 -.5 .62 0S0 .5 0 1C0 .5 -.62 .5 -.62 0S0 -.5 0 -1Z';
const PALMETTE =
  'M0 .7C-.2 .2 -.9 .4 -.9 -.1C-.6 -.2 -.4 0 -.3 .1C-.6 -.4 -.2 -.6 0 -1C.2 -.6 .6 -.4 .3 .1C.4 0 .6 -.2 .9 -.1C.9 .4 .2 .2 0 .7Z';

/** A carpet: a trellis of vines and flowers, inside a tiled border. */
export function carpet(brush: Brush, box: Box, field: string, band: number, border: string = LAPIS): void {
  const { x, y, w, h } = box;
  brush.within(x, y, w, h, band, () => {
    brush.box(x, y, w, h, 0, brush.gradient(0, y, 0, y + h, darker(field, 0.25), field, darker(field, 0.15)));
    for (let down = 0; down < h + 30; down += 60) {
      for (let at = 0; at < w + 19; at += 37.2) {
        brush.path(VINE, x + at, y + down, 30, '#1a0f3326', `${GOLD}30`, 1);
        brush.path(PALMETTE, x + at, y + down, 9, `${GOLD}30`);
        brush.path(PALMETTE, x + at + 18.6, y + down + 30, 6, `${TURQUOISE}2c`);
      }
    }
  });
  tileBorder(brush, box, band, border);
}
