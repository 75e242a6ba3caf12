import { NONCE_BYTES } from '../crypto/box';
import { read } from '../crypto/encoding';
import { Allowance } from './allowance';
import type { World } from './mesh';
import { RateLimit } from './rate-limit';
import { type Demand, harmless, refusalOf } from './refusals';
import { EVENT_BYTES, NO_ECHO, RELAY_KIND, TAG } from './relay-event';
import { RelayReader } from './relay-reader';
import { type EventSigner, type RelayWire, relayMessageSchema } from './relay-wire';
import type { Dial, Socket } from './sockets';

export interface RelayEvents {
  /** `live`: it has just been sent, and was not lying in the relay's store. */
  received(topic: string, data: Uint8Array, live: boolean): void;
  /** It has connected, been read, changed its mind, or failed. */
  changed(): void;
  /** It has taken an event, and so may have room for another. */
  taken(): void;
}

/** What was tried and what answered. It holds nothing of the table. */
export interface RelayReport {
  host: string;
  state: 'connecting' | 'open' | 'resting';
  tries: number;
  sent: number;
  sentBytes: number;
  received: number;
  refusal: string | null;
  /** Why it has been set aside, or that it has shown us a limit. */
  demand: Demand | 'rate' | null;
}

/** The room's topic. Every other is a game. */
export const TALK = 'talk';
/** Whose part of a relay's events a parcel spends. */
export type Share = 'talk' | 'game';

/** Between two tries to connect. The table never waits longer than `urgent` for a relay that has come back. */
const PAUSE = { first: 1000, urgent: 10_000, longest: 300_000, aside: 1_800_000 };
/** A socket that has been silent this long while the table waits is asked whether it is alive. */
const PROBE = 6000;
/** How long a relay may take to connect or to answer. It doubles each time that it runs out. */
const PATIENCE = { first: 4000, longest: 64_000 };
/** An event gets this much longer for each of its bytes: a line of 100 kbit/s. */
const MILLISECONDS_A_BYTE = 0.08;
const IN_FLIGHT = 3;
/**
 * At once and a second. Together they stay below nostream's defaults of 240 messages a minute and 720 events an hour.
 * So that no talk can stall a game, talk gets at most half, and leaves some of each limit untouched.
 */
const RATES = {
  all: [
    [120, 80 / 60],
    [480, 220 / 3600],
  ],
  talk: [
    [60, 40 / 60],
    [240, 110 / 3600],
  ],
} as const;
const KEPT_FOR_THE_GAME = 20;
const KEPT_WHEN_SCARCE = 2;
const rateLimit = (rate: readonly [number, number]): RateLimit => new RateLimit(rate);
/** What is tried, in seconds, when a relay objects to an event's time. */
const CLOCK_GUESSES = [0, -1, -2, -4, -8, -16, -32, -128, 48, 168, 720, 8760].map((hours) => hours * 3600);
const EVENTS_PER_TICK = 1000;
const MOST_SEEN = 20_000;

/** One untrusted mailbox. It keeps a socket open, reads some topics, and sends nothing unless it is given something. */
export class Relay {
  readonly report: RelayReport;
  /** Goes up when the relay is seen to have lost what it held. */
  epoch = 0;
  readonly allowance = new Allowance();
  /** When it last opened or closed. */
  changedAt: number;
  private socket: Socket | undefined;
  private topics: readonly string[] = [];
  private readonly readers = new Map<string, RelayReader>();
  private readonly everRead = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly unanswered = new Map<string, { due: number; failed(): void }>();
  private readonly limits = { all: RATES.all.map(rateLimit), talk: RATES.talk.map(rateLimit) };
  /** Since when we have been waiting for the relay to connect or to go on. */
  private heardAt = 0;
  private triedAt = 0;
  private probedAt: number | undefined;
  private pause = PAUSE.first;
  private patience = PATIENCE.first;
  private restUntil = 0;
  private holdUntil = 0;
  private holds = 0;
  private guess = 0;
  private subscriptions = 0;
  private eventsThisTick = 0;

  /** `skew` is how many seconds our clock is behind the site's. */
  constructor(
    private readonly url: string,
    private readonly skew: number,
    private readonly parts: { wire: RelayWire; dial: Dial; signEvent: EventSigner; world: World },
    private readonly events: RelayEvents,
  ) {
    this.changedAt = parts.world.now();
    this.report = {
      host: new URL(url).host,
      state: 'resting',
      tries: 0,
      sent: 0,
      sentBytes: 0,
      received: 0,
      refusal: null,
      demand: null,
    };
  }

  /** One host may have several. */
  get name(): string {
    return this.url.replace(/^wss?:\/\//, '');
  }

  get isOpen(): boolean {
    return this.report.state === 'open';
  }

  /** It is open, and has made no demand that we can't meet. */
  get isUsable(): boolean {
    return this.isOpen && !this.isAside;
  }

  private get isAside(): boolean {
    const { demand } = this.report;
    return demand !== null && demand !== 'rate' && this.parts.world.now() < this.holdUntil;
  }

  canPublish(share: Share): boolean {
    const now = this.parts.world.now();
    const { all, talk } = this.limits;
    const allowed =
      share === 'talk'
        ? all.every((limit) => limit.allows(1 + KEPT_FOR_THE_GAME, now)) && talk.every((limit) => limit.allows(1, now))
        : all.every((limit) => limit.allows(1, now));
    // Each event in flight could be one more refusal, and relays ban for those.
    const hasRoom =
      this.unanswered.size < (this.allowance.isGenerous ? IN_FLIGHT : 1) &&
      this.allowance.allows(now, share === 'talk' ? KEPT_WHEN_SCARCE : 0);
    return this.isOpen && allowed && now >= this.holdUntil && hasRoom;
  }

  hasRead(topic: string): boolean {
    return this.readers.get(topic)?.done ?? false;
  }

  follow(topics: readonly string[]): void {
    this.topics = topics;
    if (!this.isOpen) return;
    for (const [topic, reader] of this.readers) {
      if (topics.includes(topic)) continue;
      reader.close();
      this.readers.delete(topic);
    }
    for (const topic of topics.filter((wanted) => !this.readers.has(wanted))) {
      this.heardAt = this.parts.world.now();
      const send = (message: unknown[]): void => this.socket?.send(JSON.stringify(message));
      this.readers.set(
        topic,
        new RelayReader(NO_ECHO + this.subscriptions++, this.parts.wire.tag(topic), this.everRead.has(topic), send),
      );
    }
  }

  publish(topic: string, share: Share, data: Uint8Array, failed: () => void): void {
    const { wire, world, signEvent } = this.parts;
    const now = world.now();
    const seconds = Math.floor(world.date() / 1000 + this.skew) + CLOCK_GUESSES[this.guess];
    const event = signEvent(wire.seal(topic, data, world.randomBytes(NONCE_BYTES), seconds));
    const text = JSON.stringify(['EVENT', event]);
    const start = Math.max(now + this.patience, ...[...this.unanswered.values()].map(({ due }) => due));
    this.unanswered.set(event.id, { due: start + text.length * MILLISECONDS_A_BYTE, failed });
    for (const limit of [...this.limits.all, ...(share === 'talk' ? this.limits.talk : [])]) limit.spend(1, now);
    this.remember(event.content);
    this.report.sent++;
    this.report.sentBytes += text.length;
    this.socket?.send(text);
  }

  /** Asks for nothing, in order to hear that there is nothing. It costs no event. */
  probe(): void {
    const now = this.parts.world.now();
    if (!this.isOpen || this.probedAt !== undefined || now - this.heardAt < PROBE) return;
    this.probedAt = now;
    const filter = { kinds: [RELAY_KIND], [`#${TAG}`]: [this.parts.wire.tag('probe')], limit: 1 };
    this.socket?.send(JSON.stringify(['REQ', 'probe', filter]));
  }

  /** `isUrgent`: the table needs a relay now. Says whether the socket has turned out to be dead. */
  tick(isUrgent: boolean): boolean {
    const now = this.parts.world.now();
    this.eventsThisTick = 0;
    if (!this.socket) {
      const isDue = isUrgent && !this.isAside && now - this.triedAt >= PAUSE.urgent;
      if (isDue || now >= this.restUntil) this.connect();
      return false;
    }
    const reading = !this.isOpen || [...this.readers.values()].some(({ done }) => !done);
    const quiet = now - this.heardAt;
    // A socket that died with its network never says so. An answer that doesn't come is the only sign.
    const dues = [...this.unanswered.values()].map(({ due }) => due);
    const overdue = quiet > this.patience && Math.min(...dues, (this.probedAt ?? now) + this.patience) < now;
    if (!overdue && !(reading && quiet > (this.isOpen ? 2 * this.patience : PAUSE.urgent))) return false;
    if (this.isOpen) this.patience = Math.min(PATIENCE.longest, this.patience * 2);
    this.drop();
    if (overdue) this.restUntil = Math.min(this.restUntil, now + this.pause - 2 * PAUSE.first);
    if (now >= this.restUntil || (isUrgent && !overdue)) this.connect();
    return overdue;
  }

  /** The network may have changed, so the socket may be dead: start again at once. */
  wake(): void {
    this.drop();
    this.pause = PAUSE.first;
    this.connect();
  }

  stop(): void {
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }

  private connect(): void {
    const { dial, world } = this.parts;
    Object.assign(this.report, { state: 'connecting', tries: this.report.tries + 1 });
    this.heardAt = world.now();
    this.triedAt = this.heardAt;
    const socket: Socket = dial(this.url, {
      opened: () => {
        if (this.socket !== socket) return;
        this.report.state = 'open';
        this.changedAt = world.now();
        this.follow(this.topics);
        this.events.changed();
      },
      received: (text) => this.socket === socket && this.receive(text),
      closed: () => this.socket === socket && this.drop(),
    });
    this.socket = socket;
  }

  private drop(): void {
    const now = this.parts.world.now();
    this.stop();
    this.readers.clear();
    this.probedAt = undefined;
    if (this.isOpen) this.changedAt = now;
    this.report.state = 'resting';
    this.restUntil = this.isAside ? this.holdUntil : now + this.pause;
    // A relay that is only down is tried again sooner than one that takes our socket and then closes it.
    this.pause = Math.min(
      this.pause * 2,
      this.everRead.size > 0 && now - this.heardAt < 1000 ? PAUSE.longest : PAUSE.longest / 10,
    );
    for (const { failed } of this.unanswered.values()) failed();
    this.unanswered.clear();
    this.events.changed();
  }

  private receive(text: string): void {
    if (text.length > 2 * EVENT_BYTES || (!/^\[\s*"(EOSE|OK)"/.test(text) && ++this.eventsThisTick > EVENTS_PER_TICK))
      return;
    const message = read(relayMessageSchema, parseJson(text));
    if (!message) return;
    this.heardAt = this.parts.world.now();
    this.probedAt = undefined;
    if (message[0] === 'NOTICE') {
      // Some relays refuse with no word of which event they mean.
      for (const id of [...this.unanswered.keys()]) this.answered(id, false, message[1]);
      return;
    }
    if (message[0] === 'OK') {
      this.answered(message[1], message[2], message[3]);
      return;
    }
    const [topic, reader] = [...this.readers].find(([, one]) => one.owns(message[1])) ?? [];
    if (topic === undefined || !reader) return;
    if (message[0] === 'EVENT') {
      const { content, created_at } = message[2];
      const data = this.parts.wire.open(content);
      const fresh = data !== undefined && this.remember(content);
      const live = reader.live && message[1] === reader.id;
      reader.event(message[1], created_at, fresh);
      this.report.received += Number(fresh);
      if (data && fresh) this.events.received(topic, data, live);
    } else if (message[0] === 'EOSE') {
      reader.ended(message[1]);
      if (!reader.done) return;
      if (reader.wasEmpty && this.everRead.has(topic)) this.epoch++;
      this.everRead.add(topic);
      this.events.changed();
    } else if (message[1] === reader.id || !reader.done) {
      this.report.refusal = harmless(message[2]);
      const kind = refusalOf(message[2]);
      if (kind === 'sign-in' || kind === 'payment') this.setAside(kind);
      this.drop();
    }
  }

  private answered(id: string, taken: boolean, reason: string): void {
    const waiting = this.unanswered.get(id);
    const now = this.parts.world.now();
    const { report, allowance } = this;
    const isRoutine = taken && report.refusal === null;
    this.unanswered.delete(id);
    if (taken || reason.startsWith('duplicate:')) {
      // A notice that came before this word was no refusal after all.
      if (this.isAside) this.holdUntil = now;
      if (waiting) allowance.taken(true, now);
      this.holds = 0;
      this.pause = PAUSE.first;
      this.patience = Math.max(PATIENCE.first, this.patience * 0.9);
      Object.assign(report, { refusal: null, demand: allowance.isKnown ? 'rate' : null });
    } else if (waiting) {
      const kind = refusalOf(reason);
      report.refusal = harmless(reason);
      if (kind === 'rate') {
        report.demand = kind;
        allowance.refused(now);
      } else if (kind === 'passing') this.holdUntil = now + Math.min(2000 * 2 ** this.holds++, 30_000);
      else if (kind !== 'clock') this.setAside(kind);
      // Events that were sent together are refused together, and count as one.
      else if (this.unanswered.size > 0) this.holdUntil = now + 1000;
      else {
        this.guess = (this.guess + 1) % CLOCK_GUESSES.length;
        if (this.guess === 0) this.setAside('refuses');
      }
      waiting.failed();
    }
    if (isRoutine) this.events.taken();
    else this.events.changed();
  }

  private setAside(demand: Demand): void {
    this.report.demand = demand;
    this.holdUntil = this.parts.world.now() + PAUSE.aside;
  }

  /** Says whether the content is new. Its nonce is its name, since the relay can forge an id but not what opens. */
  private remember(content: string): boolean {
    const name = content.slice(0, 32);
    if (this.seen.has(name)) return false;
    if (this.seen.size >= MOST_SEEN) this.seen.clear();
    this.seen.add(name);
    return true;
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
