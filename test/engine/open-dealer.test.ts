import { expect, test } from 'vitest';
import { OpenDealer } from '../../src/engine/open-dealer';
import { deal, read, tinyGame } from './tiny-game';

const [LEFT, RIGHT, SHOUT] = [{ kind: 'left' }, { kind: 'right' }, { kind: 'shout' }];
const secret = (seats, cutIn = []) => ({ kind: 'secret', seats, cutIn });
const REVEAL = { kind: 'reveal', seats: [0, 1] };
const revealed = (...moves) => ({ kind: 'revealed', choices: moves.map((move, seat) => ({ seat, move })) });

test.each([0, 1])('nothing public tells what seat %i chose until both have chosen', (first) => {
  const choose = (move) => {
    const dealer = deal(tinyGame([secret([0, 1]), secret([1 - first]), REVEAL]));
    dealer.play(first, move);
    return dealer;
  };
  const dealer = choose(RIGHT);
  expect(dealer.position).toEqual(choose(LEFT).position);
  expect(dealer.play(first, LEFT)).toBe(false);
  expect(dealer.play(1 - first, LEFT)).toBe(true);
  expect(dealer.position.state.inputs.at(-1)).toMatchObject(
    first === 0 ? revealed(RIGHT, LEFT) : revealed(LEFT, RIGHT),
  );
  expect(dealer.secrets.size).toBe(0);
});

test('a card chosen in secret turns face up only at the reveal', () => {
  const lay = (seat) => ({ kind: 'lay', cards: [seat] });
  const needs = [{ kind: 'shuffle', piles: [[0, 1, 2, 3]] }, secret([0, 1]), secret([1]), REVEAL];
  const dealer = deal(tinyGame(needs, { moves: (_state, seat) => [lay(seat)] }));
  dealer.play(0, lay(0));
  expect(read(dealer.sight(2))).toBe('????');
  dealer.play(1, lay(1));
  expect(read(dealer.sight(2))).toBe('32??');
});

test('a dealer that takes over after a secret choice asks for a stand-in for it', () => {
  const dealer = deal(tinyGame([secret([1]), REVEAL]));
  dealer.unknownSecret = () => RIGHT;
  dealer.play(1, LEFT);
  expect(dealer.position.state.inputs.at(-1)).toMatchObject(revealed(RIGHT, LEFT));
});

test('cutting in while choosing in secret is played openly, and spends no choice', () => {
  const dealer = deal(tinyGame([secret([0, 1], [0]), secret([0, 1])]));
  expect(dealer.play(0, SHOUT)).toBe(true);
  expect(dealer.position.state.inputs.at(-1)).toEqual({ kind: 'move', seat: 0, move: SHOUT });
  expect(dealer.secrets.size).toBe(0);
  expect(dealer.onTurn).toEqual([0, 1]);
});

test.each([
  [0, LEFT, true],
  [0, SHOUT, false],
  [1, SHOUT, true],
  [1, LEFT, false],
  [2, SHOUT, false],
  [3, LEFT, false],
  [0, null, false],
])('with seat 0 on turn and seat 1 free to cut in, seat %i may play %j: %s', (seat, move, allowed) => {
  const dealer = deal(tinyGame([{ kind: 'move', seats: [0], cutIn: [1] }]));
  expect(dealer.play(seat, move)).toBe(allowed);
  expect(dealer.position).toMatchObject({ claims: [], moves: Number(allowed) });
  expect(dealer.over).toBe(allowed);
});

test('a seed deals the same cards and dice every time, and keeps each pile’s faces in that pile', () => {
  const pile = (from) => Array.from({ length: 10 }, (_, index) => from + index);
  const game = tinyGame(
    [
      { kind: 'shuffle', piles: [pile(0), pile(10)] },
      { kind: 'random', sides: [6, 6, 6] },
    ],
    { cards: 20 },
  );
  const [one, again, other] = [1, 1, 2].map((seed) => OpenDealer.start(game, { seats: 2, options: {} }, seed));
  expect([again.faces, again.position]).toEqual([one.faces, one.position]);
  expect(other.faces).not.toEqual(one.faces);
  expect(one.faces.slice(0, 10).sort()).toEqual(pile(0));
});
