import { NIGHT } from '../room/history';
import type { TableSituation } from './facts';
import { showsLobby, type TableStage } from './life-cycle';
import { SealedGame } from './sealed-game';

/** Tells one evening from the next, for a page that is opened and for one that wakes. */
export class Evening {
  /** When this page came to the table, unless its person had been waiting in the lobby already. */
  cameAt = 0;
  private awakeAt = 0;

  /** Call this often. It holds from a night's sleep until the page has arrived again. */
  hasSlept(date: number): boolean {
    if (date - this.awakeAt > NIGHT) return true;
    this.awakeAt = date;
    return false;
  }

  arrive({ self, notes: { stage, floor }, game, date }: TableSituation): { stage: TableStage; leavesResult: boolean } {
    const isAnother = date - Math.max(self.record?.sitting?.since ?? 0, floor?.joined ?? 0) > NIGHT;
    this.awakeAt = date;
    if (isAnother || !showsLobby(stage)) this.cameAt = date;
    const at = game instanceof SealedGame ? game.terms.proposal.at : undefined;
    return {
      // What was on offer on another evening is accepted no longer.
      stage: stage.kind === 'offered' && isAnother ? { kind: 'gathering', last: stage.last, wary: null } : stage,
      // Whoever comes back on another evening wants the lobby, and not the last one's result.
      leavesResult: stage.kind === 'ended' && Boolean(at && date - at > NIGHT),
    };
  }
}
