import { HIDDEN, type Tagged } from '../../src/engine/game';
import { Picker } from './picker';
import { contains } from './placing';
import type { Piece } from './scene';

const HOVER = 450;
const LONG_PRESS = 400;
const DRAG = 10;

/** Reads the pointer: click, tap or drag to make a move, and hover or hold to read a card. It draws nothing. */
export class Gestures {
  readonly picker = new Picker<Tagged>();
  /** What taps have opened, such as the page of a long hand. */
  shown: Record<string, number> = {};
  enlarged: Piece | undefined;
  private pieces: readonly Piece[] = [];
  private zoom = 1;
  private hovered: string | undefined;
  private press:
    | { piece: Piece | undefined; x: number; y: number; drag?: { x: number; y: number }; at: number }
    | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly element: HTMLElement,
    private readonly events: { change(): void; play(move: Tagged): void },
  ) {
    const options = { signal: this.listening.signal };
    element.addEventListener('pointerdown', (event) => this.down(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.up(event), options);
    element.addEventListener('pointercancel', () => this.release(), options);
    element.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && this.release(), options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    addEventListener('keydown', (event) => event.key === 'Escape' && this.choose(undefined), options);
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
    this.events.change();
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
    this.events.change();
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
    else if (top && event.timeStamp - press.at >= LONG_PRESS) this.events.change();
    else if (target?.sets && !this.picker.lit.has(target.pick ?? '')) {
      Object.assign(this.shown, target.sets);
      this.events.change();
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
    this.events.change();
  }

  private choose(pick: string | undefined): void {
    const move = this.picker.choose(pick);
    if (move) this.shown = { page: this.shown.page ?? 0 };
    this.events.change();
    if (move) this.events.play(move);
  }
}
