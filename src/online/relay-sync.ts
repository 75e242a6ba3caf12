import { encode, toHex } from '../crypto/encoding';
import type { DeviceKey, Signer } from '../crypto/signature';
import type { LogDocument } from '../log/document';
import { holdingsOf, isAhead } from '../log/holdings';
import type { Journal } from '../log/journal';
import { Relay, type RelayReport, TALK } from '../net/relay';
import { RelayWire, relaySecret } from '../net/relay-wire';
import type { RelayList } from '../net/transport';
import { type Item, itemOf } from '../room/record';
import type { TableHost } from './host';
import { type Holds, type Parcel, type Unwrapped, unwrap, wrap } from './parcel';
import { Readers } from './readers';
import {
  type Audience,
  type Cargo,
  entryItem,
  lackedEntries,
  outOfReach,
  pauseBefore,
  planRelay,
  type RelaySituation,
  silentOf,
} from './relay-policy';
import { RelayStock } from './relay-stock';
import type { RollCall } from './roll-call';

/** What fits in an event of 64 KB, once it is encrypted and in base64. */
const PARCEL_BYTES = 46_000;
/** A device that is new to a game waits this long for a player's word that it has everything. */
const UNANSWERED = 10_000;
const MOST_SEEN = 20_000;

export interface RelaySyncEvents {
  audience(): Audience;
  changed(): void;
  reacted(device: DeviceKey, reaction: number): void;
  received(items: Pick<Parcel, 'records' | 'results'>): void;
  /** A reader is asking after a game that isn't open. */
  wanted(id: string): void;
}

/** Carries out the relay policy: keeps the sockets, sends what is due, and takes in what comes. */
export class RelaySync {
  /** A page of another version is at this table. */
  metOtherVersion = false;
  private stocks: RelayStock[] = [];
  private readonly readers = new Readers();
  private readonly seen = new Set<string>();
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
  }

  get reports(): RelayReport[] {
    return this.stocks.map(({ relay }) => ({ ...relay.report }));
  }

  get present(): DeviceKey[] {
    return this.stocks.some(({ relay }) => relay.isOpen) ? this.rollCall.present(this.host.world.now()) : [];
  }

  get hasReadRoom(): boolean {
    return this.stocks.some(({ relay }) => relay.hasRead(TALK));
  }

  /** A relay may hold only part of a game. So it takes a player's word that we have it all, or a long silence. */
  hasCaughtUp(document: LogDocument): boolean {
    const { readAt, whole = false } = this.game;
    return (
      this.game.document === document &&
      (whole || (readAt !== undefined && this.host.world.now() - readAt > UNANSWERED))
    );
  }

  use({ urls, skew }: RelayList): void {
    const { dial, signEvent, world } = this.host;
    this.stop();
    if (urls.length === 0) return;
    const wire = new RelayWire(relaySecret(this.code));
    this.stocks = urls.map((url) => {
      let tries = 0;
      const changed = (): void => {
        // Whatever was said while we were away went unheard, and so we greet the table again.
        if (relay.isOpen && relay.report.tries > tries && this.greeted.size > 0) stock.greet();
        if (relay.isOpen) tries = relay.report.tries;
        this.pump();
        this.events.changed();
      };
      const received = (_topic: string, data: Uint8Array, live: boolean): void => this.receive(stock, data, live);
      const relay = new Relay(url, skew, { wire, dial, signEvent, world }, { received, changed });
      const stock = new RelayStock(relay);
      return stock;
    });
    this.tick();
  }

  /** A reaction that a relay can't take just now is dropped. */
  react(reaction: number): void {
    if (this.stocks.length === 0 || outOfReach(this.situation()).length === 0) return;
    for (const { relay } of this.stocks)
      if (relay.canPublish(TALK)) relay.publish(TALK, this.wrap({ asks: [], reaction }), () => {});
  }

  ask(devices: DeviceKey[] | 'all'): void {
    const now = this.host.world.now();
    this.rollCall.ask(devices === 'all' ? this.rollCall.present(now) : devices, now);
    for (const stock of this.stocks) stock.say(devices);
  }

  wake(): void {
    for (const { relay } of this.stocks) relay.wake();
  }

  stop(): void {
    for (const { relay } of this.stocks.splice(0)) relay.stop();
  }

  tick(): void {
    if (this.stocks.length === 0) return;
    const now = this.host.world.now();
    for (const { relay } of this.stocks) relay.tick();
    const situation = this.situation();
    const { room, game, awaited, needed, device } = situation;
    const records = room.records.all.filter((record) => record.device === device || needed.includes(record.device));
    const mark = [records.map(({ item }) => item.name).sort(), game?.entries.length, awaited].join();
    const isNews = mark !== this.lull.mark;
    if (isNews) this.lull = { mark, since: now, asked: 0 };
    if (isNews) for (const stock of this.stocks) stock.greetings = 0;
    const stale = this.readers.toAsk(now, isNews);
    if (stale.length > 0) this.ask(stale);
    if (now - this.lull.since >= pauseBefore(this.lull.asked)) {
      const silent = silentOf(situation);
      this.lull.asked++;
      if (silent.length > 0) this.ask(silent);
    }
    this.pump();
    const shown = [this.present, game && this.hasCaughtUp(game)].join();
    if (shown !== this.shown) this.events.changed();
    this.shown = shown;
  }

  /** Sends whatever is due. It costs nothing when nothing is. */
  pump(): void {
    if (this.stocks.length === 0 || this.isPumping) return;
    this.isPumping = true;
    const now = this.host.world.now();
    const situation = this.situation();
    const { topics, greetings, cargo } = planRelay(situation);
    if (greetings.some((name) => !this.greeted.has(name))) this.ask('all');
    this.greeted = new Set(greetings);
    const due = cargo.filter(({ item, delay }) => {
      if (!this.dueSince.has(item)) this.dueSince.set(item, now);
      return now - (this.dueSince.get(item) ?? now) >= delay;
    });
    for (const stock of this.stocks) {
      stock.relay.follow(topics);
      if (topics.length > 1 && stock.relay.hasRead(topics[1])) this.game.readAt ??= now;
      for (const topic of new Set([TALK, ...due.map((one) => one.topic)]))
        this.send(
          stock,
          topic,
          due.filter((one) => one.topic === topic),
          situation,
          topics,
        );
    }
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

  private wrap(parcel: Omit<Parcel, 'from' | 'protocol' | 'echo' | 'at'>): Uint8Array {
    return wrap(this.journal.table, this.signer, {
      ...parcel,
      echo: this.rollCall.echo,
      at: Math.round(this.host.world.now()),
    });
  }

  private send(stock: RelayStock, topic: string, cargo: Cargo[], situation: RelaySituation, topics: string[]): void {
    const { relay } = stock;
    const { room, game, caughtUp } = situation;
    const now = this.host.world.now();
    // Until we have read what the relay holds, we would send it again, or send what another device of ours has overtaken.
    if (topics.includes(topic) && !relay.hasRead(topic)) return;
    const isSynced = topics.includes(topic) || caughtUp || topic !== game?.place.document;
    const due = cargo
      .filter(({ own }) => isSynced || !own)
      .sort((a, b) => (topic === TALK ? Number(b.own) - Number(a.own) : 0));
    while (relay.canPublish(topic)) {
      const asks = topic === TALK && topics.every((one) => relay.hasRead(one)) ? stock.word : undefined;
      const holds: Holds | undefined = asks && {
        room: room.inventory,
        game: game && (topics.length > 1 || caughtUp) ? holdingsOf(game) : null,
      };
      const space = PARCEL_BYTES - encode([holds ?? null, this.rollCall.echo]).length;
      const all = stock.pack(due, space);
      const isLimited = topic === TALK && all.some(({ own }) => !own) && !stock.forOthers.spend(1, now);
      const packed = isLimited ? all.filter(({ own }) => own) : all;
      if (!asks && packed.length === 0) return;
      const parcel: Parameters<RelaySync['wrap']>[0] = {
        asks: asks ?? [],
        ...(holds && { holds }),
        ...(topic !== TALK && { game: topic }),
      };
      for (const { kind, item } of packed) {
        parcel[kind] = [...(parcel[kind] ?? []), item.bytes];
        stock.note(item, now);
      }
      if (asks) stock.word = undefined;
      relay.publish(topic, this.wrap(parcel), () => {
        stock.forget(packed.map(({ item }) => item));
        if (asks) stock.say(asks);
      });
    }
  }

  private receive(stock: RelayStock, data: Uint8Array, live: boolean): void {
    const now = this.host.world.now();
    const parcel = unwrap(this.journal.table, data);
    if (parcel === 'other-version' && live && !this.metOtherVersion) {
      this.metOtherVersion = true;
      this.events.changed();
    }
    if (typeof parcel !== 'object') return;
    const { records = [], results = [], entries = [], game, from } = parcel;
    // Anybody can publish an entry under the wrong game's name, where no reader would take it.
    const taken = game && this.journal.held(game) ? entries : [];
    if (game) this.journal.takeRelayed(game, entries);
    this.events.received(parcel);
    for (const item of [...records, ...results, ...taken]) stock.note(itemOf(item), now);
    if (this.seen.size > MOST_SEEN) this.seen.clear();
    const isFirstSight =
      this.seen.size < this.seen.add(`${this.stocks.indexOf(stock)} ${toHex(parcel.signature.subarray(0, 12))}`).size;
    if (isFirstSight && live && from !== this.signer.key && parcel.signed()) this.answer(stock, parcel);
  }

  /** Sends again what they lack, and says what we hold if they asked us, or asked anybody and hold more than we do. */
  private answer(stock: RelayStock, { from, holds, asks, echo, reaction }: Unwrapped): void {
    const { readers, journal, rollCall } = this;
    const now = this.host.world.now();
    const situation = this.situation();
    const { needed, linked, room, present } = situation;
    rollCall.hear(from, echo, needed);
    if (reaction !== undefined && !linked.includes(from)) this.events.reacted(from, reaction);
    if (holds && !linked.includes(from)) {
      const reader = readers.hear(from, holds, needed, now);
      const { records, results } = room.lackedBy(holds.room);
      const lacked = [...records, ...results, ...(lackedEntries(situation, holds)?.entries.map(entryItem) ?? [])];
      const document = holds.game && journal.held(holds.game.document);
      const { records: ours } = room.inventory;
      const isBehind =
        holds.room.records.some((name) => !ours.includes(name)) ||
        (holds.game && document && isAhead(document, holds.game));
      const replies = asks === 'all' || asks.includes(this.signer.key) || (asks.length > 0 && Boolean(isBehind));
      const resent = lacked.reduce((sum, { bytes }) => sum + bytes.length, 0) / PARCEL_BYTES;
      if (readers.mayAnswer(from, Number(replies) + Math.ceil(resent), needed, now)) {
        reader.unsure = stock.doubt(lacked, now) && asks.length > 0;
        if (holds.game && !document) this.events.wanted(holds.game.document);
        // Somebody who has yet to echo a nonce of ours is asked in turn.
        if (replies) stock.say(needed.includes(from) && !rollCall.present(now).includes(from) ? [from] : []);
      }
    }
    this.pump();
    if (!present.includes(from) || situation.polled.includes(from)) this.events.changed();
  }
}
