import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { Quota } from '../../src/net/quota';

/** Tries to send at every step of `pause` milliseconds, and gives how many went. */
function sendAll(quota, kind, tries, { from = 0, pause = 0 } = {}) {
  return range(tries).filter((index) => {
    const now = from + index * pause;
    const allowed = quota.allows(kind, now);
    if (allowed) quota.spend(kind, now);
    return allowed;
  }).length;
}

test('a flood of talk leaves the game half of a minute’s events, and half of an hour’s', () => {
  const minute = new Quota();
  expect([sendAll(minute, 'talk', 300), sendAll(minute, 'game', 300)]).toEqual([100, 100]);
  const hour = new Quota();
  expect(sendAll(hour, 'talk', 1000, { pause: 1000 })).toBe(350);
  expect(sendAll(hour, 'game', 1000, { from: 1_000_000, pause: 1000 })).toBe(350);
});

test('after a busy game there is talk, but the last tenth is the game’s', () => {
  const quota = new Quota();
  expect([sendAll(quota, 'game', 150), sendAll(quota, 'talk', 100), sendAll(quota, 'game', 100)]).toEqual([
    150, 30, 20,
  ]);
  expect(sendAll(quota, 'talk', 1, { from: 60_001 })).toBe(1);
});
