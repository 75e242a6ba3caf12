import Phaser from 'phaser';
import { drawOn, type Palette } from './draw';
import type { Paint } from './picture';
import type { Box, Flourish, Piece } from './scene';

interface Sprite {
  image: Phaser.GameObjects.Image;
  piece: Piece;
}

/** One beat of animation, in milliseconds, at normal speed. */
const BEAT = 320;
const FLYING = 10_000;

/** Shows pieces with Phaser. The layout is set first and the difference animated, so any animation can be cut short. */
export class Stage {
  /** 0 shows every change at once. */
  speed = 1;
  private readonly sprites = new Map<string, Sprite>();
  private readonly passing = new Set<Phaser.GameObjects.Image>();
  private readonly textures = new Set<string>();
  private palette: Palette = { icons: {}, direction: 'ltr', density: 1 };
  private paletteName = '';

  private constructor(private readonly scene: Phaser.Scene) {
    scene.game.events.on(Phaser.Core.Events.POST_RENDER, () => this.restIfStill());
  }

  static create(parent: HTMLElement): Promise<Stage> {
    return new Promise((resolve) => {
      new Phaser.Game({
        type: Phaser.CANVAS,
        parent,
        width: 1,
        height: 1,
        transparent: true,
        banner: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false, gamepad: false },
        autoFocus: false,
        scale: { mode: Phaser.Scale.NONE, expandParent: false },
        scene: {
          create(this: Phaser.Scene) {
            resolve(new Stage(this));
          },
        },
      });
    });
  }

  destroy(): void {
    this.scene.game.destroy(true);
    this.wake();
  }

  /** Positions are kept in device pixels, so that a piece at rest is copied to the screen unscaled. */
  fit(w: number, h: number, palette: Palette, language: string): void {
    const name = `${w} ${h} ${palette.density} ${language}`;
    if (name === this.paletteName) return;
    this.paletteName = name;
    this.palette = palette;
    this.scene.tweens.killAll();
    for (const image of [...this.passing, ...[...this.sprites.values()].map((sprite) => sprite.image)]) image.destroy();
    this.sprites.clear();
    this.passing.clear();
    this.scene.scale.resize(Math.round(w * palette.density), Math.round(h * palette.density));
  }

  show(pieces: readonly Piece[], flourishes: readonly Flourish[] = []): void {
    const animate = this.speed > 0 && this.sprites.size > 0 && !document.hidden;
    const places = new Map<string, Box>([...this.sprites].map(([key, { piece }]) => [key, piece]));
    for (const piece of pieces) places.set(piece.key, piece);
    const kept = new Set(pieces.map((piece) => piece.key));
    for (const [key, sprite] of this.sprites) {
      if (kept.has(key)) continue;
      this.sprites.delete(key);
      this.exit(sprite, animate ? places.get(sprite.piece.to ?? '') : undefined);
    }
    for (const [depth, piece] of pieces.entries()) {
      const sprite = this.sprites.get(piece.key);
      if (sprite) this.update(sprite, piece, depth, animate);
      else this.enter(piece, depth, animate ? places.get(piece.from ?? '') : undefined);
    }
    if (animate) for (const flourish of flourishes) this.flourish(flourish, places);
    this.wake();
  }

  private wake(): void {
    const { loop } = this.scene.game;
    if (loop.running) return;
    // Time that passed while asleep must not count towards the animations that have just begun.
    this.scene.tweens.prevTime = Date.now();
    loop.resetDelta();
    loop.wake();
  }

  private restIfStill(): void {
    if (this.scene.tweens.getTweens().length > 0) return;
    const used = new Set([...this.sprites.values()].map(({ image }) => image.texture.key));
    for (const key of this.textures) {
      if (used.has(key)) continue;
      this.scene.textures.remove(key);
      this.textures.delete(key);
    }
    this.scene.game.loop.sleep();
  }

  private texture(picture: Paint, { w, h }: Pick<Box, 'w' | 'h'>): string {
    const key = `${this.paletteName} ${w.toFixed(1)} ${h.toFixed(1)} ${picture.id}`;
    if (!this.textures.has(key)) {
      const canvas = drawOn(document.createElement('canvas'), picture, w, h, this.palette);
      this.scene.textures
        .create(key, canvas, canvas.width, canvas.height)
        ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
      this.textures.add(key);
    }
    return key;
  }

  private centre({ x, y, w, h }: Box): { x: number; y: number } {
    const pixels = (length: number): number => Math.round(length * this.palette.density);
    return { x: pixels(x) + pixels(w) / 2, y: pixels(y) + pixels(h) / 2 };
  }

  private tween(config: Phaser.Types.Tweens.TweenBuilderConfig, beats = 1, delay = 0): void {
    const beat = BEAT / this.speed;
    this.scene.tweens.add({ ease: 'Cubic.easeOut', ...config, duration: beats * beat, delay: delay * beat });
  }

  private enter(piece: Piece, depth: number, origin: Box | undefined): void {
    const { x, y } = this.centre(origin ?? piece);
    const image = this.scene.add.image(x, y, this.texture(piece.paint, piece)).setDepth(depth);
    this.sprites.set(piece.key, { image, piece });
    if (!origin) return;
    image
      .setScale(Math.min(1, origin.w / piece.w, origin.h / piece.h))
      .setAlpha(0)
      .setDepth(FLYING + depth);
    const onComplete = (): void => void image.setDepth(image.depth % FLYING);
    this.tween(
      { targets: image, ...this.centre(piece), scale: 1, onStart: () => image.setAlpha(1), onComplete },
      1.3,
      piece.delay,
    );
  }

  private update(sprite: Sprite, piece: Piece, depth: number, animate: boolean): void {
    const { image, piece: before } = sprite;
    sprite.piece = piece;
    const moved = (['x', 'y', 'w', 'h'] as const).some((side) => before[side] !== piece[side]);
    const repainted = before.paint.id !== piece.paint.id;
    image.setDepth(image.depth >= FLYING ? FLYING + depth : depth);
    if (!moved && !repainted) return;

    this.scene.tweens.killTweensOf(image);
    const texture = this.texture(piece.paint, piece);
    const [width, height] = [image.displayWidth, image.displayHeight];
    const target = this.centre(piece);
    const settle = (): void => {
      image
        .setTexture(texture)
        .setPosition(target.x, target.y)
        .setScale(1)
        .setAngle(0)
        .setAlpha(1)
        .setDepth(image.depth % FLYING);
    };
    if (!animate || piece.raised || !(moved || piece.change || piece.counter)) {
      settle();
      return;
    }

    const flips = repainted && piece.change === 'flip';
    const old = flips ? this.texture(before.paint, piece) : texture;
    image.setTexture(old).setAlpha(1);
    const start = { x: image.x, y: image.y, scale: moved ? Math.max(width / image.width, height / image.height) : 1 };
    image.setScale(start.scale);
    if (Math.hypot(target.x - start.x, target.y - start.y) > image.height) image.setDepth(FLYING + depth);
    const onUpdate = (tween: Phaser.Tweens.Tween): void => {
      const t = Phaser.Math.Easing.Cubic.Out(tween.progress);
      const between = (a: number, b: number): number => a + (b - a) * t;
      const swell = repainted && piece.change !== 'flip' ? 1 + 0.3 * Math.sin(Math.PI * t) : 1;
      const scale = between(start.scale, 1) * swell;
      image.setPosition(between(start.x, target.x), between(start.y, target.y));
      image.setScale(flips ? scale * Math.abs(1 - 2 * tween.progress) : scale, scale);
      if (flips && tween.progress > 0.5) image.setTexture(texture);
      if (repainted && piece.change === 'tumble') image.setAngle(720 * t);
      if (piece.counter && before.counter) {
        const value = Math.round(between(before.counter.value, piece.counter.value));
        image.setTexture(this.texture(piece.counter.paint(value), piece));
      }
    };
    const beats = piece.change === 'tumble' || piece.counter ? 2 : 1.2;
    this.tween({ targets: image, alpha: 1, onUpdate, onComplete: settle }, beats, repainted ? piece.delay : 0);
  }

  private exit({ image, piece }: Sprite, destination: Box | undefined): void {
    this.scene.tweens.killTweensOf(image);
    if (!destination) {
      image.destroy();
      return;
    }
    const scale = Math.min(1, destination.h / piece.h);
    this.pass(image, { ...this.centre(destination), scale, alpha: 0, ease: 'Cubic.easeIn' }, 1.6);
  }

  private flourish({ paint, w, h, from, to, delay }: Flourish, places: Map<string, Box>): void {
    const [origin, destination] = [places.get(from), places.get(to ?? '')];
    if (!origin) return;
    const { x, y } = this.centre(origin);
    const image = this.scene.add.image(x, y, this.texture(paint, { w, h })).setVisible(false);
    const rise = Math.max(image.height / 2, y - 26 * this.palette.density);
    if (destination) this.pass(image, { ...this.centre(destination), ease: 'Cubic.easeInOut' }, 2, delay);
    else this.pass(image, { y: rise, alpha: { value: 0, ease: 'Expo.easeIn' } }, 5, delay);
  }

  /** Animates an image that is gone at the end. */
  private pass(image: Phaser.GameObjects.Image, change: object, beats: number, delay = 0): void {
    this.passing.add(image.setDepth(2 * FLYING));
    const onComplete = (): void => {
      this.passing.delete(image);
      image.destroy();
    };
    this.tween({ targets: image, ...change, onStart: () => image.setVisible(true), onComplete }, beats, delay);
  }
}
