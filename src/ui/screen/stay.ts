import type { GameSnapshot } from '../../view/game-snapshot';

const STAY = { turn: 60_000, chosen: 240_000, over: 12_000, held: 12_000 };

/** The game on a screen: since when, whether a remote has chosen it, and when anything last happened in it. */
export interface Viewing {
  since: number;
  isChosen: boolean;
  changedAt: number;
  state: 'on' | 'held' | 'over';
}

export function stateOf({ outcome, halt, seats }: GameSnapshot): Viewing['state'] {
  if (outcome || halt) return 'over';
  return seats.some(({ away, bot }) => away && !bot) ? 'held' : 'on';
}

/** When a screen goes on to the next game. */
export function staysUntil({ since, isChosen, changedAt, state }: Viewing): number {
  if (state === 'over') return changedAt + STAY.over;
  if (isChosen) return since + STAY.chosen;
  return Math.min(since + STAY.turn, state === 'held' ? changedAt + STAY.held : Number.POSITIVE_INFINITY);
}

/** The game after the one that is `shown`, or before it, round and round. */
export function beside<Game extends { id: string }>(
  games: readonly Game[],
  shown: string | undefined,
  by: number,
): Game | undefined {
  const index = games.findIndex(({ id }) => id === shown);
  return games.at(index < 0 ? 0 : (index + by) % games.length);
}
