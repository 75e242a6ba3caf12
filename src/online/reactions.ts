import * as v from 'valibot';
import type { PersonKey } from '../crypto/signature';
import { LIMITS } from '../limits';
import { RateLimits } from '../net/rate-limit';

export const reactionSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.reactions - 1));
export const reactionMessageSchema = v.strictObject({ kind: v.literal('reaction'), reaction: reactionSchema });

export interface Reaction {
  /** Counts up, so that a page knows which are new. */
  number: number;
  person: PersonKey;
  reaction: number;
}

/** Reactions pass from browser to browser and are never stored. Each person gets three at once, then one in two seconds. */
export class Reactions {
  latest: Reaction[] = [];
  private readonly limits = new RateLimits<PersonKey>([3, 0.5]);

  /** Says whether it is within that person's rate. */
  hear(person: PersonKey, reaction: number, now: number): boolean {
    if (!this.limits.spend(person, 1, now)) return false;
    const number = (this.latest.at(-1)?.number ?? 0) + 1;
    this.latest = [...this.latest, { number, person, reaction }].slice(-LIMITS.people);
    return true;
  }
}
