import { describe, expect, test } from 'vitest';
import { firstPosition, stepMoves } from '../../../src/engine/position';
import { HELPERS } from '../../../src/games/meeple-circus/version-1';
import { layOut } from './position';
import { CARDS, meepleCircus } from './released';

const FIVE = 'goat rooster rabbit monkey donkey';

describe('any helper', () => {
  test('may be played in the middle of another player’s bid, and is shown and discarded', () => {
    const game = layOut([{}, {}, { helpers: 'extra-coins rose' }]).play('0 bid 1', '2 extra-coins');
    expect(game.dealer.onTurn).toEqual([1]);
    expect(game.sees(2, 2, 'helpers')).toBe('rose');
    expect(game.view(0).discards.map(({ face }) => CARDS[face].id)).toEqual(['extra-coins']);
  });

  test('is the only one that its player may play that round', () => {
    const game = layOut([{}, { helpers: 'extra-coins extra-coins' }]).play('1 extra-coins');
    expect(game.moves(1)).toEqual([]);
    expect(game.skipTo('clear').skipTo('auction').moves(1)).toContain('extra-coins');
  });

  test('may be played by a player who has chosen an act, while others have not', () => {
    const game = layOut([{ helpers: 'extra-coins' }, {}]).skipTo('perform');
    expect(game.play('0 perform bells', '0 extra-coins', '1 perform top-spinner').coins()).toEqual([5, 3]);
  });

  test('is not offered between the last choice and the end of judging', () => {
    const { state, open } = layOut([{ helpers: 'rose' }, {}])
      .skipTo('perform')
      .play('0 perform bells').dealer.position;
    const need = meepleCircus.resume(state, { kind: 'chosen', seat: 1 }, { open, emit() {} });
    expect(need).toEqual({ kind: 'reveal', seats: [0, 1] });
  });

  test('played while the stage is cleared makes room to take the act back', () => {
    const game = layOut([{ shows: FIVE, helpers: 'extra-coins rose balloons' }, {}]).skipTo('clear');
    expect(game.moves(0)).toEqual(['clear', 'extra-coins']);
    expect(game.play('0 extra-coins').moves(0)).toEqual(['clear goat', 'clear']);
  });

  test.each([...new Set(HELPERS.map(({ id }) => id))])('%s can wait for its owner’s own turn', (id) => {
    const game = layOut([{}, { shows: FIVE, helpers: `${id} extra-coins extra-coins` }, {}]);
    const { position } = game.play('0 bid 1').dealer;
    const moves = stepMoves(meepleCircus, position, 1, game.dealer.sight(1));
    expect(moves.map(({ card }) => card)).toContain(game.state.players[1].helpers[0]);
  });
});

describe('Extra Coins', () => {
  test('takes 2 coins, which may be bid at once', () => {
    const game = layOut([{}, { helpers: 'extra-coins' }]).play('0 bid 3', '1 extra-coins');
    expect(game.moves(1)).toEqual(['bid 4', 'bid 5', 'pass']);
  });

  test('lets a player with no coins buy on their buying turn', () => {
    const game = layOut([{ coins: 0, helpers: 'extra-coins' }, {}]).skipTo('buy');
    expect(game.play('0 extra-coins', '0 buy').coins()).toEqual([1, 3]);
  });

  test('takes what the bank has, and can’t be played when that is nothing', () => {
    const game = layOut([{ helpers: 'extra-coins' }, { helpers: 'extra-coins' }], { bank: 1 }).play('0 extra-coins');
    expect([game.coins(), game.moves(1)]).toEqual([[4, 3], []]);
  });
});

describe('Second Bid', () => {
  const holding = (coins = 3) => layOut([{}, {}, { helpers: 'second-bid', coins }]);

  test('on your turn it is your bid, and the former leader is still in', () => {
    const game = holding().play('0 bid 2', '1 pass', '2 second-bid');
    expect([game.state.bid, game.moves(0)]).toEqual([{ seat: 2, amount: 2 }, ['bid 3', 'pass']]);
    expect(game.play('0 pass').coins()).toEqual([3, 3, 1]);
  });

  test('off your turn the turn stays where it was, and then skips you', () => {
    const game = holding().play('0 bid 3', '2 second-bid');
    expect(game.dealer.onTurn).toEqual([1]);
    expect(game.play('1 pass').dealer.onTurn).toEqual([0]);
  });

  test.each([
    ['nobody has bid', 3, []],
    ['you lead', 3, ['0 bid 1', '1 pass', '2 bid 2']],
    ['you have passed', 3, ['0 bid 1', '1 bid 2', '2 pass']],
    ['you hold too few coins', 1, ['0 bid 2']],
    ['the auction is over', 3, ['0 pass', '1 pass', '2 bid 1']],
  ])('can’t be played when %s', (_, coins, moves) => {
    expect(
      holding(coins)
        .play(...moves)
        .moves(2),
    ).toEqual([]);
  });
});

describe('Extra Purchase', () => {
  const holding = (player = {}, deck = 'daf lion ney') =>
    layOut([{ helpers: 'extra-purchase', coins: 4, ...player }, {}], { deck });

  test('played in the auction, it buys a second card on the buying turn, at its price', () => {
    const game = holding().play('0 extra-purchase');
    expect(game.sees(0, 0)).toBe('bells');
    game.skipTo('buy').play('0 buy', '0 buy');
    expect([game.sees(0, 0), game.coins(), game.dealer.onTurn]).toEqual(['bells daf lion', [1, 3], [1]]);
  });

  test('can wait until the first card is bought', () => {
    expect(holding().skipTo('buy').play('0 buy', '0 extra-purchase', '0 buy').sees(0, 0)).toBe('bells daf lion');
  });

  test('may be played while you lead with all your coins, since you may be outbid', () => {
    expect(holding().play('0 bid 4').moves(0)).toEqual(['extra-purchase']);
  });

  test('counts on the Ringmaster’s free card to get past a dear one', () => {
    const game = holding({ coins: 2, owns: 'ringmaster' }).skipTo('buy');
    expect(game.play('0 extra-purchase', '0 buy', '0 free-card', '0 buy').sees(0, 0)).toBe('bells daf lion ney');
  });

  test('can’t be played once your buying turn has ended', () => {
    expect(holding().skipTo('buy').play('0 done').moves(0)).toEqual([]);
  });

  test.each([
    ['room', { shows: `${FIVE} cat` }, undefined],
    ['coins', { coins: 2 }, undefined],
    ['deck', {}, 'daf'],
  ])('can’t be played without the %s for a second card', (_, player, deck) => {
    expect(holding(player, deck).skipTo('buy').moves(0)).toEqual(['buy', 'done']);
  });
});

describe('Double Act', () => {
  const holding = (shows = 'doves panpipes goat', helpers = 'double-act') =>
    layOut([{ shows, helpers }, { shows: 'harp' }]).skipTo('perform');

  test('performs two cards, whose symbols add up, for one round', () => {
    const game = holding().play('1 perform harp', '0 double-act');
    expect(game.moves(0)).toEqual(['perform doves panpipes', 'perform doves goat', 'perform panpipes goat']);
    expect(game.play('0 perform doves panpipes').points()).toEqual([3, 0]);
    expect(game.skipTo('perform').moves(0)).toEqual(['perform goat', 'perform doves', 'perform panpipes']);
  });

  test('with a place for one card only, either may come back', () => {
    const game = holding(`${FIVE} cat`, 'double-act rose balloons').play('0 double-act').skipTo('clear');
    expect(game.moves(0)).toEqual(['clear goat', 'clear rooster', 'clear']);
  });

  test('can’t be played after choosing, or with one show card', () => {
    expect(holding().play('0 perform goat').moves(0)).toEqual([]);
    expect(holding('goat').moves(0)).toEqual(['perform goat']);
  });
});

describe('Fortune Teller', () => {
  const holding = (round) =>
    layOut([{}, { helpers: 'fortune-teller' }, {}], { specials: 'golden-cup carousel', round });
  const foreseen = ({ dealer, state }, seat) => CARDS[dealer.game.view(state, dealer.sight(seat)).foreseen?.face]?.id;

  test('shows the next round’s special to its player alone, and pays a coin', () => {
    const game = holding(1).play('1 fortune-teller');
    expect([0, 1, 2].map((seat) => foreseen(game, seat))).toEqual([undefined, 'carousel', undefined]);
    expect(game.coins()).toEqual([3, 4, 3]);
  });

  test('is the only way to foresee: the deck shows nothing while it is still being shuffled', () => {
    const { state, open } = firstPosition(meepleCircus, { seats: 2, options: {} });
    expect(meepleCircus.view(state, open).foreseen).toBeNull();
  });

  test('can’t be played in the last round', () => {
    expect(holding(2).moves(1)).toContain('fortune-teller');
    expect(holding(3).moves(1)).not.toContain('fortune-teller');
  });
});

describe('Magpie', () => {
  test('takes a coin from a rival who has one', () => {
    const game = layOut([{}, { helpers: 'magpie' }, { coins: 0 }]);
    expect(game.moves(1)).toEqual(['magpie 0']);
    expect(game.play('1 magpie 0').coins()).toEqual([2, 4, 0]);
    expect(game.moves(0)).toEqual(['bid 1', 'bid 2', 'pass']);
  });

  test('can’t touch coins in the leading bid, until that is beaten', () => {
    const game = layOut([{}, { coins: 4 }, { helpers: 'magpie' }]).play('0 bid 3');
    expect(game.moves(2)).toEqual(['magpie 1']);
    expect(game.play('1 bid 4').moves(2)).toEqual(['pass', 'magpie 0']);
  });
});

describe('Encore', () => {
  const holding = (shows) => layOut([{ shows, helpers: 'encore rose balloons' }, {}]).skipTo('clear');

  test('takes the act back into a full hand, for one round', () => {
    const game = holding(`${FIVE} cat doves`).play('0 encore', '0 clear goat');
    expect(game.state.players[0].shows).toHaveLength(7);
    expect(game.skipTo('auction').skipTo('clear').moves(0)).toEqual(['clear']);
  });

  test('can’t be played when the act could come back anyway, or is already discarded', () => {
    expect(holding('goat cat doves lion').moves(0)).toEqual(['clear goat', 'clear']);
    expect(holding(`${FIVE} cat doves`).play('0 clear').moves(0)).toEqual([]);
  });
});

describe.each([
  ['fireworks', [5, 3], [0, 0]],
  ['rose', [3, 3], [3, 0]],
  ['balloons', [3, 3], [2, 0]],
])('%s', (id, coins, points) => {
  const holding = () => layOut([{ shows: 'monkey', helpers: id }, { shows: 'contortionist' }]);

  test('adds a symbol that wins a level contest, for one round', () => {
    const game = holding().play(`0 ${id}`).skipTo('clear');
    expect([game.coins(), game.points()]).toEqual([coins, points]);
    game.skipTo('auction').skipTo('clear');
    expect([game.coins(), game.points()]).toEqual([coins, points]);
  });

  test('can’t be played after the judging', () => {
    expect(holding().skipTo('clear').moves(0)).toEqual(['clear monkey', 'clear']);
  });
});
