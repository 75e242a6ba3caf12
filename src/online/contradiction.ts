import { contradict, type Milestone, type Person } from '../agreement/acts';
import type { DeviceKey } from '../crypto/signature';
import type { Referee } from '../dealer/referee';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';

/** The first entry of our `own` device where another device of our person has signed otherwise, or has played on after this one gave up. */
export function contradictedIn(
  { ledger, said, notices, agreement, spurned }: Referee,
  document: LogDocument,
  own: DeviceKey,
  me: Person | undefined,
  shared: () => Milestone,
): Entry | undefined {
  const later = ledger.conflict?.cheated === false ? spurned.flatMap((hash) => said.get(hash)?.act ?? []) : [];
  const isRivalled = ({ hash }: Entry): boolean => {
    const act = said.get(hash)?.act;
    return later.some((one) => one === act || (act && contradict(one, act)));
  };
  const latest = me === undefined ? undefined : ledger.latest(me);
  const overtaken = notices.find(
    ({ entry, notice }) =>
      notice.kind === 'leave' && entry.author === own && latest && latest.device !== own && latest.step > entry.step,
  );
  const entry = later.length > 0 ? document.chain(own).find(isRivalled) : undefined;
  const act = entry && said.get(entry.hash)?.act;
  const isVoided = act?.kind === 'answer' && agreement.drops.some(([lock]) => lock.step === act.step);
  // What others have built on is out for good. They have built nothing on an answer that a drop has beaten.
  return entry && !agreement.final && (isVoided || shared().step <= entry.step) ? entry : overtaken?.entry;
}
