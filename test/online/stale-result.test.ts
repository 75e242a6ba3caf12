import { expect, test } from 'vitest';
import { hush, sign } from '../simulation/kit';
import { deviceOf, pass, play, refereeOf, shown, tableOf, verdictOf } from '../simulation/tables';

test('a final result is filed though its last signature comes during a write', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const atResult = (referee) => referee.steps.phase === 'result';
  hush(bijan, atResult);
  hush(cyrus, atResult);
  await play(room, room.guests, () => room.guests.every((guest) => atResult(refereeOf(guest))));
  await pass(room, 1000);
  bijan.table.stop();
  const { steps } = refereeOf(cyrus);
  const entry = sign(cyrus, steps.task.answer(cyrus.table.game.player.me, { person: 2 }));
  cyrus.table.stop();
  const { id } = shown(ava);
  const deliver = () =>
    ava.table.network.journal.receive(deviceOf(cyrus), { kind: 'rival', document: id, entry: entry.bytes });
  const put = ava.vault.put.bind(ava.vault);
  ava.vault.put = async (...words) => {
    ava.vault.put = put;
    await put(...words);
    deliver();
  };
  ava.table.command({ kind: 'ready', seen: { standIns: true, clock: 30 } });
  await pass(room, 30_000);
  expect(shown(ava).online.final).toBe(true);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true });
  expect(ava.table.room.results.signed(id)?.end.kind).toBe('played');
});
