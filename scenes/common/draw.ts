import { Brush } from './brush';
import type { Paint } from './picture';

export interface Palette {
  icons: Readonly<Record<string, string>>;
  direction: 'ltr' | 'rtl';
  /** Device pixels to a CSS pixel. */
  density: number;
}

/** Draws a picture of `w` by `h` CSS pixels on a canvas, at the screen's full sharpness. */
export function drawOn(
  canvas: HTMLCanvasElement,
  picture: Paint,
  w: number,
  h: number,
  palette: Palette,
): HTMLCanvasElement {
  canvas.width = Math.max(1, Math.round(w * palette.density));
  canvas.height = Math.max(1, Math.round(h * palette.density));
  const context = canvas.getContext('2d');
  if (context && w >= 4 && h >= 4) {
    context.scale(canvas.width / w, canvas.height / h);
    context.direction = palette.direction;
    picture.draw(new Brush(context, w, h, palette.icons));
  }
  return canvas;
}
