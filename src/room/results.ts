import { decode, decodeOwn, encode, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { PersonKey } from '../crypto/signature';
import { gameId, type Round, type Series } from '../dealer/proposal';
import { isSoundResult, placingIn, type SignedResult, signedResultSchema, together, weightOf } from '../dealer/result';
import { range } from '../engine/lists';
import { LIMITS } from '../limits';
import { type Item, itemOf } from './record';

/** All that the standings need of one game. */
export interface Finish {
  id: string;
  game: string;
  series: Series | null;
  round?: Round;
  /** When it was called, in milliseconds since 1970. The results of older formats don't say. */
  at?: number;
  /** `place` is how many finished ahead of them. Only a game that was played out has a `score`. */
  people: { key: PersonKey; name: string; place: number; won: boolean; score?: number }[];
  /** Who has claimed the win, and against whom. Once it is disputed, the game counts for nobody. */
  claim?: { by: PersonKey; against: PersonKey; disputed: boolean };
}

/** One signed result, as it is kept. Of two with one `id`, the heavier stands. */
export interface Filed {
  id: string;
  item: Item;
  weight: number;
  people: PersonKey[];
  finish?: Finish;
}

/** Reads the results that older formats signed. Each holds one person's word, so it takes several to make a finish. */
export interface FormerResults {
  read(table: string, item: Item, origin: 'peer' | 'stored'): Filed | undefined;
  finishes(items: readonly Item[]): Finish[];
}

export const BUCKETS = 32;
const DIGEST = 12;

export function bucketOf({ id }: Pick<Filed, 'id'>): number {
  return Number.parseInt(id.slice(0, 2), 16) % BUCKETS;
}

export function resultItem(result: SignedResult): Item {
  return itemOf(encode(result));
}

function finishOf(id: string, result: SignedResult): Finish | undefined {
  const { proposal, end, drops } = result;
  if (end.kind === 'played-on') return undefined;
  const { winners = [], places = [], scores = [] } = placingIn(result) ?? {};
  const people = proposal.people.map(({ key, name }, person) => {
    const seat = proposal.seats.findIndex((one) => one.person === person && !one.bot);
    const score = end.kind === 'played' ? scores[seat] : undefined;
    return { key, name, place: places[seat] ?? 0, won: winners.includes(seat), score };
  });
  const { settings, series, round, at } = proposal;
  const finish = { id, game: settings.game, series, round, at, people };
  if (end.kind !== 'claimed') return finish;
  const against = people.findIndex((_, person) => person !== end.by && !drops.some(({ target }) => target === person));
  return { ...finish, claim: { by: people[end.by].key, against: people[against].key, disputed: end.dispute !== null } };
}

/** A table's signed results, one for each game. The same results give the same set, whatever order they came in. */
export class Results {
  /** Goes up with every change. */
  edition = 0;
  former: FormerResults | undefined;
  private readonly buckets = range(BUCKETS).map(() => new Set<string>());
  private readonly hashed = new Uint8Array(BUCKETS * DIGEST);
  private readonly stale = new Set<number>();
  private readonly byId = new Map<string, Filed>();
  private readonly names = new Map<string, Filed>();

  constructor(
    private readonly table: string,
    private readonly me: PersonKey,
    private readonly cap: number = LIMITS.results,
  ) {}

  get all(): Filed[] {
    return [...this.byId.values()];
  }

  /** For each bucket, a hash of its items' names. Anybody can choose names, so a sum of them could be made to cancel. */
  get digests(): Uint8Array {
    for (const bucket of this.stale) {
      const names = [...this.buckets[bucket]].sort().join('');
      this.hashed.set(names ? hash('bucket', names).subarray(0, DIGEST) : new Uint8Array(DIGEST), bucket * DIGEST);
    }
    this.stale.clear();
    return this.hashed;
  }

  get finishes(): Finish[] {
    const { all } = this;
    const former = this.former?.finishes(all.flatMap(({ finish, item }) => (finish ? [] : item))) ?? [];
    return [...all.flatMap(({ finish }) => finish ?? []), ...former.filter(({ id }) => !this.byId.has(id))];
  }

  get(id: string): Filed | undefined {
    return this.byId.get(id);
  }

  named(name: string): Filed | undefined {
    return this.names.get(name);
  }

  signed(id: string): SignedResult | undefined {
    const filed = this.get(id);
    return filed && decode(signedResultSchema, filed.item.bytes);
  }

  /** The buckets in which somebody with these digests holds other results than we do. */
  differing(theirs: Uint8Array): number[] {
    const differs = new Set<number>();
    for (const [i, byte] of this.digests.entries()) if (byte !== theirs[i]) differs.add(Math.floor(i / DIGEST));
    return [...differs];
  }

  /** `unknown` may be a result of an older format, whose reader has yet to be loaded. */
  receive(
    data: Uint8Array,
    origin: 'peer' | 'stored' = 'peer',
    hasTime = (): boolean => true,
  ): Filed | 'stale' | 'false' | 'unknown' {
    if (data.length > LIMITS.result) return 'false';
    const item = itemOf(Uint8Array.from(data));
    if (this.names.has(item.name) || !hasTime()) return 'stale';
    const result = (origin === 'stored' ? decodeOwn : decode)(signedResultSchema, data);
    if (!result) {
      const filed = this.former?.read(this.table, item, origin);
      if (!filed) return this.former ? 'false' : 'unknown';
      return this.beats(filed) ? this.file(filed) : 'stale';
    }
    const id = gameId(this.table, result.proposal);
    const held = this.signed(id);
    const both = held && together(held, result);
    const isMore = both && weightOf(both) > Math.max(weightOf(held), weightOf(result));
    // Peers would take a result that their gate refuses for a cheat's.
    const best = isMore && encode(both).length <= LIMITS.result ? both : result;
    const people = result.proposal.people.map(({ key }) => key);
    const filed = {
      id,
      item: best === result ? item : resultItem(best),
      weight: weightOf(best),
      people,
    };
    if (!this.beats(filed)) return 'stale';
    return origin === 'stored' || isSoundResult(id, result)
      ? this.file({ ...filed, finish: finishOf(id, best) })
      : 'false';
  }

  /** What `restore` needs in order to take these results back without reading or hashing any. */
  indexOf(some: readonly Filed[]): string {
    return JSON.stringify(some.map(({ item, ...rest }) => (rest.finish ? { ...rest, item: item.name } : null)));
  }

  /** Gives the items that the index says nothing of. */
  restore(items: readonly Uint8Array[], index = '[]'): Uint8Array[] {
    const entries: ((Omit<Filed, 'item'> & { item: string }) | null)[] = JSON.parse(index);
    return items.filter((bytes, place) => {
      const entry = entries.at(place);
      if (entry) this.file({ ...entry, item: { bytes, name: entry.item } });
      return !entry;
    });
  }

  /** Anybody can vary a result's bytes, so its name decides only between results that say the same. */
  private beats(filed: Filed): boolean {
    const held = this.byId.get(filed.id);
    const order = ({ item }: Filed): string => {
      const result = decodeOwn(signedResultSchema, item.bytes);
      return `${toHex(encode((result && placingIn(result)) ?? null))} ${item.name}`;
    };
    return !held || (filed.weight - held.weight || Number(order(filed) < order(held))) > 0;
  }

  private file(filed: Filed): Filed | 'stale' {
    this.remove(this.byId.get(filed.id));
    this.byId.set(filed.id, filed);
    this.names.set(filed.item.name, filed);
    this.toggle(filed);
    if (this.byId.size > this.cap) for (const spare of this.spares()) this.remove(spare);
    return this.byId.has(filed.id) ? filed : 'stale';
  }

  /**
   * Anybody can make up people and games, but not a game of ours, nor one of two people whom we have played. So those
   * go last. A sixteenth goes at once, so that a flood costs one sorting for many results.
   */
  private spares(): Filed[] {
    const { all, me } = this;
    const fellows = new Set(all.flatMap(({ people }) => (people.includes(me) ? people : [])));
    const trust = ({ people }: Filed): number =>
      people.includes(me) ? 2 : Number(people.filter((person) => fellows.has(person)).length > 1);
    const ranked = all.map((filed) => ({ filed, trust: trust(filed) }));
    ranked.sort((a, b) => a.trust - b.trust || (a.filed.id < b.filed.id ? 1 : -1));
    const least = ranked.filter((one) => one.trust === ranked[0].trust);
    return least.slice(0, ranked[0].trust === 0 ? Math.ceil(this.cap / 16) : 1).map(({ filed }) => filed);
  }

  private remove(filed: Filed | undefined): void {
    if (!filed) return;
    this.byId.delete(filed.id);
    this.names.delete(filed.item.name);
    this.toggle(filed);
  }

  private toggle(filed: Filed): void {
    const [bucket, { name }] = [bucketOf(filed), filed.item];
    if (!this.buckets[bucket].delete(name)) this.buckets[bucket].add(name);
    this.stale.add(bucket);
    this.edition++;
  }
}
