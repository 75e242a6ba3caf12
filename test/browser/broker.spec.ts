// A broker that is down, slow or flapping, and a creator who isn't there.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from './fixture';
import { play, startGame } from './visitor';

test.use({ canvas: false });

const BROKER_ONLY = { broker: { path: '/broker' } };

test('a guest sees the invitation and sits down while the creator is gone, and the creator finds them seated', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const [shirin, omar] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const link = await shirin.openTable(url, 'smash-up');
  await shirin.sentToRelay();
  await shirin.page.goto('about:blank');
  await omar.page.goto(link);
  await expect(omar.page.getByRole('main')).toContainText(/Smash Up.*Shirin.? (has )?invite/s);
  await omar.sitDown();
  await omar.sentToRelay(2);
  await omar.page.close();
  await shirin.page.goto(link);
  await expect(shirin.routes).toHaveText(['Omar away']);
});

test('with the broker down they play, and Connection says what answered, with no secret', { tag: '@webrtc' }, async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const config = { broker: { port: 1 }, relays: ['/relay'] };
  const both = [await rig.visitor('Shirin', { config }), await rig.visitor('Omar', { config })];
  const [shirin] = both;
  const link = await startGame(url, 'lost-cities', both);
  await play(both, { moves: 12 });
  await expect(shirin.page.getByRole('alert')).toHaveCount(0);
  await shirin.press('connection.title');
  await expect(shirin.page.getByRole('dialog')).toContainText(/broker doesn’t answer.*The relay .* answers/s);
  const report = await shirin.find('textbox', 'connection.report').inputValue();
  expect(report).toContain('people: relayed');
  expect(report).not.toMatch(new RegExp(`Shirin|Omar|[0-9a-f]{16}|${link.split('#')[1].slice(0, 9)}`));
});

test('a broker that takes 12 s to answer, and as long to pass an offer on, is waited for', { tag: '@webrtc' }, async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const [shirin, omar] = [
    await rig.visitor('Shirin', { config: BROKER_ONLY }),
    await rig.visitor('Omar', { config: BROKER_ONLY }),
  ];
  const link = await shirin.openTable(url, 'lost-cities');
  await omar.page.routeWebSocket(/broker/, (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => void pause(/ID-TAKEN/.test(text) ? 0 : 12_000).then(() => socket.send(text))),
  );
  await omar.page.goto(link);
  await expect(omar.routes).toHaveText(['Shirin direct']);
});

test('a broker that flaps costs at most 100 connections in five minutes', { tag: '@webrtc' }, async ({ rig }) => {
  const { url } = await rig.serve();
  const shirin = await rig.visitor('Shirin', { config: BROKER_ONLY });
  const { page } = shirin;
  let sockets = 0;
  await page.routeWebSocket(/broker/, (socket) => {
    sockets++;
    socket.send('{"type":"OPEN"}');
    void pause(50).then(() => socket.close());
  });
  await page.addInitScript(() => {
    window.connections = 0;
    window.RTCPeerConnection = class extends RTCPeerConnection {
      number = window.connections++;
    };
  });
  await page.clock.install();
  await shirin.openTable(url, 'lost-cities');
  for (let seconds = 0; seconds < 300; seconds += 2) {
    await page.clock.runFor(2000);
    await pause(30);
  }
  const connections = await page.evaluate(() => window.connections);
  expect(Math.min(sockets, connections)).toBeGreaterThan(5);
  expect(sockets).toBeLessThan(20);
  expect(connections).toBeLessThanOrEqual(100);
});
