import { setTimeout as pause } from 'node:timers/promises';
import { HAS_WEBRTC } from '../setup/namespace';
import { Line } from './line';
import { expect } from './patience';
import { PHONE } from './rig';
import { play } from './visitor';

/** In KB. A browser asks for Brotli on localhost and over https, and for gzip at a LAN address. */
export const BUDGETS = { name: 120, brotli: 700, gzip: 850 };

/** What a page asks for once it is showing. A test holds these back, so that its count doesn't depend on timing. */
const AFTER_SHOWING = /worker|libsodium|woff2/;

/**
 * A guest with an empty cache joins a Smash Up table that has a bot, through a line that counts what `serve` sends
 * them, in KB. On a `slow` line the lobby is open for 10 s, and otherwise until the page has stopped fetching.
 */
export async function downloads(rig, served, { encoding, slow, locale = 'en-GB', relayed = false }) {
  const line = await Line.to(rig, served.port, slow);
  const host = await rig.visitor('Shirin');
  const guest = await rig.visitor('Omar', { ...PHONE, locale, serviceWorkers: 'allow' });
  if (relayed) await guest.page.addInitScript('delete window.RTCPeerConnection');
  const link = new URL(await host.openTable(encoding === 'brotli' ? served.secureUrl : served.url, 'smash-up'));
  await host.press('lobby.add-bot');
  link.port = line.port;
  const release = slow ? () => {} : line.hold(AFTER_SHOWING);
  let name = 0;
  await guest.page.exposeFunction('canType', () => {
    name ||= line.bytes;
  });
  await guest.page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[autocomplete=nickname]')) return;
    observer.disconnect();
    canType();
  }).observe(document, { subtree: true, childList: true })`);
  await guest.page.goto(link.href, { waitUntil: 'commit' });
  await guest.find('textbox', 'home.name').fill(guest.name);
  release();
  await guest.sitDown();

  if (slow) await pause(10_000);
  else {
    await expect.poll(() => line.paths.join()).toMatch(/tabletop/);
    await expect.poll(() => Date.now() - line.lastFetched).toBeGreaterThan(2000);
  }
  const [fetched, asked] = [line.fetched, line.paths.length];
  await host.press('lobby.start');
  await guest.tableLoaded();
  const hasDealt = async () => (await guest.hand()).length > 0;
  await play([host, guest], { until: hasDealt });
  await play([host, guest], { moves: 1 });
  const counted = {
    name: name / 1000,
    // Where no browser has WebRTC, the deal comes down this line too, and counts only if that was asked for.
    firstMove: (HAS_WEBRTC || relayed ? line.bytes : line.fetched) / 1000,
    afterStart: (line.fetched - fetched) / 1000,
    late: line.paths.slice(asked),
  };
  for (const { page } of [host, guest]) await page.context().close();
  return counted;
}
