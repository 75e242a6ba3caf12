import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import { SAFFRON } from '../theme';
import { inkFor, scatter } from './scatter';

export interface Masonry {
  wall: string;
  tile: string;
  /** What shows in doors and windows: shadow by day, lamplight by night. */
  opening: string;
}

export const BRICK: Masonry = { wall: '#ecc48a', tile: '#27b5b0', opening: '#46264a' };

// Every building stands on `y`, with its middle at `x`.

/** A pointed arch. */
export function arch(
  brush: Brush,
  x: number,
  y: number,
  w: number,
  h: number,
  fill?: string | CanvasGradient,
  stroke?: string,
  line = 1,
): void {
  const { context } = brush;
  const [top, shoulder] = [y - h, y - h + Math.min(h * 0.55, w * 0.6)];
  const bend = top + (shoulder - top) * 0.35;
  context.beginPath();
  context.moveTo(x - w / 2, y);
  context.lineTo(x - w / 2, shoulder);
  context.bezierCurveTo(x - w / 2, bend, x - w * 0.14, bend, x, top);
  context.bezierCurveTo(x + w * 0.14, bend, x + w / 2, bend, x + w / 2, shoulder);
  context.lineTo(x + w / 2, y);
  context.closePath();
  brush.finish(fill, stroke, line);
}

function block(brush: Brush, x: number, y: number, w: number, h: number, colour: string): void {
  const fill = brush.gradient(x - w / 2, 0, x + w / 2, 0, lighter(colour, 0.2), colour, darker(colour, 0.14));
  brush.box(x - w / 2, y - h, w, h, 0, fill, darker(colour, 0.55), inkFor(Math.max(w, h)));
}

/** A tiled dome on its drum, about 1.35 times as high as it is wide. */
export function dome(brush: Brush, x: number, y: number, width: number, { wall, tile, opening }: Masonry): void {
  block(brush, x, y, width * 0.84, width * 0.3, wall);
  for (const dx of [-0.26, 0, 0.26]) arch(brush, x + dx * width, y - width * 0.04, width * 0.11, width * 0.19, opening);
  const base = y - width * 0.28;
  const fill = brush.gradient(x - width / 2, 0, x + width / 2, 0, lighter(tile, 0.5), tile, darker(tile, 0.35));
  brush.path('M0 -.8V-1.08', x, base, width, undefined, SAFFRON, Math.max(0.7, width * 0.035));
  brush.oval(x, base - width * 0.96, width * 0.045, width * 0.045, SAFFRON);
  brush.path(
    'M-.43 0C-.66 -.42 -.24 -.62 0 -.86C.24 -.62 .66 -.42 .43 0Z',
    x,
    base,
    width,
    fill,
    darker(tile, 0.55),
    inkFor(width),
  );
  const zigzag =
    'M-.46 -.16L-.35 -.27L-.23 -.14L-.12 -.27L0 -.14L.12 -.27L.23 -.14L.35 -.27L.46 -.16M-.32 -.45L-.21 -.38L-.1 -.5L0 -.39L.1 -.5L.21 -.38L.32 -.45';
  brush.path(zigzag, x, base, width, undefined, lighter(tile, 0.8), inkFor(width));
}

export function minaret(brush: Brush, x: number, y: number, height: number, { wall, tile, opening }: Masonry): void {
  const w = height * 0.085;
  block(brush, x, y, w, height * 0.88, wall);
  for (const up of [0.3, 0.48, 0.62]) brush.box(x - w / 2, y - height * up, w, height * 0.04, 0, tile);
  brush.path(
    'M-.04 -.68L-.08 -.73V-.77H.08V-.73L.04 -.68Z',
    x,
    y,
    height,
    tile,
    darker(tile, 0.55),
    inkFor(height) * 0.8,
  );
  arch(brush, x, y - height * 0.78, w * 0.45, height * 0.07, opening);
  brush.path(
    'M-.05 -.88C-.07 -.94 -.02 -.96 0 -1C.02 -.96 .07 -.94 .05 -.88Z',
    x,
    y,
    height,
    tile,
    darker(tile, 0.55),
    inkFor(height) * 0.8,
  );
}

/** An iwan: a tall arch in a tiled frame. */
export function portal(
  brush: Brush,
  x: number,
  y: number,
  w: number,
  h: number,
  { wall, tile, opening }: Masonry,
): void {
  block(brush, x, y, w, h, wall);
  brush.box(x - w * 0.39, y - h * 0.9, w * 0.78, h * 0.9, 0, darker(tile, 0.25));
  for (const side of [-1, 1]) brush.shape('octagram', x + side * w * 0.27, y - h * 0.79, w * 0.07, lighter(wall, 0.6));
  arch(brush, x, y, w * 0.6, h * 0.78, lighter(tile, 0.35), lighter(wall, 0.6), inkFor(w));
  arch(brush, x, y, w * 0.36, h * 0.54, opening);
}

/** A battlemented wall with a row of arches. */
export function wall(brush: Brush, x: number, y: number, w: number, h: number, masonry: Masonry): void {
  const merlons = Math.max(2, Math.round(w / (h * 0.32)));
  for (let i = 0; i < merlons; i++) {
    const at = x - w / 2 + ((i + 0.5) * w) / merlons;
    arch(
      brush,
      at,
      y - h + 1,
      (w / merlons) * 0.7,
      h * 0.22 + 1,
      masonry.wall,
      darker(masonry.wall, 0.55),
      inkFor(h) * 0.8,
    );
  }
  block(brush, x, y, w, h, masonry.wall);
  brush.box(x - w / 2, y - h * 0.88, w, h * 0.1, 0, masonry.tile);
  const bays = Math.max(1, Math.round(w / (h * 0.62)));
  for (let i = 0; i < bays; i++)
    arch(brush, x - w / 2 + ((i + 0.5) * w) / bays, y - h * 0.14, h * 0.26, h * 0.48, masonry.opening);
}

export function tower(brush: Brush, x: number, y: number, w: number, h: number, masonry: Masonry): void {
  block(brush, x, y, w, h * 0.82, masonry.wall);
  arch(brush, x, y - h * 0.35, w * 0.28, h * 0.2, masonry.opening);
  wall(brush, x, y - h * 0.76, w * 1.2, Math.min(h * 0.2, w * 0.6), masonry);
}

/** A badgir, the slotted tower that catches the wind in desert towns. */
export function windTower(brush: Brush, x: number, y: number, height: number, masonry: Masonry): void {
  const w = height * 0.3;
  block(brush, x, y, w, height, masonry.wall);
  for (const dx of [-0.26, 0, 0.26])
    brush.box(x + (dx - 0.07) * w, y - height * 0.88, w * 0.14, height * 0.3, 0, masonry.opening);
  block(brush, x, y - height * 0.94, w * 1.16, height * 0.06, masonry.wall);
}

/** A striped tent with a pennant, about 1.2 times as wide as it is high. */
export function tent(brush: Brush, x: number, y: number, height: number, colour: string, stripe = '#fbf3df'): void {
  const [line, ink] = [darker(colour, 0.55), inkFor(height)];
  brush.path('M0 -.8V-1L.2 -.94L0 -.88', x, y, height, SAFFRON, line, ink);
  brush.path('M-.5 -.42L-.54 0H.54L.5 -.42Z', x, y, height, stripe, line, ink);
  brush.path('M-.4 -.42L-.43 0H-.28L-.26 -.42ZM.4 -.42L.43 0H.28L.26 -.42Z', x, y, height, colour);
  brush.path('M0 -.42Q-.04 -.14 -.18 0H.18Q.04 -.14 0 -.42Z', x, y, height, line);
  brush.path('M-.6 -.4Q-.2 -.54 0 -.82Q.2 -.54 .6 -.4Z', x, y, height, colour, line, ink);
  brush.path('M-.36 -.4Q-.12 -.56 0 -.82L-.12 -.4ZM.36 -.4Q.12 -.56 0 -.82L.12 -.4Z', x, y, height, stripe);
}

/** A gate between minarets, with a dome behind and walls beside it: about 1.4 times as wide as it is high. */
export function palace(brush: Brush, x: number, y: number, height: number, masonry: Masonry): void {
  dome(brush, x, y - height * 0.4, height * 0.44, masonry);
  for (const side of [-1, 1]) {
    dome(brush, x + side * height * 0.53, y - height * 0.26, height * 0.22, masonry);
    minaret(brush, x + side * height * 0.32, y, height * 0.9, masonry);
  }
  wall(brush, x, y, height * 1.4, height * 0.27, masonry);
  portal(brush, x, y, height * 0.42, height * 0.48, masonry);
}

/** A town from `left` to `right`: houses, domes, minarets and wind towers, mixed by the seed. */
export function skyline(
  brush: Brush,
  left: number,
  right: number,
  y: number,
  height: number,
  masonry: Masonry,
  seed: number,
): void {
  const random = scatter(seed);
  for (let [x, i] = [left + height * 0.15, Math.round(seed)]; x < right; x += height * random(0.3, 0.46), i++) {
    const own = { ...masonry, wall: darker(masonry.wall, random(0, 0.16)) };
    const [w, h] = [height * random(0.4, 0.56), height * random(0.24, 0.44)];
    if (i % 4 === 0) dome(brush, x, y - h, height * random(0.3, 0.4), own);
    if (i % 4 === 1) minaret(brush, x, y, height * random(0.8, 1), own);
    if (i % 8 === 2) windTower(brush, x, y, height * 0.72, own);
    block(brush, x, y, w, h, own.wall);
    for (const dx of [-0.28, 0.02]) arch(brush, x + dx * w, y - h * 0.3, w * 0.16, h * 0.42, own.opening);
  }
}
