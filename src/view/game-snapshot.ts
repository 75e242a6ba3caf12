import type { Level } from '../bots/levels';
import type { Ranked } from '../bots/search';
import type { Checks } from '../dealer/deal';
import type { Foul, Purpose } from '../dealer/task';
import type { Forecast } from '../engine/forecast';
import type { Outcome, Seat, Tagged } from '../engine/game';

export interface SeatSnapshot {
  /** Null for a seat that was a bot's from the start. */
  name: string | null;
  bot: Level | null;
  /** Who runs the bot, at an online table. */
  runner: string | null;
  away: boolean;
  faceUp: boolean;
  resigned?: boolean;
  /** The key of the person who sits there, at an online table. */
  person?: string;
}

/** Somebody for whom the game is waiting. */
export interface Awaited {
  person: number;
  name: string;
  me: boolean;
  /** By this browser's clock: when the wait for them began, and when they were last seen to go. */
  since: number;
  awaySince: number | null;
  hasLeft: boolean;
  /** Their page has worked out another state of the game than ours. */
  diverged: boolean;
  /**
   * What we could do about them: vote in a `stand-in`, or `claim` the win. Otherwise, why not: the game has yet to begin,
   * we have no vote, stand-ins are off or a bad key part has spoilt them, a vote is open, keys are being passed round,
   * another voter is missing, or the game is of an older format.
   */
  remedy: 'stand-in' | 'claim' | 'early' | 'no-say' | 'off' | 'spoilt' | 'voting' | 'keys' | 'missing' | 'older' | null;
}

export type Halt =
  | { kind: 'abandoned'; names: string[]; missing: string[] }
  /** One device signed two stories; two devices of one person disagree; their part of the log is full; they dispute a claim. */
  | { kind: 'fork' | 'split' | 'full' | 'disputed'; name: string }
  /** A fault of the program, for which nobody is blamed. */
  | { kind: 'fault' };

/** `arriving`: this device is catching up with its person. `moved`: another writes for them. `returning`: they have asked for their seat back. */
export type Role = 'playing' | 'watching' | 'voted-out' | 'returning' | 'moved' | 'arriving' | 'resigned' | 'left';

export interface SeatChange {
  at: number;
  kind: 'stand-in' | 'back' | 'resigned';
  name: string;
}

/** What only an online game has. */
export interface Refereeing {
  /** A game of an older format names none. */
  step?: number;
  purpose: Purpose | 'vote';
  awaited: Awaited[];
  clock: number;
  checks: Checks & { entries: number };
  cheats: { person: number; name: string; foul: Foul }[];
  /** A stand-in that somebody has wished for. */
  vote: {
    person: number;
    name: string;
    runner: string;
    onUs: boolean;
    asksUs: boolean;
    waitingFor: string[];
    refusedBy: string[];
  } | null;
  /** Who was voted out, came back or resigned, and after how many events. */
  changes: SeatChange[];
  role: Role;
  standIns: boolean;
  /** It is a game of a party's round. */
  inRound?: boolean;
  /** What our resigning would do. Null where there is none. */
  resigning: 'stand-in' | 'ends' | 'already-out' | null;
  /** Enough players have signed the result that nothing can change it. */
  final: boolean;
  claim: { by: string; against: string; disputed: boolean; onUs: boolean } | null;
}

/** All that the page shows of a game at one moment. */
export interface GameSnapshot {
  id: string;
  game: string;
  /** The version of its rules and cards. */
  version: number;
  seats: SeatSnapshot[];
  /** The seat whose side we see. */
  seat: Seat | null;
  view: unknown;
  moves: Tagged[];
  /** Our secret choice, until its reveal. */
  secret: Tagged | null;
  onTurn: Seat[];
  /** The history from event number `eventsFrom` on. Earlier events came with earlier snapshots. */
  eventsFrom: number;
  events: Tagged[];
  /** The view at each of the history's last events, as one side saw it. Views that have been sent before are left out. */
  footage?: { seat: Seat | null; views: unknown[] };
  /** What each of `moves` is sure to do. */
  forecasts?: (Forecast | null)[];
  /** The only move, if it may be made for the player. */
  formality?: Tagged | null;
  outcome: Outcome | null;
  /** By seat, how many finished ahead, where that isn't told by the scores alone. */
  places?: number[];
  /** A resignation or a claim ended the game, so it has no scores. */
  forfeited?: boolean;
  /** Our copy of the log doesn't lead to the result that stands, which is shown instead. `by` is whose conflict that is. */
  overruled?: { by: string | null; hasFile: boolean };
  resigners?: string[];
  halt: Halt | null;
  online: Refereeing | null;
  local: {
    canUndo: boolean;
    canHint: boolean;
    hint: Tagged | 'wanted' | null;
    /** The moves that the hinted one was weighed against, best first. */
    runnersUp: Ranked[];
    curtain: Seat | null;
    /** Who could take the device to play out of turn. Null where nobody ever can. */
    cutIns: Seat[] | null;
    cuttingIn: boolean;
  } | null;
}
