import type { Seat, Tagged } from '../../src/engine/game';
import { same } from '../../src/engine/plain';
import { BEAT, type Cue, type CueContext } from './cue';

/** The game so far, as one side saw it. `views` has the view at each event, for the latest ones. */
export interface Footage {
  events: readonly Tagged[];
  views: readonly unknown[];
  seat: Seat | null;
}

/** What is on show while the table is behind the game. */
export interface Shot {
  view: unknown;
  seat: Seat | null;
  cue: Cue;
  event: Tagged;
  /** How many events may be told of by now. */
  told: number;
  /** The events whose sounds and flourishes go with this cue. */
  fired: Tagged[];
  /** How much faster than usual it plays. */
  haste: number;
}

export type Script = (event: Tagged, context: Omit<CueContext<unknown, Tagged, string>, 'voice'>) => Cue[];

/** More events than this are a reload or a jump, and are skipped. */
const LONGEST_BACKLOG = 60;
/** A backlog of more beats than this plays faster, up to a limit. */
const UNHURRIED = 45;
const MOST_HASTE = 2.5;

/** The cues of one event, each with the view that it shows. Without that view there are none. */
export function shotsOf(script: Script, { events, views, seat }: Footage, index: number): Shot[] {
  const after = views[index];
  if (after === undefined) return [];
  const before = views[index - 1] ?? after;
  const event = events[index];
  const cues = script(event, { before, after, previous: events[index - 1], next: events[index + 1], seat });
  const marked = (flag: 'fires' | 'tells'): number => {
    const named = cues.findIndex((cue) => cue[flag]);
    return named < 0 ? cues.findIndex(({ early }) => !early) : named;
  };
  return cues.map((cue, i) => ({
    view: cue.early ? before : after,
    seat,
    cue,
    event,
    told: i < marked('tells') ? index : index + 1,
    fired: i === marked('fires') ? [event] : [],
    haste: 1,
  }));
}

/** Stands between the game and the table, and shows what happened one cue at a time. The game never waits for it. */
export class Director {
  /** Null when the table has caught up with the game. */
  showing: Shot | null = null;
  /** 1 is the normal speed. At 0, cues take no time. */
  tempo = 1;
  private footage: Footage | undefined;
  private queue: Shot[] = [];
  /** The events whose sounds and flourishes are due. */
  private readonly news: Tagged[] = [];
  /** How many events had been told of when they were asked for again. */
  private seen = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public script: Script,
    private readonly changed: () => void,
  ) {}

  /** Takes the game as it now stands. It doesn't call back: the caller reads `showing`. */
  take(footage: Footage): void {
    const { events } = footage;
    const known = this.footage?.events;
    const reseated = this.footage?.seat !== footage.seat;
    this.footage = footage;
    if (known === events && !reseated) return;
    const from = known?.length ?? 0;
    const rewritten = known !== undefined && from > 0 && !same(known[from - 1], events[from - 1]);
    if (!known || rewritten || reseated || events.length - from > LONGEST_BACKLOG) this.stop();
    else if (this.tempo === 0) {
      this.stop();
      this.news.push(...events.slice(from));
    } else this.enqueue(from);
  }

  /** How many events the history may tell of. */
  get told(): number {
    return this.showing ? Math.max(this.seen, this.showing.told) : (this.footage?.events.length ?? 0);
  }

  takeNews(): Tagged[] {
    return this.news.splice(0).slice(-LONGEST_BACKLOG);
  }

  /** Shows again all that has happened from this event on. */
  again(from: number): void {
    const { told } = this;
    this.stop();
    this.seen = told;
    this.enqueue(from);
    this.changed();
  }

  /** Says whether there was anything to skip. */
  skip(): boolean {
    if (!this.showing) return false;
    this.stop();
    this.changed();
    return true;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.queue = [];
    this.seen = 0;
    this.showing = null;
  }

  private enqueue(from: number): void {
    const { footage } = this;
    for (let index = from; footage && index < footage.events.length; index++)
      this.queue.push(...shotsOf(this.script, footage, index));
    if (new Set(this.queue.map(({ told }) => told)).size > LONGEST_BACKLOG) this.stop();
    else if (!this.showing) this.advance();
  }

  /** A cue of no beats is merged into the next. */
  private advance(): void {
    const next = this.queue.findIndex(({ cue }) => cue.beats > 0);
    const taken = this.queue.splice(0, next < 0 ? this.queue.length : next + 1);
    this.news.push(...taken.flatMap(({ fired }) => fired));
    if (next < 0) {
      this.showing = null;
      return;
    }
    const backlog = this.queue.reduce((beats, { cue }) => beats + cue.beats, 0);
    const haste = Math.min(MOST_HASTE, Math.max(1, backlog / UNHURRIED));
    this.showing = { ...taken[next], haste };
    const step = (): void => {
      this.advance();
      this.changed();
    };
    this.timer = setTimeout(step, (taken[next].cue.beats * BEAT) / ((this.tempo || 1) * haste));
  }
}
