import * as v from 'valibot';
import type { Person } from '../agreement/acts';
import { rollCommitment, rollDice, rollValue } from '../crypto/commit';
import type { Cipher } from '../crypto/elgamal';
import { bytes, listOf, sameBytes } from '../crypto/encoding';
import { type Point, plus, times } from '../crypto/group';
import { makeShares, sharesSchema, verifyShares } from '../crypto/shares';
import { shuffle, shuffleSchema, verifyShuffle } from '../crypto/shuffle';
import { type Card, HIDDEN, type Showing } from '../engine/game';
import type { Deal } from './deal';
import type { Copy } from './deck';
import { ask } from './keying';
import { type Judgement, type Protocol, slotsOf } from './task';

const shufflesBody = v.strictObject({ kind: v.literal('shuffles'), shuffles: listOf(shuffleSchema, 64) });
const sharesBody = v.strictObject({ kind: v.literal('shares'), shares: sharesSchema });
const rollBody = v.strictObject({ kind: v.literal('roll'), value: bytes(32), next: bytes(32) });

interface Pile {
  index: number;
  ciphers: Cipher[];
  shuffledBy: Person[];
}

/** Every keyholder shuffles every pile. Each pile starts with a different person, so they go round side by side. */
function* mix(deal: Deal, inputs: Cipher[][]): Protocol<Cipher[][]> {
  const key = plus(...deal.keys.map(({ card }) => card));
  const piles = inputs.map((ciphers, index): Pile => ({ index, ciphers, shuffledBy: [] }));
  const nextShuffler = ({ index, ciphers, shuffledBy }: Pile): Person | undefined => {
    const people = ciphers.length > 0 ? deal.keyholders : [];
    return people.map((_, i) => people[(index + i) % people.length]).find((person) => !shuffledBy.includes(person));
  };
  const pilesOf = (person: Person) => piles.filter((pile) => nextShuffler(pile) === person);

  while (piles.some((pile) => nextShuffler(pile) !== undefined)) {
    const round = yield* ask(deal, () => ({
      purpose: 'shuffle',
      slots: slotsOf(deal.keyholders.filter((person) => pilesOf(person).length > 0)),
      schema: shufflesBody,
      judge({ shuffles }, { person }, check): Judgement<{ pile: Pile; output: Cipher[] }[]> {
        const own = pilesOf(person);
        const sound =
          shuffles.length === own.length &&
          own.every((pile, i) =>
            check(() => verifyShuffle(key, pile.ciphers, shuffles[i], deal.bind(person, pile.index))),
          );
        return sound ? { value: own.map((pile, i) => ({ pile, output: shuffles[i].output })) } : { foul: 'shuffle' };
      },
      answer: ({ seed }, { person }) => ({
        kind: 'shuffles' as const,
        shuffles: pilesOf(person).map((pile) => shuffle(seed, key, pile.ciphers, deal.bind(person, pile.index))),
      }),
    }));
    for (const { person, value } of round) {
      for (const { pile, output } of value) {
        pile.ciphers = output;
        pile.shuffledBy.push(person);
        deal.checks.shuffles++;
      }
    }
  }
  return piles.map((pile) => pile.ciphers);
}

export function* shufflePiles(deal: Deal, piles: Card[][]): Protocol {
  const { deck, observer } = deal;
  const inputs = piles.map((pile) => pile.map((card) => deck.cipher(card)));
  const outputs = (yield* mix(deal, inputs)).flat();
  for (const [i, card] of piles.flat().entries()) {
    deck.replace(card, outputs[i]);
    if (observer.jointSecret) deck.read(card, observer.jointSecret);
  }
  deal.apply({ kind: 'shuffled' });
}

/** Picks the copy that each showing opens. A card that somebody else has seen is first re-encrypted by everyone. */
function* chooseCopies(deal: Deal, showings: Showing[]): Protocol<{ copy: Copy; viewer: Person | null }[]> {
  const { deck, terms } = deal;
  const chosen: { copy: Copy; viewer: Person | null }[] = [];
  const seenBefore: { card: Card; viewer: Person }[] = [];
  for (const { cards, to } of showings) {
    const viewer = to === 'all' ? null : terms.proposal.seats[to].person;
    for (const card of cards) {
      if (deck.open[card] !== HIDDEN || (viewer !== null && deck.copyFor(card, viewer))) continue;
      const copy = deck.firstCopy(card);
      if (viewer !== null && copy.viewer !== null) seenBefore.push({ card, viewer });
      else {
        copy.viewer ??= viewer;
        chosen.push({ copy, viewer });
      }
    }
  }
  const piles = seenBefore.map(({ card }) => [deck.cipher(card)]);
  const fresh = piles.length > 0 ? (yield* mix(deal, piles)).flat() : [];
  return [
    ...chosen,
    ...seenBefore.map(({ card, viewer }, i) => ({ copy: deck.addCopy(card, fresh[i], viewer), viewer })),
  ];
}

/** Everyone but a card's viewer publishes their share of it. A leaver's shares come from their recovered key. */
export function* showCards(deal: Deal, showings: Showing[]): Protocol {
  const { deck, observer } = deal;
  const chosen = yield* chooseCopies(deal, showings);
  const owed = (person: Person): Copy[] =>
    chosen.filter(({ copy, viewer }) => viewer !== person && copy.missing.includes(person)).map(({ copy }) => copy);
  const bases = (person: Person): Point[] => owed(person).map((copy) => copy.cipher[0]);

  const published = yield* ask(deal, () => ({
    purpose: 'cards',
    slots: slotsOf(deal.keyholders.filter((person) => owed(person).length > 0)),
    schema: sharesBody,
    judge: ({ shares }, { person }, check): Judgement<Point[]> =>
      check(() => verifyShares(deal.keys[person].card, bases(person), shares, deal.bind(person)))
        ? { value: shares.points }
        : { foul: 'share' },
    answer: ({ seed, card }, { person }) => ({
      kind: 'shares' as const,
      shares: makeShares(seed, card, bases(person), deal.bind(person)),
    }),
  }));

  for (const { person, value } of published)
    for (const [i, copy] of owed(person).entries()) deck.addShare(copy, person, value[i]);
  for (const [person, exposed] of deal.exposed) {
    for (const { copy } of chosen) deck.addShare(copy, person, times(exposed, copy.cipher[0]));
  }
  for (const { copy, viewer } of chosen) if (viewer === observer.me?.person) deck.look(copy, observer.me.card.secret);
  deal.checks.cards += chosen.length;
  const forAll = showings.flatMap(({ cards, to }) => (to === 'all' ? cards : []));
  deal.apply({ kind: 'shown', opened: forAll.map((card) => [card, deck.open[card]]) });
}

/** Everyone reveals the value that they committed to earlier, and commits to the next. */
export function* roll(deal: Deal, sides: number[]): Protocol {
  const { rolls, nextRoll } = deal;
  const revealed = yield* ask(deal, () => ({
    purpose: 'dice',
    slots: slotsOf(deal.keyholders),
    schema: rollBody,
    judge(body, { person }): Judgement<v.InferOutput<typeof rollBody>> {
      const promised = nextRoll.get(person);
      const kept = promised && sameBytes(promised, rollCommitment(body.value, deal.bindRoll(rolls, person)));
      return kept ? { value: body } : { foul: 'reveal' };
    },
    answer: ({ card }, { person }) => ({
      kind: 'roll' as const,
      value: rollValue(card.secret, rolls),
      next: rollCommitment(rollValue(card.secret, rolls + 1), deal.bindRoll(rolls + 1, person)),
    }),
  }));

  const values = deal.members.map((): Uint8Array => new Uint8Array());
  for (const [person, exposed] of deal.exposed) values[person] = rollValue(exposed, rolls);
  for (const { person, value } of revealed) {
    values[person] = value.value;
    nextRoll.set(person, value.next);
  }
  deal.rolls++;
  deal.checks.rolls++;
  deal.apply({ kind: 'random', values: rollDice(values, sides, deal.bindRoll(rolls)) });
}
