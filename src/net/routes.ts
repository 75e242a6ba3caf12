import { toHex } from '../crypto/encoding';
import type { DeviceKey } from '../crypto/signature';

/** A beat names a device by this many bytes of its key, and then gives its distance in one. */
const SHORT = 6;
const MOST_DEVICES = 96;

/** By the start of its key, over how many links each device can be reached. */
export type Distances = ReadonlyMap<string, number>;

export function shortOf(device: DeviceKey): string {
  return device.slice(0, 2 * SHORT);
}

export function readRoutes(data: Uint8Array): Distances {
  const distances = new Map<string, number>();
  for (let at = 0; at + SHORT < data.length && distances.size < MOST_DEVICES; at += SHORT + 1)
    distances.set(toHex(data.subarray(at, at + SHORT)), Math.max(1, data[at + SHORT]));
  return distances;
}

/** The shortest way to each device within `horizon` links, from what our peers say of theirs. It is only their word. */
export class Routes {
  private readonly best = new Map<string, { links: number; via: DeviceKey }>();

  private readonly told = new Map<DeviceKey, string>();
  /** Changes whenever who can be reached does. */
  readonly mark: string;

  constructor(own: DeviceKey, peers: ReadonlyMap<DeviceKey, Distances>, horizon: number) {
    for (const peer of peers.keys()) this.best.set(shortOf(peer), { links: 1, via: peer });
    for (const [via, distances] of peers)
      for (const [device, links] of distances)
        if (links < horizon && links + 1 < (this.best.get(device)?.links ?? Number.POSITIVE_INFINITY))
          this.best.set(device, { links: links + 1, via });
    this.best.delete(shortOf(own));
    this.mark = [...this.best.keys()].sort().join('');
  }

  get size(): number {
    return this.best.size;
  }

  has(device: DeviceKey): boolean {
    return this.best.has(shortOf(device));
  }

  /** A peer is told nothing of those whom we reach through it. So it knows whose news it must pass on to us. In hex. */
  toldTo(peer: DeviceKey): string {
    const told =
      this.told.get(peer) ??
      [...this.best]
        .flatMap(([device, { links, via }]) => (via === peer ? [] : device + links.toString(16).padStart(2, '0')))
        .slice(0, MOST_DEVICES)
        .sort()
        .join('');
    this.told.set(peer, told);
    return told;
  }
}
