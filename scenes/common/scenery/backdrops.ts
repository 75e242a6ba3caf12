import type { Brush } from '../brush';
import { darker, lighter } from '../colour';
import type { Box } from '../scene';
import { arch, BRICK, skyline } from './buildings';
import { hills, peak, rocks, water } from './land';
import { GOLD } from './ornament';
import { cypress, meadow, palm, tree } from './plants';
import { scatter } from './scatter';
import { birds, clouds, moon, SKIES, sky, stars, sun } from './sky';

/** The part of a box between two shares of its height. */
export function band(box: Box, from: number, to = 1): Box {
  return { ...box, y: box.y + box.h * from, h: box.h * (to - from) };
}

/** What a backdrop is painted with. `unit` is the height of a large tree. */
interface Easel {
  brush: Brush;
  box: Box;
  unit: number;
  seed: number;
  tint: string;
  /** The height at a share of the box's. */
  level(share: number): number;
  /** Calls back at uneven steps across the box, about `step` units apart, with a size of about one unit. */
  along(step: number, draw: (x: number, size: number, i: number) => void): void;
}

const FLOWERS = ['#fffaf0', '#e8485a', '#ffd45e'];

const BACKDROPS = {
  garden({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.7), SKIES.gold);
    clouds(brush, band(box, 0.1, 0.24), unit * 0.9, seed);
    hills(brush, band(box, 0.42), '#8fc487', unit * 0.3, unit * 4, seed);
    along(0.8, (x, size, i) =>
      i % 2
        ? tree(brush, x, level(0.64), size * 0.7, i % 4 === 1 ? '#f3a6b8' : '#4d9d58', i)
        : cypress(brush, x, level(0.66), size),
    );
    hills(brush, band(box, 0.62), '#3f9160', unit * 0.16, unit * 3, seed + 1);
    meadow(brush, band(box, 0.78), unit * 0.08, '#a9d98a', FLOWERS, seed);
  },
  woods({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.7), ['#3f9f7a', '#9fd8a5', '#e9f3c0']);
    hills(brush, band(box, 0.36), '#7fc088', unit * 0.3, unit * 4, seed);
    along(0.42, (x, size, i) =>
      i % 3 === 1
        ? tree(brush, x, level(0.64), size * 0.8, '#4d9d58', i)
        : cypress(brush, x, level(0.66), size * 1.15, '#2a7a52'),
    );
    hills(brush, band(box, 0.62), '#3f9160', unit * 0.16, unit * 3, seed + 1);
    meadow(brush, band(box, 0.78), unit * 0.08, '#a9d98a', FLOWERS, seed);
  },
  desert({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.65), SKIES.dawn);
    sun(brush, box.x + box.w * 0.8, level(0.22), unit * 0.17);
    clouds(brush, band(box, 0.1, 0.25), unit * 0.8, seed);
    hills(brush, band(box, 0.42), '#f0c987', unit * 0.3, unit * 3, seed);
    hills(brush, band(box, 0.55), '#e7ac58', unit * 0.3, unit * 4, seed + 1);
    along(1.7, (x, size) => palm(brush, x, level(0.78), size * 0.85));
    hills(brush, band(box, 0.72), '#d99440', unit * 0.2, unit * 5, seed + 2);
    meadow(brush, band(box, 0.86), unit * 0.07, '#9a6a2a', [], seed);
  },
  sea({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.62), SKIES.day);
    clouds(brush, band(box, 0.1, 0.3), unit, seed);
    along(2.6, (x, size, i) => {
      rocks(brush, x, level(0.6), size * 0.55, ['#f1b8b0', '#c7b3e6', '#f5dcb0'], seed + i);
      birds(brush, x + size, level(0.3), unit * 0.06, '#fffaf0');
    });
    water(brush, band(box, 0.55), '#1f78c1', Math.max(9, unit * 0.36));
  },
  mountains({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.7), SKIES.lapis);
    clouds(brush, band(box, 0.1, 0.25), unit * 0.9, seed);
    along(1.1, (x, size) => peak(brush, x, level(0.72), size * 0.95, '#8f8fcb', '#fffaf0'));
    along(1.5, (x, size, i) => rocks(brush, x, level(0.8), size * 0.75, ['#e9a9b4', '#a9d3cf', '#c5aee2'], seed + i));
    hills(brush, band(box, 0.7), '#cdb98a', unit * 0.16, unit * 3, seed);
    meadow(brush, band(box, 0.84), unit * 0.08, '#5d8a4e', FLOWERS, seed);
  },
  embers({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.7), SKIES.dusk);
    clouds(brush, band(box, 0.1, 0.25), unit * 0.9, seed, '#ffc98f');
    along(1.2, (x, size) => peak(brush, x, level(0.72), size * 0.9, '#8c2c4b', '#ffb347'));
    along(1.6, (x, size, i) => rocks(brush, x, level(0.8), size * 0.66, ['#e0705a', '#c04a5e', '#eb9a68'], seed + i));
    hills(brush, band(box, 0.7), '#a33a3f', unit * 0.16, unit * 3, seed);
    meadow(brush, band(box, 0.84), unit * 0.07, '#5e1c33', ['#ffb347'], seed);
  },
  night({ brush, box, unit, seed, level, along }: Easel) {
    sky(brush, band(box, 0, 0.7), SKIES.night);
    stars(brush, band(box, 0, 0.55), seed);
    moon(brush, box.x + box.w * 0.82, level(0.2), unit * 0.17);
    hills(brush, band(box, 0.5), '#5b47a0', unit * 0.3, unit * 3.5, seed);
    along(1.2, (x, size) => cypress(brush, x, level(0.76), size * 0.85, '#1d3a63'));
    hills(brush, band(box, 0.7), '#3d2f7d', unit * 0.16, unit * 3, seed + 1);
    meadow(brush, band(box, 0.84), unit * 0.07, '#7d6cc4', ['#ffe49a'], seed);
  },
  town({ brush, box, unit, seed, level }: Easel) {
    sky(brush, band(box, 0, 0.8), SKIES.day);
    clouds(brush, band(box, 0.1, 0.22), unit * 0.9, seed);
    skyline(brush, box.x, box.x + box.w + unit * 0.3, level(0.76), unit * 1.1, BRICK, seed);
    hills(brush, band(box, 0.74), '#d9b27a', unit * 0.04, unit * 3, seed);
  },
  /** A tiled room, in the tint. */
  hall({ brush, box, unit, level, tint }: Easel) {
    sky(brush, box, [darker(tint, 0.35), tint]);
    const [step, middle] = [unit * 0.3, box.x + box.w / 2];
    for (let row = 0; row * step < box.h * 0.8; row++)
      for (let x = box.x + ((box.w / 2) % step) - step; x < box.x + box.w + step; x += step)
        brush.shape('octagram', x, box.y + row * step, step / 2, `${lighter(tint)}50`, `${GOLD}70`, 0.6);
    const bay = Math.min(box.w * 0.8, unit * 1.7);
    for (let i = -Math.ceil(box.w / bay / 2); i <= box.w / bay / 2 + 1; i++)
      arch(
        brush,
        middle + i * bay * 1.25,
        level(0.8),
        bay,
        box.h * 0.74,
        brush.gradient(0, box.y, 0, level(0.8), tint, lighter(tint, 0.55)),
        GOLD,
        1.2,
      );
    sky(brush, band(box, 0.8), ['#b8263f', '#6d142c']);
    brush.box(box.x, level(0.8), box.w, Math.max(1, unit * 0.04), 0, GOLD);
  },
  /** Boards in a spotlight, before a curtain in the tint. */
  stage({ brush, box, unit, level, tint }: Easel) {
    const fold = unit * 0.26;
    for (let x = box.x; x < box.x + box.w; x += fold)
      brush.box(
        x,
        box.y,
        fold + 0.5,
        box.h,
        0,
        brush.gradient(x, 0, x + fold, 0, darker(tint, 0.45), lighter(tint, 0.08), darker(tint, 0.25)),
      );
    sky(brush, band(box, 0.78), ['#e9bd75', '#b97c3c']);
    brush.glow(box.x + box.w / 2, level(0.55), box.h * 0.62, '#fff2b8');
    brush.oval(box.x + box.w / 2, level(0.89), Math.min(box.w * 0.42, unit), box.h * 0.07, '#fff3c9b0');
    for (let x = box.x + fold / 2; x < box.x + box.w + fold; x += fold)
      brush.oval(x, box.y, fold / 2, fold * 0.55, GOLD, darker(GOLD, 0.5), 0.6);
  },
};

export type Backdrop = keyof typeof BACKDROPS;

/** Fills a box of any shape with a place, whose ground starts about three quarters of the way down. Clip it with `within`. */
export function backdrop(brush: Brush, box: Box, name: Backdrop, seed = 1, tint = '#1f3f96'): void {
  const unit = Math.min(box.h * 0.55, box.w * 0.7);
  const random = scatter(seed + 77);
  BACKDROPS[name]({
    brush,
    box,
    unit,
    seed,
    tint,
    level: (share) => box.y + box.h * share,
    along(step, draw) {
      for (
        let [x, i] = [unit * random(0.05, 0.25), 0];
        x < box.w + unit * 0.2;
        x += unit * step * random(0.7, 1.3), i++
      )
        draw(box.x + x, unit * random(0.8, 1.1), i);
    },
  });
}
