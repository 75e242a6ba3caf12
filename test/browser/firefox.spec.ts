import { launch } from 'puppeteer-core';
import { HAS_WEBRTC } from '../setup/namespace';
import { findProgram } from '../setup/programs';
import { expect, test } from './fixture';
import { play, Visitor } from './visitor';

test.use({ canvas: false });

test('Chromium and Firefox finish a game against each other', async ({ rig }) => {
  const { url } = await rig.serve();
  const shirin = await rig.visitor('Shirin');
  const link = await shirin.openTable(url, 'lost-cities');

  const firefox = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox'),
    userDataDir: rig.folder(),
    extraPrefsFirefox: { 'media.peerconnection.enabled': HAS_WEBRTC },
    timeout: 90_000,
  });
  rig.later(() => firefox.close());
  const page = await firefox.newPage();
  const omar = new Visitor('Omar', page, { locale: 'en' });
  await page.evaluateOnNewDocument(`localStorage.setItem('dorehami/settings', '{"format":1,"speed":0,"sound":false}')`);
  await page.goto(link);
  await page.locator('input[autocomplete="nickname"]').fill(omar.name);
  await page.keyboard.press('Enter');
  await expect(shirin.find('list', 'lobby.players')).toContainText('Omar');
  await shirin.press('lobby.start');

  await play([shirin, omar]);
  const scores = await page.$$eval('[data-seat]', (tables) =>
    tables.map(({ dataset }) => [dataset.seat, dataset.score]).sort(),
  );
  expect(scores.map(([, score]) => Number(score))).toEqual(await shirin.scores());
  expect(omar.errors).toEqual([]);
});
