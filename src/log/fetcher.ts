import type { DeviceKey } from '../crypto/signature';

/**
 * The least and the most that is asked for at once; an answer always holds at least one entry. On a slow line a queue of
 * a second or two makes WebRTC send everything again and again, so we ask for what came in `SPAN` last time.
 */
export const WINDOW = { least: 2 * 1024, most: 96 * 1024 };
const SPAN = 400;
/** Milliseconds without a word, after which a request is given up. It grows once an answer has come too late. */
const PATIENCE = { first: 2500, longest: 6000 };
/** However a peer trickles, one request takes no longer than this: the largest entry on the slowest line, twice. */
const DEADLINE = 10_000;
const WATCHERS_TURN = 8;

export interface Fetch {
  peer: DeviceKey;
  /** Where in the peer's log to go on from, so that entries which our gate refuses can't stand in the way of the rest. */
  after: number;
  bytes: number;
  /** The answer repeats it. If a late answer passed for that to a later request, every window from then on would come twice. */
  serial: number;
}

interface Supplied {
  serial: number;
  next: number | null;
  total: number;
}

/** Catches one document up from one peer at a time, a window at a time, so that nothing is sent twice or all at once. */
export class Fetcher {
  private readonly queue = new Map<DeviceKey, number>();
  private asked: { peer: DeviceKey; at: number; heardAt: number; bytes: number } | undefined;
  private bytes = WINDOW.least;
  /** The shortest that any answer has taken, which is the part of a wait that a larger window wouldn't lengthen. */
  private quickest = Number.POSITIVE_INFINITY;
  private patience = PATIENCE.first;
  private serial = 0;
  private turns = 0;
  private turnAt = 0;
  /** A player's turn goes on for half as long as the request before it took, so one who trickles can't have all the time. */
  private turnLength = 0;
  private totals = new Map<DeviceKey, number>();

  constructor(
    private readonly ask: (fetch: Fetch) => void,
    private readonly now: () => number,
    private readonly isPlayer: (peer: DeviceKey) => boolean,
  ) {}

  /** How many entries the peers that we are still fetching from say there are. */
  get expected(): number {
    return Math.max(0, ...this.totals.values());
  }

  /** Says whether the peer was asked at once. */
  want(peer: DeviceKey): boolean {
    if (this.asked?.peer === peer) return false;
    if (!this.queue.has(peer)) this.queue.set(peer, 0);
    return this.next() === peer;
  }

  heard(peer: DeviceKey, bytes: number): void {
    if (this.asked?.peer === peer) Object.assign(this.asked, { heardAt: this.now(), bytes: this.asked.bytes + bytes });
  }

  /** Peers take turns, so one who trickles can't keep us from the others. Says whether this one has given all it has. */
  supplied(peer: DeviceKey, { serial, next, total }: Supplied): boolean {
    if (this.asked?.peer !== peer || serial !== this.serial) {
      this.patience = PATIENCE.longest;
      return false;
    }
    const took = this.now() - this.asked.at;
    this.quickest = Math.min(this.quickest, took, SPAN);
    const fitting = (this.asked.bytes * (SPAN + this.quickest)) / Math.max(1, took);
    if (next !== null) this.bytes = Math.round(Math.max(WINDOW.least, Math.min(WINDOW.most, fitting, 4 * this.bytes)));
    this.asked = undefined;
    if (next === null) this.totals.delete(peer);
    else this.totals.set(peer, total);
    if (next !== null && this.isPlayer(peer) && this.now() - this.turnAt < this.turnLength) this.request(peer, next);
    else {
      if (next !== null) this.queue.set(peer, next);
      this.turnLength = took / 2;
      this.next();
    }
    return next === null;
  }

  /** A peer has a new link, so whatever we asked on the old one is lost. */
  forget(peer: DeviceKey): void {
    if (this.asked?.peer === peer) this.asked = undefined;
  }

  tick(linked: readonly DeviceKey[]): void {
    for (const peer of this.queue.keys()) if (!linked.includes(peer)) this.queue.delete(peer);
    const { asked } = this;
    const isLate = asked && (this.now() - asked.heardAt > this.patience || this.now() - asked.at > DEADLINE);
    if (asked && (isLate || !linked.includes(asked.peer))) {
      this.asked = undefined;
      this.turnLength = (this.now() - asked.at) / 2;
    }
    this.totals = new Map([...this.totals].filter(([peer]) => this.queue.has(peer) || this.asked?.peer === peer));
    this.next();
  }

  private next(): DeviceKey | undefined {
    const player = [...this.queue].find(([peer]) => this.isPlayer(peer));
    // A watcher never keeps us from a player. But a player who is never done must not keep us from all who watch.
    const isWatchersTurn = this.turns % WATCHERS_TURN === WATCHERS_TURN - 1;
    const first = (!isWatchersTurn && player) || [...this.queue].at(0);
    const givesWay = this.asked && player && !this.isPlayer(this.asked.peer) && first === player;
    if ((this.asked && !givesWay) || !first) return undefined;
    if (this.asked) this.queue.set(this.asked.peer, 0);
    this.turns++;
    const [peer, after] = first;
    this.queue.delete(peer);
    this.turnAt = this.now();
    this.request(peer, after);
    return peer;
  }

  private request(peer: DeviceKey, after: number): void {
    this.asked = { peer, at: this.now(), heardAt: this.now(), bytes: 0 };
    this.ask({ peer, after, bytes: this.bytes, serial: ++this.serial });
  }
}
