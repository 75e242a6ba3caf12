import * as v from 'valibot';
import type { Identity } from '../crypto/person';
import type { Author, Signer } from '../crypto/signature';
import { ChatRate } from '../lobby/chat';
import { common } from '../lobby/consent';
import { Desk } from '../lobby/desk';
import { Keyring } from '../lobby/keyring';
import type { Lobby } from '../lobby/lobby';
import { isSeated } from '../lobby/places';
import type { Settings } from '../lobby/proposal';
import { Talk } from '../lobby/talk';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { Journal, LimitError } from '../log/journal';
import { VaultError } from '../log/vault';
import { type Address, addressOf } from '../net/address';
import { Mesh } from '../net/mesh';
import { makeSealedFile } from '../records/saved-game';
import type { SeatPass } from '../records/seat-pass';
import { Agreeing } from './agreeing';
import { Archivist } from './archivist';
import { obey } from './commands';
import { Courier } from './courier';
import { errandsOf } from './errands';
import { EventFeed } from './event-feed';
import { backstageOf } from './game-snapshot';
import { HandOver } from './hand-over';
import { Inheritance } from './inheritance';
import type { OnlineGame } from './online-game';
import { Programme } from './programme';
import { Reactions, reactionMessageSchema } from './reactions';
import { Scorekeeper } from './scorekeeper';
import type { TableSnapshot } from './snapshot';
import type { TableCommand, TableHost } from './table-host';
import { tableSnapshot } from './table-snapshot';
import { WriteLoop } from './write-loop';

/** One browser's place at an online table. It joins the parts, and runs them on messages alone. */
export class OnlineTable {
  readonly identity: Identity;
  readonly mesh: Mesh;
  readonly journal: Journal;
  readonly courier: Courier;
  talk!: Talk;
  desk!: Desk;
  agreeing!: Agreeing;
  programme!: Programme;
  handOver!: HandOver;
  trouble: TableSnapshot['trouble'] = null;
  /** A seat link for another seat than the one that this browser has. It is used only if its person says so. */
  invitation: SeatPass | undefined;
  /** The settings that the page was last given. */
  shownSettings: Settings | null = null;

  readonly reactions = new Reactions();

  private scorekeeper!: Scorekeeper;
  private inheritance: Inheritance | undefined;
  private readonly archivist: Archivist;
  private readonly commands: TableCommand[] = [];
  private readonly chatRate = new ChatRate(3);
  private readonly feed = new EventFeed();
  private shownChat = -1;
  private readonly loop = new WriteLoop(
    () => this.round(),
    (error) => this.fail(error),
  );

  private constructor(
    readonly code: string,
    readonly address: Address,
    readonly keyring: Keyring,
    readonly host: TableHost,
  ) {
    this.identity = keyring.identity;
    this.mesh = new Mesh(address, this.identity.device, host.transport, host.world, {
      joined: (peer) => this.journal.greet(peer),
      received: (peer, message) => {
        if (v.is(reactionMessageSchema, message)) this.hearReaction(peer, message.reaction);
        else this.journal.receive(peer, message);
      },
      changed: () => this.wake(),
      isSeated: (person, device) => this.isPlayer(person, device),
    });
    this.journal = new Journal(address.table, this.signer, host.vault, this.mesh, {
      added: (document, entries, live) => this.notice(document, entries, live),
      forked: () => this.wake(),
      caughtUp: () => this.wake(),
      outrun: () => this.stop('taken'),
      unopened: (from, name, entries) => {
        const isAsking = from !== null && entries.length === 0;
        if (this.talk.hearOfOther(from, name, entries) || (isAsking && this.archivist.hear(from, name))) this.wake();
      },
    });
    this.courier = new Courier(
      code,
      this.signer,
      this.journal,
      host,
      () => errandsOf(this, this.inheritance?.document),
      { changed: () => this.wake(), reacted: (device, reaction) => this.hearReaction(device, reaction) },
    );
    this.archivist = new Archivist(host.shelf, address.table, host.vault, this.journal);
  }

  /** With a pass, this browser asks for the place and seat of the person that the pass was made for. */
  static async open(code: string, host: TableHost, pass?: SeatPass): Promise<OnlineTable> {
    const address = addressOf(code);
    const { vault, world } = host;
    const keyring = await Keyring.load(address.table, vault, world.randomBytes);
    const { notes } = await Desk.load(vault, keyring.identity.device.author);
    const hasSeat = notes.consent !== null || (await vault.entries('lobby')).length > 0;
    const secret = pass && 'secret' in pass && !keyring.isActive(pass.secret) ? pass.secret : undefined;
    if (secret && !hasSeat) await keyring.use(secret);
    const table = new OnlineTable(code, address, keyring, host);
    if (secret && hasSeat) table.invitation = pass;
    await table.load(table.invitation ? undefined : pass);
    return table;
  }

  private async load(pass: SeatPass | undefined): Promise<void> {
    const { host, journal, identity } = this;
    const { shelf, vault } = host;
    const { table } = this.address;
    const talk = await Talk.load(shelf, journal, vault, identity.person.author);
    const desk = await Desk.load(vault, this.signer.author);
    const inheritance = await Inheritance.load(shelf, journal, vault, this.signer.author, pass);
    const agreeing = new Agreeing(shelf, table, identity, talk, desk);
    Object.assign(this, { talk, desk, inheritance, agreeing });
    this.scorekeeper = await Scorekeeper.load(table, identity, talk, vault);
    this.handOver = new HandOver(identity, talk, desk, agreeing, inheritance);
    const wake = (): void => this.wake();
    this.programme = new Programme({ table, host, identity, journal, talk, desk, agreeing, inheritance, wake });
    if (pass && 'secret' in pass && pass.consent)
      await desk.note({ consent: common(desk.notes.consent ?? pass.consent, pass.consent) });
    if (pass) await this.handOver.claim('author' in pass ? pass.author : null);
    await this.programme.resume();
    for (const document of [...Object.values(talk.documents), inheritance?.document])
      if (document) journal.share(document);
    this.mesh.start({ relays: (list) => this.courier.use(list), woke: () => this.courier.wake() });
    this.loop.start();
  }

  get signer(): Signer {
    return this.identity.device;
  }

  get game(): OnlineGame | undefined {
    return this.programme.game;
  }

  /** The table was begun in format 1. */
  get isInherited(): boolean {
    return this.inheritance !== undefined;
  }

  get lobby(): Lobby {
    return this.talk.lobby;
  }

  get stopped(): boolean {
    return this.loop.stopped;
  }

  /** Resolves when there is nothing more to write. */
  get idle(): Promise<void> {
    return this.loop.idle;
  }

  command(command: TableCommand): void {
    this.commands.push(command);
    this.wake();
  }

  /** Call this about once a second. It only finds dead links and lost messages; play never waits for it. */
  tick(): void {
    if (this.loop.stopped) return;
    this.mesh.tick();
    this.journal.tick();
    this.courier.tick();
    this.archivist.tick();
    if (this.talk.tick()) this.wake();
  }

  stop(trouble: TableSnapshot['trouble'] = null): void {
    if (this.loop.stopped) return;
    this.loop.stop();
    this.trouble = trouble;
    this.mesh.stop();
    this.courier.stop();
    if (trouble) this.show();
  }

  /** What another browser needs in order to be our person. */
  seatPass(): SeatPass {
    const { game } = this;
    const me = game?.terms.format === 1 ? game.player?.me : undefined;
    const seat = game && me ? { id: game.terms.id, person: me.person, seed: me.secrets.seed } : null;
    const consent = this.desk.notes.consent && this.agreeing.consent;
    return { secret: this.identity.secret, game: seat, ...(consent && { consent }) };
  }

  /** The open game as a file, once it has its result. */
  savedGame(): string | undefined {
    const { game } = this;
    return game?.outcome
      ? makeSealedFile(game.referee.sitting, game.document, game.contract.signatures, this.signer)
      : undefined;
  }

  async goToLobby(): Promise<void> {
    if (this.programme.playing || this.programme.inLobby) return;
    await this.agreeing.arrive();
    await this.desk.note({ left: true, rematch: null });
  }

  async answerLink(answer: 'use-link' | 'keep-link' | 'own-seat'): Promise<void> {
    const { invitation, keyring, host } = this;
    this.invitation = undefined;
    if (answer === 'keep-link') await keyring.confirm();
    else if (answer === 'use-link' && invitation && 'secret' in invitation) {
      await keyring.use(invitation.secret);
      this.stop();
      host.reopen(invitation);
    } else if (answer === 'own-seat' && !invitation && !keyring.isOwn) {
      await keyring.useOwn();
      this.stop();
      host.reopen();
    }
  }

  react(reaction: number): void {
    if (!this.hearReaction(this.signer.author, reaction)) return;
    for (const peer of this.mesh.linked()) this.mesh.send(peer, { kind: 'reaction', reaction });
    this.courier.react(reaction);
  }

  /** Only somebody who has a place can react. */
  private hearReaction(device: Author, reaction: number): boolean {
    const person = this.lobby.places.find((place) => place.kind === 'person' && place.device === device)?.id;
    const heard = person !== undefined && this.reactions.hear(person, reaction, this.host.world.now());
    if (heard) this.wake();
    return heard;
  }

  private isPlayer(person: Author, device: Author): boolean {
    const people = this.game && !this.game.ended ? this.game.terms.proposal.people : undefined;
    return (
      people?.some(({ key, author }) => (key ? key === person : author === device)) ?? isSeated(this.lobby, person)
    );
  }

  private notice(document: LogDocument, entries: Entry[], live: Author | null): void {
    const { lobby, chat } = this.talk.documents;
    for (const entry of document === chat ? entries : []) {
      if (entry.author === live && !this.chatRate.allows(chat.personOf(entry), this.host.world.now()))
        this.mesh.strike(live);
    }
    const own = entries.some(({ author }) => author === this.signer.author);
    if ((document !== lobby && document !== chat) || this.talk.hear(document, own)) this.wake();
  }

  private wake(): void {
    this.loop.wake();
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
    const { talk, programme, agreeing, desk, journal } = this;
    await talk.follow();
    this.game?.advance();
    if (this.game) journal.retry(this.game.document);
    await programme.follow();
    await this.handOver.follow(this.game, journal.hasCaughtUp(talk.documents.lobby));
    await agreeing.correct();
    await agreeing.narrow();
    if (desk.notes.rematch && desk.notes.rematch !== agreeing.company) await this.goToLobby();
    const command = this.commands.shift();
    if (command) {
      this.wake();
      await obey(this, command);
    }
    // Our own move goes out before the page is told of anything; other news is shown before we spend time on proofs.
    if (this.loop.stopped) return;
    if (!command) {
      this.show();
      if (!programme.playing) await agreeing.sign(programme.inLobby || desk.notes.rematch !== null);
    }
    const { game } = this;
    const statement = game?.next();
    if (game && statement) game.wrote(await journal.write(game.document, statement));
    else if (game?.player) await desk.note({ wait: game.waiting });
    await this.scorekeeper.follow(game, programme.playing, journal.hasCaughtUp(talk.documents.lobby));
    await this.archivist.serve();
    this.courier.pump();
  }

  private show(): void {
    const snapshot = tableSnapshot(this);
    if (this.shownChat !== this.talk.edition) snapshot.chat = this.talk.chat(this.inheritance?.chat);
    this.shownChat = this.talk.edition;
    this.shownSettings = snapshot.settings;
    const backstage = this.host.staged && this.game ? backstageOf(this.game) : undefined;
    this.host.show({ ...snapshot, game: snapshot.game && this.feed.trim(snapshot.game, backstage) });
  }
}
