import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { withArchive } from '../../log/archive';
import { openDatabase } from '../../log/database';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { Check, Select } from '../parts/fields';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import type { Action } from '../parts/notice';
import { replayOrigin } from '../route';
import { settings } from '../settings';
import { tabMemory } from '../tab-memory';
import { GameTable } from '../table/game-table';
import { reviewable } from '../table/result';
import { seatName, useWords } from '../words';
import { fragmentOf } from './tables';

type ReplayOpening = Extract<Opening, { kind: 'replay' }>;

const STEP = 450;

const position = tabMemory('replay-position', v.object({ of: v.string(), index: v.number() }));

/** The way back to the table at which the game was played, if that is stored here. */
function useOrigin({ id }: ReplayOpening): string | undefined {
  const [origin, setOrigin] = useState(id ? undefined : replayOrigin.get());
  useEffect(() => {
    const find = async (): Promise<void> => {
      const table = id && (await withArchive((archive) => archive.get('games', id)))?.table;
      const database = await openDatabase();
      if (table && (await database.get('notes', table))) setOrigin(fragmentOf(table));
      database.close();
    };
    if (id) find().catch(() => {});
  }, []);
  return origin;
}

export function ReplayScreen({
  opening,
  back,
  notices,
}: {
  opening: ReplayOpening;
  back?: Action;
  notices?: ComponentChildren;
}): VNode {
  const words = useWords();
  const { t } = words;
  const [client, { game, events, views, replay, failure }] = useClient(opening);
  const of = opening.id ?? '';
  const [index, setIndex] = useState(() => {
    const stored = position.get();
    return opening.at?.index ?? (!opening.data && stored?.of === of ? stored.index : 0);
  });
  useEffect(() => position.set({ of, index }), [index]);
  const origin = useOrigin(opening);
  const toTable = back ?? (origin ? { label: t('replay.to-table'), run: () => location.assign(origin) } : undefined);
  const [side, setSeat] = useState(opening.at?.seat);
  const seat = side ?? Math.max(0, replay?.names.indexOf(settings.value.name) ?? 0);
  const [everyHand, setEveryHand] = useState(!opening.at);
  const [playing, setPlaying] = useState(false);
  const [cueing, setCueing] = useState(false);
  const last = (replay?.length ?? 1) - 1;
  useEffect(() => replay && client.send({ kind: 'seek', index, seat, everyHand }), [replay, index, seat, everyHand]);
  useEffect(() => {
    if (index >= last) setPlaying(false);
    const pause = settings.value.speed === 0 ? 2 * STEP : STEP;
    const timer = playing && !cueing ? setTimeout(() => setIndex(index + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [playing, index, cueing]);
  if (failure || !game || !replay)
    return <Message failure={failure} field={client.state.value.field} action={failure && toTable} />;

  const seek = (to: number): void => {
    setPlaying(false);
    setIndex(Math.max(0, Math.min(last, to)));
  };
  const toggle = (): void => {
    if (index >= last) setIndex(0);
    setPlaying(!playing);
  };
  const controls = (
    <div class="replay">
      <div class="row transport" dir="ltr">
        <IconButton icon={ICONS.first} label={t('replay.first')} onClick={() => seek(0)} />
        <IconButton icon={ICONS.back} label={t('replay.back')} onClick={() => seek(index - 1)} />
        <IconButton
          icon={playing ? ICONS.pause : ICONS.play}
          label={t(playing ? 'replay.pause' : 'replay.play')}
          onClick={toggle}
        />
        <IconButton icon={ICONS.forward} label={t('replay.forward')} onClick={() => seek(index + 1)} />
        <IconButton icon={ICONS.last} label={t('replay.last')} onClick={() => seek(last)} />
        <input
          class="grow"
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={t('replay.position')}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
  const sides = (
    <div class="stack">
      <Select
        label={t('replay.side')}
        value={seat}
        choices={game.seats.map((player, i) => [i, seatName(words, player, i)] as const)}
        onChange={setSeat}
      />
      {replay.showsHands ? (
        <Check label={t('replay.hands')} checked={everyHand} onChange={setEveryHand} />
      ) : (
        <p>{t('replay.no-hands')}</p>
      )}
    </div>
  );
  const status = t('replay.status', { step: index + 1, steps: last + 1 });
  return (
    <GameTable
      game={game}
      events={events}
      views={views}
      onCueing={setCueing}
      onMove={() => {}}
      replay={{ status, controls, sides }}
      notices={notices}
      tools={toTable && <IconButton icon={ICONS.leave} label={toTable.label} onClick={toTable.run} />}
      ending={{
        actions: [],
        review: reviewable(client, (_, at) => {
          setSeat(at.seat);
          seek(at.index);
        }),
      }}
    />
  );
}
