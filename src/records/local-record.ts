import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { count, listOf } from '../crypto/encoding';
import { storedNameSchema } from '../dealer/names';
import { optionsSchema, word } from '../dealer/proposal';
import { fits, type Tagged } from '../engine/game';
import { OpenDealer } from '../engine/open-dealer';
import type { Reel } from '../engine/reel';
import { findGame, type Playable, type Shelf } from '../games';
import { LIMITS } from '../limits';

const MAX_MOVES = 20_000;

/** A game under the open dealer is its seed and its moves. */
export const localRecordSchema = v.object({
  format: v.literal(1),
  game: word,
  version: count,
  options: optionsSchema,
  seats: listOf(v.object({ name: v.nullable(storedNameSchema), bot: v.nullable(v.picklist(LEVELS)) }), LIMITS.seats),
  seed: count,
  moves: listOf(v.strictTuple([count, v.unknown()]), MAX_MOVES),
});
export type LocalRecord = v.InferOutput<typeof localRecordSchema>;

/** A score to beat on the same deal. */
export const challengeSchema = v.object({ by: storedNameSchema, score: v.pipe(v.number(), v.safeInteger()) });
export type Challenge = v.InferOutput<typeof challengeSchema>;

/** It is stored beside the record, which alone goes into a saved game. */
export const circumstancesSchema = v.object({
  format: v.literal(1),
  challenge: v.nullable(challengeSchema),
  /** Neither Hint nor Undo has been used. */
  unaided: v.boolean(),
});

export interface Rerun {
  playable: Playable;
  dealer: OpenDealer;
  events: Tagged[];
}

/** A position that a game goes on from, in place of its deal. Such a game is never stored. */
export interface Outset {
  deal(): OpenDealer;
  before: readonly Tagged[];
}

/** Plays a record again, calling `after` at the deal and after each move. A fault is given as a reason. */
export function rerun(
  shelf: Shelf,
  record: LocalRecord,
  after?: (rerun: Rerun) => void,
  reel?: Reel,
  outset?: Outset,
): Rerun | string {
  const playable = findGame(shelf, record.game, record.version);
  if (!playable) return `this build doesn't have version ${record.version} of the game ${JSON.stringify(record.game)}`;
  const setup = { seats: record.seats.length, options: record.options };
  if (!fits(playable.game, setup)) return 'the game cannot be played with those seats and options';
  const events: Tagged[] = [...(outset?.before ?? [])];
  const onEvent: OpenDealer['onEvent'] = (event, { position, faces }) => {
    events.push(event);
    reel?.record(event, position, faces);
  };
  const dealer = outset
    ? Object.assign(outset.deal(), { onEvent })
    : OpenDealer.start(playable.game, setup, record.seed, onEvent);
  const result = { playable, events, dealer };
  after?.(result);
  for (const [index, [seat, move]] of record.moves.entries()) {
    if (seat >= setup.seats || !result.dealer.play(seat, move)) return `move ${index + 1} is not legal`;
    after?.(result);
  }
  return result;
}
