import { expect, test } from 'vitest';
import { Fetcher } from '../../src/log/fetcher';

test('after one answer has come too late, only that window comes twice', () => {
  const requests = [];
  let now = 0;
  const fetcher = new Fetcher(
    (fetch) => requests.push(fetch),
    () => now,
    () => true,
  );
  fetcher.want('ava');
  now = 3000;
  fetcher.tick(['ava']);
  fetcher.want('ava');
  // She answers every request in turn, with one entry of five.
  for (let at = 0; at < Math.min(requests.length, 20); at++) {
    const { after, serial } = requests[at];
    now += 500;
    fetcher.supplied('ava', { serial, next: after < 4 ? after + 1 : null, total: 5 });
  }
  expect(requests.map(({ after }) => after)).toEqual([0, 0, 1, 2, 3, 4]);
});
