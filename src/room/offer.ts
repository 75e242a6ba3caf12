import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { count, encode, hexId, listOf, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { personKeySchema } from '../crypto/signature';
import { nameSchema } from '../dealer/names';
import { roundSchema, seriesSchema, settingsSchema } from '../dealer/proposal';
import { same } from '../engine/plain';
import { LIMITS, NIGHT } from '../limits';

const MARK = 24;
/** A round counts for this many changes, so that a phone that is cut off and changes its options erases no party. */
const ROUND_DEPTH = 100;
const MOST_REPLACED = LIMITS.people + LIMITS.watchers;

export const markSchema = v.pipe(v.string(), v.length(MARK));

/** A short name for any plain data. */
export function markOf(label: string, ...parts: unknown[]): string {
  return toHex(hash(label, ...parts)).slice(0, MARK);
}

const crowd = listOf(personKeySchema, LIMITS.people);

/** A party as it stands: its latest round, which is one offer of several games. */
const partySchema = v.strictObject({
  round: roundSchema,
  at: count,
  ...v.pick(settingsSchema, ['game', 'version', 'options']).entries,
  /** Who plays whom. A game that is short of people is filled with bots. */
  tables: listOf(listOf(personKeySchema, LIMITS.seats), LIMITS.people),
  /** Some stored offers have this. Nothing reads it, since byes follow from the results. */
  byes: v.optional(crowd),
  closed: v.boolean(),
});
export type Party = v.InferOutput<typeof partySchema>;

/** What the table is set for. Anybody seated may replace it with another. */
export const offerSchema = v.strictObject({
  /** The offers that its maker knew of. Naming them, and not outcounting them, leaves no counter to run to its end. */
  replaces: listOf(markSchema, MOST_REPLACED),
  /** Of two offers that crossed, the one with the longer past stands. */
  depth: count,
  settings: settingsSchema,
  /** `rank` puts a bot in its place among the people. */
  bots: listOf(
    v.strictObject({ id: markSchema, level: v.picklist(LEVELS), runner: personKeySchema, rank: count }),
    LIMITS.seats,
  ),
  /** Who sat here before the table kept records, and has yet to come back. `key` is theirs, or their device's. */
  expected: listOf(v.strictObject({ key: hexId, name: nameSchema, rank: count }), LIMITS.linkedPeople),
  /** A removal ends one sitting, named by when it began. A ban has none, and ends them all. */
  removed: listOf(v.strictObject({ person: personKeySchema, sitting: v.nullable(count) }), LIMITS.people),
  /** A series is between the `people` of its first game. */
  series: v.nullable(v.strictObject({ ...seriesSchema.entries, people: listOf(personKeySchema, LIMITS.seats) })),
  /** The table shows on its server's home page. */
  listed: v.boolean(),
  party: v.nullable(partySchema),
  /** After how many rounds a party has a champion, or 0 if it goes on until somebody ends it. */
  rounds: v.pipe(count, v.maxValue(LIMITS.rounds)),
  /** A table with a name is a group. */
  name: v.nullable(nameSchema),
  /** Whose results are counted in another person's row of the standings. That gives no seat and no card. */
  joined: listOf(v.strictObject({ from: personKeySchema, to: personKeySchema }), LIMITS.people),
});
export type Offer = v.InferOutput<typeof offerSchema>;
export type OfferChange = Partial<Omit<Offer, 'replaces' | 'depth'>>;

/** All but the settings of a new table's offer. */
export const PLAIN_OFFER: Omit<Offer, 'settings'> = {
  replaces: [],
  depth: 0,
  bots: [],
  expected: [],
  removed: [],
  series: null,
  listed: false,
  party: null,
  rounds: 0,
  name: null,
  joined: [],
};

const marks = new WeakMap<Offer, string>();

export function offerMark(offer: Offer): string {
  const mark = marks.get(offer) ?? markOf('offer', offer);
  marks.set(offer, mark);
  return mark;
}

/** The offer that no other replaces. Of copies, it is the first. */
export function newestOf(offers: readonly Offer[]): Offer | undefined {
  const replaced = new Set(offers.flatMap(({ replaces }) => replaces));
  const eveningOf = ({ party }: Offer): number => Math.floor((party?.at ?? 0) / NIGHT);
  const dealtIn = ({ party }: Offer): number => party?.tables.flat().length ?? 0;
  const isStale = (offer: Offer): number => Number(replaced.has(offerMark(offer)));
  return offers
    .toSorted(
      (a, b) =>
        isStale(a) - isStale(b) ||
        b.depth - a.depth ||
        eveningOf(b) - eveningOf(a) ||
        dealtIn(b) - dealtIn(a) ||
        Number(offerMark(a) > offerMark(b)) - Number(offerMark(a) < offerMark(b)),
    )
    .at(0);
}

/** `known` is every offer in the room, so that none of them can come back. If there are too many, the last aren't named. */
export function nextOffer(
  current: Offer | undefined,
  known: readonly Offer[],
  change: OfferChange & Pick<Offer, 'settings'>,
): Offer {
  const named = [current ?? [], known].flat().map(offerMark);
  const replaces = [...new Set([...named, ...(current?.replaces.slice(0, 4) ?? [])])].slice(0, MOST_REPLACED);
  const deals = change.party && !same(change.party.round, current?.party?.round);
  const depth = Math.min(Number.MAX_SAFE_INTEGER, (current?.depth ?? 0) + (deals ? ROUND_DEPTH : 1));
  const next = { ...PLAIN_OFFER, ...current, ...change, replaces, depth };
  // Only an offer that a cheat has padded outgrows the limit, and without these two every offer fits.
  return encode(next).length <= LIMITS.offer ? next : { ...next, party: null, joined: [] };
}
