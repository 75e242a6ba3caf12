import type { Face, Seat, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { copy } from '../engine/plain';
import { type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import { Reel } from '../engine/reel';
import type { Playable, Shelf } from '../games';
import { rerun } from '../records/local-record';
import type { SavedGame } from '../records/saved-game';
import { examineSavedGame, type OlderFiles, type Rerunnable, type Verified } from '../records/verify';
import type { GameSnapshot } from '../view/game-snapshot';

interface Still {
  position: Position;
  known: Face[];
  /** How many events have happened by now. */
  events: number;
}

/** A move, with the position in which it was chosen and the replay's moment that shows that. */
interface Decision extends Pick<Still, 'position' | 'known'> {
  index: number;
  seat: Seat;
  move: Tagged;
}

/** A finished game that can be looked at from any moment and any seat. */
export class Replay {
  private readonly stills: Still[] = [];
  private readonly events: Tagged[] = [];
  private readonly reel = new Reel(Number.POSITIVE_INFINITY);
  private shown = -1;
  readonly decisions: Decision[] = [];
  playable!: Playable;
  seats!: GameSnapshot['seats'];
  /** False when somebody left without publishing their card key. */
  showsHands = true;
  /** Whether we can see what this seat saw. */
  knows: (seat: Seat) => boolean = () => true;
  private moment!: Omit<Decision, 'seat' | 'move'>;

  private constructor(readonly verdict: Verified) {}

  /** Gives the reason instead if the file fails its check. A player's `secret` shows their hand where not all are known. */
  static async open(
    shelf: Shelf,
    file: SavedGame,
    older: () => Promise<OlderFiles>,
    secret?: Uint8Array,
  ): Promise<Replay | string> {
    const examined = await examineSavedGame(shelf, file, older);
    if (typeof examined === 'string') return examined;
    const { verified: verdict, sealed } = examined;
    const replay = new Replay(verdict);
    const bots = replay.load(shelf, file, sealed, secret);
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

  eventsBefore(index: number): Tagged[] {
    return this.events.slice(0, this.stills[index].events);
  }

  private load(
    shelf: Shelf,
    file: SavedGame,
    sealed?: Rerunnable,
    secret?: Uint8Array,
  ): GameSnapshot['seats'][number]['bot'][] {
    if (file.dealer === 'open') {
      const moves = [...file.record.moves] as [Seat, Tagged][];
      rerun(
        shelf,
        file.record,
        ({ playable, dealer, events }) => {
          this.playable = playable;
          this.add(copy(dealer.position), [...dealer.faces], events.slice(this.events.length));
          const [seat, move] = moves.shift() ?? [];
          if (seat !== undefined && move) this.decisions.push({ ...this.moment, seat, move });
        },
        this.reel,
      );
      return file.record.seats.map(({ bot }) => bot);
    }
    if (!sealed) throw new Error('A sealed game has no log');
    this.playable = sealed.playable;
    this.showsHands = sealed.showsHands;
    const secretly = new Map<Seat, Replay['moment']>();
    const watch: Parameters<Rerunnable['run']>[0] = {
      reel: this.reel,
      onStep: ({ step, position, known, events }) => {
        for (const answer of step.kind === 'answers' ? step.answers : []) {
          const { seat } = answer;
          if (answer.kind === 'commit') secretly.set(seat, this.moment);
          if (answer.kind !== 'move') continue;
          const chosenAt = this.moment.position.need.kind === 'reveal' ? secretly.get(seat) : this.moment;
          if (chosenAt) this.decisions.push({ ...chosenAt, seat, move: answer.move });
        }
        this.add(position, known, events);
      },
    };
    const { position, known, person } = sealed.run(watch, secret);
    this.knows = (seat) => this.showsHands || sealed.seats[seat].person === person;
    // A game that resigning ended may stop anywhere, even before the deal.
    if (this.stills.at(-1)?.position !== position) this.stills.push({ position, known, events: this.events.length });
    return sealed.seats.map(({ bot }) => bot);
  }

  /** Keeps the moments at which somebody had to choose, and the end. */
  private add(position: Position, known: Face[], events: Tagged[]): void {
    this.events.push(...events);
    const rests = position.need.kind === 'over' || seatsOnTurn(question(position)).length > 0;
    const changed = this.events.length !== this.stills.at(-1)?.events || position.need.kind === 'over';
    if (rests && changed) this.stills.push({ position, known, events: this.events.length });
    this.moment = { position, known, index: this.stills.length - 1 };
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
      forfeited: ending !== 'played',
      resigners: people.flatMap(({ name, resigned }) => (resigned ? name : [])),
      halt: null,
      online: null,
      local: null,
    };
  }
}
