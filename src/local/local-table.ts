import type { Level } from '../bots/levels';
import type { Ranked } from '../bots/search';
import { cutIn, type Thinker, type Thought } from '../bots/thinker';
import { hash, randomFrom } from '../crypto/hash';
import { HIDDEN, type Seat, type Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { same } from '../engine/plain';
import { legalMoves, mayCutIn, question, sightOf } from '../engine/position';
import { Reel } from '../engine/reel';
import type { Shelf } from '../games';
import { FILMED } from '../limits';
import { type LocalRecord, type Outset, type Rerun, rerun } from '../records/local-record';
import { EventFeed, formalityOf } from '../view/event-feed';
import type { GameSnapshot } from '../view/game-snapshot';

export interface LocalHost {
  shelf: Shelf;
  think: Thinker;
  advise(thought: Thought): Promise<Ranked[]>;
  /** Hint or Undo has been used. */
  aided?(): void;
  /** Stores the game, or tells the player why not: it must not reject. The page hears of a move only afterwards. */
  save(record: LocalRecord, finished: boolean): Promise<void>;
  show(snapshot: GameSnapshot): void;
}

/** What the lone person has learnt by some moment. */
interface Learnt {
  /** Changes whenever chance is used or a face is seen. */
  seen: string;
  /** Whether secret choices are waiting for their reveal. */
  secrets: boolean;
}

function isNews(before: Learnt, after: Learnt): boolean {
  return before.seen !== after.seen || (before.secrets && !after.secrets);
}

export type LocalCommand =
  | { kind: 'move'; move: unknown }
  /** Somebody who is waiting takes the device to play out of turn, or with null, gives it back. */
  | { kind: 'cut-in'; seat: Seat | null }
  | { kind: 'undo' | 'hint' | 'lift-curtain' };

/** A game on one device: against bots, or passed from hand to hand. */
export class LocalTable {
  private run!: Rerun;
  private readonly people: Seat[];
  /** Whose cards may be on the screen. With several people, nobody's until the curtain is lifted. */
  private viewer: Seat | null;
  /** How many moves had been made when a card or a secret choice was last seen, or a die rolled. Undo stops there. */
  private lastNews = 0;
  /** It outlasts the bots' moves, as long as it can still be played. */
  private hint: Tagged | 'wanted' | null = null;
  private runnersUp: Ranked[] = [];
  private cuttingIn: Seat | null = null;
  /** Goes up with every change, so that a bot's answer to an older position is dropped. */
  private epoch = 0;
  /** While the latest change is not yet stored, nothing is shown. */
  private saving = false;
  /** Only a curtain that has been on the screen can be lifted. */
  private shownCurtain: Seat | null = null;
  /** The record's own seed would tell a bot the whole deal. */
  readonly botSeed: number;
  /** The moves, by number, that were the only choice. Undo goes back past them. */
  private readonly formalities = new Set<number>();
  private readonly reel = new Reel(FILMED);
  private readonly feed = new EventFeed();

  constructor(
    private readonly id: string,
    readonly record: LocalRecord,
    private readonly host: LocalHost,
    private readonly outset?: Outset,
  ) {
    this.people = range(record.seats.length).filter((seat) => !record.seats[seat].bot);
    this.viewer = this.people.length === 1 ? this.people[0] : null;
    this.botSeed = randomFrom(hash('bot seed', record.seed))(2 ** 32);
    this.replay();
    void this.changed();
  }

  stop(): void {
    this.epoch++;
  }

  command(command: LocalCommand): void {
    const { viewer } = this;
    if (command.kind === 'lift-curtain') {
      if (this.shownCurtain === this.curtain()) this.viewer = this.shownCurtain ?? viewer;
      this.show();
    } else if (command.kind === 'cut-in') {
      this.cuttingIn = this.cutIns()?.find((seat) => seat === command.seat) ?? null;
      void this.changed();
    } else if (viewer === null || this.curtain() !== null) this.show();
    else if (command.kind === 'move') this.play(viewer, command.move);
    else if (command.kind === 'undo' && this.undoPoint() !== undefined) {
      this.record.moves.length = this.undoPoint() ?? 0;
      this.hint = null;
      this.host.aided?.();
      this.replay();
      void this.changed();
    } else if (command.kind === 'hint' && this.canHint()) {
      this.hint = 'wanted';
      this.host.aided?.();
      this.show();
      this.findHint(viewer);
    }
  }

  private findHint(seat: Seat): void {
    this.ask(this.host.advise(this.thought(seat, 'hard')), ([{ move }, ...runnersUp]) => {
      Object.assign(this, { hint: move, runnersUp });
      this.show();
    });
  }

  /** The people who are waiting and may play out of turn, at a table where that can happen. */
  private cutIns(): Seat[] | null {
    const { dealer, playable } = this.run;
    if (!playable.game.cutIns || this.people.length < 2) return null;
    const holder = this.curtain() ?? this.viewer;
    return this.people.filter((seat) => seat !== holder && mayCutIn(question(dealer.position), seat));
  }

  private botCutsIn(): boolean {
    const { dealer, playable } = this.run;
    return this.record.seats.some(({ bot: level }, seat) => {
      const move =
        level &&
        cutIn(playable, { position: dealer.position, seat, sight: dealer.sight(seat), level, seed: this.botSeed });
      if (move) this.play(seat, move);
      return Boolean(move);
    });
  }

  private replay(): void {
    let made = 0;
    let before: Learnt | undefined;
    const run = rerun(
      this.host.shelf,
      this.record,
      (partial) => {
        const now = this.learnt(partial);
        if (!before || isNews(before, now)) this.lastNews = made;
        before = now;
        this.noteFormality(partial, made++);
      },
      this.reel,
      this.outset,
    );
    if (typeof run === 'string') throw new Error(run);
    this.run = run;
  }

  private noteFormality({ dealer, playable: { game } }: Rerun, made: number): void {
    const [seat = 0] = this.people;
    const moves = legalMoves(game, dealer.position, seat, dealer.sight(seat));
    if (formalityOf({ game, position: dealer.position, alone: true }, seat, moves)) this.formalities.add(made);
    else this.formalities.delete(made);
  }

  private learnt({ dealer }: Rerun): Learnt {
    const known = dealer.sight(this.people[0] ?? 0).flatMap((face, card) => (face === HIDDEN ? [] : card));
    return { seen: `${dealer.draws} ${known}`, secrets: dealer.secrets.size > 0 };
  }

  private play(seat: Seat, move: unknown): void {
    const before = this.learnt(this.run);
    if (!this.run.dealer.play(seat, move)) {
      this.show();
      return;
    }
    this.noteFormality(this.run, this.record.moves.push([seat, move]));
    if (seat === this.viewer) Object.assign(this, { hint: null, cuttingIn: null });
    if (isNews(before, this.learnt(this.run))) this.lastNews = this.record.moves.length;
    void this.changed();
  }

  private async changed(): Promise<void> {
    const epoch = ++this.epoch;
    const { dealer, playable } = this.run;
    const { viewer, hint } = this;
    const moves =
      viewer === null || !this.canHint()
        ? []
        : legalMoves(playable.game, dealer.position, viewer, dealer.sight(viewer));
    if (hint && !moves.some((move) => same(move, hint))) this.hint = moves.length > 0 ? 'wanted' : null;
    this.saving = true;
    await this.host.save(this.record, dealer.over);
    if (epoch !== this.epoch) return;
    this.saving = false;
    // In a second try the first move is the person's, whoever else may move.
    const botsWait = this.cuttingIn !== null || (this.outset !== undefined && this.record.moves.length === 0);
    if (!botsWait && this.botCutsIn()) return;
    this.show();
    if (this.hint === 'wanted' && viewer !== null) this.findHint(viewer);
    if (botsWait) return;
    const seat = dealer.onTurn.find((other) => this.record.seats[other].bot);
    const level = seat === undefined ? null : this.record.seats[seat].bot;
    if (seat !== undefined && level)
      this.ask(this.host.think(this.thought(seat, level)), (move) => this.play(seat, move));
  }

  private thought(seat: Seat, level: Level): Thought {
    const { game, version } = this.record;
    const { dealer } = this.run;
    return { game, version, position: dealer.position, seat, sight: dealer.sight(seat), level, seed: this.botSeed };
  }

  private ask<T>(answer: Promise<T>, then: (answer: T) => void): void {
    const { epoch } = this;
    void answer.then((given) => epoch === this.epoch && then(given));
  }

  /** The lone person's last move, if nothing has been seen or rolled since. */
  private undoPoint(): number | undefined {
    const last = this.record.moves.findLastIndex(([seat], made) => seat === this.viewer && !this.formalities.has(made));
    return this.people.length === 1 && !this.run.dealer.over && last >= this.lastNews ? last : undefined;
  }

  private canHint(): boolean {
    return (
      this.viewer !== null &&
      this.people.length < this.record.seats.length &&
      this.run.dealer.onTurn.includes(this.viewer)
    );
  }

  /** The person to whom the device must be passed, if any. */
  private curtain(): Seat | null {
    if (this.cuttingIn !== null) return this.cuttingIn === this.viewer ? null : this.cuttingIn;
    const waiting = this.run.dealer.onTurn.filter((seat) => this.people.includes(seat));
    return waiting.length === 0 || waiting.some((seat) => seat === this.viewer) ? null : waiting[0];
  }

  private show(): void {
    if (this.saving) return;
    this.shownCurtain = this.curtain();
    const { dealer, playable } = this.run;
    const { viewer: seat, reel } = this;
    const seen = seat === null ? [] : [seat];
    const { position } = dealer;
    const sight = sightOf(position, seen, dealer.faces);
    const alone = this.people.length === 1;
    this.host.show(this.feed.trim(this.snapshot(), { game: playable.game, reel, seat, seen, position, sight, alone }));
  }

  private snapshot(): GameSnapshot {
    const { dealer, playable, events } = this.run;
    const { game } = playable;
    const { position } = dealer;
    const curtain = this.curtain();
    const seat = curtain === null ? this.viewer : null;
    const sight = sightOf(position, seat === null ? [] : [seat], dealer.faces);
    return {
      id: this.id,
      game: game.id,
      version: game.version,
      seats: this.record.seats.map(({ name, bot }) => ({ name, bot, runner: null, away: false, faceUp: false })),
      seat,
      view: game.view(position.state, sight),
      moves: seat === null ? [] : legalMoves(game, position, seat, sight),
      secret: (seat !== null && dealer.secrets.get(seat)) || null,
      onTurn: dealer.onTurn,
      eventsFrom: 0,
      events: [...events],
      outcome: dealer.over ? game.outcome(position.state, position.open) : null,
      halt: null,
      online: null,
      local: {
        canUndo: this.undoPoint() !== undefined,
        canHint: curtain === null && this.canHint(),
        hint: this.hint,
        runnersUp: this.runnersUp,
        cutIns: this.cutIns(),
        cuttingIn: this.cuttingIn !== null,
        curtain,
      },
    };
  }
}
