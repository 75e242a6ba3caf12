import { expect, test } from 'vitest';
import { offerFor } from '../../src/online/offering';
import { playOnWithout } from '../../src/ui/screens/prompt';
import { deal, partyAt, partyOf } from '../simulation/party';
import { pass } from '../simulation/tables';

async function resignAll(room) {
  await pass(room, 15_000);
  for (const { table } of room.guests) {
    table.command({ kind: 'resign' });
    await pass(room, 3000);
  }
}

test.each([2, 3])('first presses that cross begin one party, in which the bye counts, seed %i', async (seed) => {
  const room = await partyOf(3, 'lost-cities', { seed });
  for (const { table } of room.guests) table.command({ kind: 'deal', after: 0 });
  await resignAll(room);
  expect(new Set(room.guests.map(({ table }) => table.game.terms.proposal.round.party)).size).toBe(1);
  expect(partyAt(room.guests[0]).rows.map(({ points }) => points)).toEqual([1, 0.5, 0]);
});

test('a party that is dealt from an offer that has come back is a new one', async () => {
  const room = await partyOf(3, 'lost-cities');
  const [host] = room.guests;
  const { offer } = host.table.room.view;
  await deal(room, host);
  await resignAll(room);
  const { party } = host.table.room.view.party.party.round;
  const view = { ...host.table.room.view, offer, party: null };
  const again = offerFor({ kind: 'deal', after: 0 }, { view, records: host.table.room.records }, host.table.maker());
  expect(again.party.round.party).not.toBe(party);
});

test('a round can be started without somebody who is there and never accepts, but not at once', async () => {
  const room = await partyOf(4, 'lost-cities');
  for (const { table } of room.guests.slice(1)) table.prod = async () => {};
  const [host] = room.guests;
  await deal(room, host);
  await pass(room, 5000);
  const words = { t: (key) => key, list: String };
  const ways = (isOverdue) => playOnWithout(words, host.snapshot, (command) => host.table.command(command), isOverdue);
  expect(ways(false)).toEqual([]);
  ways(true)[0].run();
  await pass(room, 5000);
  expect(host.snapshot.stage).toBe('playing');
});
