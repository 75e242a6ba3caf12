import { LIMITS } from '../../limits';
import type { TableCommand } from '../../online/host';
import type { Prompt, TableSnapshot } from '../../online/snapshot';
import type { Action } from '../parts/notice';
import { isolate } from '../voice';
import type { Words } from '../words';

/** What stands between our person and the next game, as a sentence. */
export function promptLine({ t, list }: Pick<Words, 't' | 'list'>, prompt: Prompt): string {
  const names = 'names' in prompt ? prompt.names : [];
  const count = 'count' in prompt ? prompt.count : names.length;
  return t(`prompt.${prompt.kind}`, { names: list(names.map(isolate)), count, limit: LIMITS.people });
}

/** Frees the seats of those who would play and are gone, and calls the game if it then has enough players. A round that `isOverdue` waits for nobody. */
export function playOnWithout(
  { t, list }: Words,
  { seats, elsewhere, dealt, offer, party }: TableSnapshot,
  send: (command: TableCommand) => void,
  isOverdue = false,
): Action[] {
  if (dealt) {
    const late = seats.filter(
      ({ name, playing, away, unready, busy, outdated, me }) =>
        playing && !me && offer?.waitingFor.includes(name ?? '') && (isOverdue || away || unready || busy || outdated),
    );
    const run = (): void => send({ kind: 'without', people: late.map(({ id }) => id) });
    return late.length > 0
      ? [{ label: t('party.without', { names: list(late.map(({ name }) => isolate(name ?? ''))) }), run }]
      : [];
  }
  if (party && !party.isOver) return [];
  const gone = seats.filter(({ away, bot, playing }) => away && !bot && playing);
  if (gone.length === 0 || elsewhere || !seats.some(({ me }) => me)) return [];
  const run = (): void => {
    for (const { id } of gone) send({ kind: 'remove', id });
    send({ kind: 'start' });
  };
  return [{ label: t('result.without', { names: list(gone.map(({ name }) => isolate(name ?? ''))) }), run }];
}
