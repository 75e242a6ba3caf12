import type { Seat } from '../../src/engine/game';
import { moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { lettering } from '../common/lettering';
import { picture } from '../common/picture';
import { type Box, clamp } from '../common/scene';
import { GOLD, gilt } from '../common/scenery/ornament';
import { CREAM, INK, NIGHT, POMEGRANATE, SEAT_MARKS } from '../common/theme';
import { parchment } from './cards';
import { pointsStar } from './points';

export interface Heading {
  /** Its place in the order of capture. */
  order: string;
  name: string;
  points: string;
  capacity: number;
  filled: number;
  left: string;
  /** It has a text that isn't written out on the table. */
  unread: boolean;
}

/** A cell for each place at the base, under the number still free. */
function gauge(brush: Brush, { x, y, w, h }: Box, { capacity, filled, left }: Heading): void {
  const nearlyFull = capacity - filled <= 2;
  brush.box(x, y, w, h, 5, nearlyFull ? POMEGRANATE : `${NIGHT}f0`, nearlyFull ? CREAM : `${GOLD}90`, 0.8);
  brush.text(left, x + w / 2, y + h * 0.35, { size: h * 0.5, colour: '#fff', width: w - 6 });
  const step = (w - 7) / capacity;
  for (let i = 0; i < capacity; i++)
    brush.box(x + 4 + i * step, y + h * 0.68, step - 1, h * 0.18, 1, i < filled ? '#ffe08a' : '#ffffff40');
}

/** A base's number and name, and under them its points and its free places. */
export const headingPaint = picture((brush: Brush, heading: Heading) => {
  const { w, h } = brush;
  const line = h * 0.47;
  const tab = clamp(w * 0.12, 13, 22);
  brush.box(0, 0, w, line, 5, brush.gradient(0, 0, 0, line, '#1c3070', NIGHT), gilt(brush, { x: 0, y: 0, w, h }), 1);
  brush.path('M-.5 -.5H.25L.55 0L.25 .5H-.5Z', 2.5 + tab / 2, line / 2, tab, CREAM);
  brush.text(heading.order, 1.5 + tab / 2, line / 2, { size: Math.max(10, tab * 0.7), weight: 800 });
  const room = { x: tab + 5, y: 1, w: w - tab - 8 - (w > 170 ? tab : 0), h: line - 2 };
  lettering(brush, heading.name, room, { size: clamp(line * 0.58, 12, 17), colour: '#fff', weight: 800 });
  const radius = (h - line) / 2;
  pointsStar(brush, heading.points, radius, line + radius, radius);
  const gaugeW = Math.min(76, w - radius * 2 - (heading.unread ? 16 : 3));
  const x = w > 150 ? w - gaugeW : radius * 2 + 2;
  gauge(brush, { x, y: line + 2, w: gaugeW, h: Math.min(26, h - line - 3) }, heading);
  if (heading.unread) moreToRead(brush, w > 150 ? x - 9 : x + gaugeW + 8, line + radius, CREAM);
});

export const abilityPaint = picture((brush: Brush, text: string) => {
  const { w, h } = brush;
  parchment(brush, { x: 0, y: 0, w, h }, 5);
  brush.panel(5, undefined, darker(GOLD, 0.2), 0.8);
  const size = Math.min(w < 160 ? 11 : 13, h * 0.36 + 1.5);
  const fits = (margin: number): boolean => brush.paragraph(text, 4, margin, w - 8, h - 1 - 2 * margin, { size });
  if (!(h >= 30 && fits(2)) && !fits(0)) moreToRead(brush, w / 2, h / 2, CREAM);
});

/** A player's power at a base, and what a capture would score them. A leader's award stands on gold. */
export const standingPaint = picture((brush: Brush, seat: Seat, leads: boolean, power: string, award: string) => {
  const { w, h } = brush;
  const { colour, shape } = SEAT_MARKS[seat];
  const size = clamp(Math.min(h * 0.82, w * 0.25), 10, 16);
  const tag = Math.min(w * 0.44, size * 2.1);
  brush.panel(h / 2, NIGHT);
  brush.within(0, 0, w, h, h / 2, () => brush.box(w - tag, 0, tag, h, 0, leads ? '#ffd96e' : '#33437a'));
  brush.panel(h / 2, undefined, leads ? '#ffd96e' : NIGHT, 1);
  brush.mark(shape, size * 0.36 + 3, h / 2, size * 0.33, colour);
  const [from, to] = [size * 0.7 + 3.5, w - tag];
  brush.text(power, (from + to) / 2, h / 2, { size, colour: lighter(colour), weight: 800, width: to - from });
  const style = { size: Math.max(9, size * 0.84), colour: leads ? INK : CREAM, width: tag - 3 };
  brush.text(award, w - tag / 2 - 1, h / 2, style);
});
