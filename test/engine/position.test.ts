import { describe, expect, test } from 'vitest';
import { applyStep, judgeMove, legalMoves, question, seatsAsked, sightOf } from '../../src/engine/position';
import { deal, read, tinyGame } from './tiny-game';

const move = (seat, kind = 'left') => ({ kind: 'move', seat, move: { kind } });
const claim = (seat) => ({ kind: 'claim', seat });
const wait = (seat) => ({ kind: 'wait', seat });
const turn = (seat, cutIn = []) => ({ kind: 'move', seats: [seat], cutIn });
const answers = (...list) => ({ kind: 'answers', answers: list, opened: [] });
const shuffle = (...piles) => ({ kind: 'shuffle', piles });
const show = (to, ...cards) => ({ kind: 'show', showings: [{ cards, to }] });

function played(game, ...steps) {
  return steps.reduce((position, step) => applyStep(game, position, step).position, deal(game).position);
}
const movers = ({ state }) => state.inputs.filter(({ kind }) => kind === 'move').map(({ seat }) => seat);

describe('answers', () => {
  const together = (kind) => ({ kind, seats: [2, 0, 1] });
  const ORDERS = ['012', '021', '102', '120', '201', '210'];

  test.each(ORDERS)('moves that arrive in the order %s apply in seat order', (order) => {
    const position = played(tinyGame([together('move')]), answers(...[...order].map((seat) => move(Number(seat)))));
    expect(movers(position)).toEqual([0, 1, 2]);
    expect(position.moves).toBe(3);
  });

  test.each(ORDERS)('secret choices revealed in the order %s reach the game together, in seat order', (order) => {
    const game = tinyGame([turn(0)]);
    const position = { ...deal(game).position, need: together('reveal') };
    const { events } = applyStep(game, position, answers(...[...order].map((seat) => move(Number(seat)))));
    expect(events).toMatchObject([{ kind: 'revealed', choices: [{ seat: 0 }, { seat: 1 }, { seat: 2 }] }]);
  });

  test.each([
    [turn(1), [1]],
    [turn(1, [2, 1, 0]), [0, 1, 2]],
    [{ kind: 'secret', seats: [2], cutIn: [0] }, [0, 2]],
    [together('reveal'), [0, 1, 2]],
    [claim(2), [2]],
    [{ kind: 'random', sides: [6] }, []],
    [{ kind: 'over' }, []],
  ])('%j waits for seats %j', (asked, seats) => {
    expect(seatsAsked(asked)).toEqual(seats);
  });

  test('a step leaves the position before it, and itself, unchanged', () => {
    const game = tinyGame([turn(0, [1]), shuffle([0, 1]), show(1, 0), show('all', 1), { kind: 'random', sides: [6] }]);
    let { position } = deal(game);
    for (const step of [
      answers(claim(1), move(0)),
      { kind: 'shuffled' },
      { kind: 'shown', opened: [] },
      { kind: 'shown', opened: [[1, 0]] },
      { kind: 'random', values: [3] },
    ]) {
      const before = structuredClone({ position, step });
      const next = applyStep(game, position, step).position;
      expect({ position, step }).toEqual(before);
      expect(next).not.toEqual(position);
      position = next;
    }
  });
});

describe('cutting in', () => {
  const open = turn(1, [0, 2]);
  const crowded = answers(claim(2), move(1), claim(0));

  test('the move on turn comes first, then each claimant in seat order', () => {
    const game = tinyGame([open, open, open, open]);
    expect(question(played(game, crowded))).toEqual(claim(0));
    expect(question(played(game, crowded, answers(move(0, 'shout'))))).toEqual(claim(2));
    const position = played(game, crowded, answers(move(0, 'shout')), answers(move(2, 'shout')));
    expect(movers(position)).toEqual([1, 0, 2]);
    expect(question(position)).toEqual(open);
  });

  test('in a claimant’s step nobody else may move, and the claimant may only cut in', () => {
    const game = tinyGame([open, open]);
    const position = played(game, crowded);
    expect([0, 1, 2].map((seat) => legalMoves(game, position, seat, position.open))).toEqual([
      [{ kind: 'shout' }],
      [],
      [],
    ]);
  });

  test('a claimant who withdraws leaves no trace, and the next is served', () => {
    const game = tinyGame([open, open]);
    expect(played(game, crowded, answers(wait(0)))).toEqual(played(game, answers(wait(0), move(1), claim(2))));
    expect(question(played(game, crowded, answers(wait(0))))).toEqual(claim(2));
  });

  test('answering “nothing” spends no turn', () => {
    const game = tinyGame([open]);
    expect(played(game, answers(wait(0), wait(1), claim(2)), answers(wait(2)))).toEqual(played(game));
  });

  test('a claim that is no longer allowed is dropped, and doesn’t come back', () => {
    const game = tinyGame([open, turn(1, [2]), open]);
    expect(question(played(game, crowded))).toEqual(claim(2));
    expect(question(played(game, crowded, answers(move(2, 'shout'))))).toEqual(open);
  });

  test('a claim waits for the dice that the move on turn threw', () => {
    const dice = { kind: 'random', sides: [6] };
    const game = tinyGame([open, dice, open]);
    expect(question(played(game, crowded))).toEqual(dice);
    expect(question(played(game, crowded, { kind: 'random', values: [0] }))).toEqual(claim(0));
  });

  test('a claim doesn’t outlast the game', () => {
    expect(question(played(tinyGame([open]), crowded))).toEqual({ kind: 'over' });
  });

  test.each([
    ['alone on turn', turn(0, [0]), true],
    ['alone on turn but not allowed to', turn(0, [1]), false],
    ['on turn with another', { kind: 'move', seats: [0, 1], cutIn: [0] }, false],
    ['choosing in secret', { kind: 'secret', seats: [0], cutIn: [0] }, false],
    ['not on turn', turn(1, [0]), false],
  ])('a seat that is %s (%j) cuts in without a claim: %s', (_, need, allowed) => {
    const game = tinyGame([need]);
    expect(judgeMove(game, played(game), 0, { kind: 'shout' }, []) !== undefined).toBe(allowed);
  });
});

describe('who sees what', () => {
  const dealt = [shuffle([0, 1, 2, 3]), show(0, 0), show(1, 1), show('all', 2)];
  const sights = (dealer) => [0, 1, 2].map((seat) => read(dealer.sight(seat)));

  test('a card is seen only by those it was shown to', () => {
    const dealer = deal(tinyGame(dealt));
    expect(sights(dealer)).toEqual(['3?1?', '?21?', '??1?']);
    expect(read(sightOf(dealer.position, [0, 1], dealer.faces))).toBe('321?');
    expect(read(sightOf(dealer.position, [], dealer.faces))).toBe('??1?');
  });

  test('a shuffle forgets who saw its cards, and no others', () => {
    expect(sights(deal(tinyGame([...dealt, shuffle([0, 2])])))).toEqual(['????', '?2??', '????']);
  });

  test.each([
    [[shuffle([0, 1], [2, 3])], [0, 0, 2, 2]],
    [[shuffle([1, 3])], [0, 1, 2, 1]],
    [
      [shuffle([0, 1], [2, 3]), shuffle([1, 2])],
      [0, 0, 0, 0],
    ],
  ])('after %j a face may be anywhere in its pool: %j', (shuffles, pools) => {
    expect(deal(tinyGame(shuffles)).position.pool).toEqual(pools);
  });
});

describe('the referee', () => {
  const lay = { kind: 'lay', cards: [1, 3, 0] };
  const game = tinyGame([shuffle([0, 1, 2, 3]), show('all', 3), turn(0)], {
    moves: (_state, _seat, sight) => (sight[0] === 3 ? [lay] : []),
  });
  const { position, faces } = deal(game);
  const opening = (...cards) => cards.map((card) => [card, faces[card]]);

  test('accepts a move that opens just its hidden cards, and hands back the game’s own copy', () => {
    expect(judgeMove(game, position, 0, structuredClone(lay), opening(0, 1))).toBe(lay);
    expect(read(position.open)).toBe('???0');
  });

  test.each([
    ['no cards', []],
    ['too few cards', [0]],
    ['too many cards', [0, 1, 2]],
    ['other cards', [0, 2]],
    ['a card twice', [0, 1, 1]],
    ['a card that is already face up', [0, 1, 3]],
    ['a card that doesn’t exist', [0, 1, 4]],
    ['its cards out of order', [1, 0]],
  ])('refuses a move that opens %s', (_, cards) => {
    expect(judgeMove(game, position, 0, lay, opening(...cards))).toBeUndefined();
  });

  test('refuses a move that its cards prove illegal', () => {
    expect(judgeMove(game, position, 0, lay, [[0, 1], ...opening(1)])).toBeUndefined();
  });

  test('refuses a move out of turn, or with a field too many', () => {
    expect(judgeMove(game, position, 1, lay, opening(0, 1))).toBeUndefined();
    expect(judgeMove(game, position, 0, { ...lay, extra: 1 }, opening(0, 1))).toBeUndefined();
  });
});
