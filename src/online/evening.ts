import { NIGHT } from '../limits';
import type { TableSituation } from './facts';
import { showsLobby, type TableStage } from './life-cycle';
import type { Noted } from './notes';
import { SealedGame } from './sealed-game';

/**
 * What was on offer on another evening is accepted no longer. One that was never accepted needs a press, or the page could begin
 * it from what it had stored, though its person has long been playing on another device.
 */
function offerFound(stage: Extract<TableStage, { kind: 'offered' }>, isAnotherEvening: boolean): TableStage {
  if (stage.accepts && !isAnotherEvening) return stage;
  return { kind: 'gathering', last: stage.last, wary: stage.accepts ? null : stage.company };
}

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
      stage: stage.kind === 'offered' ? offerFound(stage, isAnother) : stage,
      // Whoever comes back on another evening wants the lobby, and not the last one's result.
      leavesResult: stage.kind === 'ended' && Boolean(at && date - at > NIGHT),
    };
  }
}
