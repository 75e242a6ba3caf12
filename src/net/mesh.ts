import { NONCE_BYTES } from '../crypto/box';
import { fromHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { isCertified } from '../crypto/person';
import { type DeviceKey, type Owner, type PersonKey, type Signer, verifySignature } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { Address } from './address';
import { type Frame, makeFrame, PROTOCOL, parseFrame } from './frame';
import { RateLimit } from './rate-limit';
import { type Distances, Routes, readRoutes, shortOf } from './routes';
import type { Ends, Link, Reach, Transport, TransportEvents } from './transport';

/** Time and chance, passed in so that whole tables can be simulated. */
export interface World {
  /** In milliseconds, by a clock that nobody can set. Every duration is measured with it. */
  now(): number;
  /** The time of day, which may jump. */
  date(): number;
  randomBytes(length: number): Uint8Array;
}

export interface MeshEvents {
  joined(peer: DeviceKey): void;
  received(peer: DeviceKey, message: unknown): void;
  /** Who is here, or how we stand with the broker, has changed. */
  changed(): void;
  /** How much we need a link to this person. When links run out, one who matters less makes way. */
  worth(person: PersonKey, device: DeviceKey): number;
  /** Whether to take this peer's word for whom it can reach. */
  believes(person: PersonKey): boolean;
}

export interface LinkPlan {
  /** A link that neither of its ends wants to keep is closed. */
  keep: 'all' | readonly DeviceKey[];
  /** Whether to dial the ids at which everybody meets, and whom else. A door is the end of a broker id. */
  seeks: boolean;
  dial: { device: DeviceKey; door: string }[];
}

interface Line {
  ends: Ends;
  challenge: Uint8Array;
  /** Who the other end says it is, and the challenge that it set. */
  claim?: { author: DeviceKey; challenge: Uint8Array; id: string };
  /** Set once the claim is proven. */
  peer?: DeviceKey;
  person?: PersonKey;
  heardAt: number;
  distances: Distances;
  /** Whether the other end has a use for it, and when either last had. */
  needed: boolean;
  neededAt: number;
  /** When we last sent anything on it, and what we last told it of our links, and when. */
  sentAt?: number;
  told?: { links: string; at: number };
}

/** A link that has been silent this long is dead, whether or not it ever says so. */
export const SILENCE = 7000;
/** On a slow line every beat counts. A quiet link gets a bare one, and our links only when they change, or now and then. */
const BEAT = { few: { bare: 1500, whole: 20_000 }, crowd: { bare: 2500, whole: 60_000 } };
/** Within how many links somebody counts as here. News of a leaver takes as many beats to die out. */
const HORIZON = { few: 3, crowd: 20 };
/** A link that nobody needs is kept this long, in which a newcomer gets the room and finds their place. */
const UNNEEDED = 4000;
const UNANSWERED = 10_000;
const BUSY = 3000;
const MAX_STRIKES = 10;
const BAN = 60_000;
const NOBODY: Distances = new Map();
/** Ids change hands, so somebody else's answer at a door only puts off the next call there. */
const TENANCY = 30_000;
const MOST_TENANTS = 256;
const MOST_ANONYMOUS = LIMITS.linkedPeople * 2;

/** Turns anonymous links into peers known by their signing keys, and keeps track of who is here. */
export class Mesh {
  reach: Reach = 'connecting';
  /** A peer runs another version of the protocol. */
  metOtherVersion = false;
  /** Who can be reached, by a link of ours or over those of others. */
  routes: Routes;
  private plan: LinkPlan = { keep: 'all', seeks: true, dial: [] };
  /** What the routes were worked out from. */
  private basis: unknown[] = [];
  private aimed = '';
  /** Since when the plan has had us dial each device. */
  private dialled = new Map<DeviceKey, number>();
  /** Who has lately answered at each broker id. A record may name a door that somebody else has taken since. */
  private readonly tenants = new Map<string, { peer: DeviceKey; at: number }>();
  private readonly beats = new RateLimit([20, 4]);
  private tickedAt: number | undefined;
  private readonly lines = new Map<Link, Line>();
  private readonly strikes = new Map<PersonKey, { count: number; at: number }>();

  constructor(
    private readonly address: Address,
    private readonly signer: Signer & { owner: Owner },
    private readonly transport: Transport,
    private readonly world: World,
    private readonly events: MeshEvents,
  ) {
    this.routes = new Routes(signer.key, new Map(), HORIZON.few);
  }

  start(more: Pick<TransportEvents, 'relays' | 'woke'> = {}): void {
    this.transport.start(this.address.slots, {
      ...more,
      opened: (link, ends) => this.open(link, ends),
      received: (link, data) => this.receive(link, data),
      closed: (link) => this.drop(link),
      reach: (reach) => {
        this.reach = reach;
        this.events.changed();
      },
    });
  }

  stop(): void {
    this.lines.clear();
    this.transport.stop();
  }

  now(): number {
    return this.world.now();
  }

  linked(): DeviceKey[] {
    const peers: DeviceKey[] = [];
    for (const { peer } of this.lines.values()) if (peer && !peers.includes(peer)) peers.push(peer);
    return peers;
  }

  personAt(peer: DeviceKey): PersonKey | undefined {
    return this.lineTo(peer)?.[1].person;
  }

  beyond(from: DeviceKey): DeviceKey[] {
    const theirs = this.lineTo(from)?.[1].distances;
    return this.linked().filter((peer) => peer !== from && theirs?.get(shortOf(peer)) !== 1);
  }

  /** The peers who have no other way to this device than through us. Passing its news to them alone, each gets it once. */
  onward(author: DeviceKey): DeviceKey[] {
    return this.linked().filter((peer) => peer !== author && !this.lineTo(peer)?.[1].distances.has(shortOf(author)));
  }

  /** Our own door, as our newest link shows it, and whether everybody dials it anyway. */
  get door(): { name: string; isSlot: boolean } | undefined {
    const id = [...this.lines.values()].at(-1)?.ends.ours;
    return id ? { name: id.slice(this.address.prefix.length), isSlot: this.address.slots.includes(id) } : undefined;
  }

  follow(plan: LinkPlan): void {
    const isNew = ({ device, door }: LinkPlan['dial'][number]): boolean =>
      !this.plan.dial.some((one) => one.device === device && one.door === door);
    for (const { door } of plan.dial.filter(isNew)) this.tenants.delete(this.address.prefix + door);
    this.plan = plan;
    this.dialled = new Map(plan.dial.map(({ device }) => [device, this.dialled.get(device) ?? this.world.now()]));
    this.aim();
  }

  /** Those whom we dial, and who have had time to answer. */
  silent(): DeviceKey[] {
    return [...this.dialled].flatMap(([device, since]) => (this.world.now() - since > UNANSWERED ? device : []));
  }

  /** Two tabs may hold one key. Both must hear, or the older would never learn that it has lost the seat. */
  send(to: DeviceKey, message: unknown): void {
    for (const [link, line] of this.lines) if (line.peer === to) this.sendFrame(link, { kind: 'message', message });
  }

  /** A person who keeps breaking the rules loses their links for a minute. Others may still relay their entries. */
  strike(peer: DeviceKey, weight = 1): void {
    const person = this.personAt(peer);
    if (!person) return;
    this.strikes.set(person, { count: (this.strikes.get(person)?.count ?? 0) + weight, at: this.world.now() });
    if (!this.isBanned(person)) return;
    for (const [link, line] of this.lines) if (line.person === person) this.drop(link);
  }

  tick(): void {
    const now = this.world.now();
    for (const [peer, { at }] of this.strikes) if (now - at > BAN) this.strikes.delete(peer);
    for (const [id, { at }] of this.tenants) if (now - at > TENANCY) this.tenants.delete(id);
    if (this.plan.dial.length > 0) this.aim();
    // After a long piece of work the silence was ours, and the peers' messages are still queued behind this tick.
    const wasBusy = now - (this.tickedAt ?? now) > BUSY;
    this.tickedAt = now;
    for (const [link, line] of this.lines) {
      if (!line.peer || line.needed || this.keeps(line.peer)) line.neededAt = now;
      if (!wasBusy && (now - line.heardAt > SILENCE || now - line.neededAt > UNNEEDED)) this.drop(link);
    }
    // Others may want more of us than a phone should carry. They find somebody else.
    const guests = [...this.lines].filter(
      ([, { peer, person }]) => peer && person && !this.keeps(peer) && this.events.worth(person, peer) < 1,
    );
    for (const [link] of guests.slice(0, Math.max(0, this.linked().length - LIMITS.crowd))) this.drop(link);
    const { mark } = this.routes;
    this.beat();
    if (this.routes.mark !== mark) this.events.changed();
  }

  private aim(): void {
    const { prefix, slots } = this.address;
    const doors = this.plan.dial.flatMap(({ device, door }) => {
      const tenant = this.tenants.get(prefix + door)?.peer;
      return tenant && tenant !== device && this.routes.has(tenant) ? [] : prefix + door;
    });
    const ids = [...new Set([...(this.plan.seeks ? slots : []), ...doors])];
    if (String(ids) !== this.aimed) this.transport.aim(ids);
    this.aimed = String(ids);
  }

  private isBanned(person: PersonKey): boolean {
    return (this.strikes.get(person)?.count ?? 0) >= MAX_STRIKES;
  }

  private keeps(peer: DeviceKey): boolean {
    return this.plan.keep === 'all' || this.plan.keep.includes(peer);
  }

  private beat(): void {
    const now = this.world.now();
    const peers = [...this.lines.values()].flatMap(({ peer, person, distances }) =>
      peer && person ? [[peer, this.events.believes(person) ? distances : NOBODY] as const] : [],
    );
    const size = this.plan.keep === 'all' ? 'few' : 'crowd';
    const [horizon, { bare, whole }] = [HORIZON[size], BEAT[size]];
    const basis = [horizon, ...peers.flat()];
    if (basis.length !== this.basis.length || basis.some((part, index) => part !== this.basis[index]))
      this.routes = new Routes(this.signer.key, new Map(peers), horizon);
    this.basis = basis;
    for (const [link, line] of this.lines) {
      if (!line.peer) continue;
      const [routes, needed] = [this.routes.toldTo(line.peer), this.keeps(line.peer)];
      const links = routes + needed;
      if (line.told?.links !== links || now - line.told.at > whole) {
        line.told = { links, at: now };
        this.sendFrame(link, { kind: 'beat', routes: fromHex(routes), needed });
      } else if (now - (line.sentAt ?? 0) > bare) this.sendFrame(link, { kind: 'pulse' });
    }
  }

  /** The newest link to a peer: after a reload, the older one is dead. */
  private lineTo(peer: DeviceKey): [Link, Line] | undefined {
    return [...this.lines].findLast(([, line]) => line.peer === peer);
  }

  private open(link: Link, ends: Ends): void {
    // Links that never say who they are make way for those that may.
    const anonymous = [...this.lines].filter(([, line]) => !line.peer);
    if (anonymous.length >= MOST_ANONYMOUS) this.drop(anonymous[0][0]);
    const [challenge, now] = [this.world.randomBytes(32), this.world.now()];
    this.lines.set(link, { ends, challenge, heardAt: now, distances: new Map(), needed: true, neededAt: now });
    this.sendFrame(link, { kind: 'hello', protocol: PROTOCOL, author: this.signer.key, challenge });
  }

  private drop(link: Link): void {
    const line = this.lines.get(link);
    if (!line) return;
    this.lines.delete(link);
    this.transport.close(link);
    if (!line.peer) return;
    this.beat();
    this.events.changed();
  }

  private receive(link: Link, data: Uint8Array): void {
    const line = this.lines.get(link);
    if (!line) return;
    const frame = parseFrame(this.address.frameKey, data);
    if (typeof frame === 'string') {
      if (line.peer) this.strike(line.peer);
      else this.drop(link);
    } else if (!line.peer) this.shakeHands(link, line, frame);
    else {
      line.heardAt = this.world.now();
      if (frame.kind === 'message') this.events.received(line.peer, frame.message);
      else if (frame.kind === 'beat') {
        const { mark } = this.routes;
        Object.assign(line, { distances: readRoutes(frame.routes), needed: frame.needed });
        if (this.beats.spend(1, line.heardAt)) this.beat();
        if (this.routes.mark !== mark) this.events.changed();
      }
    }
  }

  private shakeHands(link: Link, line: Line, frame: Frame): void {
    // A proof names both ends of its link. Otherwise somebody could pass it on, and misbehave in the prover's name.
    const us = { author: this.signer.key, challenge: line.challenge, id: line.ends.ours };
    const digest = (prover: typeof us, checker: typeof us): Uint8Array =>
      hash('link', this.address.table, prover, checker);
    if (frame.kind === 'hello' && !line.claim) {
      if (frame.protocol !== PROTOCOL) {
        this.metOtherVersion = true;
        this.events.changed();
      } else if (frame.author === us.author) this.drop(link);
      else {
        line.claim = { author: frame.author, challenge: frame.challenge, id: line.ends.theirs };
        this.sendFrame(link, {
          kind: 'proof',
          signature: this.signer.sign(digest(us, line.claim)),
          ...this.signer.owner,
        });
      }
    } else if (frame.kind === 'proof' && line.claim) {
      const { author } = line.claim;
      const proven =
        verifySignature(author, digest(line.claim, us), frame.signature) &&
        isCertified(this.address.table, author, frame);
      if (proven && !this.isBanned(frame.person)) this.admit(line, author, frame.person);
      else this.drop(link);
    }
  }

  /** Room is counted in people, so nobody can crowd others out with many devices or links. */
  private admit(line: Line, peer: DeviceKey, person: PersonKey): void {
    const theirs = [...this.lines].filter(([, other]) => other.person === person);
    if (theirs.length >= LIMITS.linksPerPerson) this.drop(theirs[0][0]);
    const worth = new Map([[person, this.events.worth(person, peer)]]);
    for (const other of this.lines.values())
      if (other.person && other.peer) worth.set(other.person, this.events.worth(other.person, other.peer));
    worth.delete(this.signer.owner.person);
    if (worth.size >= LIMITS.linkedPeople) {
      // Of those who matter least the oldest link goes, so that a newcomer always gets in to say who they are.
      const least = Math.min(...worth.values());
      const [leaver] = [...worth].find(([other, value]) => value === least && other !== person) ?? [person];
      for (const [link, other] of this.lines) if ((other === line ? person : other.person) === leaver) this.drop(link);
      if (leaver === person) return;
    }
    line.peer = peer;
    line.person = person;
    this.tenants.set(line.ends.theirs, { peer, at: this.world.now() });
    if (this.tenants.size > MOST_TENANTS) this.tenants.clear();
    line.heardAt = this.world.now();
    this.beat();
    this.events.joined(peer);
    this.events.changed();
  }

  private sendFrame(link: Link, frame: Frame): void {
    const line = this.lines.get(link);
    if (line) line.sentAt = this.world.now();
    this.transport.send(link, makeFrame(this.address.frameKey, this.world.randomBytes(NONCE_BYTES), frame));
  }
}
