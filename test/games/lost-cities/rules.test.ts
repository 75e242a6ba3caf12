import { describe, expect, test } from 'vitest';
import { defaultOptions, fits, HIDDEN } from '../../../src/engine/game';
import { range } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { COLOURS, cardValue, colourOf } from '../../../src/games/lost-cities/cards';
import { lostCities } from '../../../src/games/lost-cities/game';
import { layOut, NAMES, words } from './position';

const BLANKS = '- - - 0 0';
const STUCK = { routes: 'r10', hand: 'rW r2 r3 r4 r5 r6 r7 r8' };
const deal = (seed, options = {}) =>
  OpenDealer.start(lostCities, { seats: 2, options: { ...defaultOptions(lostCities), ...options } }, seed);
const outcome = (game) => lostCities.outcome(game.state, game.dealer.position.open);
const summary = (game) => lostCities.summary(game.state, game.dealer.position.open);

describe('set-up', () => {
  test('each of five colours has three wagers and the numbers 2 to 10', () => {
    expect(COLOURS).toEqual(['red', 'blue', 'green', 'yellow', 'purple']);
    const names = range(lostCities.cards).map((face) => COLOURS[colourOf(face)][0] + cardValue(face));
    expect(names).toEqual(NAMES.map((name) => name.replace('W', '1')));
  });

  test('only two can play', () => {
    const options = defaultOptions(lostCities);
    expect([1, 2, 3].filter((seats) => fits(lostCities, { seats, options }))).toEqual([2]);
  });

  test.each([0, 1])('seat %i sees its own eight cards, a draw pile of 44 and no discards', (seat) => {
    const dealer = deal(1);
    const view = lostCities.view(dealer.position.state, dealer.sight(seat));
    expect(view).toMatchObject({ drawPile: 44, discardPile: [] });
    expect(view.players[seat].hand.filter(({ face }) => face !== HIDDEN)).toHaveLength(8);
    expect(view.players[1 - seat].hand.map(({ face }) => face)).toEqual(Array(8).fill(HIDDEN));
  });

  test.each([
    [{}, 3],
    [{ tokens: '5' }, 5],
  ])('with options %j there are %i tokens of each colour', (options, count) => {
    expect(deal(1, options).position.state.supply).toEqual(Array(5).fill(count));
  });

  test('chance picks who goes first', () => {
    const second = range(200).filter((seed) => deal(seed).onTurn[0] === 1).length;
    expect(Math.abs(second - 100)).toBeLessThan(25);
  });
});

describe('placing a card', () => {
  test.each([
    ['', 'r2', true],
    ['', 'r10', true],
    ['', 'rW', true],
    ['r5', 'r6', true],
    ['r5', 'r10', true],
    ['r5', 'r4', false],
    ['r2 r8', 'r5', false],
    ['b9', 'r2', true],
    ['b9', 'rW', true],
    ['rW', 'r2', true],
    ['rW', 'rW', true],
    ['rW rW', 'rW', true],
    ['r2', 'rW', false],
    ['rW r2', 'rW', false],
  ])('with "%s" on the table, %s fits: %s', (routes, card, allowed) => {
    expect(layOut({ routes, hand: card }).moves().includes(`place ${card}`)).toBe(allowed);
  });

  test('a card joins its owner’s route of that colour, whatever the other player has placed', () => {
    const game = layOut({ hand: 'g3', routes: 'g2 r4', theirRoutes: 'g9' }).play('place g3');
    const routes = game.view(1).players.map((player) => player.routes.map(({ cards }) => game.read(cards)));
    expect(routes).toEqual([
      ['r4', '', 'g2 g3', '', ''],
      ['', '', 'g9', '', ''],
    ]);
  });

  test('a player with one card that fits must place it, while the other player waits', () => {
    const game = layOut({ routes: 'r10', hand: 'rW r2 r3 r4 r5 r6 r7 bW' });
    expect(game.moves(0)).toEqual(['place bW']);
    expect(game.moves(1)).toEqual([]);
  });

  test('a player with no card that fits shows the hand, discards any card face up and draws without rolling', () => {
    const game = layOut(STUCK);
    expect(game.moves()).toEqual(words(STUCK.hand).map((card) => `stuck ${card}`));
    game.play('stuck r4');
    expect(game.events[0].hand.map((face) => NAMES[face])).toEqual(words(STUCK.hand));
    expect(game.read(game.view(1).discardPile)).toBe('r4');
    expect(game.moves()).toEqual(['draw']);
  });
});

describe('the dice', () => {
  const placed = (layout = {}) => layOut({ hand: 'r9', routes: 'rW r3 b5 b6', ...layout }).play('place r9');

  test('a player who has placed may roll or not, and not rolling costs nothing', () => {
    const game = placed();
    expect(game.moves()).toEqual(['roll', 'skip']);
    expect(game.play('skip').moves()).toEqual(['draw']);
    expect(game.state.players[0].hand).toHaveLength(7);
  });

  test('a roll is five dice of six faces', () => {
    const game = placed();
    game.dealer.deal = () => {};
    expect(game.play('roll').dealer.position.need).toEqual({ kind: 'random', sides: [6, 6, 6, 6, 6] });
  });

  test.each([
    ['r - - 0 0', [1, 0, 0, 0, 0], 'draw'],
    ['- - b 0 0', [0, 1, 0, 0, 0], 'draw'],
    ['r b g 0 0', [1, 1, 0, 0, 0], 'draw'],
    ['r r - 0 0', [2, 0, 0, 0, 0], 'draw'],
    ['b b b 0 0', [0, 3, 0, 0, 0], 'draw'],
    ['r - - 3 0', [1, 0, 0, 0, 0], 'bonus'],
    ['- - - 3 0', [0, 0, 0, 0, 0], 'bonus'],
    ['- - - 0 5', [0, 0, 0, 0, 0], 'bonus'],
    ['- - - 0 0', [0, 0, 0, 0, 0], 'forfeit'],
    ['g y p 0 0', [0, 0, 0, 0, 0], 'forfeit'],
    ['- - - 1 1', [0, 0, 0, 0, 0], 'forfeit'],
    ['- - - 2 4', [0, 0, 0, 0, 0], 'forfeit'],
  ])('with rW r3 r9 and b5 b6 against g2 g4, rolling %s brings tokens %j and then a %s', (dice, tokens, phase) => {
    const view = placed({ theirRoutes: 'g2 g4' }).roll(dice).view(0);
    expect(view.players.map(({ routes }) => routes.map((route) => route.tokens))).toEqual([tokens, [0, 0, 0, 0, 0]]);
    expect(view.supply).toEqual(tokens.map((count) => 3 - count));
    expect(view.phase).toBe(phase);
  });

  test.each([...'rbgyp'])('a route just started with %sW earns that colour’s token', (colour) => {
    const game = layOut({ hand: `${colour}W` })
      .play(`place ${colour}W`)
      .roll(`- ${colour} - 0 0`);
    expect(game.state.players[0].tokens).toEqual([...'rbgyp'].map((other) => Number(other === colour)));
  });

  test.each([1, 0])('with %i left, three red dice bring only that many tokens, and no penalty', (left) => {
    const game = placed();
    game.state.supply[0] = left;
    game.roll('r r r 0 0');
    expect([game.state.players[0].tokens[0], game.state.supply[0]]).toEqual([left, 0]);
    expect(game.kinds()).toEqual(['draw']);
  });

  test('a fourth token can’t be refused, and costs two points', () => {
    const game = placed({ options: { tokens: '5' } });
    game.state.players[0].tokens[0] = 3;
    game.state.supply[0] = 2;
    expect(game.roll('r - - 0 0').view(0).players[0].tokenPoints).toBe(4);
  });

  describe('a matching white die', () => {
    const layout = { hand: 'r9 rW r2 r10 b4 b7 g8 y3', routes: 'r3 b5 g6', theirHand: 'y2', pile: 'p2 p3 p4 p5 p6 p7' };

    test.each([
      ['- - - 3 0', 'r2 r10'],
      ['- - - 3 3', 'r2 r10'],
      ['- - - 2 5', 'b4 b7'],
      ['g - - 5 3', 'r2 r10 b4 b7'],
    ])('%s allows any number of the matched routes (%s), and no wager', (dice, cards) => {
      expect(placed(layout).roll(dice).moves()).toEqual([...words(cards).map((card) => `place ${card}`), 'skip']);
    });

    test('may match the card just placed, and two routes at once', () => {
      const game = layOut({ hand: 'r4 r2 b2', routes: 'b4' }).play('place r4').roll('- - - 4 0');
      expect(game.moves()).toEqual(['place r2', 'place b2', 'skip']);
    });

    test('brings one card however many dice match, and no second roll', () => {
      expect(placed(layout).roll('- - - 3 5').play('place r2').moves()).toEqual(['draw']);
    });

    test('makes a lower card the route’s last, for numbers to beat and wagers still not to follow', () => {
      const game = placed({ ...layout, pile: 'r4 p3 p4 p5 p6 p7' }).roll('- - - 3 0');
      game.play('place r2', 'draw', 'keep r4', 'take', 'place y2', 'skip', 'draw', 'keep p4');
      expect(game.read(game.view(0).players[0].routes[0].cards)).toBe('r3 r9 r2');
      expect(game.moves()).toContain('place r4');
      expect(game.moves()).not.toContain('place rW');
    });

    test('spares a player who doesn’t use it', () => {
      expect(placed(layout).roll('- - - 3 0').play('skip').moves()).toEqual(['draw']);
    });

    test('spares a player who can’t use it', () => {
      const game = placed().roll('- - - 3 0');
      expect(game.moves()).toEqual(['skip']);
      expect(game.play('skip').moves()).toEqual(['draw']);
    });
  });

  test('when nothing matches, any one card must go face down on top of the discard pile', () => {
    const game = placed({ hand: 'r9 rW r2 r10 b4 b7 g8 y3', discards: 'y5' }).roll(BLANKS);
    expect(game.moves()).toEqual(words('rW r2 r10 b4 b7 g8 y3').map((card) => `forfeit ${card}`));
    game.play('forfeit g8');
    expect(game.read(game.view(1).discardPile)).toBe('y5 ?');
    expect(game.dealer.sight(1)[NAMES.indexOf('g8')]).toBe(HIDDEN);
    expect(game.moves()).toEqual(['draw']);
  });
});

describe('drawing', () => {
  const layout = { hand: 'r2 r3', theirHand: 'b2', pile: 'g2 g3 g4 g5', discards: 'y2 y3' };
  const oneShort = () => layOut(layout).play('place r2', 'skip');
  const twoShort = () => layOut(layout).play('place r2').roll('- - - 2 0').play('place r3');
  const forfeited = () => layOut(layout).play('place r2').roll(BLANKS).play('forfeit r3');

  test('only the player who draws sees the top two cards', () => {
    const game = oneShort().play('draw');
    expect([0, 1].map((seat) => game.read(game.view(seat).offer))).toEqual(['g2 g3', '? ?']);
    expect(game.moves()).toEqual(['keep g2', 'keep g3']);
  });

  test.each([
    ['g2', 'g3'],
    ['g3', 'g2'],
  ])('keeping %s hides it, discards %s face up and ends the turn at eight', (kept, other) => {
    const game = oneShort().play('draw', `keep ${kept}`);
    expect(words(game.read(game.view(0).players[0].hand))).toContain(kept);
    expect(game.read(game.view(1).players[0].hand)).toBe('? ? ? ? ? ? ? ?');
    expect(game.read(game.view(1).discardPile)).toBe(`y2 y3 ${other}`);
    expect(game.dealer.onTurn).toEqual([1]);
  });

  test('taking the top discard ends the turn and leaves the draw pile alone', () => {
    const game = oneShort().play('take');
    expect(words(game.read(game.view(0).players[0].hand))).toContain('y3');
    expect(game.read(game.view(0).discardPile)).toBe('y2');
    expect(game.view(0).drawPile).toBe(10);
    expect(game.dealer.onTurn).toEqual([1]);
  });

  test('two cards short, only the second may be a discard, and it may be the one just turned down', () => {
    const game = twoShort();
    expect(game.moves()).toEqual(['draw']);
    expect(game.play('draw', 'keep g2').moves()).toEqual(['draw', 'take']);
    expect(words(game.read(game.play('take').view(0).players[0].hand))).toEqual(expect.arrayContaining(['g2', 'g3']));
  });

  test('two cards short, both may come from the draw pile', () => {
    const game = twoShort().play('draw', 'keep g2', 'draw', 'keep g5');
    expect(game.read(game.view(1).discardPile)).toBe('y2 y3 g3 g4');
    expect(game.dealer.onTurn).toEqual([1]);
  });

  test('a face-down card shuts the pile again once it is uncovered', () => {
    const game = forfeited().play('draw', 'keep g2', 'take', 'place b2', 'skip');
    expect(game.moves()).toEqual(['draw']);
  });

  test('a face-up card on a face-down one opens the pile', () => {
    const game = forfeited().play('draw', 'keep g2', 'draw', 'keep g4', 'place b2', 'skip');
    expect(game.moves()).toEqual(['draw', 'take']);
  });

  test('a card discarded for want of a fit can’t be taken back that turn, but can on a later one', () => {
    const game = layOut({ ...STUCK, theirHand: 'b2', pile: 'g2 g3', discards: 'y2' }).play('stuck r4');
    expect(game.moves()).toEqual(['draw']);
    game.play('draw', 'keep g2', 'place b2', 'skip', 'take', 'place g2', 'skip', 'take');
    expect(game.events.at(-1)).toEqual({ kind: 'took', seat: 0, face: NAMES.indexOf('r4') });
  });
});

describe('the end', () => {
  const last = { hand: 'r2 r3', pile: 'g2 g3', pileSize: 2, discards: 'y2' };

  test('the draw that empties the pile ends the game, after its keep and discard', () => {
    const game = layOut(last).play('place r2', 'skip', 'draw');
    expect(game.dealer.over).toBe(false);
    expect(game.play('keep g2').dealer.over).toBe(true);
    expect(game.read(game.view(1).discardPile)).toBe('y2 g3');
    expect(summary(game).end).toBe('deck');
  });

  test('an empty pile ends the game even with a hand still short', () => {
    const game = layOut(last).play('place r2').roll(BLANKS).play('forfeit r3', 'draw', 'keep g2');
    expect(game.dealer.over).toBe(true);
    expect(game.state.players[0].hand).toHaveLength(7);
  });

  test.each(['p2', 'pW'])('starting a fifth route with %s ends the game with no roll and no draw', (card) => {
    const game = layOut({ hand: card, routes: 'r2 b2 g2 yW' }).play(`place ${card}`);
    expect(game.dealer.over).toBe(true);
    expect([game.moves(0), game.moves(1)]).toEqual([[], []]);
    expect(game.events.map(({ kind }) => kind)).toEqual(['placed', 'ended']);
    expect(summary(game).end).toBe('routes');
  });

  test('five colours between the two players end nothing', () => {
    const game = layOut({ hand: 'y2', routes: 'r2 b2 g2', theirRoutes: 'p2' }).play('place y2');
    expect(game.moves()).toEqual(['roll', 'skip']);
  });

  test('the summary lists cards in the order placed, a wager as 1', () => {
    const game = layOut({ ...last, hand: 'r9 r2', routes: 'rW r3' }).play('place r9');
    game.roll('r - - 3 0').play('place r2', 'draw', 'keep g2');
    expect(summary(game).players[0]).toEqual({
      routes: { red: [1, 3, 9, 2], blue: [], green: [], yellow: [], purple: [] },
      tokens: { red: 1, blue: 0, green: 0, yellow: 0, purple: 0 },
    });
  });
});

describe('scoring', () => {
  test.each([
    ['', 0, 0],
    ['rW r2 r5 r8', -8, -8],
    ['rW', -38, -38],
    ['r7', -13, -7],
    ['rW rW r9 r10', 2, 2],
    ['r2', -18, -2],
    ['r10', -10, -10],
    ['r2 r3', -15, -15],
    ['rW r7', -24, -24],
    ['rW rW rW', -34, -34],
    ['rW r9 r10', 0, 0],
    ['r2 r3 r4 r5 r6 r7 r8 r9 r10', 34, 34],
    ['rW rW rW r2 r3 r4 r5 r6 r7 r8 r9 r10', 74, 74],
    ['rW b7 g8 g9 g10', -44, -38],
  ])('"%s" scores %i, or %i where a lone number scores minus itself', (routes, usual, negative) => {
    expect(outcome(layOut({ routes })).scores).toEqual([usual, 0]);
    expect(outcome(layOut({ routes, options: { 'lone-card': 'negative' } })).scores).toEqual([negative, 0]);
  });

  test.each([
    [[1, 0, 0, 0, 0], 2],
    [[3, 0, 0, 0, 0], 6],
    [[4, 0, 0, 0, 0], 4],
    [[5, 0, 0, 0, 0], 2],
    [[3, 3, 0, 0, 0], 12],
    [[5, 4, 2, 0, 0], 10],
  ])('tokens %j score %i, and no wager doubles them', (tokens, points) => {
    const game = layOut({ routes: 'rW r9 r10 bW b9 b10 gW g9 g10', options: { tokens: '5' } });
    game.state.players[0].tokens = tokens;
    expect(outcome(game).scores[0]).toBe(points);
  });

  test.each([
    ['r8', 'b7', [0]],
    ['r7', 'b8', [1]],
    ['r7', 'b7', [0, 1]],
    ['r7', 'b3 b4', [0, 1]],
  ])('"%s" against "%s" is won by %j', (routes, theirRoutes, winners) => {
    expect(outcome(layOut({ routes, theirRoutes })).winners).toEqual(winners);
  });
});
