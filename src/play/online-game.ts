import { acts, type Chooser } from '../dealer/chooser';
import { stepOf } from '../dealer/choosing';
import { outcomeOf } from '../dealer/ending';
import { Format1Player } from '../dealer/format-1/player';
import { History } from '../dealer/history';
import { Player } from '../dealer/player';
import { type Person, present } from '../dealer/roster';
import type { Steps } from '../dealer/steps';
import type { Me } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import type { Outcome, Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { applyStep, legalMoves, type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import { Reel } from '../engine/reel';
import { FILMED, LIMITS } from '../limits';
import { distinctNames } from '../lobby/names';
import type { Contract } from '../lobby/proposal';
import type { LogDocument, Policy } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import { BotRunner } from './bot-runner';
import { gameSnapshot } from './game-snapshot';
import type { GameSnapshot, Halt, Refereeing } from './snapshot';
import type { Thinker } from './thinker';

export interface GameHost {
  think: Thinker;
  now(): number;
  staged?: boolean;
  /** There may be something new to write or to show. */
  wake(): void;
}

export function gamePolicy({ format }: Terms, referee: () => Steps | undefined): Policy {
  return {
    format,
    bytesPerAuthor: format === 1 ? LIMITS.formerGameLog : LIMITS.gameLog,
    authors: format === 1 ? LIMITS.authors : LIMITS.gameAuthors,
    admits: (entry) => referee()?.admits(entry) ?? false,
  };
}

/** A wait is counted from the last real move: no vote, motion or reload starts it again. */
export interface WaitStart {
  mark: string;
  since: number;
}

/** One game at an online table, as one browser plays or watches it. */
export class OnlineGame {
  readonly terms: Contract['terms'];
  readonly player: Chooser | undefined;
  waiting: WaitStart;
  readonly reel: Reel;
  private history: History;
  private early: { answer: unknown; position: Position; events: Tagged[] } | undefined;
  private readonly names: string[];
  private readonly bots: BotRunner | undefined;
  private fed = 0;
  private faulty = false;
  /** Who has said in the lobby that they won't play this game. */
  private readonly decliners = new Set<Person>();

  constructor(
    readonly contract: Contract,
    readonly document: LogDocument,
    me: Me | undefined,
    private readonly host: GameHost,
    waiting?: WaitStart | null,
  ) {
    const { terms } = contract;
    this.terms = terms;
    this.names = distinctNames(terms.proposal.people.map(({ name }) => name));
    this.player = me && (terms.format === 1 ? new Format1Player(me) : new Player(me));
    this.bots = this.player && new BotRunner(this.player, host.think, host.wake);
    this.waiting = waiting ?? { mark: '', since: 0 };
    this.reel = new Reel(host.staged ? 2 * FILMED : 0);
    this.history = new History(terms, [], { me });
    this.guarded(() => {
      this.history = new History(terms, document.entries, { me, reel: this.reel });
      this.fed = document.entries.length;
    });
    this.advance();
  }

  get referee(): Steps {
    return this.history.referee;
  }

  get outcome(): Outcome | null {
    return this.referee.final ? outcomeOf(this.referee.sitting) : null;
  }

  /** Nothing takes away a result that has been shown: not a fork, and not somebody giving up. */
  get halt(): Halt | null {
    const { referee, document } = this;
    if (referee.final) return null;
    if (document.fork) return { kind: 'fork', name: this.nameOf(this.forker()) };
    if (referee.split) return { kind: 'split' };
    const quitter = referee.abandonedBy ?? present(referee.sitting.roster).find((person) => this.decliners.has(person));
    if (quitter !== undefined && (!referee.over || quitter === this.player?.me.person)) {
      const missing = referee.wait.people.filter((person) => person !== quitter).map((person) => this.nameOf(person));
      return { kind: 'abandoned', name: this.nameOf(quitter), missing };
    }
    return this.faulty || referee.diverged ? { kind: 'fault' } : null;
  }

  get ended(): boolean {
    return this.referee.final || this.halt !== null;
  }

  /** Whoever has resigned or given up is free to go, though the others play on. */
  get endedForUs(): boolean {
    return this.ended || this.standing() === 'resigned' || this.decliners.has(this.player?.me.person ?? -1);
  }

  /** Somebody took their acceptance back before the keys were in. Nothing has been dealt, so there was no game. */
  get calledOff(): boolean {
    return (
      this.decliners.size > 0 &&
      this.referee.sitting.step === 0 &&
      (this.holdsSeat || !this.player || this.decliners.has(this.player.me.person))
    );
  }

  hear(declined: readonly Person[]): void {
    for (const person of declined) this.decliners.add(person);
  }

  /** The seat that our person plays by hand. */
  get seat(): Seat | null {
    const seat = this.terms.proposal.seats.findIndex(({ person, bot }) => person === this.player?.me.person && !bot);
    return seat < 0 ? null : seat;
  }

  /** Whether this browser's key is the one that speaks for its person. */
  get holdsSeat(): boolean {
    const me = this.player?.me;
    return me !== undefined && this.referee.sitting.roster.members[me.person].author === me.author;
  }

  advance(): void {
    this.guarded(() => {
      for (const entry of this.document.entries.slice(this.fed)) this.history.add(entry);
      this.fed = this.document.entries.length;
      if (!this.faulty && this.history.advance()) this.player?.forgetMoves();
    });
    const { position, roster } = this.referee.sitting;
    const mark = `${this.terms.id} ${position.moves} ${roster.members.filter(({ exposed }) => exposed).length}`;
    if (this.waiting.mark !== mark) this.waiting = { mark, since: Math.round(this.host.now()) };
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      this.faulty = true;
    }
  }

  wrote(entry: Entry): void {
    this.referee.wrote(entry);
  }

  /** Our next entry, if there is one. Otherwise any bot of ours that is on turn starts thinking. */
  next(): Statement | undefined {
    this.advance();
    // Whoever reaches the end signs it, even if somebody has given up meanwhile: that is what makes it final.
    if (!this.player || (this.halt && (!this.referee.over || this.halt.kind !== 'abandoned'))) return undefined;
    const intended = this.player.intended;
    const statement = this.player.next(this.referee);
    if (statement) return statement;
    // No moves are on offer while one is intended, so dropping it changes what the page must show.
    if (this.player.intended !== intended) this.host.wake();
    if (this.standing() === 'playing') this.bots?.prompt(this.referee);
    return undefined;
  }

  /** Takes the person's choice, if it is one of those on offer. */
  play(move: unknown): void {
    const chosen = this.moves(this.preview().position).find((legal) => same(legal, move));
    if (chosen && this.seat !== null) this.player?.intend(this.seat, chosen);
  }

  /** A lone move on turn applies first whatever the others answer, so it is shown as soon as it arrives. */
  preview(): { position: Position; events: Tagged[] } {
    const { position } = this.referee.sitting;
    const moves = acts(this.referee).filter(({ answer }) => answer.kind === 'move');
    const alone = seatsOnTurn(question(position)).length === 1 && moves.length === 1;
    if (!alone) return { position, events: [] };
    if (this.early?.answer !== moves[0]) {
      const film = (event: Tagged, at: Position): void => this.reel.record(event, at, this.referee.sitting.deck.known);
      this.early = { answer: moves[0], ...applyStep(this.terms.game, position, stepOf(moves), film) };
    }
    return this.early;
  }

  moves(position: Position): Tagged[] {
    const { seat, referee, player } = this;
    if (seat === null || this.standing() !== 'playing' || this.halt || referee.interrupted || player?.intends(seat))
      return [];
    const early = position !== referee.sitting.position;
    if (referee.task.purpose !== 'move' || (!early && acts(referee).some(({ answer }) => answer.seat === seat)))
      return [];
    return legalMoves(this.terms.game, position, seat, sightOf(position, [seat], referee.sitting.deck.known));
  }

  standing(): Refereeing['standing'] {
    if (!this.player) return 'watching';
    const { author, standIn } = this.referee.sitting.roster.members[this.player.me.person];
    if (this.referee.hasResigned(this.player.me.person)) return 'resigned';
    if (author === this.player.me.author && standIn === undefined) return 'playing';
    if (this.player.wantsSeat) return 'arriving';
    return author === this.player.me.author ? 'voted-out' : 'moved';
  }

  nameOf(person: Person | undefined): string {
    return person === undefined ? '' : this.names[person];
  }

  forker(): Person | undefined {
    return this.referee.personBehind(this.document.fork?.[0].author ?? '');
  }

  /** Everything that the page shows of this game. Taking it changes nothing. */
  snapshot(here: ReadonlySet<string>): GameSnapshot {
    return gameSnapshot(this, here);
  }
}
