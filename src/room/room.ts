import * as v from 'valibot';
import { bytes, listOf } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { distinctNames } from '../dealer/names';
import { same } from '../engine/plain';
import type { Shelf } from '../engine/playable';
import { LIMITS } from '../limits';
import { markSchema } from './offer';
import {
  dealtChairs,
  dealtGame,
  hasSeen,
  type PartyTally,
  type PartyView,
  partyOf,
  seatedRecords,
  tallyOf,
} from './party';
import type { Item } from './record';
import { Records } from './records';
import { bucketOf, type Finish, Results } from './results';
import { type Chair, type GameInRoom, gamesOf, lineUpOf, type NextGame, nextGameOf, type Seating } from './seating';
import { joining, rowsOf, type SeriesScore, type StandingsRow, seriesScoreOf } from './standings';

/** What a browser holds of the room. Whoever holds anything else sends it. */
export const inventorySchema = v.strictObject({
  records: listOf(markSchema, 2 * (LIMITS.people + LIMITS.watchers)),
  results: v.pipe(
    bytes(),
    v.check((digests) => digests.length <= 1024),
  ),
});
export type Inventory = v.InferOutput<typeof inventorySchema>;

/** All that follows from the room's records and results. */
export interface RoomView extends Seating {
  games: GameInRoom[];
  party: PartyView | null;
  /** The chairs of our game of the round, if we have yet to begin it, and otherwise of the game that Start would begin. */
  lineUp: Chair[];
  next: NextGame | undefined;
  finishes: Finish[];
  rows: StandingsRow[];
  series: SeriesScore | null;
  /** By key, everyone's name, with namesakes told apart. */
  names: Map<string, string>;
  /** The names in the results of those whose rows have been joined to others. */
  formerNames: Map<string, string>;
}

/** A table's people and results, as one browser holds them. It has no history, and no game in play depends on it. */
export class Room {
  readonly records: Records;
  readonly results: Results;
  private cached: { seating: Seating; edition: number; view: RoomView; tally?: PartyTally } | undefined;

  constructor(
    private readonly shelf: Shelf,
    readonly table: string,
    private readonly me: PersonKey,
    isFellow: (person: PersonKey) => boolean,
  ) {
    this.records = new Records(table, (person) => person === me || isFellow(person));
    this.results = new Results(table, me);
  }

  get view(): RoomView {
    const { shelf, table, results, cached } = this;
    const { seating } = this.records;
    const { edition } = results;
    if (cached?.seating === seating && cached.edition === edition) return cached.view;
    const { offer } = seating;
    const joined = offer?.joined ?? [];
    const counted =
      cached?.edition === edition && same(cached.view.offer?.joined ?? [], joined) ? cached.view : undefined;
    const finishes = counted?.finishes ?? joining(results.finishes, joined);
    const rows = counted?.rows ?? rowsOf(finishes);
    const series =
      counted && counted.offer === offer
        ? counted.series
        : seriesScoreOf(offer?.series ? results.finishes : [], offer?.series ?? null);
    const games = gamesOf(shelf, table, seating, this.records.all, (id) => results.get(id)?.finish);
    const round = offer?.party?.round;
    const isTallied = counted && same(counted.offer?.party?.round, round);
    const tally = isTallied ? cached?.tally : round && tallyOf(round, finishes, results.finishes);
    const party = tally ? partyOf(seating, this.records.all, games, tally) : null;
    const names = this.names(seating, [...rows.slice(0, LIMITS.people), ...(party?.rows ?? [])]);
    const former = counted || joined.length === 0 ? [] : results.finishes.flatMap(({ people }) => people);
    const formerNames = counted?.formerNames ?? new Map(former.map(({ key, name }) => [key, name]));
    const view = {
      ...seating,
      games,
      party,
      ...this.upNext(seating, games, party, series),
      finishes,
      rows,
      series,
      names,
      formerNames,
    };
    this.cached = { seating, edition, view, tally };
    return view;
  }

  get inventory(): Inventory {
    return { records: this.records.all.map(({ item }) => item.name), results: Uint8Array.from(this.results.digests) };
  }

  /** What somebody with this inventory may lack. Results are told apart only by bucket. */
  lackedBy(theirs: Inventory): { records: Item[]; results: Item[] } {
    const buckets = this.results.differing(theirs.results);
    return {
      records: this.records.all.flatMap(({ item }) => (theirs.records.includes(item.name) ? [] : item)),
      results:
        buckets.length === 0
          ? []
          : this.results.all.flatMap((filed) => (buckets.includes(bucketOf(filed)) ? filed.item : [])),
    };
  }

  private upNext(
    seating: Seating,
    games: GameInRoom[],
    party: PartyView | null,
    series: SeriesScore | null,
  ): Pick<RoomView, 'lineUp' | 'next'> {
    const { shelf, table, me } = this;
    const { offer } = seating;
    const dealt = party && dealtChairs(shelf, seating, party, me);
    if (offer && party && dealt) return { lineUp: dealt, next: dealtGame(shelf, table, offer, party.party, dealt) };
    // During a party, a game on the side is for those who have left their round's result, and have been awake in this round.
    const taken = party &&
      !party.isOver && [
        ...party.tables.flatMap(({ waiting }) => waiting),
        ...seatedRecords(seating).flatMap((record) =>
          (record.game?.shown && record.game.proposal.round) || record.watching || !hasSeen(record, party.party.round)
            ? record.person
            : [],
        ),
      ];
    const lineUp = lineUpOf(shelf, seating, games, me, taken || []);
    const next =
      offer && nextGameOf(shelf, table, { ...offer, series: series?.champion ? null : offer.series }, lineUp);
    return { lineUp, next };
  }

  /** Those who sit are named first, so that nobody who only watches can put a number on them. */
  private names({ chairs }: Seating, rows: readonly StandingsRow[]): Map<string, string> {
    const seated = chairs.flatMap((chair): [string, string][] =>
      chair.kind === 'bot' ? [] : [[chair.id, chair.name]],
    );
    const others = new Map(rows.map(({ person, name }): [string, string] => [person, name]));
    for (const { person, name } of this.records.all.sort((a, b) => (a.person < b.person ? -1 : 1)))
      if (name !== null) others.set(person, name);
    for (const [key] of seated) others.delete(key);
    const shown = distinctNames(seated.map(([, name]) => name));
    const all = [...shown, ...distinctNames([...shown, ...others.values()]).slice(shown.length)];
    return new Map([...seated, ...others].map(([key], index) => [key, all[index]]));
  }
}
