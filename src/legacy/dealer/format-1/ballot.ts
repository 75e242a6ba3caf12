import * as v from 'valibot';
import { count, hexId, read } from '../../../crypto/encoding';
import { type Binding, proofSchema, verifyKey } from '../../../crypto/keys';
import type { Entry } from '../../../log/entry';
import type { Author } from '../../limits';
import { mayStandInFor, personOf, present, type Roster, withMember } from '../roster';
import type { Terms } from '../terms';

const motionSchema = v.variant('kind', [
  /** Lets a bot play on for an absent person, whose cards turn face up. */
  v.strictObject({ kind: v.literal('stand-in'), person: count, runner: count }),
  /** Takes one's seat back from a stand-in. */
  v.strictObject({ kind: v.literal('return'), person: count }),
  /** Moves a seat to the entry's author, who proves knowledge of the seat's escrow key. */
  v.strictObject({ kind: v.literal('device'), person: count, proof: proofSchema }),
]);
export type Motion = v.InferOutput<typeof motionSchema>;

const asideSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('motion'), motion: motionSchema }),
  v.strictObject({ kind: v.literal('vote'), motion: hexId, yes: v.boolean() }),
  v.strictObject({ kind: v.literal('abandon') }),
]);

/** An entry that is about the table, and no answer to a step. */
export type Aside = v.InferOutput<typeof asideSchema>;

export function readAside(entry: Entry): Aside | undefined {
  return read(asideSchema, entry.body);
}

/** A motion at one step. It passes, and closes that step, only when everyone else has voted yes. */
export interface Ballot {
  id: string;
  entry: Entry;
  motion: Motion;
  /** Each voter's signing key, and their vote so far. */
  votes: Map<Author, boolean | undefined>;
}

export function claimBinding(
  terms: Terms,
  { step, running, author }: Pick<Entry, 'step' | 'running' | 'author'>,
): Binding {
  return [terms.table, terms.id, step, 'device', running, author];
}

export function provesSeat(terms: Terms, roster: Roster, entry: Entry, motion: Motion): boolean {
  const keys = roster.members.at(motion.person)?.keys;
  return (
    motion.kind === 'device' && keys !== undefined && verifyKey(keys.escrow, motion.proof, claimBinding(terms, entry))
  );
}

/** The ballot that a motion opens, if the motion is in order. */
export function openBallot(terms: Terms, roster: Roster, entry: Entry, motion: Motion): Ballot | undefined {
  const member = roster.members.at(motion.person);
  if (!member) return undefined;
  const others = present(roster).filter((person) => person !== motion.person);
  // Alone among bots, the old device must agree, or a new one that is still catching up would rewind the game.
  const voters = others.length === 0 && motion.kind === 'device' ? [motion.person] : others;
  const proposer = personOf(roster, entry.author);
  const inOrder = {
    'stand-in': () =>
      motion.kind === 'stand-in' &&
      mayStandInFor(roster, motion.person) &&
      voters.includes(motion.runner) &&
      voters.some((voter) => voter === proposer),
    return: () => proposer === motion.person && member.standIn !== undefined && member.exposed !== undefined,
    device: () => proposer === undefined && provesSeat(terms, roster, entry, motion),
  };
  if (!inOrder[motion.kind]()) return undefined;
  return {
    id: entry.hash,
    entry,
    motion,
    votes: new Map(voters.map((voter) => [roster.members[voter].author, undefined])),
  };
}

export function standing({ votes }: Ballot): 'open' | 'passed' | 'failed' {
  const cast = [...votes.values()];
  if (cast.includes(false)) return 'failed';
  return cast.includes(undefined) ? 'open' : 'passed';
}

export function enact(roster: Roster, { entry, motion }: Ballot): Roster {
  if (motion.kind === 'device') return withMember(roster, motion.person, { author: entry.author });
  return withMember(roster, motion.person, {
    standIn: motion.kind === 'stand-in' ? motion.runner : undefined,
    replaced: true,
  });
}
