import type { Face, Seat, Tagged } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import type { Cue, CueContext } from './cue';
import type { Paint } from './picture';

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** One thing on the table. A piece that keeps its `key` from one layout to the next flies to its new place. */
export interface Piece extends Box {
  key: string;
  paint: Paint;
  /** The name by which gestures refer to it. */
  pick?: string;
  /** Tapping it changes what the scene shows, such as the page of a long hand. */
  sets?: Readonly<Record<string, number>>;
  /** Lit although it is no step of a gesture, because it leads to one. */
  beckons?: boolean;
  /** The face that hovering or a long press enlarges. */
  face?: Face;
  /** The keys of the pieces that it flies in from and away to. */
  from?: string;
  to?: string;
  /** How it shows a change of picture. */
  change?: 'flip' | 'tumble' | 'pop';
  /** What it shows while it tumbles, before it lands on its own picture. */
  blur?: Paint[];
  /** How long its animation waits, in beats. */
  delay?: number;
  /** A number that counts up to its new value, with the picture for each value on the way. */
  counter?: { value: number; paint(value: number): Paint };
  /** It follows the pointer, with no animation. */
  raised?: boolean;
  /** In degrees, clockwise about its middle. */
  angle?: number;
  opacity?: number;
  /** It casts a card's shadow. */
  shadow?: boolean;
  /** Pieces that move, turn and fade with it. Their boxes are measured from its top left corner. */
  children?: Piece[];
  /** Its picture is mostly clear, so it hides nothing of what lies under it. */
  sheer?: boolean;
  /** It hides what lies under it on purpose: the top of a pile, or a sheet that a tap closes. */
  hides?: boolean;
}

/** A passing picture: it flies between two pieces, rises from one and fades, or bursts from one as particles. */
export interface Flourish {
  paint: Paint;
  w: number;
  h: number;
  from: string;
  to?: string;
  delay?: number;
  /** The number of particles. */
  burst?: number;
}

/** The last three are each game's closing phrase. */
export type Sound =
  | 'card'
  | 'shuffle'
  | 'dice'
  | 'coin'
  | 'coins'
  | 'gavel'
  | 'drum'
  | 'applause'
  | 'fanfare'
  | 'santur'
  | 'march'
  | 'horns';

/** All that a layout may depend on. It holds no rules: only a view, and which picks are lit. */
export interface Setting<View, Move, Key extends string> {
  w: number;
  h: number;
  view: View;
  seat: Seat | null;
  onTurn: readonly Seat[];
  secret: Move | null;
  voice: Voice<Key>;
  lit: ReadonlySet<string>;
  /** Like `lit`, but it stays as it is when a last pick is made, so that a list keeps its shape. */
  offered?: ReadonlySet<string>;
  /** The picks made so far. */
  picked: readonly string[];
  shown: Readonly<Record<string, number>>;
}

/** A group of pictures on the rules page. */
export interface Exhibit {
  heading: string;
  note?: string;
  /** Each picture's height over its width. */
  shape: number;
  /** A screen reader gets `alt`, and everyone `caption`. */
  items: { paint: Paint; alt?: string; caption?: string }[];
}

export interface Scene<View = never, Move = never, Event = never, Key extends string = string> {
  icons: Readonly<Record<string, string>>;
  /** The table, back to front. */
  layout(setting: Setting<View, Move, Key>): Piece[];
  /** The ways to make a move on the table, each a sequence of picks. */
  gestures(move: Move, view: View): string[][];
  /** Whether the move also gets a button that is always in sight. */
  hasButton(move: Move, view: View): boolean;
  /** How an event is shown. Without this, each takes one short cue. */
  cues?(event: Event, context: CueContext<View, Event, Key>): Cue[];
  flourishes(events: readonly Event[], setting: Setting<View, Move, Key>): Flourish[];
  sound(event: Event): Sound | null;
  card(face: Face, voice: Voice<Key>): Paint;
  /** Pieces other than cards, for the gallery. */
  exhibits?(voice: Voice<Key>): Exhibit[];
}

export type AnyScene = Scene<unknown, Tagged, Tagged>;

/** A card's height over its width. */
export const CARD_SHAPE = 1.42;
/** The least that a finger needs. */
export const TOUCH = 44;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function centred(box: Box, w: number, h: number): Box {
  return { x: box.x + (box.w - w) / 2, y: box.y + (box.h - h) / 2, w, h };
}

/** The largest card that fits in the middle of a box. */
export function cardIn(box: Box): Box {
  const w = Math.min(box.w, box.h / CARD_SHAPE);
  return centred(box, w, w * CARD_SHAPE);
}

/** Equal cells, row by row, with a short last row centred. */
export function grid(box: Box, count: number, columns: number, gap: number): Box[] {
  const rows = Math.ceil(count / columns);
  const [w, h] = [(box.w - gap * (columns - 1)) / columns, (box.h - gap * (rows - 1)) / rows];
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns);
    const missing = row === rows - 1 ? rows * columns - count : 0;
    return { x: box.x + ((i % columns) + missing / 2) * (w + gap), y: box.y + row * (h + gap), w, h };
  });
}

/** Cards side by side in the middle of a box, overlapping if they must. */
export function fan(box: Box, count: number, w: number, gap: number): Box[] {
  const step = count > 1 ? Math.min(w + gap, (box.w - w) / (count - 1)) : 0;
  const first = centred(box, w + step * (count - 1), w * CARD_SHAPE);
  return Array.from({ length: count }, (_, i) => ({ ...first, x: first.x + i * step, w }));
}
