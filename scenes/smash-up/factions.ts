import type { Hue } from '../common/art';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import type { Box } from '../common/scene';
import { backdrop, band } from '../common/scenery/backdrops';
import { skyline } from '../common/scenery/buildings';
import { hills } from '../common/scenery/land';
import { GOLD } from '../common/scenery/ornament';
import { scatter } from '../common/scenery/scatter';
import { cloud, moon, SKIES, sky, stars } from '../common/scenery/sky';
import { figureTones } from './tones';

/** What tells one faction's cards from another's. */
interface Look {
  hue: Hue;
  /** The motif that runs round the frame, drawn along the top edge in a square from −1 to 1. */
  motif: string;
  /** The distance between motifs, in widths of the frame. */
  pitch: number;
  trim: string;
  setting(brush: Brush, box: Box, seed: number): void;
}

function gear(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  for (let angle = 0; angle < 180; angle += 36)
    brush.turn(x, y, angle, () => brush.box(x - radius * 0.16, y - radius, radius * 0.32, radius * 2, 1, colour));
  brush.oval(x, y, radius * 0.8, radius * 0.8, colour);
  brush.oval(x, y, radius * 0.42, radius * 0.42, undefined, darker(colour), radius * 0.2);
}

function workshop(brush: Brush, box: Box, seed: number): void {
  const random = scatter(seed);
  const unit = Math.min(box.w, box.h);
  sky(brush, box, ['#12305f', '#2c6fb0', '#7cc4e8']);
  for (let [x, i] = [0, 0]; x < box.w + unit * 0.3; x += unit * 0.27, i++) {
    const y = box.y + box.h * (i % 2 ? random(0.5, 0.7) : random(0.05, 0.3));
    gear(brush, box.x + x, y, unit * random(0.17, 0.28), i % 3 ? '#27548c' : '#8a7448');
  }
  sky(brush, band(box, 0.82), ['#7d8ca3', '#3c4760']);
  brush.box(box.x, box.y + box.h * 0.82, box.w, unit * 0.025, 0, GOLD);
}

function rooftops(brush: Brush, box: Box, seed: number): void {
  const unit = Math.min(box.w, box.h);
  sky(brush, box, ['#07262f', '#14604f', '#7cc48c']);
  stars(brush, band(box, 0, 0.5), seed);
  moon(brush, box.x + box.w * 0.84, box.y + box.h * 0.2, unit * 0.1);
  const masonry = { wall: '#1f4d4a', tile: '#2f7d68', opening: '#ffd27a' };
  skyline(brush, box.x, box.x + box.w + unit * 0.2, box.y + box.h * 0.84, unit * 0.66, masonry, seed);
  sky(brush, band(box, 0.84), ['#2a5a50', '#102e30']);
}

function smoke(brush: Brush, box: Box, seed: number): void {
  const random = scatter(seed);
  const unit = Math.min(box.w, box.h);
  sky(brush, box, ['#32104f', '#8d2378', '#f58f86']);
  stars(brush, band(box, 0, 0.4), seed);
  hills(brush, band(box, 0.68), '#6d2468', unit * 0.14, unit * 1.6, seed);
  for (let [x, i] = [0, 0]; x < box.w + unit * 0.2; x += unit * 0.3, i++)
    cloud(brush, box.x + x, box.y + box.h * (i % 3 ? random(0.82, 0.98) : random(0.2, 0.5)), unit * 0.6, '#f3b9e6');
}

function heavens(brush: Brush, box: Box, seed: number): void {
  const unit = Math.min(box.w, box.h);
  sky(brush, box, SKIES.night);
  stars(brush, box, seed);
  for (const [i, radius] of [0.34, 0.5, 0.68, 0.9].entries()) {
    const [x, y, r] = [box.x + box.w / 2, box.y + box.h * 0.56, unit * radius];
    brush.oval(x, y, r, r, undefined, `${GOLD}90`, 0.7);
    brush.oval(x + r * Math.cos(seed + i * 2), y - r * Math.abs(Math.sin(seed + i * 2)), r / 16, r / 16, '#ffe49a');
  }
  hills(brush, band(box, 0.82), '#4b3a94', unit * 0.08, unit * 2, seed);
}

const LOOKS: Readonly<Record<string, Look>> = {
  pirates: {
    hue: ['#26304a', '#8d9cc9'],
    motif: 'M-1.1 .7C-1 -.2 -.1 -.8 1.1 -.7C1 .2 .1 .8 -1.1 .7Z',
    pitch: 0.66,
    trim: '#e2bd82',
    setting: (brush, box, seed) => backdrop(brush, box, 'sea', seed),
  },
  robots: {
    hue: ['#17559f', '#56b8ee'],
    motif: 'M.55 0A.55 .55 0 1 1 -.55 0A.55 .55 0 1 1 .55 0ZM1.9 -1H2.1V1H1.9Z',
    pitch: 2,
    trim: '#dcecf8',
    setting: workshop,
  },
  divs: {
    hue: ['#8f1730', '#f2785c'],
    motif: 'M-.8 -.8H.8Q.6 .4 -.1 1.2Q-.1 .1 -.8 -.8Z',
    pitch: 1.1,
    trim: '#ffe9c9',
    setting: (brush, box, seed) => backdrop(brush, box, 'embers', seed),
  },
  simurgh: {
    hue: ['#0b6a70', '#4fd6cc'],
    motif: 'M-1.5 0Q.4 -1.5 1.5 0Q.4 1.5 -1.5 0ZM.2 0A.35 .35 0 1 0 .9 0A.35 .35 0 1 0 .2 0Z',
    pitch: 1.5,
    trim: '#9ff0d2',
    setting: (brush, box, seed) => backdrop(brush, box, 'garden', seed),
  },
  pahlavans: {
    hue: ['#7d4700', '#f6bb42'],
    motif: 'M-1 -.8H-.1L.9 0L-.1 .8H-1L0 0Z',
    pitch: 0.9,
    trim: '#ffd76e',
    setting: (brush, box, seed) => backdrop(brush, box, 'mountains', seed),
  },
  ayyars: {
    hue: ['#175f3b', '#6fcf7f'],
    motif: 'M-1.9 -.2H-1.1V-.75H-.75V-.35H.9L1.9 0L.9 .35H-.75V.75H-1.1V.2H-1.9Z',
    pitch: 2.4,
    trim: '#d5f0c8',
    setting: rooftops,
  },
  jinn: {
    hue: ['#84206f', '#ee8fd6'],
    motif: 'M-1.4 .3C-.8 -1.3 .2 -.6 .5 -.1Q1 .2 1.4 -.5C1.3 1.2 .1 .9 -.3 .3Q-.8 -.2 -1.4 .3Z',
    pitch: 1.5,
    trim: '#ffc7a1',
    setting: smoke,
  },
  astronomers: {
    hue: ['#3d2a8c', '#a898f5'],
    motif: 'M0 -1Q.15 -.15 1 0Q.15 .15 0 1Q-.15 .15 -1 0Q-.15 -.15 0 -1ZM1.5 -.25H2V.25H1.5Z',
    pitch: 1.75,
    trim: '#ffe49a',
    setting: heavens,
  },
};

export function factionHue(faction: string): Hue {
  return LOOKS[faction].hue;
}

/** Fills the whole picture with a faction's frame, `edge` wide. Gives the box inside it. */
export function frame(brush: Brush, faction: string, edge: number): Box {
  const { w, h } = brush;
  const { hue, motif, pitch, trim } = LOOKS[faction];
  const [dark, light] = hue;
  brush.panel(edge * 1.1, brush.gradient(0, 0, w, h, lighter(dark, 0.14), dark, darker(dark)), `${light}c0`, 0.8);
  const [near, right, foot] = [edge * 0.54, w - edge * 0.54, h - edge * 0.54];
  const corners = [
    [near, near],
    [right, near],
    [right, foot],
    [near, foot],
  ];
  for (const [side, [x, y]] of corners.entries()) {
    const length = side % 2 ? foot - near : right - near;
    const count = Math.max(1, Math.round((length - edge) / (edge * pitch * 0.8)));
    brush.turn(x, y, side * 90, () => {
      for (let i = 0; i < count; i++)
        brush.path(motif, x + edge / 2 + ((i + 0.5) * (length - edge)) / count, y, edge * 0.36, trim);
    });
  }
  for (const [x, y] of corners) brush.oval(x, y, edge * 0.36, edge * 0.36, GOLD, darker(dark), 0.5);
  return { x: edge, y: edge, w: w - 2 * edge, h: h - 2 * edge };
}

/** Figures side by side in their faction's own country. Clip it with `within`. */
export function portrait(brush: Brush, box: Box, faction: string, icons: readonly string[]): void {
  const { x, y, w, h } = box;
  const seed = [...icons.join('')].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  LOOKS[faction].setting(brush, box, seed);
  const size = Math.min((w * 0.9) / icons.length ** 0.85, h * 0.84);
  const foot = y + h * 0.96 - Math.max(0, h * 0.84 - size) * 0.2;
  for (const [i, icon] of icons.entries()) {
    const at = x + (w * (i + 0.5)) / icons.length;
    brush.glow(at, foot - size / 2, size * 0.62, '#fff3d0');
    brush.oval(at, foot - size * 0.03, size * 0.4, size * 0.06, '#1a0f3350');
    brush.figure(icon, at, foot - size / 2, size, figureTones(icon));
  }
}
