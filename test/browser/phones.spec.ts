// Browsers that lack something, close something, or sleep.
import { expect, test } from './fixture';
import { play, playUntilTurnOf, startGame, startLocally } from './visitor';

test.use({ canvas: false });

/** Closes the Worker's database behind its back, just before it is next used. */
function closeDatabase({ page }) {
  const worker = page.workers().find((one) => one.url().includes('table-worker'));
  return worker.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...words) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...words);
    };
  });
}

test('a database that the browser has closed is opened again, online and against bots', async ({ rig }) => {
  const { url } = await rig.serve();
  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const [shirin] = both;
  const goesOn = async (visitors) => {
    await closeDatabase(shirin);
    await play(visitors, { moves: 10 });
    await playUntilTurnOf(shirin, visitors);
    await expect(shirin.page.getByRole('alert')).toHaveCount(0);
    const history = await shirin.history();
    if (visitors.length > 1) await visitors[1].page.close();
    await shirin.page.reload();
    await expect.poll(() => shirin.history()).toEqual(history);
  };
  await startGame(url, 'lost-cities', both);
  await shirin.page.route('**/config.json', (route) => route.fulfill({ json: { broker: { path: '/broker' } } }));
  await goesOn(both);
  await startLocally(url, 'lost-cities', shirin, ['person', 'easy']);
  await goesOn([shirin]);
});

test('a database that never opens is given up on, and the page says that nothing is saved', async ({ rig }) => {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Shirin');
  const frozen = await visitor.page.context().newPage();
  await frozen.goto(`${url}config.json`);
  await frozen.evaluate(
    () =>
      new Promise((resolve) =>
        indexedDB.open('dorehami', 1).addEventListener('upgradeneeded', ({ target }) => {
          const store = target.result.createObjectStore('busy');
          const spin = () => store.count().addEventListener('success', spin);
          resolve(spin());
        }),
      ),
  );
  await visitor.openTable(url, 'lost-cities');
  await expect(visitor.alert(visitor.t('trouble.unsaved'))).toBeVisible();
});

test('with no WebAssembly a table names the cause in either language, and a bot game plays', async ({ rig }) => {
  const { url } = await rig.serve();
  const launch = { args: ['--js-flags=--jitless'] };
  for (const locale of ['fa-IR', 'en-GB']) {
    const visitor = await rig.visitor('Shirin', { launch, locale });
    await visitor.choose(url, 'lost-cities', 'friends');
    await expect(visitor.page.getByRole('alert')).toContainText(visitor.t('app.no-wasm'));
  }
  const visitor = rig.visitors.at(-1);
  await startLocally(url, 'lost-cities', visitor, ['person', 'easy']);
  await play([visitor], { moves: 10 });
  expect((await visitor.history()).length).toBeGreaterThan(5);
});

test('a browser that is too old is told so in both languages', async ({ rig }) => {
  const { page } = await rig.visitor('Shirin');
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto((await rig.serve()).url);
  await expect(page.getByRole('alert')).toContainText(/too old.*قدیمی/);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('the screen is kept on during a live game only, and waking brings back the broker and the sound', {
  tag: '@webrtc',
}, async ({ rig }) => {
  const { secureUrl } = await rig.serve();
  const both = [await rig.visitor('Shirin', { settings: { sound: true } }), await rig.visitor('Omar')];
  const [{ page }, omar] = both;
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      // WebKit refuses without a fresh tap.
      if (window.refuses) throw new DOMException('No tap', 'NotAllowedError');
      window.locks++;
      const lock = {
        released: false,
        release: () => !lock.released && Object.assign(lock, { released: true }) && window.locks--,
      };
      window.lock = lock;
      return lock;
    };
    window.AudioContext = class extends AudioContext {
      known = Object.assign(window, { sound: this });
    };
  });
  let sockets = 0;
  page.on('websocket', (socket) => socket.url().includes('/broker') && sockets++);
  const locks = () => page.evaluate(() => window.locks);
  await startGame(secureUrl, 'lost-cities', both, async () => expect(await locks()).toBe(0));
  await expect.poll(locks).toBe(1);
  await page.evaluate(() => {
    window.lock.release();
    window.refuses = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await page.evaluate(() => [window.locks, delete window.refuses])).toEqual([0, true]);
  await both[0].status.click();
  await expect.poll(locks).toBe(1);
  await play(both, { moves: 10 });

  await page.evaluate(() => window.sound.suspend());
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => page.evaluate(() => window.sound.state)).toBe('running');
  const before = sockets;
  await expect
    .poll(async () => {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      return sockets;
    })
    .toBeGreaterThan(before);

  await omar.press('leave.button');
  await omar.press('leave.resign');
  await expect(both[0].result).toBeVisible();
  await expect.poll(locks).toBe(0);
});

test('where storage may not last, the seat link is offered once, and where it will, not at all', {
  tag: '@webrtc',
}, async ({ rig }) => {
  const { secureUrl } = await rig.serve();
  const [shirin, omar] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  for (const [{ page }, granted] of [
    [shirin, false],
    [omar, true],
  ]) {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => Object.assign(window, { asked: true }) && answer;
    }, granted);
  }
  await omar.sitDown(await shirin.openTable(secureUrl, 'lost-cities'));
  const offer = shirin.find('region', 'keep.title');
  await shirin.press('keep.show');
  await expect(offer.getByRole('textbox')).toHaveValue(/#.{60}/);
  await offer.getByRole('button', { name: 'Close' }).click();
  await shirin.page.reload();
  await expect(shirin.routes).toHaveText(['Omar direct']);
  await expect(offer).toHaveCount(0);
  expect(await omar.page.evaluate(() => window.asked)).toBe(true);
  await expect(omar.find('region', 'keep.title')).toHaveCount(0);
});
