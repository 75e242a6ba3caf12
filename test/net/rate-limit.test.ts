import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { RateLimit, RateLimits } from '../../src/net/rate-limit';

test('a limit allows its burst at once, then its rate, and saves up no more than the burst', () => {
  const limit = new RateLimit([5, 2]);
  const spent = (now) => range(100).filter(() => limit.spend(1, now)).length;
  expect([0, 1000, 500, 3_600_000].map(spent)).toEqual([5, 2, 0, 5]);
});

test('one key’s flood silences no other, and only so many keys are remembered', () => {
  const limits = new RateLimits([1, 0], 2);
  expect(['a', 'a', 'b', 'a', 'c', 'b'].map((key) => limits.spend(key, 1, 0))).toEqual([
    true,
    false,
    true,
    false,
    true,
    true,
  ]);
});
