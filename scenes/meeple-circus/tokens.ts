// Coins are always gold discs with dark figures, and points always red pennants with white ones.
import type { ShowSymbol } from '../../src/games/meeple-circus/card-types';
import { type Brush, SMALLEST_TEXT } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { picture } from '../common/picture';
import type { Box } from '../common/scene';
import { CREAM, INK, LAPIS, POMEGRANATE, SAFFRON } from '../common/theme';

export const SYMBOL_COLOURS: Record<ShowSymbol, string> = { star: '#f5a900', heart: '#e8365a', circle: '#2a8fe0' };

export function drawSymbol(brush: Brush, symbol: ShowSymbol, x: number, y: number, radius: number, rim = INK): void {
  const colour = SYMBOL_COLOURS[symbol];
  const fill = brush.gradient(0, y - radius, 0, y + radius, lighter(colour, 0.45), colour, darker(colour, 0.15));
  brush.mark(symbol, x, y, radius, fill, rim, Math.max(0.7, radius / 11));
}

export function drawCoin(brush: Brush, x: number, y: number, radius: number, text = ''): void {
  const gold = brush.gradient(x - radius, y - radius, x + radius, y + radius, '#fff0b3', SAFFRON, '#e09a22');
  brush.oval(x, y, radius, radius, gold, '#7d4c08', Math.max(0.7, radius / 12));
  if (radius > 9 || !text) brush.oval(x, y, radius * 0.8, radius * 0.8, undefined, '#b9771490', radius / 16);
  if (text) brush.text(text, x, y, { size: Math.max(SMALLEST_TEXT, radius * 1.25), weight: 800, width: radius * 1.6 });
  else brush.shape('octagram', x, y, radius * 0.5, '#c98616');
}

export function drawPoints(brush: Brush, { x, y, w, h }: Box, text: string): void {
  const { context } = brush;
  const shoulder = h * 0.76;
  context.beginPath();
  for (const [dx, dy] of [
    [0.5, 0.5],
    [w - 0.5, 0.5],
    [w - 0.5, shoulder],
    [w / 2, h - 0.5],
    [0.5, shoulder],
  ])
    context.lineTo(x + dx, y + dy);
  context.closePath();
  brush.finish(brush.gradient(0, y, 0, y + h, '#c92c48', darker(POMEGRANATE)), CREAM, Math.max(0.8, h / 24));
  const size = Math.max(SMALLEST_TEXT, h * 0.62);
  brush.text(text, x + w / 2, y + h * 0.44, { size, colour: '#fff', weight: 800, width: w - 3 });
}

/** What a symbol pays, in a square of `size` about a point. */
export function drawPrize(brush: Brush, symbol: ShowSymbol, amount: string, x: number, y: number, size: number): void {
  if (symbol === 'star') drawCoin(brush, x, y, size / 2, amount);
  else drawPoints(brush, { x: x - size / 2, y: y - size / 2, w: size, h: size }, amount);
}

export const coinPaint = picture((brush: Brush, text: string = '') =>
  drawCoin(brush, brush.w / 2, brush.h / 2, brush.w * 0.47, text),
);

export const pointsPaint = picture((brush: Brush, text: string) =>
  drawPoints(brush, { x: 0, y: 0, w: brush.w, h: brush.h }, text),
);

/** The points that everyone can count, beside a face-down card for the rest. A small plus would read as a Persian zero. */
export const openPointsPaint = picture((brush: Brush, text: string, unknown: string) => {
  const { w, h } = brush;
  const card = h * 0.56;
  drawPoints(brush, { x: 0, y: 0, w: w - card - 0.5, h }, text);
  brush.box(w - card, 0.5, card, h * 0.8, 1.5, LAPIS, CREAM, 0.8);
  brush.text(unknown, w - card / 2, h * 0.42, { size: Math.max(SMALLEST_TEXT, h * 0.52), colour: CREAM });
});
