import type { Statement } from '../../log/entry';
import type { Ballot } from './ballot-box';
import { Chooser } from './chooser';
import type { Aside } from './motion';
import type { Referee } from './referee';

/** Plays a game of format 2 to its end. It backs no ballot, and only frees whoever is still held by one. */
export class Player extends Chooser {
  next(referee: Referee): Statement | undefined {
    const body = this.body(referee);
    return body ? { step: referee.sitting.step, running: referee.running, body } : undefined;
  }

  private body(referee: Referee): unknown {
    const { author, person } = this.me;
    const { roster } = referee.sitting;
    const { leaving } = this;
    const seated = roster.members[person].author === author;
    this.leaving = false;
    if (referee.over && leaving && !referee.final && seated) return { kind: 'abandon' };
    if (referee.over) return seated && !referee.cheats.has(person) && this.answer(referee);
    if (!seated || referee.isLastWord(author) || roster.members[person].resigned) return undefined;
    if (!referee.speaks(person, author)) return this.release(referee);
    if (leaving) return { kind: 'abandon' };
    const free =
      referee.holding(person).length === 0 && !referee.cheats.has(person) && !referee.hasConfirmedAnother(person);
    return this.release(referee) ?? (free && (this.yieldTo(referee) ?? this.answer(referee)));
  }

  private release({ box, here }: Referee): Aside | undefined {
    const { person, author } = this.me;
    const waitsForUs = (ballot: Ballot): boolean =>
      ballot.station.roster.members[person].author === author &&
      box.silent(ballot).includes(person) &&
      box.backers(ballot).length > 0;
    const ballot = box.live().find((one) => waitsForUs(one) && (one.station.closed || box.standing(one) === 'open'));
    return (
      ballot && (ballot.station === here ? { kind: 'vote', motion: ballot.motion, yes: false } : { kind: 'onward' })
    );
  }

  private yieldTo({ resigning, awaited }: Referee): Aside | undefined {
    const asked = awaited.some(({ person }) => person === this.me.person);
    return asked && resigning.length > 0 ? { kind: 'yield', person: resigning[0].person } : undefined;
  }
}
