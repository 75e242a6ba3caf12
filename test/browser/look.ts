import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** With `DOREHAMI_SHOTS` set to a folder, saves the page there for somebody to look at. */
export async function shoot({ page }, name, options = {}) {
  const folder = process.env.DOREHAMI_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled', ...options });
}

/** The texts on a screen that are under a thirty-sixth of its height, or that lie outside it. */
export function illegible({ page }) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('.screen'), NodeFilter.SHOW_TEXT);
    const faults = [];
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!data.trim() || !parentElement.checkVisibility()) continue;
      const { top, bottom, left, right } = parentElement.getBoundingClientRect();
      const isSmall = Number.parseFloat(getComputedStyle(parentElement).fontSize) < innerHeight / 36;
      if (isSmall || top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1) faults.push(data);
    }
    return faults;
  });
}
