import { LIMITS } from '../limits';
import { RateLimit } from '../net/rate-limit';
import type { Relay, Share } from '../net/relay';
import type { Item } from '../room/record';
import type { Parcel } from './parcel';
import type { Cargo } from './relay-policy';

/** A reader who lacks something that has been on the relay this long didn't get it, so it is sent again. */
export const DELIVERY = 3000;
const GREETINGS = 3;
const MOST_KNOWN = 20_000;

/** `hosts` are all that it was sent to, if it is our own. A reader may have some other reason to lack another's. */
interface Lodged {
  at: number;
  relay: Relay;
  epoch: number;
  hosts: readonly string[];
}

function capped<Value>(known: Map<string, Value>): Map<string, Value> {
  if (known.size > MOST_KNOWN) known.clear();
  return known;
}

/** What the relays are believed to hold between them, and what is still to be said on one. */
export class RelayStock {
  /** What we hold is to go out with the next parcel, and these devices are to be asked for theirs. */
  word: Parcel['asks'] | undefined;
  /** A player is waiting for that word. */
  isAwaited = false;
  /** How often we have greeted the table on reconnecting since anything happened at it. */
  greetings = 0;
  /** Anyone with the link can make records and results, so we pass others' on only so often. */
  readonly forOthers = new RateLimit([12, 1 / 10]);
  /** When something was last found not to have arrived. */
  lostAt = Number.NEGATIVE_INFINITY;
  /** What we have sent is kept apart from what we have only seen there, so that no flood makes us forget it. */
  private readonly sent = new Map<string, Lodged>();
  private readonly sighted = new Map<string, Lodged>();
  /** What a reader has been found to lack, and on whose share it is sent again. */
  private readonly missed = new Map<string, Share>();

  holds({ name }: Item): boolean {
    const lodged = this.lodged(name);
    return lodged !== undefined && lodged.epoch === lodged.relay.epoch;
  }

  missedBy({ name }: Item): Share | undefined {
    return this.missed.get(name);
  }

  note({ item, own }: Cargo, outlets: readonly Relay[], now: number): void {
    const [relay] = outlets;
    const hosts = own ? outlets.map(({ name }) => name) : [];
    capped(this.sent).set(item.name, { at: now, relay, epoch: relay.epoch, hosts });
  }

  /** Anybody may have put it there, and where no reader finds it. So this counts only until a reader is found to lack it. */
  sight(item: Item, relay: Relay, now: number): void {
    if (this.holds(item) || this.missed.has(item.name)) return;
    this.sent.delete(item.name);
    capped(this.sighted).set(item.name, { at: now, relay, epoch: relay.epoch, hosts: [] });
  }

  /** A relay has gone, and what it held with it. */
  lose(relay: Relay): void {
    for (const known of [this.sent, this.sighted])
      for (const [name, lodged] of known) if (lodged.relay === relay) known.delete(name);
  }

  forget(items: readonly Item[]): void {
    for (const { name } of items) for (const known of [this.sent, this.sighted]) known.delete(name);
  }

  /** A reader lacks these. Gives the relays that lost the first of ours, and whether some may still be on their way. */
  doubt(items: readonly Item[], share: Share, now: number): { lostOn: readonly string[]; isUnsure: boolean } {
    const lost = items.filter(({ name }) => now - (this.lodged(name)?.at ?? now) > DELIVERY);
    const [first] = lost.flatMap(({ name }) => this.lodged(name) ?? []).sort((a, b) => a.at - b.at);
    if (first) this.lostAt = now;
    for (const { name } of lost) capped(this.missed).set(name, share);
    if (share === 'game') for (const { name } of items) if (this.missed.has(name)) this.missed.set(name, share);
    this.forget(lost);
    return { lostOn: first?.hosts ?? [], isUnsure: items.some((item) => this.holds(item)) };
  }

  /** A relay that keeps closing quiet sockets must not turn our greeting into a heartbeat. */
  greet(asks: Parcel['asks']): void {
    if (this.greetings++ < GREETINGS) this.say(asks);
  }

  say(asks: Parcel['asks']): void {
    const before = this.word ?? [];
    this.word = before === 'all' || asks === 'all' ? 'all' : [...new Set([...before, ...asks])].slice(0, LIMITS.people);
  }

  /** The first of this cargo that the relays lack, as much as fits in `room` bytes. */
  pack(due: readonly Cargo[], room: number): Cargo[] {
    const packed: Cargo[] = [];
    let left = room;
    for (const cargo of due) {
      if (this.holds(cargo.item) || cargo.item.bytes.length > LIMITS.entry) continue;
      left -= cargo.item.bytes.length + 4;
      if (left < 0) break;
      packed.push(cargo);
    }
    return packed;
  }

  private lodged(name: string): Lodged | undefined {
    return this.sent.get(name) ?? this.sighted.get(name);
  }
}
