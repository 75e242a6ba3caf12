import Phaser from 'phaser';
import { SHADOW, shadow } from './art';
import { BEAT } from './cue';
import type { Palette } from './draw';
import { flatten, type Spot } from './placing';
import { repaintOnlyChanges } from './repainting';
import type { Box, Flourish, Piece } from './scene';
import { Textures } from './textures';

type Container = Phaser.GameObjects.Container;

/** A piece on show. Its `body` holds its shadow, its picture and its children, and moves them as one. */
interface Sprite {
  piece: Piece;
  body: Container;
  shade: Phaser.GameObjects.Image;
  image: Phaser.GameObjects.Image;
  children: Map<string, Sprite>;
}

/** Where the piece with a key lies, if a flight from or to it is to be shown. */
type Finder = (key: string | undefined) => Box | undefined;

const FLYING = 10_000;
const BURST_BEATS = 5;
/** In milliseconds. */
const PAINTING_SLICE = 12;

/** Shows pieces with Phaser. The layout is set first and the difference animated, so any animation can be cut short. */
export class Stage {
  /** 0 shows every change at once. */
  speed = 1;
  private readonly sprites = new Map<string, Sprite>();
  private readonly passing = new Set<Phaser.GameObjects.GameObject>();
  private readonly textures: Textures;
  private fitted = '';
  private animating = false;
  private painting: { flourishes: Flourish[]; timer: ReturnType<typeof setTimeout> } | undefined;

  private constructor(private readonly scene: Phaser.Scene) {
    this.textures = new Textures(scene.textures);
    repaintOnlyChanges(scene);
    scene.game.events.on(Phaser.Core.Events.POST_RENDER, () => this.restIfStill());
    scene.game.events.once(Phaser.Core.Events.DESTROY, () => this.textures.keepOnly(new Set()));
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
    clearTimeout(this.painting?.timer);
    this.scene.game.destroy(true);
    this.wake();
  }

  /** Positions are kept in device pixels, so that a piece at rest is copied to the screen unscaled. */
  fit(w: number, h: number, palette: Palette): void {
    const name = `${w} ${h} ${palette.density} ${palette.direction}`;
    if (name === this.fitted) return;
    this.fitted = name;
    this.textures.palette = palette;
    this.scene.tweens.killAll();
    for (const object of [...this.passing, ...[...this.sprites.values()].map(({ body }) => body)]) object.destroy();
    this.sprites.clear();
    this.passing.clear();
    this.scene.scale.resize(this.pixels(w), this.pixels(h));
  }

  /** New pictures are painted first, a few at a time, so that a slow phone goes on answering its player. */
  show(pieces: readonly Piece[], flourishes: readonly Flourish[] = []): void {
    const due = [...(this.painting?.flourishes ?? []), ...flourishes];
    clearTimeout(this.painting?.timer);
    this.painting = undefined;
    const all = (some: readonly Piece[]): Piece[] => some.flatMap((piece) => [piece, ...all(piece.children ?? [])]);
    const pictures = all(pieces).map((piece) => [piece.paint, piece, this.detailOf(piece)] as const);
    if (this.textures.prepare(pictures, PAINTING_SLICE)) this.place(pieces, due);
    else this.painting = { flourishes: due, timer: setTimeout(() => this.show(pieces)) };
  }

  private place(pieces: readonly Piece[], flourishes: readonly Flourish[]): void {
    this.animating = this.speed > 0 && this.sprites.size > 0 && !document.hidden;
    const before = [...this.sprites.values()].map(({ piece }) => piece);
    const places = new Map(flatten([...before, ...pieces]).map((piece) => [piece.key, piece]));
    const find: Finder = (key) => (this.animating ? places.get(key ?? '') : undefined);
    this.arrange(this.sprites, pieces, find);
    for (const flourish of flourishes) this.flourish(flourish, find);
    this.wake();
  }

  /** Brings the table's sprites, or one piece's children, into line with a list of pieces. */
  private arrange(sprites: Map<string, Sprite>, pieces: readonly Piece[], find: Finder, parent?: Container): void {
    const kept = new Set(pieces.map((piece) => piece.key));
    for (const [key, sprite] of sprites) {
      if (kept.has(key)) continue;
      sprites.delete(key);
      this.exit(sprite, find(sprite.piece.to));
    }
    for (const [depth, piece] of pieces.entries()) {
      const known = sprites.get(piece.key);
      const sprite = known ?? this.enter(piece, depth, find(piece.from));
      if (known) this.update(known, piece, depth);
      else parent?.add(sprite.body);
      parent?.bringToTop(sprite.body);
      sprites.set(piece.key, sprite);
      if (piece.children || sprite.children.size > 0) this.arrangeChildren(sprite, find);
    }
  }

  /** A container measures from its middle. */
  private arrangeChildren({ piece, body, children }: Sprite, find: Finder): void {
    const own = find(piece.key) ?? piece;
    const inside: Finder = (key) => {
      const box = find(key);
      return box && { ...box, x: box.x - own.x - own.w / 2, y: box.y - own.y - own.h / 2 };
    };
    const moved = piece.children?.map((child) => ({ ...child, x: child.x - piece.w / 2, y: child.y - piece.h / 2 }));
    this.arrange(children, moved ?? [], inside, body);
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
    const keysOf = ({ image, shade, children }: Sprite): string[] => [
      image.texture.key,
      shade.texture.key,
      ...[...children.values()].flatMap(keysOf),
    ];
    if (!this.painting) this.textures.keepOnly(new Set([...this.sprites.values()].flatMap(keysOf)));
    this.scene.game.loop.sleep();
  }

  private pixels(length: number): number {
    return Math.round(length * this.textures.palette.density);
  }

  private centre({ x, y, w, h }: Box): Spot {
    return { x: this.pixels(x) + this.pixels(w) / 2, y: this.pixels(y) + this.pixels(h) / 2 };
  }

  private tween(config: Phaser.Types.Tweens.TweenBuilderConfig, beats = 1, delay = 0): void {
    const beat = BEAT / this.speed;
    this.scene.tweens.add({ ease: 'Cubic.easeOut', ...config, duration: beats * beat, delay: delay * beat });
  }

  /** On a coarse screen a turned picture blurs, unless it is drawn finer than the screen. */
  private detailOf({ angle }: Piece): number {
    return angle !== undefined && this.textures.palette.density < 2 ? 2 : 1;
  }

  private dress({ image, shade, piece }: Sprite, paint = piece.paint): void {
    const detail = this.detailOf(piece);
    image.setTexture(this.textures.keyOf(paint, piece, detail)).setScale(1 / detail);
    const around = { w: piece.w + 2 * SHADOW, h: piece.h + 2 * SHADOW };
    shade.setVisible(piece.shadow === true);
    shade.setTexture(piece.shadow ? this.textures.keyOf(shadow(), around) : '__DEFAULT');
  }

  private settle(sprite: Sprite): void {
    const { body, piece } = sprite;
    const { x, y } = this.centre(piece);
    this.dress(sprite);
    body
      .setPosition(x, y)
      .setScale(1)
      .setDepth(body.depth % FLYING);
    body.setAngle(piece.angle ?? 0).setAlpha(piece.opacity ?? 1);
  }

  private enter(piece: Piece, depth: number, origin: Box | undefined): Sprite {
    const [shade, image] = [0, 1].map(() => this.scene.add.image(0, 0, '__DEFAULT'));
    const body = this.scene.add.container(0, 0, [shade, image]).setDepth(depth);
    const sprite = { piece, body, shade, image, children: new Map() };
    this.settle(sprite);
    if (!origin) return sprite;
    const { x, y } = this.centre(origin);
    body.setPosition(x, y).setAngle(0).setAlpha(0);
    body.setScale(Math.min(1, origin.w / piece.w, origin.h / piece.h)).setDepth(FLYING + depth);
    const onStart = (): void => void body.setAlpha(piece.opacity ?? 1);
    const rest = { ...this.centre(piece), scale: 1, angle: piece.angle ?? 0 };
    this.tween({ targets: body, ...rest, onStart, onComplete: () => this.settle(sprite) }, 1.3, piece.delay);
    return sprite;
  }

  private update(sprite: Sprite, piece: Piece, depth: number): void {
    const { body, image, piece: before } = sprite;
    sprite.piece = piece;
    const moved = (['x', 'y', 'w', 'h', 'angle', 'opacity'] as const).some((side) => before[side] !== piece[side]);
    const repainted = before.paint.id !== piece.paint.id;
    body.setDepth(body.depth >= FLYING ? FLYING + depth : depth);
    if (!moved && !repainted && before.shadow === piece.shadow) return;

    this.scene.tweens.killTweensOf(body);
    if (!this.animating || piece.raised || !(moved || piece.change || piece.counter)) {
      this.settle(sprite);
      return;
    }

    const [width, height] = [image.displayWidth * body.scaleY, image.displayHeight * body.scaleY];
    const flips = repainted && piece.change === 'flip';
    const blur = repainted ? piece.blur : undefined;
    this.dress(sprite, flips || blur ? before.paint : piece.paint);
    const target = this.centre(piece);
    const start = { x: body.x, y: body.y, angle: body.angle, alpha: body.alpha || (before.opacity ?? 1) };
    const startScale = moved ? Math.max(width / image.displayWidth, height / image.displayHeight) : 1;
    body.setScale(startScale);
    if (Math.hypot(target.x - start.x, target.y - start.y) > image.displayHeight) body.setDepth(FLYING + depth);
    const onUpdate = ({ progress }: Phaser.Tweens.Tween): void => {
      const t = 1 - (1 - progress) ** 3;
      const between = (a: number, b: number): number => a + (b - a) * t;
      const swell = repainted && piece.change !== 'flip' ? 1 + 0.3 * Math.sin(Math.PI * t) : 1;
      const scale = between(startScale, 1) * swell;
      const spin = repainted && piece.change === 'tumble' ? 720 * t : 0;
      body.setPosition(between(start.x, target.x), between(start.y, target.y));
      body.setScale(flips ? scale * Math.abs(1 - 2 * progress) : scale, scale);
      body.setAngle(between(start.angle, piece.angle ?? 0) + spin).setAlpha(between(start.alpha, piece.opacity ?? 1));
      if (flips && progress > 0.5) this.dress(sprite);
      if (blur) this.dress(sprite, blur.at(Math.floor(progress * 1.2 * blur.length)));
      if (piece.counter && before.counter)
        this.dress(sprite, piece.counter.paint(Math.round(between(before.counter.value, piece.counter.value))));
    };
    const beats = piece.change === 'tumble' || piece.counter ? 2 : 1.2;
    const onComplete = (): void => this.settle(sprite);
    this.tween({ targets: body, z: 0, onUpdate, onComplete }, beats, repainted ? piece.delay : 0);
  }

  private halt({ body, children }: Sprite): void {
    this.scene.tweens.killTweensOf(body);
    for (const child of children.values()) this.halt(child);
  }

  private exit(sprite: Sprite, destination: Box | undefined): void {
    const { body, piece } = sprite;
    this.halt(sprite);
    if (!destination) {
      body.destroy();
      return;
    }
    const scale = Math.min(1, destination.h / piece.h);
    this.pass(body, { ...this.centre(destination), scale, alpha: 0, ease: 'Cubic.easeIn' }, 1.6);
  }

  private flourish({ paint, w, h, from, to, delay, burst }: Flourish, find: Finder): void {
    const [origin, destination] = [find(from), find(to)];
    if (!origin) return;
    const { x, y } = this.centre(origin);
    const texture = this.textures.keyOf(paint, { w, h });
    if (burst) {
      this.burst(texture, origin, burst, delay);
      return;
    }
    const image = this.scene.add.image(x, y, texture).setVisible(false);
    const onStart = (): void => void image.setVisible(true);
    const rise = Math.max(image.height / 2, y - this.pixels(26));
    if (destination) this.pass(image, { ...this.centre(destination), ease: 'Cubic.easeInOut', onStart }, 2, delay);
    else this.pass(image, { y: rise, alpha: { value: 0, ease: 'Expo.easeIn' }, onStart }, 5, delay);
  }

  /** Particles fly further from a larger piece. A tween that changes nothing keeps the loop awake while they live. */
  private burst(texture: string, origin: Box, count: number, delay = 0): void {
    const { x, y } = this.centre(origin);
    const reach = this.pixels(90 + Math.min(origin.w, origin.h) * 0.8) * this.speed;
    const life = (BURST_BEATS * BEAT) / this.speed;
    const emitter = this.scene.add.particles(x, y, texture, {
      emitting: false,
      lifespan: { min: life * 0.55, max: life },
      speed: { min: reach * 0.25, max: reach },
      angle: { min: 170, max: 370 },
      gravityY: reach * this.speed,
      rotate: { start: 0, end: 420, random: true },
      scale: { min: 0.55, max: 1 },
      alpha: { start: 1, end: 0, ease: 'Cubic.easeIn' },
    });
    this.pass(emitter, { z: 0, onStart: () => emitter.explode(count) }, BURST_BEATS, delay);
  }

  /** Animates something that is gone at the end. */
  private pass(
    object: Container | Phaser.GameObjects.Image | Phaser.GameObjects.Particles.ParticleEmitter,
    change: object,
    beats: number,
    delay = 0,
  ): void {
    this.passing.add(object.setDepth(2 * FLYING));
    const onComplete = (): void => {
      this.passing.delete(object);
      object.destroy();
    };
    this.tween({ targets: object, ...change, onComplete }, beats, delay);
  }
}
