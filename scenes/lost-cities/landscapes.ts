import type { Colour } from '../../src/games/lost-cities/cards';
import type { Brush } from '../common/brush';
import { darker } from '../common/colour';
import { picture } from '../common/picture';
import type { Spot } from '../common/placing';
import type { Box } from '../common/scene';
import { band } from '../common/scenery/backdrops';
import { tent } from '../common/scenery/buildings';
import { hills, peak, rocks, water } from '../common/scenery/land';
import { gilt } from '../common/scenery/ornament';
import { cypress, meadow, palm, tree } from '../common/scenery/plants';
import { birds, cloud, moon, SKIES, sky, stars, sun } from '../common/scenery/sky';
import { drawCity } from './cities';
import { LANDS } from './lands';

/** The share of a landscape's height at which its city stands. */
export const CITY_FOOT = 0.585;

/** A point on a road, in shares of the landscape. The near road runs from the left, and the far one from the right. */
export function onRoad(near: boolean, share: number): Spot {
  const wind = Math.sin(share * 2 * Math.PI) * 0.008;
  return near ? { x: share, y: 0.735 - 0.03 * share + wind } : { x: 1 - share, y: 0.345 + 0.03 * share + wind };
}

/** A landscape in three depths. As in a miniature the horizon is high, and `u` is the height of a tree. */
interface Depths {
  far(brush: Brush, box: Box, u: number): void;
  /** Between the far road and the city. */
  middle(brush: Brush, box: Box, u: number): void;
  near(brush: Brush, box: Box, u: number): void;
  road: string | null;
}

const EMBER_ROCKS = ['#e0705a', '#c04a5e', '#eb9a68'];
const CORAL = ['#f1b8b0', '#c7b3e6', '#f5dcb0'];
const NIGHT_ROCKS = ['#7f68c4', '#5b6fc0', '#9a6ac0'];
const FLOWERS = ['#fffaf0', '#e8485a', '#ffd45e'];

const embers: Depths = {
  road: '#f0b48a',
  far(brush, box, u) {
    const { w, h } = box;
    sky(brush, band(box, 0, 0.32), SKIES.dusk);
    brush.glow(w * 0.42, h * 0.3 - u * 1.2, u * 0.9, '#ffb347');
    cloud(brush, w * 0.62, h * 0.3 - u * 1.38, u * 1.3, '#ffc98f');
    peak(brush, w * 0.9, h * 0.31, u * 0.8, '#a23a52');
    peak(brush, w * 0.02, h * 0.31, u * 0.7, '#a23a52');
    peak(brush, w * 0.42, h * 0.31, u * 1.25, '#7c2547', '#ffa23c');
    hills(brush, band(box, 0.28), '#a8323c', u * 0.15, u * 2, 3);
  },
  middle(brush, box, u) {
    const { w, h } = box;
    rocks(brush, w * 0.04, h * 0.55, u * 0.95, EMBER_ROCKS, 1);
    rocks(brush, w * 0.97, h * 0.56, u * 0.8, EMBER_ROCKS, 2);
    hills(brush, band(box, 0.54), '#96283a', u * 0.14, u * 3, 5);
    meadow(brush, band(box, 0.62), u * 0.09, '#5e1c33', ['#ffb347'], 1);
  },
  near(brush, box, u) {
    const { w, h } = box;
    rocks(brush, w * 0.86, h * 0.9, u * 0.85, EMBER_ROCKS, 3);
    hills(brush, band(box, 0.86), '#671a33', u * 0.25, u * 2.5, 8);
    tree(brush, w * 0.2, h * 0.92, u * 0.9, '#f08a3c', 2, '#b8263f');
    meadow(brush, band(box, 0.9), u * 0.1, '#d0654a', ['#ffd45e'], 2);
  },
};

const coast: Depths = {
  road: null,
  far(brush, box, u) {
    const { w, h } = box;
    sky(brush, band(box, 0, 0.27), SKIES.day);
    cloud(brush, w * 0.3, h * 0.11, u * 1.4);
    cloud(brush, w * 0.85, h * 0.17, u);
    birds(brush, w * 0.45, h * 0.18, u * 0.07, '#fffaf0');
    rocks(brush, w * 0.1, h * 0.26, u * 0.5, CORAL, 4);
    water(brush, band(box, 0.245), '#1f86cf', Math.max(13, u * 0.42));
  },
  middle(brush, { w, h }, u) {
    rocks(brush, w * 0.9, h * 0.575, u * 0.6, CORAL, 6);
    brush.oval(w / 2, h * CITY_FOOT, w * 0.56, h * 0.04, '#8fe0e0c0');
    brush.oval(w / 2, h * 0.58, w * 0.5, h * 0.028, '#f7e3b0', '#fffaf0', 1.5);
  },
  near(brush, box, u) {
    const { w, h } = box;
    hills(brush, band(box, 0.865), '#a8e8e4', u * 0.22, u * 2.5, 2);
    hills(brush, band(box, 0.88), '#f0d59a', u * 0.22, u * 2.5, 2);
    rocks(brush, w * 0.14, h * 0.93, u * 0.6, CORAL, 7);
    palm(brush, w * 0.8, h * 0.94, u * 1.05);
  },
};

const woods: Depths = {
  road: '#ead9a5',
  far(brush, box, u) {
    const { w, h } = box;
    sky(brush, band(box, 0, 0.3), SKIES.gold);
    cloud(brush, w * 0.68, h * 0.1, u * 1.4);
    hills(brush, band(box, 0.17), '#a5cf9a', u * 0.4, u * 2.4, 4);
    for (const [i, x] of [0.06, 0.24, 0.42, 0.6, 0.78, 0.95].entries()) {
      if (i % 2) tree(brush, w * x, h * 0.29, u * 0.62, i === 3 ? '#f3a6b8' : '#4d9d58', i);
      else cypress(brush, w * x, h * 0.295, u * (0.95 - i * 0.05));
    }
    hills(brush, band(box, 0.275), '#62ad68', u * 0.12, u * 2, 6);
    meadow(brush, band(box, 0.31, 0.56), u * 0.08, '#2a7a48', FLOWERS, 3);
  },
  middle(brush, box, u) {
    const { w, h } = box;
    for (const x of [0.02, 0.98]) tree(brush, w * x, h * 0.56, u * 0.85, '#f3a6b8', x * 9);
    hills(brush, band(box, 0.54), '#3f9160', u * 0.12, u * 3, 7);
    meadow(brush, band(box, 0.62), u * 0.1, '#a9d98a', FLOWERS, 4);
  },
  near(brush, box, u) {
    const { w, h } = box;
    hills(brush, band(box, 0.82), '#8fd3e8', u * 0.35, u * 2.6, 9);
    hills(brush, band(box, 0.855), '#27704c', u * 0.35, u * 2.6, 9);
    meadow(brush, band(box, 0.91), u * 0.11, '#8fcf7a', FLOWERS, 5);
    cypress(brush, w * 0.88, h * 0.95, u * 1.25);
    tree(brush, w * 0.17, h * 0.94, u * 0.9, '#5aad58', 3, '#d8304a');
  },
};

const dunes: Depths = {
  road: '#fbe9b4',
  far(brush, box, u) {
    const { w, h } = box;
    sky(brush, band(box, 0, 0.28), SKIES.dawn);
    sun(brush, w * 0.68, h * 0.14, u * 0.26);
    cloud(brush, w * 0.22, h * 0.11, u * 1.1);
    hills(brush, band(box, 0.19), '#f0c987', u * 0.4, u * 2.2, 2);
    hills(brush, band(box, 0.26), '#ecb765', u * 0.3, u * 2.8, 11);
  },
  middle(brush, box, u) {
    const { w, h } = box;
    hills(brush, band(box, 0.42), '#f2c673', u * 0.35, u * 2.6, 5);
    for (const x of [0.03, 0.93]) palm(brush, w * x, h * 0.56, u * 0.9);
    hills(brush, band(box, 0.54), '#e7ac4c', u * 0.12, u * 3, 7);
    meadow(brush, band(box, 0.62, 0.8), u * 0.07, '#9a6a2a', [], 6);
  },
  near(brush, box, u) {
    const { w, h } = box;
    hills(brush, band(box, 0.78), '#d99440', u * 0.35, u * 3, 12);
    tent(brush, w * 0.25, h * 0.89, u * 0.68, '#1f6f96');
    hills(brush, band(box, 0.88), '#c47c30', u * 0.2, u * 2.5, 1);
    palm(brush, w * 0.8, h * 0.93, u * 1.1);
    meadow(brush, band(box, 0.91), u * 0.1, '#5d7a3e', ['#9a5ad0'], 7);
  },
};

const night: Depths = {
  road: '#a898dd',
  far(brush, box, u) {
    const { w, h } = box;
    sky(brush, band(box, 0, 0.32), SKIES.night);
    stars(brush, band(box, 0, 0.24), 2);
    moon(brush, w * 0.7, h * 0.13, u * 0.27);
    peak(brush, w * 0.22, h * 0.31, u * 0.95, '#4b3d96', '#d5ccf7');
    peak(brush, w * 0.78, h * 0.31, u * 0.62, '#54449f', '#d5ccf7');
    hills(brush, band(box, 0.28), '#5b47a0', u * 0.15, u * 2, 4);
  },
  middle(brush, box, u) {
    const { w, h } = box;
    for (const x of [0.05, 0.95]) cypress(brush, w * x, h * 0.57, u * 1.15, '#24457a');
    hills(brush, band(box, 0.54), '#46358c', u * 0.12, u * 3, 3);
    meadow(brush, band(box, 0.62), u * 0.09, '#7d6cc4', ['#ffe49a'], 8);
  },
  near(brush, box, u) {
    const { w, h } = box;
    rocks(brush, w * 0.16, h * 0.9, u * 0.8, NIGHT_ROCKS, 5);
    hills(brush, band(box, 0.86), '#2b2268', u * 0.25, u * 2.5, 6);
    tree(brush, w * 0.8, h * 0.93, u * 0.95, '#c9a8f0', 4);
    meadow(brush, band(box, 0.9), u * 0.1, '#6a5ab8', ['#ffe49a'], 9);
  },
};

const LANDSCAPES = [embers, coast, woods, dunes, night];

/** A road crosses the land, and turns back to the city. At sea it is a dotted course. */
function drawRoad(brush: Brush, near: boolean, colour: string | null, width: number): void {
  const { context, w, h } = brush;
  context.beginPath();
  for (let share = -0.04; share < 0.82; share += 0.04)
    context.lineTo(onRoad(near, share).x * w, onRoad(near, share).y * h);
  if (near) context.bezierCurveTo(w * 1.02, h * 0.68, w * 0.9, h * 0.62, w * 0.55, h * CITY_FOOT);
  else context.bezierCurveTo(w * -0.02, h * 0.39, w * 0.1, h * 0.45, w * 0.4, h * 0.56);
  context.setLineDash(colour ? [] : [3, 5]);
  brush.finish(undefined, colour ? `${darker(colour, 0.5)}90` : '#fffaf0', colour ? width + 1.5 : 1.6);
  if (colour) brush.finish(undefined, colour, width);
  context.setLineDash([]);
}

export const landscape = picture((brush: Brush, colour: Colour) => {
  const { w, h } = brush;
  const box = { x: 0, y: 0, w, h };
  const u = Math.min(w * 0.55, h * 0.15);
  const { far, middle, near, road } = LANDSCAPES[colour];
  const radius = Math.min(10, w * 0.09);
  brush.within(1, 1, w - 2, h - 2, radius, () => {
    far(brush, box, u);
    drawRoad(brush, false, road, u * 0.12);
    middle(brush, box, u);
    drawRoad(brush, true, road, u * 0.18);
    drawCity(brush, colour, w / 2, h * CITY_FOOT, Math.min(w * 0.68, h * 0.21));
    near(brush, box, u);
  });
  const edge = w > 100 ? 4 : 2.5;
  brush.panel(radius, undefined, LANDS[colour].hue[0], edge);
  brush.panel(radius, undefined, gilt(brush, box), 1.2);
  if (w > 100)
    brush.box(edge - 1, edge - 1, w - 2 * edge + 2, h - 2 * edge + 2, radius - 3, undefined, gilt(brush, box), 1);
});
