import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import type { Box } from '../scene';
import { inkFor, scatter } from './scatter';

/** Fills a box from a rolling line along its top, whose waves are about `span` long and `rise` high. */
export function hills(
  brush: Brush,
  { x, y, w, h }: Box,
  colour: string,
  rise: number,
  span: number,
  seed: number,
): void {
  const { context } = brush;
  const random = scatter(seed);
  let [at, level, up] = [x - random(0, span), y + rise / 2, random() > 0.5];
  context.beginPath();
  context.moveTo(at, y + h + 2);
  context.lineTo(at, level);
  for (; at < x + w + 2; up = !up) {
    const [step, next] = [span * random(0.35, 0.7), y + rise * (up ? random(0, 0.3) : random(0.7, 1))];
    context.bezierCurveTo(at + step * 0.45, level, at + step * 0.55, next, at + step, next);
    [at, level] = [at + step, next];
  }
  context.lineTo(at, y + h + 2);
  brush.finish(
    brush.gradient(0, y, 0, y + h, lighter(colour, 0.22), colour, darker(colour, 0.1)),
    darker(colour, 0.35),
    0.6,
  );
}

/** A peak, lit from the left, that stands on `y`. */
export function peak(brush: Brush, x: number, y: number, height: number, colour: string, cap?: string): void {
  const outline = 'M-1.1 0L-.62 -.45L-.5 -.42L-.14 -.94L0 -1L.16 -.9L.42 -.55L.56 -.58L1.1 0Z';
  brush.path(outline, x, y, height, colour, darker(colour, 0.4), inkFor(height));
  if (cap)
    brush.path(
      'M-.34 -.65L-.14 -.94L0 -1L.16 -.9L.36 -.63L.2 -.7L.1 -.56L-.04 -.7L-.18 -.58L-.22 -.7Z',
      x,
      y,
      height,
      cap,
    );
  brush.path('M0 -1L.16 -.9L.42 -.55L.56 -.58L1.1 0H.2L.3 -.25L.06 -.48L.12 -.72Z', x, y, height, '#1a0f3330');
}

const LOBE =
  'M-.3 0C-.36 -.25 -.42 -.45 -.3 -.56C-.4 -.74 -.24 -.9 -.1 -.84C-.06 -1.04 .24 -1.04 .26 -.84C.44 -.84 .46 -.62 .33 -.54C.42 -.36 .32 -.18 .34 0Z';
const CREASES =
  'M-.1 -.84C-.14 -.7 -.06 -.62 -.1 -.48M.33 -.54C.2 -.5 .14 -.4 .16 -.24M-.3 -.56C-.2 -.48 -.2 -.36 -.16 -.28';

/** Rocks in leaning lobes, like coral, that stand on `y`. They take the colours by turns. */
export function rocks(
  brush: Brush,
  x: number,
  y: number,
  height: number,
  colours: readonly string[],
  seed: number,
): void {
  const random = scatter(seed);
  const lean = random(-9, 9);
  for (const [i, across] of [0, -0.36, 0.38, -0.62, 0.1, 0.64, -0.24].entries()) {
    const size = height * [1, 0.78, 0.7, 0.46, 0.52, 0.4, 0.34][i] * random(0.88, 1.05);
    const [at, colour] = [x + across * height * 0.8, colours[(i + Math.round(seed)) % colours.length]];
    const fill = brush.gradient(0, y - size, 0, y, lighter(colour, 0.45), colour, darker(colour, 0.22));
    brush.turn(at, y, lean + across * 14, () => {
      brush.path(LOBE, at, y + size * 0.04, size, fill, darker(colour, 0.5), inkFor(height));
      brush.path(CREASES, at, y + size * 0.04, size, undefined, darker(colour, 0.3), inkFor(height) * 0.8);
    });
  }
}

/** Water in rows of scalloped waves, each `wave` wide. */
export function water(brush: Brush, { x, y, w, h }: Box, colour: string, wave: number): void {
  const { context } = brush;
  const rows = Math.ceil(h / (wave * 0.3));
  for (let row = 0; row < rows; row++) {
    const top = y + row * wave * 0.3;
    context.beginPath();
    context.moveTo(x - wave, top + wave);
    for (let at = x - wave + (row % 2) * wave * 0.5; at < x + w + wave; at += wave) {
      context.lineTo(at, top);
      context.quadraticCurveTo(at + wave * 0.4, top + wave * 0.42, at + wave, top);
    }
    context.lineTo(x + w + wave * 2, top + wave);
    brush.finish(
      darker(lighter(colour, row % 2 ? 0.12 : 0.22), (row / rows) * 0.35),
      `${lighter(colour, 0.8)}c0`,
      inkFor(wave * 2),
    );
  }
}
