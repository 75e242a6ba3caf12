import { test as base, expect } from '@playwright/test';
import { Rig } from './rig';

export { expect };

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
    await rig.close();
    expect(rig.visitors.flatMap((visitor) => visitor.errors)).toEqual([]);
  },
});
