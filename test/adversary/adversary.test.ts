import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { DEFENCES } from './defences';
import { besiege } from './tables';

test.each(range(12, 1))('the adversary breaks no promise at table %i', async (seed) => {
  expect((await besiege(seed)).deeds.size).toBeGreaterThan(3);
});

test.each(Object.entries(DEFENCES))(
  'without the defence "%s", the adversary breaks its invariant',
  async (_, defence) => {
    onTestFinished(defence.remove());
    const broken = async () => {
      for (const seed of range(100, defence.seed)) {
        const error = await besiege(seed).then(
          () => undefined,
          (cause) => cause,
        );
        if (error?.invariant === defence.invariant) return error.invariant;
      }
      return undefined;
    };
    expect(await broken()).toBe(defence.invariant);
  },
);
