import type { Random } from '../engine/random';
import type { Link, Transport, TransportEvents } from '../net/transport';

export interface Weather {
  /** The least and the most that a message takes, in milliseconds. */
  delay: [number, number];
  /** Out of a hundred messages, how many overtake or fall behind, come twice, or never come. */
  reorder: number;
  duplicate: number;
  loss: number;
}

export const CALM: Weather = { delay: [10, 10], reorder: 0, duplicate: 0, loss: 0 };

interface End {
  node: number;
  other: Link;
  /** When the last message sent from this end arrives, so that the next can be kept behind it. */
  busyUntil: number;
}

/** An in-memory network with a clock of its own, which moves only when `step` is called. */
export class MemoryNetwork {
  now = 0;
  /** Whether two nodes can reach each other. A link that is cut falls silent without closing. */
  reaches: (a: number, b: number) => boolean = () => true;
  /** How much longer a message from one node to another takes. One that takes for ever is lost. */
  meddle: ((from: number, to: number) => number) | undefined;
  onSend: ((from: number, to: number, bytes: number) => void) | undefined;
  private readonly queue: { at: number; run: () => void }[] = [];
  private readonly nodes = new Map<number, TransportEvents>();
  /** Each node's broker id, and the ids that it dials. */
  private readonly ids = new Map<number, { own: string; aimed: string[] }>();
  private readonly ends = new Map<Link, End>();
  private nextLink = 0;

  constructor(
    private readonly random: Random,
    public weather: Weather = CALM,
  ) {}

  after(delay: number, run: () => void): void {
    const at = this.now + delay;
    this.queue.splice(this.queue.findLastIndex((other) => other.at <= at) + 1, 0, { at, run });
  }

  /** Moves the clock to the next thing that happens, and does it. */
  step(): void {
    const next = this.queue.shift();
    if (!next) return;
    this.now = next.at;
    next.run();
  }

  /** A node's transport. Starting a new one for the same node is a crash and a restart: its old links go silent. */
  transport(node: number): Transport {
    let own: TransportEvents | undefined;
    const alive = (): boolean => this.nodes.get(node) === own;
    return {
      start: (slots, events) => {
        own = events;
        this.detach(node);
        const taken = [...this.ids.values()].map((id) => id.own);
        this.ids.set(node, { own: slots.find((id) => !taken.includes(id)) ?? `${slots[0]}-${node}`, aimed: slots });
        this.nodes.set(node, events);
        events.reach('searching');
        this.after(0, () => this.dial());
      },
      aim: (aimed) => {
        if (alive()) Object.assign(this.ids.get(node) ?? {}, { aimed });
        this.after(0, () => this.dial());
      },
      send: (link, data) => alive() && this.send(link, data),
      close: (link) => alive() && this.ends.delete(link),
      stop: () => alive() && this.detach(node),
    };
  }

  /** Connects every pair of which one dials the other, if they can reach each other and have no link that both still hold. */
  dial(): void {
    const linked = new Set([...this.ends.values()].map(({ node, other }) => `${node} ${this.ends.get(other)?.node}`));
    for (const [a, idA] of this.ids) {
      for (const [b, idB] of this.ids) {
        const isDialled = idA.aimed.includes(idB.own) || idB.aimed.includes(idA.own);
        if (a >= b || !isDialled || linked.has(`${a} ${b}`) || !this.reaches(a, b)) continue;
        const [linkA, linkB] = [this.nextLink++, this.nextLink++];
        this.ends.set(linkA, { node: a, other: linkB, busyUntil: 0 });
        this.ends.set(linkB, { node: b, other: linkA, busyUntil: 0 });
        this.nodes.get(a)?.opened(linkA, { ours: idA.own, theirs: idB.own });
        this.nodes.get(b)?.opened(linkB, { ours: idB.own, theirs: idA.own });
      }
    }
  }

  private detach(node: number): void {
    this.nodes.delete(node);
    this.ids.delete(node);
    for (const [link, end] of this.ends) if (end.node === node) this.ends.delete(link);
  }

  private send(link: Link, data: Uint8Array): void {
    const from = this.ends.get(link);
    const { delay, reorder, duplicate, loss } = this.weather;
    const chance = (percent: number): boolean => percent > 0 && this.random(100) < percent;
    const held = this.meddle?.(from?.node ?? -1, this.ends.get(from?.other ?? -1)?.node ?? -1) ?? 0;
    if (from) this.onSend?.(from.node, this.ends.get(from.other)?.node ?? -1, data.length);
    if (!from || chance(loss) || !Number.isFinite(held)) return;
    for (let copies = chance(duplicate) ? 2 : 1; copies > 0; copies--) {
      let at = this.now + held + delay[0] + this.random(delay[1] - delay[0] + 1);
      if (!chance(reorder)) {
        at = Math.max(at, from.busyUntil);
        from.busyUntil = at;
      }
      this.after(at - this.now, () => {
        const to = this.ends.get(from.other);
        if (to && this.reaches(from.node, to.node)) this.nodes.get(to.node)?.received(from.other, data);
      });
    }
  }
}
