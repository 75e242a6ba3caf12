import type { Statement } from '../log/entry';
import { Chooser, type VoteQuestion } from './chooser';
import { type Aside, seatDigest, standInRunner } from './motion';
import type { Referee } from './referee';
import { owesKey } from './resigning';
import type { Person } from './roster';
import { nextRound, Voter } from './voter';

/** Requests for the seat at one step, after which we wait for the next step, or for our person to ask again. */
const TRIES_PER_STEP = 3;

/** Decides what one person's browser writes next. It answers only what its own referee asks, never what a peer does. */
export class Player extends Chooser {
  private readonly voter = new Voter(this.me.person);
  private seeking: { running: string; tries: number } | undefined;
  private leaving: 'abandon' | 'resign' | undefined;

  get wantsSeat(): boolean {
    return this.seeking !== undefined;
  }

  takeSeat(): void {
    this.seeking = { running: '', tries: 0 };
  }

  giveUpAsking(): void {
    this.seeking = undefined;
  }

  proposeStandIn(person: Person, referee: Referee): void {
    if (person !== this.me.person) this.voter.want(person, referee);
  }

  decide(ballot: string, yes: boolean, referee: Referee): void {
    this.voter.decide(ballot, yes, referee);
  }

  question(referee: Referee): VoteQuestion | undefined {
    const ballot = this.voter.question(referee);
    const person = ballot?.motion.person ?? 0;
    return ballot && { id: ballot.id, person, runner: standInRunner(referee.sitting.roster, person) };
  }

  abandon(): void {
    this.leaving = 'abandon';
  }

  resign(): void {
    this.leaving = 'resign';
  }

  next(referee: Referee): Statement | undefined {
    const body = this.body(referee);
    return body ? { step: referee.sitting.step, running: referee.running, body } : undefined;
  }

  private body(referee: Referee): unknown {
    const { author, person, secrets } = this.me;
    const { roster } = referee.sitting;
    const { leaving } = this;
    const seated = roster.members[person].author === author;
    this.leaving = undefined;
    if (referee.over && leaving && !referee.final && seated) return { kind: 'abandon' };
    if (referee.over) return seated && !referee.cheats.has(person) && this.answer(referee);
    if (referee.isLastWord(author) || roster.members[person].resigned) return undefined;
    if (leaving === 'resign' && seated)
      return { kind: 'resign', secret: owesKey(roster, person) ? secrets.card.secret : null };
    if (!referee.speaks(person, author)) {
      this.forgetMoves();
      // Somebody who has just been voted out may be the last voter on a rival ballot, which holds its backers.
      return this.askForSeat(referee) ?? (seated && this.voter.owesWord(referee) && { kind: 'onward' });
    }
    this.seeking = undefined;
    if (leaving) return { kind: leaving };

    const vote = this.voter.next(referee);
    if (vote) return vote;
    const free =
      referee.holding(person).length === 0 && !referee.cheats.has(person) && !referee.hasConfirmedAnother(person);
    const answer = free && (this.yieldTo(referee) ?? this.answer(referee));
    return answer || (this.voter.owesWord(referee) && { kind: 'onward' });
  }

  private yieldTo({ resigning, awaited }: Referee): Aside | undefined {
    const asked = awaited.some(({ person }) => person === this.me.person);
    return asked && resigning.length > 0 ? { kind: 'yield', person: resigning[0].person } : undefined;
  }

  private askForSeat(referee: Referee): Aside | undefined {
    const { author, person, key } = this.me;
    const { box, here, running } = referee;
    const member = here.roster.members[person];
    if (!this.seeking || !key || (member.standIn !== undefined && !member.exposed)) return undefined;
    if (this.seeking.running !== running) this.seeking = { running, tries: 0 };
    const asking = box
      .at(here)
      .some(
        (ballot) =>
          ballot.motion.kind === 'seat' && ballot.motion.device === author && box.standing(ballot) !== 'failed',
      );
    if (asking || this.seeking.tries++ >= TRIES_PER_STEP) return undefined;
    const since = box.tenure({ author, since: 0 }).length + 1;
    const motion = { kind: 'seat', person, round: nextRound(referee), device: author, since } as const;
    return { kind: 'motion', motion: { ...motion, signature: key.sign(seatDigest(running, motion)) } };
  }
}
