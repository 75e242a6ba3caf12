import { encode } from '../crypto/encoding';
import { type Identity, personFrom } from '../crypto/person';
import { type GameId, NONCE, type Round } from '../dealer/proposal';
import { same } from '../engine/plain';
import { LimitError } from '../log/journal';
import { VaultError } from '../log/vault';
import { type Address, addressOf } from '../net/address';
import { clearLuggage, readLuggage } from '../records/luggage';
import type { SeatPass } from '../records/seat-pass';
import { NO_CONSENT } from '../room/consent';
import type { Span } from '../room/history';
import type { Offer } from '../room/offer';
import { isUnsureOf } from '../room/party';
import { Room } from '../room/room';
import { EventFeed } from '../view/event-feed';
import { act } from './acting';
import { Evening } from './evening';
import { factsOf, recordFor } from './facts';
import type { TableCommand, TableHost } from './host';
import { Keyring } from './keyring';
import { advanceStage, gameOf, type Prod, showsLobby } from './life-cycle';
import { TableNetwork } from './network';
import { broughtFloor, Notes } from './notes';
import { type Maker, offerAtStart } from './offering';
import type { OpenGame } from './open-game';
import { gameHostOf, inherit, knownTerms, openStored } from './opening';
import { RoomStore } from './room-store';
import { Scoreboard } from './scoreboard';
import { Scorekeeper } from './scorekeeper';
import { SealedGame } from './sealed-game';
import { Self } from './self';
import type { TableSnapshot } from './snapshot';
import { chatOf, tableSnapshot } from './table-snapshot';
import { UnsentEntries } from './unsent';
import { WriteLoop } from './write-loop';

const GAMES_REMEMBERED = 16;

/** One browser's place at an online table. It does the storing, sending and timing that the life cycle calls for. */
export class OnlineTable {
  readonly identity: Identity;
  readonly room: Room;
  readonly store: RoomStore;
  readonly network: TableNetwork;
  readonly self: Self;
  game: OpenGame | undefined;
  private trouble: TableSnapshot['trouble'] = null;
  /** A seat link for another seat than the one that this browser has. It is used only if its person says so. */
  private invitation: SeatPass | undefined;
  private appearance: Omit<Extract<TableCommand, { kind: 'appear' }>, 'kind'> | undefined;
  /** The offer that the page was last given, and the chat. */
  private shown: { offer?: Offer; chat?: string } = {};
  /** The game that this page joined at its step 0, so that no other device can have written in it. */
  private joinedHere: GameId | undefined;
  private joinedIn: Round[] = [];
  /** The open game has been opened only to be looked at. */
  private onlyLooks = false;
  private readonly scorekeeper: Scorekeeper;
  private span: Span;
  private readonly evening = new Evening();
  private readonly unsent: UnsentEntries;
  private readonly scoreboard = new Scoreboard();
  private readonly commands: TableCommand[] = [];
  private readonly feed = new EventFeed();
  private readonly loop = new WriteLoop(
    () => this.round(),
    (error) => this.fail(error),
  );

  private constructor(
    readonly code: string,
    readonly address: Address,
    readonly keyring: Keyring,
    readonly notes: Notes,
    private readonly host: TableHost,
  ) {
    const { shelf, vault, world } = host;
    const now = (): number => world.now();
    this.span = { tonight: host.screen === true, game: null };
    this.unsent = new UnsentEntries(notes.now.unsent, this);
    this.identity = keyring.identity;
    this.room = new Room(
      shelf,
      address.table,
      this.identity.person.key,
      (person) => this.game?.isPlayer(person) ?? false,
    );
    this.store = new RoomStore(this.room, vault, async () => (await host.older()).results, now);
    this.self = new Self(shelf, this.identity, this.room, notes, () => world.date());
    this.network = new TableNetwork(code, address, this.identity, host, this.store, {
      game: () => this.game,
      stage: () => {
        const { stage } = notes.now;
        const gathering = !('game' in stage) || this.game?.progress === 'starting';
        return { inLobby: showsLobby(stage), gathering, joinedHere: this.joinedHere === this.game?.id };
      },
      changed: () => {
        if (this.unsent.isHeld) this.unsent.watch();
        this.loop.wake();
      },
      outrun: () => this.stop('taken'),
      withdrawn: keyring.withdrawn,
    });
    const file = (result: Uint8Array): void => this.network.rooms.spread(this.store.file(result));
    this.scorekeeper = new Scorekeeper(this.identity, this.room.results, vault, () => world.date(), file);
  }

  /** With a pass, this browser is to write for the person that the pass was made for. */
  static async open(code: string, host: TableHost, link?: SeatPass): Promise<OnlineTable> {
    const address = addressOf(code);
    const { vault, world } = host;
    const luggage = await readLuggage(vault);
    const pass: SeatPass | undefined = link ?? luggage?.pass;
    if (link?.secret && link.floor)
      await vault.put(...(await broughtFloor(vault, personFrom(link.secret).key, link.floor)));
    const keyring = await Keyring.load(address.table, vault, world.randomBytes, host.profile);
    const notesOf = (): Promise<Notes> => Notes.load(vault, keyring.identity.person.key, world.randomBytes(NONCE));
    let table = new OnlineTable(code, address, keyring, await notesOf(), host);
    await table.load();
    const isAnother = pass?.secret !== undefined && !keyring.isActive(pass.secret);
    if (isAnother && (table.self.isSeated || table.game?.plays)) table.invitation = pass;
    else if (pass) {
      if (pass.secret && isAnother) {
        await keyring.use(pass.secret);
        table = new OnlineTable(code, address, keyring, await notesOf(), host);
        await table.load();
      }
      await table.notes.note({
        takesOver: pass.secret !== undefined,
        replaces: pass.replaces ?? null,
      });
    }
    if (luggage) {
      // Its owner has said that it is theirs, in bringing it here.
      if (!link) await keyring.confirm();
      await table.store.unpack(luggage);
      await clearLuggage(vault);
    }
    table.network.start();
    table.loop.start();
    return table;
  }

  get stopped(): boolean {
    return this.loop.stopped;
  }

  /** Resolves when there is nothing more to write. */
  get idle(): Promise<void> {
    return this.loop.idle;
  }

  command(command: TableCommand): void {
    if (this.host.screen && command.kind !== 'watch' && command.kind !== 'lobby') return;
    this.commands.push(command);
    this.loop.wake();
  }

  /** Call this about once a second. It only finds dead links and lost messages; play never waits for it. */
  tick(): void {
    if (this.loop.stopped) return;
    const { game, network, store } = this;
    network.tick();
    if (this.evening.hasSlept(this.host.world.date())) this.loop.wake();
    if (this.unsent.isHeld && this.unsent.watch() === null) this.loop.wake();
    if (isUnsureOf(this.room.view.party, this.identity.person.key)) this.loop.wake();
    const { here } = network;
    if (game?.cast.needed.some((device) => device !== this.identity.device.key && here.has(device)))
      this.scorekeeper.meet();
    const isNew =
      game?.plays && game.document.chain(this.identity.device.key).length === 0 && this.self.writer === 'here';
    if (store.hasWork || game?.progress === 'starting' || (isNew && game.progress === 'live')) this.loop.wake();
  }

  stop(trouble: TableSnapshot['trouble'] = null): void {
    if (this.loop.stopped) return;
    this.loop.stop();
    this.trouble = trouble;
    this.network.stop();
    if (trouble) this.show();
  }

  /** What another browser needs in order to be our person. */
  seatPass(): SeatPass {
    return { secret: this.identity.secret, floor: this.self.floor(this.game) ?? undefined };
  }

  private async load(): Promise<void> {
    const { host, notes, keyring, store, room, identity } = this;
    await store.load();
    if (notes.now.record) room.records.receive(notes.now.record, 'stored');
    if (notes.wereBlank && keyring.isInherited) {
      const noted = await inherit(host, identity, store, this.self);
      await this.publish();
      await notes.note(noted);
    }
    await this.openGame(gameOf(notes.now.stage));
  }

  private async arrive(): Promise<void> {
    const { leavesResult, ...noted } = this.evening.arrive(this.situation());
    await this.notes.note(noted);
    if (leavesResult) this.command({ kind: 'lobby' });
  }

  private async openGame(id: GameId | null): Promise<void> {
    const { host, notes, network } = this;
    const { floor, past } = notes.now;
    // Anybody can put our name in a proposal. We sign only in the game that our own floor names.
    const onlyLooks = id === past || id !== floor?.game;
    if (!id || (id === this.game?.id && (onlyLooks || !this.onlyLooks))) return;
    const stored = await host.vault.get(`terms/${id}`);
    const joinedHere = this.joinedHere === id;
    this.onlyLooks = stored ? onlyLooks : id === past;
    this.scorekeeper.open(joinedHere);
    const gameHost = gameHostOf(host, this, { isPast: this.onlyLooks, joinedHere, wake: () => this.loop.wake() });
    this.game = await openStored(id, stored, gameHost, host, notes.now.game);
    network.journal.share(this.game?.document, joinedHere);
  }

  private fail(error: unknown): void {
    if (error instanceof VaultError) this.stop(error.code === 'taken' ? 'taken' : 'storage');
    else if (error instanceof LimitError) this.stop('limit');
    else {
      console.error(error);
      this.stop('fault');
    }
  }

  /** The only place that writes, one entry at a time, so that an entry is never made from a state that has moved on. */
  private async round(): Promise<void> {
    const { network, self, notes, store } = this;
    if (this.evening.hasSlept(this.host.world.date())) await this.arrive();
    this.game?.advance();
    const overtaken = this.unsent.overtaken();
    if (overtaken) return this.withdraw(overtaken.hash);
    if (self.floor(this.game)?.game !== notes.now.floor?.game) await notes.note({ floor: self.floor(this.game) });
    await this.prod({ kind: 'look' });
    if (this.game) await this.openGame(this.game.id as GameId);
    const mayHaveSat = !this.host.screen && (this.keyring.isInherited || !this.keyring.isOwn);
    await self.follow(network.rooms.hasCaughtUp || network.relays.hasReadRoom, mayHaveSat);
    const command = this.commands.shift();
    if (command) {
      this.loop.wake();
      await this.obey(command);
    }
    if (this.loop.stopped) return;
    await this.scorekeeper.keep(this.game);
    await this.publish();
    const { game } = this;
    // Our own move goes out before the page is told of anything; other news is shown before we spend time on proofs.
    if (!command) this.show();
    const statement = game?.next();
    // Whatever else we owe at once, such as our part of a roll, goes to a relay in the same event.
    if (!statement) network.pump();
    // A link or a backup may be made at any moment, and must know of all that our entries rest on.
    await notes.note({
      floor: self.floor(game),
      unsent: this.unsent.watch(),
      ...(game && !statement && { game: game.memory }),
    });
    if (game && statement) game.wrote(await network.journal.write(game.document, statement));
    if (game && statement && command?.kind === 'move' && !this.owesAtOnce(game)) network.pump();
    store.save(() => this.loop.wake());
  }

  private owesAtOnce(game: OpenGame): boolean {
    game.advance();
    const { awaited, thinking } = game.cast;
    return !thinking && awaited.includes(this.identity.device.key);
  }

  private async prod(prod: Prod): Promise<void> {
    const { notes, room, host } = this;
    const { stage, effects } = advanceStage(notes.now.stage, prod, factsOf(this.situation()));
    // The room may change while we store, so terms are shown in the very moment in which they are accepted.
    if (stage.kind === 'offered' && !same(stage, notes.now.stage)) this.show();
    for (const effect of effects) {
      if (effect.kind === 'back-out') {
        if (this.game instanceof SealedGame) this.game.backsOut = true;
        continue;
      }
      const { game: id } = effect;
      const terms = knownTerms(host.shelf, room, this.self.record, id);
      if (terms) await host.vault.once(`terms/${id}`, encode(terms.proposal));
      const opened = [...notes.now.opened.filter((other) => other !== id), id].slice(-GAMES_REMEMBERED);
      const joining = effect.kind === 'join' && { nonce: host.world.randomBytes(NONCE), floor: this.self.floorAt(id) };
      const round = terms?.proposal.round;
      if (joining && round) this.joinedIn = [...this.joinedIn, round].slice(-GAMES_REMEMBERED);
      else if (joining) this.self.leaveRound();
      await notes.note({ stage, opened, past: prod.kind === 'recall' ? id : null, ...joining });
      if (joining) this.joinedHere = id;
      await this.openGame(id);
      this.loop.wake();
    }
    if (!same(stage, notes.now.stage)) this.loop.wake();
    await notes.note({ stage });
  }

  private situation() {
    const { room, self, game, host, identity, joinedIn } = this;
    const moment = { now: host.world.now(), date: Math.round(host.world.date()) };
    const learning = Boolean(this.appearance?.busy);
    return { shelf: host.shelf, room, self, game, identity, learning, joinedIn, notes: this.notes.now, ...moment };
  }

  private async publish(): Promise<void> {
    const { network, scoreboard } = this;
    const situation = this.situation();
    const derived = recordFor(
      situation,
      scoreboard.scores(situation, () => network.hasOnlookers),
    );
    const record = await this.self.sign({ ...derived, ...network.whereabouts, ...this.appearance }, this.shown.offer);
    if (!record || this.loop.stopped) return;
    this.store.put(record);
    network.rooms.spread({ records: [record.item], results: [] });
    this.loop.wake();
  }

  /** This device has stored something that another has overtaken. It goes on under a new key, and never sends that. */
  private async withdraw(entry: string): Promise<void> {
    await this.notes.note({ heirOf: this.identity.device.key });
    await this.keyring.withdraw(entry);
    this.stop();
    this.host.reopen();
  }

  private async obey(command: TableCommand): Promise<void> {
    const { self, game, room, host, network, notes } = this;
    const seen = ('seen' in command && command.seen) || this.shown.offer?.settings || NO_CONSENT;
    switch (command.kind) {
      case 'appear':
        this.appearance = { picture: command.picture, busy: command.busy };
        return;
      case 'span':
        this.span = command.span;
        return;
      case 'ready':
        await self.ready(seen);
        return this.prod(command);
      case 'recall':
        if (!room.results.signed(command.game) || command.game === game?.id || !showsLobby(notes.now.stage)) return;
        return this.prod(command);
      case 'start':
      case 'rematch':
        if (game?.progress !== 'live' || !game.plays) self.takeOver();
        await self.offer(offerAtStart(room, host.world.randomBytes(32)));
        await this.publish();
        return this.prod({ kind: 'start', company: command.company });
      case 'lobby':
      case 'watch':
        return this.prod(command.kind === 'watch' ? command : { kind: 'lobby' });
      case 'react':
        return network.react(command.reaction);
      case 'use-link':
      case 'keep-link':
      case 'own-seat':
        return this.answerLink(command.kind);
      case 'dispute':
        return this.scorekeeper.dispute(command.game ?? game?.id ?? '', game);
      default:
        return act(command, this.situation(), seen, () => this.maker());
    }
  }

  private maker(): Maker {
    const { shelf, world } = this.host;
    const { here } = this.network;
    const [me, date] = [this.identity.person.key, Math.round(world.date())];
    return { shelf, me, date, random: world.randomBytes(32), here };
  }

  private async answerLink(answer: 'use-link' | 'keep-link' | 'own-seat'): Promise<void> {
    const { invitation, keyring, host } = this;
    this.invitation = undefined;
    if (answer === 'keep-link') return keyring.confirm();
    if (answer === 'use-link' && invitation?.secret) await keyring.use(invitation.secret);
    else if (answer === 'own-seat' && !invitation && !keyring.isOwn) await keyring.useOwn();
    else return;
    this.stop();
    host.reopen(invitation);
  }

  private show(): void {
    const { game, room, store, keyring, host, code, network, trouble } = this;
    const link = this.invitation ? 'offered' : keyring.unconfirmed ? 'unconfirmed' : keyring.isOwn ? null : 'kept';
    const snapshot = tableSnapshot({
      ...this.situation(),
      code,
      network,
      trouble,
      link,
      span: this.span,
    });
    const chat = `${store.chat.edition} ${[...room.view.names.values()]}`;
    if (chat !== this.shown.chat) snapshot.chat = chatOf(store.chat, room.view, this.identity.person.key);
    this.shown = { offer: room.view.offer, chat };
    host.show({
      ...snapshot,
      game: snapshot.game && this.feed.trim(snapshot.game, host.staged ? game?.backstage() : undefined),
    });
  }
}
