const MB = 1024 * 1024;

export const STORE_LIMITS = { total: 128 * MB, perTag: 8 * MB } as const;
/** What an event costs in memory beyond its text. */
const OVERHEAD = 700;

export interface Stored {
  id: string;
  tag: string;
  createdAt: number;
  expiresAt: number;
  address: string;
  /** Its JSON, kept outside the JavaScript heap. */
  text: Buffer;
}

interface Shelf {
  events: Map<string, Stored>;
  bytes: number;
}

/** A relay's events, in bounded memory. When it or one tag is full, whichever address holds the most there loses its oldest. */
export class EventStore {
  private readonly byTag = new Map<string, Shelf>();
  private readonly byAddress = new Map<string, Shelf>();
  private bytes = 0;

  constructor(private readonly limits: Record<keyof typeof STORE_LIMITS, number> = STORE_LIMITS) {}

  has(tag: string, id: string): boolean {
    return this.byTag.get(tag)?.events.has(tag + id) ?? false;
  }

  add(event: Stored): void {
    this.shelve(event, 1);
    const tagged = this.byTag.get(event.tag);
    while (tagged && tagged.bytes > this.limits.perTag) this.trim(tagged);
    if (this.bytes <= this.limits.total) return;
    // A little more than is needed goes, so that the addresses aren't compared for every event.
    while (this.bytes > this.limits.total * 0.99) {
      const largest = [...this.byAddress.values()].reduce((a, b) => (a.bytes >= b.bytes ? a : b));
      for (const floor = Math.max(0, largest.bytes - this.limits.total / 400); largest.bytes > floor; )
        this.evict(largest);
    }
  }

  /** Newest first. */
  find(tag: string, since: number, until: number, now: number): Stored[] {
    const events = [...(this.byTag.get(tag)?.events.values() ?? [])].reverse();
    return events
      .filter(({ createdAt, expiresAt }) => createdAt >= since && createdAt <= until && expiresAt > now)
      .sort((a, b) => b.createdAt - a.createdAt);
  }

  expire(now: number): void {
    for (const { events } of this.byTag.values())
      for (const event of events.values()) if (event.expiresAt <= now) this.shelve(event, -1);
  }

  private trim({ events, bytes }: Shelf): void {
    const shares = new Map<string, number>();
    for (const { address, text } of events.values())
      shares.set(address, (shares.get(address) ?? 0) + text.length + OVERHEAD);
    const [largest] = [...shares].reduce((a, b) => (a[1] >= b[1] ? a : b));
    let over = bytes - this.limits.perTag * 0.98;
    for (const event of events.values()) {
      if (over <= 0) break;
      if (event.address !== largest) continue;
      over -= event.text.length + OVERHEAD;
      this.shelve(event, -1);
    }
  }

  private evict({ events }: Shelf): void {
    const [oldest] = events.values();
    this.shelve(oldest, -1);
  }

  private shelve(event: Stored, sign: 1 | -1): void {
    const size = sign * (event.text.length + OVERHEAD);
    this.bytes += size;
    for (const [shelves, name] of [
      [this.byTag, event.tag],
      [this.byAddress, event.address],
    ] as const) {
      const shelf = shelves.get(name) ?? { events: new Map<string, Stored>(), bytes: 0 };
      shelf.bytes += size;
      if (sign > 0) shelf.events.set(event.tag + event.id, event);
      else shelf.events.delete(event.tag + event.id);
      if (shelf.events.size > 0) shelves.set(name, shelf);
      else shelves.delete(name);
    }
  }
}
