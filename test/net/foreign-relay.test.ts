import { once } from 'node:events';
import { EventRepository, LogLevel } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { matchFilter } from 'nostr-tools/filter';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { playWired, wiredTable } from './wired';

const HOUR = 3_600_000;

class Events extends EventRepository {
  all = [];
  isSearchSupported = () => false;
  destroy = async () => {};

  upsert(event) {
    this.all.push(event);
    return { isDuplicate: false };
  }

  find(filter) {
    const found = this.all.filter((event) => matchFilter(filter, event)).reverse();
    return found.sort((a, b) => b.created_at - a.created_at).slice(0, Math.min(filter.limit ?? 500, 500));
  }
}

/** `@nostr-relay/core`, which checks ids and signatures, held to the default limits of strfry and nostream. */
async function foreignRelay() {
  const events = new Events();
  const options = { logLevel: LogLevel.ERROR, maxSubscriptionsPerClient: 10, filterResultCacheTtl: 0 };
  const relay = new NostrRelay(events, options);
  const refusals = [];
  const objection = ({ pubkey, created_at }, messages) => {
    if (messages.filter((at) => Date.now() - at < 60_000).length > 240) return 'rate-limited: messages';
    if (events.all.filter((event) => event.pubkey === pubkey).length >= 720) return 'rate-limited: events';
    return created_at > Date.now() / 1000 + 900 ? 'invalid: created_at too late' : undefined;
  };
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 64 * 1024 });
  server.on('connection', (client) => {
    const messages = [];
    relay.handleConnection(client);
    client.on('error', ({ message }) => refusals.push(message));
    client.on('close', () => relay.handleDisconnect(client));
    client.on('message', (data) => {
      const message = JSON.parse(data);
      messages.push(Date.now());
      const refusal = message[0] === 'EVENT' && objection(message[1], messages);
      if (!refusal) return relay.handleMessage(client, message);
      refusals.push(refusal);
      return client.send(JSON.stringify(['OK', message[1].id, false, refusal]));
    });
  });
  onTestFinished(() => Promise.all([server.close(), relay.destroy()]));
  await once(server, 'listening');
  return { url: `ws://127.0.0.1:${server.address().port}`, events: events.all, refusals };
}

test('four finish Smash Up through a relay that is not ours, with clocks two hours fast and slow', {
  timeout: 300_000,
}, async () => {
  const { url, events, refusals } = await foreignRelay();
  const guests = await wiredTable(url, 'smash-up', [2 * HOUR, 0, -2 * HOUR, 0], (close) => onTestFinished(close));
  await playWired(guests);
  expect(new Set(guests.map(({ table }) => table.game.referee.running)).size).toBe(1);
  expect(new Set(refusals)).toEqual(new Set(['invalid: created_at too late']));
  expect(events.length).toBeGreaterThan(100);
});
