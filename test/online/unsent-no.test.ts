// Progress: an old device withdraws all that a lock from another device contradicts, and not only its vote.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { chainOf, hush } from '../simulation/kit';
import { click, dealOf, pass, play, reach, shown, tableOf, waitFor } from '../simulation/tables';

const kindOf = ({ body: [, { kind }] }) => kind;

/** Ava's laptop stores `unsent` and sends none of it. Her phone then locks, the drop passes, and the laptop is opened again. */
async function story(unsent) {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  for (const guest of [laptop, bijan]) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  await play(room, room.guests, () => room.guests.every((guest) => dealOf(guest).position.need.kind === 'secret'));
  await waitFor(room, 2, [laptop, bijan]);
  await pass(room, 1000);
  const link = laptop.table.seatPass();
  laptop.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  const sent = chainOf(laptop).length;

  // For under a second the laptop hears but gets nothing out, and Cyrus doesn't reach Bijan. Then both pages close.
  laptop.table.network.mesh.send = () => {};
  room.network.reaches = (a, b) => a === 0 || b === 0;
  // The lock may reach the laptop before its next turn to write.
  const release = unsent[0] === 'no' ? hush(laptop) : () => {};
  click(
    cyrus,
    shown(cyrus).moves.find(({ kind }) => kind === 'play'),
  );
  await pass(room, 300);
  if (!unsent.includes('no')) laptop.table.stop();
  bijan.table.command({ kind: 'vote', ballot: '2', yes: true });
  await pass(room, 300);
  release();
  await pass(room, 100);
  const stored = chainOf(laptop).slice(sent);
  expect(stored.map(kindOf)).toEqual(unsent);
  for (const { table } of [laptop, cyrus]) table.stop();
  room.network.reaches = () => true;

  const phone = await room.open(3, new MemoryVault(), link);
  await reach(room, () => phone.table.game && [phone, bijan].every((guest) => dealOf(guest).exposed.has(2)));
  await pass(room, 2000);
  expect(shown(bijan).halt).toBe(null);
  await room.open(0);
  await pass(room, 20_000);
  const withdrawn = stored.filter(({ hash }) => laptop.table.keyring.withdrawn.includes(hash)).map(kindOf);
  return { room, phone, bijan, withdrawn };
}

test.each([[['reveal']], [['reveal', 'no']], [['no', 'reveal']]])(
  'opening a laptop that holds %j unsent does not stop the game',
  async (unsent) => {
    const { room, phone, bijan, withdrawn } = await story(unsent);
    expect({ halt: shown(bijan).halt, finished: await play(room, [phone, bijan]) }, `withdrew ${withdrawn}`).toEqual({
      halt: null,
      finished: true,
    });
  },
);
