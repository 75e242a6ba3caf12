import type { Seat } from '../../src/engine/game';
import type { Colour } from '../../src/games/lost-cities/cards';
import type { Brush } from '../common/brush';
import { darker, lighter, mix } from '../common/colour';
import { picture } from '../common/picture';
import { GOLD, gilt } from '../common/scenery/ornament';
import { CREAM, INK, SEAT_MARKS } from '../common/theme';
import { LANDS } from './lands';

/** A gold coin, struck with its land's shape. */
export function drawToken(brush: Brush, colour: Colour, x: number, y: number, radius: number): void {
  const { hue, shape } = LANDS[colour];
  const gold = gilt(brush, { x: x - radius, y: y - radius, w: 2 * radius, h: 2 * radius });
  brush.oval(x, y, radius, radius, gold, darker(GOLD, 0.6), Math.max(0.6, radius / 12));
  if (radius > 9) brush.oval(x, y, radius * 0.8, radius * 0.8, undefined, darker(GOLD, 0.25), radius / 20);
  brush.mark(shape, x, y, radius * 0.6, darker(hue[0], 0.15));
}

export const token = picture((brush: Brush, colour: Colour) =>
  drawToken(brush, colour, brush.w / 2, brush.h / 2, brush.w * 0.46),
);

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8]];

/** The last argument tells one throw from the next, so that a die which lands the same way still tumbles. */
export const die = picture((brush: Brush, value: number, coloured: boolean, _throw: string = '') => {
  const { w } = brush;
  const land = coloured ? LANDS[value - 1] : undefined;
  const [dark, light] = land?.hue ?? (coloured ? ['#39436b', '#66719f'] : ['#eadfc4', '#ffffff']);
  const [top, middle] = [w * 0.88, w * 0.44];
  brush.box(w * 0.03, w * 0.1, w * 0.94, w * 0.9, w * 0.22, darker(dark, 0.42), '#1a0f3380', 0.8);
  brush.box(
    w * 0.03,
    0,
    w * 0.94,
    top,
    w * 0.2,
    brush.gradient(0, 0, w * 0.7, top, light, mix(light, dark, 0.6), mix(light, dark, 0.8)),
    lighter(light, 0.3),
    0.8,
  );
  if (land) brush.mark(land.shape, w / 2, middle, w * 0.27, CREAM, darker(dark), Math.max(0.7, w / 45));
  // A bare face would look like a picture that failed to load.
  if (value === 0)
    brush.box(w * 0.32, middle - w * 0.04, w * 0.36, w * 0.08, w * 0.04, coloured ? '#c3cbea' : '#8a7f66');
  for (const pip of coloured ? [] : PIPS[value])
    brush.mark('circle', w * (0.27 + 0.23 * (pip % 3)), middle + w * 0.22 * (Math.floor(pip / 3) - 1), w * 0.1, INK);
});

/** A walnut tray lined with felt, with a line of inlay round its rim. */
export const tray = picture((brush: Brush) => {
  const { w, h, context } = brush;
  const rim = Math.min(9, h * 0.09);
  brush.panel(10, brush.gradient(0, 0, w, h, '#9a6234', '#6b3d1e', '#8a5228', '#4f2a14'), '#2a140a');
  context.setLineDash([2, 3]);
  brush.box(rim / 2 - 1, rim / 2 - 1, w - rim + 2, h - rim + 2, 8, undefined, '#f3d9a0', rim / 4);
  context.setLineDash([]);
  brush.box(
    rim,
    rim,
    w - 2 * rim,
    h - 2 * rim,
    5,
    brush.gradient(0, 0, 0, h, '#082a30', '#11505a', '#14606a'),
    '#2a140a',
  );
});

const CAMEL =
  'M-.62 -.62C-.6 -.86 -.4 -.84 -.32 -.98C-.2 -1.16 0 -1.1 .08 -.92C.14 -.8 .26 -.76 .36 -.8C.46 -.86 .4 -1.1 .5 -1.2L.52 -1.28L.58 -1.22' +
  'C.7 -1.22 .84 -1.16 .84 -1.08L.66 -1.05C.64 -.8 .56 -.58 .24 -.52L.34 -.28L.36 0H.28L.24 -.26L.12 -.46L.06 -.26L0 0H-.08L-.03 -.28L-.02 -.5' +
  'L-.32 -.52L-.36 -.3L-.26 0H-.34L-.46 -.3L-.48 -.44L-.6 -.26L-.62 0H-.7L-.69 -.3L-.6 -.52L-.68 -.44Z';

/** A camel, or at sea a dhow, in its player's colour. The leader flies a pennant. */
export const traveller = picture((brush: Brush, seat: Seat, afloat: boolean, leads: boolean, facing: 1 | -1) => {
  const { w, h } = brush;
  const { colour, shape } = SEAT_MARKS[seat];
  const size = w * 0.56;
  const part = (data: string, fill?: string): void =>
    brush.path(data, w / 2, h * 0.95, size * facing, fill, '#33180c', Math.max(0.6, w / 50));
  brush.oval(w / 2, h * 0.95, w * 0.42, h * 0.04, afloat ? '#fffaf0b0' : '#1a0f3350');
  if (afloat) {
    part('M0 -.3V-1.3');
    part('M-.5 -1.6Q.5 -1.2 .7 -.5L-.6 -.42Q-.3 -1 -.5 -1.6Z', colour);
    part('M-.8 -.46L-.5 -.3H.5L.86 -.5Q.7 -.06 .44 0H-.56Q-.74 -.16 -.8 -.46Z', '#9a5a2c');
    brush.shape(shape, w / 2, h * 0.95 - size * 0.82, size * 0.2, INK);
    return;
  }
  if (leads) part('M-.16 -1V-1.66L-.8 -1.5L-.16 -1.3', colour);
  part(CAMEL, leads ? '#fff0d0' : '#d9a263');
  part('M-.44 -.88C-.3 -1.2 0 -1.2 .12 -.88V-.5H-.44Z', colour);
  brush.shape(shape, w / 2 - size * 0.16 * facing, h * 0.95 - size * 0.76, size * 0.16, INK);
});
