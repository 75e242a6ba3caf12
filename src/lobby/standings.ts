import type { Author } from '../crypto/signature';
import { same } from '../engine/plain';
import type { Series } from './proposal';
import { type Report, type SignedReport, signersOf } from './results';

export interface Standing {
  person: Author;
  name: string;
  /** By game. */
  wins: Record<string, number>;
  /** Wins in games that somebody left, and over people who have since left the table. */
  apart: number;
}

export interface Standings {
  games: number;
  /** Best first. */
  rows: Standing[];
  series: { length: number; played: number; wins: Record<Author, number>; champion: Author | null } | null;
}

interface Decided {
  report: Report;
  winners: Author[];
  whole: boolean;
  signers: Author[];
}

/**
 * A win takes the word of its winner and of another who played, and more for it than against. A game is
 * whole if all its people signed one report, and nobody left.
 */
function decide(reports: readonly SignedReport[]): Decided {
  const [best] = reports.toSorted((a, b) => signersOf(b).length - signersOf(a).length);
  const { people, left } = best.report;
  const hasWon = (key: Author): boolean => {
    const names = ({ report }: SignedReport): boolean =>
      report.winners.some((winner) => report.people.at(winner)?.key === key);
    const backers = reports.filter(names).flatMap(signersOf);
    // Whoever resigns from a game that goes on names no winner, and so denies none.
    const deniers = reports.filter((signed) => !names(signed) && signed.report.winners.length > 0).flatMap(signersOf);
    return backers.includes(key) && new Set(backers).size > Math.max(1, new Set(deniers).size);
  };
  return {
    report: best.report,
    winners: people.flatMap(({ key }) => (hasWon(key) ? key : [])),
    whole: !left && signersOf(best).length === people.length,
    signers: reports.flatMap(signersOf),
  };
}

function grouped<T>(items: Iterable<T>, nameOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return [...groups.values()];
}

function companyOf({ people }: Report): string {
  return people
    .map(({ key }) => key)
    .sort()
    .join();
}

/**
 * A series is played by one company: the one with the most signers among those `playing` now, and at least two. Its
 * champion has won most of its games, or after all of them leads alone. The order of the games decides nothing, since
 * anybody can post them in any.
 */
function seriesStanding(series: Series, games: readonly Decided[], playing: readonly Author[]): Standings['series'] {
  const here = (some: readonly Decided[]): number =>
    playing.filter((person) => some.some(({ signers }) => signers.includes(person))).length;
  const attested = games.filter((game) => same(game.report.series, series) && here([game]) > 1);
  const [played = []] = grouped(attested, ({ report }) => companyOf(report)).sort(
    (a, b) => here(b) - here(a) || b.length - a.length,
  );
  const wins: Record<Author, number> = {};
  for (const winner of played.flatMap(({ winners }) => winners)) wins[winner] = (wins[winner] ?? 0) + 1;
  const [first, second] = Object.entries(wins).sort(([, a], [, b]) => b - a);
  const leads = first !== undefined && first[1] > (second?.[1] ?? 0);
  const isWon = leads && (first[1] * 2 > series.length || played.length >= series.length);
  return { length: series.length, played: played.length, wins, champion: isWon ? first[0] : null };
}

/**
 * Anyone can make up a person, and beat them. So a win counts in full only while somebody else who signed for that game
 * is `seated`, where all can see them.
 */
export function standingsOf(
  reports: Iterable<SignedReport>,
  seated: readonly Author[],
  series: Series | null,
  playing = seated,
): Standings {
  const byGame = grouped(
    [...reports].filter(({ report }) => report.people.length > 1),
    ({ report }) => [report.id, ...report.people.map(({ key }) => key)].join(),
  );
  const isWitnessed = ({ signers }: Decided, winner: Author): boolean =>
    signers.some((signer) => signer !== winner && seated.includes(signer));
  const games = byGame.map(decide).filter(({ winners, whole }) => whole || winners.length > 0);
  const rows = new Map<Author, Standing>();
  for (const game of games) {
    for (const { key, name } of game.report.people) {
      const row = { wins: {}, apart: 0, ...rows.get(key), person: key, name } as Standing;
      if (game.signers.includes(key) || game.winners.includes(key)) rows.set(key, row);
      if (!game.winners.includes(key)) continue;
      const { game: id } = game.report;
      if (game.whole && isWitnessed(game, key))
        row.wins = { ...row.wins, [id]: (Object.hasOwn(row.wins, id) ? row.wins[id] : 0) + 1 };
      else row.apart++;
    }
  }
  const total = ({ wins }: Standing): number => Object.values(wins).reduce((sum, count) => sum + count, 0);
  return {
    games: games.length,
    rows: [...rows.values()]
      .sort((a, b) => total(b) - total(a) || b.apart - a.apart || (a.person < b.person ? -1 : 1))
      .filter((row, place) => place < 8 || seated.includes(row.person)),
    series: series && seriesStanding(series, games, playing),
  };
}
