import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { Allowance } from '../net/allowance';
import type { Relay } from '../net/relay';
import type { Parcel } from './parcel';

/** A reader who lacks an entry that has been on the relay this long didn't get it, so it is sent again. */
export const DELIVERY = 3000;
const GREETINGS = 3;
const MOST_KNOWN = 20_000;

/** An entry is known by its signature's start, which can be read off its bytes without parsing them. */
function nameOf(data: Uint8Array): string {
  return String.fromCharCode(...data.subarray(0, 12));
}

/** What one relay is believed to hold, and what is still to be said on it. */
export class Mailbag {
  /** Our holdings are to go out with the next parcel, and these devices are to be asked for theirs. */
  word: Parcel['asks'] | undefined;
  /** How often we have greeted the table on reconnecting since anything happened at it. */
  greetings = 0;
  /** Anyone with the link can turn the lobby's page, and during a game we follow them only so often. */
  readonly lobbyInGame = new Allowance([12, 1 / 20]);
  private readonly parcels = new Set<string>();
  private readonly held = new Map<string, number>();
  private epoch = 0;

  constructor(readonly relay: Relay) {}

  holds({ bytes }: Entry): boolean {
    if (this.epoch !== this.relay.epoch || this.held.size > MOST_KNOWN) this.held.clear();
    this.epoch = this.relay.epoch;
    return this.held.has(nameOf(bytes));
  }

  note(data: Uint8Array, now: number): void {
    this.held.set(nameOf(data), now);
  }

  forget(entries: readonly Entry[]): void {
    for (const { bytes } of entries) this.held.delete(nameOf(bytes));
  }

  /** A reader lacks these. Says whether some may still be on their way. */
  doubt(entries: readonly Entry[], now: number): boolean {
    this.forget(entries.filter(({ bytes }) => now - (this.held.get(nameOf(bytes)) ?? now) > DELIVERY));
    return entries.some((entry) => this.holds(entry));
  }

  isFirstSight(signature: Uint8Array): boolean {
    if (this.parcels.size > MOST_KNOWN) this.parcels.clear();
    return this.parcels.size < this.parcels.add(nameOf(signature)).size;
  }

  /** A relay that keeps closing quiet sockets must not turn our greeting into a heartbeat. */
  greet(): void {
    if (this.greetings++ < GREETINGS) this.say('all');
  }

  say(asks: Parcel['asks']): void {
    const before = this.word ?? [];
    this.word = before === 'all' || asks === 'all' ? 'all' : [...new Set([...before, ...asks])].slice(0, LIMITS.people);
  }

  /** The first of these entries that the relay lacks, as many as fit in `room` bytes. */
  pack(due: readonly (readonly [LogDocument, readonly Entry[]])[], room: number): [LogDocument, Entry[]][] {
    let left = room;
    return due.flatMap(([document, entries]): [LogDocument, Entry[]][] => {
      const packed: Entry[] = [];
      for (const entry of entries) {
        if (this.holds(entry) || entry.bytes.length > LIMITS.relayedEntry) continue;
        left -= entry.bytes.length + 4;
        if (left < 0) break;
        packed.push(entry);
      }
      return packed.length > 0 ? [[document, packed]] : [];
    });
  }
}
