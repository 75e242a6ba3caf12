import * as Y from 'yjs';
import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';
import { type Entry, isSigned, NO_HASH, type Place, parseEntry } from './entry';

export type Refusal =
  | 'entry/too-large'
  | 'entry/malformed'
  | 'entry/signature'
  | 'entry/chain'
  | 'entry/stranger'
  | 'entry/log-full'
  | 'entry/too-many-authors'
  | 'entry/id-taken';

/** Two different entries with one author and sequence number: proof that the author told two stories. */
export type Fork = readonly [Entry, Entry];

export type Admission =
  | { kind: 'added'; entry: Entry }
  | { kind: 'known' }
  /** It may be sound, but the entries before it are missing. */
  | { kind: 'early'; entry: Entry }
  | { kind: 'fork'; fork: Fork }
  | { kind: 'refused'; code: Refusal; entry?: Entry };

export interface Policy {
  /** In format 2, each chain starts by saying whose device its author is. */
  format: 1 | 2;
  bytesPerAuthor: number;
  authors: number;
  /** Whether a peer's entry may be added now. One that may not yet is offered again later. */
  admits(entry: Entry, document: LogDocument): boolean;
}

/** A frame of this size takes 1.3 s at 100 kbit/s, so a slow link is never taken for a silent one. */
const UPDATE_BYTES = 16 * 1024;

interface Chain {
  entries: Entry[];
  /** The Yjs update that added each entry. */
  updates: Uint8Array[];
  size: number;
}

/** A fixed Yjs client id for each author makes an entry's clock equal its sequence number. */
export function clientId(author: Author): number {
  return Number.parseInt(author.slice(0, 13), 16);
}

/**
 * A Yjs document behind a gate. Each author has a grow-only array in it. A peer's bytes are never applied: their
 * entries are checked and appended here, so honest documents come out byte for byte the same.
 */
export class LogDocument {
  /** Every entry, in the order of arrival. */
  readonly entries: Entry[] = [];
  fork: Fork | undefined;
  private readonly doc = new Y.Doc();
  private readonly spent = new Map<Author, number>();
  private readonly chains = new Map<Author, Chain>();

  constructor(
    readonly place: Place,
    readonly policy: Policy,
  ) {}

  chain(author: Author): readonly Entry[] {
    return this.chains.get(author)?.entries ?? [];
  }

  get authors(): number {
    return this.chains.size;
  }

  /** The person whose device wrote an entry. In format 1 a key stands for itself. */
  personOf(entry: Entry): Author {
    return (this.chain(entry.author).at(0) ?? entry).owner?.person ?? entry.author;
  }

  /** How much all of a person's devices have written. */
  bytesOf(person: Author): number {
    return this.spent.get(person) ?? 0;
  }

  /** The most that any one person has written. */
  get mostBytes(): number {
    return Math.max(0, ...this.spent.values());
  }

  /** Each author's last entry, sorted by author. */
  heads(): Entry[] {
    return [...this.chains.keys()].sort().flatMap((author) => this.chain(author).slice(-1));
  }

  /** `stored` entries passed this gate before they were stored, so their signatures aren't checked again. */
  admit(data: Uint8Array, origin: 'peer' | 'stored' = 'peer'): Admission {
    const entry = parseEntry(this.place, data);
    if (typeof entry === 'string') return { kind: 'refused', code: entry };
    if ((entry.owner !== undefined) !== (entry.seq === 0 && this.policy.format > 1))
      return { kind: 'refused', code: 'entry/malformed' };
    const chain = this.chain(entry.author);
    const rival = chain.at(entry.seq);
    if (rival?.hash === entry.hash) return { kind: 'known' };
    if (origin === 'peer' && !isSigned(this.place, entry)) return { kind: 'refused', code: 'entry/signature' };
    if (rival) {
      this.fork ??= [rival, entry];
      return { kind: 'fork', fork: [rival, entry] };
    }
    if (entry.seq > chain.length) return { kind: 'early', entry };
    if (entry.prev !== (chain.at(-1)?.hash ?? NO_HASH)) return { kind: 'refused', code: 'entry/chain' };
    const stranger = origin === 'peer' && !this.policy.admits(entry, this);
    const code = stranger ? 'entry/stranger' : this.objection(entry);
    if (code) return { kind: 'refused', code, entry };
    this.append(entry);
    return { kind: 'added', entry };
  }

  /** The limit that this entry would break. */
  objection(entry: Entry): Refusal | undefined {
    const chain = this.chains.get(entry.author);
    if (entry.bytes.length > (this.policy.format > 1 ? LIMITS.relayedEntry : LIMITS.entry)) return 'entry/too-large';
    if ((chain?.size ?? 0) + entry.bytes.length > this.policy.bytesPerAuthor) return 'entry/log-full';
    if (chain) return undefined;
    if (this.chains.size >= this.policy.authors) return 'entry/too-many-authors';
    return this.doc.store.clients.has(clientId(entry.author)) ? 'entry/id-taken' : undefined;
  }

  private append(entry: Entry): void {
    const chain = this.chains.get(entry.author) ?? { entries: [], updates: [], size: 0 };
    this.chains.set(entry.author, chain);
    chain.entries.push(entry);
    chain.size += entry.bytes.length;
    this.entries.push(entry);
    const person = this.personOf(entry);
    this.spent.set(person, this.bytesOf(person) + entry.bytes.length);
    this.doc.clientID = clientId(entry.author);
    this.doc.once('update', (update: Uint8Array) => chain.updates.push(update));
    this.doc.getArray(entry.author).push([entry.bytes]);
  }

  stateVector(): Uint8Array {
    return Y.encodeStateVector(this.doc);
  }

  /** Yjs updates, each small enough for a frame, that carry these entries. */
  updatesFor(entries: readonly Entry[]): Uint8Array[] {
    const batches: Uint8Array[][] = [];
    let size = Number.POSITIVE_INFINITY;
    for (const { author, seq } of entries) {
      const update = this.chains.get(author)?.updates[seq];
      if (!update) continue;
      if (size + update.length > UPDATE_BYTES) {
        batches.push([]);
        size = 0;
      }
      batches[batches.length - 1].push(update);
      size += update.length;
    }
    return batches.map((batch) => Y.mergeUpdates(batch));
  }

  /** The entries that a peer with this state vector lacks, from the one at index `after` on. */
  missingFrom(stateVector: Uint8Array, after = 0): Entry[] | 'update/malformed' {
    try {
      const clocks = Y.decodeStateVector(stateVector);
      return this.entries.slice(after).filter((entry) => entry.seq >= (clocks.get(clientId(entry.author)) ?? 0));
    } catch {
      return 'update/malformed';
    }
  }
}

/** The entries in a peer's update. One that deletes, or holds anything but entries, is refused whole. */
export function readUpdate(update: Uint8Array): Uint8Array[] | 'update/malformed' | 'update/deletes' {
  try {
    const { structs, ds } = Y.decodeUpdate(update);
    if (ds.clients.size > 0) return 'update/deletes';
    const entries: Uint8Array[] = [];
    for (const struct of structs) {
      if (struct instanceof Y.Skip) continue;
      if (!(struct instanceof Y.Item) || struct.content instanceof Y.ContentDeleted) return 'update/deletes';
      if (!(struct.content instanceof Y.ContentBinary)) return 'update/malformed';
      entries.push(struct.content.content);
    }
    return entries;
  } catch {
    return 'update/malformed';
  }
}
