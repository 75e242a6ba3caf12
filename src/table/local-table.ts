import type { Level } from '../bots/levels';
import { HIDDEN, type Seat, type Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { legalMoves, sightOf } from '../engine/position';
import type { Shelf } from '../games';
import { type LocalRecord, type Rerun, rerun } from './local-record';
import { EventFeed, type GameSnapshot } from './snapshot';
import type { Thinker } from './thinker';

export interface LocalHost {
  shelf: Shelf;
  think: Thinker;
  /** Stores the game. The page hears of a move only once this is done. */
  save(record: LocalRecord, finished: boolean): Promise<void>;
  show(snapshot: GameSnapshot): void;
}

export type LocalCommand = { kind: 'move'; move: unknown } | { kind: 'undo' | 'hint' | 'lift-curtain' };

/** A game on one device: against bots, or passed from hand to hand. */
export class LocalTable {
  private run!: Rerun;
  private readonly people: Seat[];
  /** Whose cards may be on the screen. With several people, nobody's until the curtain is lifted. */
  private viewer: Seat | null;
  /** How many moves had been made when a card was last seen or a die rolled. Undo stops there. */
  private lastNews = 0;
  private hint: Tagged | null = null;
  /** Goes up with every change, so that a bot's answer to an older position is dropped. */
  private epoch = 0;
  private readonly feed = new EventFeed();

  constructor(
    private readonly id: string,
    readonly record: LocalRecord,
    private readonly host: LocalHost,
  ) {
    this.people = range(record.seats.length).filter((seat) => !record.seats[seat].bot);
    this.viewer = this.people.length === 1 ? this.people[0] : null;
    this.replay();
    void this.changed();
  }

  stop(): void {
    this.epoch++;
  }

  command(command: LocalCommand): void {
    const { viewer } = this;
    if (command.kind === 'lift-curtain') {
      this.viewer = this.curtain() ?? viewer;
      this.show();
    } else if (viewer === null || this.curtain() !== null) this.show();
    else if (command.kind === 'move') this.play(viewer, command.move);
    else if (command.kind === 'undo' && this.undoPoint() !== undefined) {
      this.record.moves.length = this.undoPoint() ?? 0;
      this.replay();
      void this.changed();
    } else if (command.kind === 'hint' && this.canHint()) {
      this.ask(viewer, 'hard', (move) => {
        this.hint = move;
        this.show();
      });
    }
  }

  private replay(): void {
    let made = 0;
    let before = '';
    const run = rerun(this.host.shelf, this.record, (partial) => {
      const now = this.knowledge(partial);
      if (now !== before) this.lastNews = made;
      before = now;
      made++;
    });
    if (typeof run === 'string') throw new Error(run);
    this.run = run;
    this.feed.rewind();
  }

  /** Changes whenever chance is used or the lone person learns a face. */
  private knowledge({ dealer }: Rerun): string {
    const known = dealer.sight(this.people[0] ?? 0).flatMap((face, card) => (face === HIDDEN ? [] : card));
    return `${dealer.draws} ${known}`;
  }

  private play(seat: Seat, move: unknown): void {
    const before = this.knowledge(this.run);
    if (!this.run.dealer.play(seat, move)) {
      this.show();
      return;
    }
    this.record.moves.push([seat, move]);
    if (this.knowledge(this.run) !== before) this.lastNews = this.record.moves.length;
    void this.changed();
  }

  private async changed(): Promise<void> {
    const epoch = ++this.epoch;
    const { dealer } = this.run;
    this.hint = null;
    await this.host.save(this.record, dealer.over);
    if (epoch !== this.epoch) return;
    this.show();
    const seat = dealer.onTurn.find((other) => this.record.seats[other].bot);
    const level = seat === undefined ? null : this.record.seats[seat].bot;
    if (seat !== undefined && level) this.ask(seat, level, (move) => this.play(seat, move));
  }

  private ask(seat: Seat, level: Level, then: (move: Tagged) => void): void {
    const { epoch, record } = this;
    const { position } = this.run.dealer;
    const thought = { game: record.game, version: record.version, position, seat, level, seed: record.seed };
    void this.host.think({ ...thought, sight: this.run.dealer.sight(seat) }).then((move) => {
      if (epoch === this.epoch) then(move);
    });
  }

  /** The lone person's last move, if nothing has been seen or rolled since. */
  private undoPoint(): number | undefined {
    const last = this.record.moves.findLastIndex(([seat]) => seat === this.viewer);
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
    const waiting = this.run.dealer.onTurn.filter((seat) => this.people.includes(seat));
    return waiting.length === 0 || waiting.some((seat) => seat === this.viewer) ? null : waiting[0];
  }

  private show(): void {
    const { dealer, playable, events } = this.run;
    const { game } = playable;
    const { position } = dealer;
    const curtain = this.curtain();
    const seat = curtain === null ? this.viewer : null;
    const sight = sightOf(position, seat === null ? [] : [seat], dealer.faces);
    this.host.show({
      id: this.id,
      game: game.id,
      seats: this.record.seats.map(({ name, bot }) => ({ name, bot, runner: null, away: false, faceUp: false })),
      seat,
      view: game.view(position.state, sight),
      moves: seat === null ? [] : legalMoves(game, position, seat, sight),
      secret: (seat !== null && dealer.secrets.get(seat)) || null,
      onTurn: dealer.onTurn,
      ...this.feed.next(events),
      outcome: dealer.over ? game.outcome(position.state, position.open) : null,
      halt: null,
      online: null,
      local: {
        canUndo: this.undoPoint() !== undefined,
        canHint: curtain === null && this.canHint(),
        hint: this.hint,
        curtain,
      },
    });
  }
}
