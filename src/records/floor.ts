import * as v from 'valibot';
import { further } from '../agreement/acts';
import { bytes, count, fromHex, toHex } from '../crypto/encoding';
import { type GameId, gameIdSchema } from '../dealer/proposal';

/** How much a floor keeps of the hash that marks its step, in hex digits. Ten floors have to fit in a QR code. */
export const RUNNING_DIGITS = 24;

/**
 * How far a person has come at a table: their latest game, when they joined it, and a step of it that others have reached.
 * It rises, unless its game was joined in vain, and goes wherever their secret goes. A device signs in no other game, and only once it has been through that step.
 */
export const floorSchema = v.object({
  joined: count,
  game: v.nullable(gameIdSchema),
  drops: count,
  ballot: count,
  step: count,
  running: v.pipe(v.string(), v.regex(/^([\da-f]{2}){0,12}$/)),
});
export type Floor = v.InferOutput<typeof floorSchema>;

export const OUTSET = { drops: 0, ballot: 0, step: 0, running: '' };

export function raised(held: Floor | null | undefined, other: Floor): Floor {
  if (!held || other.joined > held.joined) return other;
  return held.game === other.game ? { ...held, ...further(held, other), joined: held.joined } : held;
}

/** A floor in few bytes, for a link. */
export const packedFloorSchema = v.pipe(
  v.strictTuple([count, v.nullable(bytes(32)), count, count, count, v.pipe(bytes(), v.maxLength(RUNNING_DIGITS / 2))]),
  v.transform(
    ([joined, game, drops, ballot, step, running]): Floor => ({
      joined,
      game: game && (toHex(game) as GameId),
      drops,
      ballot,
      step,
      running: toHex(running),
    }),
  ),
);

export function packFloor({ joined, game, drops, ballot, step, running }: Floor): unknown[] {
  return [joined, game && fromHex(game), drops, ballot, step, fromHex(running)];
}
