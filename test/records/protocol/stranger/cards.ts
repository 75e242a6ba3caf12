// "Shuffles" and "Shares": the copies of each card, and the steps that shuffle, show and open them.
import { hex, IDENTITY, isList, need, P, point, range, sum } from './encoding.ts';
import { needBody } from './keys.ts';
import { checkShares, checkShuffle } from './proofs.ts';
import { slotsOf } from './steps.ts';

const copyOf = (sealed, reader = null) => ({ sealed, reader, shares: new Map() });
const basesOf = (copies) => copies.map((copy) => copy.sealed[0]);

export class Cards {
  /** `ask` is the game's way to ask a step that a drop may close. */
  constructor(steps, keys, ask, count) {
    this.steps = steps;
    this.keys = keys;
    this.ask = ask;
    this.cards = range(count).map((face) => ({ face, copies: [] }));
    this.faces = new Map(range(count).map((face) => [hex(P('face', face).toBytes()), face]));
  }

  lacks(copy, person) {
    return !copy.shares.has(person) && !this.keys.recovered.has(person);
  }

  /** The card's face if it is public, or null. */
  face(id) {
    const card = this.cards[id];
    if (card.face !== null) return card.face;
    const { people } = this.steps;
    const copy = card.copies.find((candidate) => !people.some((person) => this.lacks(candidate, person)));
    if (!copy) return null;
    const [a, b] = copy.sealed.map(point);
    const shares = people.map((person) => copy.shares.get(person) ?? a.multiplyUnsafe(this.keys.recovered.get(person)));
    card.face = this.faces.get(hex(b.subtract(sum(shares)).toBytes()));
    need(card.face !== undefined, `card ${id} opens to no face`);
    return card.face;
  }

  /** Has every keyholder shuffle every pile of sealed cards, and returns the outputs. */
  mix(inputs, seen) {
    const { steps } = this;
    const piles = inputs.map((cards, i) => ({ i, cards, done: new Set() }));
    const next = ({ i, cards, done }) => {
      const { keyholders } = steps;
      const order = keyholders.map((_, k) => keyholders[(i + k) % keyholders.length]);
      return cards.length === 0 ? undefined : order.find((person) => !done.has(person));
    };
    const pilesOf = (person) => piles.filter((pile) => next(pile) === person);
    const slots = () =>
      steps.keyholders.map((person) => ({ person, piles: pilesOf(person) })).filter((slot) => slot.piles.length > 0);
    const check = (body, { person, piles }) => {
      needBody(body, 'shuffles', 'shuffles');
      need(isList(body.shuffles, piles.length), 'not one shuffle for each pile');
      piles.forEach(({ i, cards }, k) => {
        checkShuffle(steps.binding(person, i), this.keys.joint, cards, body.shuffles[k]);
      });
    };
    for (const _round of steps.people) {
      for (const { person, piles, body } of this.ask('shuffles', slots, check, seen)) {
        piles.forEach((pile, k) => {
          pile.cards = body.shuffles[k].output;
          pile.done.add(person);
        });
      }
    }
    return piles.map((pile) => pile.cards);
  }

  shuffle(piles) {
    const input = (id) => {
      const face = this.face(id);
      return face === null ? this.cards[id].copies[0].sealed : [IDENTITY.toBytes(), P('face', face).toBytes()];
    };
    const inputs = piles.map((pile) => pile.map(input));
    this.mix(inputs, true).forEach((output, i) => {
      output.forEach((sealed, place) => {
        this.cards[piles[i][place]] = { face: null, copies: [copyOf(sealed)] };
      });
    });
  }

  show(showings) {
    const { steps } = this;
    const listed = new Set();
    const recopied = [];
    for (const { cards, to } of showings) {
      const reader = to === 'all' ? 'all' : steps.saved.proposal.seats[to].person;
      for (const id of cards) {
        const { copies } = this.cards[id];
        if (this.face(id) !== null || copies.some((copy) => copy.reader === reader)) continue;
        const [first] = copies;
        if (first.reader === null || reader === 'all') {
          first.reader = reader;
          listed.add(first);
        } else {
          copies.push(copyOf(first.sealed, reader));
          recopied.push(copies.at(-1));
        }
      }
    }
    const singles = recopied.map((copy) => [copy.sealed]);
    this.mix(singles, false).forEach(([sealed], i) => {
      steps.note('new copy');
      recopied[i].sealed = sealed;
      listed.add(recopied[i]);
    });

    const owed = (person) => [...listed].filter((copy) => copy.reader !== person && this.lacks(copy, person));
    const slots = () => slotsOf(steps.keyholders.filter((person) => owed(person).length > 0));
    const check = (body, { person }) => {
      needBody(body, 'shares', 'shares');
      return this.checkShares(person, owed(person), body.shares);
    };
    for (const { value } of this.ask('shares', slots, check, true)) this.take(value);
  }

  checkShares(person, copies, shares) {
    const points = checkShares(this.steps.binding(person), this.keys.card[person], basesOf(copies), shares);
    return copies.map((copy, i) => ({ copy, person, share: points[i] }));
  }

  /** The shares with which a move opens its cards, to `take` once the step has closed. */
  checkOpening({ seat, cards, shares }, person) {
    need(Array.isArray(cards) && cards.every((id) => Number.isInteger(id) && this.cards[id]), 'no such card');
    const reader = this.steps.saved.proposal.seats[seat].person;
    const hidden = cards.filter((id) => this.face(id) === null);
    const copies = hidden.map((id) => this.cards[id].copies.find((copy) => copy.reader === reader));
    need(!copies.includes(undefined), 'a move opens a card that its seat was never shown');
    need((shares === null) === (copies.length === 0), 'shares must be null just when nothing is opened');
    return shares === null ? [] : this.checkShares(person, copies, shares);
  }

  take(shares) {
    for (const { copy, person, share } of shares) copy.shares.set(person, share);
  }

  opened(ids) {
    return ids.map((id) => [id, this.face(id)]);
  }
}
