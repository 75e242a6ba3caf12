import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import type { Box } from '../scene';
import { inkFor, scatter } from './scatter';

const BARK = '#6b4226';

// Every plant stands on `y`.

/** A cypress whose tip bows to the wind. */
export function cypress(brush: Brush, x: number, y: number, height: number, colour = '#1c6244'): void {
  brush.path('M-.02 0V-.15H.02V0Z', x, y, height, BARK);
  const outline =
    'M0 -.07C-.24 -.1 -.17 -.5 -.05 -.76C0 -.88 .02 -.95 .08 -1C.05 -.9 .07 -.8 .1 -.68C.18 -.42 .22 -.1 0 -.07Z';
  const fill = brush.gradient(x - height * 0.16, 0, x + height * 0.16, 0, lighter(colour, 0.2), colour, darker(colour));
  brush.path(outline, x, y, height, fill, darker(colour, 0.55), inkFor(height));
  const sprays =
    'M-.09 -.28L0 -.17L.09 -.28M-.09 -.41L0 -.3L.09 -.41M-.07 -.53L0 -.43L.08 -.53M-.04 -.65L.01 -.56L.06 -.65';
  if (height > 18) brush.path(sprays, x, y, height, undefined, lighter(colour, 0.35), inkFor(height) * 0.8);
}

/** A fruit tree: in blossom if its colour is pink or white, and otherwise in leaf. */
export function tree(
  brush: Brush,
  x: number,
  y: number,
  height: number,
  colour: string,
  seed: number,
  fruit = '#fffaf0',
): void {
  const random = scatter(seed);
  const boughs = 'M0 0C.05 -.2 -.05 -.3 0 -.62M0 -.3C-.1 -.38 -.2 -.45 -.22 -.6M0 -.36C.12 -.42 .2 -.5 .22 -.62';
  brush.path(boughs, x, y, height, undefined, BARK, Math.max(0.9, height * 0.05));
  for (const [dx, dy, radius] of [
    [0, -0.8, 0.2],
    [-0.2, -0.7, 0.17],
    [0.21, -0.7, 0.17],
    [-0.27, -0.54, 0.13],
    [0.28, -0.55, 0.13],
    [0, -0.6, 0.17],
  ]) {
    const [cx, cy, r] = [x + dx * height, y + dy * height, radius * height];
    brush.oval(cx, cy, r, r * 0.9, lighter(colour, random(0, 0.25)), darker(colour, 0.35), inkFor(height) * 0.8);
    for (let i = 0; i < 3; i++)
      brush.oval(cx + random(-r, r) * 0.6, cy + random(-r, r) * 0.55, r * 0.15, r * 0.15, fruit);
  }
}

export function palm(brush: Brush, x: number, y: number, height: number, colour = '#2f8a4c'): void {
  brush.path(
    'M-.045 0C-.03 -.3 0 -.55 .06 -.76H.1C.05 -.5 .04 -.3 .045 0Z',
    x,
    y,
    height,
    '#a06a35',
    BARK,
    inkFor(height),
  );
  const [top, crown] = [x + height * 0.08, y - height * 0.76];
  for (const [i, angle] of [-115, 115, -75, 75, -35, 35, 0].entries()) {
    const frond =
      angle > 0
        ? 'M0 0C-.16 -.2 -.06 -.36 .1 -.42C.04 -.3 .06 -.14 0 0Z'
        : 'M0 0C.16 -.2 .06 -.36 -.1 -.42C-.04 -.3 -.06 -.14 0 0Z';
    const size = height * (angle === 0 ? 0.65 : 0.9);
    brush.turn(top, crown, angle, () =>
      brush.path(frond, top, crown, size, lighter(colour, i * 0.04), darker(colour, 0.45), inkFor(height) * 0.8),
    );
  }
}

/** Tufts of grass, some in flower, sown evenly over a box. */
export function meadow(
  brush: Brush,
  { x, y, w, h }: Box,
  size: number,
  leaf: string,
  flowers: readonly string[],
  seed: number,
): void {
  const random = scatter(seed);
  for (let i = 0; i < Math.min(220, (w * h) / (size * size * 9)); i++) {
    const [at, foot] = [x + random(0, w), y + random(0, h)];
    brush.path(
      'M0 0Q-.2 -.5 -.7 -.6Q-.5 -.1 0 0Q-.2 -.6 0 -1Q.2 -.6 0 0Q.2 -.5 .7 -.6Q.5 -.1 0 0Z',
      at,
      foot,
      size,
      leaf,
    );
    if (i % 3 > 0 && flowers.length > 0)
      brush.oval(at, foot - size, size * 0.26, size * 0.26, flowers[i % flowers.length]);
  }
}
