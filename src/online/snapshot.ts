import type { Level } from '../bots/levels';
import type { GameId, Settings } from '../dealer/proposal';
import type { RelayReport } from '../net/relay';
import type { Reach } from '../net/transport';
import type { Busy, Sign } from '../room/record';
import type { SeriesScore, StandingsRow } from '../room/standings';
import type { GameSnapshot } from '../view/game-snapshot';
import type { TableStage } from './life-cycle';
import type { Reaction } from './reactions';

export interface ChatLine {
  id: string;
  name: string | null;
  person: string;
  me: boolean;
  /** Null for a sign. */
  text: string | null;
  sign?: Sign;
}

export interface LobbySeat {
  /** A person's key, or a bot's id. */
  id: string;
  name: string | null;
  bot: Level | null;
  runner: string | null;
  me: boolean;
  away: boolean;
  /** They would be in the next game. */
  playing: boolean;
  /** They are in a game that is going on. */
  inGame: boolean;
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

/** The one thing that stands between our person and the next game. The lobby's sentence and its main button follow from it. */
export type Prompt =
  | { kind: 'looking' | 'unknown-game' | 'banned' | 'removed' | 'full' | 'sit' | 'elsewhere' | 'needs-ready' }
  /** Our person would watch the next game, since its seats are taken. */
  | { kind: 'no-seat' }
  /** These seats make no game: a bot's runner has none. */
  | { kind: 'bad-seats' }
  | { kind: 'need-players'; count: number }
  /** Start can't work until these have finished their game, come back to the table, or reloaded. */
  | { kind: 'game-on' | 'expected' | 'outdated'; names: string[] }
  /** Start works, and will wait for these. Once it has been pressed they are `starting`. */
  | { kind: 'unready' | 'learning' | 'away' | 'starting'; names: string[] }
  | { kind: 'start' };

export interface Standings {
  games: number;
  /** Best first. */
  rows: StandingsRow[];
  series: SeriesScore | null;
  /** The wins that have been claimed against our person, and that they could dispute. */
  claims: { id: string; game: string; by: string }[];
}

export interface TableSnapshot {
  code: string;
  stage: TableStage['kind'];
  inLobby: boolean;
  prompt: Prompt;
  /** Names the game that Start or Rematch would begin, if that would work. */
  company: string | null;
  /** A game that has been called, and that we would be in: who has yet to accept, and whether we have. */
  offer: { waitingFor: string[]; accepted: boolean } | null;
  connection: Connection;
  reach: Reach;
  /** How many other browsers are here. */
  others: number;
  /** Somebody at this table runs another version. */
  otherVersion: boolean;
  trouble: 'taken' | 'storage' | 'limit' | 'fault' | null;
  settings: Settings | null;
  /** The chosen game, if this build has it. */
  info: GameInfo | null;
  seats: LobbySeat[];
  /** Our person's key, and their name if they have given one. */
  me: { person: string; name: string | null };
  /** The picture of each person who has chosen one. */
  pictures: Record<string, number>;
  /** The people whose places have been freed, and can be given back. */
  removed: { id: string; name: string }[];
  standings: Standings;
  listed: boolean;
  reactions: Reaction[];
  /** Another of our person's devices writes for them. */
  elsewhere: boolean;
  /** A seat link is waiting for our word (`offered`), or is in use before or after our person has said it is theirs. */
  link: 'offered' | 'unconfirmed' | 'kept' | null;
  /** The games that are going on, and who plays them. */
  games: { id: GameId; game: string; names: string[] }[];
  /** Left out when it hasn't changed. */
  chat?: ChatLine[];
  game: GameSnapshot | null;
}
