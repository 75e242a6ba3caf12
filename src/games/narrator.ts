import type { Forecast } from '../engine/forecast';
import type { Face, Seat, Seen } from '../engine/game';

export type Params = Readonly<Record<string, string | number>>;

/**
 * Turns message keys into the reader's language. In a message, `{name}` is a parameter, and `{count|card|cards}`
 * picks by one among the language's plural forms.
 */
export interface Voice<Key extends string = string> {
  t(key: Key, params?: Params): string;
  /** A seat's name, safe to put in a sentence. */
  name(seat: Seat): string;
  number(value: number): string;
  /** "a, b and c" */
  list(items: readonly string[]): string;
  /** "a, b or c" */
  either(items: readonly string[]): string;
}

export interface RulesSection {
  heading: string;
  /** Paragraphs. A line that starts with "- " is an item of a list. */
  body: string;
}

export interface ScoreLine {
  /** The result compares all seats under each label, and adds up a seat's lines that share one. */
  label: string;
  note?: string;
  points: number;
  /** Where its label comes among all seats'. */
  order?: number;
}

/** Something true of a move. Its `merit` is roughly in points, and below zero if it speaks against the move. */
export interface Fact {
  /** Two moves are compared by their facts on one topic. */
  topic: string;
  merit: number;
  text: string;
}

/** Puts one game into words: for buttons, the history, screen readers and the rules page. */
export interface Narrator<Move = never, Event = never, View = never, Key extends string = string> {
  /** `title` is the card's name, and `detail` all else that is printed on it. */
  card(face: Face, voice: Voice<Key>): { title: string; detail: string };
  hand(view: View, seat: Seat): Seen[];
  /** A button's label. Moves that differ to a player must read differently. */
  move(move: Move, view: View, seat: Seat, voice: Voice<Key>): string;
  /** A line of the history, or null for an event that is only animated. */
  event(event: Event, voice: Voice<Key>): string | null;
  /** One line for several events of one kind by one seat, where that reads better than a line for each. */
  together?(events: readonly Event[], voice: Voice<Key>): string | null;
  /** Like `together`, but only for the line that tells a player what they missed. */
  briefly?(events: readonly Event[], voice: Voice<Key>): string | null;
  /** The cards that an event's line names. */
  named?(event: Event): Face[];
  /** Whose choice an event shows, if it is the first sign of one. Without this, any event's `seat`. */
  actor?(event: Event): Seat | null;
  /** Whether an event belongs in the one line that tells a player what they missed. */
  matters?(event: Event): boolean;
  /** Whether an event begins a turn of the history. Without this, a turn begins whenever another seat acts. */
  opensTurn?(event: Event): boolean;
  /** What a move would do, in a few words. That it ends the game is said for it. */
  preview?(move: Move, view: View, forecast: Forecast<View, Event>, seat: Seat, voice: Voice<Key>): string[];
  /** What speaks for a move and against it. A hint and a review say the facts in which two moves differ most. */
  facts?(move: Move, view: View, forecast: Forecast<View, Event> | null, seat: Seat, voice: Voice<Key>): Fact[];
  /** Where in the game a seat's choice came, such as "Turn 4". */
  moment?(view: View, before: readonly Event[], seat: Seat, voice: Voice<Key>): string;
  /** The kind of move that "Always roll" makes, and of the event that it gives. */
  habit?: { move: string; event: string };
  /** What a seat on turn is being asked, in a short sentence. */
  prompt(view: View, seat: Seat, voice: Voice<Key>, moves: readonly Move[]): string;
  /** All that is on the table, a line at a time. */
  table(view: View, voice: Voice<Key>): string[];
  /** How a final score was made. The points add up to it. */
  score(view: View, seat: Seat, voice: Voice<Key>): ScoreLine[];
  /** Why the game ended. */
  ending?(view: View, voice: Voice<Key>): string;
  /** A remark on the result, such as a tie-break that decided it. */
  verdict?(view: View, voice: Voice<Key>): string | null;
  rules(voice: Voice<Key>): RulesSection[];
  /** The different cards, in groups, for the gallery. A caption, one for each face, gives its price or its copies. */
  gallery?(voice: Voice<Key>): { heading: string; note?: string; faces: Face[]; captions?: string[] }[];
}
