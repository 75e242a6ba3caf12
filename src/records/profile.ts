import { base64, base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode, listOf } from '../crypto/encoding';
import { word } from '../dealer/proposal';
import { LIMITS } from '../limits';
import { type Floor, floorSchema, packedFloorSchema, packFloor } from './floor';
import { binary } from './saved-game';

/** How many tables a link names. With more, its QR code would be too fine for a phone to read off another. */
export const TABLES_IN_A_LINK = 10;
export const BACKUP = 'dorehami-backup';

const name = v.pipe(v.string(), v.maxLength(4 * LIMITS.name));
const code = v.pipe(v.string(), v.regex(/^\w{4}-\w{4}-\w{4}$/));

const linkSchema = v.strictTuple([
  v.literal(1),
  bytes(32),
  name,
  v.nullable(count),
  listOf(
    v.strictTuple([code, word, v.nullable(name), v.nullable(bytes(32)), v.nullable(packedFloorSchema), v.boolean()]),
    TABLES_IN_A_LINK,
  ),
]);

/** What a profile link brings. A table has its own `secret` only if that doesn't derive from the profile's. */
export interface MovedProfile {
  secret: Uint8Array;
  name: string;
  picture: number | null;
  tables: {
    code: string;
    game: string;
    group: string | null;
    secret: Uint8Array | null;
    floor: Floor | null;
    inPlay: boolean;
  }[];
}

export function makeProfileLink({ secret, name: own, picture, tables }: MovedProfile): string {
  const listed = tables.map((table) => [
    table.code,
    table.game,
    table.group,
    table.secret,
    table.floor && packFloor(table.floor),
    table.inPlay,
  ]);
  return base64urlnopad.encode(encode([1, secret, own.slice(0, 4 * LIMITS.name), picture, listed]));
}

export function parseProfileLink(text: string): MovedProfile | undefined {
  try {
    const [, secret, own = '', picture = null, listed = []] = decode(linkSchema, base64urlnopad.decode(text)) ?? [];
    const tables = listed.map(([id, game, group, key, floor, inPlay]) => ({
      code: id,
      game,
      group,
      secret: key,
      floor,
      inPlay,
    }));
    return secret && { secret, name: own, picture, tables };
  } catch {
    return undefined;
  }
}

const secretSchema = v.pipe(binary, v.length(32));
const noteSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
  online: v.boolean(),
  game: word,
  names: listOf(name, LIMITS.people),
  finished: v.boolean(),
  rivals: v.optional(listOf(v.nullable(name), LIMITS.seats)),
  group: v.optional(
    v.object({
      name,
      faces: listOf(v.object({ name, picture: count }), LIMITS.people),
      last: v.optional(v.object({ game: word, winners: listOf(name, LIMITS.seats) })),
    }),
  ),
  floor: v.optional(floorSchema),
  at: count,
});

/** The lines of a backup that are no past game. An online table brings its room, and one on this device its `record`. */
export const keepsakeSchema = v.union([
  v.object({ profile: secretSchema, settings: v.record(v.string(), v.unknown()) }),
  v.object({
    table: noteSchema,
    secret: v.optional(secretSchema),
    record: v.optional(binary),
    records: listOf(binary, 2 * (LIMITS.people + LIMITS.watchers)),
    results: listOf(binary, 2 * LIMITS.results),
  }),
]);
export type Keepsake = v.InferOutput<typeof keepsakeSchema>;

export function backupLine(line: object): string {
  return `${JSON.stringify(line, (_, value) => (value instanceof Uint8Array ? base64.encode(value) : value))}\n`;
}
