import type { Scalar } from '../../crypto/group';
import { isCardKey } from './ending';
import { expose } from './keying';
import { dealers, type Person, present, type Roster, unrecovered, withMember } from './roster';
import type { Sitting } from './task';

/** With fewer secret keys than this, one browser could read the whole deck. */
const FEWEST_DEALERS = 2;

/** Whether the game would go on without this person, and needs their card key to do so. */
export function owesKey(roster: Roster, person: Person): boolean {
  return !roster.members[person].exposed && dealers(roster).length > FEWEST_DEALERS;
}

/** Before a person has published a key, any will do: nothing is sealed under it yet. */
export function isSoundResignation(sitting: Sitting, person: Person, secret: Scalar | null): boolean {
  if (!owesKey(sitting.roster, person)) return true;
  return secret !== null && (!sitting.roster.members[person].keys || isCardKey(sitting, person, secret));
}

/** Hands the resigners' seats to bots, or ends the game if too few people remain. */
export function resign(sitting: Sitting, resigners: readonly { person: Person; secret: Scalar | null }[]): void {
  const gone = resigners.map(({ person }) => person);
  const owed = resigners.filter(({ person }) => owesKey(sitting.roster, person));
  // A leaver's key takes every other person's part. Without the resigner's it is lost, so the seat is theirs again.
  const leaver = unrecovered(sitting.roster);
  const stranded = leaver !== undefined && (gone.includes(leaver) || owed.length > 0);
  if (stranded) sitting.roster = withMember(sitting.roster, leaver, { standIn: undefined, replaced: false });

  const remaining = present(sitting.roster).filter((person) => !gone.includes(person));
  const dealing = dealers(sitting.roster).filter((person) => !gone.includes(person));
  sitting.resigned = dealing.length < FEWEST_DEALERS || remaining.length < FEWEST_DEALERS;
  for (const person of gone) {
    const standIn = sitting.resigned ? person : remaining[0];
    sitting.roster = withMember(sitting.roster, person, {
      resigned: true,
      standIn,
      ...(sitting.resigned ? {} : { replaced: true }),
    });
  }
  for (const { person, secret } of owed) if (secret) expose(sitting, person, secret);
}
