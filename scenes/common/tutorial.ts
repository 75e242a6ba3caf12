import type { Forecast } from '../../src/engine/forecast';
import type { Tagged } from '../../src/engine/game';

/** Where the learner stands. They always have seat 0. */
export interface Juncture<View = unknown, Move = Tagged> {
  view: View;
  moves: readonly Move[];
  events: readonly Tagged[];
  forecastOf(move: Move): Forecast | null | undefined;
}

/** One thing to learn. It comes up when its words are true of the table, whatever was chosen before. */
export interface Lesson<View = unknown, Move = Tagged, Key extends string = string> {
  text: Key;
  when(juncture: Juncture<View, Move>): boolean;
  /** The moves that show it; without this, all of them. */
  offers?(move: Move, juncture: Juncture<View, Move>): boolean;
  /** It is about what has just happened, and is only read. */
  note?: boolean;
  /** The deal may never bring it up. */
  optional?: boolean;
}

/** The start of a game from a fixed seed, against `easy` bots. */
export interface Tutorial<View = unknown, Move = Tagged, Key extends string = string> {
  seats: number;
  seed: number;
  /** How you win, what to do between lessons, and how the game ends. */
  opening: Key;
  meanwhile(juncture: Juncture<View, Move>): Key;
  closing: Key;
  lessons: readonly Lesson<View, Move, Key>[];
}

export interface Teaching {
  kind: 'note' | 'lesson' | 'meanwhile' | 'closing';
  text: string;
  moves: Tagged[];
}

/** What to say and to offer when the learner is to move, or the game is over. */
export function teach(tutorial: Tutorial, learnt: ReadonlySet<string>, juncture: Juncture): Teaching {
  const { opening, meanwhile, closing, lessons } = tutorial;
  if (!learnt.has(opening)) return { kind: 'note', text: opening, moves: [] };
  const left = lessons.filter(({ text }) => !learnt.has(text));
  if (juncture.moves.length === 0 || left.every(({ optional }) => optional))
    return { kind: 'closing', text: closing, moves: [] };
  for (const { text, when, offers, note } of left) {
    if (!when(juncture)) continue;
    const moves = juncture.moves.filter((move) => offers?.(move, juncture) ?? true);
    if (note || moves.length > 0) return note ? { kind: 'note', text, moves: [] } : { kind: 'lesson', text, moves };
  }
  return { kind: 'meanwhile', text: meanwhile(juncture), moves: [...juncture.moves] };
}
