import type { Level } from '../bots/levels';
import type { GameId, Settings } from '../dealer/proposal';
import type { RelayReport } from '../net/relay';
import type { Reach } from '../net/transport';
import type { HistoryRow, Span } from '../room/history';
import type { Busy, Sign } from '../room/record';
import type { Finish } from '../room/results';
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
  /** They sit the party's rounds out. */
  resting: boolean;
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
  /** Something of ours is waiting for a relay to have room. */
  held: boolean;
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
  /** More people are free than one game holds. */
  | { kind: 'crowd'; count: number }
  /** A party is on, and we are in no game of it: we sit out, or wait for the others, or the next round can be dealt. */
  | { kind: 'resting' | 'round-on' | 'last-round' | 'round-over' }
  | { kind: 'start' };

export interface PartySnapshot {
  round: number;
  game: string;
  /** Every game of the round has ended, and the party has. */
  isRoundOver: boolean;
  isOver: boolean;
  /** Whether this is the last round that the party is set for. */
  isLast: boolean;
  /** Its last round was dealt tonight. */
  isRecent: boolean;
  /** The table has results that aren't the party's. */
  isApart: boolean;
  tables: { people: { id: string; name: string }[]; state: 'waiting' | 'playing' | 'over'; ours: boolean }[];
  /** Those whom it waits for, and whose pages have yet to see it. */
  late: string[];
  /** The games of this round that have a result, by which a screen shows how they came out. */
  ended: { id: string; people: { name: string; won: boolean; score?: number }[] }[];
  rows: (StandingsRow & { place: number })[];
  /** Who would play whom, if the next round were dealt now. */
  upcoming: string[][];
}

export interface PlayedGame {
  id: string;
  game: string;
  at: number | null;
  people: Finish['people'];
}

export interface Standings {
  games: number;
  /** Which games the rows count, whether any were played before tonight, and which games have been played at all. */
  span: Span;
  hasEarlier: boolean;
  /** Some game has been finished tonight. */
  isTonight: boolean;
  played: string[];
  /** Best first. */
  rows: HistoryRow[];
  /** The latest games of the span, and of all. Their people come best first. */
  recent: PlayedGame[];
  last: PlayedGame | null;
  /** How often each of the next game's two people has finished ahead of the other. */
  soFar: { name: string; wins: number }[] | null;
  joined: { from: string; fromName: string; toName: string }[];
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
  /** The group's name. */
  name: string | null;
  party: PartySnapshot | null;
  rounds: number;
  /** What a new round would be: the one that it comes after, who is left out because their game is still going on, and who is `away` but could be. */
  deal: { after: number; without: string[]; away: { id: string; name: string }[] } | null;
  /** A round has dealt us into a game with these, which begins by itself. Null stands for a bot. */
  dealt: (string | null)[] | null;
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
  games: { id: GameId; game: string; names: string[]; scores: number[] | null }[];
  /** Left out when it hasn't changed. */
  chat?: ChatLine[];
  game: GameSnapshot | null;
  /** That game is one of the group's history, which has been asked for in order to replay it. */
  isPast: boolean;
}
