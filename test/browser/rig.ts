import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { HAS_WEBRTC, IN_NAMESPACE, LAN_HOST } from '../setup/namespace';
import { findProgram } from '../setup/programs';
import { PATIENCE } from './patience';
import { Visitor } from './visitor';

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const QUIET = ['--disable-quic', '--disable-gpu', '--disable-background-networking', '--disable-component-update'];

/** Runs the command. Its words may come after some variables of its environment. */
export function dorehami(...words) {
  const env = { ...process.env, ...(typeof words[0] === 'object' && words.shift()) };
  return spawnSync(process.execPath, ['lib/main.js', ...words], { encoding: 'utf8', timeout: 600_000, env });
}

function hideCanvas() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.canvas { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** The servers, browsers and folders of one test, all ended with it. */
export class Rig {
  visitors = [];
  #endings = [];
  #browsers = new Map();

  constructor({ canvas = true } = {}) {
    this.canvas = canvas;
  }

  later(end) {
    this.#endings.unshift(end);
  }

  async close() {
    for (const end of this.#endings.splice(0)) await end();
  }

  folder() {
    const path = mkdtempSync(join(tmpdir(), 'dorehami-'));
    this.later(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
    return path;
  }

  /** Starts a program, and waits until it prints something that matches. */
  async start(program, words, ready, options = {}) {
    const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
    const ended = new Promise((resolve) => child.once('exit', resolve));
    const stop = () => {
      child.kill('SIGKILL');
      return ended;
    };
    this.later(stop);
    let output = '';
    const match = await new Promise((resolve, reject) => {
      child.stdout.on('data', (data) => {
        output += data;
        if (ready.test(output)) resolve(ready.exec(output));
      });
      ended.then(() => reject(new Error(`${program} ended early: ${output}`)));
    });
    return { match, stop, pid: child.pid };
  }

  /** `dorehami serve`. `url` is its LAN address, and `secureUrl` the same on localhost. */
  async serve({ port = 0, command = 'lib/main.js', heap = 2048 } = {}) {
    const { match, stop, pid } = await this.start(
      process.execPath,
      [
        `--max-old-space-size=${heap}`,
        command,
        'serve',
        '--port',
        String(port),
        ...(IN_NAMESPACE ? [] : ['--host', LAN_HOST]),
      ],
      /http:\/\/[\w.]+:(\d+)[\s\S]*Ctrl-C/,
    );
    return {
      port: Number(match[1]),
      url: `http://${LAN_HOST}:${match[1]}/`,
      secureUrl: `http://localhost:${match[1]}/`,
      stop,
      pid,
    };
  }

  async turnServer(port = 34780) {
    const folder = this.folder();
    const flags = `-n -v --listening-ip=${LAN_HOST} --relay-ip=${LAN_HOST} --listening-port=${port} --realm=test --lt-cred-mech
      --user=friend:secret --no-tls --no-dtls --no-cli --cli-password=none --allow-loopback-peers --log-file=stdout`;
    const files = [`--pidfile=${join(folder, 'pid')}`, `--db=${join(folder, 'db')}`];
    await this.start(findProgram('coturn'), [...flags.split(/\s+/), ...files], /listener opened|relay thread/i);
    return { port, iceServer: { urls: `turn:${LAN_HOST}:${port}`, username: 'friend', credential: 'secret' } };
  }

  /** A browser profile of its own. With `profile` it lives in that folder, in a browser of its own. */
  async visitor(name, { profile, settings, config, launch, ...device } = {}) {
    const browser = { executablePath: findProgram('chromium'), ...launch, args: [...QUIET, ...(launch?.args ?? [])] };
    const options = { viewport: { width: 1280, height: 800 }, locale: 'en-GB', serviceWorkers: 'block', ...device };
    let context: import('@playwright/test').BrowserContext;
    if (profile) context = await chromium.launchPersistentContext(profile, { ...browser, ...options });
    else {
      const kind = JSON.stringify(browser);
      if (!this.#browsers.has(kind)) {
        this.#browsers.set(kind, await chromium.launch(browser));
        this.later(() => this.#browsers.get(kind).close());
      }
      context = await this.#browsers.get(kind).newContext(options);
    }
    this.later(() => context.close());
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(
      (stored) =>
        location.origin !== 'null' &&
        !localStorage.getItem('dorehami/settings') &&
        localStorage.setItem('dorehami/settings', stored),
      JSON.stringify({ format: 1, speed: 0, sound: false, advised: true, alwaysRoll: false, ...settings }),
    );
    if (!HAS_WEBRTC) await context.addInitScript('delete window.RTCPeerConnection');
    if (!this.canvas) await context.addInitScript(hideCanvas);
    if (config) await context.route('**/config.json', (route) => route.fulfill({ json: config }));
    const visitor = new Visitor(name, await context.newPage(), options);
    this.visitors.push(visitor);
    return visitor;
  }
}
