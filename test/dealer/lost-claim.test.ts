import { expect, test } from 'vitest';
import { dealOf, isolate, pass, play, reach, roleOf, shown, tableOf, verdictOf, voteOut } from '../simulation/tables';

test.each([
  ['stays', false],
  ['resigns', true],
])('Ava’s claim against absent Bijan counts, when Cyrus, who is back from a stand-in, %s', async (_, resigns) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, cyrus);
  await voteOut(room, 2, [ava, bijan]);
  mend();
  await reach(room, () => roleOf(cyrus) === 'voted-out');
  cyrus.table.command({ kind: 'take-seat' });
  await pass(room, 1000);
  await play(room, [ava, bijan], () => !dealOf(ava).members[2].out);
  expect(dealOf(ava).members[2].out).toBe(false);
  bijan.table.stop();
  await play(room, [ava, cyrus], () => shown(ava).online.awaited.some(({ person }) => person === 1));
  if (resigns) cyrus.table.command({ kind: 'resign' });
  await pass(room, 130_000);
  expect(shown(ava).online.awaited.find(({ person }) => person === 1).remedy).toBe('claim');
  ava.table.command({ kind: 'claim' });
  await pass(room, 5000);
  const rows = ava.snapshot.standings.rows.map(({ name, points }) => [name, points]);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ ending: 'claimed', winners: [0] });
  expect.soft(shown(ava).outcome.winners).toEqual([0]);
  expect.soft(rows).toContainEqual(['Ava', 1]);
});
