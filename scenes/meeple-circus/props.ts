import type { Seat } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { picture } from '../common/picture';
import type { Box, Piece } from '../common/scene';
import { GOLD, gilt } from '../common/scenery/ornament';
import { CREAM, POMEGRANATE, SEAT_MARKS } from '../common/theme';

/** A beam from above, and its pool on the floor. */
const BEAM = picture((brush: Brush) => {
  const { context, w, h } = brush;
  const pool = Math.min(w * 0.13, h * 0.08);
  for (const spread of [1, 0.88, 0.74]) {
    context.beginPath();
    context.moveTo(w / 2 - w * 0.07 * spread, 0);
    context.lineTo(w / 2 + w * 0.07 * spread, 0);
    context.ellipse(w / 2, h - pool, (w / 2) * spread, pool * spread, 0, 0, Math.PI);
    brush.finish(brush.gradient(0, 0, 0, h, '#fff6cf00', '#fff6cf2a', '#fff6cf24'));
  }
  brush.oval(w / 2, h - pool, w / 2, pool, '#fff6cf70');
})();

/** A painted drum to stand on, with a dark band for a name. Gives the band. */
export function drawPedestal(brush: Brush, { x, y, w, h }: Box, colour: string, band: number): Box {
  const lip = Math.min(5, h * 0.11);
  const side = brush.gradient(
    x,
    0,
    x + w,
    0,
    darker(colour, 0.35),
    lighter(colour, 0.15),
    colour,
    darker(colour, 0.45),
  );
  brush.box(x + 1, y + lip, w - 2, h - lip, lip, side, darker(colour, 0.7), 0.8);
  const teeth = Math.max(3, Math.round(w / 16));
  const [top, step] = [y + 2 * lip + band, (w - 6) / teeth];
  for (const i of range(y + h - top > 7 ? teeth : 0)) {
    brush.context.beginPath();
    brush.context.moveTo(x + 3 + i * step, top);
    brush.context.lineTo(x + 3 + (i + 0.5) * step, Math.min(y + h - 2, top + step * 1.6));
    brush.context.lineTo(x + 3 + (i + 1) * step, top);
    brush.finish(`${CREAM}d0`);
  }
  const plate = { x: x + 1, y: y + lip * 1.6, w: w - 2, h: band };
  brush.box(plate.x, plate.y, plate.w, plate.h, 2, '#151a48', GOLD, 0.8);
  brush.oval(x + w / 2, y + lip, w / 2 - 1, lip - 0.5, lighter(GOLD, 0.4), darker(GOLD, 0.5), 0.8);
  return plate;
}

/** A dark board in a frame of lamps, for light text. */
export function drawBoard(brush: Brush, lamps = true): void {
  const { w, h } = brush;
  const radius = Math.min(9, h / 2);
  const ground = brush.gradient(0, 0, 0, h, '#1d2562', '#0e1236');
  brush.panel(radius, ground, gilt(brush, { x: 0, y: 0, w, h }), lamps ? 4 : 1.2);
  if (!lamps) return;
  const lamp = (x: number, y: number): void => brush.oval(x, y, 1.7, 1.7, '#fffbe6', '#9a6414', 0.5);
  const [across, down] = [w, h].map((length) => Math.max(1, Math.round((length - 2 * radius) / 11)));
  for (const i of range(across + 1)) for (const y of [2, h - 2]) lamp(radius + (i * (w - 2 * radius)) / across, y);
  for (const i of range(down + 1)) for (const x of [2, w - 2]) lamp(x, radius + (i * (h - 2 * radius)) / down);
}

/** A spotlight from the top of the ring, whose pool lies round the foot of a box. */
export function spotlight(key: string, ring: Box, on: Box, spread: number): Piece {
  const middle = on.x + on.w / 2;
  const w = Math.min(on.w * spread, 2 * (middle - ring.x), 2 * (ring.x + ring.w - middle));
  const foot = Math.min(ring.y + ring.h - 2, on.y + on.h + w * 0.08);
  return { key, x: middle - w / 2, y: ring.y + 2, w, h: foot - ring.y - 2, paint: BEAM, sheer: true };
}

const MEEPLE =
  'M-.2 -.36C-.5 -.42 -.74 -.66 -.86 -.54C-.98 -.38 -.62 -.1 -.36 .04C-.4 .36 -.7 .66 -.7 .9Q-.7 .98 -.6 .98H-.24L0 .6L.24 .98H.6Q.7 .98 .7 .9C.7 .66 .4 .36 .36 .04C.62 -.1 .98 -.38 .86 -.54C.74 -.66 .5 -.42 .2 -.36A.3 .3 0 1 0 -.2 -.36Z';
const FELT_HAT = 'M-.27 -.76L-.18 -1.14H.18L.27 -.76Q0 -.84 -.27 -.76Z';
const SMILE = 'M-.1 -.5Q0 -.41 .1 -.5';

/** A seat's wooden performer, standing on the foot of its picture. */
export const meeplePaint = picture((brush: Brush, seat: Seat) => {
  const { colour, shape } = SEAT_MARKS[seat];
  const size = Math.min(brush.w / 2.05, brush.h / 2.2);
  const [x, y, ink] = [brush.w / 2, brush.h - size - 0.5, darker(colour, 0.75)];
  const line = Math.max(1, size / 26);
  brush.path(MEEPLE, x + size * 0.08, y, size, darker(colour, 0.45), ink, line);
  const paint = brush.gradient(
    x - size,
    y - size,
    x + size,
    y + size,
    lighter(colour, 0.45),
    colour,
    darker(colour, 0.15),
  );
  brush.path(MEEPLE, x, y, size, paint, ink, line);
  brush.path(FELT_HAT, x, y, size, POMEGRANATE, ink, line);
  brush.path(SMILE, x, y, size, undefined, ink, line);
  for (const side of [-1, 1]) brush.oval(x + side * size * 0.1, y - size * 0.63, size * 0.035, size * 0.045, ink);
  brush.shape(shape, x, y + size * 0.12, size * 0.2, CREAM, ink, line * 0.8);
});
