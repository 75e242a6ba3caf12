// A watcher with the link must not keep one player's move from the other.
import { expect, test } from 'vitest';
import { NONCE_BYTES } from '../../src/crypto/box';
import { hash } from '../../src/crypto/hash';
import { RelayWire, relaySecret } from '../../src/net/relay-wire';
import { wrap } from '../../src/online/parcel';
import { chainOf } from '../simulation/kit';
import { click, dealOf, dealt, lobbyOf, mayMove, pass, reach, shown } from '../simulation/tables';

test.each([
  ['posts only a bad entry', false],
  ['posts it behind a bad entry', true],
])('a move gets through by relay when a link dies, though a watcher %s', async (_, cheats) => {
  const room = await lobbyOf(2, 'medley', 1, 1);
  await room.start();
  await dealt(room);
  const [ava, bijan] = room.guests;
  const watcher = await room.open();
  await reach(room, () => watcher.table.game !== undefined && chainOf(watcher, ava).length === chainOf(ava).length);
  await pass(room, 5000);
  expect(mayMove(ava)).toBe(true);

  // The watcher takes what Ava sends, and passes nothing on.
  const { network, identity, address, game } = watcher.table;
  network.relays.stop();
  room.network.reaches = (a, b) => a !== bijan.node && b !== bijan.node;
  const wire = new RelayWire(relaySecret(room.code));
  const socket = room.relays[0].dial(-1, { opened() {}, received() {}, closed() {} });
  const known = chainOf(ava).length;
  click(
    ava,
    shown(ava).moves.find(({ kind }) => kind === 'play'),
  );
  await pass(room, 100);
  const entries = [
    Uint8Array.of(0),
    ...chainOf(watcher, ava)
      .slice(known)
      .map(({ bytes }) => bytes),
  ];
  expect(entries).toHaveLength(2);

  for (let at = 0; at < 300; at++) {
    const echo = { nonce: '0'.repeat(16), echoes: [] };
    const data = wrap(address.table, identity.device, {
      asks: [],
      echo,
      at,
      game: game.id,
      entries: entries.slice(0, cheats ? 2 : 1),
    });
    const draft = wire.seal('talk', data, hash('nonce', at).slice(0, NONCE_BYTES), Math.floor(room.network.now / 1000));
    socket.send(JSON.stringify(['EVENT', { ...draft, id: String(at) }]));
    await pass(room, 2000);
  }
  expect(dealOf(bijan).position.moves).toBe(1);
});

test('somebody who was first heard by relay, and then had a link, is away soon after they have gone', async () => {
  const room = await lobbyOf(1, 'medley', 1, 1);
  room.network.reaches = () => false;
  const bijan = await room.open();
  await pass(room, 3000);
  bijan.table.command({ kind: 'sit', name: 'Bijan' });
  await pass(room, 10_000);
  room.network.reaches = () => true;
  await pass(room, 3000);
  await room.start();
  await dealt(room);
  await pass(room, 3000);
  room.guests[0].table.stop();
  await pass(room, 15_000);
  expect(shown(bijan).seats[0].away).toBe(true);
});
