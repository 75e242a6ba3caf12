import * as v from 'valibot';
import type { Person } from '../agreement/acts';
import { quorum } from '../agreement/agreement';
import { votersOn } from '../agreement/ballot';
import { claimOf } from '../agreement/ending';
import { bytes, count, listOf } from '../crypto/encoding';
import { range } from '../engine/lists';
import { same } from '../engine/plain';
import { LIMITS } from '../limits';
import { isAttested, type Placing, type Pledge, resultPledge } from './attest';
import { claimedBy, forfeitOf, placingOf } from './ending';
import { type GameId, isWellSeated, type Proposal, proposalSchema } from './proposal';
import type { Referee } from './referee';

/** By person, with null for whoever has not signed. */
const signatures = listOf(v.nullable(bytes(64)), LIMITS.seats);
const integers = listOf(v.pipe(v.number(), v.safeInteger()), LIMITS.seats);

/** How a game ended, with the signatures that prove it to somebody who has never seen its log. */
export const signedResultSchema = v.strictObject({
  proposal: proposalSchema,
  accepted: signatures,
  /** The ballots that made a keyholder one no more. */
  drops: listOf(v.strictObject({ target: count, signatures }), LIMITS.seats),
  end: v.variant('kind', [
    v.strictObject({
      kind: v.literal('played'),
      placing: v.strictObject({ scores: integers, winners: integers, places: integers }),
      signatures,
    }),
    v.strictObject({ kind: v.literal('conceded'), signatures }),
    v.strictObject({ kind: v.literal('claimed'), by: count, signature: bytes(64), dispute: v.nullable(bytes(64)) }),
    /** It counts for nobody, and only shows that the game went on from whatever was signed before its drops. */
    v.strictObject({ kind: v.literal('played-on') }),
  ]),
});
export type SignedResult = v.InferOutput<typeof signedResultSchema>;

export function keyholdersOf({ proposal, drops }: SignedResult): Person[] {
  return range(proposal.people.length).filter((person) => !drops.some(({ target }) => target === person));
}

/** Who finished where, or nothing for a claim that has been disputed. */
export function placingIn(result: SignedResult): Placing | undefined {
  const { proposal, end, drops } = result;
  const everyone = range(proposal.people.length);
  if (end.kind === 'played') return end.placing;
  if (end.kind === 'played-on') return undefined;
  if (end.kind === 'claimed') return end.dispute ? undefined : claimedBy(proposal, end.by);
  const isOut = (person: Person): boolean => drops.some(({ target }) => target === person);
  return forfeitOf(
    proposal,
    everyone.filter((person) => end.signatures[person] || isOut(person)),
  );
}

/**
 * Of two results for one game the heavier stands. A game played out is final, and yields only to another. Then comes the
 * one after more drops, since a drop undoes whatever was signed without its voters, and among those a concession beats a
 * dispute, and that a bare claim.
 */
export function weightOf(result: SignedResult): number {
  const { end, drops } = result;
  if (end.kind === 'played') return 1000 + drops.length;
  if (end.kind === 'claimed') return 100 * drops.length + (end.dispute ? 3 : 2);
  if (end.kind === 'played-on') return 100 * drops.length + 1;
  return 100 * drops.length + 10 * keyholdersOf(result).filter((person) => end.signatures[person]).length;
}

/**
 * What two results for one game prove together, where that is more than either does. A concession binds whoever is still
 * a keyholder, whatever drops came later, and a claim by each of two is a dispute.
 */
export function together(a: SignedResult, b: SignedResult): SignedResult | undefined {
  const further = b.drops.length > a.drops.length ? b : a;
  const concessions = [a.end, b.end].flatMap((end) => (end.kind === 'conceded' ? [end.signatures] : []));
  if (concessions.length > 0) {
    const signatures = a.proposal.people.map((_, person) => concessions.find((list) => list[person])?.[person] ?? null);
    return { ...further, end: { kind: 'conceded', signatures } };
  }
  if (a.end.kind !== 'claimed' || b.end.kind !== 'claimed' || a.end.by === b.end.by) return undefined;
  return same(keyholdersOf(a), keyholdersOf(b)) ? { ...a, end: { ...a.end, dispute: b.end.signature } } : undefined;
}

/** A game against bots alone is in no standings, unless it is the odd one out's in a round. */
function counts({ people, round }: Proposal): boolean {
  return people.length > (round ? 0 : 1);
}

export function isSoundResult(game: GameId, result: SignedResult): boolean {
  const { proposal, accepted, drops, end } = result;
  const { people, seats } = proposal;
  const signedBy = (list: (Uint8Array | null)[], ...pledge: Pledge): Person[] =>
    list.length > people.length
      ? []
      : list.flatMap((one, person) => (one && isAttested(people[person].key, one, game, ...pledge) ? person : []));
  const isBy = (person: Person | undefined, one: Uint8Array, ...pledge: Pledge): boolean =>
    person !== undefined && isAttested(people[person].key, one, game, ...pledge);
  if (!counts(proposal) || !isWellSeated(proposal) || signedBy(accepted, 'accept').length < people.length) return false;

  let keyholders = range(people.length);
  for (const { target, signatures: words } of drops) {
    const voters = votersOn(target, keyholders);
    const witnesses = signedBy(words, 'dropped', target);
    if (!keyholders.includes(target) || voters.length === 0 || !voters.every((one) => witnesses.includes(one)))
      return false;
    keyholders = voters;
  }
  if (end.kind === 'played-on') return drops.length > 0;
  if (end.kind === 'claimed') {
    if (keyholders.length !== 2 || !keyholders.includes(end.by) || !isBy(end.by, end.signature, 'claim')) return false;
    const [{ dispute }, other] = [end, keyholders.find((one) => one !== end.by)];
    return !dispute || isBy(other, dispute, 'dispute') || isBy(other, dispute, 'claim');
  }
  const given = end.signatures.filter(Boolean).length;
  if (end.kind === 'conceded') return given > 0 && signedBy(end.signatures, 'concede').length === given;
  const signers = signedBy(end.signatures, ...resultPledge(end.placing, drops)).filter((one) =>
    keyholders.includes(one),
  );
  return signers.length >= quorum(keyholders.length) && end.placing.places.length === seats.length;
}

function proofsOf({ terms, deal }: Referee): Omit<SignedResult, 'end'> {
  return { proposal: terms.proposal, accepted: deal.keys.map(({ acceptance }) => acceptance), drops: deal.witnessed };
}

export function playedOn(referee: Referee): SignedResult | undefined {
  return referee.deal.witnessed.length > 0 ? { ...proofsOf(referee), end: { kind: 'played-on' } } : undefined;
}

/** What a game's log gives for the standings. */
export function resultOf(referee: Referee): SignedResult | undefined {
  const { terms, deal, agreement, steps, notices, end } = referee;
  const everyone = range(deal.members.length);
  if (!end || !counts(terms.proposal)) return undefined;
  const signatureOf = (signer: Person, kind: string): Uint8Array | null =>
    notices.flatMap(({ person, notice }) =>
      person === signer && 'signature' in notice && ('how' in notice ? notice.how : notice.kind) === kind
        ? [notice.signature]
        : [],
    )[0] ?? null;
  const base = proofsOf(referee);
  if (end.kind === 'played' && end.final) {
    const signed = everyone.map((person) => steps.signatures.get(person) ?? null);
    return { ...base, end: { kind: 'played', placing: placingOf(deal), signatures: signed } };
  }
  if (end.kind === 'conceded')
    return { ...base, end: { kind: 'conceded', signatures: everyone.map((person) => signatureOf(person, 'concede')) } };
  const claim = claimOf(agreement);
  const signature = claim && signatureOf(claim.by, 'claim');
  if (!claim || !signature) return undefined;
  return { ...base, end: { kind: 'claimed', by: claim.by, signature, dispute: signatureOf(claim.against, 'dispute') } };
}
