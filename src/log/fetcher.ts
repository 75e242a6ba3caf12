import type { Author } from '../crypto/signature';

/** The least and the most that is asked for at once. The least takes 1.3 s at 100 kbit/s, well within a link's silence. */
export const WINDOW = { least: 16 * 1024, most: 96 * 1024 };
/** Ticks without a word, after which a request is given up. It grows once an answer has come too late. */
const PATIENCE = { first: 1, longest: 4 };

export interface Fetch {
  peer: Author;
  /** Where in the peer's log to go on from, so that entries which our gate refuses can't stand in the way of the rest. */
  after: number;
  bytes: number;
}

/** Catches one document up from one peer at a time, a window at a time, so that nothing is sent twice or all at once. */
export class Fetcher {
  private readonly queue = new Map<Author, number>();
  private asked: { peer: Author; silent: number; slow: boolean } | undefined;
  private bytes = WINDOW.least;
  private patience: number = PATIENCE.first;
  private totals = new Map<Author, number>();

  constructor(private readonly ask: (fetch: Fetch) => void) {}

  /** How many entries the peers that we are still fetching from say there are. */
  get expected(): number {
    return Math.max(0, ...this.totals.values());
  }

  /** Says whether the peer was asked at once. */
  want(peer: Author): boolean {
    if (this.asked?.peer === peer) return false;
    if (!this.queue.has(peer)) this.queue.set(peer, 0);
    return this.next() === peer;
  }

  heard(peer: Author): void {
    if (this.asked?.peer === peer) this.asked.silent = 0;
  }

  /** Peers take turns, so one who trickles can't keep us from the others. */
  supplied(peer: Author, next: number | null, total: number): void {
    if (this.asked?.peer !== peer) {
      this.patience = PATIENCE.longest;
      return;
    }
    this.bytes = this.asked.slow ? WINDOW.least : Math.min(WINDOW.most, this.bytes * (next === null ? 1 : 2));
    this.asked = undefined;
    if (next === null) this.totals.delete(peer);
    else {
      this.queue.set(peer, next);
      this.totals.set(peer, total);
    }
    this.next();
  }

  /** A peer has a new link, so whatever we asked on the old one is lost. */
  forget(peer: Author): void {
    if (this.asked?.peer === peer) this.asked = undefined;
  }

  tick(linked: readonly Author[]): void {
    for (const peer of this.queue.keys()) if (!linked.includes(peer)) this.queue.delete(peer);
    const { asked } = this;
    if (asked) asked.slow = true;
    if (asked && (++asked.silent > this.patience || !linked.includes(asked.peer))) this.asked = undefined;
    this.totals = new Map([...this.totals].filter(([peer]) => this.queue.has(peer) || this.asked?.peer === peer));
    this.next();
  }

  private next(): Author | undefined {
    const [first] = this.queue;
    if (this.asked || !first) return undefined;
    const [peer, after] = first;
    this.queue.delete(peer);
    this.asked = { peer, silent: 0, slow: false };
    this.ask({ peer, after, bytes: this.bytes });
    return peer;
  }
}
