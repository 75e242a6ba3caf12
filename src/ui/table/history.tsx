import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Tagged } from '../../engine/game';
import type { Voice } from '../../games/narrator';
import { SeatMark } from '../parts/icon';

/** Each event is put into words once for each voice, however long the history grows. */
export function useHistory(
  { narrator }: Presentation,
  voice: Voice,
  events: readonly Tagged[],
): { lines: VNode[]; last: string } {
  const told = useMemo(() => new WeakMap<Tagged, { text: string | null; line: VNode }>(), [voice]);
  return useMemo(() => {
    const entries = events.flatMap((event, index) => {
      let entry = told.get(event);
      if (!entry) {
        const text = narrator.event(event, voice);
        const mark = 'seat' in event && typeof event.seat === 'number' && <SeatMark seat={event.seat} />;
        const line = (
          <p key={index}>
            {mark}
            {text}
          </p>
        );
        entry = { text, line };
        told.set(event, entry);
      }
      return entry.text === null ? [] : entry;
    });
    return { lines: entries.map(({ line }) => line), last: entries.at(-1)?.text ?? '' };
  }, [events, told]);
}
