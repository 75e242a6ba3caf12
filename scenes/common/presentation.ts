import type { Tagged } from '../../src/engine/game';
import type { Narrator } from '../../src/games/narrator';
import type { Scene } from './scene';

type Languages<T> = Readonly<Record<'en' | 'fa', T>>;

/** One thing to learn, and the moves that show it. */
export interface Lesson<View = unknown, Move = Tagged, Key extends string = string> {
  text: Key;
  shows(move: Move, view: View): boolean;
}

/** A short game from a fixed seed, against one `easy` bot, in which every lesson comes up. */
export interface Tutorial<View = unknown, Move = Tagged, Key extends string = string> {
  seed: number;
  lessons: readonly Lesson<View, Move, Key>[];
}

/** All that the page needs to show one game. It is loaded only when that game is. */
export interface Presentation<View = unknown, Move = Tagged, Event = Tagged, Key extends string = string> {
  texts: Languages<Readonly<Record<Key, string>>>;
  narrator: Narrator<Move, Event, View, Key>;
  scene: Scene<View, Move, Event, Key>;
  tutorial: Tutorial<View, Move, Key>;
}

/** What the home page shows of a game. */
export interface Cover {
  id: string;
  icons: readonly [string, string, string];
  hue: readonly [dark: string, light: string];
  players: { min: number; max: number; solo: number };
  minutes: number;
  texts: Languages<{ title: string; blurb: string }>;
  load(): Promise<Presentation>;
}

/** The first lesson not yet learnt that a move on offer shows; failing that, one already learnt. */
export function nextLesson(
  { lessons }: Tutorial,
  learnt: ReadonlySet<string>,
  moves: readonly Tagged[],
  view: unknown,
): { text: string | null; move: Tagged } | undefined {
  for (const fresh of [true, false]) {
    for (const { text, shows } of lessons) {
      const move = learnt.has(text) !== fresh && moves.find((offered) => shows(offered, view));
      if (move) return { text: fresh ? text : null, move };
    }
  }
  return moves.length > 0 ? { text: null, move: moves[0] } : undefined;
}
