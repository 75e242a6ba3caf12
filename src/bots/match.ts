import type { Game, Options, Seat, Tagged } from '../engine/game';
import type { Knowledge } from '../engine/knowledge';
import { OpenDealer } from '../engine/open-dealer';
import { seededRandom } from '../engine/random';
import { chooseMove } from './bot';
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
  while (!dealer.over) {
    const [seat] = dealer.onTurn;
    const task = { game, knowledge, position: dealer.position, seat, sight: dealer.sight(seat) };
    const move = chooseMove(task, bots[seat], randoms[seat]);
    match.onMove?.(seat, move);
    dealer.playListed(seat, move);
  }
  return dealer;
}
