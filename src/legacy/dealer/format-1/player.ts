import type { Statement } from '../../../log/entry';
import { Chooser } from '../chooser';
import { standing } from './ballot';
import type { Format1Referee } from './referee';

/** Plays a game of format 1 to its end. It says no to any ballot that is still open, which frees its backers. */
export class Format1Player extends Chooser {
  next(referee: Format1Referee): Statement | undefined {
    const { author, person } = this.me;
    for (const ballot of referee.ballots.values()) {
      if (standing(ballot) !== 'open' || !ballot.votes.has(author) || ballot.votes.get(author) !== undefined) continue;
      const { step, running } = ballot.entry;
      return { step, running, body: { kind: 'vote', motion: ballot.id, yes: false } };
    }
    const { sitting, running } = referee;
    const member = sitting.roster.members[person];
    const { leaving } = this;
    this.leaving = false;
    if (member.author !== author || member.standIn !== undefined) return undefined;
    const isFree = !referee.isHeld(author) && !referee.cheats.has(person);
    const body = leaving ? { kind: 'abandon' } : isFree && this.answer(referee);
    return body ? { step: sitting.step, running, body } : undefined;
  }
}
