import { expect, test } from 'vitest';
import { byHand, now, sign, spareKey, whisper } from '../simulation/kit';
import { medley } from '../simulation/medley';
import { change, cheatsOf, dealt, lobbyOf, pass, SHELF, shown } from '../simulation/tables';

// A leaving at step 0 can lapse while a clock runs only in a game that opens with a move.
SHELF.push({
  ...medley,
  game: {
    ...medley.game,
    id: 'move-first',
    resume: (_state, input) => (input.kind === 'move' ? { kind: 'over' } : { kind: 'move', seats: [0] }),
    moves: () => [{ kind: 'this' }, { kind: 'that' }],
    cutIns: undefined,
  },
});

test.each([2, 3])('of %i, no clock runs while every honest page says that the game has ended', async (people) => {
  const room = await lobbyOf(people, 'move-first');
  await change(room, room.guests[0], { clock: 60, standIns: false });
  for (const { table } of room.guests) table.command({ kind: 'ready' });
  await pass(room, 500);
  await room.start();
  await dealt(room);
  await pass(room, 1000);
  const victim = room.guests.find((guest) => shown(guest).onTurn.includes(shown(guest).seat));
  const [cheat] = room.guests.filter((guest) => guest !== victim);
  const honest = room.guests.filter((guest) => guest !== cheat);
  const here = now(cheat);
  expect(here.step).toBe(1);
  byHand(cheat);
  const send = (key, body, at) => {
    const entry = sign(cheat, body, { signer: spareKey(cheat, key), at: { ...here, ...at } });
    for (const guest of honest) whisper(cheat, guest, entry);
  };

  // He leaves "at step 0". The game ends on every honest page, and offers nobody a move.
  send(0, { kind: 'leave', how: 'quit' }, { step: 0 });
  for (const wait of [1000, 90_000]) {
    await pass(room, wait);
    for (const guest of honest) {
      expect(shown(guest).halt?.kind).toBe('abandoned');
      expect(shown(guest).moves).toEqual([]);
      expect(shown(guest).online.awaited).toEqual([]);
    }
  }

  // Any answer to any later step, of any history, makes that lapse.
  send(1, { kind: 'wait' }, { step: 999, running: '00'.repeat(32) });
  await pass(room, 1000);
  expect(shown(victim).halt).toBeNull();
  expect(shown(victim).moves.length).toBeGreaterThan(0);
  expect(cheatsOf(victim)).toEqual([]);
  for (const guest of honest) {
    const [{ since }] = shown(guest).online.awaited;
    expect(Math.round((room.network.now - since) / 1000), 'seconds charged, of about 2 waited').toBeLessThan(20);
  }
  expect(victim.table.game.isLate, 'her own page takes her for late').toBe(false);
});
