import * as v from 'valibot';
import { bytes, listOf, read } from '../crypto/encoding';
import type { DeviceKey } from '../crypto/signature';
import type { Mesh } from '../net/mesh';
import { RateLimits } from '../net/rate-limit';
import { markOf, markSchema } from '../room/offer';
import type { Item } from '../room/record';
import { inventorySchema, type Room } from '../room/room';
import { isCrowd } from '../room/seating';

const items = listOf(bytes(), 1000);

const messageSchema = v.variant('kind', [
  /** Sent now and then, so that anything lost on the way is noticed. */
  v.strictObject({ kind: v.literal('room-digest'), digest: markSchema }),
  v.strictObject({ kind: v.literal('inventory'), ...inventorySchema.entries }),
  /** The `last` of these ends the answer to an inventory. */
  v.strictObject({ kind: v.literal('items'), records: items, results: items, last: v.boolean() }),
]);

export interface Goods {
  records: Item[];
  results: Item[];
  /** Those of the records that are in no hurry. */
  routine?: Item[];
}

const KB = 1024;
/** A frame of this size takes 1.3 s at 100 kbit/s, and one answer has at most so many bytes of results. */
const FRAME = 16 * KB;
const ANSWER = 96 * KB;
/** In ticks: how often peers compare, and how long we wait for an answer. */
const COMPARE = 4;
const SELDOM = 40;
const SETTLED = 3;
const PATIENCE = 3;
/** In comparisons that have changed nothing. */
const IN_VAIN = { first: 4, every: 16 };

/** Keeps the room in step with every linked peer's. It asks one peer at a time, so that a newcomer gets nothing twice. */
export class RoomSync {
  /** Some peer has given us all its records. */
  hasCaughtUp = false;
  private readonly queue = new Set<DeviceKey>();
  private asked: { peer: DeviceKey; at: number; gained: boolean } | undefined;
  private readonly answers = new RateLimits<DeviceKey>([4 * ANSWER, 16 * KB]);
  private readonly differences = new Map<DeviceKey, { digests: string; times: number }>();
  private ticks = 0;
  /** Our digest at the last tick, and when we last sent it. */
  private last = '';
  private compared = '';
  private quiet = 0;
  private offset = 0;
  private known = { edition: '', digest: '' };
  /** Routine records that have yet to be passed on, and whom each came from. */
  private readonly waiting = new Map<Item, DeviceKey>();

  /** `take` gives those of a peer's items that were new and sound. */
  constructor(
    private readonly room: Room,
    private readonly peers: Mesh,
    private readonly take: (from: DeviceKey, records: Uint8Array[], results: Uint8Array[]) => Goods,
    private readonly changed: () => void,
  ) {}

  greet(peer: DeviceKey, own: Item | undefined): void {
    if (own) this.send([peer], { records: [own], results: [] });
    if (this.asked?.peer === peer) this.asked = undefined;
    this.want(peer);
  }

  /**
   * Passes on what is new to us, to those who won't get it from anybody else. A round begins with several routine records
   * from everybody in a crowd, so those wait for the next tick, by when most have been replaced.
   */
  spread({ records, results, routine = [] }: Goods, from?: DeviceKey): void {
    const { peers, room } = this;
    const waits = from && isCrowd(room.view) ? routine : [];
    for (const item of waits) this.waiting.set(item, from as DeviceKey);
    this.pass(new Map(records.flatMap((item) => (waits.includes(item) ? [] : [[item, from]]))));
    for (const item of results) {
      const device = room.records.of(room.results.named(item.name)?.people[0] ?? '')?.device;
      const onward = !from ? peers.linked() : device && isCrowd(room.view) ? peers.onward(device) : peers.beyond(from);
      this.send(
        onward.filter((peer) => peer !== from),
        { records: [], results: [item] },
      );
    }
  }

  tick(): void {
    const linked = this.peers.linked();
    const wasBusy = this.waiting.size > 0;
    this.pass(this.waiting);
    this.waiting.clear();
    if (this.asked && ++this.asked.at > PATIENCE) this.asked = undefined;
    for (const some of [this.queue, this.differences])
      for (const peer of some.keys()) if (!linked.includes(peer)) some.delete(peer);
    // In a crowd, news takes a while to get round. Comparing meanwhile would only fetch what is on its way.
    const { digest } = this;
    this.quiet = digest === this.last && !wasBusy ? this.quiet + 1 : 0;
    const pause = !isCrowd(this.room.view) ? COMPARE : this.quiet >= SETTLED && digest !== this.compared ? 1 : SELDOM;
    this.last = digest;
    if (++this.ticks >= pause) {
      [this.ticks, this.compared] = [0, digest];
      for (const peer of linked) this.peers.send(peer, { kind: 'room-digest', digest });
    }
    this.next();
  }

  /** Says whether the message was for us. */
  receive(from: DeviceKey, data: unknown): boolean {
    const message = read(messageSchema, data);
    if (message?.kind === 'room-digest') this.compare(from, message.digest);
    else if (message?.kind === 'inventory') this.answer(from, this.room.lackedBy(message));
    else if (message?.kind === 'items') {
      const goods = this.take(from, message.records, message.results);
      const asked = this.asked?.peer === from ? this.asked : undefined;
      // Results that fill a gap of ours are no news to the others.
      this.spread(asked ? { ...goods, results: [] } : goods, from);
      if (asked) asked.gained ||= goods.results.length > 0;
      if (asked && message.last) this.answered(asked);
    }
    return message !== undefined;
  }

  private get digest(): string {
    const edition = `${this.room.records.edition} ${this.room.results.edition}`;
    if (this.known.edition !== edition) {
      const { records, results } = this.room.inventory;
      this.known = { edition, digest: markOf('room', records.sort(), results) };
    }
    return this.known.digest;
  }

  /** Sends on those of these records that still stand, each given with the peer that it came from. */
  private pass(sources: ReadonlyMap<Item, DeviceKey | undefined>): void {
    if (sources.size === 0) return;
    const { peers, room } = this;
    const byPeer = new Map(peers.linked().map((peer): [DeviceKey, Item[]] => [peer, []]));
    for (const { item, device } of room.records.all.filter((record) => sources.has(record.item))) {
      const from = sources.get(item);
      for (const peer of from ? peers.onward(device) : byPeer.keys()) if (peer !== from) byPeer.get(peer)?.push(item);
    }
    for (const [peer, records] of byPeer) if (records.length > 0) this.send([peer], { records, results: [] });
  }

  /** Full rooms keep different things, and may never agree. Asking that changes neither is soon done only now and then. */
  private compare(peer: DeviceKey, digest: string): void {
    const [digests, last] = [digest + this.digest, this.differences.get(peer)];
    const times = last?.digests === digests ? last.times + 1 : 0;
    this.differences.set(peer, { digests, times });
    if (digest !== this.digest && (times < IN_VAIN.first || times % IN_VAIN.every === 0)) this.want(peer);
  }

  private want(peer: DeviceKey): void {
    if (this.asked?.peer !== peer) this.queue.add(peer);
    this.next();
  }

  private answered({ peer, gained }: { peer: DeviceKey; gained: boolean }): void {
    this.asked = undefined;
    if (gained) this.queue.add(peer);
    if (!this.hasCaughtUp) this.changed();
    this.hasCaughtUp = true;
    this.next();
  }

  private next(): void {
    const [peer] = this.queue;
    if (this.asked || !peer) return;
    this.queue.delete(peer);
    this.asked = { peer, at: 0, gained: false };
    this.peers.send(peer, { kind: 'inventory', ...this.room.inventory });
  }

  /** Each answer begins where the last one ended, so that a bucket which never agrees can't hide the others. */
  private answer(peer: DeviceKey, { records, results }: Goods): void {
    const start = this.offset % Math.max(1, results.length);
    let room = ANSWER;
    const some = [...results.slice(start), ...results.slice(0, start)].filter(({ bytes }) => {
      room -= bytes.length;
      return room >= 0;
    });
    this.offset += some.length;
    const cost = [...records, ...some].reduce((sum, { bytes }) => sum + bytes.length, KB);
    if (this.answers.spend(peer, Math.min(cost, 4 * ANSWER), this.peers.now()))
      this.send([peer], { records, results: some }, true);
  }

  private send(peers: readonly DeviceKey[], goods: Goods, ends = false): void {
    const frames = [{ records: [] as Uint8Array[], results: [] as Uint8Array[] }];
    let size = 0;
    for (const kind of ['records', 'results'] as const) {
      // Who is here comes in frames of its own, so that a newcomer sits down while the standings are still on their way.
      if (size > 0) size = FRAME;
      for (const { bytes } of goods[kind]) {
        if (size > 0 && size + bytes.length > FRAME) {
          frames.push({ records: [], results: [] });
          size = 0;
        }
        frames[frames.length - 1][kind].push(bytes);
        size += bytes.length;
      }
    }
    for (const [index, frame] of frames.entries())
      for (const peer of peers)
        this.peers.send(peer, { kind: 'items', ...frame, last: ends && index === frames.length - 1 });
  }
}
