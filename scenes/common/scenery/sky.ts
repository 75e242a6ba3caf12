import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import type { Box } from '../scene';
import { CREAM, SAFFRON } from '../theme';
import { inkFor, scatter } from './scatter';

/** From the top of the sky to the horizon. */
export const SKIES = {
  gold: ['#d9a23a', '#f3cf74', '#fbe9b4'],
  day: ['#2a62c4', '#62a8e6', '#cfeaf2'],
  lapis: ['#16307f', '#2550b5', '#4f86d8'],
  dawn: ['#4aa7c4', '#b5e0d2', '#fdeebb'],
  dusk: ['#5a1d52', '#c8434a', '#f9b25c'],
  night: ['#0e0f3a', '#2b2273', '#6a45a3'],
} as const;

export function sky(brush: Brush, { x, y, w, h }: Box, colours: readonly string[]): void {
  brush.box(x, y, w, h, 0, brush.gradient(0, y, 0, y + h, ...colours));
}

export function stars(brush: Brush, { x, y, w, h }: Box, seed: number): void {
  const random = scatter(seed);
  for (let i = 0; i < Math.min(160, (w * h) / 420); i++) {
    const [at, large] = [[x + random(0, w), y + random(0, h)], i % 5 === 0] as const;
    const data = large ? 'M0 -1Q0 0 1 0Q0 0 0 1Q0 0 -1 0Q0 0 0 -1Z' : 'M0 -1L1 0L0 1L-1 0Z';
    brush.path(data, at[0], at[1], large ? random(2, 3.6) : random(0.6, 1.1), large ? '#ffe49a' : `${CREAM}c0`);
  }
}

/** A sun with straight rays and flames by turns. */
export function sun(brush: Brush, x: number, y: number, radius: number, colour: string = SAFFRON): void {
  brush.glow(x, y, radius * 3, lighter(colour, 0.7));
  for (let ray = 0; ray < 16; ray++) {
    const data = ray % 2 ? 'M-.12 -1L0 -1.45L.12 -1Z' : 'M-.16 -1Q-.22 -1.3 0 -1.4T0 -1.8Q.3 -1.45 .14 -1.3T.16 -1Z';
    brush.turn(x, y, ray * 22.5, () => brush.path(data, x, y, radius, colour));
  }
  brush.oval(x, y, radius, radius, lighter(colour, 0.5), darker(colour, 0.2), inkFor(radius));
}

export function moon(brush: Brush, x: number, y: number, radius: number): void {
  brush.glow(x, y, radius * 2.8, '#b9b4ff');
  brush.path('M.3 -.95A1 1 0 1 0 .95 .3A.78 .78 0 1 1 .3 -.95Z', x, y, radius, '#fff3c9');
}

const CLOUD =
  'M-1 .12C-.8 .16 -.68 .1 -.58 .04C-.62 -.12 -.42 -.2 -.32 -.1C-.32 -.34 .02 -.38 .08 -.16C.18 -.28 .42 -.2 .38 -.02' +
  'C.56 .04 .74 -.02 1 -.12C.8 .1 .56 .16 .34 .12C.28 .24 .08 .24 .02 .15C-.08 .27 -.3 .25 -.36 .15C-.56 .24 -.8 .22 -1 .12Z';
const CURLS =
  'M.08 -.16C.12 0 -.1 .06 -.16 -.05C-.2 -.15 -.06 -.19 -.04 -.1M-.32 -.1C-.26 .02 -.4 .08 -.45 0M.38 -.02C.34 .08 .2 .06 .22 -.04';

/** The knotted, trailing cloud that Persian painters took from China. */
export function cloud(brush: Brush, x: number, y: number, width: number, colour = '#fffaf0'): void {
  const line = darker(colour, 0.32);
  brush.path(CLOUD, x, y, width / 2, colour, line, inkFor(width / 2));
  brush.path(CURLS, x, y, width / 2, undefined, line, inkFor(width / 2));
}

/** Clouds across a box, each about `width` wide. */
export function clouds(brush: Brush, { x, y, w, h }: Box, width: number, seed: number, colour?: string): void {
  const random = scatter(seed);
  for (let at = random(0, width); at < w; at += width * random(1.5, 3))
    cloud(brush, x + at, y + random(0, h), width * random(0.7, 1.1), colour);
}

export function birds(brush: Brush, x: number, y: number, size: number, colour: string): void {
  for (const [dx, dy, scale] of [
    [0, 0, 1],
    [2.2, 1, 0.75],
    [-1.8, 1.3, 0.65],
  ])
    brush.path(
      'M-1 -.2Q-.4 -.7 0 0Q.4 -.7 1 -.2Q.4 -.3 0 .3Q-.4 -.3 -1 -.2Z',
      x + dx * size,
      y + dy * size,
      size * scale,
      colour,
    );
}
