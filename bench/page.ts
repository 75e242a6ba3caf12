import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { range } from '../src/engine/lists';
import { Rig } from '../test/browser/rig';
import { play, startGame } from '../test/browser/visitor';
import { median, sized } from './statistics';

function gzipped(paths) {
  return (
    [...new Set(paths)].reduce((total, path) => total + gzipSync(readFileSync(join('dist', path))).length, 0) / 1000
  );
}

async function* sizes(rig, url) {
  const visitor = await rig.visitor('Shirin');
  const files = [];
  visitor.page
    .context()
    .on(
      'request',
      (request) => request.url().startsWith(url) && files.push(request.url().slice(url.length) || 'index.html'),
    );
  // The lobby fetches its game's pictures and texts once it is showing, so those are held back until it does.
  const lobby = new EventEmitter();
  const shown = once(lobby, 'shown');
  await visitor.page.route(/assets\/(?!index|table-worker|worker-core|libsodium).*\.js/, (route) =>
    shown.then(() => route.continue()),
  );
  await visitor.openTable(url, 'smash-up');
  const early = await visitor.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  lobby.emit('shown');
  const scripts = early
    .map((name) => name.slice(url.length))
    .filter((file) => file.endsWith('.js') && !/worker|sodium/.test(file));
  yield {
    what: 'Script before the lobby shows, the Worker aside, in gzipped KB',
    value: gzipped(scripts),
    atMost: 150,
  };
  await visitor.press('lobby.add-bot');
  await visitor.press('lobby.start');
  await play([visitor], { moves: 4 });
  const workers = readdirSync('dist/assets').flatMap((file) =>
    /worker|sodium/.test(file) && file.endsWith('.js') ? `assets/${file}` : [],
  );
  yield {
    what: 'Everything for Smash Up, the largest game, in gzipped KB',
    value: gzipped([...files.filter((file) => file !== 'tables'), ...workers]),
    atMost: 1200,
  };
  await visitor.page.close();
}

/** The JavaScript heaps of a page and of its table Worker together, after a collection, in MB. */
async function heap(page) {
  const session = await page.context().newCDPSession(page);
  const attached = new Promise((resolve) => session.once('Target.attachedToTarget', resolve));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const { sessionId } = await attached;
  const askWorker = async (method) => {
    const answer = new Promise((resolve) => session.once('Target.receivedMessageFromTarget', resolve));
    await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    return JSON.parse((await answer).message).result;
  };
  let used = 0;
  for (const ask of [(method) => session.send(method), askWorker]) {
    for (const _ of range(2)) await ask('HeapProfiler.collectGarbage');
    used += (await ask('Runtime.getHeapUsage')).usedSize;
  }
  await session.detach();
  return used / 1e6;
}

async function* rematches(rig, url) {
  // How much V8 has optimised by a given game is down to chance, and that code would be all of the growth.
  const launch = { args: ['--js-flags=--no-opt --no-maglev'] };
  const both = [await rig.visitor('Shirin', { launch }), await rig.visitor('Omar', { launch })];
  await startGame(url, 'lost-cities', both);
  const heaps = [];
  for (const rematch of range(sized(11, 2))) {
    await play(both);
    if (rematch === sized(1, 0) || rematch === sized(10, 1))
      heaps.push(median([await heap(both[0].page), await heap(both[0].page), await heap(both[0].page)]));
    for (const visitor of both) await visitor.press('result.rematch');
    for (const visitor of both) await visitor.result.waitFor({ state: 'hidden' });
  }
  const from = `${heaps[1].toFixed(1)} MB; ${heaps[0].toFixed(1)} MB`;
  yield {
    what: 'Heap of page and Worker after ten rematches, over after the first',
    value: heaps[1] / heaps[0],
    atMost: 1.1,
    from,
  };
}

export async function* measure() {
  const rig = new Rig();
  try {
    const { url } = await rig.serve();
    for (const part of [sizes, rematches]) yield* part(rig, url);
  } finally {
    await rig.close();
  }
}
