import { chooseMove } from '../../src/bots/bot';
import { defaultOptions } from '../../src/engine/game';
import { OpenDealer } from '../../src/engine/open-dealer';
import { legalMoves } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';

/** Each moment at which a seat is on turn in a seeded game. `easy` bots play it, and choose one move in five at random. */
export function* momentsOf({ game, knowledge }, seed) {
  const seats = game.seats.min + (seed % (game.seats.max - game.seats.min + 1));
  const dealer = OpenDealer.start(game, { seats, options: defaultOptions(game) }, seed);
  const random = seededRandom(seed, 1);
  for (let made = 0; made < 3000 && !dealer.over; made++) {
    const { position } = dealer;
    const [seat] = dealer.onTurn;
    const sight = dealer.sight(seat);
    const moves = legalMoves(game, position, seat, sight);
    const move = random(5)
      ? chooseMove({ game, knowledge, position, seat, sight }, 'easy', random)
      : pick(moves, random);
    yield { dealer, position, seat, sight, moves, move, random };
    dealer.play(seat, move);
  }
}
