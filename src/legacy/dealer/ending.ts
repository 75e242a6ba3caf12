import * as v from 'valibot';
import { sameBytes } from '../../crypto/encoding';
import { type Scalar, scalarSchema, timesBase } from '../../crypto/group';
import type { Outcome, Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { same } from '../../engine/plain';
import { dealers, keysOf, type Person, present } from './roster';
import { attempt, type Protocol, type Sitting, slotsOf, type Task } from './task';

const resultSchema = v.strictObject({ kind: v.literal('result'), outcome: v.unknown() });
const unsealSchema = v.strictObject({ kind: v.literal('unseal'), secret: scalarSchema });
const formerResultSchema = v.strictObject({ ...resultSchema.entries, secret: scalarSchema });

/** The game's own outcome, except that a resigner never wins. A game that resigning ended has no scores. */
export function outcomeOf({ terms, position, roster, resigned }: Sitting): Outcome {
  const { seats } = terms.proposal;
  const eligible = range(seats.length).filter(
    (seat) => seats[seat].bot || !roster.members[seats[seat].person].resigned,
  );
  if (resigned) {
    const remaining = eligible.filter((seat) => !seats[seat].bot && present(roster).includes(seats[seat].person));
    return { scores: seats.map(() => 0), winners: roster.members.length > 1 ? remaining : eligible };
  }
  const { scores, winners } = terms.game.outcome(position.state, position.open);
  const standing = winners.filter((seat) => eligible.includes(seat));
  return {
    scores,
    winners: standing.length > 0 || winners.length === 0 ? standing : runnersUp(scores, winners[0], eligible),
  };
}

/** The scores nearest the winner's are the next best, whether the game is won by the most or by the fewest. */
function runnersUp(scores: readonly number[], winner: Seat, seats: readonly Seat[]): Seat[] {
  const gap = (seat: Seat): number => Math.abs(scores[seat] - scores[winner]);
  return seats.filter((seat) => gap(seat) === Math.min(...seats.map(gap)));
}

export function isCardKey({ roster }: Sitting, person: Person, secret: Scalar): boolean {
  return sameBytes(timesBase(secret), keysOf(roster, person).card);
}

/**
 * Everyone present signs the result. Only when all have, so that no step can be reopened, do they publish their card
 * keys, which let a replay show every hand. The game stands whether or not they do either.
 */
export function* endGame(sitting: Sitting): Protocol<Task> {
  const outcome = outcomeOf(sitting);
  const signers = slotsOf(present(sitting.roster));
  if (sitting.terms.format === 1) {
    const former: Task<Scalar, v.InferOutput<typeof formerResultSchema>> = {
      purpose: 'result',
      slots: signers,
      schema: formerResultSchema,
      judge: (body, { person }) =>
        same(outcome, body.outcome) && isCardKey(sitting, person, body.secret)
          ? { value: body.secret }
          : { foul: 'result' },
      answer: ({ card }) => ({ kind: 'result', outcome, secret: card.secret }),
    };
    return former;
  }
  yield* attempt({
    purpose: 'result',
    slots: signers,
    schema: resultSchema,
    judge: (body) => (same(outcome, body.outcome) ? { value: true } : { foul: 'result' }),
    answer: () => ({ kind: 'result' as const, outcome }),
  });
  const unseal: Task<Scalar, v.InferOutput<typeof unsealSchema>> = {
    purpose: 'unseal',
    slots: slotsOf(dealers(sitting.roster).filter((person) => sitting.roster.members[person].keys)),
    schema: unsealSchema,
    judge: ({ secret }, { person }) => (isCardKey(sitting, person, secret) ? { value: secret } : { foul: 'key' }),
    answer: ({ card }) => ({ kind: 'unseal', secret: card.secret }),
  };
  return unseal;
}
