import { COVERS } from '../../scenes';
import type { Cover } from '../../scenes/common/presentation';
import type { PastGame } from '../log/archive';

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

const DAY = 86_400_000;

/** The same game, cards and bots for everyone, from midnight to midnight in Greenwich. */
export function dealOfTheDay(now: number): { id: string; cover: Cover; seed: number } {
  const day = Math.floor(now / DAY);
  return {
    id: `daily-${new Date(now).toISOString().slice(0, 10)}`,
    cover: COVERS[day % COVERS.length],
    seed: day * 7919,
  };
}
