import { describe, expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/game';
import { awards } from '../../../src/games/smash-up/board';
import { CARDS } from './released';
import { LEFT, MIDDLE, mine, RIGHT, SPARE, Table, theirs } from './table';

const capturedPlaces = (table) => table.happened('captured').map(({ place }) => place);

describe('shares of a base', () => {
  test.each([
    ['first takes all, second half, third a quarter and fourth nothing', 11, [[4], [9], [1], [2]], [5, 11, 0, 2]],
    ['total power counts, not the number of minions', 8, [[1, 1, 1], [4]], [4, 8]],
    ['a tie for first skips second', 9, [[7], [3, 4], [3]], [9, 9, 2]],
    ['a tie for second skips third', 9, [[7], [3], [3], [1]], [9, 4, 4, 0]],
    ['a tie for third pays both', 9, [[7], [5], [3], [3]], [9, 4, 2, 2]],
    ['a minion of power 0 earns a place, and no minion earns none', 9, [[5], [0], []], [9, 4, 0]],
  ])('%s', (_, points, powers, expected) => {
    expect(awards(points, powers)).toEqual(expected);
  });

  test('power never falls below 0', () => {
    const table = new Table({ left: [[], [1, 5]], room: [1], hand: ['sleeping-draught'] });
    expect(table.play('sleeping-draught', theirs(1)).facts.left).toBe('| 0 5');
    expect(table.play(SPARE, LEFT).facts.scores).toEqual([5, 10]);
  });

  test('a minion scores for its controller and goes back to its owner', () => {
    const table = new Table({ left: [[], ['nightingale', 5]], room: [1], hand: ['bribe', 'marid'] });
    table.play('bribe', theirs(2)).play('marid', LEFT);
    expect(table.facts.scores).toEqual([10, 5]);
    expect(table.shuffles.map((pile) => pile.includes('nightingale'))).toEqual([false, true]);
  });

  test('a stolen minion that is destroyed goes to its owner’s pile', () => {
    const table = new Table({ left: [[], ['nightingale']], hand: ['bribe'], rivalHand: ['overboard'] });
    expect(table.play('bribe', theirs(2)).end().play('overboard', mine(2)).facts.discards).toEqual([
      ['bribe'],
      ['nightingale'],
    ]);
  });

  test('players tied for first both get the base’s reward', () => {
    const table = new Table({ base: 'tus', left: [[], [6]], room: [1], hand: ['rostam'] });
    expect(table.play('rostam', LEFT).facts).toMatchObject({ scores: [9, 9], hands: [3, 3] });
  });
});

describe('a capture', () => {
  test('comes from the number of minions, everyone’s together, and never from power', () => {
    const table = new Table({
      left: [
        [20, 20, 20, 20],
        [0, 0, 0],
      ],
      hand: ['rostam'],
    });
    expect(table.play('rostam', LEFT).facts.scores).toEqual([0, 0]);
    expect(table.play(SPARE, LEFT).facts.scores).toEqual([10, 5]);
  });

  test('interrupts the turn, which goes on at the new base', () => {
    const table = new Table({ left: [[], [2]], room: [1], hand: ['rostam'] }).play('rostam', LEFT);
    expect(table.facts).toMatchObject({ scores: [10, 5], turn: 0, left: '|' });
    expect(CARDS[table.view.bases[LEFT].face].id).not.toBe('ecbatana');
    expect(table.play(SPARE, LEFT).facts.left).toBe('4 |');
  });

  test('shuffles minions face down into their owners’ decks, and leaves other decks alone', () => {
    const table = new Table({ seats: 3, left: [[], ['marid']], room: [1], hand: ['rostam'] }).play('rostam', LEFT);
    expect(table.facts).toMatchObject({ decks: [9, 9, 8], discards: [[], [], []] });
    expect(table.shuffles.map((pile) => pile.length)).toEqual([9, 9]);
    expect(new Set(table.state.players[0].deck.map((card) => table.dealer.sight(0)[card]))).toEqual(new Set([HIDDEN]));
  });

  test('discards the actions on the base and on its minions', () => {
    const table = new Table({ left: [[2]], room: [1], hand: ['golden-mirage'], rivalHand: ['blinding-dark'] });
    table.play('golden-mirage', LEFT).end().play('blinding-dark', mine(2)).play(SPARE, LEFT);
    expect(table.facts).toMatchObject({
      scores: [6, 13],
      lasting: [],
      discards: [['golden-mirage'], ['blinding-dark']],
    });
  });

  test('waits for the effect of the card that filled the base', () => {
    const table = new Table({ left: [[], [3]], room: [1], hand: ['cutpurse'] });
    expect(table.play('cutpurse', LEFT).facts.scores).toEqual([10, 10]);
  });

  test('does not happen if that effect makes room again', () => {
    const table = new Table({ left: [[], [2, 5]], room: [1], hand: ['ghoul'] });
    expect(table.play('ghoul', LEFT).choose(theirs(2)).facts).toMatchObject({ scores: [0, 0], left: '2 | 5' });
  });

  test('lets no minion move onto the full base meanwhile', () => {
    const table = new Table({ middle: [[5]], room: [1], hand: ['deckhand'] }).play('deckhand', LEFT);
    expect(table.facts).toMatchObject({ scores: [10, 0], middle: '5 |' });
  });

  test('stops a crowd of moving minions when the base fills', () => {
    const table = new Table({ middle: [[1, 1, 1]], room: [2], hand: ['lodestone'] }).play('lodestone', LEFT);
    expect(table.facts).toMatchObject({ scores: [10, 0], middle: '1 |' });
  });

  test.each([
    ['to', 2],
    ['below', 1],
  ])('follows when capacity falls %s the number of minions', (_, room) => {
    const table = new Table({ left: [[3], [1, 1]], room: [room], hand: ['eclipse'] });
    expect(table.play('eclipse', LEFT).facts.scores).toEqual([10, 5]);
  });

  test('follows when extra capacity runs out', () => {
    const table = new Table({ room: [1], hand: ['leap-day'] }).play('leap-day', LEFT).play(SPARE, LEFT);
    expect(table.facts.scores).toEqual([0, 0]);
    expect(table.idle().facts.scores).toEqual([10, 0]);
  });

  test('never takes an empty base, since capacity stays at 1', () => {
    const table = new Table({ room: [1], hand: ['eclipse'] }).play('eclipse', LEFT);
    expect([table.facts.capacity, capturedPlaces(table)]).toEqual([1, []]);
  });

  test('of two bases at once goes from left to right', () => {
    const table = new Table({ left: [[], [2]], room: [2, 0, 1], hand: ['khayyam'] });
    expect(capturedPlaces(table.play('khayyam', RIGHT).choose(LEFT))).toEqual([LEFT, RIGHT]);
  });

  test('ranks the second of two full bases as it stands after the first', () => {
    const layout = { base: 'tus', left: [[2]], right: [['simurgh'], [7]], room: [2, 0, 1], hand: ['khayyam'] };
    // The cards drawn at Tus lift the Simurgh from 2 to 3, which ties for first.
    expect(new Table(layout).play('khayyam', RIGHT).choose(LEFT).facts.scores).toEqual([9 + 7, 7]);
  });
});

describe('the end', () => {
  test.each([2, 3, 4])('comes for %i players with one capture more than that', (seats) => {
    const filled = (captured) => new Table({ seats, captured, room: [1], hand: ['rostam'] }).play('rostam', LEFT);
    expect([filled(seats - 1).dealer.over, filled(seats).dealer.over]).toEqual([false, true]);
  });

  test('is won on points, whoever has more minions', () => {
    const table = new Table({ captured: 2, room: [1], scores: [0, 9], middle: [[], [1, 1]] });
    expect(table.play(SPARE, LEFT).outcome).toEqual({ scores: [10, 9], winners: [0] });
  });

  test('breaks a tie by the minions left after the last capture', () => {
    const table = new Table({ captured: 2, left: [[1, 1, 1]], room: [1], scores: [0, 10], middle: [[9], [1, 1]] });
    expect(table.play(SPARE, LEFT).outcome).toEqual({ scores: [10, 10], winners: [1] });
  });

  test('is shared when the minions are level too', () => {
    const table = new Table({ captured: 2, room: [1], scores: [0, 10], middle: [[9], [1]] });
    expect(table.play(SPARE, LEFT).outcome.winners).toEqual([0, 1]);
  });

  test('leaves another full base unscored', () => {
    const table = new Table({ captured: 2, left: [[], [2]], room: [2, 1], hand: ['khayyam'] });
    expect(table.play('khayyam', MIDDLE).choose(LEFT).outcome.scores).toEqual([0, 10]);
    expect(table.dealer.over).toBe(true);
  });

  test('comes when everyone has had fifty turns', () => {
    const table = new Table({ turns: 99, scores: [1, 2] });
    expect(table.idle().dealer.over).toBe(false);
    expect([table.idle().dealer.over, table.outcome.winners]).toEqual([true, [1]]);
  });
});
