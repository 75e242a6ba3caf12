import * as v from 'valibot';
import { bytes, decode, decodeOwn, encode } from '../crypto/encoding';
import type { DeviceKey, PersonKey } from '../crypto/signature';
import { range } from '../engine/lists';
import { LIMITS } from '../limits';
import type { Vault } from '../log/vault';
import { RateLimit, RateLimits } from '../net/rate-limit';
import type { Luggage } from '../records/luggage';
import { Chat, chatSchema, type Heard } from '../room/chat';
import { type Item, isRoutine, type SignedRecord } from '../room/record';
import { BUCKETS, bucketOf, type FormerResults } from '../room/results';
import type { Room } from '../room/room';
import { isSeated } from '../room/seating';
import type { Goods } from './room-sync';

const listSchema = v.object({ format: v.literal(3), items: v.array(bytes()), index: v.optional(v.string()) });
const storedChatSchema = v.object({ format: v.literal(3), lines: chatSchema });
const KB = 1024;
/** Checking signatures takes time from the game. So each source gets so many bytes checked, and all strangers together. */
const CHECKED = {
  source: [384 * KB, 32 * KB],
  strangers: [768 * KB, 64 * KB],
  self: [20, 10],
  sitter: [6, 1 / 2],
} as const;
const MOST_UNREAD = 200;

export interface Source {
  /** A peer's device, or null for the relays. */
  device: DeviceKey | null;
  person?: PersonKey;
  isPlayer: boolean;
}

/** The list of records, and then each bucket of results. */
async function storedLists(vault: Vault): Promise<{ items: Uint8Array[]; index?: string }[]> {
  const names = ['room/records', ...range(BUCKETS).map((bucket) => `room/results/${bucket}`)];
  const lists = await Promise.all(names.map((name) => vault.get(name)));
  return lists.map((data) => (data && decodeOwn(listSchema, data)) ?? { items: [] });
}

/** The signed records and results that a table's storage holds. */
export async function storedRoom(vault: Vault): Promise<Pick<Luggage, 'records' | 'results'>> {
  const [records, ...results] = (await storedLists(vault)).map(({ items }) => items);
  return { records, results: results.flat() };
}

/** The room and its chat as one browser keeps them: what it lets in, and what it stores. */
export class RoomStore {
  chat = new Chat();
  /** Results that may be of an older format, until its reader has been loaded. */
  private unread: Uint8Array[] = [];
  private readonly dirty = new Set<'records' | 'chat' | number>();
  private readonly saves = new RateLimit([10, 1]);
  private readonly sources = new RateLimits<DeviceKey | null>(CHECKED.source);
  private readonly selves = new RateLimits<PersonKey>(CHECKED.self);
  private readonly sitters = new RateLimits<string>(CHECKED.sitter, 512);
  private readonly strangers = new RateLimit(CHECKED.strangers);
  private readonly lines = new RateLimits<PersonKey>([3 * LIMITS.chatLinesPerSecond, LIMITS.chatLinesPerSecond]);

  constructor(
    readonly room: Room,
    private readonly vault: Vault,
    private readonly former: () => Promise<FormerResults>,
    private readonly now: () => number,
  ) {}

  async load(): Promise<void> {
    const { room, vault } = this;
    const [chat, [records, ...buckets]] = await Promise.all([vault.get('room/chat'), storedLists(vault)]);
    this.chat = new Chat((chat && decode(storedChatSchema, chat)?.lines) ?? []);
    for (const data of records.items) room.records.receive(data, 'stored');
    const results = buckets.flatMap(({ items, index }) => room.results.restore(items, index));
    const older = results.filter((data) => room.results.receive(data, 'stored') === 'unknown');
    if (older.length > 0) room.results.former = await this.former();
    for (const data of older) room.results.receive(data, 'stored');
  }

  /** Starts from what a table of an older format has left. */
  async inherit(lines: Heard[], results: Uint8Array[]): Promise<void> {
    if (this.chat.lines.length === 0) this.chat = new Chat(lines);
    this.room.results.former = await this.former();
    for (const data of results) this.file(data);
    this.dirty.add('chat');
    await this.write();
  }

  /** Takes what a backup held. It comes from outside, so all of it is checked. */
  async unpack({ records, results }: Pick<Luggage, 'records' | 'results'>): Promise<void> {
    const { room } = this;
    for (const data of records) room.records.receive(data);
    const older = results.filter((data) => room.results.receive(data) === 'unknown');
    if (older.length > 0) room.results.former = await this.former();
    for (const data of older) room.results.receive(data);
    for (const part of ['records' as const, ...range(results.length > 0 ? BUCKETS : 0)]) this.dirty.add(part);
    await this.write();
  }

  /** Gives what was new and sound, and says whether anything was false. */
  take(source: Source, records: readonly Uint8Array[], results: readonly Uint8Array[]): Goods & { cheated: boolean } {
    const goods: Required<Goods> = { records: [], results: [], routine: [] };
    const [now, { seating }] = [this.now(), this.room.records];
    const allows = ({ length }: Uint8Array): boolean =>
      this.sources.spend(source.device, length, now) && (source.isPlayer || this.strangers.spend(length, now));
    for (const data of records) {
      // However busy others keep us, a peer can always say who they are, and pass on the word of those who sit.
      const record = this.room.records.receive(data, 'peer', ({ person }) =>
        person === source.person
          ? this.selves.spend(person, 1, now)
          : (isSeated(seating, person) && this.sitters.spend(`${source.device} ${person}`, 1, now)) || allows(data),
      );
      if (record === 'false') return { ...goods, cheated: true };
      if (record === 'stale') continue;
      goods.records.push(this.heard(record.now, record.before).item);
      if (isRoutine(record.now, record.before, seating.offer)) goods.routine.push(record.now.item);
    }
    for (const data of results) {
      const filed = this.room.results.receive(data, 'peer', () => allows(data));
      if (filed === 'false') return { ...goods, cheated: true };
      if (filed === 'unknown') this.unread = [...this.unread.slice(-MOST_UNREAD), Uint8Array.from(data)];
      if (typeof filed === 'string') continue;
      goods.results.push(filed.item);
      this.dirty.add(bucketOf(filed));
    }
    return { ...goods, cheated: false };
  }

  /** Takes a record that this device has just signed. */
  put(record: SignedRecord): void {
    const before = this.room.records.of(record.person);
    this.room.records.put(record);
    this.heard(record, before);
  }

  /** Takes a result that this browser has seen for itself. */
  file(data: Uint8Array): Goods {
    const filed = this.room.results.receive(data, 'stored');
    if (typeof filed === 'string') return { records: [], results: [] };
    this.dirty.add(bucketOf(filed));
    return { records: [], results: [filed.item] };
  }

  get hasWork(): boolean {
    return this.dirty.size > 0 || this.unread.length > 0;
  }

  /** Reads what had to wait, and stores what has changed. What is lost here can be fetched again, so nothing waits for it. */
  save(changed: () => void): void {
    const unread = this.unread.splice(0);
    if (unread.length > 0)
      void this.former().then(
        (former) => {
          this.room.results.former = former;
          this.take({ device: null, isPlayer: false }, [], unread);
          changed();
        },
        () => {},
      );
    if (this.dirty.size > 0 && this.saves.spend(1, this.now())) this.write().catch(() => {});
  }

  private heard(record: SignedRecord, before: SignedRecord | undefined): SignedRecord {
    const { edition } = this.chat;
    this.chat.hear(record, before, () => this.lines.spend(record.person, 1, this.now()));
    this.dirty.add('records');
    if (this.chat.edition !== edition) this.dirty.add('chat');
    return record;
  }

  private write(): Promise<unknown> {
    const { room, vault } = this;
    const parts = [...this.dirty];
    this.dirty.clear();
    return Promise.all(
      parts.map((part) => {
        if (part === 'chat') return vault.put('room/chat', encode({ format: 3, lines: this.chat.lines }));
        const listOf = (kept: { item: Item }[]) => ({ format: 3, items: kept.map(({ item }) => item.bytes) });
        if (part === 'records') return vault.put('room/records', encode(listOf(room.records.all)));
        const kept = room.results.all.filter((filed) => bucketOf(filed) === part);
        return vault.put(`room/results/${part}`, encode({ ...listOf(kept), index: room.results.indexOf(kept) }));
      }),
    );
  }
}
