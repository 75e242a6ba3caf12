import type Phaser from 'phaser';
import { drawOn, type Palette } from './draw';
import type { Paint } from './picture';
import type { Box } from './scene';

type Size = Pick<Box, 'w' | 'h'>;

/** Pictures as Phaser's textures. Each is drawn when it is first asked for, and kept while something shows it. */
export class Textures {
  palette: Palette = { icons: {}, direction: 'ltr', density: 1 };
  private readonly canvases = new Map<string, HTMLCanvasElement>();
  private readonly scratch = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');

  constructor(private readonly manager: Phaser.Textures.TextureManager) {}

  /** `detail` is the number of the texture's pixels to one of the screen's, each way. */
  keyOf(paint: Paint, { w, h }: Size, detail = 1): string {
    const { direction } = this.palette;
    const density = this.palette.density * detail;
    const key = `${density} ${direction} ${w.toFixed(1)} ${h.toFixed(1)} ${paint.id}`;
    if (!this.canvases.has(key)) {
      const canvas = drawOn(document.createElement('canvas'), paint, w, h, { ...this.palette, density });
      this.manager
        .create(key, canvas, canvas.width, canvas.height)
        ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
      this.canvases.set(key, canvas);
    }
    return key;
  }

  /** Draws those of these pictures that are new, for about `milliseconds`. Says whether they were all there already. */
  prepare(pictures: readonly (readonly [Paint, Size, number])[], milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    const before = this.canvases.size;
    for (const picture of pictures) {
      const known = this.canvases.size;
      const canvas = this.canvases.get(this.keyOf(...picture));
      if (!canvas || this.canvases.size === known) continue;
      // A browser only notes what a canvas is told, and does the painting when it is first copied.
      this.scratch?.drawImage(canvas, 0, 0);
      this.scratch?.clearRect(0, 0, 1, 1);
      if (performance.now() > deadline) break;
    }
    return this.canvases.size === before;
  }

  keepOnly(used: ReadonlySet<string>): void {
    for (const [key, canvas] of this.canvases) {
      if (used.has(key)) continue;
      if (this.manager.exists(key)) this.manager.remove(key);
      // Safari counts a canvas against the page's memory until it is collected, unless it is emptied.
      Object.assign(canvas, { width: 0, height: 0 });
      this.canvases.delete(key);
    }
  }
}
