import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { byHand, chainOf, likeBrowser, sign, spareKey, whisper } from '../simulation/kit';
import { deviceOf, finish, pass, refereeOf, tableOf, verdictOf, voteOut } from '../simulation/tables';

test.each([
  ['nearly fills his part of the log', 45, true],
  ['fills it, and her page stays open', 54, false],
  ['fills it, and she reloads', 54, true],
])('Cyrus returns, meets only Ava and saves the game, when Bijan %s', async (_, count, reloads) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  likeBrowser(ava);
  cyrus.table.stop();
  await voteOut(room, 2, [ava, bijan]);
  const { scores } = await finish(room, [ava, bijan]);
  byHand(bijan);
  const signer = range(500)
    .map((i) => spareKey(bijan, i))
    .find(({ key }) => key < deviceOf(bijan));
  let head = null;
  for (const _ of range(count)) {
    head = sign(bijan, new Uint8Array(39_000), { signer, head });
    whisper(bijan, ava, head);
    await pass(room, 100);
  }
  await pass(room, 2000);
  bijan.table.stop();
  if (reloads) await room.open(0);
  await room.open(2);
  await pass(room, 120_000);
  expect(refereeOf(ava).spurned).toEqual([]);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true, scores });
  expect.soft(chainOf(cyrus, bijan).length).toBe(chainOf(ava, bijan).length);
  const file = cyrus.table.game.savedGame();
  expect(file && (await verdictOf(file))).toMatchObject({ valid: true, scores });
});
