// What people have stored must open in every later version. Never regenerate these fixtures: add a folder beside them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { VERSION_1 as CIRCUS } from '../../src/games/meeple-circus/version-1';
import { VERSION_2 as CIRCUS_2 } from '../../src/games/meeple-circus/version-2';
import { VERSION_1 as SMASH } from '../../src/games/smash-up/version-1';
import { VERSION_2 as SMASH_2 } from '../../src/games/smash-up/version-2';
import { storedGames } from '../../src/legacy';
import { MemoryVault } from '../../src/log/vault';
import { addressOf } from '../../src/net/address';
import { parseSeatPass } from '../../src/records/seat-pass';
import { Venue } from '../../src/simulation/venue';
import { partyAt, playRound } from '../simulation/party';
import { older, play, reach, roleOf, SHELF, shown, verdictOf } from '../simulation/tables';

const read = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const SAVED = ['format-1', 'format-2', 'format-3']
  .flatMap((folder) => readdirSync(`test/fixtures/${folder}`).map((name) => `${folder}/${name}`))
  .filter((name) => !/(stored-table|stored-party|\.rules)\.json$/.test(name));

function vaultOf({ values, documents }) {
  const bytes = (stored) =>
    Object.entries(stored).map(([key, text]) => [key, new Uint8Array(Buffer.from(text, 'base64'))]);
  const vault = new MemoryVault();
  for (const [name, value] of bytes(values)) vault.values.set(name, value);
  for (const [id, entries] of Object.entries(documents)) vault.documents.set(id, new Map(bytes(entries)));
  return vault;
}

test.each(SAVED)('the saved game %s still verifies', async (name) => {
  expect(await verdictOf(read(name))).toMatchObject({ valid: true, scores: JSON.parse(read(name)).scores });
});

test.each([1, 3])(
  'a table of format %i, stored in the middle of a game, opens with the same hands and is played to its end',
  async (format) => {
    const { code, views, browsers } = JSON.parse(read(`format-${format}/stored-table.json`));
    const room = Object.assign(new Venue(SHELF, 99), { code });
    for (const [seat, stored] of browsers.entries())
      expect(shown(await room.open(seat, vaultOf(stored))).view.players[seat].hand).toEqual(views[seat]);
    await play(room);
    expect((await verdictOf(room.guests[0].table.game.savedGame())).valid).toBe(true);
  },
);

test('a group of format 3 opens with its name, chat and standings, and its seat link still gives the hand', async () => {
  const { code, link, views, browsers } = JSON.parse(read('format-3/stored-table.json'));
  const room = Object.assign(new Venue(SHELF, 99), { code });
  const phone = await room.open(0, new MemoryVault(), await parseSeatPass(link, older));
  const { snapshot, chat } = await room.open(1, vaultOf(browsers[1]));
  expect(snapshot).toMatchObject({ name: 'Cousins', standings: { games: 1 } });
  expect(chat).toContainEqual(expect.objectContaining({ text: 'سلام' }));
  await reach(room, () => roleOf(phone) === 'playing');
  expect(shown(phone).view.players[0].hand).toEqual(views[0]);
});

test('a party of format 3, stored in its last round, opens with its hands, its bye and who sits out, and ends', async () => {
  const { code, hands, browsers } = JSON.parse(read('format-3/stored-party.json'));
  const room = Object.assign(new Venue(SHELF, 99), { code });
  for (const [node, stored] of browsers.entries()) {
    const guest = await room.open(node, vaultOf(stored));
    expect(partyAt(guest)).toMatchObject({ round: 2, isLast: true, isOver: false });
    expect(partyAt(guest).rows.map(({ points }) => points)).toEqual([1, 0.5, 0]);
    expect(guest.snapshot.seats.flatMap(({ name, resting }) => (resting ? name : []))).toEqual(['Host']);
    if (hands[node]) expect(shown(guest).view.players[shown(guest).seat].hand).toEqual(hands[node]);
  }
  await playRound(room, room.guests, 2);
  await reach(room, () =>
    room.guests.every((guest) => partyAt(guest).rows.filter((row) => row.played === 2).length === 2),
  );
  expect(room.guests.map((guest) => partyAt(guest).isOver)).toEqual([true, true, true]);
});

test.each([
  ['Meeple Circus 1', CIRCUS.cards, '5e4dba90f2d72e1e'],
  ['Meeple Circus 2', CIRCUS_2.cards, '1b0162eeb9ec2b14'],
  ['Smash Up 1', SMASH.cards, 'f3d79c4dcbe31495'],
  ['Smash Up 2', SMASH_2.cards, '4d9607c8e47b734a'],
])('the cards of %s are as released: a change needs a new version beside it', (_game, cards, digest) => {
  const rules = cards.map(({ icon: _, ...card }) => card);
  expect(toHex(hash('cards', rules)).slice(0, 16)).toBe(digest);
});

test('the games that a table of format 1 finished earlier become past games, each of which verifies', async () => {
  const { code, browsers } = JSON.parse(read('format-1-unfinished/rematch.json'));
  const found = [];
  for await (const { text } of storedGames(SHELF, addressOf(code).table, vaultOf(browsers[0])))
    found.push(await verdictOf(text));
  expect(found).toMatchObject([{ valid: true }]);
});
