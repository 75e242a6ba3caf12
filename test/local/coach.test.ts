import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { think } from '../../src/bots/thinker';
import { range } from '../../src/engine/lists';
import { GAMES } from '../../src/games';
import { ladderOf, suggestion } from '../../src/ui/practice';
import { click, lobbyOf, mayMove, reach, shown } from '../simulation/tables';
import { newRecord, openDevice } from './device';

const quickly = async (thought) => think(GAMES, { ...thought, level: 'easy' });

test('a hint that is asked for while bots are acting arrives', async () => {
  const waiting = [];
  const slowly = (thought) => new Promise((resolve) => waiting.push(() => resolve(quickly(thought))));
  const device = await openDevice(newRecord('meeple-circus', [null, 'easy', 'easy', 'easy']), {
    think: slowly,
    advise: async (thought) => [{ move: await slowly(thought), behind: 0 }],
  });
  const release = async () => {
    waiting.shift()();
    await setImmediate();
  };
  for (let turns = 0; turns < 100 && device.now().view.phase !== 'perform'; turns++) {
    if (waiting.length > 0) await release();
    else
      await device.send(
        'move',
        device.now().moves.findLast(({ kind }) => kind !== 'helper'),
      );
  }
  await device.send('hint');
  expect([device.now().local.hint, waiting.length]).toEqual(['wanted', 2]);
  for (let turns = 0; turns < 20 && waiting.length > 0; turns++) await release();
  expect(device.now().moves).toContainEqual(device.now().local.hint);
});

describe('a helper on another’s turn', () => {
  test('is played by the waiting person behind the curtain, who may also think better of it', async () => {
    const device = await openDevice(newRecord('meeple-circus', [null, null]));
    await device.send('lift-curtain');
    const { seat, onTurn } = device.now();
    const cutIn = async (other) => {
      device.table.command({ kind: 'cut-in', seat: other });
      await setImmediate();
    };
    expect(device.now().local.cutIns).toEqual([1 - seat]);
    await cutIn(1 - seat);
    expect(device.now()).toMatchObject({ seat: null, moves: [], local: { curtain: 1 - seat } });
    await cutIn(null);
    expect(device.now()).toMatchObject({ seat, local: { curtain: null } });
    await cutIn(1 - seat);
    await device.send('lift-curtain');
    await device.send('move', device.now().moves[0]);
    expect(device.now().events[0]).toMatchObject({ kind: 'helper', seat: 1 - seat });
    expect(device.now()).toMatchObject({ onTurn, local: { curtain: seat, cuttingIn: false } });
  });

  test('is played by bots on one device', async () => {
    const found = [];
    for (const seed of range(4, 1)) {
      const device = await openDevice(newRecord('meeple-circus', [null, 'normal', 'normal'], seed), {
        think: async (thought) => think(GAMES, { ...thought, level: 'random' }),
      });
      for (let made = 0; made < 100 && !device.now().outcome; made++) await device.send('move', device.now().moves[0]);
      found.push(
        ...device.shown.flatMap(({ events, footage }) =>
          events.filter(
            ({ kind }, i) => kind === 'helper' && /perform|clear/.test(footage.views[i].phase) && events[i].seat > 0,
          ),
        ),
      );
    }
    expect(found.length).toBeGreaterThan(0);
  });

  test('is played by bots at an online table', async () => {
    const room = await lobbyOf(1, 'meeple-circus');
    const [ava] = room.guests;
    ava.table.host.think = async (thought) => think(GAMES, { ...thought, level: 'random' });
    for (const _ of range(3)) ava.table.command({ kind: 'add-bot', level: 'normal' });
    await ava.table.idle;
    await room.start();
    for (let made = 0; made < 100 && !shown(ava).outcome; made++) {
      await reach(room, () => mayMove(ava) || shown(ava).outcome);
      click(ava);
    }
    expect(shown(ava).outcome).not.toBeNull();
    expect(
      ava.table.game.document.entries.filter(({ body: [, body] }) => body.kind === 'claim' && body.seat > 0).length,
    ).toBeGreaterThan(0);
  });
});

test('the record against each level suggests the next', () => {
  const games = (level, ...results) =>
    results.map((won) => ({ game: 'smash-up', solo: { level, seat: 0 }, winners: [won ? 0 : 1] }));
  const ladder = ladderOf(
    [...games('easy', 1, 0, 1), ...games('normal', 1), ...games('hard', 0, 0, 0), { game: 'smash-up', solo: null }],
    'smash-up',
  );
  expect(ladder.easy).toEqual({ won: 2, played: 3 });
  expect(['easy', 'normal', 'hard'].map((rung) => suggestion(ladder, rung))).toEqual(['normal', undefined, 'normal']);
});
