import type { Lock, Milestone, Person } from '../agreement/acts';
import type { Agreement } from '../agreement/agreement';
import { votersOn } from '../agreement/ballot';
import { mayLock } from '../agreement/duty';
import { toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { Statement } from '../log/entry';
import { OUTSET, RUNNING_DIGITS } from '../records/floor';

/**
 * What a floor can say of one step: the start of its running hash, and once all the others have answered, a longer mark
 * that covers their answers too. It leaves ours out, which may never have left this device.
 */
function marksAt({ history, evidence }: Agreement, me: Person, step: number): string[] {
  const { running, slots } = history.at(step) ?? {};
  if (running === undefined || !slots) return [];
  const answers = slots
    .filter(({ person }) => person !== me)
    .map((slot) => evidence.answer({ step, running }, slot)?.body);
  const whole = answers.includes(undefined) ? [] : [toHex(hash('floor', running, answers)).slice(0, RUNNING_DIGITS)];
  return [running.slice(0, RUNNING_DIGITS - 2), ...whole];
}

/** What a floor says of a drop. */
function markOf({ ballot, running, target }: Lock): string {
  return toHex(hash('floor drop', ballot, running, target)).slice(0, RUNNING_DIGITS);
}

/** Whether the game has gone through this milestone, or a ballot that was still open there has passed. */
export function hasPassed(agreement: Agreement, me: Person, { ballot, step, running }: Milestone): boolean {
  return (
    running === OUTSET.running ||
    agreement.drops.some(([lock]) => lock.ballot >= ballot || (lock.step === step && markOf(lock) === running)) ||
    marksAt(agreement, me, step).includes(running)
  );
}

/** The last step that another keyholder has answered, or the last drop. */
export function lastShared(agreement: Agreement, me: Person): Milestone {
  const { keyholders, answered, drops, ballot } = agreement;
  const [lock] = drops.at(-1) ?? [];
  const steps = keyholders.flatMap((person) => (person === me ? [] : (answered[person] ?? [])));
  const step = Math.max(...steps.flatMap((one) => (one.drops === drops.length ? one.step : [])));
  // Every ballot since then has died.
  if (step >= 0) return { drops: drops.length, ballot, step, running: marksAt(agreement, me, step).at(-1) ?? '' };
  return lock ? { drops: drops.length, ballot, step: lock.step, running: markOf(lock) } : OUTSET;
}

/** The lock with which our floor's drop passed may never have left the device that signed it. The same again is no conflict. */
export function lockAgain(agreement: Agreement, me: Person, floor?: Milestone): Statement | undefined {
  const { tally, ballot, evidence, keyholders } = agreement;
  const lock = tally.kind === 'open' && tally.locks.find((one) => markOf(one) === floor?.running);
  if (!lock || !votersOn(lock.target, keyholders).includes(me) || evidence.vote(ballot, me)) return undefined;
  if (!mayLock(agreement, me, lock.target, lock)) return undefined;
  return { step: lock.step, running: lock.running, body: [ballot, { kind: 'lock', target: lock.target }] };
}
