import { pick, seededRandom } from '../../src/engine/random';
import { findGame } from '../../src/games';
import { Siege } from '../../src/simulation/siege';
import { SHELF } from '../table/tables';

const REAL = ['lost-cities', 'meeple-circus', 'smash-up'];
const REAL_EVERY = 19;

/** Every nineteenth table plays one of the three games, and the rest a short one that uses every kind of step. */
export function tableFor(seed) {
  const game = seed % REAL_EVERY === 0 ? REAL[(seed / REAL_EVERY) % REAL.length] : 'large-medley';
  const people = pick([2, 2, 2, 3, 3, 3, 3, 3, 4, 5], seededRandom(seed, 5));
  return { game, people: Math.min(people, findGame(SHELF, game).game.seats.max) };
}

/** Plays one table against the adversary. A failure names its seed. */
export async function besiege(seed) {
  const { game, people } = tableFor(seed);
  try {
    return await new Siege(SHELF, seed).run(game, people);
  } catch (cause) {
    const message = `Seed ${seed} (${game}, ${people} people): ${cause.message}`;
    throw Object.assign(new Error(message, { cause }), { invariant: cause.invariant });
  }
}
