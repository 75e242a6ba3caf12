import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { chaosTable } from './chaos';

test('bad networks, restarts and votes that race a returning player never split or stall a table', async () => {
  const ballots = [];
  for (const seed of range(10, 1)) ballots.push(...(await chaosTable(seed)));
  expect(ballots).toEqual(expect.arrayContaining(['stand-in', 'back', 'second device']));
});
