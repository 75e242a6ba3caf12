import { expect, test } from 'vitest';
import { EventStore } from '../../src/cli/event-store';
import { RelayServer } from '../../src/cli/relay-server';
import { range } from '../../src/engine/lists';
import { relayEvent } from '../net/events';

const [OURS, THEIRS] = ['a'.repeat(64), 'b'.repeat(64)];

function client(relay, address = 'here') {
  const heard = [];
  const { received } = relay.accept({ address, send: (...parts) => heard.push(JSON.parse(parts.join(''))) });
  return (...message) => {
    received(JSON.stringify(message));
    return heard.splice(0);
  };
}

const stored = (ask, tag) => ask('REQ', 'all', { '#x': [tag] }).length - 1;

test('it takes only this product’s events, and lists no tables', () => {
  const ask = client(new RelayServer(() => 1000));
  const event = relayEvent(OURS, 10, 1000);
  const strangers = [{ kind: 1 }, { tags: [] }, { content: 'plain words' }, { created_at: 2000 }];
  expect(strangers.map((change) => ask('EVENT', { ...event, ...change })[0][2])).toEqual([false, false, false, false]);
  expect(ask('EVENT', event)).toEqual([['OK', event.id, true, '']]);
  expect(ask('REQ', 'everything', {})).toEqual([['CLOSED', 'everything', 'blocked: name one table']]);
  expect([stored(ask, OURS), stored(ask, THEIRS)]).toEqual([1, 0]);
});

test('an event is gone when it has expired', () => {
  let now = 1000;
  const ask = client(new RelayServer(() => now));
  ask('EVENT', relayEvent(OURS, 10, now));
  now += 3600;
  expect(stored(ask, OURS)).toBe(0);
});

test('when it is full, whoever filled it loses events, and nobody else', () => {
  const relay = new RelayServer(() => 1000, new EventStore({ total: 200_000, perTag: 200_000 }));
  const [friend, flooder] = [client(relay, 'friend'), client(relay, 'flooder')];
  for (const _ of range(10)) friend('EVENT', relayEvent(OURS, 1000, 1000));
  for (const _ of range(500)) flooder('EVENT', relayEvent(THEIRS, 1000, 1000));
  expect(stored(friend, OURS)).toBe(10);
  expect(stored(friend, THEIRS)).toBeLessThan(100);
});
