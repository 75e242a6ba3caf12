import { describe, expect, test } from 'vitest';
import { fits, HIDDEN } from '../../../src/engine/game';
import { range } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { cardsOpened, judgeMove } from '../../../src/engine/position';
import { layOut } from './position';
import { CARDS, meepleCircus, priceOf } from './released';

const SEVEN = 'goat rooster rabbit monkey donkey doves cat';
const deal = (seats, seed) => OpenDealer.start(meepleCircus, { seats, options: {} }, seed);
const judged = (...acts) =>
  layOut(
    acts.map((shows) => ({ shows })),
    { deck: '' },
  ).skipTo('clear');

describe('set-up', () => {
  test('two to five can play', () => {
    expect(range(7).filter((seats) => fits(meepleCircus, { seats, options: {} }))).toEqual([2, 3, 4, 5]);
  });

  test.each([2, 3, 4, 5])('each of %i players gets five show cards, three helpers and three coins', (seats) => {
    const { players, buyDeck, helperDeck, specialDeck, bank } = deal(seats, 1).position.state;
    expect(players.map(({ shows, helpers, coins }) => [shows.length, helpers.length, coins])).toEqual(
      Array(seats).fill([5, 3, 3]),
    );
    expect([buyDeck.length, helperDeck.length, specialDeck.length]).toEqual([50 - 5 * seats, 20 - 3 * seats, 9]);
    expect(bank).toBe(60 - 3 * seats);
  });

  test('a player sees their own cards and the special on the block, and no other face', () => {
    const dealer = deal(3, 2);
    const { players, block } = dealer.position.state;
    const known = range(CARDS.length).filter((card) => dealer.sight(1)[card] !== HIDDEN);
    expect(new Set(known)).toEqual(new Set([...players[1].shows, ...players[1].helpers, block]));
    expect(CARDS[dealer.faces[block]].kind).toBe('special');
  });

  test('the price on a card’s back is the price on its face, and the prices are mixed', () => {
    const { faces, position } = deal(2, 3);
    expect(range(50).map((card) => CARDS[faces[card]].price)).toEqual(range(50).map(priceOf));
    expect(faces.slice(0, 50)).not.toEqual(range(50));
    expect(position.state.buyDeck.map(priceOf)).not.toEqual(deal(2, 4).position.state.buyDeck.map(priceOf));
  });

  test('anyone may go first in round one', () => {
    expect(new Set(range(60).map((seed) => deal(5, seed).onTurn[0])).size).toBe(5);
  });
});

describe('who goes first later', () => {
  test('the player with the fewest points from specials and symbols, whatever is in their hand', () => {
    const game = layOut([{ owns: 'tea-house' }, { points: 3 }, { shows: 'horse lion elephant', points: 1 }]);
    expect(game.skipTo('clear').skipTo('auction').dealer.onTurn).toEqual([2]);
  });

  test('among equals, the next clockwise from the last first player', () => {
    const game = layOut([{}, { points: 2 }, {}])
      .skipTo('clear')
      .skipTo('auction');
    expect(game.dealer.onTurn).toEqual([2]);
    expect(game.skipTo('clear').skipTo('auction').dealer.onTurn).toEqual([0]);
  });

  test('the same player again, if they alone have the fewest', () => {
    expect(
      layOut([{}, { points: 2 }])
        .skipTo('clear')
        .skipTo('auction').dealer.onTurn,
    ).toEqual([0]);
  });
});

describe('the auction', () => {
  test('a bid is at least 1, beats the last, and is at most the bidder’s coins', () => {
    const game = layOut([{}, { coins: 4 }]);
    expect(game.moves(0)).toEqual(['bid 1', 'bid 2', 'bid 3', 'pass']);
    expect(game.moves(1)).toEqual([]);
    expect(game.play('0 bid 2').moves(1)).toEqual(['bid 3', 'bid 4', 'pass']);
  });

  test('a player who passed is not asked again', () => {
    const game = layOut([{}, {}, {}]).play('0 pass', '1 bid 1', '2 bid 2');
    expect(game.dealer.onTurn).toEqual([1]);
  });

  test('a player who can’t afford to raise is still asked', () => {
    expect(
      layOut([{}, { coins: 0 }])
        .play('0 bid 1')
        .moves(1),
    ).toEqual(['pass']);
  });

  test('the last player in may still open the bidding, and wins at once', () => {
    const game = layOut([{}, {}]).play('0 pass', '1 bid 1');
    expect(game.sees(0, 1, 'specials')).toBe('golden-cup');
  });

  test('only the winner pays, to the bank, and the special lies in front of them', () => {
    const game = layOut([{}, {}, {}]).play('0 bid 1', '1 bid 2', '2 pass', '0 pass');
    expect(game.coins()).toEqual([3, 1, 3]);
    expect(game.state).toMatchObject({ phase: 'buy', bank: 53, block: null, bid: null });
    expect(game.points()).toEqual([0, 4, 0]);
  });

  test('with no bid, the special leaves the game', () => {
    const game = layOut([{}, {}]).play('0 pass', '1 pass');
    expect(game.view(0).discards.map(({ face }) => CARDS[face].id)).toEqual(['golden-cup']);
    expect(game.points()).toEqual([0, 0]);
  });
});

describe('buying', () => {
  test('each may buy one card, the top one, at its price, and only the buyer sees it', () => {
    const game = layOut([{}, {}], { deck: 'lion daf ney' }).play('0 pass', '1 pass', '0 buy', '1 buy');
    expect(game.coins()).toEqual([1, 2]);
    expect([game.sees(0, 0), game.sees(1, 0), game.sees(1, 1)]).toEqual(['bells lion', '? ?', 'top-spinner daf']);
    expect(game.state.phase).toBe('perform');
  });

  test('it starts with the first player, whoever won the auction, and a refused card stays on top', () => {
    const game = layOut([{}, {}, {}]).play('0 pass', '1 bid 1', '2 pass', '0 done', '1 buy');
    expect(game.sees(1, 1)).toBe('top-spinner daf');
  });

  test.each([
    ['holds seven show cards', { shows: SEVEN }],
    ['can’t pay for the top card', { coins: 1 }],
  ])('a player who %s buys nothing', (_, player) => {
    expect(layOut([player, {}], { deck: 'lion daf' }).skipTo('buy').dealer.onTurn).toEqual([1]);
  });

  test('helpers don’t take up room', () => {
    const game = layOut([{ shows: 'goat rooster rabbit monkey donkey doves', helpers: 'rose magpie magpie' }, {}]);
    expect(game.skipTo('buy').moves(0)).toContain('buy');
  });

  test('an empty deck stays empty, though cards are discarded', () => {
    const game = layOut([{}, {}], { deck: 'daf' }).play('0 pass', '1 pass', '0 buy');
    game.skipTo('clear').play('0 clear', '1 clear', '1 pass', '0 pass');
    expect(game.state).toMatchObject({ phase: 'perform', round: 2, buyDeck: [] });
  });
});

describe('performing', () => {
  const choosing = () => layOut([{ shows: 'goat lion' }, { shows: 'cat camel' }]).skipTo('perform');

  test('everyone chooses one card at the same time', () => {
    const game = choosing();
    expect([game.moves(0), game.moves(1)]).toEqual([
      ['perform goat', 'perform lion'],
      ['perform cat', 'perform camel'],
    ]);
  });

  test('nothing public tells one choice from another, or its price, until all have chosen', () => {
    const [cheap, dear] = [choosing().play('0 perform goat'), choosing().play('0 perform lion')];
    expect([cheap.dealer.position, cheap.events]).toEqual([dear.dealer.position, dear.events]);
    dear.play('1 perform cat');
    expect([dear.sees(1, 0, 'stage'), dear.sees(0, 1, 'stage')]).toEqual(['lion', 'cat']);
  });

  test('a choice can’t be changed', () => {
    expect(choosing().play('0 perform goat').moves(0)).toEqual([]);
  });

  test('a referee accepts a revealed choice of one’s own card, and not of another’s', () => {
    const { position } = choosing().play('0 perform goat').dealer;
    position.need = { kind: 'reveal', seats: [0, 1] };
    const accepted = position.state.players.map(({ shows: [card] }) => {
      const move = { kind: 'perform', cards: [card] };
      const opened = cardsOpened(meepleCircus, position, 0, move).map((shown) => [shown, shown]);
      return judgeMove(meepleCircus, position, 0, move, opened) !== undefined;
    });
    expect(accepted).toEqual([true, false]);
  });

  test('a player with no show card sits out', () => {
    const game = layOut([{ shows: '' }, { shows: 'doves' }]).skipTo('perform');
    expect(game.dealer.onTurn).toEqual([1]);
    expect(game.play('1 perform doves').points()).toEqual([0, 3]);
  });
});

describe('judging', () => {
  test.each([
    ['the most stars pay 2 coins', ['juggler', 'bells'], [5, 3], [0, 0]],
    ['the most hearts pay 3 points', ['doves', 'daf'], [3, 3], [0, 3]],
    ['the most circles pay 2 points', ['camel', 'goat'], [3, 3], [2, 0]],
    ['each symbol is judged by itself', ['sorna', 'bagpiper', 'singer'], [5, 3, 3], [0, 2, 3]],
    ['one act may take all three prizes', ['monkey', ''], [5, 3], [5, 0]],
    ['a tie pays nobody, not even the runner-up', ['daf', 'kamancheh', 'lion'], [3, 3, 3], [0, 0, 0]],
  ])('%s', (_, acts, coins, points) => {
    const game = judged(...acts);
    expect([game.coins(), game.points()]).toEqual([coins, points]);
  });

  test('the bank pays what it has', () => {
    const game = layOut([{ shows: 'juggler' }, {}], { bank: 1 }).skipTo('clear');
    expect([game.coins(), game.state.bank]).toEqual([[4, 3], 0]);
  });
});

describe('clearing the stage', () => {
  test.each([
    ['rose magpie', ['clear goat', 'clear']],
    ['rose magpie magpie', ['clear']],
  ])('with five show cards and the helpers %s, the choices are %j', (helpers, choices) => {
    const game = layOut([{ shows: 'goat rooster rabbit monkey donkey', helpers }, {}]).skipTo('clear');
    expect(game.moves(0).filter((move) => move.startsWith('clear'))).toEqual(choices);
  });

  test('a card taken back is in the hand again, and a discarded one is gone', () => {
    const game = judged('goat cat', 'lion camel').play('0 clear goat', '1 clear');
    expect([game.sees(0, 0), game.sees(1, 1)]).toEqual(['cat goat', 'camel']);
  });

  test('the round waits for everyone, even a player with nothing on stage', () => {
    const game = judged('goat', '').play('0 clear goat');
    expect([game.state.round, game.moves(1)]).toEqual([1, ['clear']]);
    expect(game.play('1 clear').state.round).toBe(2);
  });

  test('the order in which players confirm changes nothing that they hold', () => {
    const [one, other] = [judged('goat cat', 'lion camel'), judged('goat cat', 'lion camel')];
    expect(one.play('0 clear goat', '1 clear').state).toEqual(other.play('1 clear', '0 clear goat').state);
  });
});

describe('the end', () => {
  test('it comes after three rounds, and then the show cards in hand are shown', () => {
    const game = layOut([{ shows: 'bells goat cat lion', helpers: 'rose' }, {}]).skipTo('over');
    expect(game.events.filter(({ kind }) => kind === 'round')).toHaveLength(3);
    expect([game.sees(1, 0), game.sees(1, 0, 'helpers')]).toEqual(['lion bells goat cat', '?']);
  });

  test('specials, prizes and cards in hand score, and coins and a discarded act don’t', () => {
    const rich = { shows: 'harp lion goat', owns: 'golden-cup', coins: 9 };
    const game = layOut([rich, { points: 7 }], { round: 3, specials: '' }).skipTo('clear');
    expect(game.play('0 clear', '1 clear top-spinner').outcome()).toEqual({ scores: [4 + 3 + 4, 7 + 2], winners: [0] });
  });

  test.each([
    [[3, 4, 2], [1]],
    [
      [4, 4, 2],
      [0, 1],
    ],
  ])('with level points and coins %j, seats %j win', (purses, winners) => {
    const game = layOut(
      purses.map((coins) => ({ coins })),
      { round: 3 },
    );
    expect(game.skipTo('over').outcome()).toEqual({ scores: [2, 2, 2], winners });
  });
});
