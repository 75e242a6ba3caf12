import * as Y from 'yjs';
import type { DeviceKey } from '../crypto/signature';
import { type Entry, isSigned, NO_HASH, type Place, parseEntry } from './entry';

export type Refusal =
  | 'entry/too-large'
  | 'entry/malformed'
  | 'entry/signature'
  | 'entry/chain'
  | 'entry/stranger'
  | 'entry/log-full'
  | 'entry/too-many-authors';

/** Two different entries with one author and sequence number: proof that the author told two stories. */
export type Fork = readonly [Entry, Entry];

export type Admission =
  | { kind: 'added'; entry: Entry }
  | { kind: 'known' }
  /** It may be sound, but the entries before it are missing. */
  | { kind: 'early'; entry: Entry }
  | { kind: 'fork'; fork: Fork }
  | { kind: 'refused'; code: Refusal };

export interface Policy {
  /** Each chain starts by saying whose device its author is. Null for a stored log that is only handed out. */
  introduced: boolean | null;
  entryBytes: number;
  bytesPerAuthor: number;
  authors: number;
  /** Whether a peer's entry may be added. */
  admits(entry: Entry): boolean;
  /** The entries that must be heard after all that came before them, in the order in which they came. */
  spurned?(): readonly string[];
}

/** A frame of this size takes 1.3 s at 100 kbit/s, so a slow link is never taken for a silent one. */
const UPDATE_BYTES = 16 * 1024;

interface Chain {
  entries: Entry[];
  /** The Yjs update that added each entry. */
  updates: Uint8Array[];
  size: number;
  client: number;
}

/**
 * A Yjs document behind a gate. Each author has a grow-only array in it. A peer's bytes are never applied: their
 * entries are checked and appended here, each author's under a client id of its own.
 */
export class LogDocument {
  /** Every entry, in the order of arrival. */
  readonly entries: Entry[] = [];
  /** The entries that contradict earlier ones, or fill a log. Each is loaded and sent after all that came before it. */
  spurned: readonly string[] = [];
  fork: Fork | undefined;
  private readonly doc = new Y.Doc();
  private readonly chains = new Map<DeviceKey, Chain>();

  constructor(
    readonly place: Place,
    readonly policy: Policy,
  ) {}

  chain(author: DeviceKey): readonly Entry[] {
    return this.chains.get(author)?.entries ?? [];
  }

  /** Each author's last entry, sorted by author. */
  heads(): Entry[] {
    return [...this.chains.keys()].sort().flatMap((author) => this.chain(author).slice(-1));
  }

  /** `stored` entries passed this gate before they were stored, so their signatures aren't checked again. */
  admit(data: Uint8Array, origin: 'peer' | 'stored' = 'peer', except: readonly string[] = []): Admission {
    if (data.length > this.policy.entryBytes) return { kind: 'refused', code: 'entry/too-large' };
    const entry = parseEntry(this.place, data);
    if (typeof entry === 'string') return { kind: 'refused', code: entry };
    const { introduced } = this.policy;
    if (introduced !== null && (entry.owner !== undefined) !== (entry.seq === 0 && introduced))
      return { kind: 'refused', code: 'entry/malformed' };
    const chain = this.chain(entry.author);
    const rival = chain.at(entry.seq);
    if (rival?.hash === entry.hash || except.includes(entry.hash)) return { kind: 'known' };
    if (origin === 'peer' && !isSigned(this.place, entry)) return { kind: 'refused', code: 'entry/signature' };
    if (rival) {
      this.fork ??= [rival, entry];
      return { kind: 'fork', fork: [rival, entry] };
    }
    if (entry.seq > chain.length) return { kind: 'early', entry };
    if (entry.prev !== (chain.at(-1)?.hash ?? NO_HASH)) return { kind: 'refused', code: 'entry/chain' };
    const stranger = origin === 'peer' && !this.policy.admits(entry);
    const code = stranger ? 'entry/stranger' : this.objection(entry);
    if (code) return { kind: 'refused', code };
    this.append(entry);
    return { kind: 'added', entry };
  }

  /** The limit that this entry would break. */
  objection(entry: Entry): Refusal | undefined {
    const chain = this.chains.get(entry.author);
    if (entry.bytes.length > this.policy.entryBytes) return 'entry/too-large';
    if ((chain?.size ?? 0) + entry.bytes.length > this.policy.bytesPerAuthor) return 'entry/log-full';
    return !chain && this.chains.size >= this.policy.authors ? 'entry/too-many-authors' : undefined;
  }

  private append(entry: Entry): void {
    const chain = this.chains.get(entry.author) ?? { entries: [], updates: [], size: 0, client: this.chains.size };
    this.chains.set(entry.author, chain);
    chain.entries.push(entry);
    chain.size += entry.bytes.length;
    this.entries.push(entry);
    this.doc.clientID = chain.client;
    this.doc.once('update', (update: Uint8Array) => chain.updates.push(update));
    this.doc.getArray(entry.author).push([entry.bytes]);
  }

  /** Yjs updates, each small enough for a frame, that carry these entries. */
  updatesFor(entries: readonly Entry[]): Uint8Array[] {
    const batches: Uint8Array[][] = [];
    let size = Number.POSITIVE_INFINITY;
    for (const { author, seq, hash } of entries) {
      const update = this.chains.get(author)?.updates[seq];
      if (!update) continue;
      if (size + update.length > UPDATE_BYTES || this.spurned.includes(hash)) {
        batches.push([]);
        size = 0;
      }
      batches[batches.length - 1].push(update);
      size += update.length;
    }
    return batches.map((batch) => Y.mergeUpdates(batch));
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
