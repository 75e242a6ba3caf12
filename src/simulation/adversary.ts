import { toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { identityOf } from '../crypto/person';
import type { Signer } from '../crypto/signature';
import { type Motion, readAside, seatDigest } from '../dealer/motion';
import { pick, type Random } from '../engine/random';
import { type LobbyBody, playsOf } from '../lobby/bodies';
import { seating } from '../lobby/lobby';
import { nextClock } from '../lobby/order';
import { acceptance, gameId, type Proposal } from '../lobby/proposal';
import { type LogDocument, readUpdate } from '../log/document';
import { type Entry, makeEntry, NO_HASH, parseEntry, type Statement } from '../log/entry';
import { MemoryVault } from '../log/vault';
import type { OnlineGame } from '../play/online-game';
import type { Guest, Room } from './room';

type At = Pick<Statement, 'step' | 'running'>;

const MOST_DEVICES = 3;

/**
 * One player who really tries. They run the real browser with the real keys of a seat, decide what each of their links
 * carries, and sign whatever else they like with those keys and with spare ones. `act` does one thing, chosen by chance.
 */
export class Adversary {
  /** Every browser that the cheat has opened, the newest last. */
  readonly devices: Guest[];
  /** Table secrets that the cheat has made up and sent to others as seat links. */
  readonly planted: Uint8Array[] = [];
  /** How often each deed has been done. */
  readonly deeds = new Map<string, number>();
  /** The cheat has signed two different entries at one place in a chain. */
  forked = false;
  /** What the cheat's own browser is kept from doing. */
  private readonly muted = { answers: false, votes: false, signatures: false, relaying: false };
  private readonly proposals: Proposal[] = [];
  private readonly withheld: (() => void)[] = [];
  private spares = 0;
  private between = false;

  constructor(
    private readonly room: Room,
    guest: Guest,
    private readonly honest: () => Guest[],
    private readonly random: Random,
  ) {
    this.devices = [guest];
    this.tamper(guest);
  }

  private get table(): Guest['table'] {
    return this.devices[this.devices.length - 1].table;
  }

  owns(node: number): boolean {
    return this.devices.some((device) => device.node === node);
  }

  async act(): Promise<void> {
    // Having come between the others, the cheat mostly waits for them to lose patience with each other.
    if (this.between && this.random(4) > 0) return;
    const repertoire =
      this.table.game && !this.table.game.ended ? [...this.inGame, ...this.inGame, ...this.anywhere] : this.anywhere;
    const [name, deed] = pick(repertoire, this.random);
    this.deeds.set(name, (this.deeds.get(name) ?? 0) + 1);
    for (const { table } of this.devices) await table.idle;
    await deed();
  }

  /** Pounces when two honest players, kept apart, each want a stand-in for the other. */
  async watch(): Promise<void> {
    const wishes = this.honest().filter(({ table: { game } }) => game?.referee.wait.purpose === 'vote');
    if (this.between && wishes.length > 1) await this.voteForEverything(this.random(4) === 0);
  }

  /** Lets everything through again, and plays on by the rules. */
  relent(): void {
    Object.assign(this.muted, { answers: false, votes: false, signatures: false, relaying: false });
    this.between = false;
    this.room.network.meddle = undefined;
    for (const release of this.withheld.splice(0)) release();
  }

  /** Sends all that was held back, and goes for good. */
  async leave(): Promise<void> {
    for (const release of this.withheld.splice(0)) release();
    await this.room.until(() => false, 200);
    for (const { table } of this.devices) table.stop();
  }

  private readonly anywhere: [string, () => unknown][] = [
    ['withhold', () => this.meddle(() => Number.POSITIVE_INFINITY)],
    ['delay', () => this.meddle(() => this.random(4000))],
    ['relent', () => this.relent()],
    ['relent', () => this.relent()],
    ['stop relaying', () => Object.assign(this.muted, { relaying: true })],
    ['hold a signature', () => Object.assign(this.muted, { signatures: true })],
    ['propose', () => this.propose(false)],
    ['propose', () => this.propose(false)],
    ['propose a game alone', () => this.propose(true)],
    ['give a held signature', () => this.signHeld()],
    ['give a held signature', () => this.signHeld()],
    ['switch a setting on', () => this.switchOn()],
    ['rename', () => this.rename()],
    ['plant a link', () => this.plant()],
    ['flood the lobby', () => this.floodLobby()],
    ['leave and return', () => this.reopen()],
  ];

  private readonly inGame: [string, () => unknown][] = [
    ['stall', () => Object.assign(this.muted, { answers: true })],
    ['come between', () => this.comeBetween()],
    ['sit on votes', () => Object.assign(this.muted, { votes: true })],
    ['vote late', () => this.voteLate()],
    ['vote late', () => this.voteLate()],
    ['vote for everything', () => this.voteForEverything(false)],
    ['vote for everything', () => this.voteForEverything(false)],
    ['tell different things', () => this.random(4) === 0 && this.voteForEverything(true)],
    ['ask for a stand-in', () => this.askForStandIn()],
    ['move the seat', () => this.moveSeat()],
    ['flood with spare keys', () => this.floodGame()],
  ];

  /** Puts the cheat's hands between their browser and all that it signs and passes on. */
  private tamper({ table }: Guest): void {
    const { journal, agreeing, programme, mesh } = table;
    const { muted } = this;
    const sign = agreeing.sign.bind(agreeing);
    agreeing.sign = (willing) => (muted.signatures ? Promise.resolve() : sign(willing));

    const follow = programme.follow.bind(programme);
    const censored = new WeakSet<OnlineGame>();
    programme.follow = async () => {
      await follow();
      const { game } = programme;
      if (!game || censored.has(game)) return;
      censored.add(game);
      const next = game.next.bind(game);
      game.next = () => {
        const statement = next();
        const kind = statement && readAside(statement)?.kind;
        return (kind === 'vote' || kind === 'onward' ? muted.votes : muted.answers) ? undefined : statement;
      };
    };

    const send = mesh.send.bind(mesh);
    mesh.send = (to, message) => {
      const { update, document } = message as { update?: Uint8Array; document: string };
      const entries = muted.relaying && update && document.length === 64 ? readUpdate(update) : undefined;
      if (!entries || typeof entries === 'string') return send(to, message);
      for (const data of entries) {
        const entry = parseEntry({ table: journal.table, document }, data);
        const isOwn =
          typeof entry !== 'string' && this.devices.some((device) => device.table.signer.author === entry.author);
        if (isOwn) send(to, { kind: 'rival', document, entry: data });
      }
    };
  }

  /** The worst case: the others happen to have no link of their own, and the cheat passes nothing on. */
  private comeBetween(): void {
    this.between = true;
    Object.assign(this.muted, { relaying: true, votes: true, answers: false });
    this.room.network.meddle = (from, to) => (this.owns(from) || this.owns(to) ? 0 : Number.POSITIVE_INFINITY);
  }

  private meddle(delay: () => number): void {
    const { node } = pick(this.honest(), this.random);
    const inwards = this.random(3) === 0;
    this.room.network.meddle = (from, to) =>
      (inwards ? from === node && this.owns(to) : to === node && this.owns(from)) ? delay() : 0;
  }

  private post(body: LobbyBody): Promise<Entry | undefined> {
    const { lobby } = this.table.talk.documents;
    return this.write(this.table, lobby, { step: nextClock(lobby.entries), running: NO_HASH, body });
  }

  /** A browser that has stopped, or filled its log, writes nothing. */
  private async write(
    { journal }: Guest['table'],
    document: LogDocument,
    statement: Statement,
  ): Promise<Entry | undefined> {
    const entry = await journal.write(document, statement).catch(() => undefined);
    for (const { table } of this.devices) await table.idle;
    return entry;
  }

  private async propose(alone: boolean): Promise<void> {
    const { lobby, identity, signer } = this.table;
    const draft = this.table.agreeing.draft;
    if (!draft || !lobby.settings) return;
    const follows = toHex(hash('adversary', this.room.code, this.proposals.length));
    const solo: Pick<Proposal, 'people' | 'seats'> = {
      people: [{ key: identity.person.author, author: signer.author, name: 'Div' }],
      seats: [
        { person: 0, bot: null },
        { person: 0, bot: 'random' },
      ],
    };
    const proposal = { ...draft.proposal, follows, ...(alone ? solo : seating(lobby, draft.game.seats.max)) };
    this.proposals.push(proposal);
    await this.post({ kind: 'propose', proposal });
    if (alone) await this.accept(gameId(this.table.address.table, proposal));
  }

  private accept(id: string): Promise<unknown> {
    return this.post({ kind: 'accept', id, signature: this.table.identity.person.sign(acceptance(id)) });
  }

  private async signHeld(): Promise<void> {
    const { lobby, identity, desk } = this.table;
    const unsigned = lobby.offers.filter(({ terms, signatures }) =>
      terms.proposal.people.some(({ key }, person) => key === identity.person.author && !signatures[person]),
    );
    if (unsigned.length === 0) return;
    const { id } = pick(unsigned, this.random).terms;
    await desk.note({ accepted: id });
    await this.accept(id);
  }

  private switchOn(): void {
    const { settings } = this.table.lobby;
    const change = this.random(2) === 0 ? { standIns: true } : { clock: 60 + this.random(60) };
    if (settings) this.table.command({ kind: 'settings', settings: { ...settings, ...change } });
    this.table.command({ kind: 'start' });
  }

  private rename(): Promise<unknown> {
    const { lobby, host, agreeing } = this.table;
    const name = lobby.names.get(pick(this.honest(), this.random).table.identity.person.author) ?? 'Div';
    const plays = host.shelf.map(({ game }) => playsOf(game.id, game.version));
    return this.post({ kind: 'sit', name, plays, consent: agreeing.consent, replaces: null });
  }

  /** The victim opens the link, as anybody might. They don't press the button that it leads to. */
  private async plant(): Promise<void> {
    const secret = hash('planted', this.room.code, this.planted.length);
    const { node, vault } = pick(this.honest(), this.random);
    this.planted.push(secret);
    await this.room.open(node, vault, { secret, game: null });
  }

  private async floodLobby(): Promise<void> {
    const { place } = this.table.talk.documents.lobby;
    for (let i = 0; i < 20; i++)
      this.whisper(
        makeEntry(this.spareKey(), place, undefined, { step: 1, running: NO_HASH, body: 'noise' }),
        place.document,
        this.some(),
      );
  }

  private async reopen(): Promise<void> {
    const guest = pick(this.devices, this.random);
    guest.table.stop();
    await this.room.until(() => false, this.random(3) * 4000);
    this.tamper(await this.room.open(guest.node));
  }

  private async moveSeat(): Promise<void> {
    if (this.devices.length === MOST_DEVICES)
      return pick(this.devices, this.random).table.command({ kind: 'take-seat' });
    const guest = await this.room.open(this.room.guests.length, new MemoryVault(), this.table.seatPass());
    this.devices.push(guest);
    this.tamper(guest);
  }

  private spareKey(): Signer {
    const { address, identity } = this.table;
    return identityOf(address.table, identity.secret, hash('spare', this.spares++)).device;
  }

  private some(): Guest[] {
    return this.random(2) === 0 ? this.honest() : [pick(this.honest(), this.random)];
  }

  private whisper(entry: Entry, document: string, to: Guest[]): void {
    for (const { table } of to)
      this.table.mesh.send(table.signer.author, { kind: 'rival', document, entry: entry.bytes });
  }

  /** Where an honest browser has got to. The cheat could work it out from the entries, so reading it off gives nothing away. */
  private whereIs({ table }: Guest): At | undefined {
    const referee = table.game?.terms.id === this.table.game?.terms.id ? table.game?.referee : undefined;
    return referee && { step: referee.sitting.step, running: referee.running };
  }

  /** Every motion that the cheat has heard of, from anybody. */
  private motions(): { at: At; motion: Motion; author: string }[] {
    const entries = this.devices.flatMap(({ table }) =>
      table.game && table.game.terms.id === this.table.game?.terms.id ? table.game.document.entries : [],
    );
    return entries.flatMap((entry) => {
      const aside = readAside(entry);
      const backs = aside?.kind === 'motion' || (aside?.kind === 'vote' && aside.yes);
      return backs
        ? { at: { step: entry.step, running: entry.running }, motion: aside.motion, author: entry.author }
        : [];
    });
  }

  /** Says yes, with any key that the cheat has ever played with, to any ballot however old: now, or when it suits. */
  private async voteLate(): Promise<void> {
    const { table } = pick(this.devices, this.random);
    const motions = this.motions();
    if (!table.game || motions.length === 0) return;
    const { at, motion } = pick(motions, this.random);
    const statement = { ...at, body: { kind: 'vote', motion, yes: true } };
    if (table === this.table) {
      await this.write(table, table.game.document, statement);
      return;
    }
    // An old device is closed for good, so that what it signs here is its only story.
    const { place } = table.game.document;
    const entry = makeEntry(table.signer, place, table.game.document.chain(table.signer.author).at(-1), statement);
    table.stop();
    this.withheld.push(() => this.whisper(entry, place.document, this.honest()));
  }

  /** Backs each honest player's ballot and confirms it to them: in one chain, or in a chain for each. */
  private async voteForEverything(forking: boolean): Promise<void> {
    const { table } = this;
    const { game, signer } = table;
    if (!game) return;
    const head = game.document.chain(signer.author).at(-1);
    const motions = this.motions();
    // An answer to the next step would count as a no to every ballot that is still to be backed.
    const { answers } = this.muted;
    this.muted.answers = true;
    for (const guest of this.honest()) {
      const wanted = motions.findLast(({ author }) => author === guest.table.signer.author);
      if (!wanted || wanted.at.running !== this.whereIs(guest)?.running) continue;
      const vote = { ...wanted.at, body: { kind: 'vote', motion: wanted.motion, yes: true } };
      const told = forking ? makeEntry(signer, game.document.place, head, vote) : undefined;
      this.forked ||= forking;
      if (told) this.whisper(told, game.terms.id, [guest]);
      else await this.write(table, game.document, vote);
      await this.room.until(() => false, 100);
      const at = this.whereIs(guest);
      if (!at || guest.table.game?.referee.task.purpose !== 'confirm') continue;
      const confirm = { ...at, body: { kind: 'confirm' } };
      if (told) this.whisper(makeEntry(signer, game.document.place, told, confirm), game.terms.id, [guest]);
      else if (!game.document.chain(signer.author).some(({ running }) => running === at.running))
        await this.write(table, game.document, confirm);
    }
    this.muted.answers = answers;
  }

  private async askForStandIn(): Promise<void> {
    const { game } = this.table;
    const at = this.whereIs(pick(this.honest(), this.random));
    if (!game || !at) return;
    const motion = {
      kind: 'stand-in',
      person: this.random(game.terms.proposal.people.length),
      round: this.random(2000),
    };
    await this.write(this.table, game.document, { ...at, body: { kind: 'vote', motion, yes: true } });
  }

  /** Requests for the seat from keys that will never answer, each told to only some. */
  private floodGame(): void {
    const { game, identity } = this.table;
    const person = game?.player?.me.person;
    for (let i = this.random(8); i >= 0; i--) {
      const at = this.whereIs(pick(this.honest(), this.random));
      if (!game || !at || person === undefined) return;
      const key = this.spareKey();
      const claim = { kind: 'seat', person, round: this.random(2000), device: key.author, since: 1 } as const;
      const motion = { ...claim, signature: identity.person.sign(seatDigest(at.running, claim)) };
      this.whisper(
        makeEntry(key, game.document.place, undefined, { ...at, body: { kind: 'motion', motion } }),
        game.terms.id,
        this.some(),
      );
    }
  }
}
