import { encode } from '../crypto/encoding';
import type { Author, Signer } from '../crypto/signature';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { type Holdings, holdingsOf, isAhead } from '../log/holdings';
import type { Journal } from '../log/journal';
import { Relay, type RelayReport, TALK } from '../net/relay';
import { RelayWire, relaySecret } from '../net/relay-wire';
import type { RelayList } from '../net/transport';
import { Mailbag } from './mailbag';
import { type Parcel, unwrap, wrap } from './parcel';
import { lackedBy, Readers } from './readers';
import { RollCall } from './roll-call';
import type { TableHost } from './table-host';

/** How things stand at the table, as far as the relays are concerned. */
export interface Errands {
  lobby: LogDocument;
  /** The chat, and a lobby of format 1. */
  asides: LogDocument[];
  game: LogDocument | undefined;
  /** We are in the lobby, or a game is being agreed on. */
  gathering: boolean;
  linked: readonly Author[];
  /** The other devices that the table needs, and those that it is waiting for now. */
  needed: readonly Author[];
  awaited: readonly Author[];
  /** A direct link may still come about. */
  dialling: boolean;
  /** The game began without this device, which may have all of its log to fetch. */
  late: boolean;
}

/** After opening a table in the middle of a game, direct links get this long before a relay is troubled. */
const GRACE = 4000;
/** Another's entry is left for its author to publish for this long, and then a little longer for each of us. */
const OTHERS_WAIT = 3000;
/** What fits in an event of 64 KB, once it is encrypted and in base64. */
const PARCEL_BYTES = 46_000;
/** The game is read from a relay once direct peers have given us nothing more of it for this long. */
const CATCHING_UP = 12_000;
/** Entries of a page that isn't open yet are kept, up to this many, since a relay gives a page's first entry last. */
const STRAYS = 500;

function topicOf({ place }: LogDocument): string {
  return place.document.length === 64 ? place.document : TALK;
}

/** Carries entries by relay for whoever can't be reached directly. A table that is direct, or idle, sends nothing. */
export class Courier {
  private bags: Mailbag[] = [];
  private readonly rollCall = new RollCall();
  private readonly readers = new Readers();
  private strays: [string, Uint8Array][] = [];
  /** The open game when it last grew, and how many entries of our own it had when we first saw it. */
  private growth: { game?: LogDocument; size: number; at: number; ours: number } = { size: 0, at: 0, ours: 0 };
  private mark = '';
  private readonly firstSeen = new WeakMap<Entry, number>();
  private readonly openedAt: number;
  /** What we last greeted the table about: the topics, and who was out of reach. */
  private greeted = new Set<string>();
  private shownPresent = '';
  private isPumping = false;

  constructor(
    private readonly code: string,
    private readonly signer: Signer,
    private readonly journal: Journal,
    private readonly host: TableHost,
    private readonly errands: () => Errands,
    private readonly events: { changed(): void; reacted(device: Author, reaction: number): void },
  ) {
    this.openedAt = host.world.now();
  }

  get reports(): RelayReport[] {
    return this.bags.map(({ relay }) => ({ ...relay.report }));
  }

  /** The devices that are there by relay. */
  get present(): Author[] {
    return this.bags.some(({ relay }) => relay.isOpen) ? this.rollCall.present(this.host.world.now()) : [];
  }

  use({ urls, skew }: RelayList): void {
    const { dial, notary, world } = this.host;
    this.stop();
    if (urls.length === 0) return;
    const wire = new RelayWire(relaySecret(this.code));
    this.bags = urls.map((url) => {
      let tries = 0;
      const relay = new Relay(
        url,
        skew,
        { wire, dial, notary, world },
        {
          received: (_topic, data, live) => this.receive(bag, data, live),
          changed: () => {
            // Whatever was said while we were away went unheard, and so we greet the table again.
            if (relay.isOpen && relay.report.tries > tries && this.isWanted(this.errands())) bag.greet();
            if (relay.isOpen) tries = relay.report.tries;
            if (relay.hasRead(TALK)) this.journal.noteCaughtUp(this.errands().lobby);
            this.pump();
            this.events.changed();
          },
        },
      );
      const bag: Mailbag = new Mailbag(relay);
      return bag;
    });
    this.tick();
  }

  /** A reaction that a relay can't take just now is dropped. */
  react(reaction: number): void {
    const parcel = { entries: [], holdings: [], asks: [], at: Math.round(this.host.world.now()), reaction };
    if (this.outOfReach(this.errands()).length === 0) return;
    for (const { relay } of this.bags)
      if (relay.canPublish(TALK)) relay.publish(TALK, wrap(this.journal.table, this.signer, parcel), () => {});
  }

  wake(): void {
    for (const { relay } of this.bags) relay.wake();
  }

  stop(): void {
    for (const { relay } of this.bags.splice(0)) relay.stop();
  }

  tick(): void {
    if (this.bags.length === 0) return;
    const now = this.host.world.now();
    for (const { relay } of this.bags) relay.tick();
    const errands = this.errands();
    const { lobby, asides, game, awaited, linked } = errands;
    // Nobody waits for a line in the lobby or the chat, so nothing else would show that one of ours was lost.
    const lacksOurs = (device: Author): boolean =>
      [lobby, ...asides].some((document) =>
        lackedBy(document, this.readers.holdingsOf(device, document)).some(
          ({ author }) => author === this.signer.author,
        ),
      );
    const silent = [
      ...new Set([
        ...awaited.filter((device) => !linked.includes(device)),
        ...this.outOfReach(errands).filter(lacksOurs),
      ]),
    ];
    const isLost = lobby.entries.length === 0 && linked.length === 0;
    const mark = [lobby.place.document, [lobby, ...asides, game].map((document) => document?.entries.length)].join();
    if (mark !== this.mark) for (const bag of this.bags) bag.greetings = 0;
    const stale = this.readers.toAsk(now, mark !== this.mark);
    this.mark = mark;
    if (stale.length > 0) this.ask(stale);
    if (this.rollCall.isDue(mark + awaited, now) && (silent.length > 0 || isLost)) this.ask(isLost ? 'all' : silent);
    this.pump();
    if (this.shownPresent !== this.present.join()) this.events.changed();
    this.shownPresent = this.present.join();
  }

  /** Sends whatever is due. It costs nothing when nothing is. */
  pump(): void {
    if (this.bags.length === 0 || this.isPumping) return;
    this.isPumping = true;
    const errands = this.errands();
    const { game } = errands;
    const now = this.host.world.now();
    this.admitStrays();
    const { growth } = this;
    if (game !== growth.game) growth.ours = game?.chain(this.signer.author).length ?? 0;
    if (game !== growth.game || (game && game.entries.length !== growth.size))
      Object.assign(growth, { game, size: game?.entries.length ?? 0, at: now });
    const far = this.outOfReach(errands);
    // While a direct peer is catching us up, the same game from a relay would only share the line with it.
    const readsGame =
      game &&
      far.length > 0 &&
      ((errands.linked.length === 0 && !(errands.late && errands.dialling)) ||
        this.journal.hasCaughtUp(game) ||
        now - growth.at > CATCHING_UP);
    const topics = game && (readsGame || this.greeted.has(topicOf(game))) ? [TALK, topicOf(game)] : [TALK];
    const greetings = [...topics.slice(1), ...(this.isWanted(errands) ? [TALK] : []), ...far];
    if (errands.late && errands.dialling && topics.length === 1) greetings.length = 0;
    if (greetings.some((name) => !this.greeted.has(name))) this.ask('all');
    this.greeted = new Set(greetings);
    const due = this.due(errands, far);
    for (const bag of this.bags) {
      bag.relay.follow(topics);
      for (const topic of new Set([TALK, ...due.map(([document]) => topicOf(document))]))
        this.send(bag, topic, due, errands, topics);
    }
    this.isPumping = false;
  }

  private admitStrays(): void {
    const ready = this.strays.filter(([name]) => this.journal.held(name));
    this.strays = this.strays.filter((stray) => !ready.includes(stray));
    for (const [name, entry] of ready) this.journal.takeRelayed(name, [entry]);
  }

  private isWanted(errands: Errands): boolean {
    return errands.gathering || this.outOfReach(errands).length > 0;
  }

  private outOfReach({ needed, linked, dialling, game }: Errands): Author[] {
    const heard = this.rollCall.present(this.host.world.now());
    // A move must not wait for the grace, since the page may be closed straight after it.
    const moved = game === this.growth.game && (game?.chain(this.signer.author).length ?? 0) > this.growth.ours;
    const waiting = dialling && !moved && this.host.world.now() - this.openedAt < GRACE;
    return needed.filter((device) => !linked.includes(device) && (!waiting || heard.length > 0));
  }

  private ask(devices: Author[] | 'all'): void {
    const now = this.host.world.now();
    this.rollCall.asked(devices === 'all' ? this.rollCall.present(now) : devices, now);
    for (const bag of this.bags) bag.say(devices);
  }

  /** The lobby while people are gathering, and of anything else what somebody who is out of reach lacks. */
  private due({ lobby, asides, game, gathering, linked }: Errands, far: readonly Author[]): [LogDocument, Entry[]][] {
    const now = this.host.world.now();
    const readers = [...this.readers.all].filter(([device]) => !linked.includes(device));
    const due = new Map<LogDocument, Set<Entry>>();
    const add = (document: LogDocument, entries: readonly Entry[]): void => {
      due.set(document, new Set([...(due.get(document) ?? []), ...entries]));
    };
    if (gathering || far.length > 0 || readers.length > 0) add(lobby, lobby.entries);
    for (const [device, { holdings }] of readers) {
      const named = holdings.flatMap((one) => this.journal.held(one.document) ?? []);
      for (const document of [...asides, ...named])
        add(document, lackedBy(document, this.readers.holdingsOf(device, document)));
    }
    // Somebody who is asleep can't say what they have. They had everything before the step of their last entry.
    for (const device of far) {
      const told = this.readers.all.get(device)?.holdings.map(({ document }) => document) ?? [];
      const step = game?.chain(device).at(-1)?.step ?? 0;
      if (game && !told.includes(game.place.document))
        add(
          game,
          game.entries.filter((entry) => entry.step >= step && entry.author !== device),
        );
      for (const document of asides.filter(({ place }) => !told.includes(place.document)))
        add(document, document.entries.slice(this.journal.sharedWith(device, document)));
    }
    const wait = OTHERS_WAIT + 1000 * linked.filter((device) => device < this.signer.author).length;
    const isOurTurn = (entry: Entry): boolean => {
      if (!this.firstSeen.has(entry)) this.firstSeen.set(entry, now);
      const isThere = linked.includes(entry.author) || this.present.includes(entry.author);
      return (
        entry.author === this.signer.author ||
        (!isThere && linked.length === 0) ||
        now - (this.firstSeen.get(entry) ?? now) >= wait
      );
    };
    return [...due].map(([document, entries]) => [document, [...entries].filter(isOurTurn)]);
  }

  private send(bag: Mailbag, topic: string, due: [LogDocument, Entry[]][], errands: Errands, topics: string[]): void {
    const { relay } = bag;
    // Until we have read what the relay holds, we would send it again.
    if (topics.includes(topic) && !relay.hasRead(topic)) return;
    const ours = due.filter(([document]) => topicOf(document) === topic);
    while (relay.canPublish(topic)) {
      const asks = topic === TALK && topics.every((one) => relay.hasRead(one)) ? bag.word : undefined;
      const documents = [
        errands.lobby,
        ...errands.asides,
        ...(errands.game && topics.length > 1 ? [errands.game] : []),
      ];
      const holdings = asks ? documents.map(holdingsOf).filter((one) => encode(one).length < PARCEL_BYTES / 4) : [];
      const room = PARCEL_BYTES - encode(holdings).length;
      const all = bag.pack(ours, room);
      const isOfLobby = ([document]: [LogDocument, Entry[]]): boolean => document === errands.lobby;
      const held = !errands.gathering && all.some(isOfLobby) && !bag.lobbyInGame.spend(1, this.host.world.now());
      const packed = held
        ? bag.pack(
            ours.filter((one) => !isOfLobby(one)),
            room,
          )
        : all;
      if (!asks && packed.length === 0) return;
      const entries = packed.flatMap(([, some]) => some);
      for (const { bytes } of entries) bag.note(bytes, this.host.world.now());
      if (asks) bag.word = undefined;
      const carried = packed.map(([{ place }, some]): [string, Uint8Array[]] => [
        place.document,
        some.map(({ bytes }) => bytes),
      ]);
      relay.publish(
        topic,
        wrap(this.journal.table, this.signer, {
          entries: carried,
          holdings,
          asks: asks ?? [],
          at: Math.round(this.host.world.now()),
        }),
        () => {
          bag.forget(entries);
          if (asks) bag.say(asks);
        },
      );
    }
  }

  private receive(bag: Mailbag, data: Uint8Array, live: boolean): void {
    const now = this.host.world.now();
    const parcel = unwrap(this.journal.table, data);
    if (!parcel) return;
    for (const [name, entries] of parcel.entries) {
      for (const entry of entries) bag.note(entry, now);
      if (!this.journal.held(name) && name.includes('/'))
        this.strays = [...this.strays, ...entries.map((entry): [string, Uint8Array] => [name, entry])].slice(-STRAYS);
      this.journal.takeRelayed(name, entries);
    }
    const { from, holdings, asks } = parcel;
    if (!bag.isFirstSight(parcel.signature) || !live || from === this.signer.author || !parcel.signed()) return;
    const errands = this.errands();
    const wasThere = this.present.includes(from);
    this.rollCall.hear(from, now, errands.needed);
    if (parcel.reaction !== undefined && !errands.linked.includes(from)) this.events.reacted(from, parcel.reaction);
    if (holdings.length > 0 && !errands.linked.includes(from)) this.answer(bag, from, holdings, asks, errands);
    this.pump();
    if (!wasThere) this.events.changed();
  }

  /** Sends again what they lack, and says what we have if they asked us, or asked anybody and have more than we do. */
  private answer(
    bag: Mailbag,
    from: Author,
    holdings: Holdings[],
    asks: Parcel['asks'],
    { lobby, asides, needed }: Errands,
  ): void {
    const { readers, journal } = this;
    const now = this.host.world.now();
    const reader = readers.hear(from, holdings, needed, now);
    const documents = new Set([lobby, ...asides, ...holdings.flatMap((one) => journal.held(one.document) ?? [])]);
    const lacked = [...documents].flatMap((document) => lackedBy(document, readers.holdingsOf(from, document)));
    const behind = holdings.some((one) => {
      const document = journal.held(one.document);
      return !document || isAhead(document, one);
    });
    const replies = asks === 'all' || asks.includes(this.signer.author) || (asks.length > 0 && behind);
    const resent = lacked.reduce((bytes, entry) => bytes + entry.bytes.length, 0) / PARCEL_BYTES;
    if (!readers.mayAnswer(from, Number(replies) + Math.ceil(resent), needed, now)) return;
    reader.unsure = bag.doubt(lacked, now) && asks.length > 0;
    for (const { document } of holdings) if (!journal.held(document)) journal.hearOf(from, document);
    if (replies) bag.say([]);
  }
}
