import { expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists';
import { isFull } from '../../../src/games/smash-up/board';
import { CARD_SETS } from '../../../src/games/smash-up/card-sets';
import { cardsOfFaction } from '../../../src/games/smash-up/cards';
import { smashUpOf } from '../../../src/games/smash-up/game';
import { MAX_PLAYS } from '../../../src/games/smash-up/state';
import { playRandomly } from '../random-play';
import { FACTIONS, smashUp } from './released';

const PAIRS = range(8).flatMap((first) => range(7 - first, first + 1).map((second) => [first, second]));

function cardsOwned(state, seat) {
  const { deck, hand, discard } = state.players[seat];
  const minions = state.bases.flatMap((base) => base.minions);
  const actions = [...state.bases, ...minions].flatMap((holder) => holder.actions);
  const out = [...minions, ...actions, ...state.used].filter(({ owner }) => owner === seat);
  return [...deck, ...hand, ...discard, ...out.map(({ card }) => card)];
}

function check({ game, position: { state }, faces, over }) {
  if (state.phase === 'draft') return;
  const sorted = (list) => list.toSorted((a, b) => a - b).join();
  for (const [seat, { factions, points }] of state.players.entries()) {
    const owned = cardsOwned(state, seat).map((card) => faces[card]);
    if (sorted(owned) !== sorted(factions.flatMap(cardsOfFaction))) expect.fail(`seat ${seat} lacks its 40 cards`);
    if (points !== sum(state.captures.map(({ awarded }) => awarded[seat]))) expect.fail('points without a capture');
  }
  if (state.plays.made > MAX_PLAYS) expect.fail('too many plays');
  if (!over && state.jobs.length === 0 && state.bases.some((base) => isFull(CARD_SETS[game.version - 1], base))) {
    expect.fail('a card may be played while a base is full');
  }
}

/** Gives seat 0 the pair, and the others whatever else is left. */
function drafting(pair) {
  return (moves, seat) => moves.filter((move) => move.kind !== 'pick' || pair.includes(move.faction) === (seat === 0));
}

test.each(PAIRS.map((pair, index) => [pair.map((faction) => FACTIONS[faction].id).join(' with '), pair, index]))(
  'random games of %s end with every card accounted for, at every player count and under both options',
  (_, pair, index) => {
    for (const seats of [2, 3, 4]) {
      for (const option of smashUp.options['extra-minion']) {
        const options = { 'extra-minion': option };
        const { position } = playRandomly(smashUp, { seats, seed: index, options, check, prefer: drafting(pair) });
        expect(position.state.players[0].factions.toSorted()).toEqual(pair);
      }
    }
  },
);

test.each(CARD_SETS.slice(1))('random games of version $version end with every card accounted for', (set) => {
  for (const [seed, pair] of PAIRS.entries()) {
    const options = { 'extra-minion': smashUp.options['extra-minion'][seed % 2] };
    const dealer = playRandomly(smashUpOf(set), {
      seats: 2 + (seed % 3),
      seed,
      options,
      check,
      prefer: drafting(pair),
    });
    expect(dealer.over).toBe(true);
  }
});
