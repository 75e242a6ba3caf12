import { hash, randomFrom } from '../crypto/hash';
import type { Author } from '../crypto/signature';
import type { Seat, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { same } from '../engine/plain';
import { applyStep, legalMoves, type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import { LIMITS } from '../limits';
import type { LogDocument, Policy } from '../log/document';
import type { Entry, Statement } from '../log/entry';
import type { Terms } from './proposal';
import { mayStandInFor, provesSeat, readAside } from './sealed/ballot';
import { findChoice, sightFor, stepOf } from './sealed/choosing';
import { acts, blockers, type Me, Player } from './sealed/player';
import { outcomeOf } from './sealed/protocol';
import { Referee } from './sealed/referee';
import { botAt, type Person, personOf, runnerOf } from './sealed/roster';
import { EventFeed, type GameSnapshot, type Halt, type Refereeing } from './snapshot';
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
  private readonly thinking = new Set<Seat>();
  private readonly feed = new EventFeed();
  private waiting = { moves: -1, purpose: '', since: 0 };

  constructor(
    readonly terms: Terms,
    readonly document: LogDocument,
    me: Me | undefined,
    private readonly host: GameHost,
  ) {
    this.player = me && new Player(me);
    // We sign only at a step that we have verified our way to, so our last entry marks how far proofs may be skipped.
    // Votes can void answers, and a void answer may be a refused one, so a game with any is verified in full.
    const mark = me && document.chain(me.author).at(-1);
    const trusted = mark && !document.entries.some(readAside) ? mark : undefined;
    this.referee = new Referee(terms, { me }, trusted?.step);
    this.advance();
    if (trusted && (this.faulty || !this.referee.hasReached(trusted.running))) this.rerun();
    this.referee.trustedUntil = 0;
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
    const author = this.player?.me.author;
    try {
      for (const entry of this.document.entries.slice(this.fed)) this.referee.add(entry);
      this.fed = this.document.entries.length;
      if (!this.faulty) this.referee.advance(author);
    } catch (error) {
      console.error(error);
      this.faulty = true;
    }
    if (this.referee.overtaken) this.rerun();
  }

  private rerun(): void {
    this.referee = new Referee(this.terms, { me: this.player?.me });
    this.fed = 0;
    this.faulty = false;
    this.feed.rewind();
    this.player?.intents.clear();
    this.advance();
  }

  wrote(entry: Entry): void {
    this.referee.ownLatest = entry.hash;
  }

  /** Our next entry, if there is one. Otherwise any bot of ours that is on turn starts thinking. */
  next(): Statement | undefined {
    this.advance();
    if (!this.player || this.halt) return undefined;
    const intended = this.player.intents.size;
    const statement = this.player.next(this.referee);
    if (statement) return statement;
    // No moves are on offer while one is intended, so dropping it changes what the page must show.
    if (this.player.intents.size !== intended) this.host.wake();
    this.askBots(this.player);
    return undefined;
  }

  /** Takes the person's choice, if it is one of those on offer. */
  play(move: unknown): void {
    const chosen = this.moves(this.preview().position).find((legal) => same(legal, move));
    if (chosen && this.seat !== null) this.player?.intents.set(this.seat, chosen);
  }

  private askBots(player: Player): void {
    const { referee, terms } = this;
    const { sitting } = referee;
    if (referee.task.purpose !== 'move' || this.standing() !== 'playing' || acts(referee).length > 0) return;
    for (const seat of seatsOnTurn(question(sitting.position))) {
      const level = botAt(sitting.roster, terms.proposal, seat);
      const ours = runnerOf(sitting.roster, terms.proposal, seat) === player.me.person;
      if (!level || !ours || this.thinking.has(seat) || player.intents.has(seat)) continue;
      this.thinking.add(seat);
      const { id: game, version } = terms.game;
      // With a public seed, anyone could re-run the bot on each possible hand and see which gives its moves.
      const seed = randomFrom(hash('bot seed', player.me.secrets.seed))(2 ** 32);
      void this.host
        .think({ game, version, position: sitting.position, seat, sight: sightFor(sitting, seat), level, seed })
        .then((move) => {
          this.thinking.delete(seat);
          player.intents.set(seat, move);
          this.host.wake();
        });
    }
  }

  /** A lone move on turn applies first whatever the others answer, so it is shown as soon as it arrives. */
  private preview(): { position: Position; events: Tagged[] } {
    const { position } = this.referee.sitting;
    const moves = acts(this.referee).filter(({ answer }) => answer.kind === 'move');
    const alone = seatsOnTurn(question(position)).length === 1 && moves.length === 1;
    return alone ? applyStep(this.terms.game, position, stepOf(moves)) : { position, events: [] };
  }

  private moves(position: Position): Tagged[] {
    const { seat, referee, player } = this;
    if (seat === null || this.standing() !== 'playing' || this.halt || player?.intents.has(seat)) return [];
    const early = position !== referee.sitting.position;
    if (referee.task.purpose !== 'move' || (!early && acts(referee).some(({ answer }) => answer.seat === seat)))
      return [];
    return legalMoves(this.terms.game, position, seat, sightOf(position, [seat], referee.sitting.deck.known));
  }

  private standing(): Refereeing['standing'] {
    if (!this.player) return 'watching';
    const { author, standIn } = this.referee.sitting.roster.members[this.player.me.person];
    if (author === this.player.me.author && standIn === undefined) return 'playing';
    if (this.player.wantsSeat) return 'arriving';
    return author === this.player.me.author ? 'voted-out' : 'moved';
  }

  private nameOf(person: Person | undefined): string {
    return person === undefined ? '' : this.terms.proposal.people[person].name;
  }

  /** A key that has lost its seat to another device still names its person. */
  private forker(): Person | undefined {
    const author = this.document.fork?.[0].author ?? '';
    const first = this.document.chain(author).at(0);
    const aside = first && readAside(first);
    const founder = this.terms.proposal.people.findIndex((person) => person.author === author);
    return founder >= 0 ? founder : aside?.kind === 'motion' ? aside.motion.person : undefined;
  }

  snapshot(here: ReadonlySet<string>): GameSnapshot {
    const { terms, referee, seat, player } = this;
    const { sitting } = referee;
    const { roster, deck } = sitting;
    const { position, events } = this.preview();
    const { people, seats } = terms.proposal;
    const faceUp = range(seats.length).filter((other) => roster.members[seats[other].person].exposed);
    const sight = sightOf(position, seat === null ? faceUp : [seat, ...faceUp], deck.known);
    const secret =
      seat !== null && player && findChoice(sitting, seat, [player.me.secrets.card.secret, player.me.secrets.seed]);
    return {
      id: terms.id,
      game: terms.game.id,
      seats: seats.map(({ person, bot }, index) => {
        const level = botAt(roster, terms.proposal, index);
        const runner = runnerOf(roster, terms.proposal, index);
        return {
          name: bot ? null : people[person].name,
          bot: level,
          runner: level ? people[runner].name : null,
          away: !here.has(roster.members[runner].author),
          faceUp: faceUp.includes(index),
        };
      }),
      seat,
      view: terms.game.view(position.state, sight),
      moves: this.moves(position),
      secret: secret ? secret.move : null,
      onTurn: referee.task.purpose === 'move' ? seatsOnTurn(question(position)) : [],
      ...this.feed.next(sitting.events, events),
      outcome: referee.over && !this.halt ? outcomeOf(sitting) : null,
      halt: this.halt,
      online: this.refereeing(here),
      local: null,
    };
  }

  private refereeing(here: ReadonlySet<string>): Refereeing {
    const { referee, terms, player } = this;
    const { roster, position, checks } = referee.sitting;
    const ballot = referee.openBallots.at(0);
    const voters = [...(ballot?.votes ?? [])].flatMap(([author, vote]) =>
      vote === undefined ? (personOf(roster, author) ?? []) : [],
    );
    const people = ballot ? voters : [...new Set(blockers(referee).map((slot) => slot.person))];
    const mayPropose = !ballot && player !== undefined && referee.mayPropose(player.me.author);
    const purpose = ballot ? 'vote' : referee.task.purpose;
    if (this.waiting.moves !== position.moves || this.waiting.purpose !== purpose) {
      this.waiting = { moves: position.moves, purpose, since: this.host.now() };
    }
    const cheats = [...referee.cheats].map(([person, foul]) => ({ name: this.nameOf(person), foul }));
    if (this.document.fork) cheats.push({ name: this.nameOf(this.forker()), foul: 'fork' });
    return {
      purpose,
      awaited: people.map((person) => ({
        person,
        name: this.nameOf(person),
        me: person === player?.me.person,
        away: !here.has(roster.members[person].author),
        replaceable: mayPropose && person !== player?.me.person && mayStandInFor(roster, person),
      })),
      since: this.waiting.since,
      clock: terms.proposal.settings.clock,
      checks: { ...checks, entries: this.document.entries.length },
      cheats,
      ballot:
        ballot?.motion.kind === 'stand-in' &&
        player &&
        voters.includes(player.me.person) &&
        this.standing() === 'playing'
          ? { id: ballot.id, name: this.nameOf(ballot.motion.person), runner: this.nameOf(ballot.motion.runner) }
          : null,
      standing: this.standing(),
      standIns: terms.proposal.settings.standIns && terms.proposal.people.length > 2,
    };
  }
}
