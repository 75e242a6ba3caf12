/** A place at the game, from 0. Play goes clockwise, which is upwards. */
export type Seat = number;

/**
 * A card as everyone sees it: a handle that says nothing of what is printed on it. A game with n cards has the
 * handles 0 to n − 1. Card k starts with face k, and a shuffle deals the faces of a pile anew among its handles.
 */
export type Card = number;

/** What is printed on a card, as an index into the game's card list. Identical cards have different faces. */
export type Face = number;

export const HIDDEN: Face = -1;

/** The faces that somebody knows, by card, with `HIDDEN` for the rest. */
export type Sight = readonly Face[];

export type Options = Readonly<Record<string, string>>;

export interface Setup {
  seats: number;
  options: Options;
}

export interface Showing {
  cards: Card[];
  to: Seat | 'all';
}

/** What a game is waiting for. `cutIn` names the seats that public state allows to play out of turn. */
export type Need =
  | { kind: 'move'; seats: Seat[]; cutIn?: Seat[] }
  | { kind: 'secret'; seats: Seat[]; cutIn?: Seat[] }
  | { kind: 'reveal'; seats: Seat[] }
  | { kind: 'random'; sides: number[] }
  | { kind: 'shuffle'; piles: Card[][] }
  | { kind: 'show'; showings: Showing[] }
  | { kind: 'over' };

/** How a need was met. `dealt` follows the start, a shuffle and a showing. Random values run from 0. */
export type Input<Move> =
  | { kind: 'move'; seat: Seat; move: Move }
  | { kind: 'chosen'; seat: Seat }
  | { kind: 'revealed'; choices: { seat: Seat; move: Move }[] }
  | { kind: 'random'; values: number[] }
  | { kind: 'dealt' };

export interface Context<Event> {
  /** The faces that are public. Rules may read no others. */
  readonly open: Sight;
  emit(event: Event): void;
}

export interface Outcome {
  scores: number[];
  winners: Seat[];
}

/** Moves and events are plain data, told apart by `kind`. */
export interface Tagged {
  kind: string;
}

/** The rules of one game: pure, over plain data and integers. */
export interface Game<State = unknown, Move extends Tagged = Tagged, Event extends Tagged = Tagged, View = unknown> {
  readonly id: string;
  /** Stored games name this. A change to released rules or cards needs a new one, beside the old. */
  readonly version: number;
  readonly seats: { min: number; max: number };
  /** Each table option's values, the default first. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  readonly cards: number;
  start(setup: Setup): State;
  /** Applies an input to `state` in place, and plays on until something else is needed. */
  resume(state: State, input: Input<Move>, context: Context<Event>): Need;
  /**
   * The moves of a seat on turn, as far as `sight` proves them legal. A referee passes the public faces and those
   * that the move opens, so a move may depend on no other. At a reveal, this lists the secret choices again.
   */
  moves(state: State, seat: Seat, sight: Sight): Move[];
  /** Likewise, the moves that a seat named in `cutIn` may make on anyone's turn. */
  cutIns?(state: State, seat: Seat, sight: Sight): Move[];
  /** The cards that a move turns face up. */
  opens(state: State, seat: Seat, move: Move): Card[];
  /**
   * A move is made for a player who has no other choice, unless this gives nothing. It is `telling` if having none
   * says something about their hand. Then it is made for them only when no other person is at the table.
   */
  formality?(move: Move): 'plain' | 'telling' | undefined;
  /** Everything that a scene or a screen reader shows, with the arithmetic done. */
  view(state: State, sight: Sight): View;
  outcome(state: State, open: Sight): Outcome;
  /** The public record of a finished game. */
  summary(state: State, open: Sight): unknown;
}

/** A card in a view. */
export interface Seen {
  card: Card;
  face: Face;
}

export function seen(cards: readonly Card[], sight: Sight): Seen[] {
  return cards.map((card) => ({ card, face: sight[card] }));
}

export function defaultOptions(game: Pick<Game, 'options'>): Options {
  return Object.fromEntries(Object.entries(game.options).map(([name, values]) => [name, values[0]]));
}

/** Whether a game can be played with this many seats and exactly these options. */
export function fits(game: Pick<Game, 'options' | 'seats'>, { seats, options }: Setup): boolean {
  const names = Object.keys(game.options);
  return (
    Number.isInteger(seats) &&
    seats >= game.seats.min &&
    seats <= game.seats.max &&
    Object.keys(options).length === names.length &&
    names.every((name) => game.options[name].includes(options[name]))
  );
}
