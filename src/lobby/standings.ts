import type { Author } from '../crypto/signature';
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
 * A win takes the word of another who played, and more for it than against. A game is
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
    return backers.some((backer) => backer !== key) && new Set(backers).size > new Set(deniers).size;
  };
  return {
    report: best.report,
    winners: people.flatMap(({ key }) => (hasWon(key) ? key : [])),
    whole: !left && signersOf(best).length === people.length,
    signers: reports.flatMap(signersOf),
  };
}

/** The first to win most of its games, or after all of them whoever leads alone. */
function seriesStanding(series: Series, games: readonly Decided[]): Standings['series'] {
  const standing = {
    length: series.length,
    played: 0,
    wins: {} as Record<Author, number>,
    champion: null as Author | null,
  };
  for (const { report, winners } of games) {
    if (report.series?.id !== series.id || standing.champion) continue;
    standing.played++;
    for (const winner of winners) standing.wins[winner] = (standing.wins[winner] ?? 0) + 1;
    const [first, second] = Object.entries(standing.wins).sort(([, a], [, b]) => b - a);
    const leads = first !== undefined && first[1] > (second?.[1] ?? 0);
    if (leads && (first[1] * 2 > series.length || standing.played >= series.length)) [standing.champion] = first;
  }
  return standing;
}

/**
 * Anyone can make up a person, and beat them. So a win counts in full only while somebody else who signed for that game
 * is `seated`, where all can see them.
 */
export function standingsOf(
  reports: Iterable<SignedReport>,
  seated: readonly Author[],
  series: Series | null,
): Standings {
  const byGame = new Map<string, SignedReport[]>();
  for (const signed of reports) {
    const name = [signed.report.id, ...signed.report.people.map(({ key }) => key)].join();
    if (signed.report.people.length > 1) byGame.set(name, [...(byGame.get(name) ?? []), signed]);
  }
  const isWitnessed = ({ signers }: Decided, winner: Author): boolean =>
    signers.some((signer) => signer !== winner && seated.includes(signer));
  const games = [...byGame.values()].map(decide).filter(({ winners, whole }) => whole || winners.length > 0);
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
  const witnessed = games.filter((game) => game.winners.every((winner) => isWitnessed(game, winner)));
  return {
    games: games.length,
    rows: [...rows.values()]
      .sort((a, b) => total(b) - total(a) || b.apart - a.apart || (a.person < b.person ? -1 : 1))
      .filter((row, place) => place < 8 || seated.includes(row.person)),
    series: series && seriesStanding(series, witnessed),
  };
}
