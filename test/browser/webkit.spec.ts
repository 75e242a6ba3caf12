import { spawn } from 'node:child_process';
import { findProgram } from '../setup/programs';
import { expect, test } from './fixture';
import { play, Visitor } from './visitor';

test.use({ canvas: false });

/** Opens WebKitGTK on a screen of its own, and gives a function that sends it plain WebDriver commands. */
async function openWebKit(rig) {
  const { match } = await rig.start(
    findProgram('xvfb'),
    ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x800x24'],
    /\d+/,
  );
  const home = rig.folder();
  const port = 4444;
  // Its sandbox can't be built inside the tests' own namespace.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: `:${match[0]}`,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn(findProgram('webkit'), [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  rig.later(() => process.kill(-driver.pid, 'SIGKILL'));
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send('/status')).toPass();
  const { sessionId } = await send('/session', { capabilities: {} });
  return (command, body) => send(`/session/${sessionId}/${command}`, body);
}

test('WebKit, which has no WebRTC here, finishes a game against Chromium', { tag: '@namespace' }, async ({ rig }) => {
  const { url } = await rig.serve();
  const shirin = await rig.visitor('Shirin');
  const link = await shirin.openTable(url, 'lost-cities');

  const webkit = await openWebKit(rig);
  const evaluate = (script, value = null) =>
    webkit('execute/sync', { script: `return (${script})(arguments[0])`, args: [value] });
  await webkit('url', { url: `${url}config.json` });
  await evaluate(() => localStorage.setItem('dorehami/settings', '{"format":1,"speed":0,"sound":false,"name":"Omar"}'));
  await webkit('url', { url: 'about:blank' });
  await webkit('url', { url: link });
  expect(await evaluate(() => typeof RTCPeerConnection)).toBe('undefined');
  await expect(() => evaluate(() => document.querySelector('form .primary:enabled').click())).toPass({
    timeout: 60_000,
  });
  await expect(shirin.routes).toHaveText(['Omar relayed']);
  await shirin.press('lobby.start');

  await play([shirin, new Visitor('Omar', { evaluate, on() {} }, { locale: 'en' })]);
  const scores = await evaluate(() =>
    [...document.querySelectorAll('.result [data-seat]')].map(({ dataset }) => [dataset.seat, dataset.score]).sort(),
  );
  expect(scores.map(([, score]) => Number(score))).toEqual(await shirin.scores());
  expect(await evaluate(() => document.querySelector('[role=alert]')?.textContent ?? '')).toBe('');
});
