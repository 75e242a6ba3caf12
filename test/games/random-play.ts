import { expect } from 'vitest';
import { defaultOptions, HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { same } from '../../src/engine/plain';
import { cardsOpened, judgeMove, legalMoves, stepMoves } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';

const MAX_MOVES = 5000;
const THOROUGH_SEEDS = 4;

/**
 * The moves on which a referee, who sees only what a move opens, and the seat, which sees its whole hand, disagree.
 * Whatever a referee accepts is listed under the public faces and some of the seat's own, so those are tried: none, each
 * one alone and all, and when `thorough` also each pair and all but each one.
 */
function unrefereed({ game, position, faces }, seat, thorough) {
  const own = range(faces.length).filter(
    (card) => position.open[card] === HIDDEN && position.seenBy[card] & (1 << seat),
  );
  const under = (cards) => {
    const sight = [...position.open];
    for (const card of cards) sight[card] = faces[card];
    return stepMoves(game, position, seat, sight);
  };
  const listed = under(own);
  const parts = [[], ...own.map((card) => [card])];
  if (thorough) {
    parts.push(...own.flatMap((a, i) => [own.toSpliced(i, 1), ...own.slice(0, i).map((b) => [a, b])]));
  }
  const names = new Set(listed.map((move) => JSON.stringify(move)));
  const unlisted = parts.flatMap(under).filter((move) => !names.has(JSON.stringify(move)));
  const accepted = (move) => {
    const cards = cardsOpened(game, position, seat, move);
    return cards.every((card) => own.includes(card)) && under(cards).some((legal) => same(legal, move));
  };
  const wrong = [...unlisted.filter(accepted), ...(thorough ? listed.filter((move) => !accepted(move)) : [])];
  return wrong.map((move) => JSON.stringify(move));
}

/**
 * Plays one seeded game of random moves, cut-ins among them, and calls `check(dealer)` before each and at the end.
 * On the way it checks that a seat on turn always has a move, that a referee who sees only what a move opens accepts
 * it and accepts no other, and that a move seen earlier in the game is accepted now only if it is listed now.
 * Looking for others that it accepts is most of the work, so a test of thousands of games may have only some `audited`.
 */
export function playRandomly(
  game,
  { seats, seed, options = {}, audited = true, check = (_dealer) => {}, prefer = (moves) => moves },
) {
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
    const [unseen] = range(audited ? seats : 0).flatMap((seat) => unrefereed(dealer, seat, seed < THOROUGH_SEEDS));
    if (unseen) fail(`whether ${unseen} is legal depends on a card that it doesn't open`);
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
