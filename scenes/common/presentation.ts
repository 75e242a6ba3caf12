import type { Face, Tagged } from '../../src/engine/game';
import type { Narrator } from '../../src/games/narrator';
import type { Tones } from './brush';
import { plainScene } from './plain-scene';
import type { AnyScene, Scene } from './scene';
import type { Backdrop } from './scenery/backdrops';
import type { Tutorial } from './tutorial';

type CoverIcon = keyof typeof import('../cover-icons');
type Languages<T> = Readonly<Record<'en' | 'fa', T>>;

/** All that the page needs to show one game. It is loaded only when that game is. */
export interface Presentation<View = unknown, Move = Tagged, Event = Tagged, Key extends string = string> {
  texts: Languages<Readonly<Record<Key, string>>>;
  narrator: Narrator<Move, Event, View, Key>;
  /** Without one, the game gets the plain scene. */
  scene?: Scene<View, Move, Event, Key>;
  tutorial?: Tutorial<View, Move, Key>;
  /** How to win, in about three sentences, each with a card or two to look at. */
  primer?: readonly { text: Key; faces: readonly Face[] }[];
}

/** What the home page shows of a game. */
export interface Cover {
  id: string;
  icons: readonly [CoverIcon, CoverIcon, CoverIcon];
  hue: readonly [dark: string, light: string];
  /** The setting behind the three icons, and each one's colours. */
  scenery?: { backdrop: Backdrop; tones: readonly [Tones, Tones, Tones] };
  players: { min: number; max: number; solo: number };
  hasTutorial?: boolean;
  minutes: { least: number; most: number };
  texts: Languages<{ title: string; blurb: string }>;
  /** The game at one version of its rules, or at its newest. It rejects a version that this page doesn't have. */
  load(version?: number): Promise<Presentation>;
}

/** Of a game's versions, oldest first, the one named, or else the newest. */
export function atVersion<T extends { version: number }>(versions: readonly T[], version?: number): T {
  const found = versions.findLast((known) => version === undefined || known.version === version);
  if (!found) throw new Error(`There is no version ${version} of this game`);
  return found;
}

const plainScenes = new WeakMap<Presentation, AnyScene>();

/** A game's own scene, or else the plain one: the same object every time. */
export function sceneOf(presentation: Presentation): AnyScene {
  const scene = presentation.scene ?? plainScenes.get(presentation) ?? plainScene(presentation.narrator);
  plainScenes.set(presentation, scene);
  return scene;
}
