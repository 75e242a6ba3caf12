import type { PersonKey } from '../crypto/signature';
import { same } from '../engine/plain';
import type { Offer } from './offer';
import type { Finish } from './results';

export interface StandingsRow {
  person: PersonKey;
  name: string;
  points: number;
  played: number;
  wins: number;
  /** How many of those wins were claimed, and so may yet be disputed. */
  claimed: number;
  /** By rival, in how many games they finished ahead. */
  ahead: Record<string, number>;
}

export interface SeriesScore {
  length: number;
  played: number;
  wins: Record<string, number>;
  champion: PersonKey | null;
}

/** Points are counted in parts that any number of rivals divides, so that no rounding depends on the order of games. */
const PARTS = 840;

export function counted(finishes: readonly Finish[]): Finish[] {
  return finishes.filter(({ claim, people }) => !claim?.disputed && people.length > 1);
}

/** A game gives the share of one's rivals whom one finished ahead of, with a tie as half. */
export function pointsIn(people: Finish['people'], { place }: { place: number }): number {
  return (people.reduce((sum, rival) => sum + Math.sign(rival.place - place) + 1, 0) - 1) / 2 / (people.length - 1);
}

/** In whose row each person's results are counted. */
export function heirsOf(joined: Offer['joined']): (person: PersonKey) => PersonKey {
  // Each line joins two rows as they stand after the lines before it.
  const heirs = new Map<PersonKey, PersonKey>();
  const heirOf = (person: PersonKey): PersonKey => heirs.get(person) ?? person;
  for (const { from, to } of joined) {
    const heir = heirOf(to);
    for (const [key, old] of heirs) if (old === from) heirs.set(key, heir);
    heirs.set(from, heir);
  }
  return heirOf;
}

/** The same results, with those of somebody who has come back as a new person counted as the new one's. */
export function joining(finishes: Finish[], joined: Offer['joined']): Finish[] {
  if (joined.length === 0) return finishes;
  const heirOf = heirsOf(joined);
  return finishes.map((finish) => {
    const people = finish.people.map((one) => ({ ...one, key: heirOf(one.key) }));
    // Two who have played each other are not the same person.
    return new Set(people.map(({ key }) => key)).size === people.length ? { ...finish, people } : finish;
  });
}

/** Best first: by points, then wins, then fewer games. */
export function rowsOf(finishes: readonly Finish[], byes: Finish['people'] = []): StandingsRow[] {
  const rows = new Map<PersonKey, StandingsRow>();
  const rowOf = (key: PersonKey, name: string): StandingsRow => {
    const row = rows.get(key) ?? { person: key, name, points: 0, played: 0, wins: 0, claimed: 0, ahead: {} };
    rows.set(key, row);
    row.played++;
    return row;
  };
  for (const { key, name } of byes) rowOf(key, name).points += PARTS / 2;
  for (const { people, claim } of counted(finishes).sort((a, b) => (a.id < b.id ? -1 : 1))) {
    for (const { key, name, place, won } of people) {
      const row = rowOf(key, name);
      row.wins += Number(won);
      row.claimed += Number(won && claim !== undefined);
      row.points += Math.round(PARTS * pointsIn(people, { place }));
      for (const rival of people) {
        if (rival.place > place) row.ahead[rival.key] = (row.ahead[rival.key] ?? 0) + 1;
      }
    }
  }
  return [...rows.values()]
    .sort((a, b) => b.points - a.points || b.wins - a.wins || a.played - b.played || (a.person < b.person ? -1 : 1))
    .map((row) => ({ ...row, points: row.points / PARTS }));
}

/** A champion has won most of the series' games, or after all of them leads alone. Their order decides nothing. */
export function seriesScoreOf(finishes: readonly Finish[], series: Offer['series']): SeriesScore | null {
  if (!series) return null;
  const { id, length } = series;
  const games = counted(finishes).filter(
    (finish) => same(finish.series, { id, length }) && same(finish.people.map(({ key }) => key).sort(), series.people),
  );
  const wins: Record<string, number> = {};
  for (const { key, won } of games.flatMap(({ people }) => people)) if (won) wins[key] = (wins[key] ?? 0) + 1;
  const [first, second] = series.people.toSorted((a, b) => (wins[b] ?? 0) - (wins[a] ?? 0));
  const most = wins[first] ?? 0;
  const isWon = most > (wins[second] ?? 0) && (most * 2 > length || games.length >= length);
  return { length, played: games.length, wins, champion: isWon ? first : null };
}
