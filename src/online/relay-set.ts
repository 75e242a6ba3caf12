import type { World } from '../net/mesh';
import { Relay, type RelayReport, type Share } from '../net/relay';
import { RelayWire, relaySecret } from '../net/relay-wire';
import type { RelayList } from '../net/transport';
import type { TableHost } from './host';
import { outletsFor, type Posting } from './outlets';

/** A relay that stays closed this long, while another stays open, has gone. */
const GONE = 15_000;
/** Once one relay has given all that it holds of a game, the others get this long. */
const STRAGGLERS = 3000;

export interface RelaySetEvents {
  received(relay: Relay, data: Uint8Array, live: boolean): void;
  /** A relay has opened again, or has gone for good. */
  returned(): void;
  gone(relay: Relay): void;
  changed(): void;
  taken(): void;
}

/** A table's relays. Everyone reads them all, and a parcel goes to one that has room for it. */
export class RelaySet {
  readonly all: Relay[];
  private readonly world: World;
  private readonly gone = new Set<Relay>();
  private readonly firstRead = new Map<string, number>();

  constructor(
    code: string,
    { urls, skew }: RelayList,
    { dial, signEvent, world }: TableHost,
    private readonly events: RelaySetEvents,
  ) {
    const wire = new RelayWire(relaySecret(code));
    this.world = world;
    this.all = wire.pick(urls).map((url) => {
      let tries = 0;
      const changed = (): void => {
        // Whatever was said while we were cut off went unheard.
        const isOnly = this.all.every((other) => other === relay || !other.isOpen);
        if (relay.isOpen && relay.report.tries > tries && isOnly) events.returned();
        if (relay.isOpen) tries = relay.report.tries;
        events.changed();
      };
      const received = (_topic: string, data: Uint8Array, live: boolean): void => events.received(relay, data, live);
      const relay = new Relay(url, skew, { wire, dial, signEvent, world }, { received, changed, taken: events.taken });
      return relay;
    });
  }

  get reports(): RelayReport[] {
    return this.all.map(({ report }) => ({ ...report }));
  }

  get hosts(): string[] {
    return this.all.flatMap(({ isOpen, name }) => (isOpen ? name : []));
  }

  /** No relay that we can write to is known to have room for everybody. */
  get isScarce(): boolean {
    const usable = this.all.filter(({ isUsable }) => isUsable);
    return usable.length > 0 && usable.every(({ allowance }) => allowance.isTight(this.world.now()));
  }

  /** What was sent to a topic may lie on any relay, so it has been read only when all that answer have. */
  hasRead(topic: string): boolean {
    const now = this.world.now();
    if (!this.all.some((relay) => relay.hasRead(topic))) return false;
    if (!this.firstRead.has(topic)) this.firstRead.set(topic, now);
    const isAwaited = (relay: Relay): boolean =>
      relay.isOpen ? !relay.hasRead(topic) : relay.report.state === 'connecting' && relay.report.tries === 1;
    return now - (this.firstRead.get(topic) ?? now) > STRAGGLERS || !this.all.some(isAwaited);
  }

  follow(topics: readonly string[]): void {
    for (const topic of this.firstRead.keys()) if (!topics.includes(topic)) this.firstRead.delete(topic);
    for (const relay of this.all) relay.follow(topics);
  }

  /** The relays that a parcel can go to now. */
  outlets(posting: Posting): { relay: Relay; share: Share }[] {
    const usable = this.all.flatMap((relay) => {
      const hasRoom = (share: Share): boolean => relay.canPublish(share);
      return relay.isUsable ? { relay, host: relay.name, lastUsed: relay.allowance.lastUsed, hasRoom } : [];
    });
    return outletsFor(usable, posting).map(({ outlet, share }) => ({ relay: outlet.relay, share }));
  }

  /** `isWaiting`: the table waits for somebody by relay, so a dead socket must be found soon. */
  tick(isUrgent: boolean, isWaiting: boolean): void {
    const now = this.world.now();
    const open = this.all.filter(({ isOpen }) => isOpen);
    const needsOne = isUrgent && !open.some(({ isUsable }) => isUsable);
    if (isWaiting) open.at(0)?.probe();
    // Sockets die together, with the network that they were made on.
    const dead = this.all.filter((relay) => relay.tick(needsOne));
    for (const relay of dead.length > 0 ? open : []) relay.probe();
    const isSettled = ({ changedAt }: Relay): boolean => now - changedAt > GONE;
    for (const relay of this.all) {
      if (relay.isOpen) this.gone.delete(relay);
      else if (!this.gone.has(relay) && isSettled(relay) && open.some(isSettled)) {
        this.gone.add(relay);
        this.events.gone(relay);
      }
    }
  }

  wake(): void {
    for (const relay of this.all) relay.wake();
  }

  stop(): void {
    for (const relay of this.all) relay.stop();
  }
}
