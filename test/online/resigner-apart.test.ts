// "Once the others meet, every page and the standings show the same places, or none."
import { expect, test } from 'vitest';
import { placingIn } from '../../src/dealer/result';
import { keepCopy } from '../simulation/kit';
import { pass, reach, refereeOf, shown, tableOf, voteOut } from '../simulation/tables';

test.each([
  ['Ava resigns, and Bijan resigns to Cyrus', 'resign'],
  ['Ava resigns, and Cyrus claims', 'claim'],
])('Bijan drops each with the other: %s', async (_, second) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  ava.table.stop();
  await voteOut(room, 0, [cyrus, bijan]);
  await pass(room, 1000);
  if (second === 'resign') bijan.table.command({ kind: 'resign' });
  else {
    bijan.table.stop();
    await pass(room, 130_000);
    cyrus.table.command({ kind: 'claim' });
  }
  await reach(room, () => Boolean(shown(cyrus).outcome));
  await pass(room, 1000);
  for (const { table } of [cyrus, bijan]) table.stop();
  await bijan.table.idle;
  restore();
  await room.open(1);
  await room.open(0);
  await pass(room, 5000);
  await voteOut(room, 2, [ava, bijan]);
  await pass(room, 1000);
  // Bijan goes quiet for good, and Ava gives up.
  bijan.table.stop();
  ava.table.command({ kind: 'resign' });
  await reach(room, () => Boolean(shown(ava).outcome));
  await room.open(2);
  await pass(room, 60_000);
  for (const guest of [ava, cyrus]) expect(refereeOf(guest).ledger.conflict, 'they have met').toBeDefined();
  const filed = (guest) => placingIn(guest.table.room.results.signed(shown(guest).id))?.places;
  const all = {
    avaPage: shown(ava).places,
    cyrusPage: shown(cyrus).places,
    avaStandings: filed(ava),
    cyrusStandings: filed(cyrus),
  };
  expect(new Set(Object.values(all).filter(Boolean).map(String)).size, JSON.stringify(all)).toBe(1);
});
