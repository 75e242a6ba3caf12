import * as v from 'valibot';
import { count } from '../crypto/encoding';
import { type GameId, gameIdSchema } from '../dealer/proposal';
import { markSchema } from '../room/offer';

/** The game that stays open behind the lobby, since others may yet need its last entries. */
const last = v.nullable(gameIdSchema);

/** Where one browser stands at its table. It is stored, so a reload changes nothing. */
export const stageSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('arriving') }),
  /** `wary` is a called game that our person must press for, as when it was called before they came to the lobby. Being there doesn't accept it. */
  v.strictObject({ kind: v.literal('gathering'), last, wary: v.nullable(markSchema) }),
  /** Somebody has pressed Start or Rematch. We `accept` the proposal, which binds nobody until its keys are published. */
  v.strictObject({
    kind: v.literal('offered'),
    last,
    company: markSchema,
    /** When our person pressed it, if they did. */
    called: v.nullable(count),
    accepts: v.nullable(gameIdSchema),
    onResult: v.boolean(),
  }),
  v.strictObject({ kind: v.picklist(['playing', 'watching', 'ended']), game: gameIdSchema }),
]);
export type TableStage = v.InferOutput<typeof stageSchema>;

/** How a game stands for this browser. Whoever has `left` is free, though the others play on. */
export type Progress = 'starting' | 'live' | 'left' | 'called-off' | 'over';

/** All that the life cycle needs to know of the room and of the open game. */
export interface Facts {
  /** The time of day, for the history. */
  date: number;
  found: boolean;
  /** This is the device that writes for our person. */
  writes: boolean;
  /** A tutorial or a replay hides the lobby, and with it the terms. */
  learning: boolean;
  /**
   * The game that Start would begin, if we would be in it. `called` and `accepted` are about its other people.
   * One that a round has `dealt` us into begins by itself. One `needsPress` if it was called before our person came or while they
   * sit out, keeps being called off, or may be left from another evening or another device.
   * Only one that is as `expected` after the last can be accepted without a look at the lobby.
   */
  next:
    | ({ id: GameId; company: string } & Record<
        'consents' | 'called' | 'accepted' | 'dealt' | 'needsPress' | 'expected',
        boolean
      >)
    | null;
  /** The games for which somebody has published keys. */
  begun: readonly GameId[];
  /** A game that another device of our person has joined, and that this one has yet to open. */
  joined: { id: GameId; shown: boolean } | null;
  /** Our last game, which had ended for us and been closed, if another of its players says that it is on. */
  resumed: GameId | null;
  /** A game in play that this browser has never shown. */
  unwatched: GameId | null;
  /** `deserted`: at step 0, somebody no longer accepts it. */
  game: { progress: Progress; plays: boolean; deserted: boolean } | null;
}

export type Prod =
  | { kind: 'look' | 'ready' | 'lobby' }
  /** `company` is the game that the page showed when the button was pressed. */
  | { kind: 'start'; company?: string }
  | { kind: 'watch' | 'recall'; game: GameId };

/** To `join` is to open a game and spend our nonce on it. To `back-out` is to take that back at step 0. */
export type Effect = { kind: 'open' | 'join'; game: GameId } | { kind: 'back-out' };

export interface Turn {
  stage: TableStage;
  effects: Effect[];
}

export function gameOf(stage: TableStage): GameId | null {
  if (stage.kind === 'arriving') return null;
  return 'game' in stage ? stage.game : stage.last;
}

export function showsLobby(stage: TableStage): boolean {
  return stage.kind === 'arriving' || stage.kind === 'gathering' || (stage.kind === 'offered' && !stage.onResult);
}

const stay = (stage: TableStage): Turn => ({ stage, effects: [] });

function enter(kind: 'playing' | 'watching', game: GameId, effect: 'open' | 'join' = 'open'): Turn {
  return { stage: { kind, game }, effects: [{ kind: effect, game }] };
}

function toLobby(stage: TableStage, { next }: Facts): Turn {
  return stay({
    kind: 'gathering',
    last: gameOf(stage),
    wary: next?.called && (!next.dealt || next.needsPress) ? next.company : null,
  });
}

function offered(stage: TableStage, { next, learning }: Facts, called: number | null): Turn {
  if (!next) return stay(stage);
  const { company, id } = next;
  const onResult = !showsLobby(stage);
  return stay({ kind: 'offered', last: gameOf(stage), company, called, accepts: learning ? null : id, onResult });
}

/** What follows from how things stand, with nobody pressing anything. */
function look(stage: TableStage, facts: Facts): Turn {
  const { next, game, joined, resumed, unwatched, writes } = facts;
  if (joined?.shown) return enter('playing', joined.id);
  if (joined)
    return { stage: { kind: 'gathering', last: joined.id, wary: null }, effects: [{ kind: 'open', game: joined.id }] };
  const open = gameOf(stage);
  const isOn = game?.progress === 'starting' || game?.progress === 'live';
  // A game that had stopped goes on after all, if what it lacked has come.
  if (open && isOn && game.plays && stage.kind !== 'playing') return stay({ kind: 'playing', game: open });
  // Our person has gone on to another game, on another device.
  if (stage.kind === 'playing' && game && !game.plays) return toLobby(stage, facts);
  if (next?.dealt && writes && (stage.kind === 'ended' || stage.kind === 'watching')) return toLobby(stage, facts);
  switch (stage.kind) {
    case 'arriving':
      return facts.found ? toLobby(stage, facts) : stay(stage);
    case 'gathering':
      if (resumed) return { stage: { ...stage, last: resumed }, effects: [{ kind: 'open', game: resumed }] };
      if (stage.wary && !(next?.called && next.company === stage.wary)) return stay({ ...stage, wary: null });
      if (next?.called && next.needsPress && !stage.wary) return toLobby(stage, facts);
      if (writes && next?.called && next.consents && !stage.wary) return offered(stage, facts, null);
      return unwatched && !next?.called ? enter('watching', unwatched) : stay(stage);
    case 'offered':
      if (writes && stage.accepts && facts.begun.includes(stage.accepts))
        return enter('playing', stage.accepts, 'join');
      if (!writes || next?.company !== stage.company || !next.consents || !(stage.called !== null || next.called))
        return toLobby(stage, facts);
      if (stage.onResult && !next.expected) return toLobby(stage, facts);
      return next.accepted && stage.accepts === next.id
        ? enter('playing', next.id, 'join')
        : offered(stage, facts, stage.called);
    case 'playing':
    case 'watching':
      if (!game || game.progress === 'called-off') return toLobby(stage, facts);
      if (game.progress === 'starting' && game.deserted && writes) return { stage, effects: [{ kind: 'back-out' }] };
      return isOn ? stay(stage) : stay({ kind: 'ended', game: stage.game });
    case 'ended':
      if (!game || game.progress === 'called-off') return toLobby(stage, facts);
      if (isOn) return stay({ kind: 'watching', game: stage.game });
      return unwatched && !game.plays ? enter('watching', unwatched) : stay(stage);
  }
}

/** The life cycle of a table. A player stays in their game until it has ended for them, and on its result until they go on. */
export function advanceStage(stage: TableStage, prod: Prod, facts: Facts): Turn {
  if (prod.kind === 'look') return look(stage, facts);
  if (stage.kind === 'playing' || stage.kind === 'arriving') return stay(stage);
  switch (prod.kind) {
    case 'ready':
      return stage.kind === 'gathering' && facts.writes && facts.next?.called && facts.next.consents
        ? offered(stage, facts, null)
        : stay(stage);
    case 'lobby':
      return showsLobby(stage) ? stay(stage) : toLobby(stage, facts);
    case 'recall':
      return enter('watching', prod.game);
    case 'watch':
      return facts.begun.includes(prod.game) ? enter('watching', prod.game) : stay(stage);
    case 'start': {
      const { next, writes } = facts;
      const isShown = next && writes && next.consents && (prod.company ?? next.company) === next.company;
      return isShown && (next.expected || showsLobby(stage))
        ? offered(stage, facts, (stage.kind === 'offered' && stage.called) || facts.date)
        : showsLobby(stage)
          ? stay(stage)
          : toLobby(stage, facts);
    }
  }
}
