// What people have stored must open in every later version. Never regenerate these fixtures: add a folder beside them.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { NONCE_BYTES } from '../../src/crypto/box';
import { decode } from '../../src/crypto/encoding';
import { MemoryVault } from '../../src/log/vault';
import { addressOf } from '../../src/net/address';
import { parseInvitation } from '../../src/net/code';
import { makeFrame } from '../../src/net/frame';
import { localRecordSchema } from '../../src/records/local-record';
import { parseSeatPass } from '../../src/records/seat-pass';
import { Venue } from '../../src/simulation/venue';
import { openDevice } from '../local/device';
import { CLEAN, dealt, finish, namesOf, older, pass, reach, rematch, SHELF, shown } from '../simulation/tables';

const fixture = (format, name) =>
  JSON.parse(readFileSync(`test/fixtures/format-${format}-unfinished/${name}.json`, 'utf8'));
const bytes = (text) => new Uint8Array(Buffer.from(text, 'base64'));
const decoded = (stored) => Object.entries(stored).map(([key, text]) => [key, bytes(text)]);

/** Opens each stored browser by itself, and checks that it shows what it showed. */
async function reopen(format, name) {
  const { code, browsers, link } = fixture(format, name);
  const room = Object.assign(new Venue(SHELF, 99), { code });
  for (const [node, browser] of browsers.entries()) {
    const vault = new MemoryVault();
    for (const [key, value] of decoded(browser.values)) vault.values.set(key, value);
    for (const [id, entries] of Object.entries(browser.documents)) vault.documents.set(id, new Map(decoded(entries)));
    const guest = await room.open(node, vault);
    expect(namesOf(guest)).toEqual(browser.names);
    const wins = ({ wins, apart }) => Object.values(wins).reduce((sum, count) => sum + count, apart);
    if (browser.standings)
      expect(guest.snapshot.standings).toMatchObject({
        games: browser.standings.games,
        rows: browser.standings.rows.map((row) => ({ name: row.name, wins: wins(row) })),
      });
    if (!browser.shown) continue;
    const { seat, view, standing } = browser.shown;
    expect(shown(guest)).toMatchObject({ seat, view, online: { role: standing } });
  }
  return { room, seatPass: link && (await parseSeatPass(parseInvitation(link).seat, older)) };
}

describe.each([1, 2])('in format %i', (format) => {
  test('a stored table can be named as a group', async () => {
    const { room } = await reopen(format, 'rematch');
    await pass(room, 3000);
    room.guests[0].table.command({ kind: 'name', name: 'Cousins' });
    await reach(room, () => room.guests.every(({ snapshot }) => snapshot.name === 'Cousins'));
    expect((await room.open(1)).snapshot.name).toBe('Cousins');
  });

  test('a page that is greeted by one of that version says so', async () => {
    const room = new Venue(SHELF, 1);
    const guest = await room.open();
    const { frameKey: key, slots } = addressOf(room.code);
    const hello = { kind: 'hello', protocol: format, author: 'ab'.repeat(32), challenge: new Uint8Array(32) };
    const old = room.network.transport(1);
    const opened = (link) => old.send(link, makeFrame(key, new Uint8Array(NONCE_BYTES), hello));
    expect(guest.snapshot.otherVersion).toBe(false);
    old.start(slots, { opened, received() {}, reach() {} });
    await pass(room, 3000);
    expect(guest.snapshot.otherVersion).toBe(true);
  });

  test.each([
    ['lost-cities', []],
    ['meeple-circus', []],
    ['smash-up', []],
    ['stand-in', ['Cyrus']],
    ['moved-seat', []],
    ['rematch', []],
  ])('the unfinished table "%s" opens as it was, and is played to its end', async (name, unsigned) => {
    const { room } = await reopen(format, name);
    const playing = room.guests.filter((guest) => shown(guest).online.role === 'playing');
    expect(await finish(room, playing)).toMatchObject({ valid: true, cheats: [], unsigned });
    expect(JSON.parse(playing[0].table.game.savedGame()).version).toBe(format);
    if (name !== 'rematch') return;
    await rematch(room);
    room.guests[0].table.command({ kind: 'resign' });
    expect(await finish(room)).toMatchObject({ valid: true, ending: 'resigned' });
    expect(JSON.parse(playing[0].table.game.savedGame()).version).toBe(3);
    await pass(room, 1000);
    const newcomer = await room.open();
    await pass(room, 5000);
    expect(newcomer.snapshot.standings).toEqual(playing[0].snapshot.standings);
    expect(newcomer.snapshot.standings.games).toBe(format === 1 ? 1 : 3);
  });

  test('a seat link gives its place at the table, while the game is finished on the devices that began it', async () => {
    const { room, seatPass } = await reopen(format, 'seat-link');
    const [ava, bijan] = room.guests;
    const phone = await room.open(2, new MemoryVault(), seatPass);
    await reach(room, () => phone.snapshot.seats[1]?.me);
    expect(namesOf(phone)).toEqual(['Ava', 'Bijan']);
    expect(await finish(room, [ava, bijan])).toMatchObject(CLEAN);
    for (const { table } of [ava, phone]) table.command({ kind: 'start' });
    await dealt(room, [ava, phone]);
  });

  test('an unfinished game offers no vote, and can be ended', async () => {
    const { room } = await reopen(format, 'meeple-circus');
    await pass(room, 2000);
    expect(shown(room.guests[0]).online).toMatchObject({ resigning: null });
    expect(shown(room.guests[0]).online.awaited[0].remedy).toBe('older');
    room.guests[0].table.command({ kind: 'abandon' });
    await reach(room, () => room.guests.every((guest) => shown(guest).halt?.kind === 'abandoned'));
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
