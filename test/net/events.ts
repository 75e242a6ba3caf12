import { randomBytes } from 'node:crypto';
import { RELAY_KIND, TAG } from '../../src/net/relay-event';

/** An event of our kind, with this many characters of content that nobody can open. */
export function relayEvent(tag, length, now = Math.floor(Date.now() / 1000)) {
  const id = randomBytes(32).toString('hex');
  const tags = [
    [TAG, tag],
    ['expiration', String(now + 3600)],
  ];
  return { id, pubkey: id, sig: id + id, kind: RELAY_KIND, created_at: now, tags, content: 'A'.repeat(length) };
}
