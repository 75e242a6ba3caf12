import { COVERS } from '../../scenes';
import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { PHONE, SIDEWAYS } from './rig';
import { play, playUntilTurnOf, startGame, startLocally } from './visitor';

for (const { id, players } of COVERS) {
  test(`${id} at its largest table is finished in Persian, by touch, on a phone that is turned mid-game`, async ({
    rig,
  }) => {
    const visitor = await rig.visitor('شیرین', { ...PHONE, deviceScaleFactor: 1, locale: 'fa-IR' });
    const { page } = visitor;
    await startLocally((await rig.serve()).url, id, visitor, ['person', ...Array(players.max - 1).fill('easy')]);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    const small = new Set();
    const move = async () => {
      for (const { pick, w, h } of await visitor.targets()) if (Math.min(w, h) < 43) small.add(`${pick} ${w}×${h}`);
      return visitor.moveByPointer();
    };
    await play([visitor], { moves: 10, move });
    await expectAccessible(visitor, 'upright');
    await page.setViewportSize(SIDEWAYS.viewport);
    await expect.poll(() => page.locator('canvas').evaluate((canvas) => canvas.width)).toBeGreaterThan(400);
    await expectAccessible(visitor, 'sideways');
    await play([visitor], { move });
    expect(await visitor.scores()).toHaveLength(players.max);
    expect(visitor.taps).toBeGreaterThan(5);
    expect([...small]).toEqual([]);
    expect(await page.locator('body').textContent()).not.toMatch(/[A-Za-z0-9]/);
    await expectAccessible(visitor, 'result');
  });
}

/** The status or the buttons under it, where they don't fit their place. */
function overflowing({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll('.ours [role=status], .ours .moves button:not(.tucked)')].flatMap((part) => {
      const [box, place] = [part, part.parentElement].map((element) => element.getBoundingClientRect());
      return box.top < place.top - 1 || box.bottom > Math.min(place.bottom, innerHeight) + 1 ? part.textContent : [];
    }),
  );
}

for (const [locale, device] of [
  ['en-GB', SIDEWAYS],
  ['fa-IR', PHONE],
]) {
  test(`no prompt, button or name on the canvas is cut short on a small phone, in ${locale}`, async ({ rig }) => {
    const { url } = await rig.serve();
    const visitor = await rig.visitor('Shirin', { ...device, deviceScaleFactor: 1, locale });
    const cut = new Set();
    await visitor.page.exposeFunction('noteCut', (text) => cut.add(text));
    await visitor.page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        if (text.endsWith('…')) window.noteCut(text);
        fillText.call(this, text, ...place);
      };
    });
    const move = async () => {
      await visitor.targets();
      for (const text of await overflowing(visitor)) cut.add(text);
      return visitor.moveByButton();
    };
    // A tutorial's deal is always the same.
    for (const { id } of COVERS) {
      await visitor.page.goto(`${url}#learn/${id}`);
      await expect(visitor.page.locator('.lesson')).toBeVisible();
      await play([visitor], {
        move: () => visitor.followLesson(),
        until: () => visitor.find('button', 'learn.play-on').isVisible(),
      });
      await visitor.press('learn.play-on');
      await play([visitor], { moves: 20, move });
    }
    expect([...cut]).toEqual([]);
  });
}

test('a game is played by keyboard alone, and focus is never lost', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  const tabTo = async (control) => {
    for (let presses = 0; presses < 30 && !(await control.evaluate((it) => it === document.activeElement)); presses++) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };
  await page.goto((await rig.serve()).url);
  await tabTo(visitor.find('button', 'home.bots.label', { game: 'Lost Cities' }));
  await page.keyboard.press('Enter');
  await playUntilTurnOf(visitor, []);
  await tabTo(visitor.moves.first());
  await play([visitor], {
    async move() {
      const focus = await page.evaluate(() => ({
        kept: document.activeElement.closest('.moves, .result') !== null,
        onMove: document.activeElement.matches('.moves button'),
        seen: document.activeElement.clientHeight >= 40,
      }));
      expect(focus.kept).toBe(true);
      if (!focus.onMove) return false;
      expect(focus.seen).toBe(true);
      await page.keyboard.press('Enter');
      return true;
    },
  });
  await expect(visitor.result).toBeFocused();
});

for (const [locale, device] of [
  ['en-GB', {}],
  ['fa-IR', PHONE],
]) {
  test(`axe finds nothing serious on any screen, in ${locale}`, async ({ rig }) => {
    const { url } = await rig.serve();
    const both = [await rig.visitor('Shirin', { locale, ...device }), await rig.visitor('عمر')];
    const [visitor, friend] = both;
    const { page } = visitor;
    const dialog = async (key) => {
      await visitor.press(key);
      await expect(page.getByRole('dialog')).not.toContainText(visitor.t('app.loading'));
      await expectAccessible(visitor, key);
      await page.keyboard.press('Escape');
      await expect(visitor.find('button', key)).toBeFocused();
    };
    await startGame(url, 'lost-cities', both, () => expectAccessible(visitor, 'lobby'));
    await playUntilTurnOf(visitor, both);
    await expectAccessible(visitor, 'table');
    for (const key of ['table.rules', 'fair.title', 'table.menu']) await dialog(key);
    await play(both);
    await expectAccessible(visitor, 'result');
    await friend.page.close();
    await visitor.press('result.replay');
    await expect(visitor.find('button', 'replay.play')).toBeVisible();
    await expectAccessible(visitor, 'replay');

    await page.goto(url);
    await expect(visitor.find('link', 'past.table')).toBeVisible();
    await expectAccessible(visitor, 'home');
    await visitor.choose(url, 'smash-up', 'custom');
    await expectAccessible(visitor, 'set-up');
    for (const game of ['meeple-circus', 'smash-up']) {
      await page.goto(`${url}#rules/${game}`);
      await expect(page.locator('.gallery').first()).toBeVisible();
      await expectAccessible(visitor, `rules of ${game}`);
      await page.goto(`${url}#learn/${game}`);
      await expect(page.locator('.ours')).toBeVisible();
      await expectAccessible(visitor, `tutorial of ${game}`);
    }
    await startLocally(url, 'lost-cities', visitor, ['person', 'person']);
    await expectAccessible(visitor, 'curtain');
  });
}

test('the language can be switched mid-game, and the choice and the mute are remembered', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin', { settings: { sound: true } });
  const { page } = visitor;
  await visitor.choose((await rig.serve()).url, 'lost-cities', 'bots');
  await playUntilTurnOf(visitor, []);
  await play([visitor], { moves: 1 });
  await visitor.press('table.menu');
  await visitor.find('checkbox', 'settings.sound').uncheck();
  await visitor.find('combobox', 'settings.language').selectOption('fa');
  await expect(page.getByRole('log', { includeHidden: true })).not.toContainText('placed');
  await page.reload();
  await expect(page.getByRole('status')).toContainText('نوبت');
  await page.getByRole('button', { name: 'تنظیمات' }).click();
  await expect(page.getByRole('checkbox', { name: 'صدا' })).not.toBeChecked();
});
