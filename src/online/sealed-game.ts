import type { Milestone, Person } from '../agreement/acts';
import { isBehind } from '../agreement/duty';
import { encode, sameBytes } from '../crypto/encoding';
import { secretsFrom } from '../crypto/keys';
import { gameSeed } from '../crypto/person';
import type { DeviceKey, PersonKey } from '../crypto/signature';
import { mayClaim, sightFor, stepOf } from '../dealer/choosing';
import { claimedBy } from '../dealer/ending';
import { distinctNames } from '../dealer/names';
import { Player, requestOf } from '../dealer/player';
import type { Terms } from '../dealer/proposal';
import { Referee } from '../dealer/referee';
import { playedOn, resultOf } from '../dealer/result';
import type { Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { applyStep, legalMoves, type Position, question, seatsOnTurn, sightOf, stepMoves } from '../engine/position';
import { Reel } from '../engine/reel';
import { FILMED } from '../limits';
import type { LogDocument } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import { makeSealedFile } from '../records/saved-game';
import { GAME_POLICY } from '../records/sealed-log';
import type { Backstage } from '../view/event-feed';
import type { GameSnapshot, Role } from '../view/game-snapshot';
import { BotRunner } from './bot-runner';
import { castOf } from './cast';
import { Timekeeper, waitingSince } from './clocks';
import { contradictedIn } from './contradiction';
import { Footing } from './footing';
import { backstageOf, type GameMoment, gameSnapshot, hasLost } from './game-snapshot';
import { lockAgain } from './milestones';
import type { Cast, GameCommand, GameHost, GameMemory, OpenGame } from './open-game';
import { overruled } from './overruling';

/** A game of the present format, open in one browser. */
export class SealedGame implements OpenGame {
  readonly id: Terms['id'];
  readonly player: Player | undefined;
  readonly time: Timekeeper;
  referee: Referee;
  /** The start seems deserted. Unlike a person's own leaving, this is signed at step 0 or not at all, so that it can lapse. */
  backsOut = false;
  private readonly reel: Reel;
  private readonly names: string[];
  private readonly bots: BotRunner | undefined;
  private readonly footing: Footing;
  private early: { answer: unknown; position: Position; events: Tagged[] } | undefined;
  private filed: { entries: number; result: Uint8Array | undefined } | undefined;
  /** How many entries the referee has been given, and had when it last advanced. */
  private fed = 0;
  private judged = 0;
  private reconsidered = 0;
  private faulty = false;

  constructor(
    readonly terms: Terms,
    readonly document: LogDocument,
    private readonly host: GameHost,
    memory: GameMemory | null = null,
  ) {
    const { identity, staged, think, wake } = host;
    const person = host.isPast ? -1 : terms.proposal.people.findIndex(({ key }) => key === identity.person.key);
    const me =
      person < 0 ? undefined : { ...secretsFrom(gameSeed(identity.secret, terms.id)), person, signer: identity.person };
    this.id = terms.id;
    this.names = distinctNames(terms.proposal.people.map(({ name }) => name));
    this.player = me && new Player(me);
    this.bots = me && this.player && new BotRunner(me.seed, this.player.chooser, think, wake);
    this.reel = new Reel(staged ? 2 * FILMED : 0);
    this.referee = new Referee(terms, { me });
    this.guarded(() => {
      const observer = { me, reel: this.reel };
      this.referee = Referee.resume(terms, document.entries, { observer, own: identity.device.key });
      this.fed = document.entries.length;
    });
    this.footing = new Footing(this, host);
    this.time = new Timekeeper(me?.person, memory?.clocks);
    this.advance();
  }

  static async open(terms: Terms, host: GameHost, memory: GameMemory | null): Promise<SealedGame> {
    let game: SealedGame | undefined;
    const document = await host.load(terms.id, {
      ...GAME_POLICY,
      admits: (entry) => game?.admits(entry) ?? false,
      spurned: () => game?.spurned() ?? [],
    });
    game = new SealedGame(terms, document, host, memory?.id === terms.id ? memory : null);
    return game;
  }

  get plays(): boolean {
    return this.player !== undefined;
  }

  get progress(): OpenGame['progress'] {
    const { end, steps, ledger } = this.settled;
    if (end?.kind === 'called-off') return end.kind;
    if (end || this.faulty) return 'over';
    if (this.player && ledger.parting(this.player.me.person)) return 'left';
    return steps.phase === 'start' ? 'starting' : 'live';
  }

  get cast(): Cast {
    const seat = this.role === 'playing' ? this.seat : null;
    return castOf(this.referee, this.player?.me.person, seat, (person) => this.deviceOf(person));
  }

  get others(): OpenGame['others'] {
    return this.names.flatMap((name, person) =>
      person === this.player?.me.person ? [] : { name, device: this.deviceOf(person) },
    );
  }

  get shared(): Milestone {
    return this.footing.shared;
  }

  get memory(): GameMemory | null {
    return { id: this.id, clocks: this.player ? this.time.clocks : null };
  }

  get contradicted(): Entry | undefined {
    this.feed();
    return contradictedIn(
      this.referee,
      this.document,
      this.host.identity.device.key,
      this.player?.me.person,
      () => this.shared,
    );
  }

  get result(): Uint8Array | undefined {
    const referee = this.settled;
    if (this.filed?.entries !== this.fed) {
      const result = resultOf(referee) ?? playedOn(referee);
      const bytes = result && encode(result);
      const held = this.filed?.result;
      this.filed = { entries: this.fed, result: bytes && held && sameBytes(bytes, held) ? held : bytes };
    }
    return this.isHeldBack ? undefined : this.filed.result;
  }

  /**
   * Our resignation is left to the others to file, who have it only if no other device of ours has played on. Once the
   * game is over for them too they may never read it, so then we file it.
   */
  private get isHeldBack(): boolean {
    const { end } = this.referee;
    if (this.role !== 'resigned' || end?.kind !== 'conceded' || this.names.length === 1) return false;
    const filed = this.host.filed(this.id);
    const isOver = end.by.length > 1 || (filed !== undefined && filed.end.kind !== 'played-on');
    return !isOver || this.host.writer() !== 'here';
  }

  /** How it would come out if it ended now, by what everyone can see. */
  get scores(): number[] {
    const { state, open } = this.referee.deal.position;
    return this.terms.game.outcome(state, open).scores;
  }

  /** The seat that our person plays by hand. */
  get seat(): Seat | null {
    const seat = this.terms.proposal.seats.findIndex(({ person, bot }) => person === this.player?.me.person && !bot);
    return seat < 0 ? null : seat;
  }

  get role(): Role {
    const { referee, player, host } = this;
    if (!player) return 'watching';
    const { person } = player.me;
    const parting = referee.ledger.parting(person);
    if (parting) return parting === 'concede' ? 'resigned' : 'left';
    if (host.writer() === 'elsewhere') return 'moved';
    if (!this.footing.maySign || (isBehind(referee.agreement, person) && !referee.end)) return 'arriving';
    if (!referee.deal.members[person].out) return 'playing';
    return requestOf(referee, person) ? 'returning' : 'voted-out';
  }

  /** The gate gives the referee entries at any moment. Until it has advanced, a late leaving would read as one at an early step. */
  private get settled(): Referee {
    if (this.judged !== this.fed) this.advance();
    return this.referee;
  }

  /** It has ended for us, and with other places than a claim against us would give. */
  get isPastClaims(): boolean {
    const { end, placing, agreement } = this.settled;
    if (!end || end.kind === 'claimed' || !this.footing.isInformed) return this.role === 'left';
    const rivals = agreement.keyholders.filter((person) => person !== this.player?.me.person);
    return rivals.length !== 1 || !same(placing?.places, claimedBy(this.terms.proposal, rivals[0]).places);
  }

  /** Whether our own clock has run out. */
  get isLate(): boolean {
    const { clock } = this.terms.proposal.settings;
    const person = this.player?.me.person ?? -1;
    const isAwaited = this.settled.agreement.wait.people.includes(person);
    return clock > 0 && isAwaited && this.host.now() - waitingSince(this.time.clocks, person) > (clock - 5) * 1000;
  }

  isPlayer(person: PersonKey | undefined): boolean {
    return this.terms.proposal.people.some(({ key }) => key === person);
  }

  advance(): void {
    this.guarded(() => {
      this.feed();
      this.judged = this.fed;
      if (!this.faulty && this.referee.advance()) this.player?.chooser.forget();
      this.reconsider();
    });
    this.time.keep(this.referee, Math.round(this.host.now()), (person) => this.isHere(person));
  }

  next(): Statement | undefined {
    const { player, referee, host } = this;
    this.advance();
    if (!player || this.faulty || host.writer() !== 'here') return undefined;
    if (this.backsOut && this.footing.knownStep === 0) player.resolve({ kind: 'leave', how: 'quit' });
    this.backsOut = false;
    if (this.role === 'arriving')
      return (
        player.parting(referee, this.footing.knownStep) ??
        lockAgain(referee.agreement, player.me.person, this.footing.floor)
      );
    if (!this.footing.maySign) return undefined;
    const intended = player.chooser.intended;
    const statement = player.next(referee, (person) => host.isFresh(this.deviceOf(person) as DeviceKey));
    if (statement) return statement;
    // No moves are on offer while one is intended, so dropping it changes what the page must show.
    if (player.chooser.intended !== intended) host.wake();
    const { steps, deal, agreement } = referee;
    if (
      this.role === 'playing' &&
      !referee.end &&
      !this.isLocked &&
      steps.task.purpose === 'move' &&
      steps.stirring.length === 0
    )
      this.bots?.prompt({
        playable: this.terms,
        position: deal.position,
        running: agreement.running,
        levelAt: (seat) => (referee.deal.runnerOf(seat) === player.me.person ? referee.deal.botAt(seat) : null),
        sightOf: (seat) => sightFor(deal, seat),
      });
    return undefined;
  }

  wrote(entry: Entry): void {
    this.referee.wrote(entry);
  }

  obey(command: GameCommand): void {
    const { player, settled: referee, seat } = this;
    if (!player || this.host.writer() !== 'here') return;
    if ('step' in command && command.step !== referee.agreement.step) return;
    const partings = { abandon: 'quit', resign: 'concede', claim: 'claim' } as const;
    switch (command.kind) {
      case 'move': {
        const chosen = this.moves(this.preview().position).find((legal) => same(legal, command.move));
        if (chosen && seat !== null) player.chooser.intend(seat, chosen);
        break;
      }
      case 'stand-in':
        player.want(command.person, referee);
        break;
      case 'vote':
        if (command.yes) player.want(Number(command.ballot), referee);
        else if (referee.deal.members.at(Number(command.ballot)))
          player.resolve({ kind: 'demur', target: Number(command.ballot) });
        break;
      case 'take-seat':
        player.resolve({ kind: 'back' });
        break;
      case 'dispute':
        player.resolve({ kind: 'dispute' });
        break;
      default: {
        const { end } = referee;
        // At step 0 there is no game to concede or claim, and a signature on either could be filed as if there were.
        if (
          !end ||
          (command.kind === 'claim' && end.kind === 'played' && !end.final && !hasLost(referee, player.me.person))
        )
          player.resolve({ kind: 'leave', how: this.footing.knownStep === 0 ? 'quit' : partings[command.kind] });
      }
    }
  }

  /** A lone move on turn applies first whatever the others answer, so it is shown as soon as it arrives. */
  preview(): { position: Position; events: Tagged[] } {
    const { deal, steps } = this.referee;
    const { position } = deal;
    const moves = steps.stirring.filter(({ answer }) => answer.kind === 'move');
    if (seatsOnTurn(question(position)).length !== 1 || moves.length !== 1) return { position, events: [] };
    if (this.early?.answer !== moves[0]) {
      const film = (event: Tagged, at: Position): void => this.reel.record(event, at, deal.deck.known);
      this.early = { answer: moves[0], ...applyStep(this.terms.game, position, stepOf(moves), film) };
    }
    return this.early;
  }

  snapshot(): GameSnapshot {
    const snapshot = gameSnapshot(this.scene());
    const filed = (this.referee.end || this.referee.ledger.conflict) && this.host.filed(this.id);
    return filed ? overruled(snapshot, this.scene(), filed) : snapshot;
  }

  backstage(): Backstage {
    return backstageOf(this.scene());
  }

  savedGame(): string | undefined {
    return makeSealedFile(this.settled, this.document, this.host.identity.device);
  }

  private get isLocked(): boolean {
    const { ledger, agreement } = this.referee;
    return this.player !== undefined && ledger.vote(agreement.ballot, this.player.me.person)?.kind === 'lock';
  }

  private scene(): GameMoment {
    const { settled: referee, seat, role, names, reel, faulty } = this;
    const { clocks, away } = this.time;
    const preview = this.preview();
    return {
      referee,
      me: this.player?.me,
      seat,
      role,
      names,
      reel,
      clocks,
      away,
      faulty,
      wants: (target) => this.player?.wants(target, referee) ?? false,
      ...preview,
      moves: this.moves(preview.position),
    };
  }

  private moves(position: Position): Tagged[] {
    const { seat, referee, player } = this;
    const { steps, deal } = referee;
    if (seat === null || this.role !== 'playing' || referee.end || this.faulty || this.isLocked) return [];
    const hasActed = position === deal.position && steps.stirring.some(({ answer }) => answer.seat === seat);
    if (steps.task.purpose !== 'move' || hasActed || player?.chooser.intends(seat)) return [];
    // A preview is one move on, where only the game's limit on withdrawals holds; the chooser then drops the claim.
    const offered = position !== deal.position || mayClaim(deal, seat) ? legalMoves : stepMoves;
    return offered(this.terms.game, position, seat, sightOf(position, [seat], deal.deck.known));
  }

  /** The room says which device writes for a person. Without it, the log does well enough. */
  private deviceOf(person: Person): DeviceKey | undefined {
    const { key } = this.terms.proposal.people[person];
    return this.host.deviceOf(key) ?? (this.referee.ledger.latest(person)?.device as DeviceKey | undefined);
  }

  private isHere(person: Person): boolean {
    const device = this.deviceOf(person);
    return device !== undefined && this.host.isHere(device);
  }

  private admits(entry: Entry): boolean {
    this.feed();
    return this.referee.admits(entry);
  }

  private spurned(): readonly string[] {
    this.feed();
    return this.referee.heardLast;
  }

  private feed(): void {
    const { entries, fork } = this.document;
    while (this.fed < entries.length) this.referee.add(entries[this.fed++]);
    if (fork) this.referee.forked(fork[0]);
  }

  /** Of two entries that contradict each other, we may have kept the one that the table didn't finish its game with. */
  private reconsider(): void {
    const { referee, fed } = this;
    if (this.faulty || referee.spurned.length === 0 || referee.agreement.final || this.reconsidered === fed) return;
    if (this.host.filed(this.id)?.end.kind !== 'played') return;
    this.reconsidered = fed;
    const other = referee.again({}, referee.spurned);
    if (!other.agreement.final) return;
    this.referee = other.again({ me: this.player?.me, reel: this.reel });
    this.filed = undefined;
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.faulty = true;
    }
  }
}
