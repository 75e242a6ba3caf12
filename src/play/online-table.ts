import type { Level } from '../bots/levels';
import { secretsFrom } from '../crypto/keys';
import { type Author, type Signer, signerFrom } from '../crypto/signature';
import type { Me } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import { defaultOptions } from '../engine/game';
import { findGame, type Shelf } from '../games';
import { type ChatBody, ChatRate } from '../lobby/chat';
import {
  isAgreed,
  isSeated,
  type Lobby,
  type LobbyBody,
  matchesLobby,
  nextClock,
  type Offer,
  seating,
} from '../lobby/lobby';
import { acceptance, type Proposal, type Settings, termsOf } from '../lobby/proposal';
import { Talk } from '../lobby/talk';
import type { LogDocument } from '../log/document';
import { type Entry, NO_HASH } from '../log/entry';
import { Journal, LimitError } from '../log/journal';
import { type Vault, VaultError } from '../log/vault';
import { type Address, addressOf } from '../net/address';
import { Mesh, type World } from '../net/mesh';
import type { Transport } from '../net/transport';
import { makeSealedFile } from '../records/saved-game';
import type { SeatPass } from '../records/seat-pass';
import { EventFeed } from './event-feed';
import { lobbySnapshot, playsOf } from './lobby-snapshot';
import { gamePolicy, OnlineGame } from './online-game';
import type { TableSnapshot } from './snapshot';
import type { Thinker } from './thinker';
import { WriteLoop } from './write-loop';

export interface TableHost {
  shelf: Shelf;
  world: World;
  vault: Vault;
  transport: Transport;
  think: Thinker;
  show(snapshot: TableSnapshot): void;
}

export type TableCommand =
  | { kind: 'sit'; name: string }
  | { kind: 'stand' | 'start' | 'rematch' | 'lobby' | 'nudge' | 'abandon' | 'take-seat' }
  | { kind: 'choose-game'; game: string }
  | { kind: 'settings'; settings: Settings }
  | { kind: 'add-bot'; level: Level }
  | { kind: 'remove'; id: string }
  | { kind: 'say'; text: string }
  | { kind: 'move'; move: unknown }
  | { kind: 'stand-in'; person: number }
  | { kind: 'vote'; ballot: string; yes: boolean };

/** One browser's place at an online table: its lobby, its chat and its current game. It runs on messages alone. */
export class OnlineTable {
  game: OnlineGame | undefined;
  readonly mesh: Mesh;
  readonly journal: Journal;
  private talk!: Talk;
  private readonly commands: TableCommand[] = [];
  private readonly chatRate = new ChatRate(3);
  private trouble: TableSnapshot['trouble'] = null;
  /** What our person wants after the game that has ended. */
  private afterwards: 'stay' | 'rematch' | 'lobby' = 'stay';
  private readonly feed = new EventFeed();
  private readonly loop = new WriteLoop(
    () => this.round(),
    (error) => this.fail(error),
  );

  private constructor(
    readonly code: string,
    readonly address: Address,
    readonly signer: Signer,
    private readonly host: TableHost,
    private pass: SeatPass | undefined,
  ) {
    this.mesh = new Mesh(address, signer, host.transport, host.world, {
      joined: (peer) => this.journal.greet(peer),
      received: (peer, message) => this.journal.receive(peer, message),
      changed: () => this.wake(),
      isSeated: (peer) => this.isPlayer(peer),
    });
    this.journal = new Journal(address.table, signer, host.vault, this.mesh, {
      added: (document, entries, live) => this.notice(document, entries, live),
      forked: () => this.wake(),
      outrun: () => this.stop('taken'),
    });
  }

  /** With a pass, this browser asks for the seat that the pass was made for. */
  static async open(code: string, host: TableHost, pass?: SeatPass): Promise<OnlineTable> {
    const signer = signerFrom(await host.vault.once('signing-key', host.world.randomBytes(32)));
    const table = new OnlineTable(code, addressOf(code), signer, host, pass);
    if (pass?.game) {
      await host.vault.once(`seed/${pass.game.id}`, pass.game.seed);
      await host.vault.once(`person/${pass.game.id}`, Uint8Array.of(pass.game.person));
    }
    table.talk = await Talk.load(host.shelf, table.journal);
    for (const document of Object.values(table.talk.documents)) table.journal.share(document);
    table.mesh.start();
    table.loop.start();
    return table;
  }

  /** Resolves when there is nothing more to write. */
  get idle(): Promise<void> {
    return this.loop.idle;
  }

  get lobby(): Lobby {
    return this.talk.lobby;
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
    if (this.talk.tick()) this.wake();
  }

  stop(trouble: TableSnapshot['trouble'] = null): void {
    if (this.loop.stopped) return;
    this.loop.stop();
    this.trouble = trouble;
    this.mesh.stop();
    if (trouble) this.show();
  }

  /** What another browser needs in order to take over our place. */
  seatPass(): SeatPass {
    const me = this.game?.player?.me;
    const game = this.game && me ? { id: this.game.terms.id, person: me.person, seed: me.secrets.seed } : null;
    return { author: this.signer.author, game };
  }

  /** The current game as a file, once it is over. */
  savedGame(): string | undefined {
    const { game } = this;
    const offer = this.lobby.offers.find(({ terms }) => terms.id === game?.terms.id);
    const signatures = offer?.signatures.filter((signature) => signature !== undefined) ?? [];
    return game?.referee.over && !game.halt
      ? makeSealedFile(game.referee.sitting, game.document, signatures, this.signer)
      : undefined;
  }

  private isPlayer(peer: Author): boolean {
    return this.game && !this.game.ended
      ? this.game.referee.sitting.roster.members.some(({ author }) => author === peer)
      : isSeated(this.lobby, peer);
  }

  private notice(document: LogDocument, entries: Entry[], live: Author | null): void {
    const { lobby, chat } = this.talk.documents;
    for (const { author } of document === chat ? entries : []) {
      if (author === live && !this.chatRate.allows(author, this.host.world.now())) this.mesh.strike(author);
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
    this.game?.advance();
    await this.followLobby();
    const command = this.commands.shift();
    if (command) {
      this.wake();
      await this.obey(command);
    }
    const { game } = this;
    // Our own move goes out before the page is told of anything; other news is shown before we spend time on proofs.
    if (!command) this.show();
    const statement = !this.loop.stopped && game?.next();
    if (game && statement) game.wrote(await this.journal.write(game.document, statement));
  }

  private async obey(command: TableCommand): Promise<void> {
    const player = this.game?.player;
    switch (command.kind) {
      case 'sit':
        return this.sit(command.name, null);
      case 'stand':
      case 'settings':
      case 'add-bot':
      case 'remove':
        return this.post('lobby', command.kind === 'stand' ? { kind: 'stand' } : (command as LobbyBody));
      case 'choose-game': {
        const game = findGame(this.host.shelf, command.game)?.game;
        const { standIns = true, clock = 0 } = this.lobby.settings ?? {};
        if (!game) return;
        const settings = { game: game.id, version: game.version, options: defaultOptions(game), standIns, clock };
        return this.post('lobby', { kind: 'settings', settings });
      }
      case 'start':
      case 'rematch': {
        if (command.kind === 'rematch') this.afterwards = 'rematch';
        const proposal = this.draft()?.proposal;
        if (proposal && !this.pending()) return this.post('lobby', { kind: 'propose', proposal });
        if (!proposal) this.afterwards = 'lobby';
        return;
      }
      case 'lobby':
        this.afterwards = 'lobby';
        return;
      case 'say':
        return this.post('chat', { kind: 'say', text: command.text });
      case 'nudge':
        return this.post('chat', { kind: 'nudge' });
      case 'move':
        return this.game?.play(command.move);
      case 'stand-in':
        return player?.proposeStandIn(command.person);
      case 'vote':
        return player?.decide(command.ballot, command.yes);
      case 'abandon':
        return player?.abandon();
      case 'take-seat':
        return player?.takeSeat();
    }
  }

  private sit(name: string, replaces: Author | null): Promise<void> {
    return this.post('lobby', {
      kind: 'sit',
      name,
      plays: this.host.shelf.map(({ game }) => playsOf(game.id, game.version)),
      replaces,
    });
  }

  private async post(to: 'lobby' | 'chat', body: LobbyBody | ChatBody): Promise<void> {
    const document = this.talk.documents[to];
    try {
      await this.journal.write(document, { step: nextClock(document.entries), running: NO_HASH, body });
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.trouble = 'limit';
    }
  }

  /** The proposal that Start would publish now, if it could be played. */
  private draft(nonce = this.host.world.randomBytes(32)): Terms<Proposal> | undefined {
    const { settings, offers } = this.lobby;
    const game = settings && findGame(this.host.shelf, settings.game, settings.version)?.game;
    if (!settings || !game || (this.game && !this.game.ended && this.game.player)) return undefined;
    const highest = offers.find((offer) => offer.inOrder)?.terms.proposal.number ?? 0;
    const number = Math.max(highest, this.game?.terms.proposal.number ?? 0) + 1;
    const proposal: Proposal = { number, nonce, settings, ...seating(this.lobby, game.seats.max) };
    const ours = proposal.people.some(({ author }) => author === this.signer.author);
    return ours && proposal.seats.every(({ person }) => person >= 0)
      ? termsOf(this.host.shelf, this.address.table, proposal)
      : undefined;
  }

  /** The best proposal for a next game that says what the lobby shows. */
  private pending(): Offer | undefined {
    const played = this.game?.terms.proposal.number ?? 0;
    return this.lobby.offers.find(
      ({ terms, inOrder }) => inOrder && terms.proposal.number > played && matchesLobby(this.lobby, terms),
    );
  }

  private placeIn({ proposal }: Terms<Proposal>): number {
    return proposal.people.findIndex(({ author }) => author === this.signer.author);
  }

  /** Opens the game that we are bound to, and signs the next one once our person is willing. */
  private async followLobby(): Promise<void> {
    // A signature that was held back must not take us out of a game that is under way.
    const { game } = this;
    if (!game?.player || game.ended || game.referee.sitting.position.moves === 0) await this.openBestGame();
    await this.takeOverPlace();
    const offer = this.pending();
    const place = offer ? this.placeIn(offer.terms) : -1;
    const willing = !this.game?.player || (this.game.ended && this.afterwards !== 'stay');
    if (!offer || place < 0 || offer.signatures[place] || !willing) return;
    await this.post('lobby', {
      kind: 'accept',
      id: offer.terms.id,
      signature: this.signer.sign(acceptance(offer.terms.id)),
    });
  }

  /**
   * Our own game comes first, so that nobody can take us out of it by agreeing another among themselves. When everyone
   * has signed two that crossed, all move to the better one, whichever they saw completed first.
   */
  private async openBestGame(): Promise<void> {
    for (const { terms } of this.betterGames()) {
      if ((await this.personIn(terms)) === undefined) continue;
      await this.openGame(terms);
      break;
    }
    const best = this.betterGames().find((offer) => offer.inOrder);
    if (best && (!this.game?.player || this.game.ended)) await this.openGame(best.terms);
  }

  private betterGames(): Offer[] {
    const agreed = this.lobby.offers.filter(isAgreed);
    const current = agreed.findIndex(({ terms }) => terms.id === this.game?.terms.id);
    return current < 0 ? agreed : agreed.slice(0, current);
  }

  private async personIn(terms: Terms<Proposal>): Promise<number | undefined> {
    const place = this.placeIn(terms);
    return place >= 0 ? place : (await this.host.vault.get(`person/${terms.id}`))?.[0];
  }

  private async openGame(terms: Terms<Proposal>): Promise<void> {
    const { vault, world, think } = this.host;
    const person = await this.personIn(terms);
    let me: Me | undefined;
    if (person !== undefined && person < terms.proposal.people.length) {
      me = {
        author: this.signer.author,
        person,
        secrets: secretsFrom(await vault.once(`seed/${terms.id}`, world.randomBytes(32))),
      };
    }
    const document = await this.journal.load(
      terms.id,
      gamePolicy(terms, () => this.game?.referee),
    );
    if (this.game) this.journal.unload(this.game.document);
    this.game = new OnlineGame(terms, document, me, { think, now: () => world.now(), wake: () => this.wake() });
    if (this.game.player && this.pass?.game?.id === terms.id) this.game.player.takeSeat();
    this.afterwards = 'stay';
    this.journal.share(document);
  }

  /** A device that has taken over a seat takes its place in the lobby too, for the chat and the next game. */
  private async takeOverPlace(): Promise<void> {
    const { author } = this.signer;
    const holdsSeat = this.game?.holdsSeat ?? false;
    const ownKeys = holdsSeat && !this.game?.ended ? (this.game?.ownKeys ?? []) : [];
    const former = this.lobby.places.find(({ id }) => id === this.pass?.author || ownKeys.includes(id));
    if (former?.kind !== 'person' || isSeated(this.lobby, author) || this.lobby.leftOut.has(author) || this.trouble)
      return;
    if (this.pass?.game && !holdsSeat) return;
    this.pass = undefined;
    await this.sit(former.name, former.id);
  }

  private show(): void {
    const { lobby, game, mesh, signer } = this;
    const here = mesh.present();
    const offer = this.pending();
    const playing = game !== undefined && !game.ended;
    this.host.show({
      code: this.code,
      reach: mesh.reach,
      others: here.size - 1,
      rebuff: here.size > 1 ? null : mesh.rebuff,
      trouble: this.trouble,
      ...lobbySnapshot(this.host.shelf, lobby, signer.author, here, offer),
      canStart: !playing && this.draft(new Uint8Array(32)) !== undefined,
      inLobby: !game || (game.ended && this.afterwards === 'lobby'),
      ...this.talk.chatNews(signer.author),
      game: game ? this.feed.trim(game.snapshot(here)) : null,
    });
  }
}
