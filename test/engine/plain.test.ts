import { expect, test } from 'vitest';
import { copy, same } from '../../src/engine/plain';

test.each([
  [1, 1, true],
  [null, null, true],
  [{ a: 1, b: [2, { c: null }] }, { b: [2, { c: null }], a: 1 }, true],
  [1, '1', false],
  [0, false, false],
  [null, undefined, false],
  [null, {}, false],
  [{}, null, false],
  [[], {}, false],
  [[1], { 0: 1 }, false],
  [[1, 2], [2, 1], false],
  [[1], [1, 2], false],
  [{ a: 1 }, { a: 1, b: undefined }, false],
  [{ a: 1, b: 2 }, { a: 1 }, false],
  [{ a: { b: 1 } }, { a: { b: 2 } }, false],
  [{}, new Map(), false],
  [[1], Uint8Array.of(1), false],
])('%j is the same as %j: %s', (known, other, answer) => {
  expect(same(known, other)).toBe(answer);
});

test('changing a copy, however deep, leaves the original alone', () => {
  const make = () => ({ none: null, text: 'a', rows: [[1], [{ cards: [2] }], null], inner: { flag: true } });
  const original = make();
  const twin = copy(original);
  expect(twin).toStrictEqual(original);
  twin.rows[0].push(9);
  twin.rows[1][0].cards.pop();
  twin.inner.flag = false;
  expect(original).toStrictEqual(make());
});
