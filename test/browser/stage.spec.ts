import { expect, test } from './fixture';
import { openRecord, recordAt } from './stored';

test('petals fly at the end of a game, and then the table is still, shows no trail, and holds only the pictures on show', async ({
  rig,
}) => {
  const visitor = await rig.visitor('Shirin', { viewport: { width: 640, height: 360 } });
  const { page } = visitor;
  await page.addInitScript(() => {
    const { clearRect, drawImage } = CanvasRenderingContext2D.prototype;
    Object.assign(window, { drawn: [], pictures: new Set() });
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (this.canvas.isConnected) window.drawn.push([]);
      clearRect.apply(this, box);
    };
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      if (this.canvas.isConnected) {
        window.drawn.at(-1).push(image);
        window.pictures.add(image);
      }
      drawImage.call(this, image, ...place);
    };
  });
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const before = window.drawn.length;
      for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
      return window.drawn.length - before;
    });
  const won = recordAt('lost-cities', ['person', 'easy'], ({ over, lead }) => over && lead > 0);
  await openRecord(visitor, (await rig.serve()).url, won);
  await visitor.press('result.replay');
  await visitor.press('replay.last');
  for (let step = 0; step < 5; step++) await visitor.press('replay.back');
  await visitor.press('table.menu');
  await visitor.find('combobox', 'settings.speed').selectOption('1');
  await page.keyboard.press('Escape');
  await expect.poll(framesInAWhile).toBe(0);

  await page.evaluate(() => {
    window.drawn.length = 0;
    window.pictures.clear();
  });
  for (let step = 0; step < 5; step++) await visitor.press('replay.forward');
  await expect(visitor.result).toBeVisible();
  await expect.poll(framesInAWhile).toBe(0);
  const { busiest, last, dropped } = await page.evaluate(() => ({
    busiest: Math.max(...window.drawn.map((frame) => frame.length)),
    last: window.drawn.at(-1).length,
    dropped: [...window.pictures].filter((image) => !window.drawn.at(-1).includes(image)).map(({ width }) => width),
  }));
  expect(busiest).toBeGreaterThan(last + 20);
  expect(new Set(dropped)).toEqual(new Set([0]));

  // Only what changed was repainted. A resize repaints everything, and must give the same picture.
  const keepPixels = (name) =>
    page.locator('.canvas canvas').evaluate((canvas, key) => {
      window[key] = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    }, name);
  await keepPixels('patched');
  for (const height of [400, page.viewportSize().height]) {
    await page.setViewportSize({ ...page.viewportSize(), height });
    await expect.poll(framesInAWhile).toBe(0);
  }
  await keepPixels('whole');
  const unlike = () => window.whole.filter((value, i) => !(Math.abs(value - window.patched[i]) < 24)).length;
  expect(await page.evaluate(unlike)).toBe(0);
});
