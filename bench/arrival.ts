import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { range } from '../src/engine/lists';
import { BUDGETS, downloads } from '../test/browser/download';
import { Line } from '../test/browser/line';
import { PHONE, Rig } from '../test/browser/rig';
import { findProgram } from '../test/setup/programs';
import { median, sized, TINY } from './statistics';

const SLOW = sized({ kilobits: 1600, roundTrip: 150 }, { kilobits: 100_000, roundTrip: 2 });
const SAMPLES = sized(5, 1);

async function* bytes(rig, served) {
  for (const encoding of sized(['gzip', 'brotli'], ['gzip'])) {
    const { name, firstMove, afterStart, late } = await downloads(rig, served, {
      encoding,
      slow: TINY ? undefined : SLOW,
    });
    yield { what: `KB until a guest can type their name, ${encoding}`, value: name, atMost: BUDGETS.name };
    yield { what: `KB until the first move of Smash Up, ${encoding}`, value: firstMove, atMost: BUDGETS[encoding] };
    yield { what: `KB fetched after Start, ${encoding}`, value: afterStart, atMost: 0, from: late.join(' ') };
  }
  if (TINY) return;
  const { firstMove } = await downloads(rig, served, { encoding: 'brotli', relayed: true });
  yield { what: 'KB until the first move of Smash Up by relay, brotli', value: firstMove, atMost: BUDGETS.brotli };
}

async function plainFetch(rig) {
  const server = createServer((_, response) => response.end(randomBytes(400_000))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  rig.later(() => server.close());
  const line = await Line.to(rig, server.address().port, SLOW);
  const started = performance.now();
  await (await fetch(`http://127.0.0.1:${line.port}/`)).arrayBuffer();
  return performance.now() - started;
}

/** Presses Sit down the moment that it works, and gives the page's age when its person has a seat. */
const EAGER = `window.seated = new Promise((resolve) => new MutationObserver(() => {
  const sit = document.querySelector('.invitation [type=submit]:enabled');
  if (sit && !window.sat) window.sat = (sit.click(), true);
  else if (window.sat && !document.querySelector('.invitation')) resolve(performance.now());
}).observe(document, { subtree: true, childList: true, attributes: true }))`;

async function linkToSeated(rig, served) {
  const line = await Line.to(rig, served.port, SLOW);
  const host = await rig.visitor('Shirin');
  const guest = await rig.visitor('Omar', { ...PHONE, settings: { name: 'Omar' } });
  const link = new URL(await host.openTable(served.url, 'smash-up'));
  await host.sentToRelay();
  link.port = line.port;
  await guest.page.addInitScript(EAGER);
  await guest.page.goto(link.href, { waitUntil: 'commit' });
  await guest.find('button', 'lobby.start').waitFor();
  const time = await guest.page.evaluate('seated');
  for (const { page } of [host, guest]) await page.context().close();
  return time;
}

async function* times(rig, served) {
  const nft = (rules) => execFileSync(findProgram('nft'), [rules]);
  const taken = { plain: [], open: [], blocked: [] };
  for (const _ of range(SAMPLES)) {
    taken.plain.push(await plainFetch(rig));
    taken.open.push(await linkToSeated(rig, served));
    nft('table inet bench { chain out { type filter hook output priority 0; meta l4proto udp drop; }; }');
    taken.blocked.push(await linkToSeated(rig, served).finally(() => nft('delete table inet bench')));
  }
  const [plain, open, blocked] = Object.values(taken).map((all) => median(all) / 1000);
  yield {
    what: 'Link to seated at 1.6 Mbit/s and 150 ms, over fetching 400 KB',
    value: open / plain,
    atMost: 2,
    from: `${open.toFixed(2)} s; ${plain.toFixed(2)} s`,
  };
  yield {
    what: 'Link to seated with UDP blocked, over with WebRTC open',
    value: blocked / open,
    atMost: 1.25,
    from: `${blocked.toFixed(2)} s`,
  };
}

export async function* measure() {
  const rig = new Rig();
  try {
    const served = await rig.serve();
    for (const part of [bytes, times]) yield* part(rig, served);
  } finally {
    await rig.close();
  }
}
