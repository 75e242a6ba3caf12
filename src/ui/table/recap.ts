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
  /** Some of it is shown on a plaque, as a judging or a capture is. */
  hasPlaque: boolean;
}

/** What others have done since the viewer's last move. */
export function useRecap(
  { narrator }: Presentation,
  voice: Voice,
  script: Script,
  footage: Footage,
  forcedAt: ReadonlySet<number>,
): Recap | undefined {
  const { events, views, seat } = footage;
  return useMemo(() => {
    const from = missedFrom(narrator, events, seat, forcedAt);
    if (from === undefined) return undefined;
    const shots = range(events.length - from, from).map((index) => shotsOf(script, footage, index));
    return {
      from,
      line: recapOf(narrator, voice, events.slice(from)),
      marks: shots.flatMap((some) => some.at(-1)?.cue.spots ?? []),
      hasPlaque: shots.flat().some(({ cue }) => cue.plaque),
    };
  }, [events, views, seat, voice]);
}
