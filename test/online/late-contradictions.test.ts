// One contradiction after the end must not spoil the copies of honest people.
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { chainOf, likeBrowser, sign, spareKey, whisper } from '../simulation/kit';
import { deviceOf, finish, pass, rematch, shown, tableOf, verdictOf, voteOut } from '../simulation/tables';

/** Another answer to this guest's last choice, from a spare device whose key sorts first. */
function rivalOf(guest) {
  const signer = range(500)
    .map((i) => spareKey(guest, i))
    .find(({ key }) => key < deviceOf(guest));
  const {
    step,
    running,
    body: [ballot, { seat }],
  } = chainOf(guest).findLast(({ body }) => body[1].kind === 'move');
  return sign(guest, { kind: 'other', seat }, { signer, at: { step, running, ballot } });
}

test.each([
  ['nothing', false],
  ['a second answer', true],
])('a player can save a game from the history, when the other has sent %s after its end', async (_, cheats) => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  likeBrowser(ava);
  const { scores } = await finish(room);
  const { id } = shown(ava);
  if (cheats) whisper(bijan, ava, rivalOf(bijan));
  await pass(room, 2000);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true, scores });
  await rematch(room);
  await finish(room);
  bijan.table.stop();
  for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: id }]) ava.table.command(command);
  await pass(room, 5000);
  expect(shown(ava)).toMatchObject({ id, outcome: { scores } });
  const file = ava.table.game.savedGame();
  expect(file && (await verdictOf(file))).toMatchObject({ valid: true, scores });
});

test.each([
  ['nothing', false],
  ['a second answer', true],
])(
  'somebody who returns and meets only an honest page can save the game, when it was sent %s after the end',
  async (_, cheats) => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await voteOut(room, 2, [ava, bijan]);
    const { scores } = await finish(room, [ava, bijan]);
    const rival = rivalOf(bijan);
    if (cheats) whisper(bijan, ava, rival);
    await pass(room, 2000);
    bijan.table.stop();
    await room.open(2);
    await pass(room, 30_000);
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true, scores });
    const file = cyrus.table.game.savedGame();
    expect(file && (await verdictOf(file))).toMatchObject({ valid: true, scores });
  },
);
