import type { ComponentChild, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { CARD_SHAPE } from '../../../scenes/common/scene';
import { type Face, HIDDEN, type Tagged } from '../../engine/game';
import type { Voice } from '../../games/narrator';
import type { SeatChange } from '../../view/game-snapshot';
import { Log } from '../parts/chat';
import { Dialog } from '../parts/dialog';
import { Gallery } from '../parts/gallery';
import { SeatMark } from '../parts/icon';
import { isolate } from '../voice';
import { useWords } from '../words';
import { type Line, linesOf, seatOf, turnsOf } from './telling';

interface Telling {
  presentation: Presentation;
  voice: Voice;
}

/** Makes each card's name in a line a button. A player's name is isolated, and is never taken for a card's. */
function withCards(
  { text, events }: Line,
  { presentation: { narrator }, voice }: Telling,
  open: (face: Face) => void,
): ComponentChild[] {
  const faces = events.flatMap((event) => narrator.named?.(event) ?? []).filter((face) => face !== HIDDEN);
  const titles = new Map(faces.map((face) => [narrator.card(face, voice).title, face]));
  const names = [...titles.keys()]
    .sort((a, b) => b.length - a.length)
    .map((title) => title.replace(/[^\p{L}\p{N}]/gu, '[$&]'));
  if (names.length === 0) return [text];
  return text.split(new RegExp(`(\u2068.*?\u2069|${names.join('|')})`)).map((part) => {
    const face = titles.get(part);
    return face === undefined ? (
      part
    ) : (
      <button type="button" class="inline" tabIndex={-1} onClick={() => open(face)}>
        {part}
      </button>
    );
  });
}

/** The log is one stop for Tab. The side arrows then go from card to card. */
function rove(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !(event.currentTarget instanceof Element)) return;
  const cards: Element[] = [...event.currentTarget.querySelectorAll('button')];
  const at = cards.indexOf(document.activeElement ?? document.body);
  const next = at < 0 ? cards.at(-1) : cards[at + (document.dir === 'rtl' ? -step : step)];
  if (next instanceof HTMLElement) next.focus();
}

function CardDialog({ presentation, voice, face, onClose }: Telling & { face: Face; onClose(): void }): VNode {
  const scene = sceneOf(presentation);
  const { title, detail } = presentation.narrator.card(face, voice);
  return (
    <Dialog title={title} onClose={onClose}>
      <Gallery
        exhibit={{ heading: title, shape: CARD_SHAPE, items: [{ paint: scene.card(face, voice) }] }}
        icons={scene.icons}
      />
      <p>{detail}</p>
    </Dialog>
  );
}

/** What has happened, turn by turn. A turn that is over is put into words once, however long the history grows. */
export function HistoryLog({
  events,
  changes = [],
  ...telling
}: Telling & { events: readonly Tagged[]; changes?: readonly SeatChange[] }): VNode {
  const { t } = useWords();
  const { presentation, voice } = telling;
  const [opened, setOpened] = useState<Face>();
  const told = useMemo(() => new WeakMap<Tagged, VNode>(), [voice]);
  const turns = useMemo(
    () =>
      turnsOf(presentation.narrator, events).map((turn, index) => {
        const last = turn[turn.length - 1];
        const block = told.get(last) ?? (
          <div key={index} class="turn">
            {linesOf(presentation.narrator, voice, turn).map((line, row) => {
              const seat = seatOf(line.events[0]);
              return (
                <p key={row}>
                  {seat !== null && <SeatMark seat={seat} />}
                  {withCards(line, telling, setOpened)}
                </p>
              );
            })}
          </div>
        );
        told.set(last, block);
        return { block, end: events.lastIndexOf(last) + 1 };
      }),
    [events, told],
  );
  const notes = (from: number, to: number): VNode[] =>
    changes.flatMap(({ at, kind, name }, index) =>
      at > from && at <= to ? (
        <p key={`change ${index}`} class="change">
          {t(`change.${kind}`, { name: isolate(name) })}
        </p>
      ) : (
        []
      ),
    );
  return (
    <>
      <h2>{t('table.history')}</h2>
      <Log label={t('table.history')} onKeyDown={rove}>
        {notes(-1, 0)}
        {turns.flatMap(({ block, end }, index) => [block, ...notes(turns[index - 1]?.end ?? 0, end)])}
      </Log>
      {opened !== undefined && <CardDialog {...telling} face={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
