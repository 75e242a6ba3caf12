import { expect, test } from 'vitest';
import { defaultOptions } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { findGame } from '../../src/engine/playable';
import { seededRandom } from '../../src/engine/random';
import { nextOffer } from '../../src/room/offer';
import { parseRecord } from '../../src/room/record';
import { nextGameOf, seatingOf } from '../../src/room/seating';
import { post, recordOf } from '../simulation/kit';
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
  SHELF,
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

test('an offer that comes and goes while the page is storing is shown before its game is signed', async () => {
  const room = await lobbyOf(2);
  const [ava, cheat] = room.guests;
  await pass(room, 5000);
  slowVault(room, () => 30, ava.vault);
  const { host } = ava.table;
  const [{ show }, lobbies] = [host, new Set()];
  host.show = (snapshot) => {
    if (snapshot.inLobby) lobbies.add(snapshot.settings.game);
    show(snapshot);
  };
  cheat.table.loop.stop();
  const { offer } = cheat.table.room.view;
  const { game } = findGame(SHELF, 'lost-cities');
  const settings = { ...offer.settings, game: game.id, version: game.version, options: defaultOptions(game) };
  const other = nextOffer(offer, [offer], { settings });
  const nextWith = (record) =>
    nextGameOf(SHELF, ava.table.room.table, other, seatingOf([ava.table.self.record, parseRecord(record)]).chairs);
  const calls = { company: nextWith(recordOf(cheat, {})).company, at: room.network.now };
  const call = recordOf(cheat, { offer: other, calls, version: 100 });
  const { id, proposal } = nextWith(call).terms;
  const begun = recordOf(cheat, {
    offer: nextOffer(other, [offer, other], { settings: offer.settings }),
    version: 101,
    game: { proposal, joined: 1, state: 'playing', shown: true },
  });
  post(cheat, ava, { records: [call] });
  room.network.after(15, () => post(cheat, ava, { records: [begun] }));
  await pass(room, 3000);
  expect([ava.table.game?.id, lobbies.has('lost-cities')]).toEqual([id, true]);
});
