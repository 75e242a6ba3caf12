import { NIGHT } from '../limits';
import type { TableSituation } from './facts';
import { showsLobby } from './life-cycle';
import type { Noted } from './notes';
import { SealedGame } from './sealed-game';

/** Tells one evening from the next, for a page that is opened and for one that wakes. */
export class Evening {
  private awakeAt = Number.NEGATIVE_INFINITY;

  /** Call this often. It holds at first, and after a night's sleep, until the page has arrived. */
  hasSlept(date: number): boolean {
    if (date - this.awakeAt > NIGHT) return true;
    this.awakeAt = date;
    return false;
  }

  arrive({
    self,
    notes: { stage, floor, cameAt },
    game,
    date,
  }: TableSituation): Pick<Noted, 'stage' | 'cameAt'> & { leavesResult: boolean } {
    const isAnother = date - Math.max(self.record?.sitting?.since ?? 0, floor?.joined ?? 0) > NIGHT;
    this.awakeAt = date;
    const at = game instanceof SealedGame ? game.terms.proposal.at : undefined;
    return {
      cameAt: isAnother || !showsLobby(stage) ? date : Math.min(cameAt, date),
      // What was on offer on another evening is accepted no longer.
      stage: stage.kind === 'offered' && isAnother ? { kind: 'gathering', last: stage.last, wary: null } : stage,
      // Whoever comes back on another evening wants the lobby, and not the last one's result.
      leavesResult: stage.kind === 'ended' && Boolean(at && date - at > NIGHT),
    };
  }
}
