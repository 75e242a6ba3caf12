import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { bytes, count, hexId, listOf, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { personKeySchema } from '../crypto/signature';
import { fits } from '../engine/game';
import { findGame, type Playable, type Shelf } from '../engine/playable';
import { LIMITS } from '../limits';
import { nameSchema } from './names';

export const gameIdSchema = v.pipe(hexId, v.brand('game'));
export type GameId = v.InferOutput<typeof gameIdSchema>;

export const word = v.pipe(v.string(), v.maxLength(40));
export const optionsSchema = v.pipe(v.record(word, word), v.maxEntries(16));
export const NONCE = 16;

/** The settings that cost a player something, and so need their consent. */
export const consentSchema = v.strictObject({
  /** Whether keys are split, so that the others can vote in a stand-in for a leaver. */
  standIns: v.boolean(),
  /** Seconds after which a dawdler may be voted on, or 0 for no clock. */
  clock: v.pipe(count, v.maxValue(86_400)),
});
export type Consent = v.InferOutput<typeof consentSchema>;

export const settingsSchema = v.strictObject({
  game: word,
  version: count,
  options: optionsSchema,
  ...consentSchema.entries,
});
export type Settings = v.InferOutput<typeof settingsSchema>;

/** A best of three or five. Its id tells it from the table's earlier ones. */
export const seriesSchema = v.strictObject({ id: hexId, length: v.picklist([3, 5]) });
export type Series = v.InferOutput<typeof seriesSchema>;

/** One round of a party. */
export const roundSchema = v.strictObject({ party: word, number: count });
export type Round = v.InferOutput<typeof roundSchema>;

/** It follows from the room alone, so people who press Start at once propose the same game. */
export const proposalSchema = v.strictObject({
  format: v.literal(3),
  settings: settingsSchema,
  /** A device signs for one game under each nonce. Else a game whose keys are public could be offered again. */
  people: listOf(v.strictObject({ key: personKeySchema, name: nameSchema, nonce: bytes(NONCE) }), LIMITS.seats),
  /** In playing order. `person` sits there, or runs the bot that does. */
  seats: listOf(v.strictObject({ person: count, bot: v.nullable(v.picklist(LEVELS)) }), LIMITS.seats),
  series: v.nullable(seriesSchema),
  round: v.optional(roundSchema),
  /** When it was called, by its caller's clock. It orders a group's history, and tells a latecomer's page to ask for Ready. */
  at: v.optional(count),
});
export type Proposal = v.InferOutput<typeof proposalSchema>;

/** A proposal that can be played, with the id that all its people sign. */
export interface Terms extends Playable {
  table: string;
  id: GameId;
  proposal: Proposal;
}

export function gameId(table: string, proposal: unknown): GameId {
  return toHex(hash('proposal', table, proposal)) as GameId;
}

/** Each of its people is there once, and has one seat of their own. */
export function isWellSeated({ people, seats }: Proposal): boolean {
  return (
    new Set(people.map(({ key }) => key)).size === people.length &&
    seats.every((seat) => seat.person < people.length) &&
    people.every((_, person) => seats.filter((seat) => seat.person === person && seat.bot === null).length === 1)
  );
}

export function termsOf(shelf: Shelf, table: string, proposal: Proposal): Terms | undefined {
  const { settings, seats } = proposal;
  const playable = findGame(shelf, settings.game, settings.version);
  const sound =
    playable && fits(playable.game, { seats: seats.length, options: settings.options }) && isWellSeated(proposal);
  return sound ? { ...playable, table, id: gameId(table, proposal), proposal } : undefined;
}
