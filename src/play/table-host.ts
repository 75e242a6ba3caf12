import type { Level } from '../bots/levels';
import type { Shelf } from '../games';
import type { Busy } from '../lobby/bodies';
import type { Consent, Settings } from '../lobby/proposal';
import type { Vault } from '../log/vault';
import type { World } from '../net/mesh';
import type { Notary } from '../net/relay-wire';
import type { Dial } from '../net/sockets';
import type { Transport } from '../net/transport';
import type { SeatPass } from '../records/seat-pass';
import type { TableSnapshot } from './snapshot';
import type { Thinker } from './thinker';

/** All that an online table needs of the browser, or the simulator, that it runs in. */
export interface TableHost {
  shelf: Shelf;
  world: World;
  vault: Vault;
  transport: Transport;
  dial: Dial;
  notary: Notary;
  think: Thinker;
  /** A page shows this table, so its events are filmed and its moves forecast. */
  staged?: boolean;
  show(snapshot: TableSnapshot): void;
  /** The table has stopped in order to go on as another person, and is to be opened again. */
  reopen(pass?: SeatPass): void;
}

/** `seen` are the settings that were on the page when the button was pressed. */
export type TableCommand =
  | { kind: 'sit'; name: string; seen?: Consent }
  | { kind: 'ready'; seen?: Consent }
  | { kind: 'stand' | 'start' | 'rematch' | 'lobby' | 'nudge' | 'later' | 'abandon' | 'resign' | 'take-seat' }
  /** The answers to a seat link: use it, keep using it, or use a seat of one's own. */
  | { kind: 'use-link' | 'keep-link' | 'own-seat' }
  | { kind: 'choose-game'; game: string }
  | { kind: 'settings'; settings: Settings }
  | { kind: 'add-bot'; level: Level }
  | { kind: 'remove' | 'restore' | 'ban'; id: string }
  /** A watcher gives their name. */
  | { kind: 'greet'; name: string }
  | { kind: 'manner'; picture: number | null; busy: Busy | null }
  | { kind: 'series'; length: 0 | 3 | 5 }
  | { kind: 'list'; listed: boolean }
  | { kind: 'react'; reaction: number }
  | { kind: 'say'; text: string }
  | { kind: 'move'; move: unknown }
  | { kind: 'stand-in'; person: number }
  | { kind: 'vote'; ballot: string; yes: boolean };
