// What people have stored must open in every later version. Never regenerate these fixtures: add a folder beside them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decode } from '../src/crypto/encoding';
import { MemoryVault } from '../src/log/vault';
import { parseInvitation } from '../src/net/code';
import { localRecordSchema } from '../src/records/local-record';
import { parseSeatPass } from '../src/records/seat-pass';
import { Room } from '../src/simulation/room';
import { openDevice } from './local/device';
import { finish, pass, reach, SHELF, shown } from './table/tables';

const fixture = (format, name) =>
  JSON.parse(readFileSync(`test/fixtures/format-${format}-unfinished/${name}.json`, 'utf8'));
const bytes = (text) => new Uint8Array(Buffer.from(text, 'base64'));
const decoded = (stored) => Object.entries(stored).map(([key, text]) => [key, bytes(text)]);
const names = ({ snapshot }) => snapshot.seats.map(({ name }) => name);

/** Opens each stored browser by itself, and checks that it shows what it showed. */
async function reopen(format, name) {
  const { code, browsers, link } = fixture(format, name);
  const room = Object.assign(new Room(SHELF, 99), { code });
  for (const [node, browser] of browsers.entries()) {
    const vault = new MemoryVault();
    for (const [key, value] of decoded(browser.values)) vault.values.set(key, value);
    for (const [id, entries] of Object.entries(browser.documents)) vault.documents.set(id, new Map(decoded(entries)));
    const guest = await room.open(node, vault);
    expect(names(guest)).toEqual(browser.names);
    if (browser.standings) expect(guest.snapshot.standings).toEqual(browser.standings);
    if (!browser.shown) continue;
    const { seat, view, standing } = browser.shown;
    expect(shown(guest)).toMatchObject({ seat, view, online: { standing } });
  }
  return { room, seatPass: link && parseSeatPass(parseInvitation(link).seat) };
}

describe.each([1, 2])('in format %i', (format) => {
  test.each([
    ['lost-cities', []],
    ['meeple-circus', []],
    ['smash-up', []],
    ['stand-in', ['Cyrus']],
    ['moved-seat', []],
    ['rematch', []],
  ])('the unfinished table "%s" opens as it was, and is played to its end', async (name, unsigned) => {
    const { room } = await reopen(format, name);
    const playing = room.guests.filter((guest) => shown(guest).online.standing === 'playing');
    expect(await finish(room, playing)).toMatchObject({ valid: true, cheats: [], unsigned });
  });

  test('a seat link moves its seat in the middle of a game', async () => {
    const { room, seatPass } = await reopen(format, 'seat-link');
    const [ava, bijan] = room.guests;
    const phone = await room.open(2, new MemoryVault(), seatPass);
    await reach(room, () => shown(phone)?.online.standing === 'playing');
    expect(shown(phone).view).toEqual(shown(bijan).view);
    expect(await finish(room, [ava, phone])).toMatchObject({ valid: true, cheats: [], unsigned: [] });
  });
});

test('a lobby of format 1 keeps its people and its bot, and its seat link moves a place', async () => {
  const { room, seatPass } = await reopen(1, 'lobby');
  const phone = await room.open(2, new MemoryVault(), seatPass);
  await pass(room, 5000);
  expect(phone.snapshot.seats).toMatchObject([{ name: 'Ava' }, { name: 'Bijan', me: true }, { runner: 'Bijan' }]);
  expect(phone.snapshot.settings).toMatchObject({ game: 'smash-up', version: 1 });
});

test.each([1, 2].flatMap((format) => fixture(format, 'one-device')))(
  'an unfinished game on one device opens, and is played to its end (%#)',
  async (it) => {
    const device = await openDevice(decode(localRecordSchema, bytes(it.record)));
    expect(device.now().view).toMatchObject(it.view);
    for (let moves = 0; moves < 1000 && !device.now().outcome; moves++)
      await device.send('move', device.now().moves[0]);
    expect(device.now().outcome.scores).toHaveLength(2);
  },
);
