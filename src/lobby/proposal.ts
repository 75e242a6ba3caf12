import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { bytes, count, hexId, listOf, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { Terms } from '../dealer/terms';
import { fits } from '../engine/game';
import { findGame, type Shelf } from '../games';
import { LIMITS } from '../limits';
import { nameSchema } from './names';

export const word = v.pipe(v.string(), v.maxLength(40));
export const optionsSchema = v.pipe(v.record(word, word), v.maxEntries(16));

export const settingsSchema = v.strictObject({
  game: word,
  version: count,
  options: optionsSchema,
  /** Whether keys are split, so that the others can vote in a stand-in for a leaver. */
  standIns: v.boolean(),
  /** Seconds after which a dawdler may be voted on, or 0 for no clock. */
  clock: v.pipe(count, v.maxValue(86_400)),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const proposalSchema = v.strictObject({
  number: count,
  nonce: bytes(32),
  settings: settingsSchema,
  people: listOf(v.strictObject({ author: hexId, name: nameSchema }), LIMITS.people),
  /** In playing order. `person` sits there, or runs the bot that does. */
  seats: listOf(v.strictObject({ person: count, bot: v.nullable(v.picklist(LEVELS)) }), LIMITS.people),
});
export type Proposal = v.InferOutput<typeof proposalSchema>;

export function gameId(table: string, proposal: Proposal): string {
  return toHex(hash('proposal', table, proposal));
}

export function acceptance(id: string): Uint8Array {
  return hash('accept', id);
}

export function termsOf(shelf: Shelf, table: string, proposal: Proposal): Terms<Proposal> | undefined {
  const { settings, people, seats } = proposal;
  const playable = findGame(shelf, settings.game, settings.version);
  const sound =
    playable &&
    fits(playable.game, { seats: seats.length, options: settings.options }) &&
    new Set(people.map((person) => person.author)).size === people.length &&
    seats.every((seat) => seat.person < people.length) &&
    people.every((_, person) => seats.filter((seat) => seat.person === person && seat.bot === null).length === 1);
  return sound ? { ...playable, table, id: gameId(table, proposal), proposal } : undefined;
}
