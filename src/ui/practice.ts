import { COVERS } from '../../scenes';
import type { Cover } from '../../scenes/common/presentation';
import { range } from '../engine/lists';
import type { PastGame } from '../log/archive';
import type { LocalSetup } from '../worker/messages';

export const RUNGS = ['easy', 'normal', 'hard'] as const;
export type Rung = (typeof RUNGS)[number];
export type Ladder = Record<Rung, { won: number; played: number }>;

/** The record of one person against bots of each level. */
export function ladderOf(games: readonly PastGame[], game: string): Ladder {
  const at = (rung: Rung): Ladder[Rung] => {
    const played = games.filter((past) => past.game === game && past.solo?.level === rung);
    return {
      played: played.length,
      won: played.filter(({ winners, solo }) => solo && winners.includes(solo.seat)).length,
    };
  };
  return { easy: at('easy'), normal: at('normal'), hard: at('hard') };
}

/** One up from a level that has been beaten twice and at least half the time, and one down from three games with no win. */
export function suggestion(record: Ladder, rung: Rung): Rung | undefined {
  const { won, played } = record[rung];
  if (won >= 2 && won * 2 >= played) return RUNGS[RUNGS.indexOf(rung) + 1];
  return won === 0 && played >= 3 ? RUNGS[RUNGS.indexOf(rung) - 1] : undefined;
}

export function against({ id, players }: Cover, name: string, bot: Rung): LocalSetup {
  return {
    game: id,
    seats: [{ name, bot: null }, ...Array.from({ length: players.solo - 1 }, () => ({ name: null, bot }))],
  };
}

const DAY = 86_400_000;

/** The same game, cards and bots for everyone, from midnight to midnight in Greenwich. */
export function dealOfTheDay(now: number): { id: string; cover: Cover; seed: number; ends: number } {
  const day = Math.floor(now / DAY);
  return {
    id: `daily-${new Date(now).toISOString().slice(0, 10)}`,
    cover: COVERS[day % COVERS.length],
    seed: day * 7919,
    ends: (day + 1) * DAY,
  };
}

/** The last so many days, oldest first, each with the game in which its deal was first finished. */
export function calendarOf(games: readonly PastGame[], now: number, days: number): { at: number; game?: PastGame }[] {
  const played = new Map(games.toSorted((a, b) => b.at - a.at).map((game) => [game.table, game]));
  return range(days).map((day) => {
    const at = now - (days - 1 - day) * DAY;
    return { at, game: played.get(dealOfTheDay(at).id) };
  });
}

/** How many days in a row have had their deal finished. Today's may still be to come. */
export function streakOf(games: readonly PastGame[], now: number): number {
  const days = calendarOf(games, now, games.filter(({ table }) => table?.startsWith('daily-')).length + 2).reverse();
  return days.slice(days[0].game ? 0 : 1).findIndex(({ game }) => !game);
}
