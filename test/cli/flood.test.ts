import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { SERVER_LIMITS } from '../../src/cli/socket-limits';
import { range } from '../../src/engine/lists';
import { relayEvent } from '../net/events';
import { playWired, wiredTable } from '../net/wired';

async function smallServer() {
  const words = [
    '--max-old-space-size=256',
    '--import',
    'tsx',
    'src/cli/main.ts',
    'serve',
    '--port',
    '0',
    '--host',
    '127.0.0.1',
  ];
  const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill('SIGKILL'));
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  expect(child.exitCode, 'serve did not start').toBeNull();
  return { child, origin: `ws://127.0.0.1:${/:(\d+)\//.exec(line)[1]}` };
}

/** Gives nothing if the server turns the socket away. The server takes a caller on loopback for a proxy. */
function call(url, from) {
  const socket = new WebSocket(url, { headers: { 'X-Forwarded-For': `192.0.2.${from}` } });
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => socket.on('open', () => resolve(socket)).on('error', () => resolve(undefined)));
}

/** Says whether the server hung up before it had taken them all. */
async function flood(socket, count, message) {
  for (let sent = 0; sent < count && socket.readyState === WebSocket.OPEN; sent++)
    await new Promise((resolve) => socket.send(message(sent), () => setImmediate(resolve)));
  socket.ping(() => {});
  if (socket.readyState === WebSocket.CLOSED) return true;
  return new Promise((resolve) => socket.on('pong', () => resolve(false)).on('close', () => resolve(true)));
}

/** Asks for much and reads none of it. Only a write can then tell that the server has hung up. */
async function neverRead(socket, request) {
  socket.pause();
  for (const _ of range(100)) socket.send(request);
  for (let tries = 0; tries < 300 && socket.readyState === WebSocket.OPEN; tries++) {
    socket.ping(() => {});
    await pause(100);
  }
  return socket.readyState !== WebSocket.OPEN;
}

test('with a heap of 256 MB, a game goes on through floods of the broker and the relay', {
  timeout: 300_000,
}, async () => {
  const { child, origin } = await smallServer();
  const relay = `${origin}/relay`;
  const broker = () => `${origin}/broker/peerjs?key=peerjs&token=t&id=${randomBytes(8).toString('hex')}`;
  const guests = await wiredTable(relay, 'lost-cities', [0, 0], (close) => onTestFinished(close));
  const game = playWired(guests);

  const offer = (n) => JSON.stringify({ type: 'OFFER', dst: `absent-${n}`, payload: 'x'.repeat(15_000) });
  const huge = Buffer.alloc(50 * 2 ** 20, ' ');
  const tag = randomBytes(32).toString('hex');
  const event = () => JSON.stringify(['EVENT', relayEvent(tag, 60_000)]);
  const request = JSON.stringify(['REQ', 'again', { '#x': [tag] }]);
  expect({
    offers: await flood(await call(broker(), 1), 50_000, offer),
    hugeSignal: await flood(await call(broker(), 2), 1, () => huge),
    hugeEvent: await flood(await call(relay, 3), 1, () => huge),
    events: await flood(await call(relay, 4), 50_000, event),
    unread: await neverRead(await call(relay, 5), request),
  }).toEqual({ offers: true, hugeSignal: true, hugeEvent: true, events: true, unread: true });

  const sockets = [];
  for (const n of range(SERVER_LIMITS.socketsPerAddress + 20)) sockets.push(await call(n % 2 ? relay : broker(), 6));
  expect(sockets.filter(Boolean)).toHaveLength(SERVER_LIMITS.socketsPerAddress);

  // Each stays within its own allowance, and together they send more than the heap holds.
  for (const from of range(160, 10)) {
    const own = randomBytes(32).toString('hex');
    const socket = await call(relay, from);
    expect(await flood(socket, 30, () => JSON.stringify(['EVENT', relayEvent(own, 60_000)]))).toBe(false);
    socket.close();
  }

  await game;
  expect(guests.map(({ snapshot }) => snapshot.connection.relays[0].tries)).toEqual([1, 1]);
  expect(child.exitCode).toBeNull();
});
