import { base64 } from '@scure/base';
import * as v from 'valibot';
import { lock, unlock } from '../crypto/box';
import { toHex } from '../crypto/encoding';
import { hash, slowHash } from '../crypto/hash';
import { RELAYS } from './config';
import { LIFETIME, RELAY_KIND, TAG } from './relay-event';

/** What a table's code gives for its relays. Anyone can read a relay and a code has 60 bits, so it is slow to derive. */
export function relaySecret(code: string): Uint8Array {
  return slowHash('relay secret', code);
}

export interface Draft {
  kind: number;
  created_at: number;
  tags: string[][];
  content: string;
}

/** Signs an event with a key that is used for one visit and for nothing else. */
export type EventSigner = (draft: Draft) => Draft & { id: string };

/** Turns bytes into the tagged, encrypted events of one table, and back. */
export class RelayWire {
  private readonly key: Uint8Array;

  constructor(private readonly secret: Uint8Array) {
    this.key = hash('relay key', secret);
  }

  /** Each game has a tag of its own, so that a reader fetches only the game that it wants. */
  tag(topic: string): string {
    return toHex(hash('relay tag', this.secret, topic));
  }

  /** Which of a long list of relays this table uses. A list that gains or loses one changes at most one of them. */
  pick(urls: readonly string[]): string[] {
    if (urls.length <= RELAYS.named) return [...urls];
    return urls.toSorted((a, b) => (this.tag(a) < this.tag(b) ? -1 : 1)).slice(0, RELAYS.picked);
  }

  seal(topic: string, data: Uint8Array, nonce: Uint8Array, seconds: number): Draft {
    const tags = [
      [TAG, this.tag(topic)],
      ['expiration', String(seconds + LIFETIME)],
    ];
    return { kind: RELAY_KIND, created_at: seconds, tags, content: base64.encode(lock(this.key, nonce, data)) };
  }

  /** A relay can invent or change nothing that opens here, so an event's own signature is never checked. */
  open(content: string): Uint8Array | undefined {
    try {
      return unlock(this.key, base64.decode(content));
    } catch {
      return undefined;
    }
  }
}

const words = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, 200)),
  ),
  '',
);

export const relayMessageSchema = v.union([
  v.tuple([
    v.literal('EVENT'),
    v.string(),
    v.object({ created_at: v.pipe(v.number(), v.safeInteger()), content: v.string() }),
  ]),
  v.tuple([v.literal('EOSE'), v.string()]),
  v.tuple([v.literal('OK'), v.string(), v.boolean(), words]),
  v.tuple([v.literal('CLOSED'), v.string(), words]),
  v.tuple([v.literal('NOTICE'), words]),
]);
