import { type Brush, SMALLEST_TEXT, type TextStyle } from './brush';
import type { Box } from './scene';
import { FONT } from './theme';

/** A name on one line, or on two where the box is high enough and that makes it larger. Long words are narrowed. */
export function lettering(brush: Brush, name: string, { x, y, w, h }: Box, style: TextStyle): void {
  const { context } = brush;
  context.font = `${style.weight ?? 700} ${style.size}px ${FONT}`;
  const width = (lines: string[]): number => Math.max(...lines.map((line) => context.measureText(line).width));
  const sizeOf = (lines: string[]): number => Math.min(style.size, (style.size * w) / width(lines), h / lines.length);
  const words = name.split(' ');
  const breaks = words.slice(1).map((_, i) => [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')]);
  const lines = [[name], ...(h >= 2 * SMALLEST_TEXT ? breaks : [])].reduce((best, other) =>
    sizeOf(other) > sizeOf(best) ? other : best,
  );
  const size = Math.max(SMALLEST_TEXT, sizeOf(lines) - 0.2);
  const leading = Math.min(size * 1.12, h / lines.length);
  for (const [i, line] of lines.entries())
    brush.text(line, x + w / 2, y + h / 2 + (i - (lines.length - 1) / 2) * leading, { ...style, size, width: w });
}
