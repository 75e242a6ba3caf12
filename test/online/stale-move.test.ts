// The record: a move that never left an old device outlives its game, if the table has gone on. It spoils nobody's copy.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { chainOf } from '../simulation/kit';
import {
  click,
  dealt,
  finish,
  isolate,
  lobbyOf,
  mayMove,
  pass,
  reach,
  refereeOf,
  rematch,
  roleOf,
  shown,
  tableOf,
  verdictOf,
  voteOut,
} from '../simulation/tables';

const plays = (guest) => shown(guest).moves.filter(({ kind }) => kind === 'play');

/** Ava's laptop loses the network. She taps a card there, closes it, and plays the other card on her phone. */
async function moved(people, seed) {
  const room = await tableOf(people, 'medley', seed);
  const [laptop, bijan] = room.guests;
  await pass(room, 1000);
  const { id } = shown(laptop);
  const link = laptop.table.seatPass();
  const sent = chainOf(bijan, laptop).length;
  const mend = isolate(room, laptop);
  await pass(room, 15_000);
  const cards = plays(laptop);
  click(laptop, cards[1]);
  await pass(room, 2000);
  const unsent = chainOf(laptop).slice(sent);
  expect([unsent.length > 0, chainOf(bijan, laptop).length]).toEqual([true, sent]);
  laptop.table.stop();
  mend();
  const phone = await room.open(room.guests.length, new MemoryVault(), link);
  await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
  click(phone, cards[0]);
  await pass(room, 1000);
  return { room, id, laptop, phone, bijan };
}

async function recall(room, guest, id) {
  for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: id }]) guest.table.command(command);
  await pass(room, 60_000);
  expect(shown(guest).id).toBe(id);
}

async function fileOf(guest) {
  const file = guest.table.game.savedGame();
  return file && verdictOf(file);
}

test('the winner can save her game on the laptop after a rematch', async () => {
  const { room, id, laptop, phone, bijan } = await moved(2, 2);
  const { scores, winners } = await finish(room, [phone, bijan]);
  expect(winners).toEqual([0]);
  await rematch(room, [phone, bijan]);
  await finish(room, [phone, bijan]);
  await room.open(0);
  await pass(room, 30_000);
  // She goes back to the laptop, and plays a third game there.
  phone.table.stop();
  laptop.table.command({ kind: 'take-seat' });
  await pass(room, 2000);
  await rematch(room, [laptop, bijan]);
  await finish(room, [laptop, bijan]);
  await recall(room, laptop, id);
  const first = await fileOf(laptop);
  await room.open(0);
  await pass(room, 60_000);
  expect([first, await fileOf(laptop)]).toMatchObject([
    { valid: true, scores },
    { valid: true, scores },
  ]);
});

test('Cyrus, who left early and returns later, can save the game', async () => {
  const room = await lobbyOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  await room.start();
  await reach(room, () => refereeOf(laptop).steps.phase === 'play');
  const { id } = shown(laptop);
  cyrus.table.stop();
  await pass(room, 1000);
  await voteOut(room, 2, [laptop, bijan]);
  await dealt(room, [laptop, bijan]);
  await pass(room, 2000);
  const link = laptop.table.seatPass();
  const sent = chainOf(bijan, laptop).length;
  const mend = isolate(room, laptop);
  await pass(room, 15_000);
  const cards = plays(laptop);
  click(laptop, cards[1]);
  await pass(room, 2000);
  const unsent = chainOf(laptop).slice(sent);
  expect([unsent.length > 0, chainOf(bijan, laptop).length]).toEqual([true, sent]);
  laptop.table.stop();
  mend();
  const phone = await room.open(3, new MemoryVault(), link);
  await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
  click(phone, cards[0]);
  const { scores } = await finish(room, [phone, bijan]);
  // Ava and Bijan play another game without Cyrus.
  phone.table.command({ kind: 'lobby' });
  bijan.table.command({ kind: 'lobby' });
  await pass(room, 1000);
  const chair = bijan.table.room.view.chairs.find(({ name }) => name === 'Cyrus');
  bijan.table.command({ kind: 'remove', id: chair.id });
  await pass(room, 1000);
  await rematch(room, [phone, bijan]);
  await finish(room, [phone, bijan]);
  // Ava opens her laptop again, and it follows her to the second game. Then the phone and Bijan close.
  await room.open(0);
  await pass(room, 30_000);
  expect(shown(laptop).id).not.toBe(id);
  for (const { table } of [phone, bijan]) table.stop();
  await pass(room, 10_000);
  await room.open(2);
  await pass(room, 30_000);
  // Everybody is back, with the whole log.
  await room.open(1);
  await room.open(3);
  await pass(room, 60_000);
  await room.open(2);
  await pass(room, 60_000);
  expect(shown(cyrus).id).toBe(id);
  expect(await fileOf(cyrus)).toMatchObject({ valid: true, scores });
});
