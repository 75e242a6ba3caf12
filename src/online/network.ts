import * as v from 'valibot';
import type { Identity } from '../crypto/person';
import type { DeviceKey, PersonKey } from '../crypto/signature';
import type { GameId } from '../dealer/proposal';
import { Journal } from '../log/journal';
import type { Address } from '../net/address';
import { Mesh } from '../net/mesh';
import { RateLimits } from '../net/rate-limit';
import { GAME_POLICY } from '../records/sealed-log';
import type { Attendance } from '../room/party';
import { seatedRecords } from '../room/party';
import { isCalled, isCrowd, isSeated } from '../room/seating';
import type { TableHost } from './host';
import { planLinks } from './link-plan';
import type { OpenGame } from './open-game';
import { Presence } from './presence';
import { Reactions, reactionMessageSchema } from './reactions';
import type { Audience } from './relay-policy';
import { RelaySync } from './relay-sync';
import type { RoomStore, Source } from './room-store';
import { type Goods, RoomSync } from './room-sync';

export interface NetworkEvents {
  game(): OpenGame | undefined;
  /** Whether the page shows the lobby, and whether a game is being agreed on. */
  stage(): { inLobby: boolean; gathering: boolean; joinedHere: boolean };
  changed(): void;
  /** Another tab is writing with our key. */
  outrun(): void;
  withdrawn: readonly string[];
}

/** Who is there, this device included. */
export interface Here extends Attendance {
  size: number;
}

/** Everything that goes between one browser and the others at its table, by link and by relay. */
export class TableNetwork {
  readonly mesh: Mesh;
  readonly journal: Journal;
  readonly relays: RelaySync;
  readonly rooms: RoomSync;
  readonly presence: Presence;
  readonly reactions = new Reactions();
  /** Fetching a stored game for somebody costs a read of storage. */
  private readonly loans = new RateLimits<DeviceKey | null>([2, 1 / 2]);
  /** What the links were last planned from. */
  private steeredBy: unknown[] = [];

  constructor(
    code: string,
    address: Address,
    private readonly identity: Identity,
    private readonly host: TableHost,
    private readonly store: RoomStore,
    private readonly events: NetworkEvents,
  ) {
    const { device, person } = identity;
    const { room } = store;
    const { changed, outrun } = events;
    this.mesh = new Mesh(address, device, host.transport, host.world, {
      joined: (peer) => {
        this.rooms.greet(peer, room.records.of(person.key)?.item);
        this.journal.greet(peer);
      },
      received: (peer, message) => this.receive(peer, message),
      changed,
      worth: (other, key) => (events.game()?.isPlayer(other, key) ? 2 : Number(isSeated(room.view, other))),
      // A watcher's word must count for nothing with those who sit. Other watchers have no more to go on.
      believes: (other) => isSeated(room.view, other) || !isSeated(room.view, person.key),
    });
    this.journal = new Journal(address.table, device, host.vault, this.mesh, {
      changed,
      outrun,
      withdrawn: events.withdrawn,
      wanted: (peer, id) => this.lend(id, peer),
      isPlayer: (peer) => this.sourceOf(peer).isPlayer,
      supersedes: (peer) =>
        this.mesh.personAt(peer) === person.key && room.records.of(person.key)?.device === device.key,
      isContradicted: () => events.game()?.contradicted !== undefined,
    });
    this.presence = new Presence(address.table, device, this.mesh, host.world);
    this.rooms = new RoomSync(room, this.mesh, (peer, ...items) => this.take(this.sourceOf(peer), ...items), changed);
    this.relays = new RelaySync(code, device, this.journal, this.presence.rollCall, host, {
      audience: () => this.audience(),
      changed,
      reacted: (from, reaction) => this.hearReaction(from, reaction),
      received: ({ records = [], results = [] }, person) =>
        this.rooms.spread(this.take({ device: null, person, isPlayer: false }, records, results)),
      wanted: (id) => this.lend(id, null),
    });
  }

  get here(): Here {
    const { routes } = this.mesh;
    const others = [this.identity.device.key, ...this.relays.present.filter((device) => !routes.has(device))];
    return {
      has: (device) => routes.has(device) || others.includes(device),
      isSure: (device) => routes.has(device) || device === others[0],
      size: routes.size + others.length,
    };
  }

  /** Somebody is here who has no record, as a screen has none. */
  get hasOnlookers(): boolean {
    const { here } = this;
    const known = this.store.room.records.all.map(({ device }) => device);
    return here.size > known.filter(here.has).length || this.relays.reading.some((device) => !known.includes(device));
  }

  /** What our record is to say of where we can be dialled, once a link has shown that. */
  get whereabouts(): { door?: string | null } {
    const { door } = this.mesh;
    return door ? { door: isCrowd(this.store.room.view) || !door.isSlot ? door.name : null } : {};
  }

  start(): void {
    this.mesh.start({ relays: (list) => this.relays.use(list), woke: () => this.relays.wake() });
  }

  stop(): void {
    this.mesh.stop();
    this.relays.stop();
  }

  tick(): void {
    this.steer();
    for (const part of [this.mesh, this.journal, this.rooms, this.relays]) part.tick();
    this.poll();
  }

  /** Sends whatever has become due. */
  pump(): void {
    this.steer();
    this.poll();
    this.relays.pump();
  }

  react(reaction: number): void {
    if (!this.hearReaction(this.identity.device.key, reaction)) return;
    for (const peer of this.mesh.linked()) this.mesh.send(peer, { kind: 'reaction', reaction });
    this.relays.react(reaction);
  }

  private steer(): void {
    const { mesh, events, identity } = this;
    const { room } = this.store;
    const { view } = room;
    const game = events.game();
    const { inLobby } = events.stage();
    const watching = game && !game.plays && !inLobby ? (game.id as GameId) : null;
    const coming = inLobby ? this.company().filter(() => view.next && isCalled(view.next)) : [];
    const players = coming.length > 0 || (inLobby && !game?.plays) ? coming : (game?.cast.needed ?? []);
    const [linked, silent] = [mesh.linked(), mesh.silent()];
    const basis = [view, mesh.routes, watching, String(players), String(linked), String(silent)];
    if (basis.every((part, index) => part === this.steeredBy[index])) return;
    this.steeredBy = basis;
    mesh.follow(
      planLinks({
        device: identity.device.key,
        isCrowd: isCrowd(view),
        seated: seatedRecords(view),
        records: room.records.all,
        players: players.filter((device) => device !== identity.device.key),
        watching,
        linked,
        isReached: (device) => mesh.routes.has(device),
        isSilent: (device) => silent.includes(device),
      }),
    );
  }

  /** The devices of the next game, if we would be in it. */
  private company(): DeviceKey[] {
    const records = this.store.room.view.next?.records ?? [];
    return records.some(({ person }) => person === this.identity.person.key) ? records.map(({ device }) => device) : [];
  }

  private poll(): void {
    const polled = this.events.game()?.cast.polled.filter((device) => device !== this.identity.device.key) ?? [];
    const asked = this.presence.poll(polled);
    if (asked.length > 0) this.relays.ask(asked);
  }

  private receive(peer: DeviceKey, message: unknown): void {
    if (v.is(reactionMessageSchema, message)) this.hearReaction(peer, message.reaction);
    else if (this.presence.receive(peer, message, () => this.events.game()?.cast.needed ?? [])) this.events.changed();
    else if (!this.rooms.receive(peer, message)) this.journal.receive(peer, message);
  }

  private sourceOf(device: DeviceKey): Source {
    const person = this.mesh.personAt(device);
    return { device, person, isPlayer: this.events.game()?.isPlayer(person, device) ?? false };
  }

  private take(source: Source, records: readonly Uint8Array[], results: readonly Uint8Array[]): Goods {
    const { cheated, ...goods } = this.store.take(source, records, results);
    if (cheated && source.device) this.mesh.strike(source.device);
    if (this.store.hasWork) this.events.changed();
    return goods;
  }

  /** Hands a stored game to somebody who returns to it after the table has gone on. */
  private lend(id: string, peer: DeviceKey | null): void {
    if (!this.loans.spend(peer, 1, this.host.world.now())) return;
    void this.journal.load(id, { ...GAME_POLICY, introduced: null, admits: () => false }).then(
      (document) => {
        if (document.entries.length > 0) this.journal.lend(document, peer);
        this.relays.pump();
      },
      () => {},
    );
  }

  /** Only somebody who has a place can react. */
  private hearReaction(device: DeviceKey, reaction: number): boolean {
    const chair = this.store.room.view.chairs.find((one) => one.kind === 'person' && one.record.device === device);
    const heard = chair !== undefined && this.reactions.hear(chair.id as PersonKey, reaction, this.host.world.now());
    if (heard) this.events.changed();
    return heard;
  }

  private audience(): Audience {
    const { mesh, journal, events } = this;
    const { room } = this.store;
    const { key: device } = this.identity.device;
    const { inLobby, gathering, joinedHere } = events.stage();
    const game = events.game();
    const {
      needed = [],
      awaited = [],
      polled = [],
      thinking = false,
      ourTurn = false,
    } = (game?.plays || !inLobby ? game?.cast : undefined) ?? {};
    const { view } = room;
    const { next } = view;
    const isReached = (other: DeviceKey): boolean => mesh.routes.has(other);
    const company = isCrowd(view)
      ? next && isCalled(next)
        ? this.company()
        : []
      : seatedRecords(view).map((record) => record.device);
    const unready =
      next && isCalled(next)
        ? next.records.filter(({ accepts, device: one }) => accepts !== next.terms.id && company.includes(one))
        : [];
    // A watcher who gets the game over links needs none to each player.
    const isSpared = (other: DeviceKey): boolean =>
      !game?.plays && isCrowd(view) && isReached(other) && !mesh.linked().includes(other);
    const others = (devices: readonly DeviceKey[]): DeviceKey[] =>
      [...new Set(devices)].filter((one) => one !== device);
    // Behind the lobby a game stays open only for whoever may lack our last entries.
    const document = game?.plays || !inLobby ? game?.document : undefined;
    return {
      device,
      room,
      game: document,
      gathering,
      linked: mesh.linked(),
      isReached,
      thinking: thinking && !gathering,
      ourTurn,
      joinedHere,
      needed: others([...needed, ...(gathering ? company : [])]).filter((one) => !isSpared(one)),
      awaited: others([
        ...(inLobby ? [] : awaited.filter((one) => !isSpared(one))),
        ...(gathering ? unready.map((record) => record.device) : []),
      ]),
      polled: others(polled),
      dialling: mesh.reach === 'connecting' || mesh.reach === 'searching',
      late: document !== undefined && !joinedHere && document.chain(device).length === 0,
      caughtUp: journal.hasCaughtUp,
      contradicted: game?.contradicted !== undefined,
    };
  }
}
