import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { withArchive } from '../../src/log/archive';
import { openDatabase } from '../../src/log/database';
import { parseProfileLink } from '../../src/records/profile';
import { importFiles } from '../../src/worker/importing';
import { move } from '../../src/worker/moving';

const BACKUP = readFileSync('test/fixtures/backup-1/backup.jsonl');
const GAME = readFileSync('test/fixtures/format-3/lost-cities-claimed.json', 'utf8');

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));

async function said(work) {
  const messages = [];
  await work({ post: (message) => messages.push(structuredClone(message)) });
  return messages;
}
const bringIn = async (...files) =>
  (
    await said((page) =>
      importFiles(
        page,
        files.map((data) => new File([data], 'file')),
      ),
    )
  ).at(-1).tally;
const moved = async (task) => (await said((page) => move(page, task))).at(-1);

async function everything() {
  const database = await openDatabase();
  const tables = [await database.getAll('notes'), await database.getAll('values')];
  database.close();
  return [...tables, await withArchive((archive) => archive.getAll('games'))];
}

test('a backup of format 1 restores its profile, group and game, and a second time changes nothing', async () => {
  expect(await bringIn(BACKUP)).toMatchObject({
    added: 1,
    refused: 0,
    tables: 1,
    profile: { settings: { name: 'Ava', volume: 35 } },
  });
  const restored = await everything();
  expect(restored[0]).toMatchObject([{ group: { name: 'Cousins' } }]);
  expect(await bringIn(BACKUP)).toMatchObject({ added: 0, known: 1, refused: 0 });
  expect(await everything()).toEqual(restored);
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${String(BACKUP).replaceAll('\n', '\r\n')}`)],
  ['bare CR and blank lines', Buffer.from(String(BACKUP).replaceAll('\n', '\r\r'))],
  ['UTF-16', Buffer.from(`\uFEFF${BACKUP}`, 'utf16le')],
  ['no last newline', BACKUP.subarray(0, -1)],
])('a backup with %s reads as the clean one', async (_, data) => {
  expect(await bringIn(data)).toMatchObject({ added: 1, refused: 0, tables: 1 });
});

test.each([
  ['file/not-json', BACKUP.subarray(0, -500)],
  ['file/newer', String(BACKUP).replace('"version":1', '"version":2')],
  ['file/too-many-faults', `{"format":"dorehami-games","version":1}\n${'{}\n'.repeat(100_000)}`],
  ['file/too-many', `[${'{},'.repeat(10_000_000)}{}]`],
])('%s is the cause that is given', async (reason, data) => {
  const tally = await bringIn(data);
  expect([tally.reason, tally.refused <= 20]).toEqual([reason, true]);
});

test('a game that is here already is refused when its score has been edited, and a damaged one names its field', async () => {
  const edited = (change) => JSON.stringify({ ...JSON.parse(GAME), ...change });
  expect(await bringIn(GAME, GAME)).toMatchObject({ added: 1, known: 1 });
  expect(await bringIn(edited({ scores: [50, 0] }))).toMatchObject({ known: 0, reason: 'file/invalid' });
  expect(await bringIn(edited({ seal: 7 }))).toMatchObject({ reason: 'file/damaged', field: 'seal' });
});

test('a profile link names a table’s own secret only where it doesn’t derive from the profile', async () => {
  const { profile } = await bringIn(BACKUP);
  const linkOf = async (secret) =>
    parseProfileLink((await moved({ task: 'link', profile: secret, name: 'Ava', picture: 3 })).text);
  expect(await linkOf(profile.secret)).toMatchObject({
    name: 'Ava',
    picture: 3,
    tables: [{ group: 'Cousins', secret: null }],
  });
  expect((await linkOf(hash('another profile'))).tables[0].secret).toHaveLength(32);
});

test('the profile link of format 1 still opens', async () => {
  const text = readFileSync('test/fixtures/backup-1/profile-link.txt', 'utf8').trim();
  expect(await moved({ task: 'adopt', text })).toMatchObject({ count: 1, profile: { settings: { name: 'Ava' } } });
  expect((await everything())[0]).toMatchObject([{ group: { name: 'Cousins' } }]);
});

test('a backup whose first line has its fields in another order is read all the same', async () => {
  const sorted = String(BACKUP).replace(
    '{"format":"dorehami-backup","version":1}',
    '{"version": 1, "format": "dorehami-backup"}',
  );
  expect(sorted).not.toBe(String(BACKUP));
  expect(await bringIn(sorted)).toMatchObject({ added: 1, tables: 1, refused: 0 });
});
