import * as v from 'valibot';
import type { Person } from '../agreement/acts';
import { bytes, sameBytes } from '../crypto/encoding';
import { type Scalar, scalarSchema, timesBase } from '../crypto/group';
import { range } from '../engine/lists';
import { placesBy, placesOf } from '../engine/places';
import { same } from '../engine/plain';
import { attest, isAttested, type Placing, resultPledge } from './attest';
import type { Deal } from './deal';
import type { Proposal } from './proposal';
import { insist, type Protocol, slotsOf, type Task } from './task';

const resultBody = v.strictObject({ kind: v.literal('result'), placing: v.unknown(), signature: bytes(64) });
const unsealBody = v.strictObject({ kind: v.literal('unseal'), secret: scalarSchema });

/** The game's own outcome, except that whoever is out at the end comes last. */
export function placingOf({ terms, position, members }: Deal): Placing {
  const outcome = terms.game.outcome(position.state, position.open);
  const out = terms.proposal.seats.flatMap(({ person, bot }, seat) => (!bot && members[person].out ? seat : []));
  const places = placesOf(outcome, out);
  const winners = outcome.winners.length === 0 ? [] : range(places.length).filter((seat) => places[seat] === 0);
  return { scores: outcome.scores, winners, places };
}

/** A game that was conceded or claimed has no scores. Its `losers` come last, and the other people share the win. */
export function forfeitOf({ seats, people }: Proposal, losers: readonly Person[]): Placing {
  const isLost = seats.map(({ person, bot }) => (bot ? people.length > 1 : losers.includes(person)));
  return {
    scores: seats.map(() => 0),
    winners: range(seats.length).filter((seat) => !isLost[seat]),
    places: placesBy(isLost.map(Number)),
  };
}

export function claimedBy(proposal: Proposal, claimant: Person): Placing {
  return forfeitOf(proposal, range(proposal.people.length).toSpliced(claimant, 1));
}

/**
 * The keyholders sign the result. Only when all have, so that no drop can reopen the game, do they publish their card
 * keys, which let a replay show every hand.
 */
export function* endGame(deal: Deal): Protocol<Task> {
  const { id, proposal } = deal.terms;
  const placing = placingOf(deal);
  const pledge = resultPledge(placing, deal.witnessed);
  const slots = slotsOf(deal.keyholders);
  yield* insist({
    purpose: 'result',
    slots,
    schema: resultBody,
    judge: ({ signature, ...body }, { person }) =>
      same(placing, body.placing) && isAttested(proposal.people[person].key, signature, id, ...pledge)
        ? { value: signature }
        : { foul: 'result' },
    answer: ({ signer }) => ({ kind: 'result' as const, placing, signature: attest(signer, id, ...pledge) }),
  });
  const unseal: Task<Scalar, v.InferOutput<typeof unsealBody>> = {
    purpose: 'unseal',
    slots,
    schema: unsealBody,
    judge: ({ secret }, { person }) =>
      sameBytes(timesBase(secret), deal.keys[person].card) ? { value: secret } : { foul: 'key' },
    answer: ({ card }) => ({ kind: 'unseal', secret: card.secret }),
  };
  return unseal;
}
