import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { Check, Select } from '../parts/fields';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { settings } from '../settings';
import { GameTable } from '../table/game-table';
import { seatName, useWords } from '../words';

const STEP = 450;

export function ReplayScreen({ opening }: { opening: Opening }): VNode {
  const words = useWords();
  const { t } = words;
  const [client, { game, events, views, replay, failure }] = useClient(opening);
  const [index, setIndex] = useState(0);
  const [seat, setSeat] = useState(0);
  const [everyHand, setEveryHand] = useState(true);
  const [playing, setPlaying] = useState(false);
  const [cueing, setCueing] = useState(false);
  const last = (replay?.length ?? 1) - 1;
  useEffect(() => client.send({ kind: 'seek', index, seat, everyHand }), [index, seat, everyHand]);
  useEffect(() => {
    if (index >= last) setPlaying(false);
    const pause = settings.value.speed === 0 ? 2 * STEP : STEP;
    const timer = playing && !cueing ? setTimeout(() => setIndex(index + 1), pause) : undefined;
    return () => clearTimeout(timer);
  }, [playing, index, cueing]);
  if (failure || !game || !replay) return <Message failure={failure} />;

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
      ending={{ actions: [] }}
    />
  );
}
