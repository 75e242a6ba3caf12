import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { IN_NAMESPACE, LAN_HOST } from '../setup/namespace';
import { INSTALLED } from '../setup/places';
import { expect, test } from './fixture';
import { Lan } from './lan';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

test('the built site works under a sub-path of a static host, and asks no other origin but its broker', {
  tag: '@webrtc',
}, async ({ rig }) => {
  const broker = { host: LAN_HOST, port: (await rig.serve()).port, path: '/broker' };
  const files = sirv('dist');
  const host = createServer((request, response) => {
    request.url = request.url.replace(/^\/some\/where(?=\/)|^/, (prefix) => (prefix ? '' : '/elsewhere'));
    if (request.url === '/config.json') response.end(JSON.stringify({ broker }));
    else files(request, response);
  }).listen(0, LAN_HOST);
  await once(host, 'listening');
  rig.later(() => host.close().closeAllConnections());
  const url = `http://${LAN_HOST}:${host.address().port}/some/where/`;

  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const asked = new Set();
  for (const { page } of both) {
    page.context().on('request', (request) => asked.add(request.url()));
    page.on('websocket', (socket) => asked.add(socket.url()));
    await page.addInitScript(() => {
      window.iceServers = [];
      window.RTCPeerConnection = class extends RTCPeerConnection {
        // Servers are contacted from here on. PeerJS's probe for features never gets this far.
        setLocalDescription(description) {
          window.iceServers.push(...this.getConfiguration().iceServers);
          return super.setLocalDescription(description);
        }
      };
    });
  }
  await startGame(url, 'lost-cities', both);
  await play(both);
  expect(await both[0].scores()).toEqual(await both[1].scores());
  const elsewhere = [...asked].filter((address) => !address.startsWith(url) && !/^(data|blob):/.test(address));
  expect(new Set(elsewhere.map((address) => address.split('?')[0]))).toEqual(
    new Set([`ws://${LAN_HOST}:${broker.port}/broker/peerjs`]),
  );
  expect(await both[0].page.evaluate(() => window.iceServers)).toEqual([]);
});

test('a new version leaves an open game alone, and a reload then brings it', async ({ rig }) => {
  const site = rig.folder();
  cpSync('dist', site, { recursive: true });
  const host = createServer(sirv(site, { dev: true })).listen(0, '127.0.0.1');
  await once(host, 'listening');
  rig.later(() => host.close().closeAllConnections());
  const url = `http://127.0.0.1:${host.address().port}/`;
  const visitor = await rig.visitor('Shirin', { serviceWorkers: 'allow' });
  const { page } = visitor;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  // The new version has none of the old one's scripts, styles or fonts.
  mkdirSync(join(site, 'new'));
  renameSync(join(site, 'assets'), join(site, 'new/new'));
  renameSync(join(site, 'new'), join(site, 'assets'));
  for (const file of ['index.html', 'sw.js']) {
    const renamed = readFileSync(join(site, file), 'utf8').replaceAll(/(?<=["/])assets\//g, 'assets/new/');
    writeFileSync(join(site, file), renamed.replace('<body>', '<body data-new>').replace('"version":"', '$&new'));
  }
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  host.close().closeAllConnections();

  await visitor.press('home.bots.label', { game: 'Lost Cities' });
  await play([visitor], { moves: 4 });
  await playUntilTurnOf(visitor, []);
  await expect(page.locator('body')).not.toHaveAttribute('data-new');

  const hand = await visitor.hand();
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-new');
  await expect.poll(() => visitor.hand()).toEqual(hand);
});

for (const way of ['packed', 'git']) {
  test(`the package, installed from ${way === 'git' ? 'git' : 'its tarball'}, serves a whole game with UDP blocked`, async ({
    rig,
  }) => {
    const folder = join(INSTALLED, way, 'node_modules');
    expect(existsSync(join(folder, '.bin/dorehami')), 'Run this through "npm test", which installs it.').toBe(true);
    expect(readdirSync(join(folder, 'dorehami'))).not.toContain('test');
    const command = join(folder, 'dorehami/lib/main.js');
    // With no namespace there is no firewall, and the browsers have no WebRTC instead.
    const lan = IN_NAMESPACE ? await Lan.make(rig, command) : undefined;
    const machine = await lan?.machine();
    machine?.drop('meta l4proto udp');
    const both = [await (machine ?? rig).visitor('Shirin'), await (machine ?? rig).visitor('Omar')];
    await startGame((lan ?? (await rig.serve({ command }))).url, 'lost-cities', both);
    await play(both);
    expect(await both[0].scores()).toEqual(await both[1].scores());
  });
}
