import * as v from 'valibot';
import { Store } from './store';
import { LANGUAGES } from './voice';

const KEY = 'dorehami/settings';
export const SPEEDS = [0.6, 1, 2, 0] as const;

/** Each setting falls back by itself, so one bad or missing field loses none of the others. */
const settingsSchema = v.object({
  format: v.fallback(v.literal(1), 1),
  name: v.fallback(v.string(), ''),
  /** The tables at which we have said that this browser may lose the seat. */
  warned: v.fallback(v.array(v.string()), []),
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  sound: v.fallback(v.boolean(), true),
  /** In per cent. */
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 70),
  /** Null leaves it to each table's key. */
  picture: v.fallback(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999))), null),
  /** The keys of the people whose chat and reactions we don't show. */
  muted: v.fallback(v.array(v.string()), []),
  /** By game, the level of the bots that one tap starts. */
  levels: v.fallback(v.record(v.string(), v.picklist(['easy', 'normal', 'hard'])), {}),
  notify: v.fallback(v.boolean(), false),
  /** A move's button asks for a confirmation, as the canvas does. */
  confirm: v.fallback(v.boolean(), false),
  /** A move that is the only choice is made for the player. */
  autoPass: v.fallback(v.boolean(), true),
  /** Null until its person has said. */
  alwaysRoll: v.fallback(v.nullable(v.boolean()), null),
  /** We have said how to keep things in a browser that won't promise to. */
  advised: v.fallback(v.boolean(), false),
  /** Null follows the system's wish for reduced motion. */
  speed: v.fallback(v.nullable(v.picklist(SPEEDS)), null),
});
export type Preferences = v.InferOutput<typeof settingsSchema>;

function stored(): Preferences {
  try {
    return v.parse(settingsSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(settingsSchema, {});
  }
}

export const settings = new Store(stored());

settings.follow((value) => {
  try {
    localStorage.setItem(KEY, JSON.stringify(value));
  } catch {
    // With storage blocked, settings last as long as the page does.
  }
});

/** Takes settings from outside, each by itself as when they are read from storage. */
export function restoreSettings(brought: Record<string, unknown>): void {
  settings.set(v.parse(settingsSchema, { ...settings.value, ...brought }));
}

const SPOKEN = navigator.languages.flatMap((tag) => LANGUAGES.find((known) => tag.split('-')[0] === known) ?? []);

export function languageOf({ language }: Preferences): (typeof LANGUAGES)[number] {
  return language ?? SPOKEN.at(0) ?? 'en';
}

export function speedOf({ speed }: Preferences): number {
  return speed ?? (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 1);
}
