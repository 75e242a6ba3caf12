import type { Level } from '../bots/levels';
import type { Checks, Foul, Purpose } from '../dealer/task';
import type { Forecast } from '../engine/forecast';
import type { Outcome, Seat, Tagged } from '../engine/game';
import type { Busy } from '../lobby/bodies';
import type { ChatLine } from '../lobby/chat';
import type { Settings } from '../lobby/proposal';
import type { Standings } from '../lobby/standings';
import type { RelayReport } from '../net/relay';
import type { Reach } from '../net/transport';
import type { Reaction } from './reactions';

export type { ChatLine, Reaction };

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
  away: boolean;
  /** Whether the others could vote in a stand-in for them. */
  replaceable: boolean;
  /** Why they couldn't. */
  obstacle: 'two' | 'off' | 'early' | 'missing' | null;
}

export type Halt =
  | { kind: 'abandoned'; name: string; missing: string[] }
  | { kind: 'fork'; name: string }
  /** Two devices of one person have played on apart. */
  | { kind: 'split' }
  /** A fault of the program, for which nobody is blamed. */
  | { kind: 'fault' };

export interface SeatChange {
  at: number;
  kind: 'stand-in' | 'back' | 'resigned';
  name: string;
}

/** What only an online game has. */
export interface Refereeing {
  purpose: Purpose | 'vote';
  awaited: Awaited[];
  /** When the last real move was made, by this browser's clock. */
  since: number;
  clock: number;
  checks: Checks & { entries: number };
  cheats: { person: number; name: string; foul: Foul }[];
  /** A vote on a stand-in that is waiting for us. */
  ballot: { id: string; name: string; runner: string } | null;
  /** The others are voting on a stand-in for us. */
  accused: boolean;
  /** For whom a stand-in has been turned down since the last move. */
  turnedDown: string | null;
  /** Who was voted out, came back or resigned, and after how many events. */
  changes: SeatChange[];
  standing: 'playing' | 'watching' | 'voted-out' | 'moved' | 'arriving' | 'resigned';
  standIns: boolean;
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
  /** Resigning ended the game, so it has no scores. */
  forfeited?: boolean;
  resigners?: string[];
  halt: Halt | null;
  online: Refereeing | null;
  local: {
    canUndo: boolean;
    canHint: boolean;
    hint: Tagged | 'wanted' | null;
    curtain: Seat | null;
    /** Who could take the device to play out of turn. Null where nobody ever can. */
    cutIns: Seat[] | null;
    cuttingIn: boolean;
  } | null;
}

export interface LobbySeat {
  /** A person's key, or a bot's id. */
  id: string;
  name: string | null;
  bot: Level | null;
  runner: string | null;
  me: boolean;
  away: boolean;
  /** False beyond the game's last seat. */
  playing: boolean;
  /** Their build lacks this version of the game. */
  outdated: boolean;
  /** They have yet to agree to stand-ins or to the clock. */
  unready: boolean;
  busy: Busy | null;
}

export interface GameInfo {
  id: string;
  version: number;
  seats: { min: number; max: number };
  options: Readonly<Record<string, readonly string[]>>;
}

export type Path = 'direct' | 'relayed' | 'away';

/** How this browser is connected. It holds no secret, and no name but in `people`. */
export interface Connection {
  links: number;
  relays: RelayReport[];
  /** Everyone else who has a seat, and how we reach them. */
  people: { name: string; route: Path }[];
  /** From 0 to 1, while a long log is being fetched. */
  progress: number | null;
}

export interface TableSnapshot {
  connection: Connection;
  code: string;
  reach: Reach;
  /** How many other browsers are here. */
  others: number;
  rebuff: 'full' | 'other-version' | null;
  trouble: 'taken' | 'storage' | 'limit' | 'fault' | null;
  settings: Settings | null;
  /** The chosen game, if this build has it. */
  info: GameInfo | null;
  seats: LobbySeat[];
  leftOut: boolean;
  /** Our person's key, and their name if they have given one. */
  me: { person: string; name: string | null };
  /** The picture of each person who has chosen one. */
  pictures: Record<string, number>;
  /** The people whose places have been freed, and can be given back. */
  removed: { id: string; name: string }[];
  standings: Standings;
  listed: boolean;
  reactions: Reaction[];
  canStart: boolean;
  /** Our person must press Ready before we accept a game. */
  needsReady: boolean;
  /** Our place is with another of our devices. */
  elsewhere: boolean;
  /** A seat link is waiting for our word (`offered`), or is in use before or after our person has said it is theirs. */
  link: 'offered' | 'unconfirmed' | 'kept' | null;
  /** The game that the others have begun, if it isn't the one that we have open. */
  underWay: string | null;
  /** A game that has been proposed: who has yet to accept, and whether we have. */
  offer: { waitingFor: string[]; accepted: boolean } | null;
  inLobby: boolean;
  /** Left out when it hasn't changed. */
  chat?: ChatLine[];
  game: GameSnapshot | null;
}
