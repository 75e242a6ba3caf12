// Finality: "No voter takes a game back."
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { Venue } from '../../src/simulation/venue';
import { bodiesOf, chainOf, hush, now, write } from '../simulation/kit';
import { medley } from '../simulation/medley';
import { click, dealOf, dealt, NAMES, pass, play, reach, roleOf, voteOut } from '../simulation/tables';

/** Two rounds of open moves, and then a secret choice by all, as in Meeple Circus. */
const game = {
  ...medley.game,
  id: 'secret-choice',
  start: ({ seats }) => ({ seats: range(seats), scores: range(seats).map(() => 0), turn: 0, choosing: range(seats) }),
  resume(state, input) {
    if (input.choices) return { kind: 'over' };
    if (input.kind === 'move') state.turn++;
    if (input.kind === 'chosen') state.choosing = state.choosing.filter((seat) => seat !== input.seat);
    if (state.turn < 8) return { kind: 'move', seats: [state.turn % 4] };
    return state.choosing.length > 0
      ? { kind: 'secret', seats: state.choosing }
      : { kind: 'reveal', seats: state.seats };
  },
  moves: () => range(3).map((to) => ({ kind: 'point', to })),
  cutIns: () => [],
  view: () => ({}),
  summary: () => ({}),
};
const point = (to) => ({ kind: 'point', to });

test('Bijan cannot change his secret choice after reading Dara’s', async () => {
  const room = new Venue([{ ...medley, game }], 1);
  await room.gather(game.id, NAMES.slice(0, 4));
  await room.start();
  await dealt(room);
  const [ava, bijan, cyrus, dara] = room.guests;
  // Dara has had a stand-in and is back, so she has no vote.
  dara.table.stop();
  await voteOut(room, 3, [ava, bijan, cyrus]);
  await room.open(3);
  await reach(room, () => roleOf(dara) === 'voted-out');
  dara.table.command({ kind: 'take-seat' });
  await pass(room, 1000);
  await play(room, room.guests, () => dealOf(dara).position.state.turn === 7);
  await pass(room, 1000);
  click(dara);
  await pass(room, 1000);
  expect(roleOf(dara)).toBe('playing');
  // Ava and Dara choose. Then Bijan does, in a step that waits for Cyrus, whose phone is in a tunnel.
  click(ava, point(0));
  click(dara, point(0));
  await pass(room, 1000);
  const wakeCyrus = hush(cyrus);
  click(bijan, point(1));
  click(cyrus, point(0));
  await pass(room, 1000);
  expect(bodiesOf(chainOf(ava, bijan), 'commit')).toHaveLength(1);
  const release = hush(bijan);
  const at = now(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > 0);
  wakeCyrus();
  await pass(room, 3000);
  const revealed = (guest) => bodiesOf(chainOf(bijan, guest), 'reveal').map(({ move }) => move);
  const [read] = revealed(dara);

  await write(bijan, { kind: 'lock', target: 2 }, at);
  release();
  await pass(room, 5000);
  click(bijan, read ?? point(1));
  await pass(room, 5000);
  expect([read, revealed(bijan), revealed(dara)]).toEqual([undefined, [point(1)], [point(0)]]);
});
