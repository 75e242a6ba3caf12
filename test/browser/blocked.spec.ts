// Networks that block, change or crawl. Each machine is a namespace of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../setup/programs';
import { expect, test } from './fixture';
import { Lan, ROUTER } from './lan';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

const UDP = 'meta l4proto udp';

async function finishByRelay(lan, url, game, options) {
  const machine = await lan.machine();
  machine.drop(UDP);
  const both = [await machine.visitor('Shirin', options), await machine.visitor('Omar', options)];
  await startGame(url, game, both);
  await play(both);
  expect(await both[0].scores()).toEqual(await both[1].scores());
  await expect(both[0].routes).toHaveText(['Omar relayed']);
}

for (const game of ['meeple-circus', 'smash-up']) {
  test(`with UDP blocked, ${game} is played to its end`, { tag: '@namespace' }, async ({ rig }) => {
    const lan = await Lan.make(rig);
    await finishByRelay(lan, lan.url, game);
  });
}

test('with UDP blocked, lost-cities is played to its end behind the https proxy of the manual', {
  tag: '@namespace',
}, async ({ rig }) => {
  const lan = await Lan.make(rig);
  const folder = rig.folder();
  const [, example] = /```caddyfile\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
  // Caddy signs a certificate of its own for an address. It must not add that to this machine's trusted ones.
  const global = `{\nadmin off\nskip_install_trust\ndefault_sni ${ROUTER}\nlog {\noutput stdout\n}\n}\n`;
  writeFileSync(join(folder, 'Caddyfile'), global + example.replace('games.example.org', ROUTER));
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await lan.start([findProgram('caddy'), 'run'], /certificate obtained/, { cwd: folder, env, stdio: 'pipe' });
  await finishByRelay(lan, `https://${ROUTER}/`, 'lost-cities', { launch: { args: ['--ignore-certificate-errors'] } });
});

test('one of three goes over to the relay in the middle of a game, and back', { tag: '@namespace' }, async ({
  rig,
}) => {
  const lan = await Lan.make(rig);
  const [home, train] = [await lan.machine(), await lan.machine()];
  const all = [await home.visitor('Shirin'), await home.visitor('Omar'), await train.visitor('Dara')];
  const [shirin] = all;
  await startGame(lan.url, 'smash-up', all);
  await play(all, { moves: 12 });
  await expect(shirin.routes).toHaveText(['Omar direct', 'Dara direct']);
  train.drop(UDP);
  await play(all, { moves: 30 });
  await expect(shirin.routes).toHaveText(['Omar direct', 'Dara relayed']);
  train.mend();
  await expect(shirin.routes).toHaveText(['Omar direct', 'Dara direct']);
  await play(all);
  expect(await all[2].scores()).toEqual(await shirin.scores());
});

for (const [way, config] of [
  ['direct', { broker: { path: '/broker' }, iceServers: [{ urls: `stun:${ROUTER}:8080` }] }],
  ['relayed', { broker: { port: 1 }, relays: ['/relay'] }],
]) {
  test(`a ${way} player whose sockets die in silence is soon playing again`, { tag: '@namespace' }, async ({ rig }) => {
    const lan = await Lan.make(rig);
    const [home, phone] = [await lan.machine(), await lan.machine()];
    const both = [await home.visitor('Shirin', { config }), await phone.visitor('Omar', { config })];
    const [shirin, omar] = both;
    await startGame(lan.url, 'lost-cities', both);
    await playUntilTurnOf(shirin, both);
    await expect(shirin.routes).toHaveText([`Omar ${way}`]);
    const lines = (await omar.history()).length;
    phone.strandSockets();
    await shirin.moveByButton();
    await expect.poll(async () => (await omar.history()).length, { intervals: [200] }).toBeGreaterThan(lines);
    await play(both, { moves: 8 });
  });
}

test('at 100 kbit/s a running Smash Up is caught up with, under a progress bar, and little comes twice', {
  tag: '@namespace',
}, async ({ rig }) => {
  const lan = await Lan.make(rig);
  const [home, village] = [await lan.machine(), await lan.machine()];
  const players = [];
  for (const name of ['Shirin', 'Omar', 'Dara', 'Kian']) players.push(await home.visitor(name));
  const link = await startGame(lan.url, 'smash-up', players);
  // The room costs the same whatever the log's size, so the log must be a long one with any deal.
  await play(players, { moves: 80 });
  const lines = (await players[0].history()).length;

  // The page itself is in the cache from an earlier game.
  const gate = await lan.gate();
  const late = await village.visitor('Late', { profile: rig.folder() });
  await late.openTable(gate.via(lan.url), 'smash-up');
  await late.press('lobby.add-bot');
  await late.press('lobby.start');
  await late.tableLoaded();
  await late.page.goto('about:blank');
  const onTheWire = village.throttle(100);
  // A link that is slow to come is rightly not waited for. So the relay, which must then stay out of it, answers only afterwards.
  gate.holdRelay();
  let bytes = 0;
  late.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (socket.url().includes('relay')) bytes += payload.length;
    }),
  );
  await late.page.addInitScript(() => {
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.received = 0;
    const count = (channel) =>
      channel.addEventListener('message', ({ data }) => {
        window.received += data.byteLength;
      }) ?? channel;
    window.RTCPeerConnection = class extends RTCPeerConnection {
      listening = this.addEventListener('datachannel', ({ channel }) => count(channel));
      createDataChannel = (...words) => count(createDataChannel.apply(this, words));
    };
  });
  await late.page.goto(gate.via(link));
  await expect(late.page.getByRole('progressbar')).toBeVisible();
  gate.releaseRelay();
  await expect.poll(async () => (await late.history()).length).toBeGreaterThanOrEqual(lines);
  bytes += await late.page.evaluate(() => window.received);
  const log = await players[0].page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('dorehami'));
    const entries = await result(database.transaction('entries').objectStore('entries').getAll());
    return entries.reduce((sum, { length }) => sum + length, 0);
  });
  console.log(`Caught up with a log of ${log} bytes from ${bytes} of messages, and ${onTheWire()} on the wire.`);
  expect(bytes / log).toBeGreaterThan(0.9);
  expect(bytes / log).toBeLessThanOrEqual(1.5);
});
