import { describe, expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/game';
import { range } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { cardsOfFaction } from '../../../src/games/smash-up/cards';
import { CARDS, smashUp } from './released';
import { LEFT, MIDDLE, mine, RIGHT, SPARE, Table, theirs } from './table';

const start = (seats, seed) => OpenDealer.start(smashUp, { seats, options: { 'extra-minion': 'always' } }, seed);

function drafted(seats, seed) {
  const dealer = start(seats, seed);
  const pickers = range(2 * seats).map((faction) => {
    const [seat] = dealer.onTurn;
    dealer.play(seat, { kind: 'pick', faction });
    return seat;
  });
  return { dealer, pickers, state: dealer.position.state };
}

describe('setting up', () => {
  test('any player may be the first to pick', () => {
    expect(new Set(range(30).map((seed) => start(3, seed).onTurn[0]))).toEqual(new Set([0, 1, 2]));
  });

  test('picks go round and back again, and the first to pick starts', () => {
    const { dealer, pickers } = drafted(3, 1);
    expect(pickers.map((seat) => (seat - pickers[0] + 3) % 3)).toEqual([0, 1, 2, 2, 1, 0]);
    expect(dealer.onTurn).toEqual([pickers[0]]);
  });

  test('a faction can be picked only once', () => {
    const dealer = start(2, 1);
    expect(dealer.play(dealer.onTurn[0], { kind: 'pick', faction: 3 })).toBe(true);
    expect(dealer.play(dealer.onTurn[0], { kind: 'pick', faction: 3 })).toBe(false);
  });

  test('each player’s two factions are shuffled into one deck', () => {
    const { dealer, state } = drafted(2, 1);
    for (const { factions, deck, hand } of state.players) {
      const faces = [...deck, ...hand].map((card) => dealer.faces[card]);
      expect(faces.toSorted((a, b) => a - b)).toEqual(factions.flatMap(cardsOfFaction));
      expect(faces.slice(0, 20).some((face) => cardsOfFaction(factions[1]).includes(face))).toBe(true);
    }
  });

  test('everyone draws five, and the first player two more before playing', () => {
    const { state, pickers } = drafted(4, 2);
    expect(state.players.map(({ hand }) => hand.length)).toEqual(range(4).map((seat) => (seat === pickers[0] ? 7 : 5)));
  });

  test('a player sees their own hand and the bases in play, and no deck, pile or other hand', () => {
    const { dealer, state } = drafted(4, 2);
    const known = range(CARDS.length).filter((card) => dealer.sight(1)[card] !== HIDDEN);
    expect(new Set(known)).toEqual(new Set([...state.players[1].hand, ...state.bases.map(({ card }) => card)]));
  });

  test.each([2, 3, 4])('%i players get one base more than that', (seats) => {
    const { state } = drafted(seats, 3);
    expect([state.bases.length, state.basePile.length]).toEqual([seats + 1, 19 - seats]);
  });
});

describe('a turn', () => {
  test('goes clockwise, and starts with drawing two', () => {
    const table = new Table({ seats: 3 });
    expect(table.idle().facts).toMatchObject({ turn: 1, hands: [0, 3, 1] });
    expect(table.idle().facts).toMatchObject({ turn: 2, hands: [0, 2, 3] });
    expect(table.idle().facts).toMatchObject({ turn: 0, hands: [2, 2, 2] });
  });

  test('can’t be ended before a card is played', () => {
    expect(() => new Table().end()).toThrow('not legal');
  });

  test.each([
    ['rostam', LEFT],
    ['drought', LEFT],
  ])('after %s allows one extra minion but no action', (id, target) => {
    const table = new Table({ hand: [id, 'marid', 'eclipse'] }).play(id, target);
    expect([table.allows('marid', LEFT), table.allows('eclipse', LEFT)]).toEqual([true, false]);
    expect(table.play('marid', LEFT).facts.turn).toBe(1);
  });

  test('may be ended without the extra minion', () => {
    expect(new Table({ hand: ['rostam'] }).play('rostam', LEFT).end().facts).toMatchObject({ turn: 1, hand: [SPARE] });
  });

  test('waits even when the hand holds no minion, so that nobody learns as much', () => {
    const table = new Table({ hand: ['eclipse'] }).play(SPARE, LEFT);
    expect([table.seat, table.moves]).toEqual([0, [{ kind: 'end' }]]);
  });

  test('has no extra minion under the other option, unless a card grants it', () => {
    const layout = { option: 'granted', hand: ['rostam', 'cogling'] };
    expect(new Table(layout).play('rostam', LEFT).facts.turn).toBe(1);
    expect(new Table(layout).play('cogling', LEFT).play('rostam', LEFT).facts).toMatchObject({
      left: '1 6 |',
      turn: 1,
    });
  });

  test('lets an action be played with nothing to aim at, and does the rest of it', () => {
    const table = new Table({ hand: ['sleeping-draught'] }).play('sleeping-draught');
    expect(table.facts).toMatchObject({ extraActions: 1, lasting: [], used: ['sleeping-draught'] });
  });

  test('is passed by a player with no card to draw or play', () => {
    const table = new Table({ spare: false, hand: ['drought'], deck: 0 }).play('drought', LEFT);
    expect(table.happened('turn').map(({ seat }) => seat)).toEqual([1, 0]);
    expect(table.facts.hands).toEqual([1, 0]);
  });

  test('ends with any number of cards in hand', () => {
    const hand = ['seven-valleys', ...Array(4).fill('wrestler'), ...Array(4).fill('corsair'), 'marid', 'marid'];
    expect(new Table({ hand }).play('seven-valleys').end().facts).toMatchObject({ turn: 1, hands: [14, 3] });
  });

  test('stops at ten plays', () => {
    const chain = ['assembly-line', 'assembly-line', 'spare-parts', 'cogling', 'cogling', 'copy-maker'];
    const hand = [...Array(4).fill('lamp-servant'), ...chain];
    const table = new Table({ hand });
    table.play('lamp-servant', LEFT).play('assembly-line').play('lamp-servant', LEFT).play('assembly-line');
    table.play('lamp-servant', LEFT).play('spare-parts').play('lamp-servant', LEFT).play('cogling', MIDDLE);
    expect(table.play('cogling', MIDDLE).facts.turn).toBe(0);
    expect(table.play('copy-maker', MIDDLE).facts.turn).toBe(1);
  });

  test('loses a granted play that is not used', () => {
    const table = new Table({ hand: ['night-runner'] }).play('night-runner', LEFT).end().idle();
    expect(table.facts).toMatchObject({ turn: 0, extraActions: 0, extraMinions: 0 });
  });

  test('allows a granted play only after the capture, and on the new base', () => {
    const table = new Table({ option: 'granted', hand: ['cogling'], room: [1] }).play('cogling', LEFT);
    expect(table.facts).toMatchObject({ scores: [10, 0], turn: 0 });
    expect(table.play(SPARE, LEFT).facts.left).toBe('4 |');
  });
});

describe('discard piles', () => {
  test('get a destroyed minion at once, face up, and the used action when the turn ends', () => {
    const table = new Table({ hand: ['overboard'], left: [[], ['cogling']] }).play('overboard', theirs(1));
    expect(table.facts.discards).toEqual([[], ['cogling']]);
    const { players } = smashUp.view(table.end().state, table.dealer.position.open);
    expect(players.map(({ discard }) => CARDS[discard[0].face].id)).toEqual(['overboard', 'cogling']);
  });

  test('are shuffled into a new deck only when a card must be drawn from an empty one', () => {
    const layout = { hand: ['nightingale', 'seven-valleys'], deck: 1, discard: ['rostam', 'marid', 'pari'] };
    expect(new Table(layout).play('nightingale', LEFT).shuffles).toEqual([]);
    const table = new Table(layout).play('seven-valleys');
    expect(table.shuffles).toEqual([['rostam', 'marid', 'pari']]);
    expect(table.facts).toMatchObject({ hands: [5, 1], decks: [1, 1], discards: [[], []] });
  });

  test('give nothing when they are empty too, not even the action being played', () => {
    const table = new Table({ hand: ['seven-valleys'], deck: 0 }).play('seven-valleys');
    expect(table.facts).toMatchObject({ hand: [SPARE], used: ['seven-valleys'] });
  });
});

describe('triggers', () => {
  const order = (table) => table.happened('triggered').map(({ face }) => CARDS[face].id);

  test.each([
    ['informer', 'gordafarid'],
    ['gordafarid', 'informer'],
  ])('resolve oldest first: the base, %s, %s', (...ids) => {
    expect(order(new Table({ base: 'isfahan', left: [[], ids] }).play(SPARE, LEFT)).slice(0, 3)).toEqual([
      'isfahan',
      ...ids,
    ]);
  });

  test('go by age and not by place on the table', () => {
    const table = new Table({ left: [[], ['informer']], hand: ['foundry'] });
    expect(order(table.play('foundry', LEFT).play(SPARE, LEFT))).toEqual(['informer', 'foundry']);
  });

  test('happen once for each play, however many minions set them off', () => {
    const table = new Table({
      left: [['bone-gnawer'], [1, 1]],
      hand: ['solomons-ring'],
      rivalHand: ['hail-of-stones'],
    });
    expect(table.play('solomons-ring', mine(2)).end().play('hail-of-stones', LEFT).facts.left).toBe('6 |');
  });

  test('happen again for the next play', () => {
    const table = new Table({ left: [[], ['gordafarid']], hand: ['rostam'] });
    expect(table.play('rostam', LEFT).play(SPARE, LEFT).facts.left).toBe('6 4 | 5');
  });

  test('wait for the capture, and then happen though their card has left', () => {
    const table = new Table({ left: [[], ['ifrit', 'informer']], room: [1], hand: ['rostam'] }).play('rostam', LEFT);
    expect(table.facts).toMatchObject({ scores: [10, 10], hands: [1, 2] });
  });
});

describe('lasting effects', () => {
  test('a boost for the turn is gone when it ends', () => {
    const table = new Table({ left: [[1]], hand: ['battle-boast'] }).play('battle-boast', LEFT);
    expect([table.facts.left, table.end().facts.left]).toEqual(['3 |', '1 |']);
  });

  test('an action that lasts until your next turn outlasts your rival’s', () => {
    const table = new Table({ left: [[], [5]], hand: ['sleeping-draught'] }).play('sleeping-draught', theirs(5));
    expect(table.end().facts.left).toBe('| 2');
    expect(table.idle().facts).toMatchObject({ left: '| 5', discards: [['sleeping-draught'], []] });
  });

  test('an action on a minion moves with it', () => {
    const table = new Table({ left: [[2]], hand: ['solomons-ring', 'deckhand'] }).play('solomons-ring', mine(2));
    expect(table.play('deckhand', RIGHT).choose(mine(5)).facts).toMatchObject({ left: '|', right: '2 5 |' });
  });

  test('an action goes to its own owner’s pile when its minion leaves', () => {
    const table = new Table({ left: [[], ['night-runner']], hand: ['blinding-dark', 'ghoul'] });
    table.play('blinding-dark', theirs(3)).play('ghoul', LEFT).choose(theirs(1));
    expect(table.facts.discards).toEqual([['blinding-dark'], ['night-runner']]);
  });

  test('a minion that comes back from the hand has lost its changes', () => {
    const table = new Table({ left: [['rostam']], hand: ['club-swinging', 'falcon'] }).play('club-swinging', LEFT);
    expect(table.play('falcon', RIGHT).choose(mine(7)).play('rostam', LEFT).facts.left).toBe('6 |');
  });

  test('a shield stops a rival’s choice, a rival’s sweep and a rival’s aura', () => {
    const layout = { left: [[], ['shield-bearer', 1]], hand: ['marooned', 'hail-of-stones', 'white-div'] };
    expect(new Table(layout).allows('marooned', theirs(1))).toBe(false);
    expect(new Table(layout).play('hail-of-stones', LEFT).facts.left).toBe('| 2 1');
    expect(new Table(layout).play('white-div', LEFT).facts.left).toBe('4 | 2 1');
  });

  test('a shield stops a base that a rival is using, but not your own cards', () => {
    const layout = { base: 'bisotun', left: [['esfandiar'], ['shield-bearer']], hand: ['club-swinging', 'rostam'] };
    expect(new Table(layout).play('club-swinging', LEFT).play('rostam', LEFT).facts.left).toBe('6 6 | 2');
  });
});
