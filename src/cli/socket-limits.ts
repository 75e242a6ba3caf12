import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { RateLimit } from '../net/rate-limit';

const KB = 1024;
const MB = 1024 * KB;

/** An address's share has room for a LAN party of two hundred, each with a socket to the broker and one to the relay. */
export const SERVER_LIMITS = {
  sockets: 8000,
  socketsPerAddress: 512,
  /** Connections of any kind. A browser loads a page over six at once. */
  connectionsPerAddress: 1024,
  /** Each as the most at once, and how much more each second. */
  messages: [300, 30],
  bytes: [2 * MB, 128 * KB],
  messagesPerAddress: [10_000, 1000],
  bytesPerAddress: [32 * MB, 4 * MB],
  /** What may be waiting to be sent: to one socket, and to all. */
  backlog: 2 * MB,
  totalBacklog: 48 * MB,
} as const;

const PING = 30_000;

export interface Caller {
  address: string;
  send(...parts: (string | Buffer)[]): void;
  close(): void;
}

export interface Endpoint {
  maxPayload: number;
  /** Gives what to do with the caller's messages, and when they leave. */
  accept(caller: Caller, url: URL): { received(text: string): void; left(): void } | undefined;
}

interface Household {
  sockets: number;
  messages: RateLimit;
  bytes: RateLimit;
}

export function isThisMachine(address: string): boolean {
  return /^(127\.|::1$)/.test(address);
}

/** Behind a proxy on this machine, the caller is the last address that the proxy added. An IPv6 network counts as one. */
export function addressOf({ socket, headers }: Pick<IncomingMessage, 'socket' | 'headers'>): string {
  const plain = (text: string): string => text.trim().replace(/^::ffff:/, '');
  const direct = plain(socket.remoteAddress ?? '');
  const forwarded = isThisMachine(direct)
    ? String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
    : undefined;
  const address = plain(forwarded || direct).slice(0, 45);
  return address.includes(':') && address !== '::1' ? address.split('::')[0].split(':').slice(0, 4).join(':') : address;
}

/** Lets WebSockets in, and holds each caller and each address to limits of size, rate, backlog and number. */
export class SocketLimits {
  private readonly callers = new Map<WebSocket, { alive: boolean }>();
  private readonly households = new Map<string, Household>();
  private readonly servers = new Map<Endpoint, WebSocketServer>();
  private backlog = 0;
  /** A ping finds sockets that died in silence, and keeps proxies from closing quiet ones. */
  private readonly timer = setInterval(() => this.ping(), PING).unref();

  upgrade(endpoint: Endpoint | undefined, request: IncomingMessage, socket: Duplex, head: Buffer, url: URL): void {
    const address = addressOf(request);
    // A proxy that doesn't say who is calling makes everyone this machine, which gets no share of its own.
    const household = isThisMachine(address) ? undefined : this.householdAt(address);
    const full =
      this.callers.size >= SERVER_LIMITS.sockets || (household?.sockets ?? 0) >= SERVER_LIMITS.socketsPerAddress;
    if (!endpoint || full || household?.messages.spend(5) === false) {
      socket
        .on('error', () => {})
        .end(`HTTP/1.1 ${endpoint ? '429 Too Many Requests' : '404 Not Found'}\r\nConnection: close\r\n\r\n`, () =>
          socket.destroy(),
        );
      return;
    }
    const server =
      this.servers.get(endpoint) ??
      new WebSocketServer({ noServer: true, maxPayload: endpoint.maxPayload, clientTracking: false, autoPong: false });
    this.servers.set(endpoint, server);
    server.handleUpgrade(request, socket, head, (client) => this.admit(client, endpoint, address, household, url));
  }

  close(): void {
    clearInterval(this.timer);
    for (const client of this.callers.keys()) client.terminate();
  }

  private householdAt(address: string): Household {
    const { messagesPerAddress, bytesPerAddress } = SERVER_LIMITS;
    const household = this.households.get(address) ?? {
      sockets: 0,
      messages: new RateLimit(messagesPerAddress),
      bytes: new RateLimit(bytesPerAddress),
    };
    if (this.households.size < 4 * SERVER_LIMITS.sockets) this.households.set(address, household);
    return household;
  }

  private admit(
    client: WebSocket,
    endpoint: Endpoint,
    address: string,
    household: Household | undefined,
    url: URL,
  ): void {
    const state = { alive: true };
    const [messages, bytes] = [new RateLimit(SERVER_LIMITS.messages), new RateLimit(SERVER_LIMITS.bytes)];
    const allows = (size: number): boolean => {
      const allowed =
        messages.spend(1) &&
        bytes.spend(size) &&
        (!household || (household.messages.spend(1) && household.bytes.spend(size)));
      if (!allowed) client.terminate();
      state.alive = true;
      return allowed && client.readyState === client.OPEN;
    };
    const send: Caller['send'] = (...parts) => this.send(client, parts);
    this.callers.set(client, state);
    if (household) household.sockets++;
    const handlers = endpoint.accept({ address, send, close: () => client.terminate() }, url);
    client.on('message', (data: Buffer) => allows(data.length) && handlers?.received(data.toString()));
    client.on('ping', (data) => allows(data.length) && client.pong(data));
    client.on('pong', (data) => allows(data.length));
    // A message that is too large or garbled ends its socket, and must not end the process.
    client.on('error', () => client.terminate());
    client.on('close', () => {
      this.callers.delete(client);
      if (household) household.sockets--;
      handlers?.left();
    });
    if (!handlers) client.close();
  }

  private send(client: WebSocket, parts: (string | Buffer)[]): void {
    if (client.readyState !== client.OPEN) return;
    const data = Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
    // When much is waiting in all, only those who are reading get more.
    const most = this.backlog > SERVER_LIMITS.totalBacklog ? 0 : SERVER_LIMITS.backlog;
    if (client.bufferedAmount > most) {
      client.terminate();
      return;
    }
    this.backlog += data.length;
    client.send(data, { binary: false }, () => {
      this.backlog -= data.length;
    });
  }

  private ping(): void {
    for (const [address, { sockets }] of this.households) if (sockets === 0) this.households.delete(address);
    for (const [client, state] of this.callers) {
      if (state.alive) client.ping();
      else client.terminate();
      state.alive = false;
    }
  }
}
