// Nobody is given a seat, or loses one in a round, by what another says of them.
import { expect, test } from 'vitest';
import { offerWith } from '../../src/online/offering';
import { chainOf } from '../simulation/kit';
import { deal, openScreen, partyOf } from '../simulation/party';
import { change, deviceOf, keyOf, lobbyOf, pass } from '../simulation/tables';

async function draft(open) {
  const room = await lobbyOf(1, 'lost-cities');
  const [cheat] = room.guests;
  await change(room, cheat, { standIns: false, clock: 0 });
  const victim = await open(room);
  await pass(room, 5000);
  // The cheat uses only what its own link has told it.
  const key = cheat.table.network.mesh.linked()[0];
  expect(key).toBe(deviceOf(victim));
  cheat.table.self.amend({
    offer: { ...offerWith(cheat.table.room, {}), expected: [{ key, name: 'Loser', rank: 1 }] },
  });
  cheat.table.command({ kind: 'say', text: 'Welcome' });
  await pass(room, 3000);
  cheat.table.command({ kind: 'start' });
  await pass(room, 10_000);
  const signed = victim.table.game ? chainOf(cheat, victim).map(({ body }) => body[1].kind) : [];
  return { name: victim.table.self.record?.name, seated: victim.table.self.isSeated, signed };
}

test('a screen has no record, and signs no game', async () => {
  expect(await draft(openScreen)).toEqual({ name: undefined, seated: false, signed: [] });
});

test('a visitor who has pressed nothing is not seated, named and dealt in', async () => {
  expect(await draft((room) => room.open())).toEqual({ name: undefined, seated: false, signed: [] });
});

test('Same person moves no seat of a round', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [host] = room.guests;
  const late = room.guests[3];
  late.table.command({ kind: 'appear', picture: null, busy: 'learning' });
  await pass(room, 1000);
  await deal(room, host);
  await pass(room, 10_000);
  const tables = host.table.room.view.party.tables;
  const other = tables.find(({ people }) => !people.includes(keyOf(late)));
  const [a, b] = other.people.map((key) => room.guests.find((guest) => keyOf(guest) === key));
  a.table.command({ kind: 'resign' });
  await pass(room, 5000);
  const waiting = () => late.table.room.view.party.tables.flatMap((t) => t.waiting).includes(keyOf(late));
  expect(waiting()).toBe(true);
  b.table.command({ kind: 'same', from: keyOf(a), to: keyOf(late) });
  await pass(room, 5000);
  const mate = room.guests.find((g) => ![a, b, late].includes(g));
  expect({ waiting: waiting(), matePlays: mate.table.game?.terms.proposal.people.length }).toEqual({
    waiting: true,
    matePlays: undefined,
  });
});
