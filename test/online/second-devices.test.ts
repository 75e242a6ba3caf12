// Honest people alone, with second devices and breaks in the network.
import { describe, expect, test } from 'vitest';
import {
  anotherDevice,
  click,
  dealOf,
  dealt,
  finish,
  isolate,
  keyOf,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  rematch,
  roleOf,
  shown,
  tableOf,
  voteOut,
} from '../simulation/tables';

const rowsOf = ({ snapshot }) => snapshot.standings.rows.map(({ name, wins }) => [name, wins]);
const plays = (guest) => shown(guest).moves.filter(({ kind }) => kind === 'play');

test('somebody who was away does not dispute a claim unasked because of a line of chat', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  ava.table.stop();
  await pass(room, 600_000);
  bijan.table.command({ kind: 'claim' });
  await finish(room, [bijan]);
  await room.open(0);
  await pass(room, 30_000);
  expect(shown(bijan).online.claim).toMatchObject({ disputed: false });
  bijan.table.command({ kind: 'say', text: 'Welcome back' });
  await pass(room, 2000);
  expect(shown(bijan)).toMatchObject({ outcome: { winners: [1] }, online: { claim: { disputed: false } } });
});

describe('what a device has withdrawn', () => {
  test('does not reach the standings', async () => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const mend = isolate(room, laptop);
    const phone = await anotherDevice(room, laptop);
    await play(room, [phone, bijan], () => dealOf(bijan).position.moves >= 2);
    laptop.table.command({ kind: 'resign' });
    await pass(room, 500);
    mend();
    await pass(room, 15_000);
    expect([laptop.table.keyring.withdrawn.length, shown(bijan).outcome]).toEqual([1, null]);
    expect(rowsOf(bijan)).toEqual([]);
  });

  test('is not lent to somebody who returns after the table has gone on', async () => {
    const room = await lobbyOf(3);
    const [laptop, bijan, cyrus] = room.guests;
    await room.start();
    await reach(room, () => refereeOf(laptop).steps.phase === 'play');
    cyrus.table.stop();
    await pass(room, 1000);
    await voteOut(room, 2, [laptop, bijan]);
    await dealt(room, [laptop, bijan]);
    const mend = isolate(room, laptop);
    const phone = await anotherDevice(room, laptop);
    await reach(room, () => roleOf(phone) === 'playing' && plays(phone).length > 1);
    click(laptop, plays(laptop)[1]);
    click(phone, plays(phone)[0]);
    await pass(room, 1000);
    mend();
    await pass(room, 15_000);
    const { withdrawn } = laptop.table.keyring;
    expect(withdrawn).toHaveLength(1);
    phone.table.command({ kind: 'take-seat' });
    await pass(room, 2000);
    const { scores } = await finish(room, [phone, bijan]);
    const { id } = shown(bijan);
    bijan.table.command({ kind: 'remove', id: keyOf(cyrus) });
    await pass(room, 2000);
    await rematch(room, [phone, bijan]);
    await reach(room, () => shown(laptop).id !== id);
    for (const guest of [phone, bijan]) guest.table.stop();
    await room.open(2);
    await pass(room, 30_000);
    expect.soft(cyrus.table.game.document.entries.filter(({ hash }) => withdrawn.includes(hash)).length).toBe(0);
    expect(shown(cyrus)).toMatchObject({ id, outcome: { scores }, halt: null });
  });
});

test('a stale laptop that wakes up does not take the seat from the phone that was chosen last', async () => {
  const room = await tableOf(2);
  const [laptop] = room.guests;
  const mend = isolate(room, laptop);
  const phone = await anotherDevice(room, laptop);
  click(laptop, plays(laptop)[1]);
  await reach(room, () => roleOf(phone) === 'playing' && plays(phone).length > 1);
  click(phone, plays(phone)[0]);
  await pass(room, 1000);
  mend();
  await pass(room, 15_000);
  expect([roleOf(laptop), roleOf(phone)]).toEqual(['moved', 'playing']);
});

test('an old device that meets the new one before anybody else keeps the move that it never sent to itself', async () => {
  const room = await tableOf(2);
  const laptop = room.guests.find(mayMove);
  isolate(room, laptop);
  const phone = await anotherDevice(room, laptop);
  await pass(room, 12_000);
  click(laptop, shown(laptop).moves[0]);
  click(phone, shown(phone).moves[1]);
  await pass(room, 3000);
  room.network.reaches = (a, b) => [a, b].includes(phone.node);
  await pass(room, 15_000);
  expect(room.guests.map((guest) => refereeOf(guest).ledger.conflict)).toEqual([undefined, undefined, undefined]);
});
