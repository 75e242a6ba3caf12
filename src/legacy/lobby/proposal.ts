import * as v from 'valibot';
import { LEVELS } from '../../bots/levels';
import { bytes, count, hexId, listOf, toHex } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { verifySignature } from '../../crypto/signature';
import { storedNameSchema as nameSchema } from '../../dealer/names';
import { fits } from '../../engine/game';
import { findGame, type Shelf } from '../../engine/playable';
import type { Agreement, Terms } from '../dealer/terms';
import { LIMITS } from '../limits';

export const word = v.pipe(v.string(), v.maxLength(40));
export const optionsSchema = v.pipe(v.record(word, word), v.maxEntries(16));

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

/** In playing order. `person` sits there, or runs the bot that does. */
const seatsSchema = listOf(v.strictObject({ person: count, bot: v.nullable(v.picklist(LEVELS)) }), LIMITS.people);

/** It holds no chance and no proposer, so people who press Start at once propose the same game. */
export const proposalSchema = v.strictObject({
  format: v.literal(2),
  /** A hash of the proposals before it, which makes it unlike each of them. */
  follows: hexId,
  settings: settingsSchema,
  people: listOf(v.strictObject({ key: hexId, author: hexId, name: nameSchema }), LIMITS.people),
  seats: seatsSchema,
  series: v.optional(seriesSchema),
});
export type Proposal = v.InferOutput<typeof proposalSchema>;

export const format1ProposalSchema = v.strictObject({
  number: count,
  nonce: bytes(32),
  settings: settingsSchema,
  people: listOf(v.strictObject({ author: hexId, name: nameSchema }), LIMITS.people),
  seats: seatsSchema,
});
export type Format1Proposal = v.InferOutput<typeof format1ProposalSchema>;

export const anyProposalSchema = v.union([proposalSchema, format1ProposalSchema]);
export type AnyProposal = Agreement & { settings: Settings };

/** A game that all its people have signed. */
export interface Contract {
  terms: Terms<AnyProposal>;
  signatures: Uint8Array[];
}

export function gameId(table: string, proposal: Agreement): string {
  return toHex(hash('proposal', table, proposal));
}

export function acceptance(id: string): Uint8Array {
  return hash('accept', id);
}

export function termsOf<P extends AnyProposal>(shelf: Shelf, table: string, proposal: P): Terms<P> | undefined {
  const { settings, people, seats } = proposal;
  const playable = findGame(shelf, settings.game, settings.version);
  const sound =
    playable &&
    fits(playable.game, { seats: seats.length, options: settings.options }) &&
    new Set(people.map(({ author }) => author)).size === people.length &&
    new Set(people.map(({ key, author }) => key ?? author)).size === people.length &&
    seats.every((seat) => seat.person < people.length) &&
    people.every((_, person) => seats.filter((seat) => seat.person === person && seat.bot === null).length === 1);
  const format = 'format' in proposal ? 2 : 1;
  return sound ? { ...playable, format, table, id: gameId(table, proposal), proposal } : undefined;
}

export function isSignedByAll({ terms, signatures }: Contract): boolean {
  const { people } = terms.proposal;
  return (
    signatures.length === people.length &&
    people.every(({ key, author }, person) => verifySignature(key ?? author, acceptance(terms.id), signatures[person]))
  );
}
