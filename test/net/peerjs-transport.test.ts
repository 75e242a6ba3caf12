import { afterAll, expect, onTestFinished, test, vi } from 'vitest';

// The real PeerJS, over stand-ins for the browser's sockets and connections.
const sockets = [];
const connections = [];
vi.stubGlobal('navigator', { platform: 'test', userAgent: 'test' });
vi.stubGlobal('RTCSessionDescription', class {});
vi.stubGlobal(
  'WebSocket',
  class {
    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    close() {}
  },
);
vi.stubGlobal(
  'RTCPeerConnection',
  class {
    signalingState = 'stable';
    constructor() {
      connections.push(this);
    }
    createDataChannel = () => ({ addEventListener() {}, close() {} });
    createOffer = async () => ({});
    createAnswer = async () => ({});
    async setLocalDescription() {}
    async setRemoteDescription() {}
    close() {
      this.signalingState = 'closed';
    }
  },
);
const { PeerJsTransport } = await import('../../src/net/peerjs-transport');

const config = { broker: { host: '127.0.0.1', port: 1, path: '/', secure: false, key: 'peerjs' }, rtc: {}, relays: [] };
const fromBroker = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
const offer = (src, connectionId) =>
  fromBroker({ type: 'OFFER', src, payload: { type: 'data', serialization: 'raw', connectionId } });
const live = () => connections.filter(({ signalingState }) => signalingState !== 'closed');

/** We dial the other slot, and its owner dials us at the same moment. */
function crossCalls() {
  connections.length = 0;
  const closed = [];
  const transport = new PeerJsTransport(config);
  onTestFinished(() => transport.stop());
  transport.start(['ours', 'theirs'], { opened() {}, received() {}, reach() {}, closed: (link) => closed.push(link) });
  fromBroker({ type: 'OPEN' });
  offer('theirs', 'crossing');
  expect(live()).toHaveLength(2);
  return { transport, closed };
}

afterAll(() => vi.unstubAllGlobals());

test('stopping hangs up both of two calls that crossed', () => {
  crossCalls().transport.stop();
  expect(live()).toHaveLength(0);
});

test('when the broker says that somebody left, both calls with them end, and nobody else’s', () => {
  const { closed } = crossCalls();
  const channel = { addEventListener() {} };
  connections[1].ondatachannel({ channel });
  channel.onopen();
  offer('third', 'another');
  fromBroker({ type: 'LEAVE', src: 'theirs' });
  expect(live()).toEqual([connections[2]]);
  expect(closed).toEqual([1]);
});

test('after a change of network it calls with a new token, which a real broker answers at once', () => {
  const transport = new PeerJsTransport(config);
  onTestFinished(() => transport.stop());
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  transport.start(['a', 'b', 'c'], { opened() {}, received() {}, reach() {}, closed() {} });
  const calls = [0, 1, 2].map(() => {
    fromBroker({ type: 'OPEN' });
    vi.advanceTimersByTime(5000);
    transport.wake();
    return new URL(sockets.at(-1).url).searchParams;
  });
  expect(calls.map((call) => call.get('id'))).toEqual(['b', 'c', 'a']);
  expect(new Set(calls.map((call) => call.get('token'))).size).toBe(3);
});
