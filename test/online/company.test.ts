import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { click, isolate, keyOf, lobbyOf, namesOf, pass, reach, shown, tableOf, voteOut } from '../simulation/tables';

describe('in the lobby', () => {
  test('a removal can be undone or sat out of, and only a ban keeps somebody out', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    const seatsAfter = async (guest, command) => {
      guest.table.command({ id: keyOf(bijan), ...command });
      await pass(room, 200);
      return namesOf(ava);
    };
    expect(await seatsAfter(ava, { kind: 'remove' })).toEqual(['Ava', 'Cyrus']);
    expect([bijan.snapshot.prompt.kind, ava.snapshot.removed]).toMatchObject(['removed', [{ name: 'Bijan' }]]);
    expect(await seatsAfter(ava, { kind: 'restore' })).toEqual(['Ava', 'Bijan', 'Cyrus']);
    expect(ava.snapshot.removed).toEqual([]);
    await seatsAfter(ava, { kind: 'remove' });
    expect(await seatsAfter(bijan, { kind: 'sit', name: 'Bijan' })).toEqual(['Ava', 'Cyrus', 'Bijan']);
    await seatsAfter(ava, { kind: 'remove' });
    await seatsAfter(ava, { kind: 'ban' });
    await seatsAfter(ava, { kind: 'restore' });
    expect(await seatsAfter(bijan, { kind: 'sit', name: 'Bijan' })).toEqual(['Ava', 'Cyrus']);
  });

  test('Start waits for somebody who is learning', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    bijan.table.command({ kind: 'appear', picture: 3, busy: 'learning' });
    await pass(room, 200);
    ava.table.command({ kind: 'start' });
    await pass(room, 5000);
    expect(ava.snapshot).toMatchObject({
      game: null,
      pictures: { [keyOf(bijan)]: 3 },
      seats: [{}, { busy: 'learning', away: false }],
    });
    bijan.table.command({ kind: 'appear', picture: 3, busy: null });
    await reach(room, () => shown(ava), 500);
  });
});

test.each([
  ['directly', 0],
  ['by relay', 1],
])('reactions arrive %s at a limited rate, and leave nothing in a log', async (_, relays) => {
  const room = await lobbyOf(2, 'medley', 1, relays);
  const [ava, bijan] = room.guests;
  if (relays) isolate(room, ava);
  await pass(room, 20_000);
  const before = bijan.table.room.inventory;
  ava.table.network.reactions.hear = () => true;
  for (const reaction of range(20))
    room.network.after(30 * reaction, () => ava.table.command({ kind: 'react', reaction: reaction % 6 }));
  await pass(room, 800);
  expect(bijan.snapshot.reactions.slice(0, 3)).toMatchObject(
    range(3).map((reaction) => ({ reaction, person: keyOf(ava) })),
  );
  expect(bijan.snapshot.reactions.length).toBeLessThan(6);
  expect(bijan.table.room.inventory).toEqual(before);
});

describe('a vote on a stand-in', () => {
  const votes = (room) => room.guests.map((guest) => shown(guest).online.vote);

  test('says whom it waits for, is told to its subject, whose move ends it, and says so when it fails', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    bijan.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 200);
    expect(votes(room)).toMatchObject([{ onUs: true }, { name: 'Ava', waitingFor: ['Cyrus'] }, { asksUs: true }]);
    expect(room.guests.map((guest) => shown(guest).online.awaited)).toMatchObject(Array(3).fill([{ name: 'Ava' }]));
    cyrus.table.command({ kind: 'vote', ballot: '0', yes: false });
    await pass(room, 200);
    expect(votes(room)).toMatchObject(Array(3).fill({ name: 'Ava', refusedBy: ['Cyrus'] }));
    click(ava);
    await pass(room, 500);
    expect(votes(room)).toEqual([null, null, null]);
  });

  test('is noted in the history', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await voteOut(room, 2, [ava, bijan]);
    expect(shown(ava).online.changes).toMatchObject([{ kind: 'stand-in', name: 'Cyrus' }]);
  });
});
