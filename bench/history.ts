import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '../src/crypto/encoding';
import { range } from '../src/engine/lists';
import { addressOf } from '../src/net/address';
import { backupLine } from '../src/records/profile';
import { Rig } from '../test/browser/rig';
import { madeUp } from '../test/simulation/results';
import { median, sized } from './statistics';

const SHOWN = '.past li, .figures tbody tr';
/** Notes the page's age when the list or the standings first show. */
const WATCH = `window.shown = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('${SHOWN}')) resolve(performance.now());
}).observe(document, { subtree: true, childList: true }))`;

/** A member of a group that has so many results, each of which is among their past games too. */
async function regular(rig, url, results) {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  const link = await visitor.openTable(url, 'lost-cities');
  await visitor.find('textbox', 'group.name').fill('Tuesdays');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(1000);
  await page.goto(url);
  const id = link.split('#')[1];
  const signed = range(results).map((serial) =>
    encode(madeUp([serial % 4, (serial + 1) % 4], serial, addressOf(id).table)),
  );
  const table = { id, online: true, game: 'lost-cities', names: [], finished: true, at: 1 };
  const path = join(rig.folder(), 'backup.jsonl');
  writeFileSync(
    path,
    [
      { format: 'dorehami-backup', version: 1 },
      { table, records: [], results: signed },
    ]
      .map(backupLine)
      .join(''),
  );
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), visitor.press('past.import')]);
  await chooser.setFiles(path);
  await page.getByText(visitor.t('past.imported', { added: 0, known: 0 })).waitFor();
  await page.evaluate(`new Promise((resolve) => indexedDB.open('dorehami-games').addEventListener('success', ({ target }) => {
    const transaction = target.result.transaction('games', 'readwrite');
    for (let at = 0; at < ${results}; at++)
      transaction.objectStore('games').put({ format: 1, id: 'game' + at, game: 'lost-cities', players: ['Shirin', 'Omar'], scores: [9, 4], winners: [0], forfeited: false, at, table: '${id}', solo: null });
    transaction.addEventListener('complete', resolve);
  }))`);
  await page.addInitScript(WATCH);
  const timeTo = async (address) => {
    await page.goto('about:blank');
    await page.goto(address);
    await page.locator(SHOWN).first().waitFor();
    return page.evaluate('shown');
  };
  await timeTo(link);
  await page.waitForTimeout(1000);
  return { home: () => timeTo(url), standings: () => timeTo(link) };
}

export async function* measure() {
  const rig = new Rig();
  try {
    const { url } = await rig.serve();
    const both = [await regular(rig, url, sized(2000, 2)), await regular(rig, url, sized(200, 1))];
    for (const [part, what] of [
      ['home', 'Home'],
      ['standings', 'A group’s standings'],
    ]) {
      const times = [[], []];
      for (const _ of range(sized(9, 1)))
        for (const [index, one] of both.entries()) times[index].push(await one[part]());
      const [many, few] = times.map(median);
      yield {
        what: `${what} with 2,000 results, over with 200`,
        value: many / few,
        atMost: 1.5,
        from: `${many.toFixed(0)} ms; ${few.toFixed(0)} ms`,
      };
    }
  } finally {
    await rig.close();
  }
}
