// The record: a second answer that comes after a final result is never stored without the note that it came second.
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { chainOf, likeBrowser, sign, spareKey, whisper } from '../simulation/kit';
import { deviceOf, finish, pass, rematch, shown, tableOf, verdictOf } from '../simulation/tables';

/** A finished game, and another answer to the loser's last move under a key that storage gives back first. */
async function lost() {
  const room = await tableOf(2, 'medley', 2);
  const { scores, winners } = await finish(room);
  const [winner, cheat] = [room.guests[winners[0]], room.guests[1 - winners[0]]];
  likeBrowser(winner);
  const signer = range(200)
    .map((i) => spareKey(cheat, i))
    .find(({ key }) => key < deviceOf(cheat));
  const { step, running, body } = chainOf(cheat).findLast(({ body }) => body[1].kind === 'move');
  const rival = sign(cheat, { kind: 'other', seat: body[1].seat }, { signer, at: { step, running, ballot: body[0] } });
  return { room, scores, winner, cheat, rival };
}

test('when it comes while the terms of a rematch are being stored', async () => {
  const { room, scores, winner, cheat, rival } = await lost();
  const { id } = shown(winner);
  const once = winner.vault.once.bind(winner.vault);
  winner.vault.once = (name, value) => {
    if (name.startsWith('terms/') && name !== `terms/${id}`)
      winner.table.network.journal.receive(deviceOf(cheat), { kind: 'rival', document: id, entry: rival.bytes });
    return once(name, value);
  };
  await rematch(room);
  await finish(room);
  cheat.table.stop();
  for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: id }]) winner.table.command(command);
  await pass(room, 5000);
  expect(await verdictOf(winner.table.game.savedGame())).toMatchObject({ valid: true, scores });
});

test('when the page closes as soon as it is stored', async () => {
  const { room, scores, winner, cheat, rival } = await lost();
  const keep = winner.vault.keep.bind(winner.vault);
  winner.vault.keep = (...all) => {
    queueMicrotask(() => winner.table.stop());
    return keep(...all);
  };
  whisper(cheat, winner, rival);
  await pass(room, 1000);
  winner.vault.keep = keep;
  cheat.table.stop();
  await room.open(winner.node);
  await pass(room, 5000);
  expect(await verdictOf(winner.table.game.savedGame())).toMatchObject({ valid: true, scores });
});
