import { expect, test } from 'vitest';
import { pictureOf } from '../../src/view/pictures';

test('people whose keys give one picture get different ones, and none that somebody has chosen', () => {
  const [ava, bijan, cyrus, dara] = ['00000b1', '00000b2', '00000b3', '00000b4'];
  const seats = [ava, bijan, cyrus, dara].map((id) => ({ id, bot: null }));
  const table = { seats, pictures: { [dara]: 0 } };
  expect(seats.map(({ id }) => pictureOf(table, id))).toEqual([11, 1, 2, 0]);
  expect(pictureOf(table, '000005f')).toBe(5);
});
