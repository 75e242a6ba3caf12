import { type Face, HIDDEN, type Seat, type Tagged } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import { compose, isLit, tableSize } from './composition';
import type { Cue } from './cue';
import { cuePieces, hintCue, markPieces } from './cue-pieces';
import { Gestures } from './gestures';
import { flatten } from './placing';
import type { AnyScene, Box, Piece } from './scene';
import { Stage } from './stage';
import { SEAT_MARKS } from './theme';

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
  /** The cue on show, if the table is behind the game. */
  cue: Cue | null;
  /** The keys of the pieces that have changed since the viewer's last move. */
  marks: readonly string[];
  hint: Tagged | null;
}

export interface Aim {
  /** The card that has been picked up. */
  held: Face | null;
  /** The move that has been chosen, and waits for its confirmation. */
  move: Tagged | null;
  /** Something is picked, or open over the table. */
  busy: boolean;
  /** By seat, where its player is shown, in shares of the table's width and height. */
  places: (Box | null)[];
}

export interface TabletopEvents {
  /** The player's picks or what is open over the table have changed. */
  aim(aim: Aim): void;
  drop(move: Tagged): void;
  /** Says whether there was anything to skip. */
  skip(): boolean;
}

/** A game's scene in an element: it lays out each situation, adds what the pointer does, and hands that to the stage. */
export class Tabletop {
  private situation: Situation | undefined;
  private readonly gestures: Gestures;
  private readonly ended = new AbortController();
  private readonly resizing = new ResizeObserver(() => this.draw());

  private constructor(
    private readonly element: HTMLElement,
    private readonly stage: Stage,
    private readonly scene: AnyScene,
    private readonly events: TabletopEvents,
  ) {
    this.gestures = new Gestures(element, { ...events, change: () => this.draw() });
    this.resizing.observe(element);
    this.followDensity();
  }

  /** A window that is moved to a denser screen keeps its size, so only a query for the old density tells of it. */
  private followDensity(): void {
    const changed = (): void => {
      this.followDensity();
      this.draw();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal: this.ended.signal,
    });
  }

  static async create(element: HTMLElement, scene: AnyScene, events: TabletopEvents): Promise<Tabletop> {
    return new Tabletop(element, await Stage.create(element), scene, events);
  }

  destroy(): void {
    this.gestures.destroy();
    this.resizing.disconnect();
    this.ended.abort();
    this.stage.destroy();
  }

  dismiss(): void {
    this.gestures.dismiss();
  }

  /** Forgets the picks. The picture follows with the next situation. */
  letGo(): void {
    this.gestures.reset();
  }

  reset(): void {
    this.letGo();
    this.draw();
  }

  /** `news` are the events since the last situation shown. */
  show(situation: Situation, news: readonly Tagged[]): void {
    const { gestures } = this;
    const reseated = situation.seat !== this.situation?.seat;
    if (reseated) Object.assign(gestures, { shown: {}, enlarged: undefined, pinned: false });
    this.situation = situation;
    gestures.picker.offer(situation.moves, (move) => this.scene.gestures(move, situation.view));
    this.draw(news);
  }

  private draw(news: readonly Tagged[] = []): void {
    const { situation, scene, stage, gestures } = this;
    const { w, h, zoom } = tableSize(this.element.clientWidth, this.element.clientHeight);
    if (!situation || zoom < 0.2) return;
    const { picker, dragged, shown } = gestures;
    const { picked, offered } = picker;
    // Once the picks can mean only one move, what is left of its gesture asks for no tap.
    const rest = picker.chosen && !dragged ? [...picker.lit] : [];
    const lit = rest.length > 0 ? new Set<string>() : picker.lit;
    const setting = { ...situation, w, h, lit, offered, picked: [...picked, ...rest], shown };
    const pieces = scene.layout(setting);
    const placed = flatten(pieces);
    gestures.aimAt(placed, zoom);

    const density = Math.min(3, devicePixelRatio) * zoom;
    stage.speed = situation.speed;
    stage.fit(w, h, { icons: scene.icons, direction: situation.direction, density });
    const { cue, marks, hint, view } = situation;
    const hinted = hint && picked.length === 0 ? scene.gestures(hint, view).at(0) : undefined;
    const pointer = cue ?? (hinted && hintCue(placed, hinted));
    const overlay = pointer
      ? cuePieces(scene, setting, placed, pointer)
      : gestures.covered
        ? []
        : markPieces(placed, marks);
    const composed = compose(scene, setting, pieces, gestures, overlay);
    stage.show(composed, scene.flourishes(news, setting));
    this.events.aim({
      held: placed.findLast((piece) => picked.includes(piece.pick ?? '') && piece.face !== undefined)?.face ?? null,
      move: gestures.picker.chosen ?? null,
      busy: gestures.busy,
      places: SEAT_MARKS.map((_, seat) => {
        const box = placed.find(({ key }) => key === `player ${seat}`);
        return box ? { x: box.x / w, y: box.y / h, w: box.w / w, h: box.h / h } : null;
      }),
    });
    // Where the lit pieces and the cards are, for scripts that play by pointer.
    const boxes = (some: Piece[]): string =>
      JSON.stringify(
        some.map(({ key, pick, x, y, w, h }) => ({ key, pick, x: x * zoom, y: y * zoom, w: w * zoom, h: h * zoom })),
      );
    this.element.dataset.targets = boxes(placed.filter((piece) => isLit(piece, lit)));
    this.element.dataset.cards = boxes(flatten(composed).filter(({ face = HIDDEN }) => face !== HIDDEN));
  }
}
