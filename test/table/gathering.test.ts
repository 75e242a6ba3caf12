import { describe, expect, test } from 'vitest';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { accept, idOf, keyOf, post, proposalOf } from './kit';
import { finish, isolate, lobbyOf, pass, reach, shown, sittingOf, tableOf } from './tables';

const names = ({ snapshot }) => snapshot.seats.map(({ name }) => name);
const gameIds = (guests) => new Set(guests.map((guest) => shown(guest)?.id));

describe('the lobby', () => {
  test('outlives its creator, for those in it and for newcomers', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    ava.table.stop();
    const cyrus = await room.open();
    await pass(room, 100);
    cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
    bijan.table.command({ kind: 'remove', id: keyOf(ava) });
    await pass(room, 100);
    cyrus.table.command({ kind: 'start' });
    expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, players: ['Bijan', 'Cyrus'] });
  });

  test('keeps out a guest who was left out, whatever they ask for', async () => {
    const room = await lobbyOf(3);
    const [ava, , cyrus] = room.guests;
    ava.table.command({ kind: 'ban', id: keyOf(cyrus) });
    await pass(room, 100);
    cyrus.table.command({ kind: 'sit', name: 'Cyrus' });
    cyrus.table.command({ kind: 'remove', id: keyOf(ava) });
    await pass(room, 100);
    expect(names(ava)).toEqual(['Ava', 'Bijan']);
    expect(cyrus.snapshot.leftOut).toBe(true);
  });

  test('does not let an onlooker start the game, or draw the table into one of their own', async () => {
    const room = await lobbyOf(2);
    const onlooker = await room.open();
    await pass(room, 100);
    const alone = proposalOf(onlooker, 2, {
      people: [{ key: keyOf(onlooker), author: onlooker.table.signer.author, name: 'Div' }],
      seats: [
        { person: 0, bot: null },
        { person: 0, bot: 'random' },
      ],
    });
    await post(onlooker, { kind: 'propose', proposal: proposalOf(onlooker, 1) });
    await post(onlooker, { kind: 'propose', proposal: alone });
    await accept(onlooker, alone);
    await pass(room, 500);
    expect(room.guests.slice(0, 2).map(({ snapshot }) => snapshot.inLobby)).toEqual([true, true]);
  });

  test('is not jammed by the highest possible clock', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    await post(
      bijan,
      { kind: 'settings', settings: { ...bijan.snapshot.settings, clock: 5 } },
      Number.MAX_SAFE_INTEGER,
    );
    await pass(room, 100);
    for (const [guest, clock] of [
      [ava, 10],
      [bijan, 20],
      [ava, 30],
      [bijan, 40],
    ]) {
      guest.table.command({ kind: 'settings', settings: { ...guest.snapshot.settings, clock } });
      await pass(room, 100);
      expect(ava.snapshot.settings.clock).toBe(clock);
    }
    ava.table.command({ kind: 'ready' });
    await room.start();
    expect(ava.table.game.terms.proposal.settings.clock).toBe(40);
  });

  test('does not split over two proposals that crossed', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    room.network.reaches = () => false;
    const proposals = [proposalOf(ava, 1), proposalOf(bijan, 2)];
    for (const [i, guest] of [ava, bijan].entries()) await post(guest, { kind: 'propose', proposal: proposals[i] });
    await pass(room, 100);
    room.network.reaches = () => true;
    await pass(room, 5000);
    expect([...gameIds(room.guests)]).toEqual([proposals.map((proposal) => idOf(ava, proposal)).sort()[0]]);
    expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  });

  test('tells the 17th person that the table is full, yet lets a seated player back in', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    bijan.table.stop();
    await pass(room, 9000);
    for (const _ of range(15)) await room.open();
    await pass(room, 100);
    const last = await room.open();
    await pass(room, 500);
    expect(last.snapshot).toMatchObject({ rebuff: 'full', others: 0, seats: [] });
    expect(ava.snapshot).toMatchObject({ rebuff: null, others: 15 });
    last.table.stop();
    await room.open(1);
    await pass(room, 500);
    expect(ava.table.mesh.linked()).toContain(bijan.table.signer.author);
    expect(ava.table.mesh.linked()).toHaveLength(15);
  });
});

describe('a rematch', () => {
  test('waits for everyone, and deals from new keys', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    const { keys } = sittingOf(ava).roster.members[0];
    ava.table.command({ kind: 'rematch' });
    await pass(room, 500);
    expect(ava.snapshot.offer).toEqual({ waitingFor: ['Bijan'], accepted: true });
    bijan.table.command({ kind: 'rematch' });
    await reach(room, () => room.guests.every((guest) => shown(guest).onTurn.length > 0));
    expect(sittingOf(ava).roster.members[0].keys.card).not.toEqual(keys.card);
    expect(await finish(room)).toMatchObject({ valid: true });
  });

  test('that all propose at once is one game, also after a reload', async () => {
    const room = await tableOf(3);
    await finish(room);
    const [played] = gameIds(room.guests);
    for (const { table } of room.guests) table.command({ kind: 'rematch' });
    await pass(room, 500);
    await room.open(1);
    expect(room.guests[0].table.lobby.offers).toHaveLength(2);
    expect(gameIds(room.guests).size).toBe(1);
    expect(gameIds(room.guests)).not.toContain(played);
  });
});

describe('the mesh', () => {
  test('plays through a third peer when two cannot connect, and shows neither as away', async () => {
    const room = await lobbyOf(3);
    room.network.reaches = (a, b) => a === 1 || b === 1;
    await pass(room, 10_000);
    await room.start();
    const started = room.network.now;
    expect(await finish(room)).toMatchObject({ valid: true });
    expect(room.network.now - started).toBeLessThan(2000);
    expect(shown(room.guests[0]).seats.map(({ away }) => away)).toEqual([false, false, false]);
  });

  test('shows a silent link as away within 10 seconds, and as back once it mends', async () => {
    const room = await tableOf(4);
    const others = room.guests.slice(1);
    const mend = isolate(room, room.guests[0]);
    expect(await room.until(() => others.every((guest) => shown(guest).seats[0].away), 10_000)).toBe(true);
    mend();
    expect(await room.until(() => others.every((guest) => !shown(guest).seats[0].away), 2000)).toBe(true);
  });

  test('lets a latecomer watch, with no hands and no say', async () => {
    const room = await tableOf(2);
    const players = [...room.guests];
    const watcher = await room.open();
    await reach(room, () => shown(watcher)?.onTurn.length > 0);
    expect(shown(watcher)).toMatchObject({ seat: null, moves: [], online: { standing: 'watching' } });
    expect(shown(watcher).view.hands.flat()).toEqual(range(4).map(() => HIDDEN));
    const { document, referee } = watcher.table.game;
    const giveUp = { step: referee.sitting.step, running: referee.running, body: { kind: 'abandon' } };
    await watcher.table.journal.write(document, giveUp);
    const { scores } = await finish(room, players);
    await pass(room, 100);
    expect(shown(watcher).outcome.scores).toEqual(scores);
  });

  test('is not kept busy by a flood in the lobby, and hears what comes after it', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const flooder = await room.open();
    await pass(room, 100);
    const lobbies = new Set();
    for (const step of range(1000)) await post(flooder, { kind: 'stand' }, step);
    bijan.table.command({ kind: 'add-bot', level: 'easy' });
    await reach(room, () => lobbies.add(ava.table.lobby) && ava.snapshot.seats.length === 3, 2000);
    expect(lobbies.size).toBeLessThan(250);
  });

  test.each([
    ['garbage', ({ table }, to) => table.mesh.send(to, { kind: 'update', document: 7 })],
    [
      'broken updates',
      ({ table }, to) =>
        table.mesh.send(to, { kind: 'update', document: 'chat', update: Uint8Array.of(9, 9, 9), live: true }),
    ],
    ['requests', ({ table }, to) => table.journal.greet(to)],
    ['chat', ({ table }) => table.command({ kind: 'say', text: 'spam' })],
  ])('drops a peer that floods it with %s, and play goes on', async (_, flood) => {
    const room = await tableOf(2);
    const players = [...room.guests];
    const [ava] = players;
    const flooder = await room.open();
    await pass(room, 100);
    expect(ava.table.mesh.linked()).toHaveLength(2);
    for (const _ of range(60)) flood(flooder, ava.table.signer.author);
    await pass(room, 3000);
    expect(ava.table.mesh.linked()).toEqual([players[1].table.signer.author]);
    expect(await finish(room, players)).toMatchObject({ valid: true, cheats: [] });
  });
});
