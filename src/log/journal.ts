import * as v from 'valibot';
import { bytes, count, decode, encode, hexId, read } from '../crypto/encoding';
import type { DeviceKey, Signer } from '../crypto/signature';
import { Digests } from './digests';
import { LogDocument, type Policy, type Refusal, readUpdate } from './document';
import { type Entry, makeEntry, type Statement } from './entry';
import { Fetcher, WINDOW } from './fetcher';
import { disputed, holdingsOf, holdingsSchema, isAhead, missingFrom } from './holdings';
import { type Vault, VaultError } from './vault';
import { WaitingRoom } from './waiting-room';

const messageSchema = v.variant('kind', [
  /** Sent now and then, so that anything lost on the way is noticed. */
  v.strictObject({ kind: v.literal('digest'), document: hexId, digest: bytes(32), total: count }),
  v.strictObject({ kind: v.literal('have'), ...holdingsSchema.entries, after: count, bytes: count, serial: count }),
  /** Ends the answer to the `have` with this serial. `next` is where to go on from, if there is more. */
  v.strictObject({
    kind: v.literal('supplied'),
    document: hexId,
    next: v.nullable(count),
    total: count,
    serial: count,
  }),
  v.strictObject({ kind: v.literal('update'), document: hexId, update: bytes() }),
  /** An entry outside Yjs, which would hide a second one at a clock that it knows. */
  v.strictObject({ kind: v.literal('rival'), document: hexId, entry: bytes() }),
]);
type Message = v.InferOutput<typeof messageSchema>;

/** What the journal needs of the network. */
export interface Peers {
  now(): number;
  linked(): DeviceKey[];
  /** The linked peers that `from` has no link of its own to. */
  beyond(from: DeviceKey): DeviceKey[];
  send(to: DeviceKey, message: unknown): void;
  /** Counts against a peer that sent what no honest one would. */
  strike(peer: DeviceKey, weight?: number): void;
}

export interface JournalEvents {
  /** The open game has grown, has forked, or has been fetched from a peer. */
  changed(): void;
  /** An entry under our own key came from a peer, so another tab is writing with it. */
  outrun(): void;
  /** A peer is asking after a game that isn't open. */
  wanted(peer: DeviceKey, name: string): void;
  /** Players are asked before watchers. */
  isPlayer(peer: DeviceKey): boolean;
  /** This peer is another device of our person, and we are the one that writes. */
  supersedes(peer: DeviceKey): boolean;
  /** The log contradicts something that this device has stored, so nothing of its own may go out. */
  isContradicted(): boolean;
  /** The entries that an earlier key of this device stored, and that must never be sent. */
  withdrawn: readonly string[];
}

export class LimitError extends Error {
  constructor(readonly code: Refusal) {
    super(code);
  }
}

/** An honest relay can pass these on, since they depend on what else a peer holds. */
const INNOCENT: readonly Refusal[] = ['entry/chain', 'entry/stranger', 'entry/too-many-authors'];
const REQUESTS_PER_TICK = 100;
const MOST_LENT = 3;
/** A watcher's word that we have everything is taken only when no player has been heard from for this long. */
const PLAYERS_FIRST = 5000;

interface Open {
  document: LogDocument;
  waiting: WaitingRoom;
  fetcher: Fetcher;
  /** When each peer had last given us all that it has, on its present link. */
  fetched: Map<DeviceKey, number>;
  /** Our own entries that a peer lacks, and may not have yet. */
  owed: Map<DeviceKey, Set<Entry>>;
}

/**
 * The log of the open game: stored before it is sent, and kept in step with every peer's. Another device of our person
 * may have played meanwhile, so a peer gets our own entries only once we have got everything that it has.
 */
export class Journal {
  private open: Open | undefined;
  /** A few earlier games that peers have asked for. They are handed out, and never added to. */
  private readonly lent = new Map<string, LogDocument>();
  /** The game that each peer has last asked us about. */
  private readonly following = new Map<DeviceKey, string>();
  private readonly digests = new Digests();
  private readonly requests = new Map<DeviceKey, number>();

  constructor(
    readonly table: string,
    private readonly signer: Signer,
    private readonly vault: Vault,
    private readonly peers: Peers,
    private readonly events: JournalEvents,
  ) {}

  /** Loads a document from storage, without the entries that were `withdrawn` and those that follow them. */
  async load(id: string, policy: Policy): Promise<LogDocument> {
    const document = new LogDocument({ table: this.table, document: id }, policy);
    const [entries, spurned] = [await this.vault.entries(id), await this.vault.get(`spurned/${id}`)];
    document.spurned = (spurned && decode(v.array(hexId), spurned)) ?? [];
    for (let heard = 0; heard <= document.spurned.length; heard++) {
      const except = [...this.events.withdrawn, ...document.spurned.slice(heard)];
      for (const entry of entries) document.admit(entry, 'stored', except);
    }
    const fork = await this.vault.get(`fork/${id}`);
    for (const entry of (fork && decode(v.array(bytes()), fork)) ?? []) document.admit(entry, 'stored');
    return document;
  }

  /** Of two entries that contradict each other the first counts. Storage and Yjs keep no order, so the later ones are noted. */
  private spurn(document: LogDocument): void {
    const hashes = document.policy.spurned?.() ?? [];
    if (hashes.join() === document.spurned.join()) return;
    document.spurned = [...hashes];
    this.vault.put(`spurned/${document.place.document}`, encode(hashes)).catch(() => {});
  }

  /** Makes this the open document. Nothing can contradict us in one that `isNew`. */
  share(document: LogDocument | undefined, isNew = false): void {
    const { peers, events } = this;
    const fetched = new Map(isNew ? peers.linked().map((peer) => [peer, peers.now()]) : []);
    this.open = document && {
      document,
      waiting: new WaitingRoom(),
      fetcher: new Fetcher(
        ({ peer, ...window }) => this.send(peer, { kind: 'have', ...holdingsOf(document), ...window }),
        () => peers.now(),
        (peer) => events.isPlayer(peer),
      ),
      fetched,
      owed: new Map(),
    };
    this.lent.delete(document?.place.document ?? '');
    for (const peer of peers.linked()) this.ask(peer);
  }

  lend(document: LogDocument, peer: DeviceKey | null): void {
    if (this.held(document.place.document)) return;
    this.lent.set(document.place.document, document);
    for (const name of [...this.lent.keys()].slice(0, -MOST_LENT)) this.lent.delete(name);
    if (peer) this.sendDigest(peer, document);
  }

  held(name: string): LogDocument | undefined {
    return this.opened(name)?.document ?? this.lent.get(name);
  }

  /** Those of these peers who play or watch the open game. Nobody else is sent any of it. */
  sharers(peers = this.peers.linked()): DeviceKey[] {
    return peers.filter((peer) => this.events.isPlayer(peer) || this.opened(this.following.get(peer) ?? ''));
  }

  /** Whether some peer has given us all that it has of the open game. */
  get hasCaughtUp(): boolean {
    const { peers, events } = this;
    const fetched = [...(this.open?.fetched ?? [])];
    return fetched.some(([peer, at]) => events.isPlayer(peer) || peers.now() - at > PLAYERS_FIRST);
  }

  /** How far the open game has got, from 0 to 1, while it is being fetched a window at a time. */
  get progress(): number | null {
    const { fetcher, document } = this.open ?? {};
    return fetcher && document && fetcher.expected > document.entries.length
      ? document.entries.length / fetcher.expected
      : null;
  }

  /** Entries from a relay go through the same gate as any others. */
  takeRelayed(name: string, entries: Uint8Array[]): void {
    const open = this.opened(name);
    if (open) this.take(null, open, entries);
  }

  /** Signs, stores and only then sends an entry. Calls must not overlap. */
  async write(document: LogDocument, statement: Statement): Promise<Entry> {
    const signer = document.policy.introduced ? this.signer : { ...this.signer, owner: undefined };
    const entry = makeEntry(signer, document.place, document.chain(signer.key).at(-1), statement);
    const objection = document.objection(entry);
    if (objection) throw new LimitError(objection);
    await this.vault.addOwn(document.place.document, entry);
    const admission = document.admit(entry.bytes, 'stored');
    if (admission.kind !== 'added') throw new VaultError('taken');
    this.spurn(document);
    this.sendEntries(this.sharers(), document, [admission.entry]);
    this.events.changed();
    return entry;
  }

  greet(peer: DeviceKey): void {
    this.digests.forget(peer);
    this.open?.fetcher.forget(peer);
    this.open?.fetched.delete(peer);
    this.ask(peer);
  }

  tick(): void {
    const { open } = this;
    const linked = this.peers.linked();
    this.requests.clear();
    this.digests.tick(linked);
    for (const peer of this.following.keys()) if (!linked.includes(peer)) this.following.delete(peer);
    if (!open) return;
    for (const byPeer of [open.fetched, open.owed])
      for (const peer of byPeer.keys()) if (!linked.includes(peer)) byPeer.delete(peer);
    open.fetcher.tick(linked);
    for (const peer of open.owed.keys()) if (!open.fetched.has(peer)) open.fetcher.want(peer);
    for (const peer of this.sharers())
      if (this.digests.isDue(peer, open.document)) this.sendDigest(peer, open.document);
    this.release(open);
  }

  receive(from: DeviceKey, data: unknown): void {
    const message = read(messageSchema, data);
    if (message) this.act(from, message);
    else this.peers.strike(from);
  }

  private act(from: DeviceKey, message: Message): void {
    const open = this.opened(message.document);
    if (message.kind === 'update' || message.kind === 'rival') {
      if (!open) return;
      if (message.kind === 'update') open.fetcher.heard(from, message.update.length);
      const entries = message.kind === 'rival' ? [message.entry] : readUpdate(message.update);
      // Reading a hostile update can take most of a second, so a peer doesn't get a second try.
      if (typeof entries === 'string') this.peers.strike(from, Number.POSITIVE_INFINITY);
      else this.take(from, open, entries);
      return;
    }
    if (message.kind !== 'supplied' || message.total > 0) this.follow(from, message.document, message.kind === 'have');
    if (message.kind === 'supplied') {
      if (open?.fetcher.supplied(from, message) && message.total > 0) this.caughtUp(open, from);
    } else if (this.mayRequest(from)) this.answer(from, message);
  }

  private answer(from: DeviceKey, message: Extract<Message, { kind: 'have' | 'digest' }>): void {
    const [open, held] = [this.opened(message.document), this.held(message.document)];
    if (!held) this.turnAway(from, message);
    else if (message.kind === 'have') this.supply(from, held, message);
    else {
      const verdict = this.digests.hear(from, held, message, this.events.isPlayer(from));
      if (verdict === 'ask' && open) open.fetcher.want(from);
      else if (verdict === 'ask') this.sendDigest(from, held);
      else if (verdict === 'same' && open) this.caughtUp(open, from);
    }
  }

  /** Only a `have` is sure to be about a peer's own open game. Anything else may be about one that it lends. */
  private follow(peer: DeviceKey, document: string, isSure: boolean): void {
    if (isSure || this.opened(document)) this.following.set(peer, document);
  }

  private opened(name: string): Open | undefined {
    return this.open?.document.place.document === name ? this.open : undefined;
  }

  private caughtUp(open: Open, peer: DeviceKey): void {
    if (open.fetched.has(peer)) return;
    open.fetched.set(peer, this.peers.now());
    this.release(open);
    this.events.changed();
  }

  private release({ owed, document }: Open): void {
    for (const [peer, entries] of [...owed]) {
      owed.delete(peer);
      this.sendEntries(
        [peer],
        document,
        [...entries].sort((a, b) => a.seq - b.seq),
      );
    }
  }

  /** Answers for a document that we don't have open, so that the peer goes on to ask somebody else. */
  private turnAway(peer: DeviceKey, message: Message): void {
    const { kind, document } = message;
    if (kind === 'have') this.send(peer, { kind: 'supplied', document, next: null, total: 0, serial: message.serial });
    this.events.wanted(peer, document);
  }

  private sendDigest(peer: DeviceKey, document: LogDocument): void {
    const digest = this.digests.tell(peer, document);
    this.send(peer, { kind: 'digest', document: document.place.document, digest, total: document.entries.length });
  }

  /** Too many requests go unanswered, but count against nobody: a cheat's stream of entries can cause an honest peer's. */
  private mayRequest(peer: DeviceKey): boolean {
    const made = (this.requests.get(peer) ?? 0) + 1;
    this.requests.set(peer, made);
    return made <= REQUESTS_PER_TICK;
  }

  private take(from: DeviceKey | null, { document, waiting }: Open, entries: Uint8Array[]): void {
    const knownFork = document.fork;
    const added: Entry[] = [];
    for (const entry of entries) {
      const admission = document.admit(entry);
      if (admission.kind === 'added') added.push(admission.entry);
      else if (admission.kind === 'early') waiting.keep(admission.entry);
      else if (admission.kind === 'refused' && !INNOCENT.includes(admission.code)) {
        if (from) this.peers.strike(from);
        break;
      }
    }
    added.push(...waiting.admitTo(document));
    if (added.length > 0) {
      // Storage writes in order, so no entry is kept before its note.
      this.spurn(document);
      // A failure here shows when our own next entry can't be stored.
      this.vault.keep(document.place.document, added).catch(() => {});
      this.sendEntries(this.sharers(from ? this.peers.beyond(from) : undefined), document, added);
      if (added.some(({ author }) => author === this.signer.key)) this.events.outrun();
    }
    if (document.fork && !knownFork) {
      const proof = encode(document.fork.map((entry) => entry.bytes));
      this.vault.once(`fork/${document.place.document}`, proof).catch(() => {});
      for (const peer of this.sharers()) this.sendRivals(peer, document, document.fork);
    }
    if (added.length > 0 || document.fork !== knownFork) this.events.changed();
  }

  /** A peer who has to wait their turn is still told of the document, in case it is they who lack something. */
  private ask(peer: DeviceKey): void {
    if (this.open && !this.open.fetcher.want(peer)) this.sendDigest(peer, this.open.document);
  }

  private supply(peer: DeviceKey, document: LogDocument, have: Extract<Message, { kind: 'have' }>): void {
    if (document === this.open?.document && !isAhead(document, have)) this.caughtUp(this.open, peer);
    const missing = missingFrom(document, have, have.after);
    let room = Math.min(have.bytes, WINDOW.most);
    const count = missing.findIndex(({ bytes }, index) => {
      room -= bytes.length;
      return room < 0 && index > 0;
    });
    const next = count < 0 ? null : document.entries.indexOf(missing[count]);
    const total = document.entries.length;
    this.sendEntries([peer], document, count < 0 ? missing : missing.slice(0, count));
    if (next === null) this.sendRivals(peer, document, disputed(document, have));
    this.send(peer, { kind: 'supplied', document: document.place.document, next, total, serial: have.serial });
    if (next === null && missing.length > 0 && document === this.open?.document) this.sendDigest(peer, document);
  }

  /** Our own entries have no rivals, and a peer who says otherwise is fishing for those that we hold back. */
  private sendRivals(peer: DeviceKey, document: LogDocument, entries: readonly Entry[]): void {
    for (const entry of entries.filter(({ author }) => author !== this.signer.key || document.fork))
      this.send(peer, { kind: 'rival', document: document.place.document, entry: entry.bytes });
  }

  private sendEntries(peers: DeviceKey[], document: LogDocument, entries: Entry[]): void {
    const open = this.opened(document.place.document);
    const own = open ? entries.filter(({ author }) => author === this.signer.key) : [];
    const mayTell = own.length === 0 || (this.hasCaughtUp && !this.events.isContradicted());
    const all = peers.length > 0 ? document.updatesFor(entries) : [];
    for (const peer of peers) {
      // If two devices of one person both held back, each would think that it had heard all, and both would let go.
      const withholds = open && own.length > 0 && !(mayTell && open.fetched.has(peer)) && !this.events.supersedes(peer);
      if (withholds) open.owed.set(peer, new Set([...(open.owed.get(peer) ?? []), ...own]));
      for (const update of withholds ? document.updatesFor(entries.filter((entry) => !own.includes(entry))) : all)
        this.send(peer, { kind: 'update', document: document.place.document, update });
    }
  }

  private send(peer: DeviceKey, message: Message): void {
    this.peers.send(peer, message);
  }
}
