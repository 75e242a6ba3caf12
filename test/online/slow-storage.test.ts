import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { slowVault } from '../simulation/slow-vault';
import {
  dealOf,
  dealt,
  finish,
  hasFinished,
  isolate,
  lobbyOf,
  pass,
  play,
  reach,
  rematch,
  roleOf,
  shown,
} from '../simulation/tables';

test('a seat link opens the result, though its person’s record comes while the page is storing that it found the table', async () => {
  const room = await lobbyOf(2);
  const [ava, laptop] = room.guests;
  const link = laptop.table.seatPass();
  await room.start();
  await finish(room);
  await pass(room, 1000);
  laptop.table.stop();
  const mend = isolate(room, { node: 2 });
  const delays = [];
  const phone = await room.open(
    2,
    slowVault(room, () => delays.pop() ?? 0),
    link,
  );
  phone.table.room.records.receive(ava.table.self.record.item.bytes);
  mend();
  delays.push(2000);
  phone.table.command({ kind: 'keep-link' });
  await pass(room, 10_000);
  expect([phone.snapshot.inLobby, shown(phone)?.outcome]).toEqual([false, shown(ava).outcome]);
});

test.each(range(6))('a seat moves at every stage of a table, whenever the news arrives (seed %i)', async (seed) => {
  const random = seededRandom(seed, 5);
  const room = await lobbyOf(2, 'medley', seed, seed % 2);
  room.network.weather = { delay: [2, 30], reorder: 0, duplicate: 0, loss: 0 };
  let [ava, bijan] = room.guests;
  const link = bijan.table.seatPass();
  const moveOn = async () => {
    const old = bijan;
    const vault = slowVault(room, () => random(1 + (seed % 6) * 30));
    bijan = await room.open(room.guests.length, vault, seed % 3 === 0 ? old.table.seatPass() : link);
    bijan.table.command({ kind: 'keep-link' });
    await reach(room, () => old.snapshot.elsewhere);
    old.table.stop();
  };
  const moveMidGame = async () => {
    await play(room, [ava, bijan], () => dealOf(ava).position.moves >= 2);
    await moveOn();
    await reach(room, () => roleOf(bijan) === 'playing');
    await finish(room, [ava, bijan]);
  };

  await moveOn();
  await reach(room, () => ava.table.room.view.chairs.length === 2);
  ava.table.command({ kind: 'start' });
  await pass(room, 3000);
  if (bijan.snapshot.prompt.kind === 'needs-ready') bijan.table.command({ kind: 'ready' });
  await dealt(room, [ava, bijan]);
  await moveMidGame();
  await moveOn();
  await reach(room, () => hasFinished(bijan));
  expect([bijan.snapshot.inLobby, shown(bijan).outcome]).toEqual([false, shown(ava).outcome]);
  await rematch(room, [ava, bijan]);
  await moveMidGame();
});
