// What people have stored must open in every later version. Never regenerate these fixtures: add a folder beside them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toHex } from '../src/crypto/encoding';
import { hash } from '../src/crypto/hash';
import { VERSION_1 as CIRCUS } from '../src/games/meeple-circus/version-1';
import { VERSION_1 as SMASH } from '../src/games/smash-up/version-1';
import { MemoryVault } from '../src/log/vault';
import { addressOf } from '../src/net/address';
import { storedGames } from '../src/records/past-game';
import { Room } from '../src/simulation/room';
import { play, SHELF, shown, verdictOf } from './table/tables';

const FOLDER = 'test/fixtures/format-1';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

function vaultOf({ values, documents }) {
  const bytes = (stored) =>
    Object.entries(stored).map(([key, text]) => [key, new Uint8Array(Buffer.from(text, 'base64'))]);
  const vault = new MemoryVault();
  for (const [name, value] of bytes(values)) vault.values.set(name, value);
  for (const [id, entries] of Object.entries(documents)) vault.documents.set(id, new Map(bytes(entries)));
  return vault;
}

test.each(readdirSync(FOLDER).filter((name) => name !== 'stored-table.json'))(
  'the saved game %s still verifies',
  (name) => {
    expect(verdictOf(read(name))).toMatchObject({ valid: true, scores: JSON.parse(read(name)).scores });
  },
);

test('a table stored in the middle of a game opens with the same hands, and is played to its end', async () => {
  const { code, views, browsers } = JSON.parse(read('stored-table.json'));
  const room = Object.assign(new Room(SHELF, 99), { code });
  for (const [seat, stored] of browsers.entries())
    expect(shown(await room.open(seat, vaultOf(stored))).view.players[seat].hand).toEqual(views[seat]);
  await play(room);
  expect(verdictOf(room.guests[0].table.savedGame()).valid).toBe(true);
});

test.each([
  ['Meeple Circus', CIRCUS.cards, '5e4dba90f2d72e1e'],
  ['Smash Up', SMASH.cards, 'f3d79c4dcbe31495'],
])('the cards of %s, version 1, are as released: a change needs a new version beside it', (_game, cards, digest) => {
  const rules = cards.map(({ icon: _, ...card }) => card);
  expect(toHex(hash('cards', rules)).slice(0, 16)).toBe(digest);
});

test('the games that a table of format 1 finished earlier become past games, each of which verifies', async () => {
  const { code, browsers } = JSON.parse(readFileSync('test/fixtures/format-1-unfinished/rematch.json', 'utf8'));
  const found = [];
  for await (const { text } of storedGames(SHELF, addressOf(code).table, vaultOf(browsers[0])))
    found.push(verdictOf(text));
  expect(found).toMatchObject([{ valid: true }]);
});
