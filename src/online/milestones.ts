import { further, type Milestone, type Person } from '../agreement/acts';
import type { Agreement } from '../agreement/agreement';
import { toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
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

/** Whether the game has gone through this milestone, or a ballot that was still open there has passed. */
export function hasPassed(agreement: Agreement, me: Person, { ballot, step, running }: Milestone): boolean {
  return (
    running === OUTSET.running ||
    marksAt(agreement, me, step).includes(running) ||
    agreement.drops.some(([lock]) => lock.ballot >= ballot)
  );
}

/** The last step that another keyholder has answered, or that a drop has opened. */
export function lastShared(agreement: Agreement, me: Person): Milestone {
  const { keyholders, answered, drops, ballot } = agreement;
  const opened = drops.slice(-1).map(([{ step }]) => ({ ...OUTSET, drops: drops.length, step: step + 1 }));
  const [first, ...rest] = [
    ...opened,
    ...keyholders.flatMap((person) => (person === me ? [] : (answered[person] ?? []))),
  ];
  if (!first) return OUTSET;
  const last = rest.reduce(further, first);
  // Every ballot since then has died.
  return { ...last, ballot, running: marksAt(agreement, me, last.step).at(-1) ?? '' };
}
