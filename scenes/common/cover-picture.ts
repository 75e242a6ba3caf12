import * as icons from '../cover-icons';
import type { Brush } from './brush';
import { tonesOf } from './card';
import { drawOn } from './draw';
import { picture } from './picture';
import type { Cover } from './presentation';
import { backdrop } from './scenery/backdrops';
import { tileBorder } from './scenery/ornament';

const SIZE = { w: 440, h: 160 };
const BORDER = 9;

const scene = picture((brush: Brush, { icons: figures, hue, scenery }: Pick<Cover, 'icons' | 'hue' | 'scenery'>) => {
  const { w, h } = brush;
  backdrop(brush, { x: 0, y: 0, w, h }, scenery?.backdrop ?? 'hall', 4, hue[0]);
  for (const i of [0, 2, 1]) {
    const [x, size] = [w / 2 + (i - 1) * h * 0.7, h * (i === 1 ? 0.76 : 0.52)];
    brush.oval(x, h * 0.88, size * 0.42, size * 0.06, '#1a0f3350');
    brush.figure(figures[i], x, h * 0.9 - size / 2, size, scenery?.tones[i] ?? tonesOf(hue));
  }
  // Only the border's foot falls inside the picture.
  tileBorder(brush, { x: -2 * BORDER, y: -2 * BORDER, w: w + 4 * BORDER, h: h + 2 * BORDER }, BORDER);
});

/** Paints a game's tile on the home page: its three figures before a setting. */
export function drawCover(canvas: HTMLCanvasElement, { icons: figures, hue, scenery }: Cover, density: number): void {
  drawOn(canvas, scene({ icons: figures, hue, scenery }), SIZE.w, SIZE.h, { icons, direction: 'ltr', density });
}
