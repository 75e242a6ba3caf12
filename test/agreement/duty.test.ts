import { expect, test } from 'vitest';
import * as code from './code';
import { follow } from './toy';
import { actOf, answerOf, ledgerOf } from './views';

const TABLE = { people: 3, steps: [[2], [0, 1, 2]] };
const KEEN = { wants: () => true, isFresh: () => true };
const at = (ballot) => ({ step: 0, running: '', ballot });

/** Two ballots on the third person have died at step 0, and the other two wish again. */
const THIRD_BALLOT = [0, 1]
  .flatMap((ballot) => [
    ...[0, 1].map((person) => actOf('wish', person, 'phone', at(ballot), { target: 2 })),
    actOf('lock', 1, 'phone', at(ballot), { target: 2 }),
    actOf('no', 0, 'phone', at(ballot)),
  ])
  .concat([0, 1].map((person) => actOf('wish', person, 'phone', at(2), { target: 2 })));
const FURTHER = answerOf(0, 'laptop', { step: 1, running: '/2,left', ballot: 0 }, {}, 'deal');
const LOCK = actOf('lock', 1, 'phone', at(2), { target: 2 });

function dutyAfter(...more) {
  return code.dutyOf(follow(code, TABLE, ledgerOf(code, [...THIRD_BALLOT, ...more])), 0, KEEN);
}

test('a device begins no lock at a step that another device of its person has gone past', () => {
  expect(dutyAfter()).toEqual({ kind: 'lock', target: 2 });
  expect(dutyAfter(FURTHER)).toBeUndefined();
});

test('and it says no to somebody else’s', () => {
  expect(dutyAfter(LOCK)).toEqual({ kind: 'lock', target: 2 });
  expect(dutyAfter(LOCK, FURTHER)).toEqual({ kind: 'no' });
});

test('a device answers nothing until it has come as far as its person has', () => {
  const dutyOf = (...acts) => code.dutyOf(follow(code, TABLE, ledgerOf(code, acts)), 2, KEEN);
  expect(dutyOf()).toMatchObject({ kind: 'answer' });
  expect(dutyOf(answerOf(2, 'laptop', FURTHER, {}, 'deal'))).toBeUndefined();
});
