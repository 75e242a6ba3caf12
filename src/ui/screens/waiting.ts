import type { Awaited, Refereeing } from '../../view/game-snapshot';

/** After a reload it takes a moment to find the others again, so they aren't called away at once. */
const GRACE = 2500;
const DAWDLING = 45_000;
const CLAIMABLE = 120_000;

/** Somebody who holds the game up for long enough that the page speaks of it. */
export interface HoldUp {
  who: Awaited;
  why: 'cheat' | 'left' | 'diverged' | 'away' | 'clock' | 'vote' | 'slow';
  /** What can be done now, or why nothing can. */
  remedy: Awaited['remedy'] | 'no-clock' | 'claim-soon' | null;
}

/** The moments at which `holdUpOf` may give something else. */
export function deadlinesOf({ awaited, clock }: Refereeing): number[] {
  return awaited.flatMap(({ since, awaySince }) => [
    since + DAWDLING,
    since + clock * 1000,
    ...(awaySince === null ? [] : [awaySince + GRACE, awaySince + CLAIMABLE]),
  ]);
}

export function holdUpOf({ awaited, clock, cheats, purpose }: Refereeing, now: number): HoldUp | undefined {
  const holdUps = awaited.flatMap((who): HoldUp[] => {
    const away = who.awaySince === null ? -1 : now - who.awaySince;
    const late = clock > 0 && now - who.since >= clock * 1000;
    const reasons = [
      ['cheat', cheats.some(({ person }) => person === who.person)],
      ['left', who.hasLeft],
      ['diverged', who.diverged],
      ['away', away >= GRACE],
      ['clock', late && purpose === 'move'],
      [purpose === 'vote' ? 'vote' : 'slow', late || now - who.since >= DAWDLING],
    ] as const;
    const [why] = reasons.find(([, holds]) => holds) ?? [];
    if (who.me || !why) return [];
    const isOwed = late || why === 'cheat' || why === 'left';
    if (who.remedy === 'claim' && why === 'away' && !isOwed)
      return [{ who, why, remedy: away >= CLAIMABLE ? 'claim' : 'claim-soon' }];
    if (isOwed || why === 'away' || why === 'diverged') return [{ who, why, remedy: who.remedy }];
    return [{ who, why, remedy: clock === 0 && who.remedy === 'stand-in' ? 'no-clock' : null }];
  });
  return holdUps.find(({ why }) => why !== 'slow' && why !== 'vote') ?? holdUps.at(0);
}
