import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableSnapshot } from '../../online/snapshot';
import { isolate } from '../voice';
import { useWords } from '../words';
import { usePassed } from './steady';

/** Longer than a round takes to reach every page that is awake. */
const GRACE = 10_000;

/** Names those who hold up a party's round, so that somebody can go and wake them. */
export function Late({ table: { party } }: { table: TableSnapshot }): VNode | null {
  const { t, list } = useWords();
  const isDue = usePassed(useMemo(() => steadyNow() + GRACE, [party?.round, party?.isOver]));
  if (!isDue || !party || party.isOver || party.late.length === 0) return null;
  return <p class="overdue">{t('party.late', { names: list(party.late.map(isolate)) })}</p>;
}
