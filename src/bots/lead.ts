import type { Outcome, Seat } from '../engine/game';

/** What a win on a tie-break counts for, in points. */
const NARROWEST = 0.5;

/**
 * By how much a seat won a finished game, or, below zero, lost it. `winners` says which, since the highest score
 * needn't win; the scores say only how close it was. A shared win counts as level.
 */
export function finalLead({ scores, winners }: Outcome, seat: Seat): number {
  const won = winners.includes(seat);
  if (won ? winners.length > 1 : winners.length === 0) return 0;
  const gaps = scores.flatMap((score, other) =>
    winners.includes(other) === won ? [] : Math.abs(score - scores[seat]),
  );
  return (won ? 1 : -1) * Math.max(NARROWEST, Math.min(...gaps));
}

/** How far a seat is ahead of its best rival, by a game's `estimate`. */
export function likelyLead(estimates: readonly number[], seat: Seat): number {
  return estimates[seat] - Math.max(...estimates.filter((_, other) => other !== seat));
}
