import type { Author } from '../crypto/signature';

/**
 * The least and the most that is asked for at once; an answer always holds at least one entry. On a slow line a queue of
 * a second or two makes WebRTC send everything again and again, so we ask for what came in `SPAN` last time.
 */
export const WINDOW = { least: 2 * 1024, most: 96 * 1024 };
const SPAN = 400;
/** Milliseconds without a word, after which a request is given up. It grows once an answer has come too late. */
const PATIENCE = { first: 2500, longest: 6000 };

export interface Fetch {
  peer: Author;
  /** Where in the peer's log to go on from, so that entries which our gate refuses can't stand in the way of the rest. */
  after: number;
  bytes: number;
}

/** Catches one document up from one peer at a time, a window at a time, so that nothing is sent twice or all at once. */
export class Fetcher {
  private readonly queue = new Map<Author, number>();
  private asked: { peer: Author; at: number; heardAt: number; bytes: number } | undefined;
  private bytes = WINDOW.least;
  /** The shortest that any answer has taken, which is the part of a wait that a larger window wouldn't lengthen. */
  private quickest = Number.POSITIVE_INFINITY;
  private patience = PATIENCE.first;
  private totals = new Map<Author, number>();

  constructor(
    private readonly ask: (fetch: Fetch) => void,
    private readonly now: () => number,
  ) {}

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

  heard(peer: Author, bytes: number): void {
    if (this.asked?.peer === peer) Object.assign(this.asked, { heardAt: this.now(), bytes: this.asked.bytes + bytes });
  }

  /** Peers take turns, so one who trickles can't keep us from the others. */
  supplied(peer: Author, next: number | null, total: number): void {
    if (this.asked?.peer !== peer) {
      this.patience = PATIENCE.longest;
      return;
    }
    const took = this.now() - this.asked.at;
    this.quickest = Math.min(this.quickest, took, SPAN);
    const fitting = (this.asked.bytes * (SPAN + this.quickest)) / Math.max(1, took);
    if (next !== null) this.bytes = Math.round(Math.max(WINDOW.least, Math.min(WINDOW.most, fitting, 4 * this.bytes)));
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
    if (asked && (this.now() - asked.heardAt > this.patience || !linked.includes(asked.peer))) this.asked = undefined;
    this.totals = new Map([...this.totals].filter(([peer]) => this.queue.has(peer) || this.asked?.peer === peer));
    this.next();
  }

  private next(): Author | undefined {
    const [first] = this.queue;
    if (this.asked || !first) return undefined;
    const [peer, after] = first;
    this.queue.delete(peer);
    this.asked = { peer, at: this.now(), heardAt: this.now(), bytes: 0 };
    this.ask({ peer, after, bytes: this.bytes });
    return peer;
  }
}
