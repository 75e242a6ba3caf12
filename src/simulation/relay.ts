import type { Random } from '../engine/random';
import type { Draft } from '../net/relay-wire';
import type { Socket, SocketEvents } from '../net/sockets';
import type { MemoryNetwork } from './network';

type RelayEvent = Draft & { id: string };

/** Out of a hundred events, how many a relay takes and loses, repeats, follows with an invention, or fails to take. */
export interface Vices {
  drop: number;
  repeat: number;
  invent: number;
  fail: number;
}

export const VIRTUOUS: Vices = { drop: 0, repeat: 0, invent: 0, fail: 0 };

/** A relay's rules. They may refuse any message, with a reason or by a bare notice. */
export type RelayRules = (message: {
  address: number;
  node: number;
  text: string;
  isEvent: boolean;
  now: number;
}) => { reason: string } | { notice: string } | undefined;

interface Client {
  node: number;
  events: SocketEvents;
  subscriptions: Map<string, { tag: string; until: number }>;
}

/** A relay on the in-memory network, which can misbehave in every way that a real one may. */
export class MemoryRelay {
  vices = VIRTUOUS;
  policy: RelayRules = () => undefined;
  /** Nodes that share an address, as phones in one home do, are given the same. */
  addressOf: (node: number) => number = (node) => node;
  /** The most that it gives for one filter. */
  page = 500;
  /** A node that can't reach it hears nothing, and isn't told. */
  reaches: (node: number) => boolean = () => true;
  stored: RelayEvent[] = [];
  /** Every message that it has been sent. */
  readonly heard: { node: number; text: string }[] = [];
  private alive = true;
  private readonly clients = new Set<Client>();

  constructor(
    private readonly network: MemoryNetwork,
    private readonly random: Random,
  ) {}

  forget(): void {
    this.stored = [];
  }

  die(): void {
    this.alive = false;
    for (const { events } of this.clients) this.network.after(0, () => events.closed());
    this.clients.clear();
  }

  revive(): void {
    this.alive = true;
  }

  dial(node: number, events: SocketEvents): Socket {
    const client = { node, events, subscriptions: new Map() };
    if (this.alive) this.clients.add(client);
    this.later(node, () => (this.clients.has(client) ? events.opened() : events.closed()));
    return {
      send: (text) => this.later(node, () => this.clients.has(client) && this.receive(client, text)),
      close: () => this.clients.delete(client),
    };
  }

  /** Every message takes the same time, so each socket keeps its order. */
  private later(node: number, run: () => void): void {
    this.network.after(10, () => this.reaches(node) && run());
  }

  private tell(client: Client, ...message: unknown[]): void {
    this.later(client.node, () => this.clients.has(client) && client.events.received(JSON.stringify(message)));
  }

  private chance(vice: keyof Vices): boolean {
    return this.vices[vice] > 0 && this.random(100) < this.vices[vice];
  }

  private receive(client: Client, text: string): void {
    this.heard.push({ node: client.node, text });
    const [verb, first, filter] = JSON.parse(text);
    const refusal = this.policy({
      address: this.addressOf(client.node),
      node: client.node,
      text,
      isEvent: verb === 'EVENT',
      now: this.network.now,
    });
    if (refusal && 'notice' in refusal) this.tell(client, 'NOTICE', refusal.notice);
    else if (refusal && verb === 'EVENT') this.tell(client, 'OK', first.id, false, refusal.reason);
    else if (refusal) this.tell(client, 'CLOSED', first, refusal.reason);
    else if (verb === 'EVENT') this.publish(client, first);
    else if (verb === 'CLOSE') client.subscriptions.delete(first);
    else {
      const {
        '#x': [tag],
        until = Number.POSITIVE_INFINITY,
        limit,
      } = filter;
      const found = this.stored.filter((event) => event.tags[0][1] === tag && event.created_at <= until).reverse();
      client.subscriptions.set(first, { tag, until });
      for (const event of found.slice(0, Math.min(limit, this.page))) this.tell(client, 'EVENT', first, event);
      this.tell(client, 'EOSE', first);
    }
  }

  private publish(sender: Client, event: RelayEvent): void {
    const refused = this.chance('fail');
    this.tell(sender, 'OK', event.id, !refused, refused ? 'error: could not store the event' : '');
    if (refused || this.chance('drop')) return;
    this.stored.push(event);
    const old = this.stored[this.random(this.stored.length)];
    const invented = { ...event, content: `${event.content.slice(0, 40)}AAAA${event.content.slice(44)}` };
    const copies = [...(this.chance('invent') ? [invented] : []), event, ...(this.chance('repeat') ? [old] : [])];
    for (const client of this.clients) {
      for (const [id, { tag, until }] of client.subscriptions)
        if (tag === event.tags[0][1] && event.created_at <= until)
          for (const copy of copies) this.tell(client, 'EVENT', id, copy);
    }
  }
}

/** Makes a relay misbehave anew, forget, die or come back. */
export function upset(relay: MemoryRelay, random: Random): void {
  const dice = random(6);
  if (dice === 0) relay.forget();
  else if (dice === 1) relay.die();
  else if (dice < 4) relay.revive();
  else relay.vices = { drop: random(30), repeat: random(30), invent: random(30), fail: random(30) };
}
