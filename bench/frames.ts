import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../src/engine/lists';
import { GAMES } from '../src/games';
import { Replay } from '../src/local/replay';
import { parseSavedGame } from '../src/records/saved-game';
import { dorehami, PHONE, Rig } from '../test/browser/rig';
import { openRecord, recordAt } from '../test/browser/stored';
import { median, percentile, sized } from './statistics';

const CHEAP_PHONE = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, settings: { speed: 1 } };
const STEP = `() => { window.back = !window.back; document.querySelector(window.back ? '[aria-label="Step back"]' : '[aria-label="Step forward"]').click(); }`;

/** The milliseconds between animation frames, while `stir` is called three times a second. */
async function frameTimes(page, stir) {
  const stamps = await page.evaluate(
    `(async () => {
      const timer = setInterval(${stir}, 330);
      const stamps = [];
      for (let i = 0; i < ${sized(420, 130)}; i++) stamps.push(await new Promise(requestAnimationFrame));
      clearInterval(timer);
      return stamps.slice(120);
    })()`,
  );
  return percentile(
    stamps.slice(1).map((stamp, i) => stamp - stamps[i]),
    0.95,
  );
}

/** Of twenty four-player games, the moment with the most minions on the table. */
async function fullestTable(rig) {
  const folder = rig.folder();
  dorehami('simulate', 'smash-up', '--players', '4', '--games', sized('20', '1'), '--bots', 'random', '--out', folder);
  const moments = [];
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const replay = await Replay.open(GAMES, parseSavedGame(readFileSync(file)));
    for (const index of range(replay.length)) {
      const minions = replay.snapshot(index, 0, false).view.bases.flatMap((base) => base.minions).length;
      moments.push({ file, index, minions });
    }
  }
  return moments.reduce((best, moment) => (moment.minions > best.minions ? moment : best));
}

async function replayAt(rig, url, { file, index }, device) {
  const visitor = await rig.visitor('Shirin', device);
  const { page } = visitor;
  await page.goto(url);
  await page.locator('[type=file]').setInputFiles(file);
  await visitor.find('slider', 'replay.position').fill(String(index));
  await page.locator('[data-targets]').waitFor();
  return page;
}

async function loadPhaser(page) {
  await page.goto('about:blank');
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><style>body{margin:0}canvas{width:100%}</style>',
  );
  await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' });
}

async function* desktop(rig, url, fullest) {
  const page = await replayAt(rig, url, fullest, { settings: { speed: 1 } });
  const { minions } = fullest;
  const { width, height } = await page.locator('.canvas canvas').boundingBox();
  const ours = await frameTimes(page, STEP);

  await page.waitForTimeout(3000);
  const drawn = await page.evaluate(`(async () => {
    let drawn = 0;
    document.querySelector('.canvas canvas').getContext('2d').clearRect = () => drawn++;
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return drawn;
  })()`);

  await loadPhaser(page);
  await page.evaluate(
    `void new Phaser.Game({ type: Phaser.CANVAS, width: ${width}, height: ${height}, banner: false, audio: { noAudio: true }, scene: {} })`,
  );
  const blank = await frameTimes(page, '() => {}');
  const from = `${ours.toFixed(1)} ms with ${minions} minions; blank ${blank.toFixed(1)} ms`;
  yield {
    what: 'Frame time mid-animation, 95th percentile, over a blank Phaser scene',
    value: ours / blank,
    atMost: 1.25,
    from,
  };
  yield { what: 'Frames drawn in 3 s on a still table', value: drawn, atMost: 0 };
  await page.close();
}

/**
 * Traces the page's main thread during `work`, with its CPU slowed four times. Gives its longest task, and the time that
 * it worked in each frame that was drawn, up to the next frame.
 */
async function mainThread(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const asked = traceEvents.filter(({ name }) => name === 'FireAnimationFrame');
  const { pid, tid } = asked.at(-1);
  const tasks = traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid && event.dur > 0)
    .sort((a, b) => a.ts - b.ts);
  const frames = [];
  for (const { ts, dur } of tasks) {
    if (asked.some((event) => event.ts >= ts && event.ts < ts + dur)) frames.push({ ts, work: 0 });
    const frame = frames.at(-1);
    // What comes long after a frame belongs to a table at rest.
    if (frame && ts - frame.ts < 1000 * frame.work + 50_000) frame.work += dur / 1000;
  }
  return { frame: median(frames.map((frame) => frame.work)), longest: Math.max(...tasks.map(({ dur }) => dur / 1000)) };
}

/** The sizes of the images on the table, and of its canvas, from one frame as it is drawn. */
const IMAGES = `new Promise((resolve) => {
  const canvas = document.querySelector('.canvas canvas');
  const context = canvas.getContext('2d');
  let sizes = [];
  context.drawImage = ({ width, height }) => sizes.push([width, height]);
  context.clip = () => sizes.length > 0 && resolve({ sizes: sizes.splice(0), width: canvas.width, height: canvas.height });
  (${STEP})();
})`;

const PLAIN_SCENE = `({ sizes, width, height }) => void new Phaser.Game({
  type: Phaser.CANVAS, width, height, transparent: true, banner: false, audio: { noAudio: true },
  scene: { create() {
    for (const [i, [w, h]] of sizes.entries()) {
      const texture = this.textures.createCanvas('image' + i, w, h);
      texture.context.fillStyle = 'hsl(' + 37 * i + ' 60% 50%)';
      texture.context.fillRect(0, 0, w, h);
      const place = (n) => ({ x: w / 2 + ((n * 0.618) % 1) * (width - w), y: h / 2 + ((n * 0.414) % 1) * (height - h) });
      const image = this.add.image(place(i).x, place(i).y, 'image' + i);
      this.tweens.add({ targets: image, ...place(i + 1), duration: 900, yoyo: true, repeat: -1 });
    }
  } },
})`;

/** A person plays against three bots from a crowded table through the next capture, with every cue shown. */
async function longestInPlay(rig, url) {
  const crowded = ({ state }) => state.bases.flatMap(({ minions }) => minions).length >= 16;
  const visitor = await rig.visitor('Shirin', CHEAP_PHONE);
  const { page } = visitor;
  // tsx wraps each named function in this, also those that are sent to a page.
  await page.addInitScript('window.__name = (named) => named');
  await openRecord(visitor, url, recordAt('smash-up', ['person', 'easy', 'easy', 'easy'], crowded));
  await page.waitForTimeout(2000);
  const { longest } = await mainThread(page, async () => {
    await page.evaluate(`void setInterval(() => document.querySelector('.ours .moves button:enabled')?.click(), 1200)`);
    await page.waitForTimeout(sized(60_000, 2500));
  });
  const captured = (await visitor.history()).slice(-60).some((line) => /captured/.test(line));
  if (sized(!captured, false)) throw new Error('No base was captured');
  await page.close();
  return longest;
}

async function* phone(rig, url, fullest) {
  const page = await replayAt(rig, url, fullest, CHEAP_PHONE);
  const span = sized(8000, 1000);
  await page.waitForTimeout(1000);
  const ours = await mainThread(page, async () => {
    await page.evaluate(`void (window.stepping = setInterval(${STEP}, 700))`);
    await page.waitForTimeout(span);
    await page.evaluate('clearInterval(stepping)');
  });
  const images = await page.evaluate(IMAGES);
  const [w, h] = [0, 1].map((side) => Math.round(median(images.sizes.map((size) => size[side]))));
  images.sizes.fill([w, h]);
  await loadPhaser(page);
  await page.evaluate(`(${PLAIN_SCENE})(${JSON.stringify(images)})`);
  await page.waitForTimeout(1000);
  const plain = await mainThread(page, () => page.waitForTimeout(span));
  await page.close();
  const longest = await longestInPlay(rig, url);
  yield {
    what: 'Main-thread time a frame on a slow phone, over Phaser moving as many plain images',
    value: ours.frame / plain.frame,
    atMost: 1.5,
    from: `${ours.frame.toFixed(1)} ms; ${plain.frame.toFixed(1)} ms for ${images.sizes.length} images of ${w}×${h}`,
  };
  yield {
    what: 'The longest task in play on that phone, over that scene’s frame',
    value: longest / plain.frame,
    atMost: 6,
    from: `${longest.toFixed(0)} ms`,
  };
}

export async function* measure() {
  const rig = new Rig();
  try {
    const { url } = await rig.serve();
    const fullest = await fullestTable(rig);
    for (const part of [desktop, phone]) yield* part(rig, url, fullest);
  } finally {
    await rig.close();
  }
}
