import type { Brush } from '../common/brush';
import { darker } from '../common/colour';
import { gilt } from '../common/scenery/ornament';
import { INK, SAFFRON } from '../common/theme';

/** Points always stand on a golden star. */
export function pointsStar(brush: Brush, points: string, x: number, y: number, radius: number): void {
  const gold = gilt(brush, { x: x - radius, y: y - radius, w: radius * 2, h: radius * 2 });
  brush.shape('octagram', x, y, radius, gold, darker(SAFFRON, 0.6), 0.9);
  brush.oval(x, y, radius * 0.68, radius * 0.68, '#ffe9a8');
  brush.text(points, x, y, { size: radius * 1.12, colour: INK, weight: 800, width: radius * 1.4 });
}
