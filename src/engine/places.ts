import type { Outcome, Seat } from './game';

/** For each, how many are ahead of it. Lower `keys` finish ahead, and equal ones level. */
export function placesBy(keys: readonly number[]): number[] {
  return keys.map((key) => keys.filter((other) => other < key).length);
}

/** The scores nearest the winner's are the next best, whether the game is won by the most or by the fewest. */
export function placesOf({ scores, winners }: Outcome, last: readonly Seat[] = []): number[] {
  return placesBy(
    scores.map((score, seat) => {
      if (last.includes(seat)) return Number.POSITIVE_INFINITY;
      return winners.includes(seat) ? -1 : Math.abs(score - (scores[winners[0]] ?? score));
    }),
  );
}
