import { test as base, expect } from '@playwright/test';
import { decode } from 'cborg';
import { Rig } from './rig';

export { expect };

/** No test may depend on its deal. If one seems to, this gives the seed of each local game, and what happened in the open one. */
async function printDeals(visitor) {
  const stored = await visitor.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const values = (await result(indexedDB.open('dorehami'))).transaction('values').objectStore('values');
    const [keys, all] = await Promise.all([result(values.getAllKeys()), result(values.getAll())]);
    return all.flatMap((value, index) => (keys[index][1] === 'record' ? [[...value]] : []));
  });
  const seeds = stored.map((bytes) => decode(Uint8Array.from(bytes))).map(({ game, seed }) => `${game} ${seed}`);
  console.log(`${visitor.name}: seeds [${seeds}]; last events ${JSON.stringify((await visitor.history()).slice(-6))}`);
}

/** Every test also fails if a page of its threw, or broke its content security policy. */
export const test = base.extend({
  /** Painting is most of a page's work, so a test that presses only buttons can go without the canvas. */
  canvas: [true, { option: true }],
  rig: async ({ canvas }, use, info) => {
    const rig = new Rig({ canvas });
    await use(rig);
    for (const [index, { page }] of info.status === 'passed' ? [] : rig.visitors.entries()) {
      await page.screenshot({ path: info.outputPath(`${index}.png`), timeout: 5000 }).catch(() => {});
    }
    if (info.status !== 'passed') for (const visitor of rig.visitors) await printDeals(visitor).catch(() => {});
    await rig.close();
    expect(rig.visitors.flatMap((visitor) => visitor.errors)).toEqual([]);
  },
});
