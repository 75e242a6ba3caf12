import { type Face, HIDDEN, type Sight } from '../engine/game';
import type { Position } from '../engine/position';
import { type Random, shuffled } from '../engine/random';

/** Gives a maker of whole deals that agree with all that `sight` knows. */
export function guesser({ pool }: Position, sight: Sight): (random: Random) => Face[] {
  const known = new Set(sight);
  const pools = new Map<number, { cards: number[]; faces: Face[] }>();
  for (let index = 0; index < pool.length; index++) {
    const unknown = pools.get(pool[index]) ?? { cards: [], faces: [] };
    if (sight[index] === HIDDEN) unknown.cards.push(index);
    if (!known.has(index)) unknown.faces.push(index);
    pools.set(pool[index], unknown);
  }
  const uncertain = [...pools.values()].filter(({ cards }) => cards.length > 0);
  return (random) => {
    const guess = [...sight];
    for (const { cards, faces } of uncertain) {
      const order = shuffled(faces, random);
      for (let i = 0; i < cards.length; i++) guess[cards[i]] = order[i];
    }
    return guess;
  };
}
