import * as v from 'valibot';
import { EVENT_BYTES, LIFETIME, NO_ECHO, RELAY_KIND, TAG } from '../net/relay-event';
import { EventStore } from './event-store';
import type { Caller, Endpoint } from './socket-limits';

const SUBSCRIPTIONS = 10;
const READERS_PER_TAG = 256;
const PAGE = { events: 500, bytes: 512 * 1024 };
/** How far ahead of this machine's clock an event may be, in seconds. */
const FUTURE = 900;
const SWEEP = 60;

const hex = (length: number) => v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${length}}$`)));
const time = v.pipe(v.number(), v.safeInteger());
const subscription = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

const eventSchema = v.object({
  id: hex(64),
  pubkey: hex(64),
  sig: hex(128),
  kind: v.literal(RELAY_KIND),
  created_at: time,
  tags: v.strictTuple([
    v.strictTuple([v.literal(TAG), hex(64)]),
    v.strictTuple([v.literal('expiration'), v.pipe(v.string(), v.regex(/^\d{1,12}$/))]),
  ]),
  content: v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]*=*$/)),
});

const filterSchema = v.object({
  [`#${TAG}` as const]: v.strictTuple([hex(64)]),
  since: v.optional(time, 0),
  until: v.optional(time, Number.MAX_SAFE_INTEGER),
  limit: v.optional(time, PAGE.events),
});

interface Subscription {
  caller: Caller;
  id: string;
  tag: string;
  since: number;
  until: number;
  end(): void;
}

/**
 * As much of NIP-01 and NIP-40 as our tables use, for their events only. It checks no event's signature: that would be
 * most of its work, and a reader trusts only what opens under its table's key.
 */
export class RelayServer implements Endpoint {
  readonly maxPayload = EVENT_BYTES;
  private readonly readers = new Map<string, Set<Subscription>>();
  private sweptAt = 0;

  constructor(
    private readonly now: () => number = () => Date.now() / 1000,
    private readonly store = new EventStore(),
  ) {}

  accept(caller: Caller): NonNullable<ReturnType<Endpoint['accept']>> {
    const own = new Map<string, Subscription>();
    const close = (id: string): void => {
      const old = own.get(id);
      const readers = old && this.readers.get(old.tag);
      own.delete(id);
      if (old && readers?.delete(old) && readers.size === 0) this.readers.delete(old.tag);
    };
    const received = (text: string): void => {
      const [verb, first, filter] = parseList(text);
      if (verb === 'EVENT') this.publish(caller, first);
      else if ((verb !== 'REQ' && verb !== 'CLOSE') || !v.is(subscription, first))
        caller.send('["NOTICE","invalid: not understood"]');
      else {
        close(first);
        const opened = verb === 'REQ' && this.subscribe(caller, first, filter, own.size, () => close(first));
        if (opened) own.set(first, opened);
      }
    };
    return { received, left: () => [...own.keys()].forEach(close) };
  }

  private publish(caller: Caller, data: unknown): void {
    const parsed = v.safeParse(eventSchema, data, { abortEarly: true });
    const id = v.is(v.object({ id: hex(64) }), data) ? data.id : '';
    const words = parsed.success
      ? this.take(caller, parsed.output)
      : 'blocked: this relay carries only Dorehami tables';
    caller.send(JSON.stringify(['OK', id, words === '' || words.startsWith('duplicate:'), words]));
  }

  /** Stores an event and passes it on, or says why not. */
  private take(caller: Caller, event: v.InferOutput<typeof eventSchema>): string {
    const { id, created_at: createdAt, tags } = event;
    const [[, tag], [, expiry]] = tags;
    const now = this.now();
    if (createdAt > now + FUTURE) return 'invalid: created_at is in the future';
    if (Number(expiry) <= now) return 'invalid: the event has expired';
    if (this.store.has(tag, id)) return 'duplicate: already here';
    if (now - this.sweptAt > SWEEP) {
      this.sweptAt = now;
      this.store.expire(now);
    }
    // A small buffer from the shared pool would keep the whole pool alive.
    const json = JSON.stringify(event);
    const text = Buffer.allocUnsafeSlow(json.length);
    text.write(json, 'latin1');
    this.store.add({
      id,
      tag,
      createdAt,
      expiresAt: Math.min(Number(expiry), now + LIFETIME),
      address: caller.address,
      text,
    });
    for (const reader of this.readers.get(tag) ?? []) {
      const isOwn = reader.caller === caller && reader.id.startsWith(NO_ECHO);
      if (!isOwn && createdAt >= reader.since && createdAt <= reader.until) deliver(reader, text);
    }
    return '';
  }

  private subscribe(
    caller: Caller,
    id: string,
    data: unknown,
    open: number,
    end: () => void,
  ): Subscription | undefined {
    const filter = v.safeParse(filterSchema, data, { abortEarly: true });
    const tag = filter.success ? filter.output[`#${TAG}`][0] : '';
    const readers = this.readers.get(tag) ?? new Set<Subscription>();
    if (!filter.success || open >= SUBSCRIPTIONS) {
      const words = filter.success ? 'rate-limited: too many subscriptions' : 'blocked: name one table';
      caller.send(JSON.stringify(['CLOSED', id, words]));
      return undefined;
    }
    const { since, until, limit } = filter.output;
    if (readers.size >= READERS_PER_TAG) evictFrom([...readers]);
    const reader = { caller, id, tag, since, until, end };
    let room = PAGE.bytes;
    for (const { text } of this.store
      .find(tag, since, until, this.now())
      .slice(0, Math.max(0, Math.min(limit, PAGE.events)))) {
      if (room <= 0) break;
      room -= text.length;
      deliver(reader, text);
    }
    caller.send(JSON.stringify(['EOSE', id]));
    this.readers.set(tag, readers.add(reader));
    return reader;
  }
}

/** Makes room among a tag's readers. The address that holds the most loses one, from its socket that holds the most. */
function evictFrom(readers: Subscription[]): void {
  const mostOf = (some: Subscription[], keyOf: (reader: Subscription) => unknown): Subscription[] => {
    const groups = new Map<unknown, Subscription[]>();
    for (const reader of some) groups.set(keyOf(reader), [...(groups.get(keyOf(reader)) ?? []), reader]);
    return [...groups.values()].reduce((a, b) => (a.length > b.length ? a : b));
  };
  const [{ caller, id, end }] = mostOf(
    mostOf(readers, (reader) => reader.caller.address),
    (reader) => reader.caller,
  );
  end();
  caller.send(JSON.stringify(['CLOSED', id, 'rate-limited: too many readers']));
}

function deliver({ caller, id }: Subscription, text: Buffer): void {
  caller.send(`["EVENT",${JSON.stringify(id)},`, text, ']');
}

function parseList(text: string): unknown[] {
  try {
    const list: unknown = JSON.parse(text);
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}
