import { expect, test } from './fixture';
import { Lan } from './lan';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

const BROKER = { path: '/broker' };
const NO_RELAY = { config: { broker: BROKER } };

test('a frozen tab shows as away and redials; a hidden one keeps dealing', { tag: '@webrtc' }, async ({ rig }) => {
  const { url } = await rig.serve();
  const both = [await rig.visitor('Shirin', NO_RELAY), await rig.visitor('Omar', NO_RELAY)];
  const [shirin, omar] = both;
  await startGame(url, 'lost-cities', both);
  await playUntilTurnOf(omar, both);

  const omarsTab = await omar.page.context().newCDPSession(omar.page);
  await omarsTab.send('Debugger.enable');
  await omarsTab.send('Debugger.pause');
  await expect(shirin.status).toContainText('is away');
  await omarsTab.send('Debugger.disable');
  await expect(shirin.status).not.toContainText('is away');

  await playUntilTurnOf(shirin, both);
  await omar.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    Object.assign(window, { requestAnimationFrame: () => 0, setTimeout: () => 0, setInterval: () => 0 });
  });
  await expect(shirin.page).toHaveTitle(/^Your turn/);
  const upToKeeping = shirin.moves.filter({ hasText: /^(Place|Show|Roll|No extra|Discard|Draw from)/ }).first();
  const move = () => upToKeeping.evaluateAll((buttons) => buttons.map((button) => button.click()).length);
  await play([shirin], { move, until: async () => (await shirin.status.textContent()).includes('Keep one') });
  await expect(shirin.moves).toHaveText([/^Keep (?!a face-down)/, /^Keep (?!a face-down)/]);
});

test('play goes on when the broker dies, and peers register again when it returns', { tag: '@webrtc' }, async ({
  rig,
}) => {
  const { url, port, stop } = await rig.serve();
  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const link = await startGame(url, 'lost-cities', both);
  await expect(both[0].routes).toHaveText(['Omar direct']);
  for (const visitor of both) await visitor.tableLoaded();
  await stop();
  await play(both, { moves: 8 });
  await rig.serve({ port });
  const late = await rig.visitor('Late');
  await late.page.goto(link);
  await expect(late.find('log', 'table.history')).toContainText('placed');
});

test('a mistyped link, an empty table, an unreachable broker and a missing route each get their own message', {
  tag: '@webrtc',
}, async ({ rig }) => {
  const { url } = await rig.serve();
  const host = await rig.visitor('Shirin');
  const link = await host.openTable(url, 'lost-cities');
  const cases = [
    ['code/length', link.slice(0, -1)],
    ['net.empty', `${url}#K7QM-2XPD-9RFA`],
    ['net.no-broker', link, { broker: { host: '127.0.0.1', port: 1 } }],
    ['net.no-route', link, { broker: BROKER, iceTransportPolicy: 'relay' }],
  ];
  const expectMessage = async ({ page, t }, message) => {
    await expect(page.getByRole('alert')).toHaveText(t(message));
  };
  const waits = [];
  for (const [message, address, config] of cases) {
    const visitor = await rig.visitor('Omar', { config });
    await visitor.page.goto(address);
    waits.push(expectMessage(visitor, message));
  }
  await Promise.all(waits);
});

test('two peers that can’t reach each other play through a third', { tag: '@webrtc' }, async ({ rig }) => {
  const { url } = await rig.serve();
  const [shirin, relay, omar] = [
    await rig.visitor('Shirin', NO_RELAY),
    await rig.visitor('Relay', NO_RELAY),
    await rig.visitor('Omar', NO_RELAY),
  ];
  const link = await shirin.openTable(url, 'lost-cities');
  await relay.page.goto(link);
  await expect(relay.find('list', 'lobby.players')).toContainText('Shirin');
  let withheld = 0;
  await omar.page.routeWebSocket(/broker/, (socket) => {
    const broker = socket.connectToServer();
    socket.onMessage((text) => (/"dst":"\w+-0"/.test(text) ? withheld++ : broker.send(text)));
    broker.onMessage((text) => (/"src":"\w+-0"/.test(text) ? withheld++ : socket.send(text)));
  });
  await omar.sitDown(link);
  await omar.press('lobby.start');
  await play([shirin, omar]);
  expect(await omar.scores()).toEqual(await shirin.scores());
  expect(withheld).toBeGreaterThan(0);
  await relay.page.close();
  await omar.press('result.lobby');
  await expect(omar.find('list', 'lobby.players')).toContainText('Shirin away');
});

test('where only a relay works, TURN from config.json is used', { tag: '@webrtc' }, async ({ rig }) => {
  const { url } = await rig.serve();
  const iceServers = [(await rig.turnServer()).iceServer];
  const config = { broker: BROKER, iceServers, iceTransportPolicy: 'relay' };
  const both = [await rig.visitor('Shirin', { config }), await rig.visitor('Omar', { config })];
  await startGame(url, 'lost-cities', both);
  await play(both);
  expect(await both[0].scores()).toEqual(await both[1].scores());
});

test('on a LAN that carries no mDNS, the server’s STUN is what connects two machines', { tag: '@namespace' }, async ({
  rig,
}) => {
  const lan = await Lan.make(rig);
  const { url } = lan;
  const machines = [await lan.machine(), await lan.machine()];
  for (const machine of machines) machine.drop('udp dport 5353');
  const both = [await machines[0].visitor('Shirin'), await machines[1].visitor('Omar')];

  for (const { page } of both)
    await page.route('**/config.json', (route) => route.fulfill({ json: { broker: BROKER } }));
  await both[1].page.goto(await both[0].openTable(url, 'lost-cities'));
  await expect(both[1].alert('no route')).toBeVisible();

  for (const { page } of both) await page.unrouteAll();
  await startGame(url, 'lost-cities', both);
  await expect(both[0].routes).toHaveText(['Omar direct']);
  await play(both, { moves: 8 });
});
