// One deal: "never one whose keys are public". "A new device signs nothing before the game and step that its link or backup names."
import { expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { personFrom, tableSecret } from '../../src/crypto/person';
import { MemoryVault } from '../../src/log/vault';
import { broughtFloor } from '../../src/online/notes';
import { storedPasses } from '../../src/online/stored-pass';
import { packLuggage } from '../../src/records/luggage';
import { Venue } from '../../src/simulation/venue';
import { bodiesOf, chainOf, keepCopy } from '../simulation/kit';
import { dealt, finish, keyOf, pass, play, SHELF, shown } from '../simulation/tables';

const PROFILE = hash('a profile');
const OTHER_SEAT = { secret: hash('a seat that Bijan made up') };

/** Ava and Bijan play a game out, and her card key is published. He keeps a copy of his storage from its first move. */
async function finished() {
  const room = new Venue(SHELF, 1);
  Object.assign(room.profiles, { 0: PROFILE, 2: PROFILE });
  await room.gather('medley', ['Ava', 'Bijan']);
  await room.start();
  await dealt(room);
  const [laptop, bijan] = room.guests;
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  await finish(room);
  await pass(room, 1000);
  expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
  return { room, laptop, bijan, restore, ava: keyOf(laptop), id: shown(laptop).id };
}

/** What worker/moving.ts leaves in a table's storage for a profile link. */
async function bring({ vault, table }, to) {
  for (const { secret, floor } of await storedPasses(vault, tableSecret(PROFILE, table.room.table))) {
    if (floor) await to.put(...(await broughtFloor(to, personFrom(secret).key, floor)));
    await to.put(...packLuggage({ pass: { secret }, records: [], results: [] }));
  }
}

async function press(room, guest, kind) {
  guest.table.command({ kind });
  await pass(room, 10_000);
}

/** Bijan shows the game as it stood at its first move. Gives what the phone signs in it. */
async function replayed({ room, bijan, restore, ava, id }, phone) {
  expect(keyOf(phone), 'the phone is Ava').toBe(ava);
  restore();
  await room.open(1);
  await pass(room, 10_000);
  await press(room, phone, 'take-seat');
  expect(phone.table.game.id).toBe(id);
  await play(room, [phone, bijan], () => chainOf(phone).length > 2);
  return chainOf(phone).map(({ body }) => body[1].kind);
}

test.each([
  ['plainly', undefined],
  ['by a link with another seat in it, which she turns down', OTHER_SEAT],
  ['by an older link with no secret', { replaces: 'a'.repeat(64) }],
])('a profile link’s floor holds, when the table is first opened %s', async (_, link) => {
  const story = await finished();
  const { room, laptop } = story;
  for (const { table } of room.guests) table.stop();
  const vault = new MemoryVault();
  await bring(laptop, vault);
  const phone = await room.open(2, vault, link);
  await pass(room, 2000);
  if (link?.secret) {
    expect(phone.snapshot.link).toBe('unconfirmed');
    await press(room, phone, 'own-seat');
  }
  expect(await replayed(story, phone)).toEqual([]);
});

test('a profile link or backup keeps the floor of her own seat, when it is made while another seat is in use', async () => {
  const story = await finished();
  const { room, laptop, bijan } = story;
  bijan.table.stop();
  await room.open(0, laptop.vault, OTHER_SEAT);
  await pass(room, 2000);
  await press(room, laptop, 'use-link');
  expect(keyOf(laptop)).not.toBe(story.ava);
  laptop.table.stop();
  const vault = new MemoryVault();
  await bring(laptop, vault);
  const phone = await room.open(2, vault);
  await pass(room, 2000);
  await press(room, phone, 'own-seat');
  expect(await replayed(story, phone)).toEqual([]);
});
