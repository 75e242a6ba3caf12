import * as v from 'valibot';
import type { Person } from '../agreement/acts';
import { rollCommitment, rollValue } from '../crypto/commit';
import { bytes, listOf, sameBytes } from '../crypto/encoding';
import { isPart, openPart, type Split, splitKey, splitSchema, verifySplit } from '../crypto/escrow';
import { add, type Point, pointSchema, type Scalar, scalarSchema, times } from '../crypto/group';
import { type Binding, proofSchema, proveKey, verifyKey } from '../crypto/keys';
import { makeShares, sharesSchema, verifyShares } from '../crypto/shares';
import { LIMITS } from '../limits';
import { attest, isAttested } from './attest';
import type { Deal, Escrow } from './deal';
import { attempt, insist, type Judgement, type Protocol, slotsOf, type Task } from './task';

const provenKey = v.strictObject({ key: pointSchema, proof: proofSchema });
const keysBody = v.strictObject({
  kind: v.literal('keys'),
  card: provenKey,
  escrow: provenKey,
  roll: bytes(32),
  signature: bytes(64),
});
type KeysBody = v.InferOutput<typeof keysBody>;
const splitBody = v.strictObject({ kind: v.literal('split'), split: splitSchema });
const receiptBody = v.strictObject({
  kind: v.literal('receipt'),
  /** For each other keyholder in turn: null, or the agreed point that shows everyone their bad part. */
  complaints: listOf(v.nullable(sharesSchema), LIMITS.seats),
});
const partBody = v.strictObject({ kind: v.literal('part'), part: scalarSchema, signature: bytes(64) });

/** Splitting a key between two people would hand it to the other. */
const FEWEST_FOR_ESCROW = 3;

/** Asks a step until its answers close it. A drop changes who deals, so the task is made anew each time. */
export function* ask<Value, Body>(
  deal: Deal,
  make: () => Task<Value, Body>,
): Protocol<{ person: Person; value: Value }[]> {
  for (;;) {
    const task = make();
    const values = yield* attempt(task);
    if (values) return values.map((value, i) => ({ person: task.slots[i].person, value }));
    yield* recoverKey(deal);
  }
}

/**
 * Step 0, whose answer accepts the game. Everyone proves that they know their keys, or the last could choose the joint
 * key.
 */
export function* publishKeys(deal: Deal): Protocol {
  const { id, proposal } = deal.terms;
  const published = yield* insist<KeysBody, KeysBody>({
    purpose: 'keys',
    slots: slotsOf(deal.keyholders),
    schema: keysBody,
    judge: (body, { person }, check) =>
      check(
        () =>
          isAttested(proposal.people[person].key, body.signature, id, 'accept') &&
          (['card', 'escrow'] as const).every((use) =>
            verifyKey(body[use].key, body[use].proof, deal.bind(person, use)),
          ),
      )
        ? { value: body }
        : { foul: 'key' },
    answer: ({ seed, card, escrow, signer }, { person }) => ({
      kind: 'keys',
      card: { key: card.key, proof: proveKey(seed, card, deal.bind(person, 'card')) },
      escrow: { key: escrow.key, proof: proveKey(seed, escrow, deal.bind(person, 'escrow')) },
      roll: rollCommitment(rollValue(card.secret, 0), deal.bindRoll(0, person)),
      signature: attest(signer, id, 'accept'),
    }),
  });
  for (const [person, { card, escrow, roll, signature }] of published.entries()) {
    deal.keys.push({ card: card.key, escrow: escrow.key, acceptance: signature });
    deal.nextRoll.set(person, roll);
  }
  yield* splitKeys(deal);
}

function holdersOf(people: readonly Person[], owner: Person): Person[] {
  return people.filter((person) => person !== owner);
}

function splitOf(escrow: Escrow, owner: Person, holder: Person) {
  const dealt = escrow.splits.get(owner);
  if (!dealt) throw new Error('A keyholder has no split');
  const index = holdersOf(escrow.people, owner).indexOf(holder);
  const open = (agreed: Point): Scalar | undefined => openPart(dealt.split, index, agreed, dealt.binding);
  return { ephemeral: dealt.split.ephemeral, open, isPart: (part: Scalar) => isPart(dealt.split, index, part) };
}

/** Each keyholder splits their card key among the others, who check their parts. One bad part voids the whole split. */
function* splitKeys(deal: Deal): Protocol {
  const { keyholders: people, keys } = deal;
  deal.escrow = deal.terms.proposal.settings.standIns && people.length >= FEWEST_FOR_ESCROW ? 'due' : 'none';
  if (deal.escrow === 'none') return;

  const splits = yield* insist({
    purpose: 'split',
    slots: slotsOf(people),
    schema: splitBody,
    judge: ({ split }, { person }, check): Judgement<{ split: Split; binding: Binding }> =>
      check(() => verifySplit(keys[person].card, people.length - 1, split, deal.bind(person)))
        ? { value: { split, binding: deal.bind(person) } }
        : { foul: 'escrow' },
    answer(me, { person }) {
      const holders = holdersOf(people, person).map((holder) => keys[holder].escrow);
      return { kind: 'split' as const, split: splitKey(me, holders, deal.bind(person)) };
    },
  });
  const escrow: Escrow = { people, splits: new Map(splits.map((split, i) => [people[i], split])) };

  const receipts = yield* insist({
    purpose: 'split',
    slots: slotsOf(people),
    schema: receiptBody,
    judge({ complaints }, { person }): Judgement<Person[]> {
      const others = holdersOf(people, person);
      if (complaints.length !== others.length) return { foul: 'malformed' };
      const just = others.every((owner, i) => {
        const complaint = complaints[i];
        if (!complaint) return true;
        const { ephemeral, open } = splitOf(escrow, owner, person);
        return (
          verifyShares(keys[person].escrow, [ephemeral], complaint, deal.bind(person)) && !open(complaint.points[0])
        );
      });
      return just ? { value: others.filter((_, i) => complaints[i]) } : { foul: 'escrow' };
    },
    answer: ({ seed, escrow: own }, { person }) => ({
      kind: 'receipt' as const,
      complaints: holdersOf(people, person).map((owner) => {
        const { ephemeral, open } = splitOf(escrow, owner, person);
        return open(times(own.secret, ephemeral)) ? null : makeShares(seed, own, [ephemeral], deal.bind(person));
      }),
    }),
  });
  const accused = receipts.flat();
  for (const person of accused) deal.name(person, 'escrow');
  deal.escrow = accused.length === 0 ? escrow : 'none';
}

/** After a keyholder's drop the others publish their parts of that key, and then split their own afresh. */
function* recoverKey(deal: Deal): Protocol {
  const { escrow, members, exposed, terms } = deal;
  const dropped = members.findIndex(({ secret }, person) => !secret && !exposed.has(person));
  if (dropped < 0) return;
  if (typeof escrow === 'string') throw new Error('A keyholder was dropped whose key nobody holds');
  const parts = yield* insist({
    purpose: 'stand-in',
    slots: slotsOf(holdersOf(escrow.people, dropped)),
    schema: partBody,
    judge: ({ part, signature }, { person }): Judgement<{ person: Person; part: Scalar; signature: Uint8Array }> =>
      splitOf(escrow, dropped, person).isPart(part) &&
      isAttested(terms.proposal.people[person].key, signature, terms.id, 'dropped', dropped)
        ? { value: { person, part, signature } }
        : { foul: 'escrow' },
    answer({ escrow: own, signer }, { person }) {
      const { ephemeral, open } = splitOf(escrow, dropped, person);
      const part = open(times(own.secret, ephemeral));
      if (!part) throw new Error('A part that was checked no longer opens');
      return { kind: 'part' as const, part, signature: attest(signer, terms.id, 'dropped', dropped) };
    },
  });
  const signatures = members.map((_, voter) => parts.find(({ person }) => person === voter)?.signature ?? null);
  deal.witnessed.push({ target: dropped, signatures });
  expose(deal, dropped, add(...parts.map(({ part }) => part)));
  yield* splitKeys(deal);
}

/** Takes a card key as public: its owner's cards turn face up, and their part of every later roll follows from it. */
function expose(deal: Deal, person: Person, secret: Scalar): void {
  const { deck, rolls } = deal;
  deal.exposed.set(person, secret);
  for (const copy of deck.copiesShownTo(person)) deck.addShare(copy, person, times(secret, copy.cipher[0]));
  const promised = deal.nextRoll.get(person);
  if (promised && !sameBytes(promised, rollCommitment(rollValue(secret, rolls), deal.bindRoll(rolls, person))))
    deal.name(person, 'reveal');
}
