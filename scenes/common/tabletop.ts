import type { Face, Seat, Tagged } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import { compose, isLit, tableSize } from './composition';
import { Gestures } from './gestures';
import { flatten } from './placing';
import type { AnyScene } from './scene';
import { Stage } from './stage';

/** The game as one player has it before them. */
export interface Situation {
  view: unknown;
  seat: Seat | null;
  onTurn: readonly Seat[];
  secret: Tagged | null;
  moves: readonly Tagged[];
  voice: Voice;
  language: string;
  direction: 'ltr' | 'rtl';
  speed: number;
}

export interface TabletopEvents {
  play(move: Tagged): void;
  /** A card has been picked up, or put down again. */
  hold(face: Face | null): void;
}

/** A game's scene in an element: it lays out each situation, adds what the pointer does, and hands that to the stage. */
export class Tabletop {
  private situation: Situation | undefined;
  private readonly gestures: Gestures;
  private readonly resizing = new ResizeObserver(() => this.draw());

  private constructor(
    private readonly element: HTMLElement,
    private readonly stage: Stage,
    private readonly scene: AnyScene,
    private readonly events: TabletopEvents,
  ) {
    this.gestures = new Gestures(element, { change: () => this.draw(), play: (move) => events.play(move) });
    this.resizing.observe(element);
  }

  static async create(element: HTMLElement, scene: AnyScene, events: TabletopEvents): Promise<Tabletop> {
    return new Tabletop(element, await Stage.create(element), scene, events);
  }

  destroy(): void {
    this.gestures.destroy();
    this.resizing.disconnect();
    this.stage.destroy();
  }

  /** `news` are the events since the last situation shown. */
  show(situation: Situation, news: readonly Tagged[]): void {
    const { gestures } = this;
    const reseated = situation.seat !== this.situation?.seat;
    if (reseated) gestures.shown = {};
    if (news.length > 0 || reseated) gestures.enlarged = undefined;
    this.situation = situation;
    gestures.picker.offer(situation.moves, (move) => this.scene.gestures(move, situation.view));
    this.draw(news);
  }

  private draw(news: readonly Tagged[] = []): void {
    const { situation, scene, stage, gestures } = this;
    const { w, h, zoom } = tableSize(this.element.clientWidth, this.element.clientHeight);
    if (!situation || zoom < 0.2) return;
    const { lit, picked } = gestures.picker;
    const setting = { ...situation, w, h, lit, picked, shown: gestures.shown };
    const pieces = scene.layout(setting);
    const placed = flatten(pieces);
    gestures.aimAt(placed, zoom);

    const density = Math.min(3, devicePixelRatio) * zoom;
    stage.speed = situation.speed;
    stage.fit(w, h, { icons: scene.icons, direction: situation.direction, density });
    stage.show(compose(scene, setting, pieces, gestures), scene.flourishes(news, setting));
    this.events.hold(placed.findLast((piece) => picked.includes(piece.pick ?? ''))?.face ?? null);
    // Where the lit pieces are, for scripts that play by pointer.
    const targets = placed
      .filter((piece) => isLit(piece, lit))
      .map(({ pick, x, y, w, h }) => ({ pick, x: x * zoom, y: y * zoom, w: w * zoom, h: h * zoom }));
    this.element.dataset.targets = JSON.stringify(targets);
  }
}
