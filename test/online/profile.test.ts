// A profile is the root of a browser's secrets, and nothing that leaves the browser leads back to it.
import { expect, test } from 'vitest';
import { toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { tableSecret } from '../../src/crypto/person';
import { makeSeatPass } from '../../src/records/seat-pass';
import { Venue } from '../../src/simulation/venue';
import { dealOf, dealt, finish, keyOf, pass, reach, roleOf, SHELF, shown, tableOf } from '../simulation/tables';

const PROFILE = hash('a profile');

/** Ava has the profile. Gives everything that anybody else sees of her there. */
async function playedAt(seed) {
  const room = new Venue(SHELF, seed);
  room.profiles[0] = PROFILE;
  room.addRelay();
  await room.gather('medley', ['Ava', 'Bijan']);
  await room.start();
  await finish(room);
  const [{ table }, bijan] = room.guests;
  const stored = [
    ...bijan.vault.values.values(),
    ...[...bijan.vault.documents.values()].flatMap((entries) => [...entries.values()]),
  ];
  const file = JSON.parse(table.game.savedGame());
  const seen = Buffer.concat([
    ...stored,
    Buffer.from(makeSeatPass(table.seatPass()), 'base64url'),
    Buffer.from(JSON.stringify(file) + room.relays[0].heard.map(({ text }) => text)),
    ...[file.proposal, ...file.entries].map((text) => Buffer.from(text, 'base64')),
  ]);
  const { secret, person, device } = table.identity;
  expect(secret).toEqual(tableSecret(PROFILE, table.address.table));
  return { seen, marks: [toHex(secret), person.key, device.key, table.address.table] };
}

const holds = (seen, hex) => seen.includes(hex) || seen.includes(Buffer.from(hex, 'hex'));

test('a seat link, a saved game and a table’s traffic hold neither the profile nor anything of another table', async () => {
  const [one, two] = [await playedAt(1), await playedAt(2)];
  expect(one.marks.map((mark) => holds(one.seen, mark))).toEqual([true, true, true, true]);
  expect([toHex(PROFILE), ...two.marks].filter((mark) => holds(one.seen, mark))).toEqual([]);
});

test('a browser that has only its profile left is the same person, and plays on', async () => {
  const room = new Venue(SHELF, 1);
  Object.assign(room.profiles, { 0: PROFILE, 2: PROFILE });
  await room.gather('medley', ['Ava', 'Bijan']);
  await room.start();
  await dealt(room);
  const [ava, bijan] = room.guests;
  ava.table.stop();
  const again = await room.open();
  await reach(room, () => roleOf(again) === 'moved');
  again.table.command({ kind: 'take-seat' });
  expect(await finish(room, [again, bijan])).toMatchObject({ valid: true, cheats: [] });
});

test('Same person gives a row of the standings, in plain sight, and no seat or card', async () => {
  const room = await tableOf(2, 'lost-cities');
  const [ava, bijan] = room.guests;
  const claimant = await room.open();
  await reach(room, () => shown(claimant)?.onTurn.length > 0);
  claimant.table.command({ kind: 'sit', name: 'Bijan too' });
  await pass(room, 500);
  claimant.table.command({ kind: 'same', from: keyOf(bijan), to: keyOf(claimant) });
  await pass(room, 2000);
  const { deck, position } = dealOf(claimant);
  expect([roleOf(claimant), roleOf(bijan), deck.known]).toEqual(['watching', 'playing', position.open]);
  ava.table.command({ kind: 'resign' });
  await pass(room, 1000);
  expect(bijan.snapshot.standings).toMatchObject({
    rows: [{ name: 'Bijan too' }, { name: 'Ava' }],
    joined: [{ fromName: 'Bijan' }],
  });
  bijan.table.command({ kind: 'same', from: keyOf(bijan), to: null });
  await pass(room, 1000);
  expect(ava.snapshot.standings.rows[0].name).toBe('Bijan');
});

test('a game of the history is fetched from somebody who has it, and even its own player signs nothing in it', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const { id } = shown(ava);
  const { scores } = await finish(room);
  for (const { table } of room.guests) table.command({ kind: 'rematch' });
  await reach(room, () => shown(ava).id !== id);
  await finish(room);
  const phone = await room.open(2, undefined, ava.table.seatPass());
  ava.table.stop();
  await pass(room, 5000);
  for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: id }]) phone.table.command(command);
  await reach(room, () => shown(phone).id === id && shown(phone).outcome);
  expect([shown(phone).outcome.scores, phone.table.game.plays, shown(bijan).id === id]).toEqual([scores, false, false]);
});
