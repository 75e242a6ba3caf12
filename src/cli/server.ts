import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { parseConfig } from '../net/config';
import { Broker } from './broker';
import { Directory } from './directory';
import { systemReason, UsageError } from './failure';
import { RelayServer } from './relay-server';
import { RequestLimits } from './request-limits';
import { addressOf, type Endpoint, SERVER_LIMITS, SocketLimits } from './socket-limits';
import { Stun } from './stun';

export interface Listening {
  port: number;
  /** False if the UDP port could not be had. */
  stun: boolean;
  close(): void;
}

const BROKER_PATH = '/broker';
const RELAY_PATH = '/relay';
const DIRECTORY_PATH = '/tables';

/** What the site's own `config.json` says of ICE and relays. None of the page's public defaults is filled in. */
async function configured(site: string): Promise<RTCConfiguration & { relays: string[] }> {
  const file = join(site, 'config.json');
  const json = existsSync(file)
    ? await readFile(file, 'utf8').catch((error: unknown) => {
        throw new UsageError(`cannot read ${file}: ${systemReason(error)}`);
      })
    : '{}';
  const config = parseConfig(json, new URL('http://localhost'));
  if ('fault' in config) throw new UsageError(`${file} has a mistake in its ${config.fault}`);
  const { iceServers = [], relays = [RELAY_PATH] } = JSON.parse(json.replace(/^\uFEFF/, ''));
  return { ...config.rtc, iceServers, relays };
}

function urlOf({ url }: IncomingMessage): URL {
  return new URL(`http://server/${(url ?? '').replace(/^\/+/, '')}`);
}

function answer(response: ServerResponse, status: number, type: string, text: string): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(text);
}

/** Serves a built site, a PeerJS broker, a relay and STUN on one port. */
export async function startServer(site: string, port: number, host: string | undefined): Promise<Listening> {
  const config = await configured(site);
  const server = createServer({ headersTimeout: 15_000, requestTimeout: 30_000 }).listen(port, host);
  await once(server, 'listening');
  server.maxConnections = 2 * SERVER_LIMITS.sockets;
  const actual = (server.address() as AddressInfo).port;
  const stun = new Stun(actual);
  const hasStun = await stun.listen(host);

  const files = sirv(site, {
    // Looks files up on each request: a list made at the start goes stale when the site is built again.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const sendConfig = async ({ headers, socket }: IncomingMessage, response: ServerResponse): Promise<void> => {
    const name = /^([\w.-]+)(:\d+)?$/.exec(headers.host ?? '')?.[1];
    // The machine may have got this address since we started.
    if (hasStun) await stun.listenOn(socket.localAddress ?? '');
    const iceServers = [...(hasStun && name ? [{ urls: `stun:${name}:${actual}` }] : []), ...(config.iceServers ?? [])];
    const body = JSON.stringify({ ...config, broker: { path: BROKER_PATH }, iceServers, directory: DIRECTORY_PATH });
    answer(response, 200, 'application/json; charset=utf-8', body);
  };
  const directory = new Directory();
  const sendTables = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const status =
      request.method === 'POST' ? await directory.receive(request, addressOf(request)).catch(() => 400) : 200;
    if (!request.socket.destroyed)
      answer(response, status, 'application/json; charset=utf-8', JSON.stringify(directory.list()));
  };
  const lost = await readFile(join(site, '404.html'), 'utf8').catch(() => 'There is nothing at this address.');
  const sendLost = (request: IncomingMessage, response: ServerResponse): void => {
    // A mail program may have escaped the # of a table's link.
    const [, fragment] = /%(?:25)*23([\w%/.-]*)/.exec(request.url ?? '') ?? [];
    if (fragment === undefined) answer(response, 404, 'text/html; charset=utf-8', lost);
    else response.writeHead(302, { Location: `./${'../'.repeat(fragment.split('/').length - 1)}#${fragment}` }).end();
  };
  const requests = new RequestLimits();
  server.on('connection', (socket) => requests.connect(socket));
  // Whoever asks and never reads would hold a file open for ever. A WebSocket switches this off.
  server.timeout = 60_000;
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    if (!requests.admit(request, response)) return;
    // sirv breaks on a range that runs backwards, and nothing here is large enough to need one.
    request.headers.range = undefined;
    response
      .setHeader('X-Content-Type-Options', 'nosniff')
      .setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    const { pathname } = urlOf(request);
    if (pathname === '/config.json') void sendConfig(request, response);
    else if (pathname === DIRECTORY_PATH) void sendTables(request, response);
    else if (pathname === `${BROKER_PATH}/peerjs/id`) answer(response, 200, 'text/plain', randomUUID());
    else if (pathname === `${BROKER_PATH}/peerjs/peers`) answer(response, 401, 'text/plain', 'Peers are not listed.');
    else if (pathname.replace(/\/$/, '') === BROKER_PATH)
      answer(response, 200, 'application/json', '{"name":"PeerJS Server"}');
    else {
      try {
        files(request, response, () => sendLost(request, response));
      } catch {
        sendLost(request, response);
      }
    }
  });

  const limits = new SocketLimits();
  const endpoints = new Map<string, Endpoint>([
    [`${BROKER_PATH}/peerjs`, new Broker()],
    [RELAY_PATH, new RelayServer()],
  ]);
  server.on('upgrade', (request, socket, head) => {
    const url = urlOf(request);
    limits.upgrade(endpoints.get(url.pathname), request, socket, head, url);
  });
  const close = (): void => {
    stun.close();
    limits.close();
    server.close().closeAllConnections();
  };
  return { port: actual, stun: hasStun, close };
}
