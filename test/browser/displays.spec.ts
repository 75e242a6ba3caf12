// Browsers, screens and hosts that change what the page asked for.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import sirv from 'sirv';
import { LAN_HOST } from '../setup/namespace';
import { findProgram } from '../setup/programs';
import { expect, test } from './fixture';
import { dorehami } from './rig';
import { play, startGame, startLocally } from './visitor';

async function colourAt(locator, x, y) {
  const image = await loadImage(await locator.screenshot());
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return [...context.getImageData(x, y, 1, 1).data];
}

test('a forced dark mode leaves the QR code and the sheets as they are', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin', { colorScheme: 'dark' });
  const { page } = visitor;
  await visitor.openTable((await rig.serve()).url, 'lost-cities');
  const colours = async () => [
    await colourAt(page.locator('.invite .qr'), 40, 3),
    await colourAt(page.locator('.invite'), 200, 12),
  ];
  const designed = await colours();
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await colours()).toEqual(designed);
  await page.evaluate(() => {
    document.querySelector('[name=color-scheme]').remove();
    document.documentElement.style.colorScheme = 'normal';
  });
  expect(await colours()).not.toEqual(designed);
});

test('a table that is moved to a denser screen is drawn sharp at once', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  await startLocally((await rig.serve()).url, 'lost-cities', visitor, ['person', 'person']);
  const density = () =>
    page.locator('.canvas canvas').evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
  await expect.poll(density).toBe(1);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  // Chromium's emulation, unlike a real screen, has media queries looked at again only when some other medium changes.
  await session.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-contrast', value: 'more' }] });
  await expect.poll(density).toBe(2);
});

test('on a static host, a link whose # was escaped opens its table, and a wrong path has a way home', async ({
  rig,
}) => {
  const files = sirv('dist');
  const host = createServer((request, response) => {
    if (request.url === '/config.json') response.end('{"broker":{"port":1}}');
    else
      files(request, response, () =>
        response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync('dist/404.html')),
      );
  }).listen(0, LAN_HOST);
  await once(host, 'listening');
  rig.later(() => host.close().closeAllConnections());
  const url = `http://${LAN_HOST}:${host.address().port}/`;
  const visitor = await rig.visitor('Shirin');
  await visitor.page.goto(`${url}%23K7QM-2XPD-9RFA`);
  await expect(visitor.page).toHaveURL(`${url}#K7QM-2XPD-9RFA`);
  await visitor.page.goto(`${url}some/where/else`);
  await visitor.page.getByRole('link').click();
  await expect(visitor.find('textbox', 'home.code')).toBeVisible();
});

test('the manual’s TURN server starts with no privilege, and the check tells a right login from a wrong one', {
  tag: '@namespace',
}, async ({ rig }) => {
  const folder = rig.folder();
  const manual = readFileSync('docs/hosting.md', 'utf8');
  const [key, certificate] = [join(folder, 'privkey.pem'), join(folder, 'fullchain.pem')];
  const subject = ['-subj', '/CN=test', '-addext', `subjectAltName=IP:${LAN_HOST}`];
  spawnSync(findProgram('openssl'), [
    'req',
    '-x509',
    '-newkey',
    'rsa:2048',
    '-nodes',
    '-keyout',
    key,
    '-out',
    certificate,
    ...subject,
  ]);
  const recipe = /```ini\n(.*?)```/s.exec(manual)[1].replaceAll('/etc/coturn', folder);
  writeFileSync(
    join(folder, 'conf'),
    `${recipe}verbose\nlog-file=stdout\npidfile=${folder}/pid\nuserdb=${folder}/db\n`,
  );
  const unprivileged = ['--bounding-set=-all', '--inh-caps=-all', findProgram('coturn'), '-c', join(folder, 'conf')];
  await rig.start(findProgram('setpriv'), unprivileged, /TLS.* listener opened/);

  const { port } = await rig.serve();
  const server = JSON.parse(/```json\n(\{\s+"urls".*?)```/s.exec(manual)[1].replaceAll('turn.example.org', LAN_HOST));
  const iceServers = [server, { ...server, urls: server.urls[0], credential: 'wrong' }];
  writeFileSync(
    join(folder, 'config.json'),
    JSON.stringify({ broker: { host: LAN_HOST, port, path: '/broker', secure: false }, iceServers }),
  );
  const notes = () => {
    const { findings } = JSON.parse(
      dorehami({ NODE_EXTRA_CA_CERTS: certificate }, 'check', join(folder, 'config.json'), '--json').stdout,
    );
    return findings.map((finding) => finding.notes.join());
  };
  await expect.poll(notes).toEqual(['', '', '', '', 'it refuses the username or the credential']);
});

test('a stand-in still plays when the site has been deployed anew since the game began', async ({ rig }) => {
  rig.canvas = false;
  const all = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Leyla')];
  const fetched = all[1].page
    .context()
    .waitForEvent('requestfinished', (request) => request.url().includes('bot-worker'));
  await startGame((await rig.serve()).url, 'meeple-circus', all);
  await play(all, { moves: 2 });
  await fetched;
  for (const { page } of all) await page.context().route('**/assets/**', (route) => route.fulfill({ status: 404 }));
  await all[0].resign();
  await play(all.slice(1));
  expect(await all[1].scores()).toEqual(await all[2].scores());
});
