import { sameBytes } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { DeviceKey } from '../crypto/signature';
import type { LogDocument } from './document';

/** Peers that agree say so again this often, in ticks, in case the last word was lost. */
const REFRESH = 10;
/** A peer who has this many entries fewer is catching up, perhaps on a slow line, and is left in peace meanwhile. */
const FAR_BEHIND = 6;
/** They may hold something that we lack all the same, so they are asked at one digest in this many. */
const PEACE = 12;
const LONGEST_PAUSE = 16;

interface Exchange {
  told?: Uint8Array;
  heard?: Uint8Array;
  catchingUp?: boolean;
  spared: number;
  /** Our digest when we last asked about a difference, and how many more to let go by if it stays the same. */
  asked?: Uint8Array;
  pause: number;
  left: number;
}

const digests = new WeakMap<LogDocument, { size: number; digest: Uint8Array }>();

/** A forker's head can never be agreed on, so only its place counts. */
function digestOf(document: LogDocument): Uint8Array {
  const size = document.entries.length + (document.fork ? 0.5 : 0);
  const known = digests.get(document);
  if (known?.size === size) return known.digest;
  const digest = hash(
    'heads',
    document.fork !== undefined,
    document.heads().map((head) => (head.author === document.fork?.[0].author ? head.seq : head.hash)),
  );
  digests.set(document, { size, digest });
  return digest;
}

/** What each peer and we have told each other of each document, so that anything lost on the way is noticed. */
export class Digests {
  private readonly peers = new Map<DeviceKey, WeakMap<LogDocument, Exchange>>();
  private ticks = 0;

  forget(peer: DeviceKey): void {
    this.peers.delete(peer);
  }

  tick(linked: readonly DeviceKey[]): void {
    this.ticks++;
    for (const peer of this.peers.keys()) if (!linked.includes(peer)) this.forget(peer);
  }

  isDue(peer: DeviceKey, document: LogDocument): boolean {
    const { told, heard, catchingUp } = this.with(peer, document);
    if (catchingUp) return this.ticks % 4 === 0;
    const ours = digestOf(document);
    return told !== ours || !heard || !sameBytes(heard, ours) || this.ticks % REFRESH === 0;
  }

  tell(peer: DeviceKey, document: LogDocument): Uint8Array {
    const digest = digestOf(document);
    this.with(peer, document).told = digest;
    return digest;
  }

  /** A difference that asking hasn't mended may be one that a gate insists on, so it is asked about ever less often. */
  hear(
    peer: DeviceKey,
    document: LogDocument,
    { digest: theirs, total }: { digest: Uint8Array; total: number },
    isPlayer: boolean,
  ): 'same' | 'ask' | 'wait' {
    const exchange = this.with(peer, document);
    const ours = digestOf(document);
    const unchanged = exchange.asked === ours && exchange.heard !== undefined && sameBytes(exchange.heard, theirs);
    const grew = exchange.heard === undefined || !sameBytes(exchange.heard, theirs);
    exchange.catchingUp = total + FAR_BEHIND <= document.entries.length;
    exchange.heard = theirs;
    // A watcher who grows is never asked, and a player who has stopped growing always is.
    const isSpared = grew === isPlayer ? ++exchange.spared % PEACE > 0 : grew;
    if (exchange.catchingUp && isSpared) return 'wait';
    if (sameBytes(ours, theirs)) return 'same';
    if (unchanged && --exchange.left > 0) return 'wait';
    exchange.pause = unchanged ? Math.min(LONGEST_PAUSE, exchange.pause * 2) : 0.25;
    exchange.left = exchange.pause;
    exchange.asked = ours;
    return 'ask';
  }

  private with(peer: DeviceKey, document: LogDocument): Exchange {
    const exchanges = this.peers.get(peer) ?? new WeakMap<LogDocument, Exchange>();
    const exchange = exchanges.get(document) ?? { spared: 0, pause: 0, left: 0 };
    this.peers.set(peer, exchanges.set(document, exchange));
    return exchange;
  }
}
