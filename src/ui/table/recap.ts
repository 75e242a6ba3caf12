import { useMemo } from 'preact/hooks';
import { type Footage, type Script, shotsOf } from '../../../scenes/common/director';
import type { Presentation } from '../../../scenes/common/presentation';
import { range } from '../../engine/lists';
import type { Voice } from '../../games/narrator';
import { missedFrom, recapOf } from './telling';

export interface Recap {
  /** The first event that the player may have missed. */
  from: number;
  line: string;
  /** The keys of the pieces that have changed. */
  marks: string[];
}

/** What others have done since the viewer's last move. */
export function useRecap(
  { narrator }: Presentation,
  voice: Voice,
  script: Script,
  footage: Footage,
): Recap | undefined {
  const { events, views, seat } = footage;
  return useMemo(() => {
    const from = missedFrom(narrator, events, seat);
    if (from === undefined) return undefined;
    const marks = range(events.length - from, from).flatMap(
      (index) => shotsOf(script, footage, index).at(-1)?.cue.spots ?? [],
    );
    return { from, line: recapOf(narrator, voice, events.slice(from)), marks };
  }, [events, views, seat, voice]);
}
