import { isAt, type Moment, type Person, type Slot } from './acts';
import type { Agreement } from './agreement';
import { votersOn } from './ballot';
import { endOf } from './ending';

/** What an honest device signs next, at the agreement's head and under its ballot. */
export type Duty = { kind: 'answer'; slots: Slot[] } | { kind: 'wish' | 'lock'; target: Person } | { kind: 'no' };

/** What a device knows that the entries don't say. */
export interface Intent {
  /** Our person would have this one dropped. */
  wants(target: Person): boolean;
  /** This person has just shown that they are there, so a lock won't be left waiting for them. */
  isFresh(person: Person): boolean;
}

/**
 * A device may have lost entries, or be new. It signs nothing until it has got as far as its person has, or it could
 * deal on two histories. A drop takes its target back, and they have no secret left to lose.
 */
export function isBehind(agreement: Agreement, me: Person): boolean {
  const latest = agreement.evidence.latest(me);
  if (!latest) return false;
  return latest.ballot > agreement.ballot || (agreement.members[me].secret && !agreement.hasReached(latest));
}

/** Whether a drop of this person may be wished for now: the game is waiting for them, and could go on without. */
export function mayDrop(agreement: Agreement, target: Person): boolean {
  const { dealer } = agreement;
  const holdsUp = dealer.blockers().some(({ person }) => person === target);
  return dealer.phase === 'play' && holdsUp && agreement.canDrop(target);
}

/** A lock promises that its person has gone no further, which another device of theirs may have done under an earlier ballot. */
export function mayLock(
  { evidence, ballot }: Agreement,
  me: Person,
  target: Person,
  { step, running }: Moment,
): boolean {
  return !evidence.rivalOf({ kind: 'lock', id: '', device: '', person: me, ballot, step, running, target });
}

export function dutyOf(agreement: Agreement, me: Person, intent: Intent): Duty | undefined {
  const { evidence, ballot, tally, keyholders, members } = agreement;
  const end = endOf(agreement);
  if (isBehind(agreement, me) || evidence.parting(me) || (end && end.kind !== 'played')) return undefined;
  const own = evidence.vote(ballot, me);
  if (own?.kind === 'lock') return undefined;

  const isReady = (target: Person): boolean =>
    votersOn(target, keyholders).every(
      (voter) => evidence.hasWished(ballot, voter, target, agreement) && (voter === me || intent.isFresh(voter)),
    );
  if (tally.kind === 'open' && !own && members[me].secret) {
    const lock = tally.locks.find(({ target }) => target !== me);
    if (lock) {
      // Its signer has seen that all are there. Our own roll call may be slower, and a reply can't wait for it.
      const agrees = isAt(lock, agreement) && mayDrop(agreement, lock.target) && intent.wants(lock.target);
      return agrees && mayLock(agreement, me, lock.target, lock)
        ? { kind: 'lock', target: lock.target }
        : { kind: 'no' };
    }
    for (let target = 0; target < members.length; target++) {
      if (target === me || !mayDrop(agreement, target)) continue;
      if (evidence.hasWished(ballot, me, target, agreement)) {
        if (intent.wants(target) && isReady(target) && mayLock(agreement, me, target, agreement))
          return { kind: 'lock', target };
      } else if (intent.wants(target)) return { kind: 'wish', target };
    }
  }
  const slots = agreement.awaited.filter((slot) => slot.person === me && !evidence.answer(agreement, slot));
  return slots.length > 0 ? { kind: 'answer', slots } : undefined;
}
