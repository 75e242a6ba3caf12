import { sameBytes } from '../crypto/encoding';
import type { DeviceKey, PersonKey, Signer } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import { isAhead } from '../log/holdings';
import type { Journal } from '../log/journal';
import { type Relay, type RelayReport, TALK } from '../net/relay';
import type { RelayList } from '../net/transport';
import { seatedRecords } from '../room/party';
import { type Item, itemOf } from '../room/record';
import { isCrowd } from '../room/seating';
import type { TableHost } from './host';
import { type Parcel, type Unwrapped, unwrap } from './parcel';
import { Readers } from './readers';
import { PARCEL_BYTES, RelayOutbox } from './relay-outbox';
import {
  type Audience,
  entryItem,
  lackedEntries,
  outOfReach,
  pauseBefore,
  planRelay,
  type RelaySituation,
  silentOf,
} from './relay-policy';
import { RelaySet } from './relay-set';
import { RelayStock } from './relay-stock';
import { Rift } from './rift';
import type { RollCall } from './roll-call';

/** A device that is new to a game waits this long for a player's word that it has everything. */
export const UNANSWERED = 10_000;
/** For this long after something was lost, a silence may be another loss, and isn't put down to thinking. */
const WARY = 300_000;
const HELD = 3000;
/** In a crowd, each answers a newcomer this much later than the one before. */
const IN_TURN = 120;
const FIRST_TURN = 1500;
/** For this long after anything has happened, a socket that stays silent is doubted. */
const ATTENTIVE = 120_000;
const MOST_SEEN = 20_000;

function isNewTo(seen: Set<string>, name: string): boolean {
  if (seen.size > MOST_SEEN) seen.clear();
  return seen.size < seen.add(name).size;
}

export interface RelaySyncEvents {
  audience(): Audience;
  changed(): void;
  reacted(device: DeviceKey, reaction: number): void;
  /** `sitter` has sent them, and has a seat. */
  received(items: Pick<Parcel, 'records' | 'results'>, sitter: PersonKey | undefined): void;
  /** A reader is asking after a game that isn't open. */
  wanted(id: string): void;
}

/** Carries out the relay policy: keeps the sockets, finds what is due, and takes in what comes. */
export class RelaySync {
  /** A page of another version is at this table. */
  metOtherVersion = false;
  private relays: RelaySet | undefined;
  private readonly stock = new RelayStock();
  /** In a crowd, who has asked everybody and when our turn comes to answer, unless they get a link first. */
  private readonly owed = new Map<DeviceKey, number>();
  /** Since when something of ours has been waiting for a relay to have room. */
  private heldSince: number | undefined;
  private readonly readers = new Readers();
  private readonly outbox: RelayOutbox;
  /** The parcels that each relay has brought, and those that have been answered. No flood makes us forget a fellow's. */
  private readonly seen = { fellows: new Set<string>(), others: new Set<string>() };
  private readonly dueSince = new WeakMap<Item, number>();
  private readonly openedAt: number;
  /** The open game: how many entries it had and when it last grew, how many were ours at first, and when a relay's had been read. */
  private game: {
    document?: LogDocument;
    size: number;
    grewAt: number;
    ours: number;
    readAt?: number;
    whole?: boolean;
  } = {
    size: 0,
    grewAt: 0,
    ours: 0,
  };
  /** What the table looked like when anything last happened, and how often we have asked after people since. */
  private lull = { mark: '', since: 0, asked: 0 };
  private greeted = new Set<string>();
  private rift: Rift | undefined;
  private shown = '';
  private isPumping = false;

  constructor(
    private readonly code: string,
    private readonly signer: Signer,
    private readonly journal: Journal,
    private readonly rollCall: RollCall,
    private readonly host: TableHost,
    private readonly events: RelaySyncEvents,
  ) {
    this.openedAt = host.world.now();
    this.outbox = new RelayOutbox(journal.table, signer, this.stock, this.readers, rollCall, host.world);
  }

  get reports(): RelayReport[] {
    return this.relays?.reports ?? [];
  }

  /** Something of ours can't go out yet, because of a relay's limit or our own. */
  get isHeld(): boolean {
    return this.heldSince !== undefined && this.host.world.now() - this.heldSince > HELD;
  }

  get reading(): DeviceKey[] {
    return [...this.readers.holdings.keys()];
  }

  get present(): DeviceKey[] {
    return this.relays?.hosts.length ? this.rollCall.present(this.host.world.now()) : [];
  }

  get hasReadRoom(): boolean {
    return this.relays?.hasRead(TALK) ?? false;
  }

  /** From then on, our entries go out by relay whether or not anybody answers. */
  get hasReadGame(): boolean {
    const topic = this.game.document?.place.document;
    return topic !== undefined && (this.relays?.hasRead(topic) ?? false);
  }

  /** A relay may hold only part of a game. So it takes a player's word that we have it all, or a long silence. */
  hasCaughtUp(document: LogDocument): boolean {
    const { readAt, whole = false } = this.game;
    return (
      this.game.document === document &&
      (whole || (readAt !== undefined && this.host.world.now() - readAt > UNANSWERED))
    );
  }

  use(list: RelayList): void {
    const { stock, events } = this;
    this.stop();
    if (list.urls.length === 0) return;
    this.relays = new RelaySet(this.code, list, this.host, {
      received: (relay, data, live) => this.receive(relay, data, live),
      returned: () => {
        const { room, needed } = events.audience();
        if (this.greeted.size > 0) stock.greet(isCrowd(room.view) && needed.length > 0 ? [...needed] : 'all');
      },
      gone: (relay) => {
        stock.lose(relay);
        if (outOfReach(this.situation()).length > 0) stock.say([]);
      },
      changed: () => {
        this.pump();
        events.changed();
      },
      taken: () => this.pump(),
    });
    this.tick();
  }

  /** A reaction that no relay can spare the room for is dropped. */
  react(reaction: number): void {
    const { relays } = this;
    const situation = relays?.isScarce === false && this.situation();
    if (relays && situation && outOfReach(situation).length > 0) this.outbox.react(relays, reaction, situation);
  }

  ask(devices: DeviceKey[] | 'all'): void {
    this.stock.say(devices);
  }

  wake(): void {
    this.relays?.wake();
  }

  stop(): void {
    this.relays?.stop();
    this.relays = undefined;
  }

  tick(): void {
    const { relays, stock } = this;
    if (!relays) return;
    const now = this.host.world.now();
    const situation = this.situation();
    const { room, game, awaited, needed, device, linked, thinking, isReached } = situation;
    const records = room.records.all.filter((record) => record.device === device || needed.includes(record.device));
    const mark = [records.map(({ item }) => item.name).sort(), game?.entries.length, awaited].join();
    const isNews = mark !== this.lull.mark;
    if (isNews) this.lull = { mark, since: now, asked: 0 };
    if (isNews) stock.greetings = 0;
    const isWaiting = now - this.lull.since < ATTENTIVE && awaited.some((other) => !linked.includes(other));
    relays.tick(linked.length === 0 || outOfReach(situation).length > 0, isWaiting);
    this.rollCall.isScarce = relays.isScarce;
    this.rollCall.forget(linked);
    for (const [asker, due] of this.owed) {
      if (!isReached(asker) && now >= due) stock.say([]);
      if (isReached(asker) || now >= due) this.owed.delete(asker);
    }
    const seated = seatedRecords(room.view).map((record) => record.device);
    const reached = seated.filter((one) => one === device || isReached(one)).length;
    const round = room.view.party?.isOver === false ? room.view.party.party : undefined;
    this.rift ??= new Rift(round?.tables.flat().length ?? 0);
    // A crowd, or a party that is playing, sends its room by relay only to those who have asked.
    if (this.rift.isDue(reached, now) && (round || isCrowd(room.view))) this.ask('all');
    const stale = this.readers.toAsk(now, isNews, [...needed, ...seated]).filter((reader) => !linked.includes(reader));
    if (stale.length > 0) this.ask(stale);
    if (
      now - this.lull.since >=
      pauseBefore(
        this.lull.asked,
        relays.isScarce ? 'scarce' : thinking && now - stock.lostAt > WARY ? 'thinking' : 'prompt',
      )
    ) {
      const silent = silentOf(
        situation,
        this.lull.asked,
        situation.gathering && this.lull.asked > 1 && !relays.isScarce,
      );
      this.lull.asked++;
      if (silent.length > 0) this.ask(silent);
    }
    this.pump();
    const sent = relays.all.map(({ report }) => report.sent);
    const shown = [this.present, this.isHeld, sent, game && this.hasCaughtUp(game)].join();
    if (shown !== this.shown) this.events.changed();
    this.shown = shown;
  }

  /** Sends whatever is due. It costs nothing when nothing is. */
  pump(): void {
    const { relays } = this;
    if (!relays || this.isPumping) return;
    this.isPumping = true;
    const now = this.host.world.now();
    const situation = this.situation();
    const { topics, greetings, cargo } = planRelay(situation);
    for (const [name, asks] of greetings) if (!this.greeted.has(name) && asks.length > 0) this.ask(asks);
    this.greeted = new Set(greetings.keys());
    const isDue = cargo.map(({ item, delay }) => {
      if (!this.dueSince.has(item)) this.dueSince.set(item, now);
      return now - (this.dueSince.get(item) ?? now) >= delay;
    });
    // Once one of our entries must go, so do those that were waiting for it.
    const isFlushed = cargo.some(
      ({ own, kind }, index) => own && kind === 'entries' && isDue[index] && !this.stock.holds(cargo[index].item),
    );
    const due = cargo.filter(({ own, kind }, index) => isDue[index] || (isFlushed && own && kind === 'entries'));
    relays.follow(topics);
    if (topics.length > 1 && relays.hasRead(topics[1])) this.game.readAt ??= now;
    const isHeld = this.outbox.send(relays, due, situation, topics);
    this.heldSince = isHeld && relays.all.some(({ isUsable }) => isUsable) ? (this.heldSince ?? now) : undefined;
    this.noteWhole(situation);
    this.isPumping = false;
  }

  private situation(): RelaySituation {
    const audience = this.events.audience();
    const { game: document, device } = audience;
    const now = this.host.world.now();
    const ours = document?.chain(device).length ?? 0;
    const size = document?.entries.length ?? 0;
    if (document !== this.game.document) this.game = { document, size, grewAt: now, ours };
    else if (size !== this.game.size) Object.assign(this.game, { size, grewAt: now });
    return {
      ...audience,
      age: now - this.openedAt,
      gameQuiet: now - this.game.grewAt,
      moved: ours > this.game.ours,
      present: this.present,
      readers: this.readers.holdings,
      lent: (id) => this.journal.held(id),
      greeted: this.greeted,
      isGuest: this.relays?.all.some(({ allowance }, index) => index > 0 || allowance.isKnown) ?? false,
    };
  }

  private noteWhole({ game, readers, needed, room }: RelaySituation): void {
    if (!game || this.game.whole || this.game.readAt === undefined) return;
    const isHeeded = (device: DeviceKey): boolean =>
      needed.includes(device) || (needed.length === 0 && room.records.all.length > 0);
    this.game.whole = [...readers].some(
      ([device, holds]) =>
        isHeeded(device) && holds.game?.document === game.place.document && !isAhead(game, holds.game),
    );
    if (this.game.whole) this.events.changed();
  }

  private receive(relay: Relay, data: Uint8Array, live: boolean): void {
    const now = this.host.world.now();
    const parcel = unwrap(this.journal.table, data);
    if (parcel === 'other-version' && live && !this.metOtherVersion) {
      this.metOtherVersion = true;
      this.events.changed();
    }
    if (typeof parcel !== 'object') return;
    const { records = [], results = [], entries = [], game, from } = parcel;
    const document = game && this.journal.held(game);
    // Our own entries have gone out only if we have sent them ourselves.
    const unsent = !document || (from === this.signer.key && parcel.signed()) ? [] : document.chain(this.signer.key);
    const taken = document ? entries.filter((data) => !unsent.some(({ bytes }) => sameBytes(bytes, data))) : [];
    if (game) this.journal.takeRelayed(game, entries);
    const { room, needed } = this.events.audience();
    const sitter = seatedRecords(room.view).find(({ device }) => device === from)?.person;
    this.events.received(parcel, sitter && parcel.signed() ? sitter : undefined);
    for (const item of [...records, ...results, ...taken]) this.stock.sight(itemOf(item), relay, now);
    const isFellow = (sitter !== undefined || needed.includes(from)) && parcel.signed();
    const [seen, { name }] = [isFellow ? this.seen.fellows : this.seen.others, itemOf(data)];
    // What one relay passes off as stored must not cancel what another brings live.
    if (!isNewTo(seen, `${name} ${relay.name}`) || !live || from === this.signer.key || !parcel.signed()) return;
    // Those who sit with us may share our address. A stranger's events must not pass for ours.
    if (isFellow) relay.allowance.taken(false, now);
    if (isNewTo(seen, name)) this.answer(parcel);
  }

  /** Sends again what they lack, and says what we hold if they asked us, or asked anybody and hold more than we do. */
  private answer({ from, holds, asks, echo, reaction, reads = [] }: Unwrapped): void {
    const { readers, journal, rollCall, stock } = this;
    const now = this.host.world.now();
    const situation = this.situation();
    const { needed, linked, room, present } = situation;
    const seated = seatedRecords(room.view).map(({ device }) => device);
    const kept = [...needed, ...seated];
    rollCall.hear(from, echo, kept);
    readers.noteReads(from, reads, needed);
    if (reaction !== undefined && !linked.includes(from)) this.events.reacted(from, reaction);
    if (holds && !linked.includes(from)) {
      if (seated.includes(from) && !situation.isReached(from)) this.rift?.settle();
      const reader = readers.hear(from, holds, kept, now);
      const { records, results } = room.lackedBy(holds.room);
      const lacked = [...records, ...results, ...(lackedEntries(situation, holds)?.entries.map(entryItem) ?? [])];
      const document = holds.game && journal.held(holds.game.document);
      const { records: ours } = room.inventory;
      const isBehind =
        holds.room.records.some((name) => !ours.includes(name)) ||
        (holds.game && document && isAhead(document, holds.game));
      const isCurious = asks.length > 0 && Boolean(isBehind) && (needed.includes(from) || !isCrowd(room.view));
      const replies = asks === 'all' || asks.includes(this.signer.key) || isCurious;
      const resent = lacked.reduce((sum, { bytes }) => sum + bytes.length, 0) / PARCEL_BYTES;
      const isPending = stock.word !== undefined || this.owed.size > 0;
      if (readers.mayAnswer(from, Math.max(Number(replies && !isPending), Math.ceil(resent)), kept, now)) {
        const { lostOn, isUnsure } = stock.doubt(lacked, needed.includes(from) ? 'game' : 'talk', now);
        readers.noteLoss(from, lostOn);
        reader.unsure = isUnsure && asks.length > 0;
        if (holds.game && !document) this.events.wanted(holds.game.document);
        // Somebody who has yet to echo a nonce of ours is asked in turn.
        if (replies && asks === 'all' && isCrowd(room.view) && !needed.includes(from)) {
          const turn = room.records.all.filter(({ device }) => device < this.signer.key).length;
          if (this.owed.size < LIMITS.people) this.owed.set(from, now + FIRST_TURN + turn * IN_TURN);
        } else if (replies) {
          stock.say(needed.includes(from) && !rollCall.isScarce && !rollCall.present(now).includes(from) ? [from] : []);
          stock.isAwaited ||= needed.includes(from);
        }
      }
    }
    if (holds) this.pump();
    if (!present.includes(from) || situation.polled.includes(from)) this.events.changed();
  }
}
