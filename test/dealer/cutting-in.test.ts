import { expect, test } from 'vitest';
import { click, dealOf, pass, reach, refereeOf, shown, tableOf } from '../simulation/tables';

const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

test('a bid and two helpers that cross give every peer the same state in every order of delivery', async () => {
  const room = await tableOf(3, 'meeple-circus', 2);
  const [bidder] = shown(room.guests[0]).onTurn;
  const stored = room.guests.map(({ vault, table }) => new Map(vault.documents.get(table.game.terms.id)));
  const notes = room.guests.map(({ vault }) => new Map(vault.values));
  const ends = new Set();

  for (const order of ORDERS) {
    for (const { table } of room.guests) table.stop();
    await pass(room, 100);
    room.network.reaches = () => false;
    for (const { node, vault, table } of room.guests) {
      vault.documents.set(table.game.terms.id, new Map(stored[node]));
      for (const [name, value] of notes[node]) vault.values.set(name, value);
      await room.open(node);
    }
    for (const guest of room.guests) {
      const kind = guest.node === bidder ? 'bid' : 'helper';
      click(
        guest,
        shown(guest).moves.find((move) => move.kind === kind),
      );
    }
    await pass(room, 100);
    const crossing = room.guests.map(({ table }) => table.game.document.chain(table.identity.device.key).at(-1));
    expect(crossing.map(({ body }) => body[1].kind).sort()).toEqual(['claim', 'claim', 'move']);

    for (const sender of order) {
      for (const { table } of room.guests) {
        const message = { kind: 'rival', document: table.game.terms.id, entry: crossing[sender].bytes };
        table.network.journal.receive(crossing[sender].author, message);
        await table.idle;
      }
    }
    room.network.reaches = () => true;
    await reach(room, () => room.guests.every((guest) => dealOf(guest).position.moves === 3));
    await pass(room, 500);
    for (const guest of room.guests) {
      ends.add(refereeOf(guest).agreement.running);
      const acts = dealOf(guest).events.filter(({ kind }) => kind === 'bid' || kind === 'helper');
      expect(acts[0]).toMatchObject({ kind: 'bid', seat: bidder });
      const helpers = acts.filter(({ kind }) => kind === 'helper').map(({ seat }) => seat);
      expect(helpers).toEqual([0, 1, 2].filter((seat) => seat !== bidder));
    }
  }
  expect(ends.size).toBe(1);
});

test('a move that is dropped because its moment has passed does not leave the page without moves', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  click(bijan, { kind: 'shout' });
  ava.table.game.player.chooser.intend(0, { kind: 'play', card: 99 });
  await reach(room, () => dealOf(ava).position.moves === 1);
  expect(shown(ava).moves).toHaveLength(3);
});
