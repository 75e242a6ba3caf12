import { encode } from '../crypto/encoding';
import type { Author, Signer } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { disputed, type Holdings, holdingsOf, isAhead } from '../log/holdings';
import type { Journal } from '../log/journal';
import { Relay, type RelayReport } from '../net/relay';
import { RelayWire, relaySecret } from '../net/relay-wire';
import type { RelayList } from '../net/transport';
import { DELIVERY, Mailbag } from './mailbag';
import { unwrap, wrap } from './parcel';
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
}

const TALK = 'talk';
/** After opening a table in the middle of a game, direct links get this long before a relay is troubled. */
const GRACE = 4000;
/** Another's entry is left for its author to publish for this long, and then a little longer for each of us. */
const OTHERS_WAIT = 3000;
const READER_LIFE = 600_000;
/** What fits in an event of 64 KB, once it is encrypted and in base64. */
const PARCEL_BYTES = 46_000;
/** Anyone with the link can ask us things, and we pay a relay for each answer. */
const ANSWERS = { most: 30, refill: 5000 };

function topicOf({ place }: LogDocument): string {
  return place.document.length === 64 ? place.document : TALK;
}

/** Carries entries by relay for whoever can't be reached directly. A table that is direct, or idle, sends nothing. */
export class Courier {
  private bags: Mailbag[] = [];
  private readonly rollCall = new RollCall();
  /** What each device that has asked by relay said that it has. */
  private readonly readers = new Map<Author, { at: number; holdings: Holdings[]; unsure?: boolean }>();
  private readonly firstSeen = new WeakMap<Entry, number>();
  private readonly openedAt: number;
  /** What we last greeted the table about: the topics, and who was out of reach. */
  private greeted = new Set<string>();
  private answers = ANSWERS.most;
  private answeredAt = 0;
  private shownPresent = '';
  private isPumping = false;

  constructor(
    private readonly code: string,
    private readonly signer: Signer,
    private readonly journal: Journal,
    private readonly host: TableHost,
    private readonly errands: () => Errands,
    private readonly changed: () => void,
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
            if (relay.isOpen && relay.report.tries > tries && this.isWanted(this.errands())) bag.say('all');
            if (relay.isOpen) tries = relay.report.tries;
            if (relay.hasRead(TALK)) this.journal.noteCaughtUp(this.errands().lobby);
            this.pump();
            this.changed();
          },
        },
      );
      const bag: Mailbag = new Mailbag(relay);
      return bag;
    });
    this.tick();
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
    for (const [device, { at }] of this.readers) if (now - at > READER_LIFE) this.readers.delete(device);
    for (const { relay } of this.bags) relay.tick();
    const unsure = [...this.readers].filter(([, { at, unsure }]) => unsure && now - at > DELIVERY);
    for (const [, reader] of unsure) reader.unsure = false;
    if (unsure.length > 0) this.ask(unsure.map(([device]) => device));
    const { lobby, game, awaited, linked } = this.errands();
    const silent = awaited.filter((device) => !linked.includes(device));
    const isLost = lobby.entries.length === 0 && linked.length === 0;
    const mark = [lobby.place.document, lobby.entries.length, game?.entries.length, silent].join();
    if (this.rollCall.isDue(mark, now) && (silent.length > 0 || isLost)) this.ask(isLost ? 'all' : silent);
    this.pump();
    if (this.shownPresent !== this.present.join()) this.changed();
    this.shownPresent = this.present.join();
  }

  /** Sends whatever is due. It costs nothing when nothing is. */
  pump(): void {
    if (this.bags.length === 0 || this.isPumping) return;
    this.isPumping = true;
    const errands = this.errands();
    const { game } = errands;
    const far = this.outOfReach(errands);
    // While a direct peer is catching us up, the same game from a relay would only share the line with it.
    const readsGame = game && far.length > 0 && (errands.linked.length === 0 || this.journal.hasCaughtUp(game));
    const topics = game && (readsGame || this.greeted.has(topicOf(game))) ? [TALK, topicOf(game)] : [TALK];
    const greetings = [...topics.slice(1), ...(this.isWanted(errands) ? [TALK] : []), ...far];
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

  private isWanted(errands: Errands): boolean {
    return errands.gathering || this.outOfReach(errands).length > 0;
  }

  private outOfReach({ needed, linked, dialling }: Errands): Author[] {
    const heard = this.rollCall.present(this.host.world.now());
    const waiting = dialling && this.host.world.now() - this.openedAt < GRACE;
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
    const readers = [...this.readers].filter(([device]) => !linked.includes(device));
    const due = new Map<LogDocument, Set<Entry>>();
    const add = (document: LogDocument, entries: readonly Entry[]): void => {
      due.set(document, new Set([...(due.get(document) ?? []), ...entries]));
    };
    if (gathering || far.length > 0 || readers.length > 0) add(lobby, lobby.entries);
    for (const holdings of readers.flatMap(([, reader]) => reader.holdings)) {
      const document = this.journal.held(holdings.document);
      if (document) add(document, lackedBy(document, holdings));
    }
    // Somebody who is asleep can't say what they have. They had everything before the step of their last entry.
    for (const device of far) {
      const told = this.readers.get(device)?.holdings.map(({ document }) => document) ?? [];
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
    while (relay.canPublish) {
      const asks = topic === TALK && topics.every((one) => relay.hasRead(one)) ? bag.word : undefined;
      const documents = [
        errands.lobby,
        ...errands.asides,
        ...(errands.game && topics.length > 1 ? [errands.game] : []),
      ];
      const holdings = asks ? documents.map(holdingsOf).filter((one) => encode(one).length < PARCEL_BYTES / 4) : [];
      const packed = bag.pack(ours, PARCEL_BYTES - encode(holdings).length);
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
        wrap(this.journal.table, this.signer, { entries: carried, holdings, asks: asks ?? [] }),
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
      this.journal.takeRelayed(name, entries);
    }
    const { from, holdings, asks } = parcel;
    if (!live || from === this.signer.author || !parcel.signed()) return;
    const wasThere = this.present.includes(from);
    this.rollCall.hear(from, now);
    if (holdings.length > 0 && !this.errands().linked.includes(from)) {
      this.readers.delete(from);
      this.readers.set(from, { at: now, holdings });
      for (const oldest of [...this.readers.keys()].slice(0, -LIMITS.people)) this.readers.delete(oldest);
      if (this.mayAnswer(now))
        this.answer(bag, from, holdings, asks === 'all' || asks.includes(this.signer.author), asks.length > 0);
    }
    this.pump();
    if (!wasThere) this.changed();
  }

  /** Sends again what they lack, and says what we have if they asked us, or asked anybody and have more than we do. */
  private answer(bag: Mailbag, from: Author, holdings: Holdings[], isAsked: boolean, isQuestion: boolean): void {
    let behind = false;
    for (const one of holdings) {
      const document = this.journal.held(one.document);
      const reader = this.readers.get(from);
      if (!document) this.journal.hearOf(from, one.document);
      else if (bag.doubt(lackedBy(document, one), this.host.world.now()) && reader && isQuestion) reader.unsure = true;
      behind ||= document !== undefined && isAhead(document, one);
    }
    if (isAsked || (isQuestion && behind)) bag.say([]);
  }

  private mayAnswer(now: number): boolean {
    const { most, refill } = ANSWERS;
    this.answers = Math.min(
      most * this.bags.length,
      this.answers + ((now - this.answeredAt) * this.bags.length) / refill,
    );
    this.answeredAt = now;
    return this.answers >= 1 && this.answers-- > 0;
  }
}

function lackedBy(document: LogDocument, holdings: Holdings): Entry[] {
  const missing = document.missingFrom(holdings.stateVector);
  return typeof missing === 'string' ? [] : [...missing, ...disputed(document, holdings)];
}
