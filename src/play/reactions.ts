import * as v from 'valibot';
import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';
import { Allowance } from '../net/allowance';

export const reactionSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.reactions - 1));
export const reactionMessageSchema = v.strictObject({ kind: v.literal('reaction'), reaction: reactionSchema });

export interface Reaction {
  /** Counts up, so that a page knows which are new. */
  number: number;
  person: Author;
  reaction: number;
}

/** Reactions pass from browser to browser and are never stored. Each person gets three at once, then one in two seconds. */
export class Reactions {
  latest: Reaction[] = [];
  private readonly allowances = new Map<Author, Allowance>();

  /** Says whether it is within that person's rate. */
  hear(person: Author, reaction: number, now: number): boolean {
    if (this.allowances.size > LIMITS.authors) this.allowances.clear();
    const allowance = this.allowances.get(person) ?? new Allowance([3, 0.5]);
    this.allowances.set(person, allowance);
    if (!allowance.spend(1, now)) return false;
    const number = (this.latest.at(-1)?.number ?? 0) + 1;
    this.latest = [...this.latest, { number, person, reaction }].slice(-LIMITS.people);
    return true;
  }
}
