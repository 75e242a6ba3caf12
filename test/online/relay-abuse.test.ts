import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { puppetOf, recordOf } from '../simulation/kit';
import {
  begun,
  every,
  goesOn,
  losing,
  MINUTE,
  movesOf,
  nothingOf,
  relayed,
  sentBy,
  strangerAt,
} from '../simulation/relayed';
import {
  click,
  dealOf,
  isolate,
  lobbyOf,
  mayMove,
  namesOf,
  pass,
  play,
  reach,
  shown,
  voteOut,
  waitFor,
} from '../simulation/tables';

describe('a stranger with the link', () => {
  test('who holds a direct link and says nothing on it does not keep a player from the relay', async () => {
    const room = await relayed(2);
    const players = [...room.guests];
    const { table } = await room.open();
    Object.assign(table.network.journal, { greet() {}, tick() {}, receive() {} });
    room.network.reaches = (a, b) => a + b === 2;
    await reach(room, () => players[0].table.network.mesh.linked().length === 1);
    table.network.relays.stop();
    players[0].table.command({ kind: 'start' });
    await reach(room, () => players.every((guest) => guest.table.game));
    expect(await goesOn(room, players)).toBe(true);
  });

  test('who keeps saying that they have nothing does not use up what the players may send', async () => {
    const room = await begun(await relayed(2));
    const stranger = strangerAt(room);
    const holds = nothingOf(shown(room.guests[0]));
    await every(room, 5000, 360, () => stranger.post({ holds, asks: 'all' }));
    expect(await goesOn(room)).toBe(true);
  });

  test('who floods the room with made-up people does not stall a game', async () => {
    const room = await begun(await relayed(2));
    const stranger = strangerAt(room);
    const [ava] = room.guests;
    for (const index of range(200))
      room.network.after(50 * index, () =>
        stranger.post({ records: [recordOf(ava, { game: null }, puppetOf(ava, index))] }),
      );
    await pass(room, 11_000);
    expect(await goesOn(room)).toBe(true);
  });

  test('who uses up the answers does not keep a lost move from being sent again', async () => {
    const room = await begun(await relayed(2));
    const stranger = strangerAt(room);
    const chatter = () => stranger.post({ holds: nothingOf(shown(room.guests[0])) });
    for (const _ of range(40)) chatter();
    await pass(room, 100);
    const again = () => {
      chatter();
      room.network.after(1000, again);
    };
    room.network.after(1500 - (room.network.now % 1000), again);
    await losing(room, () => room.guests.filter(mayMove).map((guest) => click(guest)));
    await pass(room, 3 * MINUTE);
    expect(await goesOn(room)).toBe(true);
  });

  test('with many keys does not make a player who is there look away', async () => {
    const room = await begun(await relayed(2));
    const stranger = strangerAt(room);
    for (const index of range(32)) stranger.post({}, stranger.key(index));
    await pass(room, 2000);
    expect(room.guests.map(({ snapshot }) => snapshot.connection.people[0].route)).toEqual(['relayed', 'relayed']);
  });

  test('who repeats an old parcel does not make a player who has left look present', async () => {
    const room = await begun(await relayed(2));
    const [ava, bijan] = room.guests;
    const stranger = strangerAt(room);
    const { text } = room.relays[0].heard.find(({ node, text }) => node === bijan.node && text.startsWith('["EVENT"'));
    bijan.table.stop();
    await pass(room, MINUTE);
    await room.open(ava.node);
    await pass(room, MINUTE);
    expect(shown(ava).seats[1].away).toBe(true);
    stranger.repeat(stranger.wire.open(JSON.parse(text)[1].content));
    await pass(room, 1000);
    expect(shown(ava).seats[1].away).toBe(true);
  });
});

test('a relay that repeats old events after a reload does not make a player who has left look present', async () => {
  const room = await begun(await relayed(2));
  const [ava, bijan] = room.guests;
  const [relay] = room.relays;
  await play(room, room.guests, () => movesOf(ava) >= 4 && mayMove(ava));
  bijan.table.stop();
  await waitFor(room, 1, [ava]);
  const old = relay.heard.flatMap(({ node, text }) => (node === bijan.node && text.startsWith('["EVENT"') ? text : []));
  relay.stored = relay.stored.filter(({ id }) => !old.some((text) => text.includes(id)));
  const socket = relay.dial(-1, { opened() {}, received() {}, closed() {} });
  await room.open(0);
  for (const text of old.reverse()) {
    await pass(room, 2000);
    socket.send(text);
    expect(shown(ava).seats[1].away).toBe(true);
  }
});

describe('litter under the tag of a table', () => {
  test('does not silence a player who reloads, though there are over a thousand events of it', async () => {
    const room = await begun(await relayed(2));
    const stranger = strangerAt(room);
    await every(room, 1000, 110, () => range(10).map(stranger.litter));
    await room.open(1);
    await pass(room, 1000);
    room.guests[1].table.command({ kind: 'say', text: 'Salam' });
    await pass(room, 5 * MINUTE);
    expect(room.guests[0].chat).toMatchObject([{ text: 'Salam' }]);
  });
});

describe('with honest people only', () => {
  test('somebody who was voted out of a direct game takes their seat back by relay', async () => {
    const room = await begun(await lobbyOf(3, 'medley', 1, 1));
    const [ava, bijan, cyrus] = room.guests;
    await play(room, [ava, bijan], () => mayMove(cyrus));
    await pass(room, 2000);
    await voteOut(room, 2, [ava, bijan]);
    await pass(room, 2000);
    isolate(room, cyrus);
    await room.open(2);
    await pass(room, MINUTE);
    cyrus.table.command({ kind: 'take-seat' });
    await pass(room, 15_000);
    await play(room, [ava, bijan], () => !dealOf(ava).members[2].out || Boolean(shown(ava).outcome));
    expect(dealOf(ava).members[2].out).toBe(false);
  });

  test('a guest whose sitting down the relay lost is seen in the end', async () => {
    const room = await relayed(1);
    const bijan = await room.open();
    await pass(room, 5000);
    await losing(room, () => bijan.table.command({ kind: 'sit', name: 'Bijan' }));
    await pass(room, 20 * MINUTE);
    expect(namesOf(room.guests[0])).toEqual(['Ava', 'Bijan']);
  });

  test('a watcher by relay still follows a direct game after a long break', async () => {
    const room = await begun(await lobbyOf(2, 'medley', 1, 1));
    const players = [...room.guests];
    isolate(room, { node: 2 });
    const watcher = await room.open();
    await reach(room, () => shown(watcher)?.onTurn.length > 0);
    await pass(room, 30 * MINUTE);
    expect(await goesOn(room, players)).toBe(true);
    await pass(room, 5 * MINUTE);
    expect(movesOf(watcher)).toBe(movesOf(players[0]));
  });

  test('a move is left on the relay by a player who opens the table, plays at once and closes it', async () => {
    const room = await begun(await relayed(2));
    const mover = room.guests.find(mayMove);
    for (const { table } of room.guests) table.stop();
    await room.open(mover.node);
    await pass(room, 2000);
    click(mover);
    await pass(room, 1000);
    mover.table.stop();
    const other = await room.open(1 - mover.node);
    await pass(room, MINUTE);
    expect(other.table.game.document.chain(mover.table.identity.device.key).length).toBe(
      mover.table.game.document.chain(mover.table.identity.device.key).length,
    );
  });

  test('an idle table sends nothing to a relay that closes quiet sockets', async () => {
    const room = await relayed(2);
    const [relay] = room.relays;
    const hangUp = () => {
      relay.die();
      relay.revive();
    };
    await every(room, MINUTE, 60, hangUp);
    const sent = sentBy(relay, ...room.guests);
    await every(room, MINUTE, 60, hangUp);
    expect(sentBy(relay, ...room.guests) - sent).toBe(0);
  });
});
