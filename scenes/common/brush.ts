import { darker, lighter } from './colour';
import { FONT, INK, SHAPES, type Shape } from './theme';

export interface TextStyle {
  size: number;
  colour?: string;
  weight?: number;
  align?: 'left' | 'center' | 'right';
  /** The text shrinks and narrows, and at last is cut short, to fit this. */
  width?: number;
}

/** The colours of a figure, as `#rrggbb`: its largest part takes the first, and its other parts take all by turns. */
export type Tones = readonly string[];
type Fill = string | CanvasGradient;

/** Text that would be smaller than this is left out, or cut short, rather than drawn unreadable. */
export const SMALLEST_TEXT = 9;

/** How far letters may be squeezed before a line is cut short. */
const NARROWEST = 0.78;

/** A figure's parts beyond these are too small to need a colour of their own. */
const MOST_PARTS = 28;

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Draws vector art in a box of `w` by `h` CSS pixels. The browser shapes the text, so Persian comes out right. */
export class Brush {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly w: number,
    readonly h: number,
    private readonly icons: Readonly<Record<string, string>>,
  ) {}

  box(x: number, y: number, w: number, h: number, radius: number, fill?: Fill, stroke?: Fill, line = 1): void {
    const { context } = this;
    const inset = stroke ? line / 2 : 0;
    context.beginPath();
    context.roundRect(x + inset, y + inset, w - 2 * inset, h - 2 * inset, Math.max(0, radius));
    this.finish(fill, stroke, line);
  }

  /** A box the size of the whole picture. */
  panel(radius: number, fill?: Fill, stroke?: Fill, line = 1): void {
    this.box(0, 0, this.w, this.h, radius, fill, stroke, line);
  }

  oval(x: number, y: number, rx: number, ry: number, fill?: Fill, stroke?: Fill, line = 1): void {
    this.context.beginPath();
    this.context.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), 0, 0, 2 * Math.PI);
    this.finish(fill, stroke, line);
  }

  /** A fixed SVG path, with its origin at `x`, `y`. A negative scale mirrors it. */
  path(data: string, x: number, y: number, scale: number, fill?: Fill, stroke?: Fill, line = 1): void {
    const path = new Path2D();
    path.addPath(pathOf(data), new DOMMatrix([scale, 0, 0, Math.abs(scale), x, y]));
    this.finish(fill, stroke, line, path);
  }

  shape(shape: Shape, x: number, y: number, radius: number, fill?: Fill, stroke?: Fill, line = 1): void {
    this.path(SHAPES[shape], x, y, radius, fill, stroke, line);
  }

  /** A shape that tells a player something, and so must never be covered or cut. */
  mark(shape: Shape, x: number, y: number, radius: number, fill?: Fill, stroke?: Fill, line = 1): void {
    this.shape(shape, x, y, radius, fill, stroke, line);
  }

  /** Draws text or marks that may be covered, because they stand elsewhere too. */
  spare(draw: () => void): void {
    draw();
  }

  /** A soft round light, in an `#rrggbb` colour. */
  glow(x: number, y: number, radius: number, colour: string): void {
    const light = this.context.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0, `${colour}b0`);
    light.addColorStop(1, `${colour}00`);
    this.oval(x, y, radius, radius, light);
  }

  /** Draws turned clockwise about a point, by an angle in degrees. */
  turn(x: number, y: number, angle: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate((angle * Math.PI) / 180);
    context.translate(-x, -y);
    draw();
    context.restore();
  }

  /** An icon in one flat colour, with its middle at `x`, `y`. */
  icon(name: string, x: number, y: number, size: number, colour: string): void {
    this.inIcon(name, x, y, size, (data) => this.finish(colour, undefined, 0, pathOf(data)));
  }

  /** An icon as a painted figure: outlined in ink, coloured part by part, and lit from the upper left. */
  figure(name: string, x: number, y: number, size: number, tones: Tones): void {
    const { context } = this;
    this.inIcon(name, x, y, size, (data) => {
      const whole = pathOf(data);
      const ink = darker(tones.at(1) ?? tones[0], 0.78);
      this.finish(undefined, ink, Math.max(17, 800 / Math.abs(size)), whole);
      this.finish(tones[0], undefined, 0, whole);
      context.clip(whole);
      for (const [i, part] of data.split(/(?=M)/).slice(0, MOST_PARTS).entries())
        if (i > 0) this.finish(tones[i % tones.length], undefined, 0, pathOf(part));
      const shade = darker(tones.at(1) ?? tones[0], 0.4);
      this.box(
        0,
        0,
        512,
        512,
        0,
        this.gradient(140, 0, 372, 512, `${lighter(tones[0], 0.8)}50`, `${shade}00`, `${shade}60`),
      );
      // All but a copy of the figure moved towards the light is its shaded side.
      const unlit = new Path2D('M-99 -99H611V611H-99Z');
      unlit.addPath(whole, new DOMMatrix([1, 0, 0, 1, -13, -11]));
      context.fillStyle = `${shade}58`;
      context.fill(unlit, 'evenodd');
    });
  }

  /** Icons are drawn in a square of 512. A negative size mirrors one. */
  private inIcon(name: string, x: number, y: number, size: number, draw: (data: string) => void): void {
    const { context } = this;
    if (!this.icons[name]) throw new Error(`the scene doesn't import the icon "${name}"`);
    context.save();
    context.translate(x - size / 2, y - Math.abs(size) / 2);
    context.scale(size / 512, Math.abs(size) / 512);
    draw(this.icons[name]);
    context.restore();
  }

  gradient(x0: number, y0: number, x1: number, y1: number, ...colours: string[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(x0, y0, x1, y1);
    for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
    return gradient;
  }

  /** Draws inside a rounded box only. */
  within(x: number, y: number, w: number, h: number, radius: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.roundRect(x, y, w, h, Math.max(0, radius));
    context.clip();
    draw();
    context.restore();
  }

  /** Whether `text` would show the whole of this line in so much room. */
  fits(text: string, width: number): boolean {
    this.context.font = `700 ${SMALLEST_TEXT}px ${FONT}`;
    return this.context.measureText(text).width * (NARROWEST + 0.04) <= width;
  }

  /** One line, with its middle at `y`. Gives its width. */
  text(
    text: string,
    x: number,
    y: number,
    { size, colour = INK, weight = 700, align = 'center', width }: TextStyle,
  ): number {
    const { context } = this;
    const measure = (line: string): number => context.measureText(line).width;
    let fitted = size;
    let shown = text;
    context.font = `${weight} ${fitted}px ${FONT}`;
    if (width !== undefined && measure(text) > width) {
      const fitting = (size * width) / measure(text) - 0.1;
      fitted = Math.max(Math.min(size, SMALLEST_TEXT), Math.min(size * 0.72, fitting / NARROWEST), fitting);
      context.font = `${weight} ${fitted}px ${FONT}`;
      for (let kept = [...text].length - 1; kept > 0 && measure(shown) * NARROWEST > width; kept--)
        shown = `${[...text].slice(0, kept).join('')}…`;
    }
    context.fillStyle = colour;
    context.textAlign = align;
    context.textBaseline = 'alphabetic';
    const drawn = Math.min(measure(shown), width ?? Number.POSITIVE_INFINITY);
    context.fillText(shown, x, y + fitted * 0.34, drawn);
    return drawn;
  }

  /**
   * Wrapped text, centred in a box at the largest size that fits. Gives false, and draws nothing, if none does.
   * It is for text that enlarging a card shows as well, so it may be covered.
   */
  paragraph(text: string, x: number, y: number, w: number, h: number, style: TextStyle): boolean {
    let fitted = false;
    this.spare(() => {
      fitted = this.lines(text, x, y, w, h, style);
    });
    return fitted;
  }

  private lines(text: string, x: number, y: number, w: number, h: number, style: TextStyle): boolean {
    // Only from a whole half does it come down to the smallest size.
    for (let size = Math.max(Math.round(style.size * 2) / 2, SMALLEST_TEXT); size >= SMALLEST_TEXT; size -= 0.5) {
      this.context.font = `${style.weight ?? 500} ${size}px ${FONT}`;
      const lines = this.wrap(text, w);
      const leading = size * 1.2;
      if (lines.length * leading > h || lines.some((line) => this.context.measureText(line).width > w)) continue;
      const top = y + (h - (lines.length - 1) * leading) / 2;
      for (const [i, line] of lines.entries())
        this.text(line, x + w / 2, top + i * leading, { weight: 500, ...style, size });
      return true;
    }
    return false;
  }

  /** A name in a box: wrapped if that makes it fit, and otherwise cut short. */
  title(text: string, x: number, y: number, w: number, h: number, style: TextStyle): void {
    if (!this.lines(text, x, y, w, h, { weight: 700, ...style }))
      this.text(text, x + w / 2, y + h / 2, { ...style, width: w });
  }

  private wrap(text: string, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /** Fills and strokes a path: by default, the context's own. */
  finish(fill?: Fill, stroke?: Fill, line = 1, path?: Path2D): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: stroke, lineWidth: line, lineJoin: 'round' });
      if (path) context.stroke(path);
      else context.stroke();
    }
  }
}
