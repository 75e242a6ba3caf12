import * as v from 'valibot';
import { sameBytes } from '../crypto/encoding';
import { type Scalar, scalarSchema, timesBase } from '../crypto/group';
import type { Outcome } from '../engine/game';
import { same } from '../engine/plain';
import { choose, reveal } from './choosing';
import { roll, showCards, shufflePiles } from './dealing';
import { publishKeys } from './keying';
import { keysOf, present } from './roster';
import { type Protocol, type Sitting, slotsOf, type Task } from './task';

const resultSchema = v.strictObject({ kind: v.literal('result'), outcome: v.unknown(), secret: scalarSchema });

/** The sealed dealer: a whole game as a sequence of steps. It gives the last step, which never has to close. */
export function* sealedGame(sitting: Sitting): Protocol<Task> {
  yield* publishKeys(sitting);
  for (;;) {
    const { need } = sitting.position;
    if (need.kind === 'over') return resultTask(sitting);
    if (need.kind === 'shuffle') yield* shufflePiles(sitting, need.piles);
    else if (need.kind === 'show') yield* showCards(sitting, need.showings);
    else if (need.kind === 'random') yield* roll(sitting, need.sides);
    else if (need.kind === 'reveal') yield* reveal(sitting);
    else yield* choose(sitting);
  }
}

export function outcomeOf({ terms, position }: Sitting): Outcome {
  return terms.game.outcome(position.state, position.open);
}

/** Each person signs the result and publishes their card key. The game stands whether or not they do. */
function resultTask(sitting: Sitting): Task<Scalar, v.InferOutput<typeof resultSchema>> {
  const outcome = outcomeOf(sitting);
  return {
    purpose: 'result',
    slots: slotsOf(present(sitting.roster)),
    schema: resultSchema,
    judge: (body, { person }) =>
      same(outcome, body.outcome) && sameBytes(timesBase(body.secret), keysOf(sitting.roster, person).card)
        ? { value: body.secret }
        : { foul: 'result' },
    answer: ({ card }) => ({ kind: 'result', outcome, secret: card.secret }),
  };
}
