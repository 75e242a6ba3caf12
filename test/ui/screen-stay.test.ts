import { expect, test } from 'vitest';
import { beside, stateOf, staysUntil } from '../../src/ui/screen/stay';

const present = { away: false, bot: null };
const seconds = (game, changedAt, isChosen = false) =>
  staysUntil({ since: 0, isChosen, changedAt: changedAt * 1000, state: stateOf(game) }) / 1000;

test('a screen soon leaves a game that stands still for somebody who is away, unless a remote has chosen it', () => {
  const held = { seats: [present, { away: true, bot: null }] };
  expect([seconds(held, 0), seconds(held, 30), seconds(held, 55), seconds(held, 0, true)]).toEqual([12, 42, 60, 240]);
});

test('it stays with people who think, and with a stand-in', () => {
  expect(seconds({ seats: [present, present] }, 0)).toBe(60);
  expect(seconds({ seats: [present, { away: true, bot: 'normal' }] }, 0)).toBe(60);
});

test('a result has its time, whenever it comes', () => {
  const over = { outcome: {}, seats: [present, present] };
  expect([seconds(over, 59), seconds(over, 5, true)]).toEqual([71, 17]);
});

test('the arrows go round the games both ways, from any of them or from none', () => {
  const games = [...'abc'].map((id) => ({ id }));
  const from = (by) => [...'abcx'].map((id) => beside(games, id, by).id).join('');
  expect([from(1), from(-1), beside([], 'a', 1)]).toEqual(['bcaa', 'caba', undefined]);
});
