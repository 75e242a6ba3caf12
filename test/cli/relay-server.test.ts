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

test('a flooder of one table’s tag loses its own events first', () => {
  const relay = new RelayServer(() => 1000);
  const [friend, flooder] = [client(relay, 'friend'), client(relay, 'flooder')];
  const ours = range(40).map(() => relayEvent(OURS, 1000, 900));
  for (const event of ours) friend('EVENT', event);
  for (const _ of range(160)) flooder('EVENT', relayEvent(OURS, 60_000, 1000));
  expect(friend('REQ', 'old', { '#x': [OURS], until: 900 })).toHaveLength(41);
});

test.each(['flooder', 'friend'])(
  'sockets from %s that subscribe to a table again and again lock no player out',
  (address) => {
    const relay = new RelayServer(() => 1000);
    const [early, late] = [client(relay, 'friend'), client(relay, 'friend')];
    early('REQ', 'ours', { '#x': [OURS] });
    for (const flooder of range(40).map(() => client(relay, address)))
      for (const id of range(10)) flooder('REQ', `s${id}`, { '#x': [OURS] });
    expect(late('REQ', 'ours', { '#x': [OURS] })).toEqual([['EOSE', 'ours']]);
    expect(late('EVENT', relayEvent(OURS, 10, 1000)).map(([verb]) => verb)).toEqual(['EVENT', 'OK']);
    expect(early('CLOSE', 'ours').map(([verb]) => verb)).toEqual(['EVENT']);
  },
);

test('a sender hears its own event, unless its subscription asks for those of others', () => {
  const relay = new RelayServer(() => 1000);
  const [plain, quiet] = [client(relay, 'friend'), client(relay, 'friend')];
  const verbs = (replies) => replies.map(([verb]) => verb);
  plain('REQ', 'ours', { '#x': [OURS] });
  expect(verbs(plain('EVENT', relayEvent(OURS, 10, 1000)))).toEqual(['EVENT', 'OK']);
  quiet('REQ', 'others-1', { '#x': [OURS] });
  expect(verbs(quiet('EVENT', relayEvent(OURS, 11, 1000)))).toEqual(['OK']);
  plain('EVENT', relayEvent(OURS, 12, 1000));
  expect(verbs(quiet('CLOSE', 'others-1'))).toEqual(['EVENT']);
});
