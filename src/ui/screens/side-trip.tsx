import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { TableSnapshot } from '../../online/snapshot';
import type { Opening } from '../../worker/messages';
import { useBackCloses } from '../back';
import { Notice } from '../parts/notice';
import { tabMemory } from '../tab-memory';
import { useWords } from '../words';
import { ReplayScreen } from './replay';
import { interruptedTutorial, TutorialScreen } from './tutorial';

/** Something that a person does while the table stays open behind it, so that they keep their place. */
export type SideTrip = { kind: 'learning'; game: string } | Extract<Opening, { kind: 'replay' }>;

const replaying = tabMemory('replaying', v.string());

/** It outlasts a reload. */
export function useSideTrip(code: string): [SideTrip | null, (sideTrip: SideTrip | null) => void] {
  const [sideTrip, setSideTrip] = useState((): SideTrip | null => {
    const game = interruptedTutorial();
    if (replaying.get() !== code) return null;
    return game ? { kind: 'learning', game } : { kind: 'replay' };
  });
  const set = (next: SideTrip | null): void => {
    replaying.set(next && !('id' in next && next.id) ? code : null);
    setSideTrip(next);
  };
  useBackCloses(sideTrip !== null, () => set(null));
  return [sideTrip, set];
}

export function SideTripScreen({
  sideTrip,
  table,
  onBack,
}: {
  sideTrip: SideTrip;
  table: TableSnapshot;
  onBack(): void;
}): VNode {
  const { t, title } = useWords();
  const back = { label: t('replay.to-table'), run: onBack };
  const offered = table.offer && table.settings && t('side-trip.offered', { game: title(table.settings.game) });
  const notice = offered && <Notice text={offered} actions={[back]} />;
  return sideTrip.kind === 'replay' ? (
    <ReplayScreen opening={sideTrip} back={back} notices={notice} />
  ) : (
    <TutorialScreen game={sideTrip.game} back={back} notices={notice} />
  );
}
