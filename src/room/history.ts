import type { PersonKey } from '../crypto/signature';
import { NIGHT } from '../limits';
import type { Finish } from './results';
import { counted, pointsIn, rowsOf, type StandingsRow } from './standings';

const FORM = 10;

export interface Span {
  tonight: boolean;
  game: string | null;
}

export interface HistoryRow extends StandingsRow {
  /** Wins in a row: now, and at the most. */
  streak: number;
  longest: number;
  /** Their highest score, where one game is counted. */
  best: number | null;
  /** The points of their last games, the latest last. */
  form: number[];
}

/** Oldest first. A result with no date is from an older format, and so older than any that has one. */
export function inOrder(finishes: readonly Finish[]): Finish[] {
  return counted(finishes).sort((a, b) => (a.at ?? 0) - (b.at ?? 0) || (a.id < b.id ? -1 : 1));
}

/** The games since the last long break. One that a wrong clock has put in the future belongs to no evening yet. */
export function tonightsOf(ordered: readonly Finish[], date: number): Finish[] {
  const tonight: Finish[] = [];
  for (let index = ordered.length - 1, next = date; index >= 0; index--) {
    const { at } = ordered[index];
    if (at === undefined || next - at > NIGHT) break;
    if (at > date + NIGHT) continue;
    tonight.push(ordered[index]);
    next = Math.min(next, at);
  }
  return tonight.reverse();
}

/** The standings of some games, which come oldest first, with what only their order can tell. */
export function historyOf(ordered: readonly Finish[]): HistoryRow[] {
  const isOneGame = ordered.every(({ game }) => game === ordered[0].game);
  const rows = new Map<PersonKey, HistoryRow>(
    rowsOf(ordered).map((row) => [row.person, { ...row, streak: 0, longest: 0, best: null, form: [] }]),
  );
  for (const { people } of ordered) {
    for (const one of people) {
      const row = rows.get(one.key);
      if (!row) continue;
      row.streak = one.won ? row.streak + 1 : 0;
      row.longest = Math.max(row.longest, row.streak);
      if (isOneGame && one.score !== undefined) row.best = Math.max(row.best ?? one.score, one.score);
      if (row.form.push(pointsIn(people, one)) > FORM) row.form.shift();
    }
  }
  return [...rows.values()];
}
