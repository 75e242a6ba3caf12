import { CANVASES } from '../scenes/moments';
import { expect, test } from './fixture';
import { play, playUntilTurnOf, startLocally } from './visitor';

test('the table gets the room that its layouts are tested in, and the open history never covers it', async ({
  rig,
}) => {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  const [canvas, history] = [page.locator('.canvas'), visitor.find('log', 'table.history')];
  await startLocally((await rig.serve()).url, 'lost-cities', visitor, ['person', 'easy']);
  await playUntilTurnOf(visitor, []);
  // First with no button in the dock, and then with the two of the roll.
  for (const moves of [0, 1]) {
    await play([visitor], { moves });
    await expect(page.locator('.ours .moves button:not(.tucked)')).toHaveCount(2 * moves);
    for (const [screen, size] of Object.entries(CANVASES)) {
      const [width, height] = screen.split('x').map(Number);
      await page.setViewportSize({ width, height });
      const room = await canvas.boundingBox();
      expect([room.width, room.height].map(Math.round), screen).toEqual(size);
      if (width > 1000 || moves > 0) continue;
      await visitor.press('table.panel');
      const [table, log] = [await canvas.boundingBox(), await history.boundingBox()];
      expect(log.x >= table.x + table.width || log.y >= table.y + table.height, screen).toBe(true);
      expect(Math.min(log.height, table.height), screen).toBeGreaterThan(100);
      await visitor.press('table.panel');
    }
  }
});

test('the index of the rules leads to a gallery, which is drawn when it comes into sight', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  await page.goto(`${(await rig.serve()).url}#rules/smash-up`);
  const entry = visitor.find('navigation', 'rules.index').getByRole('button').last();
  const picture = page.locator('.gallery').last().locator('canvas').first();
  await expect(picture).toHaveJSProperty('width', 1);
  await entry.click();
  await expect(page.getByRole('heading', { name: await entry.textContent(), exact: true }).last()).toBeFocused();
  await expect(picture).toBeInViewport();
  await expect(picture).not.toHaveJSProperty('width', 1);
});

test('settings stored without a volume still open, and a new volume is heard and remembered', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin', { settings: { sound: true } });
  const { page } = visitor;
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) window.master = this;
      return connect.call(this, to);
    };
  });
  await page.goto((await rig.serve()).url);
  const slider = visitor.find('slider', 'settings.volume');
  await visitor.press('table.menu');
  await expect(slider).toHaveValue('70');
  await slider.fill('50');
  await expect.poll(() => page.evaluate(() => window.master?.gain.value)).toBe(0.25);
  await page.reload();
  await visitor.press('table.menu');
  await expect(slider).toHaveValue('50');
});
