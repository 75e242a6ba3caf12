import type { Author } from '../crypto/signature';
import { provesSeat, readAside } from '../dealer/ballot';
import { acts } from '../dealer/chooser';
import { stepOf } from '../dealer/choosing';
import { Player } from '../dealer/player';
import { Referee } from '../dealer/referee';
import type { Person } from '../dealer/roster';
import type { Me } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import type { Seat, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { applyStep, legalMoves, type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import { LIMITS } from '../limits';
import type { Proposal } from '../lobby/proposal';
import type { LogDocument, Policy } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import { BotRunner } from './bot-runner';
import { gameSnapshot } from './game-snapshot';
import type { GameSnapshot, Halt, Refereeing } from './snapshot';
import type { Thinker } from './thinker';

export interface GameHost {
  think: Thinker;
  now(): number;
  /** There may be something new to write or to show. */
  wake(): void;
}

/** Only the people of the proposal write in a game's document, and the devices that prove a seat theirs. */
export function gamePolicy(terms: Terms, referee: () => Referee | undefined): Policy {
  return {
    bytesPerAuthor: LIMITS.gameLog,
    welcomes(first) {
      if (terms.proposal.people.some(({ author }) => author === first.author)) return true;
      const aside = readAside(first);
      const roster = referee()?.sitting.roster;
      return aside?.kind === 'motion' && roster !== undefined && provesSeat(terms, roster, first, aside.motion);
    },
  };
}

/** One game at an online table, as one browser plays or watches it. */
export class OnlineGame {
  referee: Referee;
  readonly player: Player | undefined;
  private fed = 0;
  private faulty = false;
  private readonly bots: BotRunner | undefined;
  private waiting = { moves: -1, purpose: '', since: 0 };

  constructor(
    readonly terms: Terms<Proposal>,
    readonly document: LogDocument,
    me: Me | undefined,
    private readonly host: GameHost,
  ) {
    this.player = me && new Player(me);
    this.bots = this.player && new BotRunner(this.player, (thought) => host.think(thought), host.wake);
    this.referee = Referee.of(terms, [], { me });
    this.guarded(() => {
      this.referee = Referee.resume(terms, document.entries, { me });
      this.fed = document.entries.length;
    });
    this.advance();
  }

  /** When the present wait began, by this browser's clock. */
  get since(): number {
    return this.waiting.since;
  }

  get halt(): Halt | null {
    const { referee, document } = this;
    // A result that everyone but the forker has signed is the same for them all, so a loser can't void it afterwards.
    const settled = referee.over && referee.awaited.every(({ person }) => person === this.forker());
    if (document.fork && !settled) return { kind: 'fork', name: this.nameOf(this.forker()) };
    if (referee.over) return null;
    if (referee.abandonedBy !== undefined) return { kind: 'abandoned', name: this.nameOf(referee.abandonedBy) };
    return this.faulty || referee.diverged ? { kind: 'fault' } : null;
  }

  get ended(): boolean {
    return this.referee.over || this.halt !== null;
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

  /** The key of every device that our person has used in this game. */
  get ownKeys(): Author[] {
    const person = this.player?.me.person;
    if (person === undefined) return [];
    const moves = [...this.referee.ballots.values()].filter(
      ({ motion }) => motion.kind === 'device' && motion.person === person,
    );
    return [this.terms.proposal.people[person].author, ...moves.map(({ entry }) => entry.author)];
  }

  advance(): void {
    this.guarded(() => {
      for (const entry of this.document.entries.slice(this.fed)) this.referee.add(entry);
      this.fed = this.document.entries.length;
      if (!this.faulty) this.referee.advance();
      if (!this.referee.overtaken) return;
      this.player?.forgetMoves();
      this.referee = this.referee.again();
      this.faulty = false;
    });
    const { moves } = this.referee.sitting.position;
    const purpose = this.referee.openBallots.length > 0 ? 'vote' : this.referee.task.purpose;
    if (this.waiting.moves !== moves || this.waiting.purpose !== purpose)
      this.waiting = { moves, purpose, since: this.host.now() };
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
    if (!this.player || this.halt) return undefined;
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
    return alone ? applyStep(this.terms.game, position, stepOf(moves)) : { position, events: [] };
  }

  moves(position: Position): Tagged[] {
    const { seat, referee, player } = this;
    if (seat === null || this.standing() !== 'playing' || this.halt || player?.intends(seat)) return [];
    const early = position !== referee.sitting.position;
    if (referee.task.purpose !== 'move' || (!early && acts(referee).some(({ answer }) => answer.seat === seat)))
      return [];
    return legalMoves(this.terms.game, position, seat, sightOf(position, [seat], referee.sitting.deck.known));
  }

  standing(): Refereeing['standing'] {
    if (!this.player) return 'watching';
    const { author, standIn } = this.referee.sitting.roster.members[this.player.me.person];
    if (author === this.player.me.author && standIn === undefined) return 'playing';
    if (this.player.wantsSeat) return 'arriving';
    return author === this.player.me.author ? 'voted-out' : 'moved';
  }

  nameOf(person: Person | undefined): string {
    return person === undefined ? '' : this.terms.proposal.people[person].name;
  }

  /** A key that has lost its seat to another device still names its person. */
  forker(): Person | undefined {
    const author = this.document.fork?.[0].author ?? '';
    const first = this.document.chain(author).at(0);
    const aside = first && readAside(first);
    const founder = this.terms.proposal.people.findIndex((person) => person.author === author);
    return founder >= 0 ? founder : aside?.kind === 'motion' ? aside.motion.person : undefined;
  }

  /** Everything that the page shows of this game. Taking it changes nothing. */
  snapshot(here: ReadonlySet<string>): GameSnapshot {
    return gameSnapshot(this, here);
  }
}
