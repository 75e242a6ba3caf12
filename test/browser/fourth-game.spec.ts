import { resolve } from 'node:path';
import { build } from 'vite';
import { startServer } from '../../src/cli/server';
import { LAN_HOST } from '../setup/namespace';
import { expect, test } from './fixture';
import { play } from './visitor';

/** Adds the example game's line to each of the two lists, as docs/adding-a-game.md says. */
function listed() {
  const from = (file) => JSON.stringify(resolve(file));
  const lines = {
    'src/games/index.ts': [
      'GAMES',
      `import { game, knowledge } from ${from('test/games/example/game.ts')};
       import { playable } from ${from('src/engine/playable.ts')};`,
      'playable(game, knowledge)',
    ],
    'scenes/index.ts': ['COVERS', `import { cover } from ${from('test/games/example/presentation.ts')};`, 'cover'],
  };
  return {
    name: 'fourth-game',
    enforce: 'pre',
    transform(code, id) {
      const [list, imports, item] = Object.entries(lines).find(([file]) => resolve(file) === resolve(id))?.[1] ?? [];
      return list && imports + code.replace(new RegExp(`const ${list}.*= \\[`), `$&${item}, `);
    },
  };
}

test('the example game, with no scene or tutorial of its own, is played to its end by pointer', async ({ rig }) => {
  const outDir = rig.folder();
  await build({ plugins: [listed()], worker: { plugins: () => [listed()] }, build: { outDir, emptyOutDir: true } });
  const server = await startServer(outDir, 0, LAN_HOST);
  rig.later(server.close);
  const visitor = await rig.visitor('Shirin');
  await visitor.page.goto(`http://${LAN_HOST}:${server.port}/`);
  await visitor.press('home.more.label', { game: 'Pistachio' });
  await expect(visitor.find('link', 'home.rules.label', { game: 'Pistachio' })).toBeVisible();
  await expect(visitor.find('link', 'home.learn.label', { game: 'Pistachio' })).toHaveCount(0);
  await visitor.press('home.bots.label', { game: 'Pistachio' });
  await play([visitor], { move: () => visitor.moveByPointer() });
  expect(visitor.taps).toBeGreaterThanOrEqual(3);
  // Equal tricks fold into one line.
  const tricks = (await visitor.history()).map((line) => Number(/×(\d)/.exec(line)?.[1] ?? 1));
  expect(tricks.reduce((sum, count) => sum + count)).toBe(3);
  expect(await visitor.scores()).toHaveLength(2);
  await visitor.page.screenshot({ path: test.info().outputPath('end.png') });
});
