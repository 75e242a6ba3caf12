// Time: the wait for one voter is charged to nobody else.
import { expect, test } from 'vitest';
import { applyStep } from '../../src/engine/position';
import { hush, sign, whisper, write } from '../simulation/kit';
import { medley } from '../simulation/medley';
import {
  change,
  click,
  dealt,
  isolate,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  SHELF,
  shown,
  voteOut,
} from '../simulation/tables';

// Each seat in turn moves, and then a die is rolled. Nobody cuts in.
SHELF.push({
  ...medley,
  game: {
    ...medley.game,
    id: 'turn-and-roll',
    resume(state, input) {
      if (input.kind === 'move') return { kind: 'random', sides: [6] };
      return state.part >= 30 ? { kind: 'over' } : { kind: 'move', seats: [state.part++ % state.seats.length] };
    },
    moves: () => [{ kind: 'this' }, { kind: 'that' }],
    cutIns: undefined,
  },
});

async function clocked(people, game, seed = 1) {
  const room = await lobbyOf(people, game, seed);
  await change(room, room.guests[0], { clock: 60 });
  for (const { table } of room.guests) table.command({ kind: 'ready' });
  await pass(room, 500);
  await room.start();
  return dealt(room);
}

/** Ava locks on Cyrus, Bijan wishes and never votes, and Cyrus then moves, so that the next step is one of dealing. */
async function lockedBeforeDealing(room) {
  const [ava, bijan, cyrus] = room.guests;
  const draw = () => {
    const { terms, deal, steps } = refereeOf(cyrus);
    if (steps.slots.length > 1 || deal.position.need.kind !== 'move') return undefined;
    return shown(cyrus).moves.find((move) => {
      const step = { kind: 'answers', answers: [{ kind: 'move', seat: 2, move }], opened: [] };
      return ['show', 'random'].includes(applyStep(terms.game, deal.position, step).position.need.kind);
    });
  };
  expect(await play(room, room.guests, () => mayMove(cyrus) && draw() !== undefined)).toBe(true);
  await pass(room, 1000);
  hush(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  await pass(room, 500);
  ava.table.command({ kind: 'vote', ballot: '2', yes: true });
  await reach(room, () => refereeOf(ava).agreement.wait.vote);
  click(cyrus, draw());
  await reach(room, () => ['cards', 'dice'].includes(refereeOf(ava).steps.task.purpose));
  await pass(room, 120_000);
  expect(shown(ava).online.awaited.map(({ name }) => name)).toEqual(['Bijan']);
}

test('Ava disputes a claim unasked, after the game has waited two minutes for Bijan’s vote', async () => {
  const room = await clocked(3, 'turn-and-roll');
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, cyrus);
  await voteOut(room, 2, [ava, bijan]);
  mend();
  await reach(room, () => roleOf(cyrus) === 'voted-out');
  cyrus.table.command({ kind: 'take-seat' });
  await play(room, room.guests, () => roleOf(cyrus) === 'playing');
  await lockedBeforeDealing(room);

  // Both entries reach her together: the second is sent first, and waits for the first.
  const no = sign(bijan, { kind: 'no' });
  const claim = sign(bijan, { kind: 'leave', how: 'claim' }, { head: no });
  for (const guest of [ava, cyrus]) whisper(bijan, guest, claim);
  await pass(room, 500);
  whisper(bijan, ava, no);
  await pass(room, 10_000);
  expect(shown(ava).halt?.kind).toBe('disputed');
});

test('Cyrus’s page does not charge Ava for the wait for Bijan’s vote', async () => {
  const room = await clocked(3, 'turn-and-roll');
  const [, bijan, cyrus] = room.guests;
  await lockedBeforeDealing(room);
  whisper(bijan, cyrus, sign(bijan, { kind: 'no' }));
  await reach(room, () => shown(cyrus).online.purpose !== 'vote');
  const { online } = shown(cyrus);
  const { since } = online.awaited.find(({ name }) => name === 'Ava');
  expect(Math.round((room.network.now - since) / 1000), 'seconds charged to Ava').toBeLessThan(5);
});
