import { isAt, type Person } from '../agreement/acts';
import { votersOn } from '../agreement/ballot';
import type { DeviceKey } from '../crypto/signature';
import { requestOf } from '../dealer/player';
import type { Referee } from '../dealer/referee';
import type { Seat } from '../engine/game';
import type { Cast } from './open-game';

/** Whom a game needs the network to reach. `seat` is the one that this device can move for now. */
export function castOf(
  referee: Referee,
  me: Person | undefined,
  seat: Seat | null,
  deviceOf: (person: Person) => DeviceKey | undefined,
): Cast {
  const { agreement, ledger, end, steps } = referee;
  const devices = (people: readonly Person[]): DeviceKey[] => people.flatMap((person) => deviceOf(person) ?? []);
  const everyone = [...agreement.members.keys()];
  const polled = everyone.flatMap((target) => {
    const voters = votersOn(target, agreement.keyholders);
    const isWished = voters.every((voter) => ledger.hasWished(agreement.ballot, voter, target, agreement));
    return isWished && voters.includes(me ?? -1) && !ledger.vote(agreement.ballot, me ?? -1) ? voters : [];
  });
  const wishers = referee.notices.filter(({ notice, entry }) => notice.kind === 'wish' && isAt(entry, agreement));
  const thinking = !end && steps.task.purpose === 'move' && steps.stirring.length === 0 && wishers.length === 0;
  const waits = !end || (end.kind === 'played' && !end.final);
  const isAskedAlone = !agreement.wait.vote && steps.slots.every((slot) => slot.seat === seat);
  return {
    needed: devices(everyone.filter((person) => !agreement.members[person].out || requestOf(referee, person))),
    awaited: waits
      ? devices(wishers.length > 0 ? everyone.filter((one) => !agreement.members[one].out) : agreement.wait.people)
      : [],
    polled: devices(end ? [] : polled),
    thinking,
    ourTurn: thinking && !referee.terms.proposal.settings.clock && isAskedAlone,
  };
}
