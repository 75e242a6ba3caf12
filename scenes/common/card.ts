import { cornerOf, type Hue, moreToRead } from './art';
import type { Brush, Tones } from './brush';
import { darker, lighter } from './colour';
import type { Box } from './scene';
import { type Backdrop, backdrop } from './scenery/backdrops';
import { cartouche, GOLD, gilt, medallion } from './scenery/ornament';
import { CREAM, SAFFRON } from './theme';

/** A figure before a setting. */
export interface Illustration {
  hue: Hue;
  icon: string;
  backdrop?: Backdrop;
  /** By default, ivory with the hue and gold. */
  tones?: Tones;
}

export function tonesOf([, light]: Hue): Tones {
  return ['#fff4dc', light, SAFFRON];
}

/** Paints an illustration in a box. Each icon gets its own arrangement of the setting. */
export function vignette(brush: Brush, box: Box, { hue, icon, tones, ...art }: Illustration, radius = 3): void {
  const { x, y, w, h } = box;
  const seed = [...icon].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const size = Math.min(w * 0.8, h * 0.8);
  const middle = y + h * 0.93 - size / 2 - Math.max(0, h * 0.8 - size) * 0.25;
  brush.within(x, y, w, h, radius, () => {
    backdrop(brush, box, art.backdrop ?? 'hall', seed, hue[0]);
    brush.oval(x + w / 2, middle + size * 0.47, size * 0.4, size * 0.06, '#1a0f3340');
    brush.figure(icon, x + w / 2, middle, size, tones ?? tonesOf(hue));
  });
  brush.box(x, y, w, h, radius, undefined, GOLD, Math.max(0.7, w / 90));
}

/** A card's coloured edge and its paper. Gives the box inside the edge. */
export function cardStock(brush: Brush, [dark, light]: Hue): Box {
  const { w, h } = brush;
  const edge = Math.max(2, w * 0.04);
  const inner = { x: edge, y: edge, w: w - 2 * edge, h: h - 2 * edge };
  brush.panel(cornerOf(brush), brush.gradient(0, 0, w, h, lighter(dark, 0.12), dark, darker(dark)), `${light}b0`, 0.8);
  const paper = brush.gradient(0, 0, 0, h, '#fffaec', CREAM, '#f1e2bd');
  brush.box(
    inner.x,
    inner.y,
    inner.w,
    inner.h,
    cornerOf(brush) * 0.6,
    paper,
    gilt(brush, inner),
    Math.max(0.7, w / 110),
  );
  return inner;
}

/** A number on a rosette. */
export function badge(brush: Brush, text: string, x: number, y: number, radius: number, colour: string): void {
  medallion(brush, x, y, radius, colour);
  brush.text(text, x, y, { size: radius * 1.15, colour: '#fff', weight: 800, width: radius * 1.35 });
}

export interface CardFace extends Illustration {
  title: string;
  text?: string;
  /** A number in the top left corner. */
  badge?: string;
  /** Draws in the strip under the title, in place of text. */
  footer?(brush: Brush, y: number, h: number): void;
}

/** A card with an illustration, a name and text. On one too small for its text, the picture takes the room. */
export function drawCard(brush: Brush, face: CardFace): void {
  const { w, h } = brush;
  const { hue, title, text, footer } = face;
  const inner = cardStock(brush, hue);
  const radius = cornerOf(brush) * 0.6;
  if (w < 44) {
    vignette(brush, { ...inner, h: footer ? h * 0.68 : inner.h }, face, radius);
    footer?.(brush, h * 0.73, h * 0.23);
    return;
  }
  const titleH = Math.max(h * 0.115, w < 84 ? 22 : 15);
  const textTop = h * 0.44 + titleH;
  const [pad, style] = [inner.x * 1.8, { size: Math.min(w * 0.1, 19) }];
  const wordy =
    text !== undefined && brush.paragraph(text, pad, textTop, w - 2 * pad, h - textTop - inner.y - 1, style);
  const footerH = footer ? Math.max(14, h * 0.17) : 0;
  const pictureEnd = wordy ? h * 0.44 : h - inner.y - titleH - footerH;
  vignette(brush, { ...inner, h: pictureEnd - inner.y + 1 }, face, radius);
  if (w >= 84) cartouche(brush, { x: 1, y: pictureEnd - 1, w: w - 2, h: titleH + 1 }, hue[0]);
  const margin = w < 84 ? inner.x + 0.5 : pad;
  const name = { size: Math.max(10, w * 0.105), weight: 800, colour: w < 84 ? hue[0] : '#fff' };
  brush.title(title, margin, pictureEnd, w - 2 * margin, titleH, name);
  if (text !== undefined && !wordy) moreToRead(brush, w - inner.x - 7, pictureEnd - 7, CREAM);
  footer?.(brush, h - inner.y - footerH, footerH);
  const rosette = Math.max(10.5, w * 0.16);
  if (face.badge !== undefined) badge(brush, face.badge, rosette + 0.5, rosette + 0.5, rosette, darker(hue[0]));
}
