import { keyholdersOf, placingIn, resultOf, type SignedResult, weightOf } from '../dealer/result';
import { same } from '../engine/plain';
import type { GameSnapshot, Refereeing } from '../view/game-snapshot';
import type { GameMoment } from './game-snapshot';

function claimIn(filed: SignedResult, { names, me }: GameMoment): Refereeing['claim'] {
  const { end } = filed;
  if (end.kind !== 'claimed') return null;
  const [against] = keyholdersOf(filed).filter((person) => person !== end.by);
  return { by: names[end.by], against: names[against], disputed: end.dispute !== null, onUs: against === me?.person };
}

/** A conflict, or a signature given outside the log, may leave our copy of a game with another end. The table's result stands all the same. */
export function overruled(shown: GameSnapshot, moment: GameMoment, filed: SignedResult): GameSnapshot {
  const { referee, names } = moment;
  const { end, ledger } = referee;
  const own = resultOf(referee);
  if (!shown.online || (own && weightOf(own) > weightOf(filed))) return shown;
  const [placing, claim] = [placingIn(filed), claimIn(filed, moment)];
  const online = { ...shown.online, final: filed.end.kind === 'played', claim, awaited: [] };
  if (claim?.disputed && end?.kind === 'claimed')
    return { ...shown, outcome: null, places: undefined, halt: { kind: 'disputed', name: claim.against }, online };
  // A game that was played out says more than a claim on it.
  if (!placing || same(shown.places, placing.places) || (claim && end?.kind === 'played')) return shown;
  const { scores, winners, places } = placing;
  // Two devices that disagree are nobody's fault.
  const by = ledger.conflict?.cheated ? names[ledger.conflict.person] : null;
  const overruled = { by, hasFile: shown.outcome !== null };
  return { ...shown, outcome: { scores, winners }, places, halt: null, forfeited: true, overruled, online };
}
