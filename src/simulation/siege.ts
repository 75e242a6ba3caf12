import { range } from '../engine/lists';
import { pick, type Random, seededRandom } from '../engine/random';
import type { Shelf } from '../games';
import { common, consentTo } from '../lobby/consent';
import { isAgreed } from '../lobby/lobby';
import { MemoryVault } from '../log/vault';
import type { TableCommand } from '../play/table-host';
import { parseSavedGame } from '../records/saved-game';
import { verifySavedGame } from '../records/verify';
import { Adversary } from './adversary';
import { Invariants, type Mind, Violation } from './invariants';
import { CALM } from './network';
import { upset } from './relay';
import { type Guest, Room } from './room';

const NAMES = ['Ava', 'Bijan', 'Cyrus', 'Dara', 'Elham'];
const STORM_BEATS = 70;
const CALM_BEATS = 4000;
/** Beats in which no step closes, after which the honest must have a way out. */
const PATIENCE = 40;

/** One honest person: what they have decided, and their devices, the one in their hand last. */
interface Human extends Mind {
  devices: Guest[];
  /** The game that they were last shown. */
  game?: string;
}

export interface SiegeReport {
  deeds: Map<string, number>;
  /** How the honest players' last game ended. */
  ending: string;
  relays: number;
}

/** One table of honest people and one cheat, with the invariants checked after every delivery. */
export class Siege {
  private readonly random: Random;
  private readonly room: Room;
  private humans: Human[] = [];
  private adversary!: Adversary;

  constructor(
    private readonly shelf: Shelf,
    seed: number,
  ) {
    this.random = seededRandom(seed, 77);
    this.room = new Room(shelf, seed);
  }

  private get devices(): Guest[] {
    return this.humans.flatMap(({ devices }) => devices);
  }

  private get inHand(): Guest[] {
    return this.humans.map(({ devices }) => devices[devices.length - 1]);
  }

  /** Throws a `Violation` if any promise is broken. */
  async run(game: string, people: number): Promise<SiegeReport> {
    const { room, random } = this;
    const relays = random(3) === 0 ? range(1 + random(2)).map(() => room.addRelay()) : [];
    await room.gather(game, NAMES.slice(0, people));
    const cheat = pick(room.guests, random);
    const consent = consentTo(cheat.table.lobby.settings ?? { standIns: true, clock: 0 });
    this.humans = room.guests
      .filter((guest) => guest !== cheat)
      .map((guest) => ({ devices: [guest], consent, willing: true, earlier: new Set(), against: new Set() }));
    this.adversary = new Adversary(room, cheat, () => this.inHand, random);
    const invariants = new Invariants(
      this.adversary,
      () => this.devices,
      (guest) => this.humanAt(guest),
    );
    room.afterStep = () => {
      // A page that takes its person to the lobby has put them there.
      for (const human of this.humans) human.willing ||= human.devices.some(({ snapshot }) => snapshot.inLobby);
      invariants.check();
      this.notice();
    };

    room.network.weather = { delay: [5, pick([20, 150], random)], reorder: 10, duplicate: 5, loss: random(4) };
    const fury = pick([2, 3, 6], random);
    for (const _ of range(STORM_BEATS)) {
      await this.pass(20 + random(700));
      if (random(fury) === 0) await this.adversary.act();
      await this.adversary.watch();
      for (const relay of relays) if (random(8) === 0) upset(relay, random);
      for (const guest of [...this.adversary.devices, ...this.inHand]) if (random(2) === 0) this.move(guest);
      await this.whim(pick(this.humans, random));
    }

    room.network.weather = CALM;
    room.network.reaches = () => true;
    this.adversary.relent();
    if (random(2) === 0) await this.adversary.leave();
    await this.calm();
    this.checkRecord();
    const shown = this.inHand[0].snapshot.game;
    const ending = shown?.outcome ? (shown.forfeited ? 'resigned' : 'played') : (shown?.halt?.kind ?? 'none');
    return { deeds: this.adversary.deeds, ending, relays: relays.length };
  }

  private pass(milliseconds: number): Promise<boolean> {
    return this.room.until(() => false, milliseconds);
  }

  private humanAt({ table }: Guest): Human {
    const human = this.humans.find(({ devices }) => devices.some((device) => device.table === table));
    if (!human) throw new Error('That browser is not an honest one');
    return human;
  }

  /** Once their game has begun, a person has asked for no other. One that is called off before its keys never began. */
  private notice(): void {
    for (const human of this.humans) {
      const { snapshot, table } = human.devices[human.devices.length - 1];
      const { game, inLobby } = snapshot;
      if (game && table.game?.referee.sitting.step === 0 && !table.game.ended) continue;
      if (game && game.id !== human.game && !inLobby && game.seat !== null) human.willing = human.devices.length > 1;
      human.game = game?.id;
    }
  }

  private press(human: Human, command: TableCommand): void {
    const { table, snapshot } = human.devices[human.devices.length - 1];
    const { settings, game } = snapshot;
    const open = table.lobby.offers.filter((offer) => !isAgreed(offer)).map(({ terms }) => terms.id);
    if (command.kind === 'ready' && settings) human.consent = consentTo(settings);
    if (command.kind === 'settings') human.consent = common(human.consent, command.settings);
    if (command.kind === 'lobby')
      human.earlier = new Set(human.devices.length > 1 ? [] : open.filter((id) => id !== table.desk.notes.accepted));
    if (['ready', 'start', 'rematch'].includes(command.kind)) human.earlier = new Set();
    if (['lobby', 'rematch'].includes(command.kind)) human.willing = true;
    if (command.kind === 'stand-in') human.against.add(`${game?.id} ${command.person}`);
    if (command.kind === 'vote' && command.yes) {
      const person = table.game?.player?.question(table.game.referee)?.person;
      human.against.add(`${game?.id} ${person}`);
    }
    table.command(command);
  }

  private move({ snapshot: { game }, table }: Guest): void {
    const onTurn = game && game.seat !== null && game.onTurn.includes(game.seat);
    if (game && game.moves.length > 0 && (onTurn || this.random(12) === 0))
      table.command({ kind: 'move', move: pick(game.moves, this.random) });
  }

  /** Something that an honest person might do, or that might befall them. */
  private async whim(human: Human): Promise<void> {
    const { room, random } = this;
    const guest = human.devices[human.devices.length - 1];
    const { game, inLobby, needsReady, settings } = guest.snapshot;
    const online = inLobby ? undefined : game?.online;
    const dice = random(40);
    if (dice < 3) await room.open(guest.node);
    else if (dice < 6) room.network.reaches = (a, b) => this.adversary.owns(a) || this.adversary.owns(b);
    else if (dice < 7) room.network.reaches = (a, b) => a !== guest.node && b !== guest.node;
    else if (dice < 9) room.network.reaches = () => true;
    else if (dice < 11 && human.devices.length === 1) {
      const device = await room.open(room.guests.length, new MemoryVault(), guest.table.seatPass());
      human.devices.push(device);
      Object.assign(human, { willing: true, earlier: new Set() });
      if (random(2) === 0) guest.table.stop();
    } else if (inLobby) {
      if (needsReady && dice < 30) this.press(human, { kind: 'ready' });
      else if (dice < 14 && settings && human.devices.length === 1)
        this.press(human, { kind: 'settings', settings: { ...settings, standIns: false } });
      else if (!needsReady) this.press(human, { kind: 'start' });
    } else if (game?.outcome || game?.halt || online?.standing === 'resigned') {
      if (dice < 30) this.press(human, { kind: dice < 22 ? 'rematch' : 'lobby' });
    } else if (online?.ballot) this.press(human, { kind: 'vote', ballot: online.ballot.id, yes: random(6) > 0 });
    else if (online?.standing === 'voted-out' || online?.standing === 'moved') this.press(human, { kind: 'take-seat' });
    else if (dice === 11 && random(3) === 0) this.press(human, { kind: 'resign' });
    else if (dice < 28) {
      const absent = online?.awaited.find(({ replaceable }) => replaceable);
      if (absent) this.press(human, { kind: 'stand-in', person: absent.person });
    }
  }

  /** On a healed network the honest play on, vote, or as a last resort end the game. Every page must let them. */
  private async calm(): Promise<void> {
    const isLive = ({ table }: Guest): boolean => table.programme.playing;
    const written = (): string => this.inHand.map(({ table }) => table.game?.referee.running).join();
    await this.pass(10_000);
    for (let beat = 0, quiet = 0; this.inHand.some(isLive); beat++) {
      if (beat === CALM_BEATS || quiet > 3 * PATIENCE)
        throw new Violation('progress', `the honest could neither go on nor end the game: ${this.describe()}`);
      const before = written();
      for (const guest of this.adversary.devices) this.move(guest);
      for (const human of this.humans) {
        const guest = human.devices[human.devices.length - 1];
        const online = guest.snapshot.game?.online;
        if (!isLive(guest) || !online) continue;
        this.move(guest);
        const blocker = online.awaited.find(({ me }) => !me);
        if (online.ballot) this.press(human, { kind: 'vote', ballot: online.ballot.id, yes: true });
        else if (online.standing !== 'playing' && quiet % 10 === 5) this.press(human, { kind: 'take-seat' });
        else if (quiet === PATIENCE && blocker?.replaceable)
          this.press(human, { kind: 'stand-in', person: blocker.person });
        else if (quiet === 2 * PATIENCE) {
          this.checkBlocker(guest);
          this.press(human, { kind: 'abandon' });
        }
      }
      await this.pass(250);
      quiet = written() === before ? quiet + 1 : 0;
    }
    await this.pass(3000);
  }

  /** A game that stands still among honest people who can reach each other is held up by the cheat, and says so. */
  private checkBlocker({ table, snapshot }: Guest): void {
    const cheat = this.adversary.devices[0].table.identity.person.author;
    const people = table.game?.terms.proposal.people ?? [];
    const awaited = snapshot.game?.online?.awaited ?? [];
    // Two who are gone at once, such as the cheat and a device that was closed, can't be voted round.
    const isOutOfReach = (person: number): boolean =>
      this.inHand.some((guest) => guest.table.game?.player?.me.person === person && !guest.table.game.holdsSeat);
    if (!awaited.some(({ person, away }) => people[person].key === cheat || away || isOutOfReach(person)))
      throw new Violation(
        'progress',
        `a page waits for ${awaited.map(({ name }) => name).join(', ') || 'nobody'}: ${this.describe()}`,
      );
  }

  /** Each browser's place in its game, for whoever has to work out what went wrong. */
  private describe(): string {
    const lines = this.room.guests.map(({ node, table, snapshot: { game } }) => {
      const last = table.game?.document.chain(table.signer.author).slice(-5) ?? [];
      const wrote = last.map(({ step, body }) => `${step}:${(body as { kind?: string }).kind}`);
      const waits = `${game?.online?.purpose} from ${game?.online?.awaited.map(({ person }) => person)}`;
      const who = `${this.adversary.owns(node) ? 'cheat' : 'honest'} ${table.game?.player?.me.person}`;
      return `${who}${table.stopped ? ' (closed)' : ''}, ${game?.online?.standing} in ${game?.id.slice(0, 4)} at ${table.game?.referee.sitting.step}, ${game?.halt?.kind ?? waits}; wrote ${wrote}`;
    });
    return `\n  ${lines.join('\n  ')}`;
  }

  /** Whoever is shown a result can save it, the file verifies, and without a fork everyone is shown the same. */
  private checkRecord(): void {
    const results = new Map<string, string>();
    for (const { snapshot, table } of this.inHand) {
      const { game } = snapshot;
      if (!game?.outcome) continue;
      const { scores, winners } = game.outcome;
      const result = String([scores, '/', winners]);
      if ((results.get(game.id) ?? result) !== result && !table.game?.document.fork)
        throw new Violation('the record', 'two results');
      if (results.has(game.id)) continue;
      results.set(game.id, result);
      const file = parseSavedGame(new TextEncoder().encode(table.savedGame()));
      const verdict = typeof file === 'string' ? undefined : verifySavedGame(this.shelf, file);
      if (!verdict?.valid || String([verdict.scores, '/', verdict.winners]) !== result)
        throw new Violation('the record', `the winner's file fails: ${JSON.stringify(verdict ?? file)}`);
    }
  }
}
