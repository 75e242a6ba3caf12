import type { Brush } from '../common/brush';
import { darker, mix } from '../common/colour';
import type { Box } from '../common/scene';
import {
  BRICK,
  dome,
  type Masonry,
  palace,
  portal,
  skyline,
  tent,
  tower,
  wall,
  windTower,
} from '../common/scenery/buildings';
import { hills, peak, rocks, water } from '../common/scenery/land';
import { GOLD } from '../common/scenery/ornament';
import { cypress, meadow, palm, tree } from '../common/scenery/plants';
import { birds, cloud, clouds, moon, SKIES, sky, stars, sun } from '../common/scenery/sky';
import { carved, column, dhow, kalut, lattice, lighthouse, pavilion, relief, tomb, vault } from './landmarks';

/** A landmark stands on `y` with its middle at `x`, and is about `u` high and twice that wide. */
interface Site {
  brush: Brush;
  x: number;
  y: number;
  u: number;
}

interface Place {
  sky: keyof typeof SKIES;
  ground: string;
  /** What runs along the horizon on both sides of the landmark. */
  far: keyof typeof HORIZONS;
  landmark(site: Site): void;
}

const WHITE: Masonry = { wall: '#f7f0e2', tile: '#2a7fc9', opening: '#3b3560' };
const LAMPLIT: Masonry = { wall: '#a58fc0', tile: '#3fb7c9', opening: '#ffd27a' };
const CLAY: Masonry = { wall: '#d9905a', tile: '#a8452f', opening: '#46264a' };
const CORAL = ['#e9a9b4', '#a9d3cf', '#c5aee2'];

/** One thing of a row along the horizon, in the colour of the haze. */
const HORIZONS = {
  peaks: ({ brush, x, y, u }: Site, haze: string) => peak(brush, x, y, u * 0.62, haze, '#fffaf0c0'),
  crags: ({ brush, x, y, u }: Site, haze: string, i: number) => rocks(brush, x, y, u * 0.5, [haze], i),
  dunes: ({ brush, x, y, u }: Site, haze: string) => kalut(brush, x, y, u * 0.34, haze),
  palms: ({ brush, x, y, u }: Site) => palm(brush, x, y, u * 0.55),
  orchard({ brush, x, y, u }: Site, _haze: string, i: number) {
    cypress(brush, x, y, u * 0.62);
    tree(brush, x + u * 0.36, y, u * 0.42, i % 2 ? '#f3a6b8' : '#4d9d58', i);
  },
  town: ({ brush, x, y, u }: Site, haze: string, i: number) =>
    skyline(brush, x - u * 0.4, x + u * 0.4, y, u * 0.55, { wall: haze, tile: haze, opening: darker(haze) }, i * 3),
  sea: ({ brush, x, y, u }: Site, _haze: string, i: number) => i % 2 && dhow(brush, x, y + u * 0.03, u * 0.26),
};

const PLACES: Readonly<Record<string, Place>> = {
  shiraz: {
    sky: 'gold',
    ground: '#3f9160',
    far: 'orchard',
    landmark({ brush, x, y, u }) {
      for (const side of [-1, 1]) cypress(brush, x + side * u * 0.66, y, u);
      pavilion(brush, x, y, u * 0.92, { ...WHITE, tile: '#2fb5a5' });
    },
  },
  alamut: {
    sky: 'dusk',
    ground: '#6b4560',
    far: 'peaks',
    landmark({ brush, x, y, u }) {
      carved(brush, 'M-.9 0L-.6 -.26L-.52 -.5H.5L.62 -.3L.9 0Z', x, y, u, '#8a5670');
      for (const [i, dx] of [-0.62, 0.6, 0].entries())
        rocks(brush, x + dx * u, y + u * 0.03, u * 0.4, ['#a86a84', '#c98a8a', '#7d5a8c'], i);
      tower(brush, x + u * 0.1, y - u * 0.48, u * 0.2, u * 0.56, CLAY);
      wall(brush, x, y - u * 0.48, u * 0.86, u * 0.2, CLAY);
      for (const side of [-1, 1]) tower(brush, x + side * u * 0.42, y - u * 0.46, u * 0.15, u * 0.38, CLAY);
      birds(brush, x - u * 0.75, y - u * 0.85, u * 0.07, '#2b1233');
    },
  },
  samangan: {
    sky: 'day',
    ground: '#6fa552',
    far: 'peaks',
    landmark({ brush, x, y, u }) {
      wall(brush, x + u * 0.2, y, u * 1.3, u * 0.36, BRICK);
      portal(brush, x + u * 0.25, y, u * 0.5, u * 0.7, { ...BRICK, tile: '#c4394a' });
      brush.figure('horse-head', x - u * 0.56, y - u * 0.32, u * 0.68, ['#e08a4e', '#7a3b12', '#fff4dc']);
    },
  },
  neyshabur: {
    sky: 'dawn',
    ground: '#3a9d94',
    far: 'orchard',
    landmark({ brush, x, y, u }) {
      lattice(brush, x, y, u, { ...WHITE, tile: '#1aa9b5' });
      for (const side of [-1, 1]) rocks(brush, x + side * u * 0.64, y, u * 0.36, ['#4fd6cc', '#2aa7c9'], side + 2);
    },
  },
  hormuz: {
    sky: 'dusk',
    ground: '#2a5fa8',
    far: 'sea',
    landmark({ brush, x, y, u }) {
      rocks(brush, x - u * 0.45, y + u * 0.04, u * 0.5, ['#e0604a', '#f0a04e', '#c04a5e'], 2);
      lighthouse(brush, x + u * 0.1, y, u, WHITE);
      wall(brush, x + u * 0.3, y + u * 0.04, u * 0.9, u * 0.22, CLAY);
    },
  },
  lut: {
    sky: 'gold',
    ground: '#d9903c',
    far: 'dunes',
    landmark({ brush, x, y, u }) {
      sun(brush, x + u * 0.45, y - u * 0.76, u * 0.17, '#f0703a');
      kalut(brush, x - u * 0.3, y, u * 0.86, '#c26a3a');
      kalut(brush, x + u * 0.56, y, u * 0.48, '#d9824a');
    },
  },
  siraf: {
    sky: 'day',
    ground: '#1f86c1',
    far: 'sea',
    landmark({ brush, x, y, u }) {
      for (const dx of [0.25, 0.75]) windTower(brush, x + dx * u, y, u * (0.9 - dx * 0.4), BRICK);
      wall(brush, x + u * 0.5, y + u * 0.02, u, u * 0.3, BRICK);
      dhow(brush, x - u * 0.42, y + u * 0.1, u * 0.95);
    },
  },
  zabol: {
    sky: 'dawn',
    ground: '#bf9a52',
    far: 'palms',
    landmark({ brush, x, y, u }) {
      tent(brush, x - u * 0.66, y, u * 0.56, '#1f5fb8');
      tent(brush, x + u * 0.66, y, u * 0.56, '#1c8a5a');
      tent(brush, x, y + u * 0.04, u * 0.95, '#b8263f');
    },
  },
  tus: {
    sky: 'lapis',
    ground: '#4a8f68',
    far: 'orchard',
    landmark: ({ brush, x, y, u }) => tomb(brush, x, y, u * 0.95, WHITE),
  },
  mazandaran: {
    sky: 'night',
    ground: '#1f5a48',
    far: 'peaks',
    landmark({ brush, x, y, u }) {
      for (const [i, dx] of [-0.85, 0.85, -0.5, 0.5, 0].entries())
        tree(brush, x + dx * u, y, u * (1 - Math.abs(dx) * 0.4), i % 3 ? '#1f7a55' : '#35935a', i, '#ffd45e');
    },
  },
  rey: {
    sky: 'dawn',
    ground: '#d3a05a',
    far: 'town',
    landmark({ brush, x, y, u }) {
      tower(brush, x + u * 0.5, y, u * 0.36, u, BRICK);
      for (const [i, dx] of [-0.7, -0.2, 0.3].entries())
        brush.figure('camel', x + dx * u, y - u * 0.17, u * 0.5, [i % 2 ? '#c9803c' : '#a8622c', '#7a3b12']);
    },
  },
  bisotun: {
    sky: 'day',
    ground: '#9a9258',
    far: 'crags',
    landmark: ({ brush, x, y, u }) => relief(brush, x, y, u * 0.95, '#d6a07c'),
  },
  isfahan: {
    sky: 'lapis',
    ground: '#c9a06a',
    far: 'town',
    landmark: ({ brush, x, y, u }) => palace(brush, x, y, u * 1.05, BRICK),
  },
  damavand: {
    sky: 'day',
    ground: '#5f9450',
    far: 'crags',
    landmark({ brush, x, y, u }) {
      peak(brush, x, y, u * 0.98, '#7d7fc4', '#fffaf0');
      cloud(brush, x + u * 0.4, y - u * 0.45, u * 0.8);
    },
  },
  maragheh: {
    sky: 'night',
    ground: '#4b3d8a',
    far: 'peaks',
    landmark({ brush, x, y, u }) {
      dome(brush, x - u * 0.15, y - u * 0.28, u * 0.56, LAMPLIT);
      wall(brush, x, y, u * 1.3, u * 0.3, LAMPLIT);
      brush.figure('telescope', x + u * 0.46, y - u * 0.56, u * 0.46, [GOLD, '#b8742a']);
    },
  },
  ecbatana: {
    sky: 'dawn',
    ground: '#7f9a58',
    far: 'peaks',
    landmark({ brush, x, y, u }) {
      for (const [i, colour] of [GOLD, '#d5dbe6', '#ee8f45', '#3f76c9', '#c4394a', '#4a4463', '#f7f0e2'].entries())
        wall(brush, x, y - u * (6 - i) * 0.13, u * (0.3 + i * 0.24), u * 0.16, {
          ...BRICK,
          wall: colour,
          tile: colour,
        });
    },
  },
  ctesiphon: {
    sky: 'dusk',
    ground: '#a8683f',
    far: 'palms',
    landmark: ({ brush, x, y, u }) => vault(brush, x, y, u * 0.92, BRICK),
  },
  'white-fortress': {
    sky: 'lapis',
    ground: '#8a8fb0',
    far: 'crags',
    landmark({ brush, x, y, u }) {
      tower(brush, x, y, u * 0.34, u, WHITE);
      wall(brush, x, y, u * 1.3, u * 0.38, WHITE);
      for (const side of [-1, 1]) tower(brush, x + side * u * 0.66, y, u * 0.24, u * 0.68, WHITE);
      portal(brush, x, y, u * 0.32, u * 0.42, WHITE);
    },
  },
  'mount-qaf': {
    sky: 'night',
    ground: '#2a7d7a',
    far: 'crags',
    landmark({ brush, x, y, u }) {
      brush.glow(x, y - u * 0.6, u * 0.9, '#6ff0c0');
      peak(brush, x, y, u, '#2fb58a', '#d9ffe8');
      for (const side of [-1, 1]) rocks(brush, x + side * u * 0.6, y, u * 0.5, CORAL, side + 2);
    },
  },
  persepolis: {
    sky: 'lapis',
    ground: '#b98458',
    far: 'dunes',
    landmark({ brush, x, y, u }) {
      for (const [i, height] of [0.55, 0.9, 0.9, 0.9, 0.68, 0.9, 0.42].entries())
        column(brush, x + (i - 3) * u * 0.28, y - u * 0.13, u * height, '#f3dcb2', height > 0.8);
      carved(brush, 'M-1.1 0V-.07H-.95V-.14H.95V-.07H1.1V0Z', x, y, u, '#e3c496');
    },
  },
};

/** Where in its box a place has its landmark: the middle of its foot, and its height. */
export interface Vantage {
  x: number;
  y: number;
  u: number;
}

/** Fills a box with a base's own sky, skyline and ground. Clip it with `within`. */
export function paintPlace(brush: Brush, box: Box, id: string, { x, y, u }: Vantage): void {
  const place = PLACES[id];
  const seed = Object.keys(PLACES).indexOf(id) + 1;
  const above = { ...box, h: y - box.y + 1 };
  const below = { ...box, y: y - u * 0.04, h: box.y + box.h - y + u * 0.04 };
  sky(brush, above, SKIES[place.sky]);
  if (place.sky === 'night') {
    stars(brush, above, seed);
    moon(brush, x - u * 0.8, y - u * 0.9, u * 0.11);
  } else {
    const tint = place.sky === 'dusk' ? '#ffc98f' : undefined;
    clouds(brush, { ...box, y: y - u * 1.05, h: u * 0.3 }, u * 0.7, seed, tint);
  }
  const haze = mix(SKIES[place.sky][2], place.ground, 0.5);
  for (let [at, i] = [box.x + u * 0.1, seed]; at < box.x + box.w + u * 0.4; at += u * 0.78, i++)
    if (Math.abs(at - x) > u * 0.6) HORIZONS[place.far]({ brush, x: at, y, u: u * (0.8 + (i % 3) * 0.14) }, haze, i);
  if (place.far === 'sea') water(brush, below, place.ground, Math.max(11, u * 0.3));
  else hills(brush, below, place.ground, u * 0.04, u * 2, seed);
  place.landmark({ brush, x, y, u });
  if (place.far === 'sea') return;
  const near = { ...below, y: below.y + below.h * 0.3, h: below.h * 0.7 };
  hills(brush, near, darker(place.ground, 0.12), below.h * 0.14, u * 3, seed + 1);
  const flowers = ['orchard', 'peaks'].includes(place.far) ? ['#fffaf0', '#e8485a', '#ffd45e'] : [];
  if (near.h > u * 0.6)
    for (const side of [0.04, 0.96]) {
      const site = { brush, x: box.x + box.w * side, y: near.y + near.h * 0.3, u: u * 0.8 };
      HORIZONS[place.far === 'orchard' || place.far === 'palms' ? place.far : 'crags'](site, place.ground, seed);
    }
  meadow(brush, near, Math.max(4, u * 0.075), darker(place.ground, 0.35), flowers, seed);
}
