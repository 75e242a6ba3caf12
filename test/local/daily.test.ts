import { afterEach, expect, test, vi } from 'vitest';
import { par } from '../../src/bots/par';
import { GAMES } from '../../src/games';
import { readDare, writeDare } from '../../src/ui/challenge';
import { calendarOf, dealOfTheDay, streakOf } from '../../src/ui/practice';
import { newRecord } from './device';

const at = (time) => Date.parse(`2026-12-${time}Z`);
const played = (...days) => days.map((day, order) => ({ table: `daily-2026-12-${day}`, at: order }));

afterEach(() => vi.unstubAllEnvs());

test.each(['UTC', 'Asia/Tehran', 'Pacific/Kiritimati', 'America/Los_Angeles'])(
  'in %s the deal changes at midnight in Greenwich',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const [early, late, next] = ['25T00:00', '25T23:59:59', '26T00:00'].map((time) => dealOfTheDay(at(time)));
    expect(late).toEqual(early);
    expect([early.id, early.ends, next.id]).toEqual(['daily-2026-12-25', at('26T00:00'), 'daily-2026-12-26']);
    expect([next.seed === early.seed, next.cover === early.cover]).toEqual([false, false]);
  },
);

test('a streak outlasts midnight, and ends when a whole day is missed', () => {
  const games = [...played(21, 23, 24, 25), { table: null, at: 9 }];
  expect(['25T23:59', '26T00:00', '26T23:59', '27T00:00'].map((time) => streakOf(games, at(time)))).toEqual([
    3, 3, 3, 0,
  ]);
  expect([streakOf([], at('25T12:00')), streakOf(played(25), at('25T12:00'))]).toEqual([0, 1]);
});

test('a day in the calendar shows the first game of its deal', () => {
  const games = played(24, 24);
  expect(calendarOf(games, at('25T01:00'), 3).map(({ game }) => game)).toEqual([undefined, games[0], undefined]);
});

test('a challenge link carries any name, and one that is cut short or changed is refused', () => {
  const dare = {
    game: 'smash-up',
    version: 2,
    seed: 2 ** 52 - 1,
    options: { 'extra-minion': 'granted' },
    seats: ['easy', null],
    by: 'شیرین & ?=#<b>',
    score: -8,
  };
  const link = writeDare(dare);
  expect([readDare(link), readDare(`${link}).`)]).toEqual([dare, dare]);
  for (let length = 0; length < link.length; length++) expect(readDare(link.slice(0, length))).toBeUndefined();
  for (const change of [{ seats: [null, null] }, { by: '\u200b' }, { seed: 2 ** 60 }, { score: 1.5 }])
    expect(readDare(writeDare({ ...dare, ...change }))).toBeUndefined();
});

test('par is the same for everybody who plays a deal, and differs with the deal', () => {
  const [first, again, other] = [1, 1, 2].map((seed) =>
    par(GAMES, { ...newRecord('meeple-circus', [null, 'easy'], seed), botSeed: 5 }),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
