import { describe, expect, test } from 'vitest';
import { chooseCutIn } from '../../../src/bots/bot';
import { playMatch } from '../../../src/bots/match';
import { bestRated } from '../../../src/bots/policy';
import { range, sum } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { claimMoves, legalMoves, stepMoves } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { findGame, GAMES } from '../../../src/games';
import { narratorOf } from '../../../src/games/meeple-circus/narrator';
import { en } from '../../../src/games/meeple-circus/texts.en';
import { VERSION_1 } from '../../../src/games/meeple-circus/version-1';
import { VERSION_2 } from '../../../src/games/meeple-circus/version-2';
import { makeVoice } from '../../../src/ui/voice';
import { playRandomly } from '../random-play';
import { layOut } from './position';

const playable = findGame(GAMES, 'meeple-circus', 2);
const { game, knowledge } = playable;
/** With no search, `normal` plays as a practised player throughout. */
const hasty = { game, knowledge: { ...knowledge, playOutsAt: () => 0 } };
const table = (players, more = {}) => layOut(players, { set: VERSION_2, deck: 'gong harp', ...more });

test('hearts pay 9 points, circles 8 and stars 2 coins, and each version’s rules say its own', () => {
  const played = table([{ shows: 'daf' }, { shows: 'dohol' }]).skipTo('clear');
  expect([played.points(), played.coins()]).toEqual([
    [9, 8],
    [3, 5],
  ]);
  const hearts = (set) => JSON.stringify(narratorOf(set).rules(makeVoice('en', en))).match(/Hearts pay (\d+)/)[1];
  expect([VERSION_1, VERSION_2].map(hearts)).toEqual(['3', '9']);
});

test('the Storyteller wins a tie for hearts, and no other', () => {
  const played = table([{ shows: 'ney', owns: 'storyteller' }, { shows: 'kamancheh' }]).skipTo('clear');
  expect(played.state.verdicts.map(({ winner }) => winner)).toEqual([null, 0, null]);
});

test('even with five players, prizes and specials make half the score', () => {
  const tallies = range(500).flatMap((seed) => {
    const { state, open } = playMatch({ ...playable, bots: Array(5).fill('easy'), options: {}, seed }).position;
    return game.summary(state, open).players;
  });
  const won = sum(tallies.map(({ specials, symbolPoints }) => sum(specials) + symbolPoints));
  expect(won).toBeGreaterThan(sum(tallies.flatMap(({ hand }) => hand)));
});

describe('cutting in', () => {
  const cutIn = ({ dealer }, seat, level = 'normal', known = knowledge) => {
    const task = { game, knowledge: known, position: dealer.position, seat, sight: dealer.sight(seat) };
    const move = chooseCutIn(task, level, seededRandom(1));
    return move && [VERSION_2.cards[move.card].id, move.target ?? []].flat().join(' ');
  };

  test.each(['normal', 'hard'])('%s robs the only rival who could outbid it, before they do', (level) => {
    expect(cutIn(table([{ helpers: 'magpie' }, {}]).play('0 bid 2'), 0, level)).toBe('magpie 1');
  });

  test('a bot keeps its Magpie if the rival could outbid it all the same', () => {
    expect(cutIn(table([{ helpers: 'magpie' }, { coins: 6 }]).play('0 bid 2'), 0)).toBeUndefined();
  });

  test('a bot robs a buyer who has just the price, and not one who has more', () => {
    const buying = (coins) => table([{ coins }, { helpers: 'magpie' }]).play('0 pass', '1 pass');
    expect([2, 3].map((coins) => cutIn(buying(coins), 1))).toEqual(['magpie 0', undefined]);
  });

  test('a bot waits for its own turn with a helper that loses nothing by it, and plays it if no turn is left', () => {
    const played = table([{}, { helpers: 'rose' }]);
    expect(cutIn(played, 1)).toBeUndefined();
    expect(cutIn(played.skipTo('perform'), 1)).toBe('rose');
  });

  test('random and easy never cut in, and nor does any bot of version 1', () => {
    const played = table([{ helpers: 'magpie' }, {}]).play('0 bid 2');
    expect(['random', 'easy'].map((level) => cutIn(played, 0, level))).toEqual([undefined, undefined]);
    expect(cutIn(played, 0, 'hard', findGame(GAMES, 'meeple-circus', 1).knowledge)).toBeUndefined();
  });

  test('a match reports its cut-ins, so that its moves play back to the same end', () => {
    let cutIns = 0;
    for (const seed of range(20)) {
      const again = OpenDealer.start(game, { seats: 3, options: {} }, seed);
      const onMove = (seat, move) => {
        if (!again.onTurn.includes(seat)) cutIns++;
        expect(again.play(seat, move)).toBe(true);
      };
      const { position } = playMatch({ ...hasty, bots: Array(3).fill('normal'), options: {}, seed, onMove });
      expect(again.position).toEqual(position);
    }
    expect(cutIns).toBeGreaterThan(5);
  });
});

test('a practised player doesn’t contest a prize that a rival’s known card is sure to win', () => {
  const played = table([{ shows: 'daf goat' }, { shows: 'singer', helpers: 'rose' }], { round: 2 });
  played.skipTo('clear').skipTo('perform').play('1 rose');
  const { position, faces } = played.dealer;
  const moves = stepMoves(game, position, 0, faces);
  const practised = { rate: (state, seat, move) => knowledge.practised(state, seat, faces, position.open).rate(move) };
  const choice = (policy) =>
    VERSION_2.cards[bestRated(policy, position.state, 0, moves, faces, seededRandom(1)).cards[0]].id;
  expect(choice(knowledge)).toBe('daf');
  expect(choice(practised)).toBe('goat');
});

test('a practised player who cuts in beats a newcomer', () => {
  const shares = range(600).map((index) => {
    const bots = index % 2 ? ['easy', 'normal'] : ['normal', 'easy'];
    const { state, open } = playMatch({ ...hasty, bots, options: {}, seed: index >> 1 }).position;
    const { winners } = game.outcome(state, open);
    return winners.includes(index % 2) ? 1 / winners.length : 0;
  });
  expect(sum(shares) / shares.length).toBeGreaterThan(0.55);
});

test('no rating owes anything to cards that the seat can’t see', () => {
  let compared = 0;
  const check = (dealer) => {
    const { position, faces } = dealer;
    const { state, open } = position;
    for (const seat of range(state.players.length)) {
      const sight = dealer.sight(seat);
      const ratings = (seen) => [
        ...legalMoves(game, position, seat, sight).map((move) =>
          knowledge.practised(state, seat, seen, open).rate(move),
        ),
        ...claimMoves(game, position, seat, sight).map((move) => knowledge.rateCutIn(state, seat, move, seen)),
      ];
      const fair = ratings(sight);
      if (!fair.every(Number.isFinite) || `${fair}` !== `${ratings(faces)}`) expect.fail(`${fair}`);
      compared += fair.length;
    }
  };
  for (const seed of range(24)) playRandomly(game, { seats: 2 + (seed % 4), seed, check });
  expect(compared).toBeGreaterThan(1000);
});
