import { setTimeout as pause } from 'node:timers/promises';
import { coverOf } from '../../scenes';
import { seededRandom } from '../../src/engine/random';
import { en } from '../../src/ui/texts.en';
import { fa } from '../../src/ui/texts.fa';
import { makeVoice } from '../../src/ui/voice';
import { expect, PATIENCE } from './patience';

/** One person at one page, who finds its controls by role and name, in their own language. */
export class Visitor {
  errors = [];
  random = seededRandom(7);

  constructor(name, page, { locale, hasTouch }) {
    Object.assign(this, { name, page, hasTouch, language: locale.slice(0, 2) });
    this.t = makeVoice(this.language, { en, fa }[this.language]).t;
    page.on('pageerror', (error) => this.errors.push(`${name}: ${error.stack}`));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()));
  }

  find(role, key, params) {
    return this.page.getByRole(role, { name: this.t(key, params), exact: true });
  }

  press(key, params) {
    return this.find('button', key, params).click();
  }

  closeDialog() {
    return this.page
      .getByRole('dialog')
      .getByRole('button', { name: this.t('app.close'), exact: true })
      .click();
  }

  tableLoaded() {
    return expect(this.page.locator('.canvas canvas')).toBeAttached();
  }

  get status() {
    return this.page.getByRole('status');
  }

  get moves() {
    return this.find('group', 'table.moves').getByRole('button');
  }

  get result() {
    return this.find('region', 'result.title');
  }

  /** How each of the others is reached. */
  get routes() {
    return this.page.locator('.routes li');
  }

  alert(text) {
    return this.page.getByRole('alert').filter({ hasText: text });
  }

  hand() {
    return this.find('list', 'table.hand').getByRole('listitem').allTextContents();
  }

  history() {
    return this.find('log', 'table.history').locator('p').allTextContents();
  }

  async scores() {
    await expect(this.result).toBeVisible();
    const rows = await this.result
      .locator('[data-seat]')
      .evaluateAll((tables) => tables.map(({ dataset }) => [dataset.seat, dataset.score]));
    return rows.sort().map(([, score]) => Number(score));
  }

  async choose(url, game, way) {
    await this.page.goto(url);
    await this.find('textbox', 'home.name').fill(this.name);
    const { title } = coverOf(game).texts[this.language];
    if (way === 'custom') await this.press('home.more.label', { game: title });
    await this.press(`home.${way}.label`, { game: title });
  }

  async openTable(url, game) {
    await this.choose(url, game, 'friends');
    await expect(this.find('button', 'lobby.start')).toBeVisible();
    return this.find('textbox', 'lobby.link').inputValue();
  }

  async sitDown(link) {
    if (link) await this.page.goto(link);
    await this.find('textbox', 'home.name').fill(this.name);
    await this.press('lobby.sit');
    await expect(this.find('button', 'lobby.start')).toBeVisible();
  }

  async unfoldOptions() {
    const fold = this.find('button', 'lobby.options');
    if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
  }

  async setOption(key, value) {
    await this.unfoldOptions();
    await this.find('combobox', key).selectOption(value);
  }

  /** Waits until the table has sent its relay this many events. */
  async sentToRelay(events = 1) {
    await this.press('connection.title');
    const sent = async () =>
      Number(/(\d+) sent/.exec(await this.find('textbox', 'connection.report').inputValue())?.[1]);
    await expect.poll(sent).toBeGreaterThanOrEqual(events);
    await this.page.keyboard.press('Escape');
  }

  async seatLink() {
    await this.press('table.menu');
    await this.press('seat.move');
    const link = await this.find('textbox', 'seat.link').inputValue();
    await this.closeDialog();
    return link;
  }

  /** Presses the button of this name in the dialog that is open. */
  confirm(key) {
    return this.page
      .getByRole('dialog')
      .getByRole('button', { name: this.t(key), exact: true })
      .click();
  }

  async resign() {
    await this.press('leave.button');
    await this.press('leave.resign');
  }

  /** Each row of the standings: a name, and then points, games and wins. */
  standings() {
    return this.find('region', 'standings.title')
      .locator('tbody tr')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll('.speaker, td')].map((cell) => cell.textContent).join(' ')),
      );
  }

  async saveGame(path) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press('result.save')]);
    await download.saveAs(path);
    return path;
  }

  /** Presses one of the buttons in "Your moves", if it is our turn. */
  moveByButton() {
    return this.page.evaluate(
      ([label, dice]) => {
        const buttons = document.querySelectorAll(`.ours [aria-label="${label}"] button`);
        // Half a second for each button to settle would be most of a test's time.
        if (buttons.length > 0) Object.assign(buttons[dice % buttons.length], { disabled: false }).click();
        return buttons.length > 0;
      },
      [this.t('table.moves'), this.random(1000)],
    );
  }

  tap({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** The middles of the lit pieces, or of the `cards` that can be read, in page coordinates. */
  targets(kind = 'targets') {
    return this.page.evaluate(async (name) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector(name === 'cards' ? '[data-cards]' : '.ours [data-targets]');
      const { left, top } = canvas?.getBoundingClientRect() ?? {};
      return JSON.parse(canvas?.dataset[name] ?? '[]').map((box) => ({
        ...box,
        x: left + box.x + box.w / 2,
        y: top + box.y + box.h / 2,
      }));
    }, kind);
  }

  /** Taps or clicks a lit piece on the canvas. A move that has no piece is made with its button. */
  async moveByPointer() {
    const targets = await this.targets();
    const confirm = await this.page
      .locator('.proposal .primary')
      .evaluateAll((all) => all.map((it) => Object.assign(it, { disabled: false }).getBoundingClientRect().toJSON()));
    const target =
      confirm.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))[0] ??
      targets[this.random(targets.length || 1)];
    if (target) {
      await this.tap(target);
      this.taps = (this.taps ?? 0) + 1;
      return true;
    }
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const button = document.querySelector('.ours:has([data-targets="[]"]) .moves button:not(.tucked)');
      if (button) Object.assign(button, { disabled: false }).click();
      return button !== null;
    });
  }

  async followLesson(move = () => this.moveByButton()) {
    const next = this.find('button', 'learn.next');
    return (await next.isVisible()) ? next.click().then(() => true) : move();
  }

  isOver() {
    return this.page.evaluate(() => document.querySelector('.result') !== null);
  }
}

/** Seats everyone at a new table, and starts the game. */
export async function startGame(url, game, [host, ...guests], prepare) {
  const link = await host.openTable(url, game);
  for (const guest of guests) await guest.sitDown(link);
  await expect(host.find('list', 'lobby.players').getByRole('listitem')).toHaveCount(guests.length + 1);
  await prepare?.();
  await host.press('lobby.start');
  for (const visitor of [host, ...guests]) await expect(visitor.find('group', 'table.moves')).toBeAttached();
  return link;
}

/** Everyone plays until `moves` have been made, `until` holds, or the game is over for all. */
export async function play(
  visitors,
  { moves = Number.POSITIVE_INFINITY, until, move = (visitor) => visitor.moveByButton() } = {},
) {
  const deadline = Date.now() + 6 * PATIENCE;
  for (let made = 0; made < moves; ) {
    if (Date.now() > deadline) throw new Error(`The game stalled: ${await visitors[0]?.status.textContent()}`);
    if (await until?.()) return;
    const before = made;
    for (const visitor of visitors) if (made < moves && (await move(visitor))) made++;
    if (made > before) continue;
    if (visitors.length > 0 && (await Promise.all(visitors.map((visitor) => visitor.isOver()))).every(Boolean)) return;
    await pause(25);
  }
}

/** Plays until this visitor is on turn, and the table is at rest. */
export function playUntilTurnOf(visitor, visitors) {
  const others = visitors.filter((other) => other !== visitor);
  const table = () => visitor.page.evaluate(() => document.querySelector('.ours main')?.textContent);
  const atRest = async () => {
    const before = await table();
    return before !== undefined && (await pause(300).then(table)) === before;
  };
  return play(others, { until: atRest });
}

/** Starts a game on one device. `seats` are "person" or a bot's level. */
export async function startLocally(url, game, visitor, seats) {
  await visitor.choose(url, game, 'custom');
  const { min, max } = coverOf(game).players;
  if (max > min) await visitor.find('combobox', 'setup.players').selectOption(String(seats.length));
  for (const [seat, who] of seats.entries())
    await visitor.find('combobox', 'setup.seat', { number: seat + 1 }).selectOption(who);
  await visitor.press('lobby.start');
  await visitor.tableLoaded();
}
