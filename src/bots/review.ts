import type { Tagged } from '../engine/game';
import { sum } from '../engine/lists';
import { same } from '../engine/plain';
import { stepMoves } from '../engine/position';
import { seededRandom } from '../engine/random';
import { guesser } from './guess';
import type { Standpoint } from './policy';
import { playOn, search } from './search';

/** What one move was worth, by what its player could see. */
export interface Appraisal {
  /** The chance of winning after it. */
  chance: number;
  /** A move that would have been better beyond doubt, and by how much. */
  better: { move: Tagged; gain: number } | null;
}

/** Play-outs to the game's end for each of the two moves that are compared. */
const SAMPLES = 160;
/** A gain must be this many standard errors, and this large, to be told from noise. */
const CERTAIN = { errors: 3, gain: 0.04 };

/**
 * A search looks for a better move, and fresh play-outs then compare the two on the same guesses and the same luck, so
 * that a move which only got lucky in the search is found out. It is given the seat's sight and nothing more.
 */
export function appraise(standpoint: Standpoint<unknown, Tagged>, played: Tagged): Appraisal {
  const { game, knowledge, position, seat, sight } = standpoint;
  const random = seededRandom(position.moves, seat);
  const task = { ...standpoint, practised: true };
  const others = stepMoves(game, position, seat, sight).filter((move) => !same(move, played));
  const rival = others.length > 1 ? search(task, others, 2 * knowledge.playOuts, random) : others.at(0);
  const guess = guesser(position, sight);
  const [chances, gains]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const [faces, seed] = [guess(random), random(2 ** 32)];
    const share = (move: Tagged): number => {
      const { state, open } = playOn(task, move, faces, seed, Number.POSITIVE_INFINITY).position;
      const { winners } = game.outcome(state, open);
      return winners.includes(seat) ? 1 / winners.length : 0;
    };
    const chance = share(played);
    chances.push(chance);
    // Most moves are no worse than their rival, which a part of the samples already shows.
    if (rival && (sample < SAMPLES / 4 || sum(gains) > 0) && gains.length === sample) gains.push(share(rival) - chance);
  }
  const gain = sum(gains) / SAMPLES;
  const error = Math.sqrt(sum(gains.map((one) => (one - gain) ** 2)) / (SAMPLES - 1) / SAMPLES);
  const isCertain = gains.length === SAMPLES && gain >= CERTAIN.gain && gain > CERTAIN.errors * error;
  return { chance: sum(chances) / SAMPLES, better: rival && isCertain ? { move: rival, gain } : null };
}
