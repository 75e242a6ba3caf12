import * as v from 'valibot';
import { bytes, count, decode, encode, hexId, listOf, read, sameBytes } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { Author, Signer } from '../crypto/signature';
import { LIMITS } from '../limits';
import { type Fork, LogDocument, type Policy, type Refusal, readUpdate } from './document';
import { type Entry, makeEntry, type Statement } from './entry';
import { type Vault, VaultError } from './vault';

const name = v.pipe(v.string(), v.maxLength(64));

const messageSchema = v.variant('kind', [
  /** Sent now and then, so that anything lost on the way is noticed. */
  v.strictObject({ kind: v.literal('digest'), document: name, digest: bytes(32) }),
  v.strictObject({
    kind: v.literal('have'),
    document: name,
    stateVector: bytes(),
    heads: listOf(v.strictTuple([hexId, count, hexId]), LIMITS.authors),
  }),
  v.strictObject({ kind: v.literal('update'), document: name, update: bytes(), live: v.boolean() }),
  /** An entry outside Yjs, which would hide a second one at a clock that it knows. */
  v.strictObject({ kind: v.literal('rival'), document: name, entry: bytes() }),
]);
type Message = v.InferOutput<typeof messageSchema>;

/** What the journal needs of the network. */
export interface Peers {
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
}

export class LimitError extends Error {
  constructor(readonly code: Refusal) {
    super(code);
  }
}

/** An honest relay can pass these on, since they depend on what else a peer holds. */
const INNOCENT: readonly Refusal[] = ['entry/chain', 'entry/stranger', 'entry/too-many-authors', 'entry/id-taken'];
const REQUESTS_PER_TICK = 100;

/** A table's open documents: stored before they are sent, and kept in step with every peer's. */
export class Journal {
  private readonly documents = new Map<string, LogDocument>();
  private readonly requests = new Map<Author, number>();

  constructor(
    private readonly table: string,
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
    for (const peer of this.peers.linked()) this.ask(peer, document);
  }

  unload(document: LogDocument): void {
    this.documents.delete(document.place.document);
  }

  /** Signs, stores and only then sends an entry. Calls must not overlap. */
  async write(document: LogDocument, statement: Statement): Promise<Entry> {
    const entry = makeEntry(this.signer, document.place, document.chain(this.signer.author).at(-1), statement);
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
    for (const document of this.documents.values()) this.ask(peer, document);
  }

  tick(): void {
    this.requests.clear();
    for (const [id, document] of this.documents) {
      const message = { kind: 'digest', document: id, digest: digestOf(document) } as const;
      for (const peer of this.peers.linked()) this.send(peer, message);
    }
  }

  receive(from: Author, data: unknown): void {
    const message = read(messageSchema, data);
    if (!message) {
      this.peers.strike(from);
      return;
    }
    const document = this.documents.get(message.document);
    if (!document) return;
    if (message.kind === 'update') {
      const entries = readUpdate(message.update);
      // Reading a hostile update can take most of a second, so a peer doesn't get a second try.
      if (typeof entries === 'string') this.peers.strike(from, Number.POSITIVE_INFINITY);
      else this.take(from, document, entries, message.live);
    } else if (message.kind === 'rival') this.take(from, document, [message.entry], false);
    else if (!this.mayRequest(from)) this.peers.strike(from);
    else if (message.kind === 'have') this.supply(from, document, message);
    else if (!sameBytes(message.digest, digestOf(document))) this.ask(from, document);
  }

  private mayRequest(peer: Author): boolean {
    const made = (this.requests.get(peer) ?? 0) + 1;
    this.requests.set(peer, made);
    return made <= REQUESTS_PER_TICK;
  }

  private take(from: Author, document: LogDocument, entries: Uint8Array[], live: boolean): void {
    const knownFork = document.fork;
    const added: Entry[] = [];
    for (const entry of entries) {
      const admission = document.admit(entry);
      if (admission.kind === 'added') added.push(admission.entry);
      else if (admission.kind === 'refused' && !INNOCENT.includes(admission.code)) {
        this.peers.strike(from);
        break;
      }
    }
    if (added.length > 0) {
      // A failure here shows when our own next entry can't be stored.
      this.vault.keep(document.place.document, added).catch(() => {});
      this.sendEntries(this.peers.beyond(from), document, added, false);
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

  private ask(peer: Author, document: LogDocument): void {
    const heads = document.heads().map(({ author, seq, hash }): [string, number, string] => [author, seq, hash]);
    this.send(peer, { kind: 'have', document: document.place.document, stateVector: document.stateVector(), heads });
  }

  private supply(peer: Author, document: LogDocument, have: Extract<Message, { kind: 'have' }>): void {
    const missing = document.missingFrom(have.stateVector);
    if (typeof missing === 'string') {
      this.peers.strike(peer);
      return;
    }
    this.sendEntries([peer], document, missing, false);
    const disputed = have.heads.flatMap(([author, seq, theirs]) => {
      const ours = document.chain(author).at(seq);
      return ours && ours.hash !== theirs ? ours : [];
    });
    this.sendRivals(peer, document, document.fork ?? disputed);
  }

  private sendRivals(peer: Author, document: LogDocument, entries: Fork | Entry[]): void {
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

/** A forker's head can never be agreed on, so it is left out. */
function digestOf(document: LogDocument): Uint8Array {
  const heads = document.heads().filter((head) => head.author !== document.fork?.[0].author);
  return hash(
    'heads',
    document.fork !== undefined,
    heads.map((head) => head.hash),
  );
}
