import { cornerOf, type Hue } from './art';
import type { Brush, Tones } from './brush';
import { darker, lighter } from './colour';
import type { Box } from './scene';
import { type Backdrop, backdrop } from './scenery/backdrops';
import { GOLD, gilt } from './scenery/ornament';
import { CREAM, SAFFRON } from './theme';

/** A figure before a setting. */
export interface Illustration {
  hue: Hue;
  icon: string;
  backdrop?: Backdrop;
  /** By default, ivory with the hue and gold. */
  tones?: Tones;
}

export function tonesOf([, light]: Hue): Tones {
  return ['#fff4dc', light, SAFFRON];
}

/** Paints an illustration in a box. Each icon gets its own arrangement of the setting. */
export function vignette(brush: Brush, box: Box, { hue, icon, tones, ...art }: Illustration, radius = 3): void {
  const { x, y, w, h } = box;
  const seed = [...icon].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const size = Math.min(w * 0.8, h * 0.8);
  const middle = y + h * 0.93 - size / 2 - Math.max(0, h * 0.8 - size) * 0.25;
  brush.within(x, y, w, h, radius, () => {
    backdrop(brush, box, art.backdrop ?? 'hall', seed, hue[0]);
    brush.oval(x + w / 2, middle + size * 0.47, size * 0.4, size * 0.06, '#1a0f3340');
    brush.figure(icon, x + w / 2, middle, size, tones ?? tonesOf(hue));
  });
  brush.box(x, y, w, h, radius, undefined, GOLD, Math.max(0.7, w / 90));
}

/** A card's coloured edge and its paper. Gives the box inside the edge. */
export function cardStock(brush: Brush, [dark, light]: Hue): Box {
  const { w, h } = brush;
  const edge = Math.max(2, w * 0.04);
  const inner = { x: edge, y: edge, w: w - 2 * edge, h: h - 2 * edge };
  brush.panel(cornerOf(brush), brush.gradient(0, 0, w, h, lighter(dark, 0.12), dark, darker(dark)), `${light}b0`, 0.8);
  const paper = brush.gradient(0, 0, 0, h, '#fffaec', CREAM, '#f1e2bd');
  brush.box(
    inner.x,
    inner.y,
    inner.w,
    inner.h,
    cornerOf(brush) * 0.6,
    paper,
    gilt(brush, inner),
    Math.max(0.7, w / 110),
  );
  return inner;
}
