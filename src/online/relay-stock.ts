import { LIMITS } from '../limits';
import { RateLimit } from '../net/rate-limit';
import type { Relay } from '../net/relay';
import type { Item } from '../room/record';
import type { Parcel } from './parcel';
import type { Cargo } from './relay-policy';

/** A reader who lacks something that has been on the relay this long didn't get it, so it is sent again. */
export const DELIVERY = 3000;
const GREETINGS = 3;
const MOST_KNOWN = 20_000;

/** What the relays are believed to hold between them, and what is still to be said on one. */
export class RelayStock {
  /** What we hold is to go out with the next parcel, and these devices are to be asked for theirs. */
  word: Parcel['asks'] | undefined;
  /** How often we have greeted the table on reconnecting since anything happened at it. */
  greetings = 0;
  /** Anyone with the link can make records and results, so we pass others' on only so often. */
  readonly forOthers = new RateLimit([12, 1 / 10]);
  /** When something was last found not to have arrived. */
  lostAt = Number.NEGATIVE_INFINITY;
  private readonly held = new Map<string, { at: number; relay: Relay; epoch: number }>();
  private readonly missed = new Set<string>();

  holds({ name }: Item): boolean {
    const held = this.held.get(name);
    return held !== undefined && held.epoch === held.relay.epoch;
  }

  note({ name }: Item, relay: Relay, now: number): void {
    if (this.held.size > MOST_KNOWN) this.held.clear();
    this.held.set(name, { at: now, relay, epoch: relay.epoch });
  }

  /** Anybody may have put it there, and where no reader finds it. So this counts only until a reader is found to lack it. */
  sight(item: Item, relay: Relay, now: number): void {
    if (!this.holds(item) && !this.missed.has(item.name)) this.note(item, relay, now);
  }

  /** A relay has gone, and what it held with it. */
  lose(relay: Relay): void {
    for (const [name, held] of this.held) if (held.relay === relay) this.held.delete(name);
  }

  forget(items: readonly Item[]): void {
    for (const { name } of items) this.held.delete(name);
  }

  /** A reader lacks these. Says whether some may still be on their way. */
  doubt(items: readonly Item[], now: number): boolean {
    const lost = items.filter(({ name }) => now - (this.held.get(name)?.at ?? now) > DELIVERY);
    if (lost.length > 0) this.lostAt = now;
    if (this.missed.size > MOST_KNOWN) this.missed.clear();
    for (const { name } of lost) this.missed.add(name);
    this.forget(lost);
    return items.some((item) => this.holds(item));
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
}
