import type { Face, Seat, Tagged } from '../engine/game';
import { sum } from '../engine/lists';
import { chanceFrom, OpenDealer } from '../engine/open-dealer';
import { copy } from '../engine/plain';
import { stepMoves } from '../engine/position';
import { type Random, seededRandom } from '../engine/random';
import { guesser } from './guess';
import { finalLead, likelyLead } from './lead';
import { bestCutIn, highest, type Standpoint } from './policy';

export interface Search<S, M extends Tagged> extends Standpoint<S, M> {
  /**
   * Whether play-outs use all that the game's knowledge offers: cut-ins, and a practised player's moves. Otherwise
   * everyone plays as a newcomer, on their own turn.
   */
  practised?: boolean;
}

export interface Ranked<M = Tagged> {
  move: M;
  /** By how much it did worse than the best move in the same play-outs, each of which counts from 0 to 1. */
  behind: number;
}

/** How far the newcomer's favourite is trusted, in won play-outs. It keeps noise from overruling good sense. */
const FAVOURITE_BONUS = 0.5;

/** How good each move looks before any search. */
export function rater<S, M extends Tagged>({
  knowledge,
  position,
  seat,
  sight,
  practised,
}: Search<S, M>): (move: M) => number {
  const { state, open } = position;
  if (practised && knowledge.practised) return knowledge.practised(state, seat, sight, open).rate;
  return (move) => knowledge.rate(state, seat, move, sight);
}

/**
 * Monte Carlo search by successive halving. Each round guesses the hidden cards several times, plays every remaining
 * move out on the same guesses with the same luck, and drops the worse half. It gives the moves that it tried, best first.
 */
export function search<S, M extends Tagged>(
  task: Search<S, M>,
  moves: M[],
  playOuts: number,
  random: Random,
): Ranked<M>[] {
  const { position, sight } = task;
  const rate = rater(task);
  const guess = guesser(position, sight);
  const width = Math.max(3, Math.floor(Math.sqrt(playOuts) / 2));
  const candidates = moves
    .map((move) => ({ move, rating: rate(move), wins: 0, shares: [] as number[] }))
    .sort((a, b) => b.rating - a.rating)
    .slice(0, width);
  if (candidates[0].rating > candidates[1].rating) candidates[0].wins = FAVOURITE_BONUS;

  const dropped: typeof candidates = [];
  const rounds = Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    const deals = Math.ceil(playOuts / rounds / candidates.length);
    for (let deal = 0; deal < deals; deal++) {
      const faces = guess(random);
      const seed = random(2 ** 32);
      for (const candidate of candidates) {
        const share = playOut(task, candidate.move, faces, seed);
        candidate.wins += share;
        candidate.shares.push(share);
      }
    }
    candidates.sort((a, b) => b.wins - a.wins);
    dropped.unshift(...candidates.splice(Math.ceil(candidates.length / 2)));
  }
  const [best] = candidates;
  return [best, ...dropped].map(({ move, shares }) => ({
    move,
    behind: sum(shares.map((share, deal) => best.shares[deal] - share)) / shares.length,
  }));
}

/** Plays a move on a copy, and then everyone's best-rated moves, at most `horizon` of them. */
export function playOn<S, M extends Tagged>(
  task: Search<S, M>,
  move: M,
  guess: Face[],
  seed: number,
  horizon: number,
): OpenDealer<S, M> {
  const { game, knowledge, seat, practised } = task;
  const position = copy(task.position);
  const faces = [...guess];
  const random = seededRandom(seed, 1);
  const standpoint = (mover: Seat): Search<S, M> => ({
    game,
    knowledge,
    position,
    seat: mover,
    sight: faces,
    practised,
  });
  const choose = (mover: Seat, moves: M[]): M =>
    moves.length === 1 ? moves[0] : highest(moves, rater(standpoint(mover)), random);
  const dealer = new OpenDealer(game, position, faces, chanceFrom(seededRandom(seed)));
  dealer.unknownSecret = (mover) => choose(mover, game.moves(position.state, mover, faces));
  const cutsIn = (mover: Seat): boolean => {
    const cutIn = bestCutIn(standpoint(mover), random);
    return cutIn !== undefined && dealer.play(mover, cutIn);
  };

  dealer.playListed(seat, move);
  for (let ply = 0; ply < horizon && !dealer.over; ply++) {
    const { need } = position;
    if (practised && 'cutIn' in need && need.cutIn?.some(cutsIn)) continue;
    const [mover] = dealer.onTurn;
    dealer.playListed(mover, choose(mover, stepMoves(game, position, mover, faces)));
  }
  return dealer;
}

/** How well a move turns out for the seat in one play-out, from 0 to 1. */
export function playOut<S, M extends Tagged>(task: Search<S, M>, move: M, guess: Face[], seed: number): number {
  const { game, knowledge, seat } = task;
  const { over, position, faces } = playOn(task, move, guess, seed, knowledge.horizon);
  const lead = over
    ? finalLead(game.outcome(position.state, position.open), seat)
    : likelyLead(knowledge.estimate(position.state, faces), seat);
  return 0.5 + lead / (2 * (Math.abs(lead) + knowledge.margin));
}
