import { type DataConnection, Peer } from 'peerjs';
import type { Config } from './config';
import type { Link, Reach, Transport, TransportEvents } from './transport';

const TICK = 1000;
/** How long the broker may take to accept us, and a dialled peer to connect. */
const PATIENCE = 8000;
const REGISTER_AGAIN = 3000;
/**
 * The first and the longest pause before an id is dialled again; each pause is twice the last. Every call uses up a
 * connection, of which a page gets only a few hundred, and whoever arrives or returns dials us anyway.
 */
const REDIAL = { answered: [2000, 120_000], silent: [60_000, 1_800_000] };

interface Call {
  connection: DataConnection;
  startedAt: number;
  open: boolean;
}

/** WebRTC data channels, introduced by a PeerJS broker. There is no host: everyone claims a slot and dials the rest. */
export class PeerJsTransport implements Transport {
  private slots: string[] = [];
  private events: TransportEvents | undefined;
  /** A Peer that has lost the broker still carries its open channels, so it is kept until they close. */
  private readonly peers = new Set<Peer>();
  private current: Peer | undefined;
  private registeredAt = 0;
  private slot = 0;
  private readonly calls = new Map<Link, Call>();
  private readonly dialled = new Map<string, { at: number; times: number }>();
  private readonly known = new Set<string>();
  private nextLink = 0;
  private reach: Reach = 'connecting';
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly config: Config) {}

  start(slots: string[], events: TransportEvents): void {
    this.slots = slots;
    this.events = events;
    this.register();
    this.timer = setInterval(() => this.tick(), TICK);
  }

  send(link: Link, data: Uint8Array): void {
    const connection = this.calls.get(link)?.connection;
    if (connection?.open) void connection.send(data);
  }

  close(link: Link): void {
    const call = this.calls.get(link);
    if (!call) return;
    this.calls.delete(link);
    call.connection.close();
    if (call.open) this.events?.closed(link);
  }

  stop(): void {
    clearInterval(this.timer);
    this.events = undefined;
    this.current = undefined;
    for (const peer of this.peers) peer.destroy();
  }

  private report(reach: Reach): void {
    if (reach === this.reach) return;
    this.reach = reach;
    this.events?.reach(reach);
  }

  /** With every slot taken, we register under an id of our own and still dial them all. */
  private register(): void {
    const id = this.slots[this.slot] ?? `${this.slots[0]}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    const peer = new Peer(id, { ...this.config.broker, config: this.config.rtc, logFunction() {} });
    this.current?.disconnect();
    this.current = peer;
    this.peers.add(peer);
    this.registeredAt = Date.now();
    peer.on('open', () => {
      if (peer !== this.current) return;
      this.report('searching');
      this.dialled.clear();
      this.dial(peer);
    });
    peer.on('connection', (connection) => this.follow(peer, connection));
    peer.on('error', (error) => {
      if (peer !== this.current) return;
      if (error.type === 'unavailable-id') {
        this.slot++;
        this.register();
      } else if (error.type === 'peer-unavailable') this.hangUp(error.message.split(' ').at(-1));
      else if (error.type !== 'webrtc') this.report('no-broker');
    });
  }

  private hangUp(id: string | undefined): void {
    for (const [link, call] of this.calls) if (call.connection.peer === id && !call.open) this.close(link);
  }

  private dial(peer: Peer): void {
    const now = Date.now();
    const busy = new Set([peer.id, ...[...this.calls.values()].map((call) => call.connection.peer)]);
    for (const id of this.slots) {
      const [first, longest] = this.known.has(id) ? REDIAL.answered : REDIAL.silent;
      const { at, times } = this.dialled.get(id) ?? { at: 0, times: 0 };
      if (busy.has(id) || now - at < Math.min(longest, first * 2 ** (times - 1))) continue;
      this.dialled.set(id, { at: now, times: times + 1 });
      try {
        this.follow(peer, peer.connect(id, { reliable: true, serialization: 'raw' }));
      } catch {
        // The browser has too many connections awaiting collection. A later round dials this id again.
      }
    }
  }

  private follow(peer: Peer, connection: DataConnection): void {
    const ends = { ours: peer.id, theirs: connection.peer };
    const link = this.nextLink++;
    const call = { connection, startedAt: Date.now(), open: false };
    this.calls.set(link, call);
    connection.on('open', () => {
      call.open = true;
      this.dialled.set(connection.peer, { at: Date.now(), times: 1 });
      this.known.add(connection.peer);
      if (this.reach === 'no-route') this.report('searching');
      this.events?.opened(link, ends);
    });
    connection.on('data', (data) => {
      if (data instanceof ArrayBuffer) this.events?.received(link, new Uint8Array(data));
    });
    connection.on('iceStateChanged', (state) => {
      if (state === 'failed' && !call.open) this.report('no-route');
    });
    connection.on('close', () => this.close(link));
    connection.on('error', () => this.close(link));
  }

  private tick(): void {
    const now = Date.now();
    for (const [link, { connection, open, startedAt }] of this.calls) {
      if (open || now - startedAt < PATIENCE) continue;
      if (connection.peerConnection?.remoteDescription) {
        this.known.add(connection.peer);
        this.report('no-route');
      }
      this.close(link);
    }
    for (const peer of this.peers) {
      if (peer === this.current || [...this.calls.values()].some((call) => call.connection.provider === peer)) continue;
      this.peers.delete(peer);
      peer.destroy();
    }
    const peer = this.current;
    if (!peer) return;
    if (peer.open) this.dial(peer);
    else if (now - this.registeredAt > (peer.disconnected ? REGISTER_AGAIN : PATIENCE)) {
      this.report('no-broker');
      this.slot = 0;
      this.register();
    }
  }
}
