import { type Face, HIDDEN, type Seat, type Tagged } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import { halo } from './art';
import { Picker } from './picker';
import { type Box, CARD_SHAPE, clamp, type Piece, type Scene, type Setting } from './scene';
import { Stage } from './stage';
import { SAFFRON, TURQUOISE } from './theme';

export type AnyScene = Scene<unknown, Tagged, Tagged>;

export interface Moment {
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

/** On a larger canvas than this, the whole table is magnified, so that its text grows with its cards. */
const ROOMY = { w: 1060, h: 720 };
const HOVER = 450;
const LONG_PRESS = 400;
const DRAG = 10;
const GLOW = 8;
const LIFT = 10;

function contains({ x, y, w, h }: Box, at: { x: number; y: number }): boolean {
  return at.x >= x && at.x <= x + w && at.y >= y && at.y <= y + h;
}

/** A game's scene under the pointer: click, tap or drag to make a move, and hover or hold to read a card. */
export class Tabletop {
  private moment: Moment | undefined;
  private pieces: Piece[] = [];
  private zoom = 1;
  private readonly picker = new Picker<Tagged>();
  private shown: Record<string, number> = {};
  private enlarged: Piece | undefined;
  private hovered: string | undefined;
  private press:
    | { piece: Piece | undefined; x: number; y: number; drag?: { x: number; y: number }; at: number }
    | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();
  private readonly resizing = new ResizeObserver(() => this.draw());

  private constructor(
    private readonly element: HTMLElement,
    private readonly stage: Stage,
    private readonly scene: AnyScene,
    private readonly events: TabletopEvents,
  ) {
    const options = { signal: this.listening.signal };
    element.addEventListener('pointerdown', (event) => this.down(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.up(event), options);
    element.addEventListener('pointercancel', () => this.release(), options);
    element.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && this.release(), options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    addEventListener('keydown', (event) => event.key === 'Escape' && this.choose(undefined), options);
    this.resizing.observe(element);
  }

  static async create(element: HTMLElement, scene: AnyScene, events: TabletopEvents): Promise<Tabletop> {
    return new Tabletop(element, await Stage.create(element), scene, events);
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.resizing.disconnect();
    this.stage.destroy();
  }

  /** `news` are the events since the last moment shown. */
  show(moment: Moment, news: readonly Tagged[]): void {
    if (moment.seat !== this.moment?.seat) this.shown = {};
    if (news.length > 0 || moment.seat !== this.moment?.seat) this.enlarged = undefined;
    this.moment = moment;
    this.picker.offer(moment.moves, (move) => this.scene.gestures(move, moment.view));
    this.draw(news);
  }

  private draw(news: readonly Tagged[] = []): void {
    const { moment, scene, stage, picker } = this;
    const { clientWidth, clientHeight } = this.element;
    const zoom = Math.max(1, Math.min(clientWidth / ROOMY.w, clientHeight / ROOMY.h));
    const [w, h] = [clientWidth / zoom, clientHeight / zoom];
    this.zoom = zoom;
    if (!moment || w < 100 || h < 100) return;
    const { lit, picked } = picker;
    const setting: Setting<unknown, Tagged, string> = { ...moment, w, h, lit, picked, shown: this.shown };
    this.pieces = scene.layout(setting);
    const isLit = (piece: Piece): boolean => piece.beckons === true || lit.has(piece.pick ?? '');

    const drawn: Piece[] = [];
    const above: Piece[] = [];
    for (const laid of this.pieces) {
      const held = picked.includes(laid.pick ?? '');
      const drag = laid.key === this.press?.piece?.key ? this.press.drag : undefined;
      const lifted = held ? { ...laid, y: Math.max(0, laid.y - LIFT) } : laid;
      const piece = drag ? { ...laid, x: laid.x + drag.x, y: laid.y + drag.y, raised: true } : lifted;
      (drag ? above : drawn).push(piece);
      if (drag || !(held || isLit(piece))) continue;
      const around = { x: piece.x - GLOW, y: piece.y - GLOW, w: piece.w + 2 * GLOW, h: piece.h + 2 * GLOW };
      drawn.push({ key: `glow ${piece.key}`, ...around, paint: halo(held ? TURQUOISE : SAFFRON, GLOW) });
    }
    if (this.enlarged?.face !== undefined) above.push(this.enlargement(this.enlarged, this.enlarged.face, setting));

    stage.speed = moment.speed;
    stage.fit(
      w,
      h,
      { icons: scene.icons, direction: moment.direction, density: Math.min(3, devicePixelRatio) * zoom },
      moment.language,
    );
    stage.show([...drawn, ...above], scene.flourishes(news, setting));
    this.events.hold(this.pieces.findLast((piece) => picked.includes(piece.pick ?? ''))?.face ?? null);
    // Where the lit pieces are, for scripts that play by pointer.
    const targets = this.pieces
      .filter(isLit)
      .map(({ pick, x, y, w, h }) => ({ pick, x: x * zoom, y: y * zoom, w: w * zoom, h: h * zoom }));
    this.element.dataset.targets = JSON.stringify(targets);
  }

  /** Above the card if there is room, and otherwise beside it. */
  private enlargement(near: Box, face: Face, { w, h, voice }: Setting<unknown, Tagged, string>): Piece {
    const width = Math.min(230, w - 16, (h - 16) / CARD_SHAPE);
    const height = width * CARD_SHAPE;
    const fitsAbove = near.y > height + 12;
    const beside = near.x + near.w / 2 > w / 2 ? near.x - width - 10 : near.x + near.w + 10;
    return {
      key: `enlarged ${face}`,
      x: clamp(fitsAbove ? near.x + (near.w - width) / 2 : beside, 8, w - width - 8),
      y: clamp(fitsAbove ? near.y - height - 12 : near.y + (near.h - height) / 2, 8, h - height - 8),
      w: width,
      h: height,
      paint: this.scene.card(face, voice),
    };
  }

  private locate(event: PointerEvent): { x: number; y: number } {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (event.clientX - left) / this.zoom, y: (event.clientY - top) / this.zoom };
  }

  /** A lit piece takes the pick even under others, so a card can be dropped anywhere on a crowded base. */
  private under(at: { x: number; y: number }, except?: Piece): { top?: Piece; target?: Piece } {
    const { lit } = this.picker;
    const stack = this.pieces.filter((piece) => piece.key !== except?.key && contains(piece, at)).reverse();
    const active = stack.filter(
      (piece) => piece.sets || this.picker.starts(piece.pick ?? '') || lit.has(piece.pick ?? ''),
    );
    const cover = stack.findIndex((piece) => piece.sets);
    const top = stack
      .slice(0, cover < 0 ? undefined : cover + 1)
      .find((piece) => piece.face !== undefined && piece.face !== HIDDEN);
    return { top, target: active[0] };
  }

  private enlarge(piece: Piece | undefined): void {
    clearTimeout(this.timer);
    if (piece?.key === this.enlarged?.key) return;
    this.enlarged = piece;
    this.draw();
  }

  private down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const at = this.locate(event);
    const { top, target } = this.under(at);
    this.press = { piece: target, ...at, at: event.timeStamp };
    clearTimeout(this.timer);
    if (top) this.timer = setTimeout(() => this.enlarge(top), LONG_PRESS);
  }

  private move(event: PointerEvent): void {
    const at = this.locate(event);
    const { press, picker } = this;
    if (!press) {
      const { top, target } = this.under(at);
      this.element.style.cursor = target ? 'pointer' : '';
      if (event.pointerType !== 'mouse' || top?.key === this.hovered) return;
      this.hovered = top?.key;
      this.enlarge(undefined);
      if (top) this.timer = setTimeout(() => this.enlarge(top), HOVER);
      return;
    }
    const drag = { x: at.x - press.x, y: at.y - press.y };
    const pick = press.piece?.pick;
    if (pick === undefined || (!press.drag && (Math.hypot(drag.x, drag.y) < DRAG || !picker.lifts(pick)))) return;
    if (!press.drag) picker.picked = [pick];
    clearTimeout(this.timer);
    press.drag = drag;
    this.enlarged = undefined;
    this.draw();
  }

  private up(event: PointerEvent): void {
    const { press } = this;
    if (!press) return;
    const at = this.locate(event);
    const { top, target } = this.under(at, press.drag && press.piece);
    const wasEnlarged = this.enlarged?.key;
    this.press = undefined;
    clearTimeout(this.timer);
    this.enlarged = undefined;
    if (press.drag) this.choose(this.picker.lit.has(target?.pick ?? '') ? target?.pick : undefined);
    else if (top && event.timeStamp - press.at >= LONG_PRESS) this.draw();
    else if (target?.sets && !this.picker.lit.has(target.pick ?? '')) {
      Object.assign(this.shown, target.sets);
      this.draw();
    } else {
      if (!target && top?.key !== wasEnlarged) this.enlarged = top;
      this.choose(target?.pick);
    }
  }

  private release(): void {
    this.press = undefined;
    this.hovered = undefined;
    this.enlarged = undefined;
    clearTimeout(this.timer);
    this.draw();
  }

  private choose(pick: string | undefined): void {
    const move = this.picker.choose(pick);
    if (move) this.shown = { page: this.shown.page ?? 0 };
    this.draw();
    if (move) this.events.play(move);
  }
}
