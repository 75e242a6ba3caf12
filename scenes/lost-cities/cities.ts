import type { Colour } from '../../src/games/lost-cities/cards';
import type { Brush } from '../common/brush';
import { arch, dome, type Masonry, minaret, palace, portal, tower, wall, windTower } from '../common/scenery/buildings';
import { cypress, palm } from '../common/scenery/plants';
import { SHAPES } from '../common/theme';

/** Draws a city that stands on `y`, `h` high and about one and a half times as wide. */
type City = (brush: Brush, x: number, y: number, h: number) => void;

const SIDES = [-1, 1];

const fireTemple: City = (brush, x, y, h) => {
  const stone: Masonry = { wall: '#f3c9a0', tile: '#c9364a', opening: '#5e1c33' };
  brush.glow(x, y - h * 0.82, h * 0.6, '#ffd45e');
  brush.path(SHAPES.flame, x, y - h * 0.88, h * 0.17, '#ff7a2f', '#8c1c2b', 0.7);
  brush.path(SHAPES.flame, x, y - h * 0.82, h * 0.09, '#ffe27a');
  wall(brush, x, y - h * 0.48, h * 0.42, h * 0.21, { ...stone, opening: '#ffb347' });
  wall(brush, x, y - h * 0.25, h * 0.8, h * 0.24, stone);
  wall(brush, x, y, h * 1.3, h * 0.26, stone);
  for (const side of SIDES) tower(brush, x + side * h * 0.62, y, h * 0.2, h * 0.58, stone);
  portal(brush, x, y, h * 0.32, h * 0.38, { ...stone, opening: '#ffb347' });
};

const harbour: City = (brush, x, y, h) => {
  const lime: Masonry = { wall: '#fff8e8', tile: '#2a7fd4', opening: '#1b3a78' };
  brush.glow(x + h * 0.45, y - h * 0.85, h * 0.42, '#fff2a8');
  dome(brush, x - h * 0.08, y - h * 0.36, h * 0.42, lime);
  windTower(brush, x - h * 0.48, y, h * 0.66, lime);
  tower(brush, x + h * 0.45, y, h * 0.19, h * 0.8, lime);
  dome(brush, x + h * 0.45, y - h * 0.76, h * 0.2, { ...lime, tile: '#f5c451', opening: '#ffd45e' });
  wall(brush, x - h * 0.03, y, h * 1.25, h * 0.25, lime);
  portal(brush, x - h * 0.08, y, h * 0.4, h * 0.44, lime);
  palm(brush, x - h * 0.72, y, h * 0.55);
};

const pavilion: City = (brush, x, y, h) => {
  const marble: Masonry = { wall: '#fbeccb', tile: '#2fae84', opening: '#24493f' };
  for (const side of SIDES) cypress(brush, x + side * h * 0.62, y - h * 0.08, h * 0.92);
  dome(brush, x, y - h * 0.54, h * 0.36, marble);
  brush.box(x - h * 0.42, y - h * 0.54, h * 0.84, h * 0.4, 0, '#b8403f');
  arch(brush, x, y - h * 0.15, h * 0.2, h * 0.33, '#ffd98a');
  for (const dx of [-0.45, -0.3, -0.15, 0.15, 0.3, 0.45])
    brush.path('M-.022 -.14V-.48L-.055 -.54H.055L.022 -.48V-.14Z', x + dx * h, y, h, marble.wall, '#6b5236', 0.5);
  brush.path('M-.58 -.56L-.48 -.63H.48L.58 -.56L.5 -.53H-.5Z', x, y, h, marble.tile, '#17483c', 0.7);
  wall(brush, x, y, h * 1.3, h * 0.15, marble);
  brush.path('M-.2 0L-.12 -.17H.12L.2 0ZM-.15 -.11H.15M-.17 -.055H.17', x, y, h, '#fffaf0', '#8a7350', 0.6);
};

const caravanserai: City = (brush, x, y, h) => {
  const clay: Masonry = { wall: '#cf8a4c', tile: '#27b5b0', opening: '#4a2418' };
  const pale = { ...clay, wall: '#e8b574' };
  dome(brush, x + h * 0.2, y - h * 0.36, h * 0.48, pale);
  minaret(brush, x - h * 0.2, y, h, pale);
  windTower(brush, x - h * 0.43, y, h * 0.66, pale);
  wall(brush, x, y, h * 1.3, h * 0.3, clay);
  for (const side of SIDES) tower(brush, x + side * h * 0.63, y, h * 0.2, h * 0.46, clay);
  portal(brush, x, y, h * 0.38, h * 0.46, pale);
};

const citadel: City = (brush, x, y, h) => {
  brush.glow(x, y - h * 0.4, h * 0.9, '#d9a8ff');
  palace(brush, x, y, h, { wall: '#cfc2f2', tile: '#e9b23f', opening: '#ffe27a' });
};

const CITIES = [fireTemple, harbour, pavilion, caravanserai, citadel];

export function drawCity(brush: Brush, colour: Colour, x: number, y: number, h: number): void {
  brush.oval(x, y, h * 0.82, h * 0.06, '#1a0f3340');
  CITIES[colour](brush, x, y, h);
}
