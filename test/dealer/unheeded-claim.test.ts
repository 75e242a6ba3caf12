// A claim that would be read as waiting must not use up the answer of a seat that is on turn.
import { expect, test } from 'vitest';
import { hush, write } from '../simulation/kit';
import { change, click, dealOf, dealt, lobbyOf, pass, play, reach, roleOf, shown, voteOut } from '../simulation/tables';

const card = (guest) => shown(guest).moves.find(({ kind }) => kind === 'play');
const asks = (guest) => dealOf(guest).position.need;

async function atSecretChoice(people) {
  const room = await lobbyOf(people);
  await change(room, room.guests[0], { clock: 60 });
  for (const { table } of room.guests) table.command({ kind: 'ready' });
  await pass(room, 500);
  await room.start();
  await dealt(room);
  await play(room, room.guests, () => room.guests.some((guest) => asks(guest).kind === 'secret'));
  await pass(room, 1000);
  return room;
}

async function triesToMove(room, victim, other) {
  // As a bot would, whether or not the page offers it.
  victim.table.game.player.chooser.intend(victim.table.game.seat, { kind: 'shout' });
  victim.table.game.host.wake();
  await pass(room, 5000);
  click(victim, card(victim));
  await pass(room, 15_000);
  expect(asks(other).kind, 'the choice has been taken').not.toBe('secret');
}

const mayShout = (guest) => shown(guest).moves.some(({ kind }) => kind === 'shout');

test.each([1, 2])(
  'all honest: Ava can still choose, after %i reloads while her cut-in waited for Bijan’s sleeping phone',
  async (reloads) => {
    const room = await atSecretChoice(2);
    const [ava, bijan] = room.guests;
    click(bijan, card(bijan));
    await pass(room, 1000);
    for (let i = 0; i < reloads; i++) {
      bijan.table.stop();
      click(ava, { kind: 'shout' });
      await pass(room, 1000);
      await room.open(0);
      await room.open(1);
      await pass(room, 20_000);
    }
    expect(dealOf(bijan).withdrawals).toHaveLength(reloads);
    expect(mayShout(ava)).toBe(reloads < 2);
    await triesToMove(room, ava, bijan);
  },
);

test.each([0, 2])(
  'Cyrus can choose once he is back, when Ava, who ran his stand-in, took back %i claims of it',
  async (times) => {
    const room = await atSecretChoice(3);
    const [ava, bijan, cyrus] = room.guests;
    for (const guest of [ava, bijan]) {
      click(guest, card(guest));
      await pass(room, 1000);
    }
    const release = hush(ava, ({ agreement, steps }) => agreement.drops.length > 0 && steps.task.purpose === 'move');
    await voteOut(room, 2, [ava, bijan]);
    await pass(room, 1000);
    for (let i = 0; i < times; i++) {
      await write(ava, { kind: 'claim', seat: 2 });
      await write(ava, { kind: 'wait', seat: 0 });
      await pass(room, 1000);
      await write(ava, { kind: 'wait', seat: 2 });
      await pass(room, 1000);
    }
    cyrus.table.command({ kind: 'take-seat' });
    await pass(room, 1000);
    release();
    await reach(room, () => roleOf(cyrus) === 'playing');
    await pass(room, 1000);
    expect(shown(bijan).online.cheats).toEqual([]);
    expect(mayShout(cyrus)).toBe(true);
    await triesToMove(room, cyrus, bijan);
  },
);
