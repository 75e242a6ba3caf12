import { describe, expect, test } from 'vitest';
import { layOut } from './position';

/** Seat 0 buys the special for one coin. */
const won = (specials, player = {}, rival = {}, table = {}) =>
  layOut([player, rival], { specials, ...table }).play('0 bid 1', '1 pass');

describe('Ringmaster', () => {
  test.each([
    [['0 free-card', '0 buy'], 0],
    [['0 buy', '0 free-card'], 1],
  ])('takes the top card free in the round that it is won: %j leaves %i coins', (moves, coins) => {
    const game = won('ringmaster', {}, {}, { deck: 'daf lion ney' }).play(...moves);
    expect([game.sees(0, 0), game.coins()[0], game.dealer.onTurn]).toEqual(['bells daf lion', coins, [1]]);
  });

  test('works once a round, every round, and needs no coins', () => {
    const game = won('ringmaster', { coins: 1 }).play('0 free-card');
    expect(game.dealer.onTurn).toEqual([1]);
    expect(game.skipTo('auction').skipTo('buy').play('1 done').moves(0)).toEqual(['free-card', 'done']);
  });

  test('never brings an eighth show card', () => {
    const game = won('ringmaster', { shows: 'goat rooster rabbit monkey donkey cat' }).play('0 buy');
    expect(game.moves(0)).toEqual([]);
  });
});

describe('Caravanserai', () => {
  test('draws a hidden helper when it is won and as each later round starts, while the deck lasts', () => {
    const game = won('caravanserai', {}, {}, { helperDeck: 'rose magpie' });
    expect([game.sees(0, 0, 'helpers'), game.sees(1, 0, 'helpers')]).toEqual(['rose', '?']);
    expect(game.skipTo('auction').sees(0, 0, 'helpers')).toBe('rose magpie');
    expect(game.skipTo('clear').skipTo('auction').sees(0, 0, 'helpers')).toBe('rose magpie');
  });

  test('allows two helpers a round, counting one played before it was won', () => {
    const game = layOut([{ helpers: 'extra-coins extra-coins extra-coins' }, {}], { specials: 'caravanserai' });
    game.play('0 extra-coins', '0 bid 1', '1 pass', '0 extra-coins');
    expect(game.moves(0)).toEqual(['buy', 'done']);
  });

  test('doesn’t let two Double Acts make a triple', () => {
    const player = { owns: 'caravanserai', shows: 'goat cat lion', helpers: 'double-act double-act' };
    expect(layOut([player, {}]).play('0 double-act').moves(0)).not.toContain('double-act');
  });
});

test.each([
  ['maestro', 1 + 1],
  ['zurkhaneh', 1 + 2],
  ['menagerie', 1 + 3],
])('%s scores %i with one musician, two acrobats and three animals, and keeps its bonus secret', (id, points) => {
  const game = won(id, { shows: 'bells juggler clown goat cat lion' }, {}, { round: 3 });
  expect(game.view(1).players[0]).toMatchObject({ points: 1, tally: { specials: [1] } });
  expect(game.skipTo('over').view(1).players[0].tally.specials).toEqual([points]);
  expect(game.outcome().scores[0]).toBe(points + 10);
});

describe('Storyteller', () => {
  const prizes = (...acts) => {
    const players = acts.map((shows, seat) => ({ shows, owns: seat === 0 ? 'storyteller' : '' }));
    return layOut(players)
      .skipTo('clear')
      .state.verdicts.map(({ winner }) => winner);
  };

  test('wins a tie, but no prize for a symbol that nobody shows', () => {
    expect(prizes('doves', 'harp')).toEqual([null, 0, null]);
  });

  test('neither beats more symbols nor settles a tie between others', () => {
    expect(prizes('lion', 'tar', 'flamingo', 'goat')).toEqual([1, null, 3]);
  });
});

test('Tea House pays a coin after every auction, from the one in which it is won', () => {
  const game = won('tea-house');
  expect(game.coins()).toEqual([3, 3]);
  expect(game.skipTo('over').coins()).toEqual([5, 3]);
});

test('Carousel adds a circle to every act, from the round in which it is won', () => {
  const game = won('carousel');
  expect(game.view(1).players[0].extraSymbols).toEqual(['circle']);
  expect(game.skipTo('over').state.players[0].symbolPoints).toBe(6);
});

test.each([
  [0, 2],
  [2, 4],
  [5, 5],
])('Treasure Chest with %i coins left scores %i', (coins, points) => {
  const game = won('treasure-chest', { coins: coins + 1 }).skipTo('over');
  expect(game.view(1).players[0].tally.specials).toEqual([points]);
});

test('Golden Cup scores 4', () => {
  expect(won('golden-cup').skipTo('over').outcome().scores).toEqual([4 + 2, 2]);
});
