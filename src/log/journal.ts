import * as v from 'valibot';
import { bytes, count, decode, encode, read } from '../crypto/encoding';
import type { Author, Signer } from '../crypto/signature';
import { Digests } from './digests';
import { LogDocument, type Policy, type Refusal, readUpdate } from './document';
import { type Entry, makeEntry, type Statement } from './entry';
import { Fetcher, WINDOW } from './fetcher';
import { disputed, holdingsOf, holdingsSchema, documentName as name } from './holdings';
import { type Vault, VaultError } from './vault';
import { WaitingRoom } from './waiting-room';

const messageSchema = v.variant('kind', [
  /** Sent now and then, so that anything lost on the way is noticed. */
  v.strictObject({ kind: v.literal('digest'), document: name, digest: bytes(32), total: count }),
  v.strictObject({ kind: v.literal('have'), ...holdingsSchema.entries, after: count, bytes: count }),
  /** Ends the answer to a `have`. `next` is where to go on from, if there is more. */
  v.strictObject({ kind: v.literal('supplied'), document: name, next: v.nullable(count), total: count }),
  v.strictObject({ kind: v.literal('update'), document: name, update: bytes(), live: v.boolean() }),
  /** An entry outside Yjs, which would hide a second one at a clock that it knows. */
  v.strictObject({ kind: v.literal('rival'), document: name, entry: bytes() }),
]);
type Message = v.InferOutput<typeof messageSchema>;

/** What the journal needs of the network. */
export interface Peers {
  now(): number;
  linked(): Author[];
  /** The linked peers that `from` has no link of its own to. */
  beyond(from: Author): Author[];
  send(to: Author, message: unknown): void;
  /** Counts against a peer that sent what no honest one would. */
  strike(peer: Author, weight?: number): void;
}

export interface JournalEvents {
  /** `live` is the peer that sent these as it wrote them, if it did. */
  added(document: LogDocument, entries: Entry[], live: Author | null): void;
  forked(document: LogDocument): void;
  /** An entry under our own key came from a peer, so another tab is writing with it. */
  outrun?(): void;
  /** A document has come to be the same as a peer's, for the first time since it was opened. */
  caughtUp?(): void;
  /** A peer has sent entries of a document that isn't open, or with none, is asking after it. */
  unopened?(from: Author | null, name: string, entries: Uint8Array[]): void;
}

export class LimitError extends Error {
  constructor(readonly code: Refusal) {
    super(code);
  }
}

/** An honest relay can pass these on, since they depend on what else a peer holds. */
const INNOCENT: readonly Refusal[] = ['entry/chain', 'entry/stranger', 'entry/too-many-authors', 'entry/id-taken'];
const REQUESTS_PER_TICK = 100;
const MOST_LENT = 3;

/** A table's open documents: stored before they are sent, and kept in step with every peer's. */
export class Journal {
  private readonly documents = new Map<string, LogDocument>();
  /** A few closed documents that peers have asked for. They are handed out, and never added to. */
  private readonly lent = new Map<string, LogDocument>();
  private readonly waiting = new WeakMap<LogDocument, WaitingRoom>();
  private readonly fetchers = new WeakMap<LogDocument, Fetcher>();
  private readonly digests = new Digests();
  private readonly caughtUp = new WeakSet<LogDocument>();
  private readonly requests = new Map<Author, number>();

  constructor(
    readonly table: string,
    private readonly signer: Signer,
    private readonly vault: Vault,
    private readonly peers: Peers,
    private readonly events: JournalEvents,
  ) {}

  /** Loads a document from storage. It is not shared until `share`. */
  async load(id: string, policy: Policy): Promise<LogDocument> {
    const document = new LogDocument({ table: this.table, document: id }, policy);
    for (const entry of await this.vault.entries(id)) document.admit(entry, 'stored');
    const fork = await this.vault.get(`fork/${id}`);
    for (const entry of (fork && decode(v.array(bytes()), fork)) ?? []) document.admit(entry);
    return document;
  }

  share(document: LogDocument): void {
    this.documents.set(document.place.document, document);
    this.lent.delete(document.place.document);
    for (const peer of this.peers.linked()) this.ask(peer, document);
  }

  unload(document: LogDocument): void {
    this.documents.delete(document.place.document);
  }

  lend(document: LogDocument, peer: Author): void {
    if (this.documents.has(document.place.document)) return;
    this.lent.set(document.place.document, document);
    for (const name of [...this.lent.keys()].slice(0, -MOST_LENT)) this.lent.delete(name);
    this.sendDigest(peer, document);
  }

  push(peer: Author, document: LogDocument, entry: Entry): void {
    this.sendRivals(peer, document, [entry]);
  }

  hasCaughtUp(document: LogDocument): boolean {
    return this.caughtUp.has(document);
  }

  noteCaughtUp(document: LogDocument): void {
    if (this.caughtUp.has(document) || document.entries.length === 0) return;
    this.caughtUp.add(document);
    this.events.caughtUp?.();
  }

  /** How far a document has got, from 0 to 1, while it is being fetched a window at a time. */
  progress(document: LogDocument): number | null {
    const { expected } = this.fetcherOf(document);
    return expected > document.entries.length ? document.entries.length / expected : null;
  }

  held(name: string): LogDocument | undefined {
    return this.documents.get(name) ?? this.lent.get(name);
  }

  /** How many of a document's first entries a peer is known to have. */
  sharedWith(peer: Author, document: LogDocument): number {
    return this.digests.sharedWith(peer, document);
  }

  hearOf(peer: Author, name: string): void {
    this.events.unopened?.(peer, name, []);
  }

  /** Entries from a relay go through the same gate as any others. */
  takeRelayed(name: string, entries: Uint8Array[]): void {
    const document = this.documents.get(name);
    if (document) this.take(null, document, entries, false);
    else if (entries.length > 0) this.events.unopened?.(null, name, entries);
  }

  /** Offers the gate again the entries that came too early for it. */
  retry(document: LogDocument): void {
    if (this.waiting.get(document)?.hasReady(document)) this.take(null, document, [], false);
  }

  /** Signs, stores and only then sends an entry. Calls must not overlap. */
  async write(document: LogDocument, statement: Statement): Promise<Entry> {
    const entry = makeEntry(
      document.policy.format > 1 ? this.signer : { ...this.signer, owner: undefined },
      document.place,
      document.chain(this.signer.author).at(-1),
      statement,
    );
    const objection = document.objection(entry);
    if (objection) throw new LimitError(objection);
    await this.vault.addOwn(document.place.document, entry);
    const admission = document.admit(entry.bytes, 'stored');
    if (admission.kind !== 'added') throw new VaultError('taken');
    this.sendEntries(this.peers.linked(), document, [admission.entry], true);
    this.events.added(document, [admission.entry], null);
    return entry;
  }

  greet(peer: Author): void {
    this.digests.forget(peer);
    for (const document of this.documents.values()) {
      this.fetcherOf(document).forget(peer);
      this.ask(peer, document);
    }
  }

  tick(): void {
    this.requests.clear();
    const linked = this.peers.linked();
    this.digests.tick(linked);
    for (const document of this.documents.values()) this.fetcherOf(document).tick(linked);
    for (const document of this.documents.values())
      for (const peer of linked) if (this.digests.isDue(peer, document)) this.sendDigest(peer, document);
  }

  receive(from: Author, data: unknown): void {
    const message = read(messageSchema, data);
    if (!message) {
      this.peers.strike(from);
      return;
    }
    const { document: name } = message;
    const document = this.documents.get(name);
    if (document && message.kind === 'update') this.fetcherOf(document).heard(from, message.update.length);
    if (message.kind === 'update' || message.kind === 'rival') {
      const entries = message.kind === 'rival' ? [message.entry] : readUpdate(message.update);
      // Reading a hostile update can take most of a second, so a peer doesn't get a second try.
      if (typeof entries === 'string') this.peers.strike(from, Number.POSITIVE_INFINITY);
      else if (document) this.take(from, document, entries, message.kind === 'update' && message.live);
      else if (entries.length > 0 && this.mayRequest(from)) this.events.unopened?.(from, name, entries);
      return;
    }
    const held = this.held(name);
    if (!this.mayRequest(from)) this.peers.strike(from);
    else if (message.kind === 'supplied')
      document && this.fetcherOf(document).supplied(from, message.next, message.total);
    else if (!held) this.turnAway(from, message);
    else if (message.kind === 'have') this.supply(from, held, message);
    else this.compare(from, held, message);
  }

  private compare(peer: Author, document: LogDocument, theirs: { digest: Uint8Array; total: number }): void {
    const verdict = this.digests.hear(peer, document, theirs);
    if (verdict === 'ask' && this.documents.has(document.place.document)) this.fetcherOf(document).want(peer);
    else if (verdict === 'ask') this.sendDigest(peer, document);
    else if (verdict === 'same') this.noteCaughtUp(document);
  }

  /** Answers for a document that we don't have open, so that the peer goes on to ask somebody else. */
  private turnAway(peer: Author, { kind, document }: Message): void {
    if (kind === 'have') this.send(peer, { kind: 'supplied', document, next: null, total: 0 });
    this.hearOf(peer, document);
  }

  private sendDigest(peer: Author, document: LogDocument): void {
    this.send(peer, {
      kind: 'digest',
      document: document.place.document,
      digest: this.digests.tell(peer, document),
      total: document.entries.length,
    });
  }

  private mayRequest(peer: Author): boolean {
    const made = (this.requests.get(peer) ?? 0) + 1;
    this.requests.set(peer, made);
    return made <= REQUESTS_PER_TICK;
  }

  private take(from: Author | null, document: LogDocument, entries: Uint8Array[], live: boolean): void {
    const knownFork = document.fork;
    const added: Entry[] = [];
    const waiting = this.waiting.get(document) ?? new WaitingRoom();
    this.waiting.set(document, waiting);
    for (const entry of entries) {
      const admission = document.admit(entry);
      if (admission.kind === 'added') added.push(admission.entry);
      else if (admission.kind === 'early') waiting.keep(admission.entry);
      else if (admission.kind !== 'refused') continue;
      else if (admission.code === 'entry/stranger' && admission.entry) waiting.keep(admission.entry);
      else if (!INNOCENT.includes(admission.code)) {
        if (from) this.peers.strike(from);
        break;
      }
    }
    added.push(...waiting.admitTo(document));
    if (added.length > 0) {
      // A failure here shows when our own next entry can't be stored.
      this.vault.keep(document.place.document, added).catch(() => {});
      this.sendEntries(from ? this.peers.beyond(from) : this.peers.linked(), document, added, false);
      if (added.some(({ author }) => author === this.signer.author)) this.events.outrun?.();
      this.events.added(document, added, live ? from : null);
    }
    if (document.fork && !knownFork) {
      const proof = encode(document.fork.map((entry) => entry.bytes));
      this.vault.once(`fork/${document.place.document}`, proof).catch(() => {});
      for (const peer of this.peers.linked()) this.sendRivals(peer, document, document.fork);
      this.events.forked(document);
    }
  }

  private fetcherOf(document: LogDocument): Fetcher {
    const fetcher =
      this.fetchers.get(document) ??
      new Fetcher(
        ({ peer, ...window }) => this.send(peer, { kind: 'have', ...holdingsOf(document), ...window }),
        () => this.peers.now(),
      );
    this.fetchers.set(document, fetcher);
    return fetcher;
  }

  /** A peer who has to wait their turn is still told of the document, in case it is they who lack something. */
  private ask(peer: Author, document: LogDocument): void {
    if (!this.fetcherOf(document).want(peer)) this.sendDigest(peer, document);
  }

  private supply(peer: Author, document: LogDocument, have: Extract<Message, { kind: 'have' }>): void {
    const missing = document.missingFrom(have.stateVector, have.after);
    if (typeof missing === 'string') {
      this.peers.strike(peer);
      return;
    }
    let room = Math.min(have.bytes, WINDOW.most);
    const count = missing.findIndex(({ bytes }, index) => {
      room -= bytes.length;
      return room < 0 && index > 0;
    });
    const next = count < 0 ? null : document.entries.indexOf(missing[count]);
    this.sendEntries([peer], document, count < 0 ? missing : missing.slice(0, count), false);
    if (next === null) this.sendRivals(peer, document, disputed(document, have));
    this.send(peer, { kind: 'supplied', document: document.place.document, next, total: document.entries.length });
    if (next === null && missing.length > 0 && this.documents.has(document.place.document))
      this.sendDigest(peer, document);
  }

  private sendRivals(peer: Author, document: LogDocument, entries: readonly Entry[]): void {
    for (const entry of entries)
      this.send(peer, { kind: 'rival', document: document.place.document, entry: entry.bytes });
  }

  private sendEntries(peers: Author[], document: LogDocument, entries: Entry[], live: boolean): void {
    if (peers.length === 0) return;
    for (const update of document.updatesFor(entries)) {
      for (const peer of peers) this.send(peer, { kind: 'update', document: document.place.document, update, live });
    }
  }

  private send(peer: Author, message: Message): void {
    this.peers.send(peer, message);
  }
}
