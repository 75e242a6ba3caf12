// "Somebody resigns ... they come last". The record: the page, the saved game and the standings give one result.
import { expect, test } from 'vitest';
import { hush } from '../simulation/kit';
import { pass, play, reach, refereeOf, shown, tableOf, verdictOf } from '../simulation/tables';

test.each([
  ['after the parts', 'move'],
  ['between his lock and his part', 'stand-in'],
])('Cyrus, who has resigned, does not win when Bijan resigns %s', async (_, purpose) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const isThere = ({ steps, agreement }) => agreement.drops.length > 0 && steps.task.purpose === purpose;
  const release = hush(bijan, isThere);
  cyrus.table.command({ kind: 'resign' });
  await play(room, [ava, bijan], () => isThere(refereeOf(bijan)));
  bijan.table.command({ kind: 'resign' });
  await bijan.table.idle;
  release();
  await reach(room, () => shown(ava).outcome);
  await pass(room, 5000);
  const verdict = await verdictOf(ava.table.game.savedGame());
  expect(verdict.people.map(({ resigned }) => resigned)).toEqual([false, true, true]);
  expect(ava.snapshot.standings.last.people.flatMap(({ won, name }) => (won ? name : []))).toEqual(['Ava']);
  expect(shown(ava).outcome.winners, 'page').toEqual([0]);
  expect(verdict.winners, 'saved game').toEqual([0]);
});
