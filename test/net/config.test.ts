import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { parseConfig } from '../../src/net/config';
import { RelayWire } from '../../src/net/relay-wire';
import { fuzzText, fuzzValues, outcomes } from './fuzz';

const page = new URL('http://192.168.1.5:8080/play/');
const turn = { urls: ['turn:turn.example:3478?transport=tcp'], username: 'ava', credential: 'secret' };
const full = {
  broker: { host: 'broker.example', port: 9000, path: '/b', secure: true, key: 'k' },
  iceServers: [{ urls: 'stun:stun.example' }, turn],
  iceTransportPolicy: 'relay',
  relays: ['wss://relay.example/', '/relay'],
};

test('every field is read, also after a byte-order mark', () => {
  const { broker, relays: _, ...rtc } = full;
  expect(parseConfig(`\uFEFF${JSON.stringify(full)}\r\n`, page)).toEqual({
    broker,
    rtc,
    relays: ['wss://relay.example/', 'ws://192.168.1.5:8080/relay'],
  });
});

test.each([
  [undefined, page, { host: '0.peerjs.com', port: 443, secure: true }],
  [{ path: '/broker' }, page, { host: '192.168.1.5', port: 8080, secure: false }],
  [{}, new URL('https://example.org/'), { host: 'example.org', port: 443, secure: true }],
  [{ host: 'broker.example' }, page, { host: 'broker.example', port: 80, secure: false }],
])('the broker %j is filled in from the page', (broker, url, expected) => {
  expect(parseConfig(JSON.stringify({ broker }), url).broker).toMatchObject(expected);
});

test.each([
  [null, 'JSON'],
  [{ broker: { port: '9000' } }, 'broker.port'],
  [{ relays: ['https://relay.example'] }, 'relays.0'],
  [{ relays: ['//relay.example'] }, 'relays.0'],
  [{ iceServers: {} }, 'iceServers'],
  [{ iceServers: [{ urls: 'stun.example' }] }, 'iceServers.0.urls'],
  [{ iceServers: [{ urls: 'stun://stun.example' }] }, 'iceServers.0.urls'],
  [{ iceServers: [turn, { urls: 'turn:turn.example' }] }, 'iceServers.1'],
])('the fault in %j is named', (config, fault) => {
  expect(parseConfig(JSON.stringify(config), page)).toEqual({ fault });
});

test('only a site that names no broker has the public relays', () => {
  expect(parseConfig('{}', page).relays.length).toBeGreaterThan(1);
  for (const config of [{ broker: {} }, { relays: [] }])
    expect(parseConfig(JSON.stringify(config), page).relays).toEqual([]);
});

test('fuzz: any text gives a configuration or a fault', () => {
  const deep = `{"iceServers":${'['.repeat(1e5)}${']'.repeat(1e5)}}`;
  const texts = [...fuzzText([JSON.stringify(full)]), ...fuzzValues(full).map((value) => JSON.stringify(value)), deep];
  expect(outcomes(texts, (text) => Object.keys(parseConfig(text, page)).join())).toEqual([
    'broker,rtc,relays',
    'fault',
  ]);
});

test('each table uses five of the public relays, and a list that loses one changes at most that one', () => {
  const { relays } = parseConfig('{}', page);
  const longer = [...relays, 'wss://new.example/'];
  const picks = range(40).map((table) => {
    const wire = new RelayWire(Uint8Array.of(table));
    expect(wire.pick(longer).filter((url) => !wire.pick(relays).includes(url)).length).toBeLessThanOrEqual(1);
    expect(wire.pick(relays.slice(0, 8))).toHaveLength(8);
    return wire.pick(relays);
  });
  expect(new Set(picks.map(({ length }) => length))).toEqual(new Set([5]));
  expect(new Set(picks.flat()).size).toBe(relays.length);
});
