import type { Face, Seat } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';

/** One beat of animation, in milliseconds, at normal speed. */
export const BEAT = 320;

/** A small board of figures, such as each player's power at a capture. */
export interface Plaque {
  title: string;
  rows: { seat: Seat; text: string; won?: boolean }[];
}

/** One step in showing an event. Keys name pieces of the layout. */
export interface Cue {
  beats: number;
  /** The table is still as it was before the event. */
  early?: boolean;
  /** The event's sound and flourishes go with this cue, and not with the first that isn't early. */
  fires?: boolean;
  /** Likewise, its words. */
  tells?: boolean;
  /** The pieces to look at. Those of the last cue stay marked until the viewer has moved. */
  spots?: string[];
  /** Other pieces that its card or plaque must not cover. */
  keepClear?: string[];
  arrows?: [from: string, to: string][];
  /** A card to read, which is shown clear of the spots. */
  card?: Face;
  plaque?: Plaque;
}

export interface CueContext<View, Event, Key extends string> {
  before: View;
  after: View;
  previous: Event | undefined;
  /** The next event, if it has already happened. */
  next: Event | undefined;
  seat: Seat | null;
  voice: Voice<Key>;
}
