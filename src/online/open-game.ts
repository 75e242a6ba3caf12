import * as v from 'valibot';
import type { Milestone } from '../agreement/acts';
import type { Thinker } from '../bots/thinker';
import { count, hexId } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import type { DeviceKey, PersonKey } from '../crypto/signature';
import type { SignedResult } from '../dealer/result';
import type { Shelf } from '../engine/playable';
import type { LogDocument, Policy } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import type { Vault } from '../log/vault';
import type { Floor } from '../records/floor';
import type { Backstage } from '../view/event-feed';
import type { GameSnapshot } from '../view/game-snapshot';

/** What a browser must remember of a game, beyond its entries. */
export const gameMemorySchema = v.object({
  id: hexId,
  clocks: v.nullable(
    v.object({
      moves: count,
      step: count,
      stepAt: count,
      at: count,
      spent: v.array(count),
      running: v.array(count),
      /** The ballot whose voters the game is waiting for. */
      vote: v.optional(v.nullable(count), null),
      /** How many ballots have been decided, since a page can miss a whole vote. */
      ballot: v.optional(count),
    }),
  ),
});
export type GameMemory = v.InferOutput<typeof gameMemorySchema>;

export type GameCommand =
  | { kind: 'abandon' | 'resign' | 'claim' | 'take-seat' }
  | { kind: 'dispute'; game?: string }
  | { kind: 'move'; move: unknown }
  /** `step` is the one that the page showed. A tap that crosses a move means nothing at the next. */
  | { kind: 'stand-in'; person: number; step?: number }
  | { kind: 'vote'; ballot: string; yes: boolean; step?: number };

/** What a game needs of the table at which it is open. */
export interface GameHost {
  shelf: Shelf;
  table: string;
  identity: Identity;
  vault: Vault;
  think: Thinker;
  /** A page shows this game, so its events are filmed. */
  staged?: boolean;
  /** It is only looked at, even by its own people, who must never sign in it again. */
  isPast?: boolean;
  now(): number;
  load(id: string, policy: Policy): Promise<LogDocument>;
  /** There may be something new to write or to show. */
  wake(): void;
  /** Whether this device writes for our person, is about to, or leaves that to another. */
  writer(): 'here' | 'coming' | 'elsewhere';
  floor(): Floor | null;
  /** Somebody has given us all that they have of the game. */
  hasCaughtUp(): boolean;
  /** The room's result for a game. */
  filed(id: string): SignedResult | undefined;
  deviceOf(person: PersonKey): DeviceKey | undefined;
  isHere(device: DeviceKey): boolean;
  isFresh(device: DeviceKey): boolean;
}

/** Whom a game needs, by the devices that write for them. */
export interface Cast {
  needed: DeviceKey[];
  awaited: DeviceKey[];
  /** Those who must show that they are there before we sign a lock. */
  polled: DeviceKey[];
  /** Whoever is awaited is choosing a move. */
  thinking?: boolean;
  /** That is our person alone, with no clock. */
  ourTurn?: boolean;
}

/** One game at an online table, as one browser plays or watches it. */
export interface OpenGame {
  readonly id: string;
  readonly document: LogDocument;
  /** Our person is one of its people. */
  readonly plays: boolean;
  readonly progress: 'starting' | 'live' | 'left' | 'called-off' | 'over';
  readonly cast: Cast;
  /** The other people, and the devices that write for them. */
  readonly others: { name: string; device: DeviceKey | undefined }[];
  /** The last step of our history that somebody else has answered. */
  readonly shared?: Milestone;
  readonly memory: GameMemory | null;
  /** An entry of this device that the log contradicts, and that must therefore never be sent. */
  readonly contradicted: Entry | undefined;
  /** Its signed result for the standings, once it has one. */
  readonly result: Uint8Array | undefined;
  isPlayer(person: PersonKey | undefined, device?: DeviceKey): boolean;
  advance(): void;
  /** Our next entry, if there is one. Otherwise any bot of ours that is on turn starts thinking. */
  next(): Statement | undefined;
  wrote(entry: Entry): void;
  obey(command: GameCommand): void;
  /** Taking either changes nothing. */
  snapshot(): GameSnapshot;
  backstage(): Backstage;
  savedGame(): string | undefined;
}
