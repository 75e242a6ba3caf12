import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists';
import { DEFENCES, runWithout } from './defences';
import { besiege } from './siege';

// At 373 an old device comes back with a move that a drop has beaten.
test.each([...range(8, 1), 373])('the adversary breaks no promise at table %i', async (seed) => {
  expect((await besiege(seed)).deeds.size).toBeGreaterThan(2);
});

test.each(Object.entries(DEFENCES))(
  'without the defence "%s", the adversary breaks its promise',
  (name, { promise }) => {
    expect(runWithout(name, 100)).toContain(`): ${promise}: `);
  },
);
