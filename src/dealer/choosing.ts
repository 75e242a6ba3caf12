import * as v from 'valibot';
import type { Person } from '../agreement/acts';
import { choiceCommitment, choiceSalt } from '../crypto/commit';
import { bytes, count, listOf, sameBytes } from '../crypto/encoding';
import type { Secrets } from '../crypto/keys';
import { makeShares, sharesSchema, verifyShares } from '../crypto/shares';
import { type Card, type Face, HIDDEN, type Seat, type Sight, type Tagged } from '../engine/game';
import {
  type Answer,
  cardsOpened,
  judgeMove,
  mayCutIn,
  type Opened,
  question,
  type Step,
  seatsAsked,
  seatsOnTurn,
  sightOf,
} from '../engine/position';
import { LIMITS } from '../limits';
import { isAttested } from './attest';
import type { Commitment, Deal } from './deal';
import type { Copy } from './deck';
import { ask } from './keying';
import type { Judgement, Protocol, Task } from './task';

/** A move, the hidden cards that it turns up, and their owner's last shares of those that still lack one. */
const played = { seat: count, move: v.unknown(), cards: listOf(count, 512), shares: v.nullable(sharesSchema) };

const choiceSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), ...played }),
  v.strictObject({ kind: v.literal('commit'), seat: count, digest: bytes(32) }),
  v.strictObject({ kind: v.picklist(['claim', 'wait']), seat: count }),
  /** The bot's runner passes on the request of the person who `returns` to that seat. */
  v.strictObject({ kind: v.literal('hand-back'), seat: count, returns: count, signature: bytes(64) }),
]);
const revealSchema = v.strictObject({ kind: v.literal('reveal'), ...played, salt: bytes(32) });

export type ChoiceBody = v.InferOutput<typeof choiceSchema>;
type Played = Omit<v.InferOutput<typeof revealSchema>, 'kind' | 'salt'>;

/** A refereed answer to a choice. */
export interface Choice {
  answer: Answer;
  opened: Opened;
  commitment?: Commitment;
  handsBack?: boolean;
}

export function sightFor({ position, deck }: Deal, seat: Seat): Sight {
  return sightOf(position, [seat], deck.known);
}

/** The copies that a seat's owner must open to play these cards. None, if a card was never shown to that seat. */
function sealedCopies({ position, deck, terms }: Deal, seat: Seat, cards: readonly Card[]): Copy[] | undefined {
  const { person } = terms.proposal.seats[seat];
  const copies: Copy[] = [];
  for (const card of cards) {
    if (!(position.seenBy[card] & (1 << seat))) return undefined;
    if (deck.open[card] !== HIDDEN) continue;
    const copy = deck.copyFor(card, person);
    if (!copy) return undefined;
    copies.push(copy);
  }
  return copies;
}

function judgePlayed(
  deal: Deal,
  body: Played,
  person: Person,
  check: (proof: () => boolean) => boolean,
): Judgement<Choice> {
  const { deck, terms, position } = deal;
  const { seat, cards, shares } = body;
  const copies = sealedCopies(deal, seat, cards);
  if (!copies || copies.length > 0 !== (shares !== null)) return { foul: 'move' };
  const faces = new Map<Card, Face>();
  if (shares) {
    const bases = copies.map((copy) => copy.cipher[0]);
    const { card: key } = deal.keys[terms.proposal.seats[seat].person];
    if (!check(() => verifyShares(key, bases, shares, deal.bind(person)))) return { foul: 'share' };
    for (const [i, copy] of copies.entries()) faces.set(copy.card, deck.faceWith(copy, shares.points[i]));
  }
  const opened = cards.map((card) => [card, faces.get(card) ?? deck.open[card]] as const);
  const move = judgeMove(terms.game, position, seat, body.move, opened);
  return move ? { value: { answer: { kind: 'move', seat, move }, opened } } : { foul: 'move' };
}

export function makePlayed(deal: Deal, { seed, card }: Secrets, person: Person, seat: Seat, move: Tagged): Played {
  const cards = cardsOpened(deal.terms.game, deal.position, seat, move);
  const bases = (sealedCopies(deal, seat, cards) ?? []).map((copy) => copy.cipher[0]);
  return { seat, move, cards, shares: bases.length > 0 ? makeShares(seed, card, bases, deal.bind(person)) : null };
}

/** Salts derive from the card key, so that a leaver's choice can be recovered, and from the seed once that key is out. */
export function makeCommit(deal: Deal, { seed, card }: Secrets, person: Person, seat: Seat, move: Tagged): ChoiceBody {
  const binding = deal.bind(person, seat);
  const salt = choiceSalt(deal.members[person].secret ? card.secret : seed, binding);
  return { kind: 'commit', seat, digest: choiceCommitment(move, salt, binding) };
}

/** Finds a committed choice again by trying each legal one, which takes the secret behind its salt. */
export function findChoice(
  deal: Deal,
  seat: Seat,
  secrets: readonly Uint8Array[],
): { move: Tagged; salt: Uint8Array } | undefined {
  const commitment = deal.commitments.get(seat);
  if (!commitment) return undefined;
  const { binding, digest } = commitment;
  const moves = deal.terms.game.moves(deal.position.state, seat, sightFor(deal, seat));
  for (const salt of secrets.map((secret) => choiceSalt(secret, binding))) {
    const move = moves.find((legal) => sameBytes(choiceCommitment(legal, salt, binding), digest));
    if (move) return { move, salt };
  }
  return undefined;
}

export function stepOf(choices: readonly Choice[]): Step {
  return {
    kind: 'answers',
    answers: choices.map(({ answer }) => answer),
    opened: choices.flatMap(({ opened }) => opened),
  };
}

function close(deal: Deal, choices: Choice[]): void {
  for (const { answer, opened, commitment } of choices) {
    for (const [card, face] of opened) deal.deck.turnUp(card, face);
    if (commitment) deal.commitments.set(answer.seat, commitment);
    deal.checks.cards += opened.length;
  }
  deal.apply(stepOf(choices));
}

/** Every claim costs the others an answer, so whoever keeps taking a seat's claims back is read as waiting. */
export function mayClaim(deal: Deal, seat: Seat): boolean {
  const own = deal.withdrawals.filter((one) => one.seat === seat && one.person === deal.runnerOf(seat));
  const lately = own.filter(({ moves }) => moves === deal.position.moves);
  return own.length < LIMITS.withdrawals.game && lately.length < LIMITS.withdrawals.move;
}

/** A seat goes back only to the person who is out of it, at their own request, and not in the middle of its claim. */
export function mayHandBack(deal: Deal, seat: Seat, returns: Person, request: Uint8Array): boolean {
  const { id, proposal } = deal.terms;
  const { person, bot } = proposal.seats[seat];
  if (bot || person !== returns || !deal.members[person].out || question(deal.position).kind === 'claim') return false;
  return isAttested(proposal.people[person].key, request, id, 'back', deal.dropsOf(person));
}

/** One step of choices: the seats on turn, and each seat that may cut in, answer once. */
export function* choose(deal: Deal): Protocol {
  const asked = question(deal.position);
  const seats = seatsAsked(asked);
  const onTurn = seatsOnTurn(asked);
  const answers = yield* ask<Choice, ChoiceBody>(deal, () => ({
    purpose: 'move',
    slots: seats.map((seat) => ({ seat, person: deal.runnerOf(seat) })),
    schema: choiceSchema,
    judge(body, { person }, check) {
      const { kind, seat } = body;
      if (kind === 'hand-back') {
        const choice: Choice = { answer: { kind: 'wait', seat }, opened: [], handsBack: true };
        return mayHandBack(deal, seat, body.returns, body.signature) ? { value: choice } : { foul: 'move' };
      }
      if (kind === 'wait' ? asked.kind === 'claim' || seats.length > 1 : kind === 'claim' && mayCutIn(asked, seat)) {
        const heeded = kind === 'claim' && mayClaim(deal, seat);
        return { value: { answer: { kind: heeded ? 'claim' : 'wait', seat }, opened: [] } };
      }
      if (!onTurn.includes(seat)) return { foul: 'out-of-turn' };
      if (body.kind === 'move' && asked.kind !== 'secret') return judgePlayed(deal, body, person, check);
      if (body.kind !== 'commit' || asked.kind !== 'secret') return { foul: 'move' };
      const recoverable = deal.members[person].secret;
      const commitment = { person, binding: deal.bind(person, seat), digest: body.digest, recoverable };
      return { value: { answer: { kind: 'commit', seat }, opened: [], commitment } };
    },
  }));
  if (asked.kind === 'claim' && answers.every(({ value }) => value.answer.kind === 'wait'))
    deal.withdrawals.push({ seat: asked.seat, person: deal.runnerOf(asked.seat), moves: deal.position.moves });
  close(
    deal,
    answers.map(({ value }) => value),
  );
}

/**
 * Whoever committed reveals: the keyholders first, since no lock holds anybody else back, and until then a drop could
 * still void a commitment. For someone who has been dropped, everyone works it out from the recovered key.
 */
export function* reveal(deal: Deal): Protocol {
  const { terms, commitments, deck } = deal;
  const committed = [...commitments].sort(([a], [b]) => a - b).map(([seat, { person }]) => ({ seat, person }));
  const isGone = (person: Person): boolean => deal.members[person].out;

  const taskFor = (secret: boolean): Task<Choice, v.InferOutput<typeof revealSchema>> => ({
    purpose: 'reveal',
    slots: committed.filter(({ person }) => !isGone(person) && deal.members[person].secret === secret),
    schema: revealSchema,
    judge(body, { person }, check) {
      const commitment = commitments.get(body.seat);
      const kept =
        commitment && sameBytes(commitment.digest, choiceCommitment(body.move, body.salt, commitment.binding));
      return kept ? judgePlayed(deal, body, person, check) : { foul: 'reveal' };
    },
    answer(me, { person, seat = 0 }) {
      const found = findChoice(deal, seat, [me.card.secret, me.seed]);
      if (!found) throw new Error('Our own choice is no longer legal');
      return { kind: 'reveal', ...makePlayed(deal, me, person, seat, found.move), salt: found.salt };
    },
  });
  const revealed = [...(yield* ask(deal, () => taskFor(true))), ...(yield* ask(deal, () => taskFor(false)))];

  const recovered = committed
    .filter(({ seat }) => !revealed.some(({ value }) => value.answer.seat === seat))
    .map(({ seat, person }): Choice => {
      const exposed = deal.exposed.get(person);
      const found = findChoice(deal, seat, exposed ? [exposed] : []);
      if (!found && commitments.get(seat)?.recoverable) deal.name(person, 'reveal');
      const move = found?.move ?? terms.game.moves(deal.position.state, seat, sightFor(deal, seat))[0];
      const cards = cardsOpened(terms.game, deal.position, seat, move);
      return { answer: { kind: 'move', seat, move }, opened: cards.map((card) => [card, deck.open[card]]) };
    });
  commitments.clear();
  close(
    deal,
    [...revealed.map(({ value }) => value), ...recovered].sort((a, b) => a.answer.seat - b.answer.seat),
  );
}
