import { expect } from '@playwright/test';
import axe from 'axe-core';

/** Controls under 44 px, and anything that makes the page scroll sideways. */
function misfits({ page }) {
  return page.evaluate(() => {
    const controls = [
      ...document.querySelectorAll('button:not(.tucked, .inline), a, select, input[type=text], label.check'),
    ];
    const small = controls.filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return Math.min(width, height) < 43.5 && control.checkVisibility();
    });
    return [
      ...small.map((control) => control.outerHTML),
      ...(document.documentElement.scrollWidth > innerWidth ? ['sideways'] : []),
    ];
  });
}

export async function expectAccessible(visitor, screen) {
  await expect(visitor.page.locator('[data-settling=true]')).toHaveCount(0);
  await visitor.page.evaluate(axe.source);
  const { violations } = await visitor.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      screen,
    )
    .toEqual([]);
  expect.soft(await misfits(visitor), screen).toEqual([]);
}
