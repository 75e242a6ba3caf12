import { expect, test } from 'vitest';
import { hush, write } from '../simulation/kit';
import { finish, pass, play, reach, refereeOf, roleOf, shown, tableOf } from '../simulation/tables';

test.each([1, 2])('a game that a late answer reopens is played on, after a look at %i past games', async (looks) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await finish(room);
  const first = shown(ava).id;
  // Cyrus holds back his receipt, and resigns.
  const { journal } = cyrus.table.network;
  const honestly = journal.write.bind(journal);
  let hasSplit = false;
  journal.write = async (document, statement) => {
    const entry = await honestly(document, statement);
    if (statement.body[1].kind === 'split') hasSplit = Boolean(hush(cyrus));
    return entry;
  };
  for (const { table } of room.guests) table.command({ kind: 'rematch' });
  await reach(room, () => hasSplit);
  await pass(room, 2000);
  const second = shown(ava).id;
  await write(cyrus, { kind: 'leave', how: 'concede' });
  await pass(room, 2000);
  expect(refereeOf(ava).end.kind).toBe('conceded');

  const press = (command) => {
    ava.table.command(command);
    return pass(room, 1500);
  };
  await press({ kind: 'lobby' });
  for (const game of [first, second].slice(0, looks)) {
    await press({ kind: 'recall', game });
    expect(shown(ava).id).toBe(game);
    await press({ kind: 'lobby' });
  }
  await write(cyrus, refereeOf(cyrus).steps.task.answer(cyrus.table.game.player.me, { person: 2 }));
  await pass(room, 5000);
  expect([shown(ava).id, roleOf(ava)]).toEqual([second, 'playing']);
  expect(await play(room, [ava, bijan])).toBe(true);
});
