import { NONCE_BYTES } from '../crypto/box';
import { hash } from '../crypto/hash';
import { isCertified } from '../crypto/person';
import { type Author, type Owner, type Signer, verifySignature } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { Address } from './address';
import { type Frame, makeFrame, PROTOCOL, parseFrame } from './frame';
import type { Ends, Link, Reach, Transport, TransportEvents } from './transport';

/** Time and chance, passed in so that whole tables can be simulated. */
export interface World {
  now(): number;
  randomBytes(length: number): Uint8Array;
}

export interface MeshEvents {
  joined(peer: Author): void;
  received(peer: Author, message: unknown): void;
  /** Who is here, or how we stand with the broker, has changed. */
  changed(): void;
  /** Seated players get in however full the table is. */
  isSeated(person: Author, device: Author): boolean;
}

interface Line {
  ends: Ends;
  challenge: Uint8Array;
  /** Who the other end says it is, and the challenge that it set. */
  claim?: { author: Author; challenge: Uint8Array; id: string };
  /** Set once the claim is proven. */
  peer?: Author;
  person?: Author;
  heardAt: number;
  linked: Author[];
  heard: Author[];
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
const MOST_ANONYMOUS = LIMITS.people * 2;

/** Turns anonymous links into peers known by their signing keys, and keeps track of who is here. */
export class Mesh {
  reach: Reach = 'connecting';
  /** Why a peer turned us away, if one has. */
  rebuff: 'full' | 'other-version' | null = null;
  private tickedAt: number | undefined;
  private readonly lines = new Map<Link, Line>();
  private readonly strikes = new Map<Author, { count: number; at: number }>();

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

  linked(): Author[] {
    return [...new Set([...this.lines.values()].flatMap((line) => line.peer ?? []))].slice(0, LIMITS.authors);
  }

  beyond(from: Author): Author[] {
    const theirs = this.lineTo(from)?.[1].linked ?? [];
    return this.linked().filter((peer) => peer !== from && !theirs.includes(peer));
  }

  /** Everyone within three links of us, ourselves included. */
  present(): Set<Author> {
    const far = [...this.lines.values()].flatMap((line) => line.heard);
    return new Set([this.signer.author, ...this.near(), ...far]);
  }

  /** Two tabs may hold one key. Both must hear, or the older would never learn that it has lost the seat. */
  send(to: Author, message: unknown): void {
    for (const [link, line] of this.lines) if (line.peer === to) this.sendFrame(link, { kind: 'message', message });
  }

  /** A person who keeps breaking the rules loses their links for a minute. Others may still relay their entries. */
  strike(peer: Author, weight = 1): void {
    const person = this.lineTo(peer)?.[1].person;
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

  private isBanned(person: Author): boolean {
    return (this.strikes.get(person)?.count ?? 0) >= MAX_STRIKES;
  }

  private near(): Author[] {
    const peers = [...this.lines.values()].flatMap((line) => line.linked);
    return [...new Set([...this.linked(), ...peers])].slice(0, LIMITS.authors);
  }

  private beat(): void {
    const linked = this.linked();
    const heard = this.near().filter((peer) => !linked.includes(peer) && peer !== this.signer.author);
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
  private lineTo(peer: Author): [Link, Line] | undefined {
    return [...this.lines].findLast(([, line]) => line.peer === peer);
  }

  private open(link: Link, ends: Ends): void {
    // Links that never say who they are make way for those that may.
    const anonymous = [...this.lines].filter(([, line]) => !line.peer);
    if (anonymous.length >= MOST_ANONYMOUS) this.drop(anonymous[0][0]);
    const { challenge } = this.makeAnonymous(link, ends);
    this.sendFrame(link, { kind: 'hello', protocol: PROTOCOL, author: this.signer.author, challenge });
  }

  private makeAnonymous(link: Link, ends: Ends): Line {
    const line = { ends, challenge: this.world.randomBytes(32), heardAt: this.world.now(), linked: [], heard: [] };
    this.lines.set(link, line);
    return line;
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
      else if (frame.kind === 'full') {
        this.makeAnonymous(link, line.ends);
        this.turnedAway('full');
      } else if (frame.kind === 'beat') {
        if (this.rebuff === 'full') this.rebuff = null;
        const changed = String([line.linked, line.heard]) !== String([frame.linked, frame.heard]);
        line.linked = frame.linked;
        line.heard = frame.heard;
        if (changed) this.events.changed();
      }
    }
  }

  private shakeHands(link: Link, line: Line, frame: Frame): void {
    // A proof names both ends of its link. Otherwise somebody could pass it on, and misbehave in the prover's name.
    const us = { author: this.signer.author, challenge: line.challenge, id: line.ends.ours };
    const digest = (prover: typeof us, checker: typeof us): Uint8Array =>
      hash('link', this.address.table, prover, checker);
    if (frame.kind === 'hello' && !line.claim) {
      if (frame.protocol !== PROTOCOL) this.turnedAway('other-version');
      else if (frame.author === us.author) this.drop(link);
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
  private admit(line: Line, peer: Author, person: Author): void {
    const theirs = [...this.lines].filter(([, other]) => other.person === person);
    if (theirs.length >= LIMITS.linksPerPerson) this.drop(theirs[0][0]);
    const others = [...this.lines.values()].filter(
      (other) => other.person && other.person !== person && other.person !== this.signer.owner.person,
    );
    if (person !== this.signer.owner.person && new Set(others.map((other) => other.person)).size + 1 >= LIMITS.people) {
      const isWatcher = (other: Line): boolean => !this.events.isSeated(other.person ?? '', other.peer ?? '');
      const watcher = this.events.isSeated(person, peer) ? others.findLast(isWatcher)?.person : person;
      for (const [evicted, other] of this.lines) {
        if (watcher === undefined || (other === line ? person : other.person) !== watcher) continue;
        this.sendFrame(evicted, { kind: 'full' });
        // The link stays open, unheard, until it falls silent, so that the news arrives.
        this.makeAnonymous(evicted, other.ends);
      }
      if (watcher === person) return;
    }
    line.peer = peer;
    line.person = person;
    line.heardAt = this.world.now();
    this.beat();
    this.events.joined(peer);
    this.events.changed();
  }

  private turnedAway(reason: 'full' | 'other-version'): void {
    this.rebuff = reason;
    this.events.changed();
  }

  private sendFrame(link: Link, frame: Frame): void {
    const line = this.lines.get(link);
    if (line) line.sentAt = this.world.now();
    this.transport.send(link, makeFrame(this.address.frameKey, this.world.randomBytes(NONCE_BYTES), frame));
  }
}
