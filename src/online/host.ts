import type { Level } from '../bots/levels';
import type { Thinker } from '../bots/thinker';
import type { Identity } from '../crypto/person';
import type { Consent, GameId, Settings } from '../dealer/proposal';
import type { Shelf } from '../engine/playable';
import type { Vault } from '../log/vault';
import type { World } from '../net/mesh';
import type { EventSigner } from '../net/relay-wire';
import type { Dial } from '../net/sockets';
import type { Transport } from '../net/transport';
import type { SeatPass } from '../records/seat-pass';
import type { Heard } from '../room/chat';
import type { Span } from '../room/history';
import type { Offer } from '../room/offer';
import type { Busy } from '../room/record';
import type { FormerResults } from '../room/results';
import type { GameCommand, GameHost, OpenGame } from './open-game';
import type { TableSnapshot } from './snapshot';

/** What a table that was stored in an older format has left in this browser. */
export interface Inheritance {
  offer: Offer | null;
  consent: Consent;
  chat: Heard[];
  results: Uint8Array[];
  /** The game that was open, and whether its person had gone on to the lobby. */
  game: { id: GameId; left: boolean } | null;
}

export interface OlderTables {
  inherit(shelf: Shelf, table: string, vault: Vault, identity: Identity): Promise<Inheritance>;
  openGame(id: string, host: GameHost): Promise<OpenGame | undefined>;
  results: FormerResults;
}

/** All that an online table needs of the browser, or the simulator, that it runs in. */
export interface TableHost {
  shelf: Shelf;
  world: World;
  vault: Vault;
  transport: Transport;
  dial: Dial;
  signEvent: EventSigner;
  think: Thinker;
  /** Loads the older formats. It is called only when one is met. */
  older(): Promise<OlderTables>;
  /** A page shows this table, so its events are filmed and its moves forecast. */
  staged?: boolean;
  /** The secret of the browser's profile, from which a new table's derives. */
  profile?: Uint8Array;
  /** This browser is a screen: it has no person, and only ever chooses what to watch. */
  screen?: boolean;
  show(snapshot: TableSnapshot): void;
  /** The table has stopped in order to go on as another person or device, and is to be opened again. */
  reopen(pass?: SeatPass): void;
}

/** What somebody seated can change about the table. */
export type OfferCommand =
  | { kind: 'choose-game'; game: string }
  | { kind: 'settings'; settings: Partial<Settings> }
  | { kind: 'add-bot'; level: Level }
  | { kind: 'remove' | 'restore' | 'ban'; id: string }
  | { kind: 'series'; length: 0 | 3 | 5 }
  | { kind: 'list'; listed: boolean }
  | { kind: 'rounds'; rounds: number }
  /** Deals a round, unless the page showed another than the one that it comes `after`. */
  | { kind: 'deal'; after: number; without?: string[] }
  | { kind: 'end-party' }
  | { kind: 'name'; name: string | null }
  /** Counts one person's results as another's, or with no `to`, as their own again. */
  | { kind: 'same'; from: string; to: string | null };

/** What our person does in the room or in their game. `seen` is what was on the page when the button was pressed. */
export type PersonCommand =
  | OfferCommand
  | Exclude<GameCommand, { kind: 'dispute' }>
  | { kind: 'sit'; name: string; seen?: Consent }
  | { kind: 'rest'; resting: boolean }
  /** Begins our game of the round without these. */
  | { kind: 'without'; people: string[] }
  | { kind: 'stand' | 'nudge' | 'later' }
  /** A watcher gives their name. */
  | { kind: 'greet'; name: string }
  | { kind: 'say'; text: string };

export type TableCommand =
  | PersonCommand
  | Extract<GameCommand, { kind: 'dispute' }>
  | { kind: 'ready'; seen?: Consent }
  /** `company` is the game that the page showed. */
  | { kind: 'start' | 'rematch'; company?: string }
  /** To `recall` is to fetch a game of the standings from whoever has it. */
  | { kind: 'watch' | 'recall'; game: GameId }
  | { kind: 'span'; span: Span }
  | { kind: 'lobby' }
  /** The answers to a seat link: use it, keep using it, or use a seat of one's own. */
  | { kind: 'use-link' | 'keep-link' | 'own-seat' }
  | { kind: 'appear'; picture: number | null; busy: Busy | null }
  | { kind: 'react'; reaction: number };
