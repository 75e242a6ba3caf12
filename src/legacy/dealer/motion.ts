import * as v from 'valibot';
import { bytes, count, hexId, read, toHex } from '../../crypto/encoding';
import { scalarSchema } from '../../crypto/group';
import { hash } from '../../crypto/hash';
import { verifySignature } from '../../crypto/signature';
import type { Statement } from '../../log/entry';
import { mayStandInFor, type Person, present, type Roster, unrecovered, withMember } from './roster';
import type { Station } from './task';
import type { Terms } from './terms';

/** A motion names no proposer, so two people who want the same thing at once are voting on one ballot. */
const motionSchema = v.variant('kind', [
  /** Lets a bot play on for an absent person, whose cards turn face up. */
  v.strictObject({ kind: v.literal('stand-in'), person: count, round: count }),
  /** Gives a person's seat, from a stand-in or another device, to `device`, whose entries count from number `since`. */
  v.strictObject({
    kind: v.literal('seat'),
    person: count,
    round: count,
    device: hexId,
    since: count,
    signature: bytes(64),
  }),
]);
export type Motion = v.InferOutput<typeof motionSchema>;
type SeatMotion = Extract<Motion, { kind: 'seat' }>;

const asideSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('motion'), motion: motionSchema }),
  /** It carries its motion, so that no vote ever waits for an entry that a gate or a cheat may keep back. */
  v.strictObject({ kind: v.literal('vote'), motion: motionSchema, yes: v.boolean() }),
  /** Says only that its author has got this far, which is a no to every ballot at an earlier step. */
  v.strictObject({ kind: v.literal('onward') }),
  v.strictObject({ kind: v.literal('resign'), secret: v.nullable(scalarSchema) }),
  /** In place of an answer: lets the step close on this person's resignation. */
  v.strictObject({ kind: v.literal('yield'), person: count }),
  v.strictObject({ kind: v.literal('abandon') }),
]);

/** An entry that is about the table, and no answer to a step. */
export type Aside = v.InferOutput<typeof asideSchema>;

export function readAside(entry: Statement): Aside | undefined {
  return read(asideSchema, entry.body);
}

export function ballotId(running: string, motion: Motion): string {
  return toHex(hash('ballot', running, motion));
}

/** What a person signs to ask for their seat at one step. The running hash covers the table and the game. */
export function seatDigest(
  running: string,
  { person, round, device, since }: Omit<SeatMotion, 'signature'>,
): Uint8Array {
  return hash('seat', running, person, round, device, since);
}

/** Who must all say yes, or nothing if the motion is not in order. */
export function votersOn(terms: Terms, { roster, running, confirming }: Station, motion: Motion): Person[] | undefined {
  const member = roster.members.at(motion.person);
  const key = terms.proposal.people.at(motion.person)?.key;
  if (!member || !key || member.resigned) return undefined;
  const others = present(roster).filter((person) => person !== motion.person);
  if (motion.kind === 'stand-in') return mayStandInFor(roster, motion.person) && others.length > 1 ? others : undefined;
  // With a fresh key for each of two players, a cheat could confirm to each the ballot that votes the other out.
  if (confirming && others.length === 1 && unrecovered(roster) !== undefined) return undefined;
  const changes = member.standIn === undefined ? member.author !== motion.device : member.exposed !== undefined;
  if (!changes || !verifySignature(key, seatDigest(running, motion), motion.signature)) return undefined;
  // Alone among bots, the old device must agree, or a new one that is still catching up would rewind the game.
  return others.length > 0 ? others : [motion.person];
}

export function standInRunner(roster: Roster, leaver: Person): Person {
  return present(roster).filter((person) => person !== leaver)[0];
}

export function enact(roster: Roster, motion: Motion): Roster {
  const { person } = motion;
  return motion.kind === 'seat'
    ? withMember(roster, person, { author: motion.device, since: motion.since, standIn: undefined })
    : withMember(roster, person, { standIn: standInRunner(roster, person), replaced: true });
}
