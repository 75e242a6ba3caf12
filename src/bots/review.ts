import type { Face, Tagged } from '../engine/game';
import { range, sum } from '../engine/lists';
import { same } from '../engine/plain';
import { stepMoves } from '../engine/position';
import { type Random, seededRandom } from '../engine/random';
import { guesser } from './guess';
import { highest, type Standpoint } from './policy';
import { playOn, playOut, rater, search } from './search';

/** What one move was worth, by what its player could see. */
export interface Appraisal {
  /** The chance of winning after it. */
  chance: number;
  /** A move that would have been better beyond doubt, and by how much. */
  better: { move: Tagged; gain: number } | null;
}

/** Play-outs to the game's end for each of the two moves that are compared. */
const SAMPLES = 160;
const GLANCES = 6;
/** A gain must be this many standard errors, and this large, to be told from noise. */
const CERTAIN = { errors: 3, gain: 0.04 };

type Moment = Standpoint<unknown, Tagged>;

/** How a move would have done in place of the one that was played. */
export interface Comparison {
  /** The chance of winning after the move that was played. */
  chance: number;
  gain: number;
  isCertain: boolean;
}

/** Plays both moves out on the same guesses with the same luck, which depend on the moment alone. */
class Trial {
  private readonly chances: number[] = [];
  private readonly gains: number[] = [];
  private readonly random: Random;
  private readonly guess: (random: Random) => Face[];

  constructor(
    private readonly moment: Moment,
    private readonly played: Tagged,
  ) {
    this.random = seededRandom(moment.position.moves, moment.seat);
    this.guess = guesser(moment.position, moment.sight);
  }

  /** Most moves are no worse than their rival, which a part of the samples already shows, and a `hasty` trial stops there. */
  against(rival: Tagged, hasty: boolean): void {
    const { gains } = this;
    while (gains.length < SAMPLES && (!hasty || gains.length < SAMPLES / 4 || sum(gains) > 0)) this.sample(rival);
  }

  get gain(): Omit<Comparison, 'chance'> {
    const { gains } = this;
    const gain = sum(gains) / SAMPLES;
    const error = Math.sqrt(sum(gains.map((one) => (one - gain) ** 2)) / (SAMPLES - 1) / SAMPLES);
    const least = Math.max(CERTAIN.gain, CERTAIN.errors * error);
    return { gain, isCertain: gains.length === SAMPLES && Math.abs(gain) >= least };
  }

  /** It takes whatever samples are still missing. */
  chance(): number {
    while (this.chances.length < SAMPLES) this.sample();
    return sum(this.chances) / SAMPLES;
  }

  private sample(rival?: Tagged): void {
    const { moment, random } = this;
    const [task, faces, seed] = [{ ...moment, practised: true }, this.guess(random), random(2 ** 32)];
    const share = (move: Tagged): number => {
      const { state, open } = playOn(task, move, faces, seed, Number.POSITIVE_INFINITY).position;
      const { winners } = moment.game.outcome(state, open);
      return winners.includes(moment.seat) ? 1 / winners.length : 0;
    };
    const chance = share(this.played);
    this.chances.push(chance);
    if (rival) this.gains.push(share(rival) - chance);
  }
}

export function compare(moment: Moment, played: Tagged, rival: Tagged): Comparison {
  const trial = new Trial(moment, played);
  trial.against(rival, false);
  return { chance: trial.chance(), ...trial.gain };
}

/**
 * A search looks for a better move, and fresh play-outs then compare the two, so that a move which only got lucky in the
 * search is found out. It is given the seat's sight and nothing more. For a sound move, half of the work is in `chance`.
 */
export function appraise(moment: Moment, played: Tagged): Pick<Appraisal, 'better'> & { chance(): number } {
  const { game, knowledge, position, seat, sight } = moment;
  const others = stepMoves(game, position, seat, sight).filter((move) => !same(move, played));
  const random = seededRandom(position.moves + 1, seat + SAMPLES);
  const task = { ...moment, practised: true };
  const rival = others.length > 1 ? search(task, others, 2 * knowledge.playOuts, random)[0].move : others.at(0);
  const trial = new Trial(moment, played);
  if (rival) trial.against(rival, true);
  const { gain, isCertain } = trial.gain;
  return { chance: () => trial.chance(), better: rival && isCertain && gain > 0 ? { move: rival, gain } : null };
}

/** A quick guess at how much a move has cost, by a few short play-outs of it and of the move that looks best. */
export function suspicion(moment: Moment, played: Tagged): number {
  const { game, position, seat, sight } = moment;
  const task = { ...moment, practised: true };
  const random = seededRandom(position.moves, seat);
  const favourite = highest(stepMoves(game, position, seat, sight), rater(task), random);
  const guess = guesser(position, sight);
  const gains = range(same(favourite, played) ? 0 : GLANCES).map((seed) => {
    const faces = guess(random);
    return playOut(task, favourite, faces, seed) - playOut(task, played, faces, seed);
  });
  return sum(gains) / GLANCES;
}
