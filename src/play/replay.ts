import type { Steps } from '../dealer/steps';
import type { Face, Seat, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { copy } from '../engine/plain';
import { type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import { Reel } from '../engine/reel';
import type { Playable, Shelf } from '../games';
import { rerun } from '../records/local-record';
import type { SavedGame } from '../records/saved-game';
import { examineSavedGame, type Verified } from '../records/verify';
import type { GameSnapshot } from './snapshot';

interface Still {
  position: Position;
  known: Face[];
  /** How many events have happened by now. */
  events: number;
}

/** A finished game that can be looked at from any moment and any seat. */
export class Replay {
  private readonly stills: Still[] = [];
  private readonly events: Tagged[] = [];
  private readonly reel = new Reel(Number.POSITIVE_INFINITY);
  private shown = -1;
  private playable!: Playable;
  private seats!: GameSnapshot['seats'];
  /** False when somebody left without publishing their card key. */
  showsHands = true;

  private constructor(readonly verdict: Verified) {}

  /** Gives the reason instead if the file fails its check. */
  static open(shelf: Shelf, file: SavedGame): Replay | string {
    const { verdict, referee } = examineSavedGame(shelf, file);
    if (!verdict.valid) return verdict.reason;
    const replay = new Replay(verdict);
    const bots = replay.load(shelf, file, referee);
    replay.seats = verdict.players.map((name, seat) => ({
      name,
      bot: bots[seat],
      runner: null,
      away: false,
      faceUp: false,
    }));
    return replay;
  }

  get length(): number {
    return this.stills.length;
  }

  private load(shelf: Shelf, file: SavedGame, referee?: Steps): GameSnapshot['seats'][number]['bot'][] {
    if (file.dealer === 'open') {
      rerun(
        shelf,
        file.record,
        ({ playable, dealer, events }) => {
          this.playable = playable;
          this.add(copy(dealer.position), [...dealer.faces], events.slice(this.events.length));
        },
        this.reel,
      );
      return file.record.seats.map(({ bot }) => bot);
    }
    if (!referee) throw new Error('A sealed game has no referee');
    const secret = referee.jointSecret;
    const { terms } = referee.sitting;
    this.playable = terms;
    this.showsHands = secret !== undefined;
    const again = referee.again({
      jointSecret: secret,
      reel: this.reel,
      onStep: ({ position, known, events }) => this.add(position, known, events),
    });
    // A game that resigning ended may stop anywhere, even before the deal.
    const { position, deck } = again.sitting;
    if (this.stills.at(-1)?.position !== position)
      this.stills.push({ position, known: deck.known, events: this.events.length });
    return terms.proposal.seats.map(({ bot }) => bot);
  }

  /** Keeps the moments at which somebody had to choose, and the end. */
  private add(position: Position, known: Face[], events: Tagged[]): void {
    this.events.push(...events);
    const rests = position.need.kind === 'over' || seatsOnTurn(question(position)).length > 0;
    const changed = this.events.length !== this.stills.at(-1)?.events || position.need.kind === 'over';
    if (rests && changed) this.stills.push({ position, known, events: this.events.length });
  }

  snapshot(index: number, seat: Seat, everyHand: boolean): GameSnapshot {
    const { game } = this.playable;
    const { scores, winners, ending, people } = this.verdict;
    const { position, known, events } = this.stills[Math.min(Math.max(0, index), this.length - 1)];
    const seen = everyHand ? range(this.seats.length) : [seat];
    // Only a single step forward is played out. It needs the view before it too.
    const from = index === this.shown + 1 ? Math.max(0, (this.stills[this.shown]?.events ?? 0) - 1) : events;
    this.shown = index;
    return {
      id: 'replay',
      game: game.id,
      version: game.version,
      seats: this.seats,
      seat,
      view: game.view(position.state, sightOf(position, seen, known)),
      footage: { seat, views: this.events.slice(from, events).map((event) => this.reel.viewAt(game, event, seen)) },
      moves: [],
      secret: null,
      onTurn: seatsOnTurn(question(position)),
      eventsFrom: 0,
      events: this.events.slice(0, events),
      outcome: index >= this.length - 1 ? { scores, winners } : null,
      forfeited: ending === 'resigned',
      resigners: people.flatMap(({ name, resigned }) => (resigned ? name : [])),
      halt: null,
      online: null,
      local: null,
    };
  }
}
