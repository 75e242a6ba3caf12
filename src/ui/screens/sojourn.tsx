import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { TableSnapshot } from '../../play/snapshot';
import type { Opening } from '../../worker/messages';
import { useBackCloses } from '../back';
import { Notice } from '../parts/notice';
import { tabMemory } from '../tab-memory';
import { useWords } from '../words';
import { ReplayScreen } from './replay';
import { TutorialScreen } from './tutorial';

/** Something that a person does while the table stays open behind it, so that they keep their place. */
export type Sojourn = { kind: 'learning'; game: string } | Extract<Opening, { kind: 'replay' }>;

const replaying = tabMemory('replaying', v.string());

/** A replay outlasts a reload. */
export function useSojourn(code: string): [Sojourn | null, (sojourn: Sojourn | null) => void] {
  const [sojourn, setSojourn] = useState<Sojourn | null>(() => (replaying.get() === code ? { kind: 'replay' } : null));
  const set = (next: Sojourn | null): void => {
    replaying.set(next?.kind === 'replay' ? code : null);
    setSojourn(next);
  };
  useBackCloses(sojourn !== null, () => set(null));
  return [sojourn, set];
}

export function SojournScreen({
  sojourn,
  table,
  onBack,
}: {
  sojourn: Sojourn;
  table: TableSnapshot;
  onBack(): void;
}): VNode {
  const { t, title } = useWords();
  const back = { label: t('replay.to-table'), run: onBack };
  const offered = table.offer && table.settings && t('sojourn.offered', { game: title(table.settings.game) });
  const notice = offered && <Notice text={offered} actions={[back]} />;
  return sojourn.kind === 'replay' ? (
    <ReplayScreen opening={sojourn} back={back} notices={notice} />
  ) : (
    <TutorialScreen game={sojourn.game} back={back} notices={notice} />
  );
}
