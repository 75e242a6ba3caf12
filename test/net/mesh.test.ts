import { expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { addressOf } from '../../src/net/address';
import { Mesh } from '../../src/net/mesh';

/** Two meshes, with every frame of one handed unchanged to the other. Gives how many peers each has let in. */
function shakeHands(...ends) {
  const queue = [];
  const links = [];
  let drawn = 0;
  const world = { now: () => 0, date: () => 0, randomBytes: (length) => hash('test', drawn++).slice(0, length) };
  const meshes = ends.map((_, side) => {
    const transport = {
      start: (_slots, events) => links.push(events),
      send: (_link, data) => queue.push([1 - side, data]),
      close() {},
    };
    const events = { joined() {}, changed() {}, worth: () => 0, believes: () => true };
    const address = addressOf('K7QM-2XPD-9RFA');
    const { device } = identityOf(address.table, hash('test secret', side), hash('test signer', side));
    return new Mesh(address, device, transport, world, events);
  });
  for (const mesh of meshes) mesh.start();
  for (const [side, link] of links.entries()) link.opened(0, ends[side]);
  for (let i = 0; i < Math.min(20, queue.length); i++) links[queue[i][0]].received(0, queue[i][1]);
  return meshes.map((mesh) => mesh.linked().length);
}

test('somebody who passes a handshake between two peers is not taken for either', () => {
  expect(shakeHands({ ours: 'ava', theirs: 'bijan' }, { ours: 'bijan', theirs: 'ava' })).toEqual([1, 1]);
  expect(shakeHands({ ours: 'ava', theirs: 'middle' }, { ours: 'bijan', theirs: 'middle' })).toEqual([0, 0]);
});
