import type { Card, Face, Seat, Showing } from '../../engine/game';
import type { Effect } from './card-types';

export const MAX_PLAYS = 10;
export const MAX_TURNS_EACH = 50;

/** A card on the table. */
export interface InPlay {
  card: Card;
  face: Face;
  /** When it arrived. Older cards trigger first. */
  age: number;
}

export interface Lasting extends InPlay {
  owner: Seat;
}

export interface Minion extends InPlay {
  owner: Seat;
  controller: Seat;
  boost: number;
  turnBoost: number;
  actions: Lasting[];
}

export interface Base extends InPlay {
  minions: Minion[];
  actions: Lasting[];
  capacityChange: number;
  pointsChange: number;
}

export interface Player {
  factions: number[];
  deck: Card[];
  hand: Card[];
  discard: Card[];
  points: number;
  /** Cards still to be drawn before play goes on. */
  owed: number;
  mustShuffle: boolean;
}

/** The standpoint from which a card's text is read. */
export interface Source {
  card: Card;
  face: Face;
  /** Nobody, for a base's aura. */
  you: Seat | null;
  /** The base's card. */
  here: Card | null;
  host: Card | null;
  subject: Card | null;
}

/** One card's effects, part resolved. */
export interface Job extends Source {
  you: Seat;
  effects: Effect[];
  /** It finishes before any base is captured. */
  urgent: boolean;
  /** It was triggered, and the table has yet to be told. */
  unannounced: boolean;
  /** Minions whose new base has yet to be chosen. */
  moving: Card[];
}

export interface Capture {
  face: Face;
  points: number;
  capacity: number;
  powers: number[][];
  awarded: number[];
}

export type Phase = 'first-player' | 'draft' | 'turn-start' | 'play' | 'turn-end' | 'over';

export interface State {
  /** The table option: whether the extra minion is always allowed. */
  extraMinion: boolean;
  phase: Phase;
  first: Seat;
  turn: Seat;
  /** How many turns have begun. */
  turns: number;
  players: Player[];
  basePile: Card[];
  bases: Base[];
  /** A base that has been drawn for a place, and is yet to be turned up. */
  arriving: { card: Card; place: number }[];
  captures: Capture[];
  plays: { made: number; minions: number; actions: number };
  /** Actions that go to their owners' discard piles at the end of the turn. */
  used: { card: Card; owner: Seat }[];
  /** What is yet to resolve, first job first. */
  jobs: Job[];
  /** Cards that have triggered since the last play, capture, or start or end of a turn. */
  triggered: Card[];
  showings: Showing[];
  /** Ticks at every input and whenever a card arrives on the table. */
  clock: number;
}

/** Bases are named by their place, from the left. */
export type Move =
  | { kind: 'pick'; faction: number }
  | { kind: 'play'; card: Card; base?: number; minion?: Card }
  | { kind: 'end' }
  | { kind: 'minion'; card: Card }
  | { kind: 'base'; base: number }
  | { kind: 'recover'; card: Card }
  | { kind: 'skip' };

export type Event =
  | { kind: 'picked'; seat: Seat; faction: number }
  | { kind: 'turn'; seat: Seat }
  | { kind: 'drew'; seat: Seat; count: number }
  | { kind: 'reshuffled'; seat: Seat }
  | { kind: 'played'; seat: Seat; card: Card; face: Face; on: Face | null }
  | { kind: 'triggered'; card: Card; face: Face }
  | { kind: 'destroyed' | 'returned'; seat: Seat; card: Card; face: Face }
  | { kind: 'moved'; seat: Seat; card: Card; face: Face; to: Face }
  | { kind: 'power'; seat: Seat; card: Card; face: Face; amount: number }
  | { kind: 'controlled' | 'recovered'; seat: Seat; card: Card; face: Face }
  | { kind: 'base-changed'; face: Face; capacity: number; points: number }
  /** `waiting` are the cards whose triggered text has to wait until the capture is over. */
  | { kind: 'captured'; face: Face; place: number; awarded: number[]; waiting: Face[] }
  | { kind: 'new-base'; face: Face }
  | { kind: 'ended' };
