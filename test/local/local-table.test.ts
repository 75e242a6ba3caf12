import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { HIDDEN } from '../../src/engine/game';
import { pick, seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { rerun } from '../../src/records/local-record';
import { tinyGame } from '../engine/tiny-game';
import { GAME_IDS, newRecord, openDevice } from './device';

const LEFT = { kind: 'left' };
const turn = (seat) => ({ kind: 'move', seats: [seat] });
const HANDS = [
  { kind: 'shuffle', piles: [[0, 1, 2, 3]] },
  { kind: 'show', showings: [0, 1].map((seat) => ({ cards: [seat], to: seat })) },
];

/** A game in which each seat is dealt the card of its number, and the view is the cards that can be seen. */
function openTiny(needs, bots, { moves = [], ...host } = {}) {
  const view = (_, sight) => sight.flatMap((face, card) => (face === HIDDEN ? [] : card));
  const rules = { id: 'tiny', version: 1, seats: { min: 2, max: 2 }, options: {}, view, outcome: () => ({}) };
  const shelf = [{ game: tinyGame([...HANDS, ...needs], rules) }];
  return openDevice({ ...newRecord('tiny', bots, 1, shelf), moves }, { shelf, ...host });
}

/** Storage that finishes each write only when told to. */
function slowStorage() {
  const waiting = [];
  const finish = async () => {
    for (const resolve of waiting.splice(0)) resolve();
    await setImmediate();
  };
  return { save: () => new Promise((resolve) => waiting.push(resolve)), finish };
}

describe.each(GAME_IDS)('%s on one device', (id) => {
  test('resumes from its record wherever it was left, and is played to its end', async () => {
    const device = await openDevice(newRecord(id, [null, 'easy']));
    const random = seededRandom(1);
    for (let moves = 0; moves < 1000 && !device.now().outcome; moves++) {
      if (moves % 7 === 0) {
        const resumed = await openDevice(device.saved.at(-1));
        const events = device.shown.flatMap((snapshot) => snapshot.events);
        expect(resumed.now()).toEqual({ ...device.now(), eventsFrom: 0, events, footage: expect.anything() });
      }
      await device.send('move', pick(device.now().moves, random));
    }
    expect(device.now()).toMatchObject({ outcome: { scores: { length: 2 } }, local: { canUndo: false } });
  });

  test('undo forgets no card that was seen and no roll', async () => {
    const device = await openDevice(newRecord(id, [null, 'random']));
    const random = seededRandom(2);
    const learnt = () => {
      const { dealer } = rerun(GAMES, device.saved.at(-1));
      return [dealer.draws, dealer.sight(0)];
    };
    for (let moves = 0; moves < 30 && !device.now().outcome; moves++) {
      const move = pick(device.now().moves, random);
      await device.send('move', move);
      const [before, { canUndo }] = [learnt(), device.now().local];
      await device.send('undo');
      expect(learnt()).toEqual(before);
      if (canUndo) await device.send('move', move);
    }
  });

  test('a hint is a legal move, plays nothing, and goes with the next move', async () => {
    const device = await openDevice(newRecord(id, [null, 'random']));
    const record = device.saved.at(-1);
    await device.send('hint');
    const { moves, local } = device.now();
    expect(moves).toContainEqual(local.hint);
    expect(device.thoughts.at(-1).sight).toEqual(rerun(GAMES, record).dealer.sight(0));
    expect(device.saved.at(-1)).toEqual(record);
    await device.send('move', local.hint);
    expect(device.now().local.hint).toBeNull();
  });
});

test.each([
  ["a bot's plain move", [turn(1)], true],
  ['a card shown to the bot alone', [{ kind: 'show', showings: [{ cards: [2], to: 1 }] }], true],
  ['a card drawn', [{ kind: 'show', showings: [{ cards: [2], to: 0 }] }], false],
  ['a card turned up', [{ kind: 'show', showings: [{ cards: [2], to: 'all' }] }], false],
  ['a roll', [{ kind: 'random', sides: [6] }], false],
])('undo across %s, also after a reload', async (_, between, allowed) => {
  const needs = [turn(0), ...between, turn(0)];
  const device = await openTiny(needs, [null, 'random']);
  await device.send('move', LEFT);
  const { moves } = device.saved.at(-1);
  for (const { now, send, saved } of [device, await openTiny(needs, [null, 'random'], { moves })]) {
    expect(now().local.canUndo).toBe(allowed);
    await send('undo');
    expect(saved.at(-1).moves).toEqual(allowed ? [] : moves);
  }
});

test("a bid cannot be taken back once the bot's is revealed, even if it turned up no card", async () => {
  const needs = [
    { kind: 'secret', seats: [1, 0] },
    { kind: 'secret', seats: [0] },
    { kind: 'reveal', seats: [0, 1] },
    turn(0),
  ];
  const device = await openTiny(needs, [null, 'random']);
  await device.send('move', LEFT);
  const resumed = await openTiny(needs, [null, 'random'], { moves: device.saved.at(-1).moves });
  expect([device, resumed].map(({ now }) => now().local.canUndo)).toEqual([false, false]);
});

test('a move is not shown until it is stored, whatever is pressed meanwhile', async () => {
  const { save, finish } = slowStorage();
  const device = await openTiny([turn(0), turn(0)], [null, 'random'], {
    save,
    think: async () => LEFT,
    advise: async () => [{ move: LEFT }],
  });
  await finish();
  await device.send('move', LEFT);
  for (const kind of ['move', 'hint', 'lift-curtain']) await device.send(kind);
  expect(device.shown).toHaveLength(1);
  await finish();
  expect(device.now().events).toEqual([{ kind: 'move', seat: 0, move: LEFT }]);
});

test("a bot's answer to a position that was undone is dropped", async () => {
  const answers = [];
  const think = () => new Promise((resolve) => answers.push(resolve));
  const device = await openTiny([turn(0), turn(1), turn(0)], [null, 'random'], { think });
  for (const kind of ['move', 'undo', 'move']) await device.send(kind, LEFT);
  answers[0](LEFT);
  answers[1]({ kind: 'right' });
  await setImmediate();
  expect(device.saved.at(-1).moves.at(-1)).toEqual([1, { kind: 'right' }]);
});

test('the curtain shows no hand and takes no move, and then only the next hand is seen', async () => {
  const device = await openTiny([turn(0), turn(1), turn(0)], [null, null]);
  for (const seat of [0, 1]) {
    await device.send('move', LEFT);
    expect(device.now()).toMatchObject({ seat: null, view: [], moves: [], secret: null, local: { curtain: seat } });
    await device.send('lift-curtain');
    expect(device.now()).toMatchObject({
      seat,
      view: [seat],
      local: { curtain: null, canUndo: false, canHint: false },
    });
    await device.send('move', LEFT);
  }
});

test('a stray press while a move is being stored does not lift the next curtain', async () => {
  const { save, finish } = slowStorage();
  const device = await openTiny([turn(0), turn(1)], [null, null], { save });
  await finish();
  for (const kind of ['lift-curtain', 'move', 'lift-curtain']) await device.send(kind, LEFT);
  await finish();
  expect(device.now()).toMatchObject({ view: [], local: { curtain: 1 } });
});
