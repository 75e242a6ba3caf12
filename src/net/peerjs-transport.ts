import { type DataConnection, Peer } from 'peerjs';
import { LIMITS } from '../limits';
import { steadyNow } from './clock';
import type { Config } from './config';
import { DialPlan } from './dial-plan';
import type { Link, Reach, Transport, TransportEvents } from './transport';

const TICK = 1000;
const SECOND_WAVE = 2000;
/** How long the broker may take to accept us. It doubles each time that it runs out, and we say so before it does. */
const PATIENCE = { say: 8000, first: 16_000, longest: 128_000 };
/** The pause before registering again. It doubles until the broker has kept us for a while. */
const PAUSE = { first: 1000, longest: 30_000, steady: 30_000 };

interface Call {
  connection: DataConnection;
  startedAt: number;
  open: boolean;
}

/** WebRTC data channels, introduced by a PeerJS broker. There is no host: everyone claims a slot and dials the rest. */
export class PeerJsTransport implements Transport {
  private slots: string[] = [];
  private aimed: string[] = [];
  private events: TransportEvents | undefined;
  /** A Peer that has lost the broker still carries its open channels, so it is kept until they close. */
  private readonly peers = new Set<Peer>();
  private current: Peer | undefined;
  private registeredAt = 0;
  /** The id that we last had, and the slots that are yet to be tried. */
  private held: string | undefined;
  private untried: string[] = [];
  private readonly calls = new Map<Link, Call>();
  private plan = new DialPlan([]);
  private patience = PATIENCE.first;
  private pause = PAUSE.first;
  private lostAt: number | undefined;
  private nextLink = 0;
  private reach: Reach = 'connecting';
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly config: Config) {}

  start(slots: string[], events: TransportEvents): void {
    this.slots = slots;
    this.aimed = slots;
    this.events = events;
    this.plan = new DialPlan(slots);
    this.register();
    this.timer = setInterval(() => this.tick(), TICK);
  }

  aim(ids: string[]): void {
    const isSeeking = this.slots.every((id) => ids.includes(id));
    const known = this.aimed.length < this.slots.length || isSeeking ? this.aimed : [];
    for (const id of ids) if (!known.includes(id) && !(isSeeking && this.slots.includes(id))) this.plan.expect(id);
    this.aimed = ids;
    if (this.current?.open) this.dial(this.current);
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
    if (!call.open) return;
    this.events?.closed(link);
    // If the last link died with our network, so did the broker's socket, and PeerJS would never notice.
    const alone = ![...this.calls.values()].some(({ open }) => open);
    if (alone && this.current?.open && steadyNow() - this.registeredAt > this.pause + PATIENCE.say) this.register();
  }

  /** The device has woken or gone online. */
  wake(): void {
    this.pause = PAUSE.first;
    if (this.current && steadyNow() - this.registeredAt > TICK) this.register();
  }

  stop(): void {
    clearInterval(this.timer);
    this.events = undefined;
    this.current = undefined;
    for (const peer of this.peers) peer.destroy();
    this.closeForgotten();
  }

  private report(reach: Reach): void {
    if (reach === this.reach) return;
    this.reach = reach;
    this.events?.reach(reach);
  }

  /**
   * A broker may think that our dead socket still holds our id, and PeerServer never answers a second call with the same
   * token. So every call has a new one, and goes on to the next slot, round the ones that everybody dials first.
   */
  private register(): void {
    const early = this.slots.slice(0, LIMITS.crowd);
    const next = early.indexOf(this.held ?? '') + 1;
    this.untried = [...early.slice(next), ...early.slice(0, next), ...this.slots.slice(LIMITS.crowd)];
    this.claim();
  }

  /** With every slot taken, we register under an id of our own and still dial them all. */
  private claim(): void {
    const id = this.untried.shift() ?? `${this.slots[0]}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    const peer = new Peer(id, { ...this.config.broker, config: this.config.rtc, logFunction() {} });
    const former = this.current;
    this.current = peer;
    former?.disconnect();
    // Calls that were still being set up through the old socket will never be answered.
    for (const [link, call] of this.calls) if (!call.open) this.close(link);
    this.peers.add(peer);
    this.registeredAt = steadyNow();
    this.lostAt = undefined;
    peer.on('open', () => {
      if (peer !== this.current) return;
      this.held = id;
      this.report('searching');
      this.plan.registered(id);
      this.dial(peer);
    });
    peer.on('connection', (connection) => this.follow(peer, connection));
    peer.socket.on('message', () => this.closeForgotten());
    peer.on('error', (error) => {
      if (peer !== this.current) return;
      if (error.type === 'unavailable-id') {
        this.claim();
      } else if (error.type === 'browser-incompatible') {
        this.current = undefined;
        this.report('no-webrtc');
      } else if (error.type === 'peer-unavailable') this.hangUp(error.message.split(' ').at(-1));
      else if (error.type !== 'webrtc') this.report('no-broker');
    });
  }

  /**
   * When PeerJS drops all calls with one id, because it is destroyed or the broker says that they left, it closes only
   * every other one. The rest would stay connected, and throw if their channel came later.
   */
  private closeForgotten(): void {
    for (const [link, { connection }] of this.calls) {
      if (!connection.provider?.getConnection(connection.peer, connection.connectionId)) this.close(link);
    }
  }

  private hangUp(id: string | undefined): void {
    for (const [link, call] of this.calls) if (call.connection.peer === id && !call.open) this.close(link);
  }

  private dial(peer: Peer): void {
    const busy = new Set([peer.id, ...[...this.calls.values()].map((call) => call.connection.peer)]);
    const now = steadyNow();
    // Slots are taken lowest first. By the time that the others are due, a crowd has told us whom to dial.
    const later = now - this.registeredAt < SECOND_WAVE ? this.slots.slice(LIMITS.crowd) : [];
    const wanted = this.aimed.filter((id) => this.aimed.length < this.slots.length || !later.includes(id));
    for (const id of this.plan.due(wanted, busy, now)) {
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
    const call = { connection, startedAt: steadyNow(), open: false };
    this.calls.set(link, call);
    connection.on('open', () => {
      call.open = true;
      this.plan.connected(connection.peer, steadyNow());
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
    const now = steadyNow();
    const late = [...this.calls].filter(([, { open, startedAt }]) => !open && now - startedAt > this.plan.patience);
    for (const [link, { connection }] of late) {
      const replied = Boolean(connection.peerConnection?.remoteDescription);
      this.plan.timedOut(connection.peer, replied);
      if (replied) this.report('no-route');
      this.close(link);
    }
    if (late.length > 0) this.plan.slow();
    for (const peer of this.peers) {
      if (peer === this.current || [...this.calls.values()].some((call) => call.connection.provider === peer)) continue;
      this.peers.delete(peer);
      peer.destroy();
    }
    const peer = this.current;
    if (!peer) return;
    const age = now - this.registeredAt;
    if (peer.open) {
      if (age > PAUSE.steady) this.pause = PAUSE.first;
      this.dial(peer);
    } else if (peer.disconnected) {
      this.lostAt ??= now;
      if (now - this.lostAt < this.pause) return;
      this.pause = Math.min(PAUSE.longest, this.pause * 2);
      this.register();
    } else if (age > this.patience) {
      this.patience = Math.min(PATIENCE.longest, this.patience * 2);
      this.register();
    } else if (age > PATIENCE.say) this.report('no-broker');
  }
}
