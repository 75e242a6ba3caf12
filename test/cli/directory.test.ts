import { expect, test } from 'vitest';
import { Directory } from '../../src/cli/directory';
import { range } from '../../src/engine/lists';
import { LISTING_LIFE } from '../../src/net/listing';

const listing = (number, names = ['Ava']) =>
  JSON.stringify({ code: `AAAA-BBBB-${1000 + number}`, game: 'smash-up', names });

test('a table is listed until it is taken off or stops asking', () => {
  let now = 0;
  const directory = new Directory(() => now);
  for (const text of [listing(1), listing(2), listing(1, [])]) directory.take(text, 'here');
  expect(directory.list()).toEqual([JSON.parse(listing(2))]);
  now += LISTING_LIFE + 1;
  expect(directory.list()).toEqual([]);
});

test('nonsense is refused, and one address can’t fill the list', () => {
  const directory = new Directory();
  expect(['{', '{"code":"javascript:","game":"","names":["a"]}'].map((text) => directory.take(text, 'here'))).toEqual([
    400, 400,
  ]);
  expect(
    range(300)
      .map((number) => directory.take(listing(number), 'flooder'))
      .at(-1),
  ).toBe(429);
  expect(directory.take(listing(999), 'friend')).toBe(200);
});

test('another address can neither rename a listed table nor take it off, until its lister has gone', () => {
  let now = 0;
  const directory = new Directory(() => now);
  directory.take(listing(1), 'host');
  expect([['Mallory'], []].map((names) => directory.take(listing(1, names), 'stranger'))).toEqual([403, 403]);
  expect(directory.list()).toEqual([JSON.parse(listing(1))]);
  now += LISTING_LIFE + 1;
  expect(directory.take(listing(1, ['Bijan']), 'guest')).toBe(200);
});
