import { isAt, type Parting, type Person, type Slot } from '../agreement/acts';
import { dutyOf, isBehind, mayDrop } from '../agreement/duty';
import { claimOf } from '../agreement/ending';
import type { Tagged } from '../engine/game';
import { LIMITS } from '../limits';
import type { Statement } from '../log/entry';
import { attest } from './attest';
import { type NoticeBody, pledgeOf } from './bodies';
import { Chooser } from './chooser';
import { type ChoiceBody, makeCommit, makePlayed, mayClaim, mayHandBack, sightFor } from './choosing';
import type { Referee } from './referee';
import type { Me } from './task';

/** What a person can ask their page to write. */
export type Resolve =
  { kind: 'leave'; how: Parting } | { kind: 'dispute' } | { kind: 'back' } | { kind: 'demur'; target: Person };

/** A voter may say no to every lock, so we wish for a leaver's drop unasked only so often at one step. */
const UNASKED_WISHES = 3;
const UNSIGNED = new Uint8Array();

/** Somebody else's drop voids our answer too. The table has seen that move and its cards, so it is made again. */
function voidedMove({ agreement, ledger, said }: Referee, slot: Slot): Tagged | undefined {
  const { drops, history } = agreement;
  for (let step = agreement.step - 1; drops.length > 0 && step >= drops[0][0].step; step--) {
    const answer = ledger.answer({ step, running: history[step].running }, slot);
    if (history[step].slots.some(({ seat, person }) => seat === slot.seat && person !== slot.person)) break;
    if (!answer) continue;
    const body = said.get(answer.id)?.body as ChoiceBody | undefined;
    const isVoid = drops.some(([lock]) => lock.step === step && lock.target !== slot.person);
    return isVoid && body?.kind === 'move' ? (body.move as Tagged) : undefined;
  }
  return undefined;
}

/** Makes the entries that one person's duty calls for. It answers only what its own referee asks, never what a peer does. */
export class Player {
  readonly chooser = new Chooser();
  private readonly resolves: Resolve[] = [];
  /** The drop that our person has asked for. It holds for one step and ballot, so that a cheat can't save it up. */
  private wish: { target: Person; running: string; ballot: number } | undefined;

  constructor(readonly me: Me) {}

  resolve(resolve: Resolve): void {
    if (resolve.kind === 'demur') this.wish = undefined;
    this.resolves.push(resolve);
  }

  want(target: Person, { agreement }: Referee): void {
    if (mayDrop(agreement, target)) this.wish = { target, running: agreement.running, ballot: agreement.ballot };
  }

  wants(target: Person, referee: Referee): boolean {
    const { agreement, ledger, notices } = referee;
    const { wish, me } = this;
    if (agreement.ballot >= LIMITS.ballots) return false;
    if (wish?.target === target && wish.running === agreement.running && wish.ballot === agreement.ballot) return true;
    const here = notices.filter(
      ({ person, entry, notice }) =>
        person === me.person && isAt(entry, agreement) && 'target' in notice && notice.target === target,
    );
    const last = here.at(-1);
    if (last?.ballot === agreement.ballot && last.notice.kind !== 'demur') return true;
    return (
      ledger.parting(target) !== undefined &&
      here.filter(({ notice }) => notice.kind === 'wish').length < UNASKED_WISHES
    );
  }

  /** The next entry to write, if any. The referee must have seen the last one. */
  next(referee: Referee, isFresh: (person: Person) => boolean): Statement | undefined {
    const { step, running, ballot } = referee.agreement;
    const notice = this.resolved(referee);
    const body = notice ? this.signed(notice, referee) : this.owed(referee, isFresh);
    return body ? { step, running, body: [ballot, body] } : undefined;
  }

  /** Leaving carries no key and counts at any step, so a device that may sign nothing else may still do that. */
  parting(referee: Referee, step: number): Statement | undefined {
    const { running, ballot } = referee.agreement;
    const notice = this.resolved(referee);
    return notice?.kind === 'leave' ? { step, running, body: [ballot, this.signed(notice, referee)] } : undefined;
  }

  private resolved(referee: Referee): NoticeBody | undefined {
    const { agreement, ledger, deal } = referee;
    const { person } = this.me;
    for (const resolve of this.resolves.splice(0, 1)) {
      if (resolve.kind === 'leave' && !ledger.parting(person)) return { ...resolve, signature: UNSIGNED };
      const claim = claimOf(agreement);
      if (resolve.kind === 'dispute' && claim?.against === person && !ledger.hasDisputed(person))
        return { ...resolve, signature: UNSIGNED };
      if (resolve.kind === 'demur' && mayDrop(agreement, resolve.target)) return resolve;
      if (
        resolve.kind === 'back' &&
        deal.members[person].out &&
        !requestOf(referee, person) &&
        !isBehind(agreement, person)
      )
        return { kind: 'back', drops: deal.dropsOf(person), signature: UNSIGNED };
    }
    return this.resolves.length > 0 ? this.resolved(referee) : undefined;
  }

  private signed(notice: NoticeBody, { terms }: Referee): NoticeBody {
    const pledge = pledgeOf(notice);
    return 'signature' in notice ? { ...notice, signature: attest(this.me.signer, terms.id, ...pledge) } : notice;
  }

  private owed(referee: Referee, isFresh: (person: Person) => boolean): unknown {
    const { agreement, steps } = referee;
    const duty = dutyOf(agreement, this.me.person, { wants: (target) => this.wants(target, referee), isFresh });
    if (duty && duty.kind !== 'answer') return duty;
    if (steps.task.purpose === 'move') return this.choose(referee, duty?.slots ?? []);
    return duty && steps.task.answer?.(this.me, duty.slots[0]);
  }

  private choose(referee: Referee, ours: readonly Slot[]): ChoiceBody | undefined {
    const { deal, steps } = referee;
    const { me, chooser } = this;
    for (const { seat = 0 } of ours) {
      const returns = deal.terms.proposal.seats[seat].person;
      const signature = deal.members[returns].out ? requestOf(referee, returns) : undefined;
      if (signature && mayHandBack(deal, seat, returns, signature))
        return { kind: 'hand-back', seat, returns, signature };
    }
    for (const slot of ours) {
      const move = voidedMove(referee, slot);
      if (move) chooser.intend(slot.seat ?? 0, move);
    }
    const chosen = chooser.choose({
      game: deal.terms.game,
      position: deal.position,
      sightOf: (seat) => sightFor(deal, seat),
      mayClaim: (seat) => mayClaim(deal, seat),
      ours,
      stirred: steps.stirring.length > 0,
    });
    if (!chosen || !('move' in chosen)) return chosen;
    const { kind, seat, move } = chosen;
    return kind === 'commit'
      ? makeCommit(deal, me, me.person, seat, move)
      : { kind, ...makePlayed(deal, me, me.person, seat, move) };
  }
}

/** The signature with which somebody who is out, and hasn't left, has asked for their seat. */
export function requestOf({ notices, deal, ledger }: Referee, asker: Person): Uint8Array | undefined {
  if (ledger.parting(asker)) return undefined;
  const requests = notices.flatMap(({ person, notice }) => (person === asker && notice.kind === 'back' ? notice : []));
  return requests.find(({ drops }) => drops === deal.dropsOf(asker))?.signature;
}
