import { NONCE_BYTES } from '../../src/crypto/box';
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { range } from '../../src/engine/lists';
import { RelayWire, relaySecret } from '../../src/net/relay-wire';
import { wrap } from '../../src/online/parcel';
import { VIRTUOUS } from '../../src/simulation/relay';
import { Venue } from '../../src/simulation/venue';
import { dealOf, dealt, NAMES, pass, play, SHELF } from './tables';

export const MINUTE = 60_000;
export const movesOf = (guest) => dealOf(guest).position.moves;
export const sentBy = ({ heard }, ...guests) =>
  heard.filter(({ node, text }) => guests.some((guest) => guest.node === node) && text.startsWith('["EVENT"')).length;

/** A table whose people have no direct route. */
export async function relayed(people, relays = 1, game = 'medley') {
  const room = new Venue(SHELF, 1);
  for (const _ of range(relays)) room.addRelay();
  room.network.reaches = () => false;
  await room.gather(game, NAMES.slice(0, people));
  await pass(room, 1000);
  return room;
}

export async function begun(room) {
  await room.start();
  await dealt(room);
  await pass(room, 1000);
  return room;
}

/** Whether these guests get three moves further, with no wait of over half a minute. */
export function goesOn(room, guests = room.guests) {
  const goal = movesOf(guests[0]) + 3;
  return play(room, guests, () => guests.every((guest) => movesOf(guest) >= goal));
}

/** The relay says that it has taken whatever is sent in the second after `act`, and loses it. */
export async function losing(room, act) {
  room.relays[0].vices = { ...VIRTUOUS, drop: 100 };
  await act();
  await pass(room, 1000);
  room.relays[0].vices = VIRTUOUS;
}

/** Somebody who has the link and no seat, and writes to one relay by hand. */
export function strangerAt(room, relay = 0) {
  const { table } = room.guests[0].table.address;
  const wire = new RelayWire(relaySecret(room.code));
  const socket = room.relays[relay].dial(-1, { opened() {}, received() {}, closed() {} });
  const key = (index = 0) => identityOf(table, hash('stranger', index), hash('device', index)).device;
  let sent = 0;
  const seal = (data) =>
    wire.seal('talk', data, hash('nonce', sent++).slice(0, NONCE_BYTES), Math.floor(room.network.now / 1000));
  const publish = (draft) => socket.send(JSON.stringify(['EVENT', { ...draft, id: String(sent) }]));
  return {
    wire,
    key,
    repeat: (data) => publish(seal(data)),
    post: (parcel, signer = key()) =>
      publish(
        seal(wrap(table, signer, { asks: [], echo: { nonce: '0'.repeat(16), echoes: [] }, at: sent, ...parcel })),
      ),
    /** It takes only the tag, which anyone can read off the relay. */
    litter: () => publish({ ...seal(new Uint8Array()), content: `litter ${sent}` }),
  };
}

export const nothingOf = ({ id }) => ({
  room: { records: [], results: new Uint8Array() },
  game: { document: id, heads: [] },
});

export async function every(room, pause, times, act) {
  for (const index of range(times)) {
    act(index);
    await pass(room, pause);
  }
}
