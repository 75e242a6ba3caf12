import { NONCE_BYTES } from '../crypto/box';
import { hash } from '../crypto/hash';
import { isCertified } from '../crypto/person';
import { type DeviceKey, type Owner, type PersonKey, type Signer, verifySignature } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { Address } from './address';
import { type Frame, MOST_DEVICES, makeFrame, PROTOCOL, parseFrame } from './frame';
import type { Ends, Link, Reach, Transport, TransportEvents } from './transport';

/** Time and chance, passed in so that whole tables can be simulated. */
export interface World {
  now(): number;
  randomBytes(length: number): Uint8Array;
}

export interface MeshEvents {
  joined(peer: DeviceKey): void;
  received(peer: DeviceKey, message: unknown): void;
  /** Who is here, or how we stand with the broker, has changed. */
  changed(): void;
  /** How much we need a link to this person. When links run out, one who matters less makes way. */
  worth(person: PersonKey, device: DeviceKey): number;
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
  linked: DeviceKey[];
  heard: DeviceKey[];
  /** When we last sent anything on it, and what we last told it of our links, and when. */
  sentAt?: number;
  told?: { links: string; at: number };
}

/** A link that has been silent this long is dead, whether or not it ever says so. */
export const SILENCE = 7000;
/** On a slow line every beat counts. A quiet link gets a bare one, and our links only when they change, or now and then. */
const BEAT = { bare: 1500, whole: 20_000 };
const BUSY = 3000;
const MAX_STRIKES = 10;
const BAN = 60_000;
const MOST_ANONYMOUS = LIMITS.linkedPeople * 2;

/** Turns anonymous links into peers known by their signing keys, and keeps track of who is here. */
export class Mesh {
  reach: Reach = 'connecting';
  /** A peer runs another version of the protocol. */
  metOtherVersion = false;
  private tickedAt: number | undefined;
  private readonly lines = new Map<Link, Line>();
  private readonly strikes = new Map<PersonKey, { count: number; at: number }>();

  constructor(
    private readonly address: Address,
    private readonly signer: Signer & { owner: Owner },
    private readonly transport: Transport,
    private readonly world: World,
    private readonly events: MeshEvents,
  ) {}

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
    return [...new Set([...this.lines.values()].flatMap((line) => line.peer ?? []))].slice(0, MOST_DEVICES);
  }

  personAt(peer: DeviceKey): PersonKey | undefined {
    return this.lineTo(peer)?.[1].person;
  }

  beyond(from: DeviceKey): DeviceKey[] {
    const theirs = this.lineTo(from)?.[1].linked ?? [];
    return this.linked().filter((peer) => peer !== from && !theirs.includes(peer));
  }

  /** Everyone within three links of us, ourselves included. */
  present(): Set<DeviceKey> {
    const far = [...this.lines.values()].flatMap((line) => line.heard);
    return new Set([this.signer.key, ...this.near(), ...far]);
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
    // After a long piece of work the silence was ours, and the peers' messages are still queued behind this tick.
    const wasBusy = now - (this.tickedAt ?? now) > BUSY;
    this.tickedAt = now;
    for (const [link, line] of this.lines) if (!wasBusy && now - line.heardAt > SILENCE) this.drop(link);
    this.beat();
  }

  private isBanned(person: PersonKey): boolean {
    return (this.strikes.get(person)?.count ?? 0) >= MAX_STRIKES;
  }

  private near(): DeviceKey[] {
    const peers = [...this.lines.values()].flatMap((line) => line.linked);
    return [...new Set([...this.linked(), ...peers])].slice(0, MOST_DEVICES);
  }

  private beat(): void {
    const linked = this.linked();
    const heard = this.near().filter((peer) => !linked.includes(peer) && peer !== this.signer.key);
    const frame = { kind: 'beat' as const, linked, heard: heard.sort() };
    const [links, now] = [String([frame.linked, '', frame.heard]), this.world.now()];
    for (const [link, line] of this.lines) {
      if (!line.peer) continue;
      if (line.told?.links !== links || now - line.told.at > BEAT.whole) {
        line.told = { links, at: now };
        this.sendFrame(link, frame);
      } else if (now - (line.sentAt ?? 0) > BEAT.bare) this.sendFrame(link, { kind: 'pulse' });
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
    const challenge = this.world.randomBytes(32);
    this.lines.set(link, { ends, challenge, heardAt: this.world.now(), linked: [], heard: [] });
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
        const changed = String([line.linked, line.heard]) !== String([frame.linked, frame.heard]);
        line.linked = frame.linked;
        line.heard = frame.heard;
        if (changed) this.events.changed();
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
