import * as v from 'valibot';
import { further } from '../agreement/acts';
import { count } from '../crypto/encoding';
import { gameIdSchema } from '../dealer/proposal';

/**
 * How far a person has come at a table: their record, their latest game, and a step of it that others have reached. It
 * only rises, and goes wherever their secret goes. A device signs in no other game, and at no earlier step.
 */
export const floorSchema = v.object({
  era: count,
  version: count,
  game: v.nullable(gameIdSchema),
  drops: count,
  step: count,
});
export type Floor = v.InferOutput<typeof floorSchema>;

/** Of two floors with the same record, `held` keeps its game, which its record may have yet to name. */
export function raised(held: Floor | null | undefined, other: Floor): Floor {
  if (!held) return other;
  const later = (other.era - held.era || other.version - held.version) > 0 ? other : held;
  const { drops, step } = held.game === other.game ? further(held, other) : later;
  return { ...later, drops, step };
}

export const OUTSET = { drops: 0, step: 0 };
