import { expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/game';
import { range } from '../../../src/engine/lists';
import { lostCities } from '../../../src/games/lost-cities/game';
import { playRandomly } from '../random-play';

test('a card discarded face down can’t be told by the opponent, even from a hand that they have partly seen', () => {
  let mixed = 0;
  const told = [];
  for (const seed of range(200)) {
    let partlySeen = false;
    const check = (dealer) => {
      const { phase, turn, players } = dealer.position.state;
      const known = players[turn].hand.filter((card) => dealer.sight(1 - turn)[card] !== HIDDEN);
      if (phase === 'roll') partlySeen = known.length > 0;
      if (phase !== 'forfeit') return;
      if (partlySeen) mixed++;
      told.push(...known);
    };
    playRandomly(lostCities, { seats: 2, seed, check });
  }
  expect(mixed).toBeGreaterThan(20);
  expect(told).toEqual([]);
});
