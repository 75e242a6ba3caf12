import * as v from 'valibot';
import { LEVELS } from '../../bots/levels';
import { count, encode, hexId, listOf } from '../../crypto/encoding';
import { storedNameSchema as nameSchema } from '../../dealer/names';
import { LIMITS } from '../limits';
import { consentSchema, seriesSchema, settingsSchema, word } from './proposal';
import { signedReportSchema } from './results';

/** The games that a device's build has, as "id@version". Every place's must fit in the one entry that opens a page. */
export const playsSchema = v.pipe(
  listOf(word, 64),
  v.check((plays) => encode(plays).length <= 1024),
);

/** What somebody who keeps their place is doing meanwhile. */
const busySchema = v.picklist(['learning', 'replay']);
export type Busy = v.InferOutput<typeof busySchema>;

const chairSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('person'),
    /** The person's key. */
    id: hexId,
    /** The device that will play their next game. */
    device: hexId,
    name: nameSchema,
    plays: playsSchema,
    consent: consentSchema,
    /** The place comes from format 1, where it was a device's. That device, or its seat link, may claim it. */
    former: v.boolean(),
    picture: v.optional(count),
    busy: v.optional(busySchema),
  }),
  v.strictObject({ kind: v.literal('bot'), id: hexId, level: v.picklist(LEVELS), runner: hexId }),
]);
export type Chair = v.InferOutput<typeof chairSchema>;
export type PersonChair = Extract<Chair, { kind: 'person' }>;

export const carrySchema = v.strictObject({
  kind: v.literal('carry'),
  settings: v.nullable(settingsSchema),
  places: listOf(chairSchema, LIMITS.people),
  leftOut: listOf(hexId, LIMITS.authors),
  series: v.optional(seriesSchema),
  listed: v.optional(v.boolean()),
});
export type Carry = v.InferOutput<typeof carrySchema>;

export const lobbyBodySchema = v.variant('kind', [
  /** Opens a page with the lobby as it stood. */
  carrySchema,
  /** Takes a place, or moves one's place to this device. `replaces` is the device of a place from format 1. */
  v.strictObject({
    kind: v.literal('sit'),
    name: nameSchema,
    plays: playsSchema,
    consent: consentSchema,
    replaces: v.nullable(hexId),
  }),
  v.strictObject({ kind: v.literal('stand') }),
  v.strictObject({ kind: v.literal('ready'), consent: consentSchema }),
  v.strictObject({ kind: v.literal('settings'), settings: settingsSchema }),
  v.strictObject({ kind: v.literal('add-bot'), level: v.picklist(LEVELS) }),
  /** `remove` frees a place, and `restore` gives it back. `ban` keeps its person out. */
  v.strictObject({ kind: v.picklist(['remove', 'restore', 'ban']), id: hexId }),
  /** Gives the name of somebody who only watches. */
  v.strictObject({ kind: v.literal('greet'), name: nameSchema }),
  v.strictObject({ kind: v.literal('manner'), picture: v.nullable(count), busy: v.nullable(busySchema) }),
  v.strictObject({ kind: v.literal('series'), length: v.picklist([0, 3, 5]) }),
  v.strictObject({ kind: v.literal('list'), listed: v.boolean() }),
  v.strictObject({ kind: v.literal('reports'), reports: listOf(signedReportSchema, LIMITS.reportsInEntry) }),
]);
export type LobbyBody = v.InferOutput<typeof lobbyBodySchema>;
