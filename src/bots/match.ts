import type { Game, Options, Seat, Tagged } from '../engine/game';
import type { Knowledge } from '../engine/knowledge';
import { OpenDealer } from '../engine/open-dealer';
import { mayCutIn } from '../engine/position';
import { seededRandom } from '../engine/random';
import { chooseCutIn, chooseMove } from './bot';
import type { Level } from './levels';

export interface Match<S, M extends Tagged, E extends Tagged> {
  game: Game<S, M, E>;
  knowledge: Knowledge<S, M>;
  bots: readonly Level[];
  options: Options;
  /** Decides the deal, the dice and the bots' own chance. */
  seed: number;
  onMove?(seat: Seat, move: M): void;
  onEvent?(event: E): void;
}

/** Plays bots against each other under the open dealer, and gives it back at the end of the game. */
export function playMatch<S, M extends Tagged, E extends Tagged>(match: Match<S, M, E>): OpenDealer<S, M, E> {
  const { game, knowledge, bots, options, seed } = match;
  const dealer = OpenDealer.start(game, { seats: bots.length, options }, seed, match.onEvent);
  const randoms = bots.map((_, seat) => seededRandom(seed, seat + 1));
  const { position } = dealer;
  const task = (seat: Seat) => ({ game, knowledge, position, seat, sight: dealer.sight(seat) });
  const cutsIn = (seat: Seat): boolean => {
    if (!knowledge.rateCutIn || !mayCutIn(position.need, seat)) return false;
    const move = chooseCutIn(task(seat), bots[seat], randoms[seat]);
    if (move) match.onMove?.(seat, move);
    return move !== undefined && dealer.play(seat, move);
  };
  while (!dealer.over) {
    if (bots.some((_, seat) => cutsIn(seat))) continue;
    const [seat] = dealer.onTurn;
    const move = chooseMove(task(seat), bots[seat], randoms[seat]);
    match.onMove?.(seat, move);
    dealer.playListed(seat, move);
  }
  return dealer;
}
