import type { Comparison } from '../bots/review';
import type { Options, Seat, Tagged } from '../engine/game';
import type { LocalCommand } from '../local/local-table';
import type { Reviewed } from '../local/review';
import type { Ends, Link, Reach, RelayList } from '../net/transport';
import type { TableCommand } from '../online/host';
import type { TableSnapshot } from '../online/snapshot';
import type { Challenge, LocalRecord } from '../records/local-record';
import type { Unreadable } from '../records/saved-game';
import type { GameSnapshot } from '../view/game-snapshot';

export interface LocalSetup {
  game: string;
  seats: LocalRecord['seats'];
  options?: Options;
  /** A fixed deal, and the moves that have been made in it. */
  seed?: number;
  moves?: LocalRecord['moves'];
  version?: number;
  challenge?: Challenge;
  /** A tutorial is not stored. */
  unsaved?: boolean;
}

/** What a link or a backup has brought of a profile. The page stores it. */
export interface BroughtProfile {
  secret: Uint8Array;
  settings: Record<string, unknown>;
}

/** Makes a profile link or a backup, reads a link, or stores its tables. */
export type Moving = { kind: 'moving' } & (
  | { task: 'link'; profile: Uint8Array; name: string; picture: number | null }
  | { task: 'backup'; profile: Uint8Array; settings: object }
  | { task: 'read' | 'adopt'; text: string }
);

/** A saved game and one of its seats, with the seat pass of a player whose cards the file doesn't open. */
export interface Reviewing {
  data: Uint8Array;
  seat: Seat;
  pass?: string;
}

/** How a second try's first move compares with the one that was played. Without a `comparison`, that is being worked out. */
export interface Reappraisal {
  move: Tagged;
  comparison?: Comparison;
}

/** What goes with a game on one device. */
export interface Sidelines {
  seed: number;
  challenge: Challenge | null;
  unaided: boolean;
  /** The moves of a tutorial, which the page keeps. */
  made?: LocalRecord['moves'];
}

export type Opening =
  | Moving
  | {
      kind: 'online';
      code: string;
      seat?: string;
      screen?: boolean;
      profile?: Uint8Array;
      create?: { game: string; name: string };
    }
  | { kind: 'local'; id: string; create?: LocalSetup }
  /** A file, or else the past game with this id. */
  | { kind: 'replay'; data?: Uint8Array; id?: string; at?: { index: number; seat: Seat } }
  | ({ kind: 'review'; part: number; parts: number } & Reviewing)
  /** Goes on from one of a seat's choices. */
  | ({ kind: 'second-try'; choice: number } & Reviewing)
  /** Imports these files into the past games, or with none, brings in those that older releases stored. */
  | { kind: 'archive'; files?: File[] };

/** WebRTC isn't available in a Worker, so the page carries the Worker's bytes. */
export type LinkEvent =
  | { kind: 'opened'; link: Link; ends: Ends }
  | { kind: 'closed'; link: Link }
  | { kind: 'received'; link: Link; data: Uint8Array }
  | { kind: 'reach'; reach: Reach }
  | { kind: 'relays'; list: RelayList }
  | { kind: 'woke' };

export type LinkOrder =
  | { kind: 'start'; slots: string[] }
  | { kind: 'aim'; ids: string[] }
  | { kind: 'send'; link: Link; data: Uint8Array }
  | { kind: 'close'; link: Link }
  | { kind: 'stop' };

export type Request = 'saved-game' | 'seat-pass' | 'setup';

export type ToWorker =
  | Opening
  | { kind: 'link'; event: LinkEvent }
  | { kind: 'table'; command: TableCommand }
  | { kind: 'play'; command: LocalCommand }
  | { kind: 'seek'; index: number; seat: Seat; everyHand: boolean }
  | { kind: 'request'; what: Request }
  /** The least that a bot's move takes, in milliseconds, so that people can follow it. */
  | { kind: 'pace'; milliseconds: number }
  | { kind: 'play-unsaved' };

export type Failure =
  | Unreadable
  | 'file/damaged'
  | 'file/invalid'
  | 'pass/malformed'
  | 'profile.malformed'
  | 'past.no-room'
  | 'file/too-many-faults'
  | 'app.no-wasm'
  | 'review.sealed'
  | 'local/missing'
  | 'challenge.unplayable'
  | 'trouble.taken';

export interface ImportTally {
  added: number;
  known: number;
  refused: number;
  /** Why the first was refused. */
  reason: Failure | null;
  /** The field at fault, if the cause is one. */
  field?: string;
  /** What a backup has brought besides games. */
  tables?: number;
  profile?: BroughtProfile;
  done: boolean;
}

/** `count` is of the tables that a link brings, or that a new link has no room for. */
export type Moved = { kind: 'moved'; count: number; text?: string; file?: Blob; profile?: BroughtProfile };

export type FromWorker =
  | { kind: 'ready' }
  | { kind: 'link'; order: LinkOrder }
  | { kind: 'table'; snapshot: TableSnapshot }
  | { kind: 'game'; snapshot: GameSnapshot; setup?: LocalSetup; sidelines?: Sidelines }
  | { kind: 'par'; scores: number[] }
  | { kind: 'verdict'; verdict: Reappraisal | null }
  | { kind: 'replay'; length: number; showsHands: boolean; names: (string | null)[] }
  | { kind: 'answer'; what: Request; text: string }
  | { kind: 'archive'; tally: ImportTally | null }
  /** How many moves there are to review, with the next that has been. */
  | { kind: 'review'; total: number; move?: Reviewed }
  | Moved
  | { kind: 'unsaved' }
  /** The browser's storage was cleared, and the table has been written back. */
  | { kind: 'rewritten' }
  | { kind: 'failure'; code: Failure; field?: string };
