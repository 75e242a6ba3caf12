import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { PHONE } from './rig';
import { openRecord, recordAt } from './stored';

test.use({ canvas: false });

const RELEASED = 'test/fixtures/format-1';

test('past games are exported, deleted and imported, and a bad import loses nothing', async ({ rig }) => {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Shirin', { ...PHONE, locale: 'fa-IR' });
  const { page } = visitor;
  const folder = rig.folder();
  const games = visitor.find('list', 'past.title').getByRole('listitem');
  const bringIn = async (files) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), visitor.press('past.import')]);
    await chooser.setFiles(files);
  };
  const confirm = () =>
    page
      .getByRole('dialog')
      .getByRole('button', { name: visitor.t('past.delete') })
      .click();
  const record = recordAt('lost-cities', ['person', 'easy'], ({ over }) => over);
  record.seats[0].name = '<img src=x>';
  await openRecord(visitor, url, record);
  await expect(visitor.result).toBeVisible();
  const played = page.url();
  await expect(async () => {
    await page.goto(url);
    await expect(games).toContainText(['<img src=x>'], { timeout: 3000 });
  }).toPass();

  const released = readdirSync(RELEASED).filter(
    (name) =>
      /lost-cities.*\.json$/.test(name) && readFileSync(join(RELEASED, name), 'utf8').includes('"dorehami-game"'),
  );
  await bringIn([...released.map((name) => join(RELEASED, name)), 'test/fixtures/past-games-1.jsonl']);
  await expect(games).toHaveCount(2 + released.length);
  const listed = await games.allTextContents();
  await expectAccessible(visitor, 'past games');
  const [download] = await Promise.all([page.waitForEvent('download'), visitor.press('past.export-all')]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n');

  await visitor.press('past.delete-all');
  await confirm();
  await expect(games).toHaveCount(0);
  await page.goto(played);
  await expect(page.getByRole('alert')).toHaveText(visitor.t('local/missing'));
  await page.goto(url);
  await expect(page.getByText(visitor.t('past.none'))).toBeVisible();

  const tampered = lines[1].replace(/"scores":\[(-?\d+)/, '"scores":[999');
  const mangled = [lines[0], tampered, lines[1].slice(0, 500), ...lines.slice(1)].join('\r\n');
  writeFileSync(join(folder, 'games.jsonl'), Buffer.from(`\uFEFF${mangled}`, 'utf16le'));
  writeFileSync(join(folder, 'notes.txt'), 'saffron');
  await bringIn(['games.jsonl', 'notes.txt'].map((name) => join(folder, name)));
  await expect(page.getByRole('alert')).toContainText(visitor.t('past.refused', { count: 3 }));
  await expect(games).toHaveText(listed);
});

test('a thousand past games are listed a few at a time, and none of their files is read', async ({ rig }) => {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  await page.goto(url);
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 1);
  await page.evaluate(async () => {
    const request = indexedDB.open('dorehami-games');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('games', 'readwrite');
    for (let at = 0; at < 1000; at++)
      transaction
        .objectStore('games')
        .put({ format: 1, id: `g${at}`, game: 'smash-up', players: ['A', null], scores: [at, 0], winners: [0], at });
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.stores = new Set();
    IDBDatabase.prototype.transaction = function (names, ...rest) {
      window.stores.add(String(names));
      return transaction.call(this, names, ...rest);
    };
  });
  await page.reload();
  const games = visitor.find('list', 'past.title').getByRole('listitem');
  await expect(games.first()).toContainText('999');
  await visitor.press('past.more', { count: 992 });
  await expect(games).toHaveCount(32);
  expect(await page.evaluate(() => [...window.stores].join())).not.toContain('files');
});
