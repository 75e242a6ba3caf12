import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { shoot } from './look';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const PHONE = { viewport: { width: 390, height: 844 } };

async function nameGroup(visitor, name) {
  await visitor.find('textbox', 'group.name').fill(name);
  await visitor.page.keyboard.press('Enter');
}

async function profileLink(visitor) {
  await visitor.press('table.menu');
  await visitor.press('profile.move');
  const link = await visitor.find('textbox', 'profile.link').inputValue();
  await shoot(visitor, 'profile-link');
  await visitor.closeDialog();
  return link;
}

async function clearData({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
}

async function saved(visitor, path, key) {
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press(key)]);
  await download.saveAs(path);
  return readFileSync(path, 'utf8');
}

async function bringIn(visitor, path) {
  const [chooser] = await Promise.all([visitor.page.waitForEvent('filechooser'), visitor.press('past.import')]);
  await chooser.setFiles(path);
}

test('a group comes back to its standings, one member moves to a new phone in mid-game, and another loses everything', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const [ava, ben] = [await rig.visitor('Ava', PHONE), await rig.visitor('Ben', { locale: 'fa-IR' })];
  await ava.page.goto(url);
  await shoot(ava, 'home-stranger-phone-en', { fullPage: true });
  await ben.page.goto(url);
  await shoot(ben, 'home-stranger-desktop-fa', { fullPage: true });
  const link = await startGame(url, 'lost-cities', [ava, ben], () => nameGroup(ava, 'Tuesday <b>Tea</b>'));
  await play([ava, ben]);
  await expect.poll(() => ava.standings()).toHaveLength(2);
  const first = await ava.standings();
  for (const visitor of [ava, ben]) await visitor.press('result.lobby');
  await expect(ava.find('region', 'standings.title')).toBeVisible();
  for (const { page } of [ava, ben]) await page.goto('about:blank');

  for (const visitor of [ava, ben]) {
    await visitor.page.goto(url);
    await expect(visitor.find('list', 'group.title')).toContainText(/Tuesday <b>Tea<\/b>.*Ava.*Ben/);
    await shoot(visitor, `home-regular-${visitor.language}`, { fullPage: true });
    await expectAccessible(visitor, 'a regular’s home');
    await visitor.find('link', 'group.again').click();
  }
  await expect.poll(() => ava.standings()).toEqual(first);
  await ava.press('lobby.start');
  await playUntilTurnOf(ava, [ava, ben]);
  const hand = await ava.hand();

  const phone = await rig.visitor('Somebody', PHONE);
  await phone.page.goto(await profileLink(ava));
  await expect(phone.find('button', 'profile.use')).toBeVisible();
  expect(phone.page.url()).not.toContain('me/');
  await phone.press('profile.use');
  await expect(phone.find('textbox', 'home.name')).toHaveValue('Ava');
  await phone.find('link', 'home.resume').click();
  await expect(phone.status).toContainText(phone.t('status.yours'));
  expect(await phone.hand()).toEqual(hand);
  await expect(phone.page.getByRole('alert')).toHaveCount(0);
  await ava.page.close();
  await play([phone, ben]);
  await phone.press('result.lobby');
  await expect.poll(async () => (await phone.standings()).map((row) => row.split(' ')[2])).toEqual(['2', '2']);
  const second = await phone.standings();
  await ben.page.close();

  const back = await rig.visitor('Benjamin');
  await back.sitDown(link);
  await expect.poll(() => back.standings()).toEqual(second);
  await phone.press('same.button');
  await phone.press('same.join');
  // Rows that are level come in the order of their keys, and his is new.
  await expect
    .poll(async () => (await back.standings()).sort())
    .toEqual(second.map((row) => row.replace('Ben', 'Benjamin')).sort());
  await back.page.getByText(back.t('standings.recent')).click();
  await shoot(back, 'group-lobby', { fullPage: true });
  await expectAccessible(back, 'a group’s lobby');
  await back.find('button', 'past.replay').first().click();
  await expect(back.find('button', 'replay.play')).toBeVisible();
});

test('clearing the site’s data in mid-game loses no seat, and a backup restores everything, once', async ({ rig }) => {
  const { url } = await rig.serve();
  const [ava, ben] = [await rig.visitor('Ava', { settings: { advised: false, volume: 35 } }), await rig.visitor('Ben')];
  await startGame(url, 'lost-cities', [ava, ben], () => nameGroup(ava, 'Cousins'));
  await play([ava, ben], { moves: 5 });
  await playUntilTurnOf(ava, [ava, ben]);
  const hand = await ava.hand();
  const profile = () => ava.page.evaluate(() => localStorage.getItem('dorehami/profile'));
  const before = await profile();
  await clearData(ava);
  await expect.poll(profile).toBe(before);
  await ava.page.reload();
  await expect.poll(() => ava.hand()).toEqual(hand);
  await play([ava, ben], { moves: 4 });
  await ben.resign();
  await expect(ava.result).toContainText(ava.t('keep.advice'));
  await expect.poll(() => ava.standings()).toEqual(['Ava 1 1 1', 'Ben 0 1 0']);
  await ben.page.close();
  await ava.press('result.lobby');
  await expect(ava.find('button', 'lobby.start')).toBeVisible();

  const folder = rig.folder();
  await ava.page.goto(url);
  const games = await saved(ava, join(folder, 'games'), 'past.export-all');
  const backup = await saved(ava, join(folder, 'backup'), 'backup.button');
  const lines = linesOf(backup);
  expect(lines[0]).toEqual({ format: 'dorehami-backup', version: 1 });
  for (const secret of [lines[1].profile, lines[2].secret, lines[2].table.id]) expect(games).not.toContain(secret);
  await ava.page.close();

  const fresh = await rig.visitor('', { config: { broker: { port: 1 } } });
  await fresh.page.goto(url);
  writeFileSync(join(folder, 'windows'), `\uFEFF${backup.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const [file, added] of [
    ['backup', 1],
    ['windows', 0],
  ]) {
    await bringIn(fresh, join(folder, file));
    await expect(fresh.page.getByText(fresh.t('past.imported', { added, known: 1 - added }))).toBeVisible();
    await expect(fresh.find('list', 'group.title')).toContainText('Cousins');
    await fresh.press('table.menu');
    expect(linesOf(await saved(fresh, join(folder, 'again'), 'backup.button'))).toEqual(lines);
    await fresh.closeDialog();
  }
  await fresh.find('link', 'group.again').click();
  await expect(fresh.find('list', 'lobby.players')).toContainText('Ava you');
  expect(await fresh.standings()).toEqual(['Ava 1 1 1', 'Ben 0 1 0']);
});

test('a messenger’s own browser is offered other ways to keep a file, and a broken profile link says so', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Ava', { userAgent: 'Mozilla/5.0 (Linux; Android 13; wv) Chrome/120 Mobile' });
  await visitor.page.goto(`${url}#me/AAAA`);
  await expect(visitor.page.getByRole('alert')).toHaveText(visitor.t('profile.malformed'));
  await visitor.press('table.menu');
  await visitor.press('backup.button');
  await expect(visitor.find('dialog', 'save.title')).toContainText(visitor.t('save.elsewhere'));
});
