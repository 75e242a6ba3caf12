import * as v from 'valibot';
import { rollCommitment, rollValue } from '../../crypto/commit';
import { bytes, listOf, sameBytes } from '../../crypto/encoding';
import { isPart, openPart, type Split, splitKey, splitSchema, verifySplit } from '../../crypto/escrow';
import { add, type Point, pointSchema, type Scalar, scalarSchema, times, timesBase } from '../../crypto/group';
import { type Binding, proofSchema, proveKey, verifyKey } from '../../crypto/keys';
import { makeShares, sharesSchema, verifyShares } from '../../crypto/shares';
import { LIMITS } from '../limits';
import { dealers, type Escrow, keysOf, type Person, unrecovered, withMember } from './roster';
import { attempt, type Judgement, type Protocol, type Sitting, slotsOf, type Task } from './task';

const provenKey = v.strictObject({ key: pointSchema, proof: proofSchema });
const keysSchema = v.strictObject({ kind: v.literal('keys'), card: provenKey, escrow: provenKey, roll: bytes(32) });
const splitBody = v.strictObject({ kind: v.literal('split'), split: splitSchema });
const receiptSchema = v.strictObject({
  kind: v.literal('receipt'),
  /** For each other dealer in turn: null, or the agreed point that shows everyone their bad part. */
  complaints: listOf(v.nullable(sharesSchema), LIMITS.people),
});
const partSchema = v.strictObject({ kind: v.literal('part'), part: scalarSchema });

/** Splitting a key between two people would hand it to the other. */
const FEWEST_FOR_ESCROW = 3;

/**
 * Asks a step until it closes, and gives the task with its values. A vote may overtake it and change who deals, so
 * the task is made anew each time.
 */
export function* ask<Value, Body>(
  sitting: Sitting,
  make: () => Task<Value, Body>,
): Protocol<{ person: Person; value: Value }[]> {
  for (;;) {
    const task = make();
    const values = yield* attempt(task);
    if (values) return values.map((value, i) => ({ person: task.slots[i].person, value }));
    yield* regroup(sitting);
  }
}

/** Everyone publishes their keys with proof that they know them, or the last could choose the joint key. */
export function* publishKeys(sitting: Sitting): Protocol {
  const published = yield* ask(
    sitting,
    (): Task<v.InferOutput<typeof keysSchema>, v.InferOutput<typeof keysSchema>> => ({
      purpose: 'keys',
      slots: slotsOf(dealers(sitting.roster)),
      schema: keysSchema,
      judge: (body, { person }, check) =>
        (['card', 'escrow'] as const).every((use) =>
          check(() => verifyKey(body[use].key, body[use].proof, sitting.bind(person, use))),
        )
          ? { value: body }
          : { foul: 'key' },
      answer: ({ seed, card, escrow }, { person }) => ({
        kind: 'keys',
        card: { key: card.key, proof: proveKey(seed, card, sitting.bind(person, 'card')) },
        escrow: { key: escrow.key, proof: proveKey(seed, escrow, sitting.bind(person, 'escrow')) },
        roll: rollCommitment(rollValue(card.secret, 0), sitting.bindRoll(0, person)),
      }),
    }),
  );
  for (const { person, value } of published) {
    sitting.roster = withMember(sitting.roster, person, { keys: { card: value.card.key, escrow: value.escrow.key } });
    sitting.nextRoll.set(person, value.roll);
  }
  yield* splitKeys(sitting);
}

function holdersOf(escrow: Pick<Escrow, 'people'>, dealer: Person): Person[] {
  return escrow.people.filter((person) => person !== dealer);
}

function splitOf(escrow: Escrow, dealer: Person, holder: Person) {
  const dealt = escrow.splits.get(dealer);
  if (!dealt) throw new Error('A dealer has no split');
  const index = holdersOf(escrow, dealer).indexOf(holder);
  const open = (agreed: Point): Scalar | undefined => openPart(dealt.split, index, agreed, dealt.binding);
  return { ephemeral: dealt.split.ephemeral, open, isPart: (part: Scalar) => isPart(dealt.split, index, part) };
}

/** Asks a step of a split until it closes. Gives nothing if somebody resigns, since the split must then start anew. */
function* askOfSplit<Value, Body>(sitting: Sitting, task: Task<Value, Body>): Protocol<Value[] | undefined> {
  while (!sitting.splitDue) {
    const values = yield* attempt(task);
    if (values) return values;
  }
  return undefined;
}

function* splitKeys(sitting: Sitting): Protocol {
  do {
    sitting.splitDue = false;
    const people = dealers(sitting.roster);
    if (sitting.terms.proposal.settings.standIns && people.length >= FEWEST_FOR_ESCROW)
      yield* splitAmong(sitting, people);
  } while (sitting.splitDue);
}

/** Each dealer splits their card key among the others, who check their parts. One bad part voids the whole split. */
function* splitAmong(sitting: Sitting, people: Person[]): Protocol {
  const keys = (person: Person) => keysOf(sitting.roster, person);

  const splits = yield* askOfSplit(sitting, {
    purpose: 'keys',
    slots: slotsOf(people),
    schema: splitBody,
    judge: ({ split }, { person }, check): Judgement<{ split: Split; binding: Binding }> =>
      check(() => verifySplit(keys(person).card, people.length - 1, split, sitting.bind(person)))
        ? { value: { split, binding: sitting.bind(person) } }
        : { foul: 'escrow' },
    answer(secrets, { person }) {
      const holders = holdersOf({ people }, person).map((holder) => keys(holder).escrow);
      return { kind: 'split' as const, split: splitKey(secrets, holders, sitting.bind(person)) };
    },
  });
  if (!splits) return;
  const escrow: Escrow = { people, splits: new Map(splits.map((split, i) => [people[i], split])) };

  const receipts = yield* askOfSplit(sitting, {
    purpose: 'keys',
    slots: slotsOf(people),
    schema: receiptSchema,
    judge({ complaints }, { person }): Judgement<Person[]> {
      const others = holdersOf(escrow, person);
      if (complaints.length !== others.length) return { foul: 'malformed' };
      const just = others.every((dealer, i) => {
        const complaint = complaints[i];
        if (!complaint) return true;
        const { ephemeral, open } = splitOf(escrow, dealer, person);
        return (
          verifyShares(keys(person).escrow, [ephemeral], complaint, sitting.bind(person)) && !open(complaint.points[0])
        );
      });
      return just ? { value: others.filter((_, i) => complaints[i]) } : { foul: 'escrow' };
    },
    answer: ({ seed, escrow: own }, { person }) => ({
      kind: 'receipt' as const,
      complaints: holdersOf(escrow, person).map((dealer) => {
        const { ephemeral, open } = splitOf(escrow, dealer, person);
        return open(times(own.secret, ephemeral)) ? null : makeShares(seed, own, [ephemeral], sitting.bind(person));
      }),
    }),
  });
  if (!receipts) return;
  const accused = receipts.flat();
  for (const person of accused) sitting.exposures.push({ person, foul: 'escrow' });
  if (accused.length === 0) sitting.roster = { ...sitting.roster, escrow };
}

/** After a step that a vote or a resignation closed: recovers a leaver's key, and splits the others' afresh. */
function* regroup(sitting: Sitting): Protocol {
  yield* recoverKey(sitting);
  // Somebody may resign before the keys are published, and those are split once they are.
  if (sitting.splitDue && sitting.roster.members.every(({ keys }) => keys)) yield* splitKeys(sitting);
}

/** After a vote for a stand-in, the others publish their parts of the leaver's key. */
function* recoverKey(sitting: Sitting): Protocol {
  const { members, escrow } = sitting.roster;
  const leaver = unrecovered(sitting.roster);
  if (leaver === undefined || !escrow) return;
  sitting.roster = { members };

  let parts: Scalar[] | null = null;
  while (!parts && !sitting.splitDue) {
    parts = yield* attempt({
      purpose: 'stand-in',
      slots: slotsOf(holdersOf(escrow, leaver)),
      schema: partSchema,
      judge: ({ part }, { person }): Judgement<Scalar> =>
        splitOf(escrow, leaver, person).isPart(part) ? { value: part } : { foul: 'escrow' },
      answer({ escrow: own }, { person }) {
        const { ephemeral, open } = splitOf(escrow, leaver, person);
        const part = open(times(own.secret, ephemeral));
        if (!part) throw new Error('A part that was checked no longer opens');
        return { kind: 'part' as const, part };
      },
    });
  }

  if (parts) expose(sitting, leaver, add(...parts));
}

/** Takes a card key as public: its owner's cards turn face up, and their part of every later roll follows from it. */
export function expose(sitting: Sitting, person: Person, secret: Scalar): void {
  const key = timesBase(secret);
  const keys = sitting.roster.members[person].keys ?? { card: key, escrow: key };
  sitting.roster = { members: withMember(sitting.roster, person, { exposed: secret, keys }).members };
  sitting.splitDue = true;
  for (const copy of sitting.deck.copiesShownTo(person))
    sitting.deck.addShare(copy, person, times(secret, copy.cipher[0]));
  const promised = sitting.nextRoll.get(person);
  const derived = rollCommitment(rollValue(secret, sitting.rolls), sitting.bindRoll(sitting.rolls, person));
  if (promised && !sameBytes(promised, derived)) sitting.exposures.push({ person, foul: 'reveal' });
}
