import { read } from '../crypto/encoding';
import { secretsFrom } from '../crypto/keys';
import { gameSeed } from '../crypto/person';
import type { DeviceKey, PersonKey } from '../crypto/signature';
import { distinctNames } from '../dealer/names';
import type { Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { legalMoves } from '../engine/position';
import { Reel } from '../engine/reel';
import { FILMED } from '../limits';
import type { LogDocument } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import { BotRunner } from '../online/bot-runner';
import type { Cast, GameCommand, GameHost, OpenGame } from '../online/open-game';
import type { Backstage } from '../view/event-feed';
import type { GameSnapshot, Halt, Role } from '../view/game-snapshot';
import { acts, type Chooser } from './dealer/chooser';
import { sightFor } from './dealer/choosing';
import { outcomeOf } from './dealer/ending';
import { Format1Player } from './dealer/format-1/player';
import { History } from './dealer/history';
import { Player } from './dealer/player';
import { botAt, present, runnerOf } from './dealer/roster';
import type { Steps } from './dealer/steps';
import type { Me } from './dealer/task';
import { fileOf } from './files';
import { policyOf } from './limits';
import { type Contract, proposalSchema } from './lobby/proposal';
import { reportDigest } from './lobby/results';
import { backstageOf, type OlderScene, snapshotOf } from './snapshot';
import { reportItems } from './standings';
import { Stored } from './stored';

/** A game of format 1 or 2 that was open at the upgrade. It can be played on or ended, and nothing else. */
class OlderGame implements OpenGame {
  readonly id: string;
  readonly memory = null;
  readonly contradicted = undefined;
  private readonly player: Chooser | undefined;
  private readonly bots: BotRunner | undefined;
  private readonly history: History;
  private readonly reel: Reel;
  private readonly names: string[];
  private wait = { moves: -1, since: 0 };
  private report: Uint8Array | undefined;
  private fed: number;

  /** `decliners` gave up on the game in its lobby. */
  constructor(
    private readonly contract: Contract,
    readonly document: LogDocument,
    private readonly host: GameHost,
    me: Me | undefined,
    private readonly decliners: readonly number[],
  ) {
    const { terms } = contract;
    this.id = terms.id;
    this.names = distinctNames(terms.proposal.people.map(({ name }) => name));
    this.player = me && (terms.format === 1 ? new Format1Player(me) : new Player(me));
    this.bots = this.player && new BotRunner(this.player.me.secrets.seed, this.player, host.think, host.wake);
    this.reel = new Reel(host.staged ? 2 * FILMED : 0);
    this.history = new History(terms, document.entries, { me, reel: this.reel });
    this.fed = document.entries.length;
    this.advance();
  }

  get referee(): Steps {
    return this.history.referee;
  }

  get plays(): boolean {
    return this.player !== undefined;
  }

  /** A seat that a bot or another device has can't be asked for, so its person is free to go. */
  get progress(): OpenGame['progress'] {
    if (this.referee.final || this.halt) return 'over';
    return this.plays && this.role !== 'playing' ? 'left' : 'live';
  }

  get cast(): Cast {
    const { sitting, wait } = this.referee;
    const devices = (people: number[]): DeviceKey[] =>
      people.map((person) => sitting.roster.members[person].author as DeviceKey);
    return {
      needed: devices(present(sitting.roster)),
      awaited: this.progress === 'over' ? [] : devices(wait.people),
      polled: [],
    };
  }

  get others(): OpenGame['others'] {
    return this.referee.sitting.roster.members.flatMap(({ author }, person) =>
      person === this.player?.me.person ? [] : { name: this.names[person], device: author as DeviceKey },
    );
  }

  /** Our own word on a game of format 2, as that format gave it. */
  get result(): Uint8Array | undefined {
    const { referee, player, host, contract } = this;
    const proposal = referee.final && !this.report ? read(proposalSchema, contract.terms.proposal) : undefined;
    if (!proposal || !player || proposal.people.length < 2) return this.report;
    const { people, seats, settings, series = null } = proposal;
    const report = {
      id: this.id,
      game: settings.game,
      people: people.map(({ key, name }) => ({ key, name })),
      winners: outcomeOf(referee.sitting).winners.flatMap((seat) => (seats[seat].bot ? [] : seats[seat].person)),
      left: referee.sitting.roster.members.some(({ resigned, replaced }) => resigned || replaced),
      series,
    };
    const signature = host.identity.person.sign(reportDigest(host.table, report));
    [this.report] = reportItems({
      report,
      signatures: people.map((_, person) => (person === player.me.person ? signature : null)),
    });
    return this.report;
  }

  isPlayer(person: PersonKey | undefined, device?: DeviceKey): boolean {
    const { terms, roster } = this.referee.sitting;
    return terms.proposal.people.some(
      ({ key }, index) => (key && key === person) || roster.members[index].author === device,
    );
  }

  advance(): void {
    for (const entry of this.document.entries.slice(this.fed)) this.history.add(entry);
    this.fed = this.document.entries.length;
    if (this.history.advance()) this.player?.forgetMoves();
    const { moves } = this.referee.sitting.position;
    if (this.wait.moves !== moves) this.wait = { moves, since: Math.round(this.host.now()) };
  }

  next(): Statement | undefined {
    this.advance();
    const { player, referee, halt } = this;
    // Whoever reaches the end signs it, even if somebody has given up meanwhile: that is what makes it final.
    if (!player || (halt && (!referee.over || halt.kind !== 'abandoned'))) return undefined;
    const { intended } = player;
    const statement = player.next(referee);
    if (statement) return statement;
    if (player.intended !== intended) this.host.wake();
    const { sitting, running } = referee;
    const { terms, position, roster } = sitting;
    if (this.isChoosing && acts(referee).length === 0)
      this.bots?.prompt({
        playable: terms,
        position,
        running,
        levelAt: (seat) =>
          runnerOf(roster, terms.proposal, seat) === player.me.person ? botAt(roster, terms.proposal, seat) : null,
        sightOf: (seat) => sightFor(sitting, seat),
      });
    return undefined;
  }

  wrote(entry: Entry): void {
    this.referee.wrote(entry);
  }

  obey(command: GameCommand): void {
    const { seat, player } = this;
    if (command.kind === 'abandon' || command.kind === 'resign') player?.abandon();
    const chosen = command.kind === 'move' && this.moves.find((legal) => same(legal, command.move));
    if (chosen && seat !== null) player?.intend(seat, chosen);
  }

  snapshot(): GameSnapshot {
    return snapshotOf(this.scene());
  }

  backstage(): Backstage {
    return backstageOf(this.scene());
  }

  savedGame(): string | undefined {
    const { referee, contract, document, host } = this;
    return referee.final ? fileOf(contract, referee, document, host.identity.device) : undefined;
  }

  private get seat(): Seat | null {
    const seat = this.contract.terms.proposal.seats.findIndex(
      ({ person, bot }) => person === this.player?.me.person && !bot,
    );
    return seat < 0 ? null : seat;
  }

  private get role(): Role {
    if (!this.player) return 'watching';
    const { me } = this.player;
    const { author, standIn } = this.referee.sitting.roster.members[me.person];
    if (this.referee.hasResigned(me.person)) return 'resigned';
    return author !== me.author ? 'moved' : standIn === undefined ? 'playing' : 'voted-out';
  }

  private get halt(): Halt | null {
    const { referee, document, names } = this;
    if (referee.final) return null;
    if (document.fork) return { kind: 'fork', name: names[referee.personBehind(document.fork[0].author) ?? 0] };
    const quitter =
      referee.abandonedBy ?? present(referee.sitting.roster).find((person) => this.decliners.includes(person));
    if (quitter === undefined || (referee.over && quitter !== this.player?.me.person))
      return referee.split || referee.diverged ? { kind: 'fault' } : null;
    const missing = referee.wait.people.flatMap((person) => (person === quitter ? [] : names[person]));
    return { kind: 'abandoned', names: [names[quitter]], missing };
  }

  private get isChoosing(): boolean {
    return this.role === 'playing' && !this.halt && this.referee.task.purpose === 'move' && !this.referee.interrupted;
  }

  private get moves(): Tagged[] {
    const { seat, referee, player } = this;
    const { sitting } = referee;
    if (
      seat === null ||
      !this.isChoosing ||
      player?.intends(seat) ||
      acts(referee).some(({ answer }) => answer.seat === seat)
    )
      return [];
    return legalMoves(sitting.terms.game, sitting.position, seat, sightFor(sitting, seat));
  }

  private scene(): OlderScene {
    const { referee, seat, role, names, reel, halt, moves, host, wait } = this;
    const isHere = (device: string): boolean => host.isHere(device as DeviceKey);
    return {
      referee,
      me: this.player?.me,
      seat,
      role,
      names,
      reel,
      halt,
      moves,
      isHere,
      since: wait.since,
      entries: this.fed,
    };
  }
}

async function whoAmI({ terms }: Contract, stored: Stored, { identity, vault }: GameHost): Promise<Me | undefined> {
  const { id, format, proposal } = terms;
  const { key: author } = identity.device;
  const person = proposal.people.findIndex((one) =>
    format === 1 ? one.author === author : one.key === identity.person.key,
  );
  if (format === 2)
    return person < 0 ? undefined : { author, person, secrets: secretsFrom(gameSeed(identity.secret, id)) };
  // A seed that came in a link is never used for a seat that this device signed for: its maker could have chosen it.
  const seat =
    person < 0
      ? await stored.takenSeat(id)
      : { person, seed: await vault.once(`seed/${id}`, gameSeed(identity.secret, id)) };
  return seat && seat.person < proposal.people.length
    ? { author, person: seat.person, secrets: secretsFrom(seat.seed) }
    : undefined;
}

export async function openGame(id: string, host: GameHost): Promise<OpenGame | undefined> {
  const stored = new Stored(host.shelf, host.table, host.vault);
  const contract = await stored.contract(id);
  if (!contract) return undefined;
  const { decliners = [] } = await stored.notes(host.identity.device.key);
  let game: OlderGame | undefined;
  const document = await host.load(id, {
    ...policyOf(contract.terms.format),
    admits: (entry) => game?.referee.admits(entry) ?? false,
  });
  game = new OlderGame(contract, document, host, await whoAmI(contract, stored, host), decliners);
  return game;
}
