import type { Card, Face, Game, Seat, Setup, Sight, Tagged } from './game';
import { range } from './lists';
import { same } from './plain';
import {
  type Answer,
  advance,
  cardsOpened,
  claimMoves,
  firstPosition,
  type Opened,
  type Position,
  question,
  type Step,
  seatsOnTurn,
  sightOf,
  stepMoves,
} from './position';
import { type Random, seededRandom, shuffled } from './random';

/** Where the open dealer's luck comes from. */
export interface Chance {
  shuffle(faces: Face[]): Face[];
  roll(sides: number[]): number[];
}

export function chanceFrom(random: Random): Chance {
  return { shuffle: (faces) => shuffled(faces, random), roll: (sides) => sides.map((count) => random(count)) };
}

/** Plays a game in one place that knows every card: on one device, in tests, and in bots' play-outs. */
export class OpenDealer<S = unknown, M extends Tagged = Tagged, E extends Tagged = Tagged> {
  /** Secret choices that have been made and not yet revealed. */
  readonly secrets = new Map<Seat, M>();
  /** Stands in for a secret choice that was made before this dealer took over the position. */
  unknownSecret: (seat: Seat) => M = (seat) => this.game.moves(this.position.state, seat, this.faces)[0];
  onEvent: (event: E, dealer: OpenDealer<S, M, E>) => void = () => {};
  private readonly emit = (event: E): void => this.onEvent(event, this);
  /** How often chance has been called on. */
  draws = 0;

  constructor(
    readonly game: Game<S, M, E>,
    readonly position: Position<S>,
    readonly faces: Face[],
    private readonly chance: Chance,
  ) {}

  /** A game dealt up to its first choice. */
  static start<S, M extends Tagged, E extends Tagged>(
    game: Game<S, M, E>,
    setup: Setup,
    luck: number | Chance,
    onEvent?: (event: E, dealer: OpenDealer<S, M, E>) => void,
  ): OpenDealer<S, M, E> {
    const chance = typeof luck === 'number' ? chanceFrom(seededRandom(luck)) : luck;
    const dealer = new OpenDealer(game, firstPosition(game, setup), range(game.cards), chance);
    if (onEvent) dealer.onEvent = onEvent;
    dealer.deal();
    return dealer;
  }

  get over(): boolean {
    return this.position.need.kind === 'over';
  }

  get onTurn(): Seat[] {
    return seatsOnTurn(question(this.position));
  }

  sight(seat: Seat): Sight {
    return sightOf(this.position, [seat], this.faces);
  }

  /** Plays a move from outside, on turn or cutting in. An illegal one changes nothing and gives false. */
  play(seat: Seat, move: unknown): boolean {
    const sight = this.sight(seat);
    const listed = (moves: M[]): M | undefined => moves.find((legal) => same(legal, move));
    const direct = listed(stepMoves(this.game, this.position, seat, sight));
    const chosen = direct ?? listed(claimMoves(this.game, this.position, seat, sight));
    if (!chosen) return false;
    if (!direct) this.answer([{ kind: 'claim', seat }]);
    this.playListed(seat, chosen);
    return true;
  }

  /** Plays one of this step's own moves, unchecked, and deals up to the next choice. */
  playListed(seat: Seat, move: M): void {
    if (question(this.position).kind === 'secret') {
      this.secrets.set(seat, move);
      this.answer([{ kind: 'commit', seat }]);
    } else this.answer([{ kind: 'move', seat, move }]);
    this.deal();
  }

  /** Meets every need that takes no choice. */
  deal(): void {
    for (;;) {
      const { need } = this.position;
      if (need.kind === 'random') this.step({ kind: 'random', values: this.chance.roll(need.sides) });
      else if (need.kind === 'shuffle') this.shuffle(need.piles);
      else if (need.kind === 'show') {
        const cards: Card[] = [];
        for (const showing of need.showings) if (showing.to === 'all') cards.push(...showing.cards);
        this.step({ kind: 'shown', opened: this.open(cards) });
      } else if (need.kind === 'reveal') {
        const choices = need.seats.map(
          (seat): Answer<M> => ({ kind: 'move', seat, move: this.secrets.get(seat) ?? this.unknownSecret(seat) }),
        );
        this.secrets.clear();
        this.answer(choices);
      } else return;
    }
  }

  private shuffle(piles: Card[][]): void {
    for (const pile of piles) {
      const faces = this.chance.shuffle(pile.map((card) => this.faces[card]));
      for (let i = 0; i < pile.length; i++) this.faces[pile[i]] = faces[i];
    }
    this.step({ kind: 'shuffled' });
  }

  private answer(answers: Answer<M>[]): void {
    const cards: Card[] = [];
    for (const answer of answers) {
      if (answer.kind === 'move') cards.push(...cardsOpened(this.game, this.position, answer.seat, answer.move));
    }
    this.step({ kind: 'answers', answers, opened: this.open(cards) });
  }

  private open(cards: Card[]): Opened {
    return cards.map((card) => [card, this.faces[card]]);
  }

  private step(step: Step<M>): void {
    if (step.kind === 'random' || step.kind === 'shuffled') this.draws++;
    advance(this.game, this.position, step, this.emit);
  }
}
