import { HIDDEN, type Tagged } from '../../src/engine/game';
import { Picker } from './picker';
import { contains, type Spot } from './placing';
import type { Piece } from './scene';

const HOVER = 450;
const LONG_PRESS = 400;
/** In CSS pixels: a finger that slips less than `DRAG` has tapped, and a piece that is carried less than `DROP` waits to be confirmed. */
const DRAG = 28;
const DROP = 64;
/** A tap this soon after the last, and this near it, is the second half of a double tap. */
const BOUNCE = { time: 300, distance: 24 };

interface GestureEvents {
  change(): void;
  /** A tap has landed. Says whether it was spent on skipping ahead. */
  skip(): boolean;
  /** A piece has been dragged onto its target, which chose this move. */
  drop(move: Tagged): void;
}

/** Reads the pointer: tap or drag to choose a move, and tap, hover or hold to read a card. It never makes a move. */
export class Gestures {
  readonly picker = new Picker<Tagged>();
  /** What taps have opened, such as the page of a long hand. */
  shown: Record<string, number> = {};
  enlarged: Piece | undefined;
  /** A tap enlarged it, so it stays until the next. */
  pinned = false;
  private pieces: readonly Piece[] = [];
  private zoom = 1;
  private hovered: string | undefined;
  private press: (Spot & { piece: Piece | undefined; drag?: Spot; at: number; held?: boolean }) | undefined;
  private lastTap = { x: 0, y: 0, at: Number.NEGATIVE_INFINITY };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly element: HTMLElement,
    private readonly events: GestureEvents,
  ) {
    const options = { signal: this.listening.signal };
    element.addEventListener('pointerdown', (event) => this.down(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.up(event), options);
    element.addEventListener('pointercancel', () => this.release(), options);
    element.addEventListener(
      'pointerleave',
      (event) => event.pointerType === 'mouse' && !this.pinned && this.release(),
      options,
    );
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    addEventListener('keydown', (event) => event.key === 'Escape' && this.dismiss(), options);
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.listening.abort();
  }

  /** Takes the pieces that now lie under the pointer, and how far they are magnified. */
  aimAt(pieces: readonly Piece[], zoom: number): void {
    this.pieces = pieces;
    this.zoom = zoom;
  }

  /** The piece that is being dragged, and how far it has come. */
  get dragged(): { key: string; x: number; y: number } | undefined {
    const { piece, drag } = this.press ?? {};
    return piece && drag && { key: piece.key, ...drag };
  }

  private get sheet(): Piece | undefined {
    return this.pieces.findLast(
      ({ sets, hides }) => sets && hides && Object.keys(sets).some((name) => this.shown[name]),
    );
  }

  /** Whether a card or a sheet is open over the table. */
  get covered(): boolean {
    return this.pinned || this.sheet !== undefined;
  }

  /** Whether there is anything to dismiss. */
  get busy(): boolean {
    return this.covered || this.picker.picked.length > 0;
  }

  /** Closes what is on top: an enlarged card, then a sheet, then whatever has been picked. */
  dismiss(): void {
    const { sheet } = this;
    if (!this.pinned && sheet) Object.assign(this.shown, sheet.sets);
    else if (!this.pinned) this.picker.choose(undefined);
    this.release();
  }

  /** A move has been made, so what was opened for it closes. */
  reset(): void {
    this.shown = { page: this.shown.page ?? 0 };
    this.picker.choose(undefined);
  }

  private locate(event: PointerEvent): Spot {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (event.clientX - left) / this.zoom, y: (event.clientY - top) / this.zoom };
  }

  /** A lit piece takes the pick even under others, so a card can be dropped anywhere on a crowded base. */
  private under(at: Spot, except?: Piece): { top?: Piece; target?: Piece } {
    const stack = this.pieces.filter((piece) => piece.key !== except?.key && contains(piece, at)).reverse();
    const active = stack.find(({ sets, pick = '' }) => sets || this.picker.takes(pick));
    const cover = stack.findIndex((piece) => piece.sets);
    const top = stack
      .slice(0, cover < 0 ? undefined : cover + 1)
      .find((piece) => piece.face !== undefined && piece.face !== HIDDEN);
    // A card that lies on a sheet is there to be read, and a tap on it is no tap on the sheet.
    return { top, target: top && active?.sets && active.hides ? undefined : active };
  }

  private enlarge(piece: Piece | undefined): void {
    clearTimeout(this.timer);
    if (piece?.key === this.enlarged?.key) return;
    this.enlarged = piece;
    this.events.change();
  }

  private down(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const at = this.locate(event);
    const { top, target } = this.pinned ? {} : this.under(at);
    const press = { piece: target, ...at, at: event.timeStamp, held: false };
    this.press = press;
    clearTimeout(this.timer);
    const hold = (): void => {
      press.held = true;
      this.enlarge(top);
    };
    if (top) this.timer = setTimeout(hold, LONG_PRESS);
  }

  private move(event: PointerEvent): void {
    const at = this.locate(event);
    const { press, picker } = this;
    if (!press) {
      const { top, target } = this.under(at);
      this.element.style.cursor = target ? 'pointer' : '';
      if (event.pointerType !== 'mouse' || this.pinned || top?.key === this.hovered) return;
      this.hovered = top?.key;
      this.enlarge(undefined);
      if (top) this.timer = setTimeout(() => this.enlarge(top), HOVER);
      return;
    }
    const drag = { x: at.x - press.x, y: at.y - press.y };
    const pick = press.piece?.pick;
    // A finger that wanders while it holds a card open is still reading.
    if (pick === undefined || press.held) return;
    if (!press.drag && (Math.hypot(drag.x, drag.y) * this.zoom < DRAG || !picker.lifts(pick))) return;
    if (!press.drag) picker.picked = [pick];
    clearTimeout(this.timer);
    press.drag = drag;
    this.enlarged = undefined;
    this.events.change();
  }

  private up(event: PointerEvent): void {
    const { press, pinned, picker, lastTap } = this;
    if (!press) return;
    const at = press.drag ? this.locate(event) : { x: press.x, y: press.y };
    const { top, target } = this.under(at, press.drag && press.piece);
    const bounced =
      press.at - lastTap.at < BOUNCE.time && Math.hypot(at.x - lastTap.x, at.y - lastTap.y) < BOUNCE.distance;
    this.press = undefined;
    clearTimeout(this.timer);
    if (bounced && !press.drag && !press.held) return;
    this.lastTap = { ...at, at: event.timeStamp };
    this.enlarged = undefined;
    this.pinned = false;
    if (press.drag) {
      const lands = picker.lit.has(target?.pick ?? '');
      picker.choose(lands ? target?.pick : undefined);
      const isCarried = Math.hypot(press.drag.x, press.drag.y) * this.zoom >= DROP;
      if (lands && isCarried && picker.chosen) this.events.drop(picker.chosen);
    } else if (!pinned && !press.held && !this.events.skip()) this.tap(top, target);
    this.events.change();
  }

  private tap(top: Piece | undefined, target: Piece | undefined): void {
    if (target?.sets && !this.picker.lit.has(target.pick ?? '')) Object.assign(this.shown, target.sets);
    else if (target || !top) this.picker.choose(target?.pick);
    else {
      this.enlarged = top;
      this.pinned = true;
    }
  }

  private release(): void {
    this.press = undefined;
    this.hovered = undefined;
    this.enlarged = undefined;
    this.pinned = false;
    clearTimeout(this.timer);
    this.events.change();
  }
}
