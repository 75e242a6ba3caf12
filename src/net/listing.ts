import * as v from 'valibot';
import { LIMITS } from '../limits';

/** A listed table asks again well within this many milliseconds. */
export const LISTING_LIFE = 45_000;

/** What a server's *Open tables* shows of one table. Its code is public from then on. */
export const listingSchema = v.object({
  code: v.pipe(v.string(), v.regex(/^\w{4}-\w{4}-\w{4}$/)),
  game: v.pipe(v.string(), v.maxLength(40)),
  names: v.pipe(v.array(v.pipe(v.string(), v.maxLength(3 * LIMITS.name))), v.maxLength(LIMITS.people)),
  playing: v.optional(v.boolean()),
});
export type Listing = v.InferOutput<typeof listingSchema>;
