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

/** What one relay is believed to hold, and what is still to be said on it. */
export class RelayStock {
  /** What we hold is to go out with the next parcel, and these devices are to be asked for theirs. */
  word: Parcel['asks'] | undefined;
  /** How often we have greeted the table on reconnecting since anything happened at it. */
  greetings = 0;
  /** Anyone with the link can make records and results, so we pass others' on only so often. */
  readonly forOthers = new RateLimit([12, 1 / 10]);
  private readonly held = new Map<string, number>();
  private epoch = 0;

  constructor(readonly relay: Relay) {}

  holds({ name }: Item): boolean {
    if (this.epoch !== this.relay.epoch || this.held.size > MOST_KNOWN) this.held.clear();
    this.epoch = this.relay.epoch;
    return this.held.has(name);
  }

  note({ name }: Item, now: number): void {
    this.held.set(name, now);
  }

  forget(items: readonly Item[]): void {
    for (const { name } of items) this.held.delete(name);
  }

  /** A reader lacks these. Says whether some may still be on their way. */
  doubt(items: readonly Item[], now: number): boolean {
    this.forget(items.filter(({ name }) => now - (this.held.get(name) ?? now) > DELIVERY));
    return items.some((item) => this.holds(item));
  }

  /** A relay that keeps closing quiet sockets must not turn our greeting into a heartbeat. */
  greet(): void {
    if (this.greetings++ < GREETINGS) this.say('all');
  }

  say(asks: Parcel['asks']): void {
    const before = this.word ?? [];
    this.word = before === 'all' || asks === 'all' ? 'all' : [...new Set([...before, ...asks])].slice(0, LIMITS.people);
  }

  /** The first of this cargo that the relay lacks, as much as fits in `room` bytes. */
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
