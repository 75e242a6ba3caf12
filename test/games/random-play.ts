import { expect } from 'vitest';
import { defaultOptions, HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { cardsOpened, judgeMove, legalMoves, stepMoves } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';

const MAX_MOVES = 5000;

/**
 * Plays one seeded game of random moves, cut-ins among them, and calls `check(dealer)` before each and at the end.
 * On the way it checks that a seat on turn always has a move, that a referee who sees only what a move opens accepts
 * it, and that a move seen earlier in the game is accepted now only if it is listed now.
 */
export function playRandomly(game, { seats, seed, options = {}, check = (_dealer) => {}, prefer = (moves) => moves }) {
  const random = seededRandom(seed, 99);
  const dealer = OpenDealer.start(game, { seats, options: { ...defaultOptions(game), ...options } }, seed);
  const { position, faces } = dealer;
  const earlier = [];
  const refereed = (seat, move, like = move) => {
    const opened = cardsOpened(game, position, seat, like).map((card) => [card, faces[card]]);
    const held = opened.every(([card]) => dealer.sight(seat)[card] !== HIDDEN);
    return held && judgeMove(game, position, seat, move, opened) !== undefined;
  };
  const fail = (what) => expect.fail(`${game.id}, ${seats} seats, seed ${seed}, move ${position.moves}: ${what}`);

  while (!dealer.over) {
    if (position.moves > MAX_MOVES) fail('the game does not end');
    check(dealer);
    const other = pick(range(seats), random);
    const otherMoves = legalMoves(game, position, other, dealer.sight(other));
    const seat = otherMoves.length > 0 && random(4) === 0 ? other : pick(dealer.onTurn, random);
    const moves = legalMoves(game, position, seat, dealer.sight(seat));
    if (moves.length === 0) fail(`seat ${seat} has no move`);
    const move = pick(prefer(moves, seat, dealer), random);

    const direct = (mover) => stepMoves(game, position, mover, dealer.sight(mover)).map((m) => JSON.stringify(m));
    if (direct(seat).includes(JSON.stringify(move)) && !refereed(seat, move)) fail('a listed move was refused');
    if (earlier.length > 0) {
      const old = pick(earlier, random);
      if (refereed(other, old) !== direct(other).includes(JSON.stringify(old)))
        fail(`misjudged ${JSON.stringify(old)}`);
    }
    earlier.push(pick(moves, random));
    if (!dealer.play(seat, move)) fail('the dealer refused a listed move');
  }
  check(dealer);
  return dealer;
}
