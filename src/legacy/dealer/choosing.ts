import * as v from 'valibot';
import { choiceCommitment, choiceSalt } from '../../crypto/commit';
import { bytes, count, listOf, sameBytes } from '../../crypto/encoding';
import type { Secrets } from '../../crypto/keys';
import { makeShares, sharesSchema, verifyShares } from '../../crypto/shares';
import type { Copy } from '../../dealer/deck';
import { type Card, type Face, HIDDEN, type Seat, type Sight, type Tagged } from '../../engine/game';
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
} from '../../engine/position';
import { LIMITS } from '../limits';
import { ask } from './keying';
import { keysOf, type Person, runnerOf } from './roster';
import type { Commitment, Judgement, Protocol, Sitting } from './task';

/** A move, the hidden cards that it turns up, and their owner's last shares of those that still lack one. */
const played = { seat: count, move: v.unknown(), cards: listOf(count, 512), shares: v.nullable(sharesSchema) };

const choiceSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), ...played }),
  v.strictObject({ kind: v.literal('commit'), seat: count, digest: bytes(32) }),
  v.strictObject({ kind: v.picklist(['claim', 'wait']), seat: count }),
]);
const revealSchema = v.strictObject({ kind: v.literal('reveal'), ...played, salt: bytes(32) });

export type ChoiceBody = v.InferOutput<typeof choiceSchema>;
type Played = Omit<v.InferOutput<typeof revealSchema>, 'kind' | 'salt'>;

/** A refereed answer to a choice. */
export interface Choice {
  answer: Answer;
  opened: Opened;
  commitment?: Commitment;
}

export function sightFor({ position, deck }: Sitting, seat: Seat): Sight {
  return sightOf(position, [seat], deck.known);
}

/** The copies that a seat's owner must open to play these cards. None, if a card was never shown to that seat. */
function sealedCopies({ position, deck, terms }: Sitting, seat: Seat, cards: readonly Card[]): Copy[] | undefined {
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
  sitting: Sitting,
  body: Played,
  person: Person,
  check: (proof: () => boolean) => boolean,
): Judgement<Choice> {
  const { deck, terms, position } = sitting;
  const { seat, cards, shares } = body;
  const copies = sealedCopies(sitting, seat, cards);
  if (!copies || copies.length > 0 !== (shares !== null)) return { foul: 'move' };
  const faces = new Map<Card, Face>();
  if (shares) {
    const bases = copies.map((copy) => copy.cipher[0]);
    const { card: key } = keysOf(sitting.roster, terms.proposal.seats[seat].person);
    if (!check(() => verifyShares(key, bases, shares, sitting.bind(person)))) return { foul: 'share' };
    for (const [i, copy] of copies.entries()) faces.set(copy.card, deck.faceWith(copy, shares.points[i]));
  }
  const opened = cards.map((card) => [card, faces.get(card) ?? deck.open[card]] as const);
  const move = judgeMove(terms.game, position, seat, body.move, opened);
  return move ? { value: { answer: { kind: 'move', seat, move }, opened } } : { foul: 'move' };
}

export function makePlayed(
  sitting: Sitting,
  { seed, card }: Secrets,
  person: Person,
  seat: Seat,
  move: Tagged,
): Played {
  const cards = cardsOpened(sitting.terms.game, sitting.position, seat, move);
  const bases = (sealedCopies(sitting, seat, cards) ?? []).map((copy) => copy.cipher[0]);
  return { seat, move, cards, shares: bases.length > 0 ? makeShares(seed, card, bases, sitting.bind(person)) : null };
}

/** Salts derive from the card key, so that a leaver's choice can be recovered, and from the seed once that key is out. */
export function makeCommit(
  sitting: Sitting,
  { seed, card }: Secrets,
  person: Person,
  seat: Seat,
  move: Tagged,
): ChoiceBody {
  const binding = sitting.bind(person, seat);
  const salt = choiceSalt(sitting.roster.members[person].exposed ? seed : card.secret, binding);
  return { kind: 'commit', seat, digest: choiceCommitment(move, salt, binding) };
}

/** Finds a committed choice again by trying each legal one, which takes the secret behind its salt. */
export function findChoice(
  sitting: Sitting,
  seat: Seat,
  secrets: readonly Uint8Array[],
): { move: Tagged; salt: Uint8Array } | undefined {
  const commitment = sitting.commitments.get(seat);
  if (!commitment) return undefined;
  const { binding, digest } = commitment;
  const moves = sitting.terms.game.moves(sitting.position.state, seat, sightFor(sitting, seat));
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

function close(sitting: Sitting, choices: Choice[]): void {
  for (const { answer, opened, commitment } of choices) {
    for (const [card, face] of opened) sitting.deck.turnUp(card, face);
    if (commitment) sitting.commitments.set(answer.seat, commitment);
    sitting.checks.cards += opened.length;
  }
  sitting.apply(stepOf(choices));
}

/** Every claim costs the others an answer, so a seat that keeps taking its claims back is read as waiting. */
function hasWithdrawnTooOften({ terms, position, withdrawals }: Sitting, seat: Seat): boolean {
  const own = withdrawals.filter((one) => one.seat === seat);
  const lately = own.filter(({ moves }) => moves === position.moves);
  return terms.format > 1 && (own.length >= LIMITS.withdrawals.game || lately.length >= LIMITS.withdrawals.move);
}

/** One step of choices: the seats on turn, and each seat that may cut in, answer once. */
export function* choose(sitting: Sitting): Protocol {
  const asked = question(sitting.position);
  const seats = seatsAsked(asked);
  const onTurn = seatsOnTurn(asked);
  const answers = yield* ask<Choice, ChoiceBody>(sitting, () => ({
    purpose: 'move',
    slots: seats.map((seat) => ({ seat, person: runnerOf(sitting.roster, sitting.terms.proposal, seat) })),
    schema: choiceSchema,
    judge(body, { person }, check) {
      const { kind, seat } = body;
      if (kind === 'wait' ? asked.kind === 'claim' || seats.length > 1 : kind === 'claim' && mayCutIn(asked, seat)) {
        const heeded = kind === 'claim' && !hasWithdrawnTooOften(sitting, seat);
        return { value: { answer: { kind: heeded ? 'claim' : 'wait', seat }, opened: [] } };
      }
      if (!onTurn.includes(seat)) return { foul: 'out-of-turn' };
      if (body.kind === 'move' && asked.kind !== 'secret') return judgePlayed(sitting, body, person, check);
      if (body.kind !== 'commit' || asked.kind !== 'secret') return { foul: 'move' };
      const recoverable = !sitting.roster.members[person].exposed;
      const commitment = { person, binding: sitting.bind(person, seat), digest: body.digest, recoverable };
      return { value: { answer: { kind: 'commit', seat }, opened: [], commitment } };
    },
  }));
  if (asked.kind === 'claim' && answers.every(({ value }) => value.answer.kind === 'wait'))
    sitting.withdrawals.push({ seat: asked.seat, moves: sitting.position.moves });
  close(
    sitting,
    answers.map(({ value }) => value),
  );
}

/** Whoever committed reveals. For someone who has been voted out, everyone works it out from the recovered key. */
export function* reveal(sitting: Sitting): Protocol {
  const { terms, commitments, deck } = sitting;
  const committed = [...commitments].sort(([a], [b]) => a - b).map(([seat, { person }]) => ({ seat, person }));
  const isGone = (person: Person): boolean => sitting.roster.members[person].standIn !== undefined;

  const revealed = yield* ask<Choice, v.InferOutput<typeof revealSchema>>(sitting, () => ({
    purpose: 'reveal',
    slots: committed.filter(({ person }) => !isGone(person)),
    schema: revealSchema,
    judge(body, { person }, check) {
      const commitment = commitments.get(body.seat);
      const kept =
        commitment && sameBytes(commitment.digest, choiceCommitment(body.move, body.salt, commitment.binding));
      return kept ? judgePlayed(sitting, body, person, check) : { foul: 'reveal' };
    },
    answer(secrets, { person, seat = 0 }) {
      const found = findChoice(sitting, seat, [secrets.card.secret, secrets.seed]);
      if (!found) throw new Error('Our own choice is no longer legal');
      return { kind: 'reveal', ...makePlayed(sitting, secrets, person, seat, found.move), salt: found.salt };
    },
  }));

  const recovered = committed
    .filter(({ person }) => isGone(person))
    .map(({ seat, person }): Choice => {
      const { exposed } = sitting.roster.members[person];
      const found = findChoice(sitting, seat, exposed ? [exposed] : []);
      if (!found && commitments.get(seat)?.recoverable) sitting.exposures.push({ person, foul: 'reveal' });
      const move = found?.move ?? terms.game.moves(sitting.position.state, seat, sightFor(sitting, seat))[0];
      const cards = cardsOpened(terms.game, sitting.position, seat, move);
      return { answer: { kind: 'move', seat, move }, opened: cards.map((card) => [card, deck.open[card]]) };
    });
  commitments.clear();
  close(sitting, [...revealed.map(({ value }) => value), ...recovered]);
}
