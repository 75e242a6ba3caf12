import type { Setup, Sight, Tagged } from './game';
import { type Card, type Face, type Game, HIDDEN, type Need, type Seat } from './game';
import { range } from './lists';
import { copy, same } from './plain';

/** A game at one moment. It is public, and the same on every peer. */
export interface Position<State = unknown> {
  state: State;
  need: Need;
  /** Seats that have asked to cut in, and have yet to get their step. */
  claims: Seat[];
  /** The public faces, by card. */
  open: Face[];
  /** By card, a bit for each seat that it has been shown to since its last shuffle. */
  seenBy: number[];
  /** By card, a name for the set of cards that it has ever been shuffled with. Faces never leave their pool. */
  pool: number[];
  moves: number;
}

/** What the next step must settle: the game's need, unless a claimant goes first. */
export type Question = Need | { kind: 'claim'; seat: Seat };

/** One seat's part in a step. `wait` spends nothing, and from a claimant it withdraws. */
export type Answer<Move = Tagged> =
  { kind: 'move'; seat: Seat; move: Move } | { kind: 'commit' | 'claim' | 'wait'; seat: Seat };

export type Opened = readonly (readonly [Card, Face])[];

/** A closed step, from either dealer. `opened` holds the faces that it made public. */
export type Step<Move = Tagged> =
  | { kind: 'answers'; answers: Answer<Move>[]; opened: Opened }
  | { kind: 'random'; values: number[] }
  | { kind: 'shuffled' }
  | { kind: 'shown'; opened: Opened };

type Emit<Event> = (event: Event) => void;

export function firstPosition<S, M extends Tagged, E extends Tagged>(game: Game<S, M, E>, setup: Setup): Position<S> {
  const state = game.start(setup);
  const open = range(game.cards);
  const need = game.resume(state, { kind: 'dealt' }, { open, emit() {} });
  return { state, need, claims: [], open, seenBy: open.map(() => 0), pool: range(game.cards), moves: 0 };
}

export function question({ need, claims }: Position): Question {
  return claims.length > 0 && mayCutIn(need, claims[0]) ? { kind: 'claim', seat: claims[0] } : need;
}

function takesCutIns(need: Question): need is Extract<Need, { kind: 'move' | 'secret' }> {
  return need.kind === 'move' || need.kind === 'secret';
}

export function mayCutIn(asked: Question, seat: Seat): boolean {
  return takesCutIns(asked) && (asked.cutIn?.includes(seat) ?? false);
}

/** The seats whose choice the game is waiting for. */
export function seatsOnTurn(asked: Question): Seat[] {
  if (asked.kind === 'claim') return [asked.seat];
  return takesCutIns(asked) ? asked.seats : [];
}

/** The seats that must all answer before a step closes, rising. */
export function seatsAsked(asked: Question): Seat[] {
  if (asked.kind === 'reveal') return asked.seats.toSorted((a, b) => a - b);
  const cutIn = (takesCutIns(asked) && asked.cutIn) || [];
  return [...new Set([...seatsOnTurn(asked), ...cutIn])].sort((a, b) => a - b);
}

/** The moves with which a seat may answer this very step. At a `secret` step they are committed, not played. */
export function stepMoves<S, M extends Tagged>(game: Game<S, M>, position: Position<S>, seat: Seat, sight: Sight): M[] {
  const asked = question(position);
  if (asked.kind === 'claim') return asked.seat === seat ? cutIns(game, position, seat, sight) : [];
  if (!('seats' in asked) || !asked.seats.includes(seat)) return [];
  const moves = game.moves(position.state, seat, sight);
  return cutsInDirectly(asked, seat) ? [...moves, ...cutIns(game, position, seat, sight)] : moves;
}

/** The moves for which a seat must first claim a step of its own. */
export function claimMoves<S, M extends Tagged>(
  game: Game<S, M>,
  position: Position<S>,
  seat: Seat,
  sight: Sight,
): M[] {
  const asked = question(position);
  return mayCutIn(asked, seat) && !cutsInDirectly(asked, seat) ? cutIns(game, position, seat, sight) : [];
}

/** Everything that a player may choose now. */
export function legalMoves<S, M extends Tagged>(
  game: Game<S, M>,
  position: Position<S>,
  seat: Seat,
  sight: Sight,
): M[] {
  if (position.need.kind === 'reveal') return [];
  return [...stepMoves(game, position, seat, sight), ...claimMoves(game, position, seat, sight)];
}

/** A seat that is alone on turn crosses nobody's move, so it needs no claim. */
function cutsInDirectly(asked: Question, seat: Seat): boolean {
  return asked.kind === 'move' && asked.seats.length === 1 && asked.seats[0] === seat && mayCutIn(asked, seat);
}

function cutIns<S, M extends Tagged>(game: Game<S, M>, position: Position<S>, seat: Seat, sight: Sight): M[] {
  return game.cutIns?.(position.state, seat, sight) ?? [];
}

/** The hidden cards that a move turns up, rising. */
export function cardsOpened<S, M extends Tagged>(game: Game<S, M>, position: Position<S>, seat: Seat, move: M): Card[] {
  const cards = game.opens(position.state, seat, move).filter((card) => position.open[card] === HIDDEN);
  return cards.length > 1 ? cards.sort((a, b) => a - b) : cards;
}

/** Referees a move from outside: the listed move that it equals, if it opens exactly the cards that it must. */
export function judgeMove<S, M extends Tagged>(
  game: Game<S, M>,
  position: Position<S>,
  seat: Seat,
  move: unknown,
  opened: Opened,
): M | undefined {
  const sight = [...position.open];
  for (const [card, face] of opened) sight[card] = face;
  const listed = stepMoves(game, position, seat, sight).find((legal) => same(legal, move));
  const cards = opened.map(([card]) => card);
  return listed && same(cardsOpened(game, position, seat, listed), cards) ? listed : undefined;
}

/** Of the faces that a browser knows, those that the rules let these seats see. */
export function sightOf(position: Position, seats: readonly Seat[], known: Sight): Face[] {
  let mask = 0;
  for (const seat of seats) mask |= 1 << seat;
  const { open, seenBy } = position;
  const sight = open.slice();
  for (let card = 0; card < sight.length; card++)
    if (seenBy[card] & mask && open[card] === HIDDEN) sight[card] = known[card];
  return sight;
}

/** The position after a step, and what happened in it. */
export function applyStep<S, M extends Tagged, E extends Tagged>(
  game: Game<S, M, E>,
  before: Position<S>,
  step: Step<M>,
  onEvent?: (event: E, position: Position<S>) => void,
): { position: Position<S>; events: E[] } {
  const position = copy(before);
  const events: E[] = [];
  advance(game, position, step, (event) => {
    events.push(event);
    onEvent?.(event, position);
  });
  return { position, events };
}

/** `applyStep` in place, for play-outs. The step must have been refereed. */
export function advance<S, M extends Tagged, E extends Tagged>(
  game: Game<S, M, E>,
  position: Position<S>,
  step: Step<M>,
  emit: Emit<E>,
): void {
  const asked = question(position);
  const table = { open: position.open, emit };
  if ('opened' in step) for (const [card, face] of step.opened) position.open[card] = face;

  if (step.kind === 'random') position.need = game.resume(position.state, step, table);
  else if (step.kind === 'answers') applyAnswers(game, position, asked, step.answers, table);
  else {
    if (asked.kind === 'shuffle') for (const pile of asked.piles) forget(position, pile);
    if (asked.kind === 'show') {
      for (const { cards, to } of asked.showings) {
        if (to !== 'all') for (const card of cards) position.seenBy[card] |= 1 << to;
      }
    }
    position.need = game.resume(position.state, { kind: 'dealt' }, table);
  }

  const { need, claims } = position;
  if (claims.length > 0 && takesCutIns(need)) position.claims = claims.filter((seat) => mayCutIn(need, seat));
}

/** Answers apply in seat order, whatever order they came in. Seats that are on turn together must not conflict. */
function applyAnswers<S, M extends Tagged, E extends Tagged>(
  game: Game<S, M, E>,
  position: Position<S>,
  asked: Question,
  answers: Answer<M>[],
  table: { open: Face[]; emit: Emit<E> },
): void {
  const { state } = position;
  if (asked.kind === 'claim') position.claims.shift();
  const ordered = answers.length > 1 ? answers.toSorted((a, b) => a.seat - b.seat) : answers;
  for (const { kind } of ordered) if (kind === 'move') position.moves++;
  if (asked.kind === 'reveal') {
    const choices = ordered.filter((answer) => answer.kind === 'move');
    position.need = game.resume(state, { kind: 'revealed', choices }, table);
    return;
  }
  for (const answer of ordered) {
    if (answer.kind === 'move') position.need = game.resume(state, answer, table);
    else if (answer.kind === 'commit') position.need = game.resume(state, { kind: 'chosen', seat: answer.seat }, table);
    else if (answer.kind === 'claim') position.claims.push(answer.seat);
  }
}

function forget(position: Position, pile: readonly Card[]): void {
  const { pool } = position;
  if (pile.some((card) => pool[card] !== pool[pile[0]])) {
    const joined = new Set(pile.map((card) => pool[card]));
    const name = Math.min(...joined);
    for (let card = 0; card < pool.length; card++) if (joined.has(pool[card])) pool[card] = name;
  }
  for (const card of pile) {
    position.open[card] = HIDDEN;
    position.seenBy[card] = 0;
  }
}
