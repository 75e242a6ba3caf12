// Reading never plays, and no press counts twice. Animation is on, and every press is a real one.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from './fixture';
import { PHONE } from './rig';
import { openRecord, recordAt, watchMoves } from './stored';

const AGAINST = ['person', 'easy'];
const TOUCH = { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 1 };
/** Longer than a double tap. */
const APART = 600;
const offers =
  (kind) =>
  ({ moves }) =>
    moves.some((move) => move.kind === kind);

async function arrive(rig, { settings, ...device } = {}) {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Shirin', { ...device, settings: { speed: 1, autoPass: false, ...settings } });
  const sent = await watchMoves(visitor);
  const find = async (pattern, kind) =>
    (await visitor.targets(kind)).find(({ key, pick }) => pattern.test(pick ?? key));
  const tap = async (place) => {
    await visitor.tap(place);
    await pause(APART);
  };
  const open = (...words) => openRecord(visitor, url, recordAt(...words));
  return { visitor, page: visitor.page, url, sent, find, tap, open, enlarged: () => find(/^enlarged/, 'cards') };
}

async function middleOf(locator) {
  await expect(locator).toBeEnabled();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a tap on an enlarged card only closes it, and Back closes what is on top', async ({ rig }) => {
  const { visitor, page, sent, find, tap, open, enlarged } = await arrive(rig, TOUCH);
  await open('meeple-circus', AGAINST, ({ moves }) => moves.some(({ kind }) => kind === 'buy'));
  const address = page.url();
  const lit = (await visitor.targets()).map(({ key }) => key);
  const card = (await visitor.targets('cards')).find(({ key, pick }) => pick && !lit.includes(key));
  await tap(card);
  expect(await enlarged()).toBeDefined();
  await tap(await find(/deck/));
  expect([await enlarged(), await sent()]).toEqual([undefined, []]);
  await expect(visitor.find('region', 'proposal.title')).toHaveCount(0);

  const back = () => page.evaluate(() => history.back());
  await tap(card);
  await visitor.press('table.panel');
  await visitor.press('table.rules');
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.panel.open')).toBeVisible();
  await page.locator('.log button').last().click();
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await back();
  await expect(page.locator('.panel.open')).toHaveCount(0);
  await back();
  await expect.poll(enlarged).toBeUndefined();
  expect(page.url()).toBe(address);
  await back();
  await expect(visitor.find('textbox', 'home.name')).toBeVisible();
});

for (const speed of [1, 0]) {
  test(`a double tap on Roll, a Discard button, a faction or "Against bots" counts once, at speed ${speed}`, async ({
    rig,
  }) => {
    const { visitor, page, url, sent, find, open } = await arrive(rig, { ...TOUCH, settings: { speed } });
    const twice = async (place) => {
      await visitor.tap(place);
      await pause(120);
      await visitor.tap(place);
      await pause(APART);
    };
    for (const [game, kind, name] of [
      ['lost-cities', 'roll', /^Roll/],
      ['meeple-circus', 'clear', /^Discard/],
    ]) {
      await open(game, AGAINST, offers(kind), { alone: true });
      const before = (await sent()).length;
      await twice(await middleOf(visitor.moves.filter({ hasText: name })));
      expect((await sent()).slice(before)).toMatchObject([{ move: { kind } }]);
    }
    await open('smash-up', AGAINST, offers('pick'));
    const before = await sent();
    await twice(await find(/^faction/));
    expect(await sent()).toEqual(before);
    await expect(visitor.find('region', 'proposal.title')).toHaveCount(0);

    await page.goto(url);
    const stored = () => visitor.find('link', 'home.resume').count();
    await expect.poll(stored).toBe(3);
    const bots = visitor.find('button', 'home.bots.label', { game: 'Lost Cities' });
    await bots.scrollIntoViewIfNeeded();
    await bots.dblclick();
    await visitor.tableLoaded();
    expect(await sent()).toEqual([]);
    await page.goto(url);
    await expect.poll(stored).toBe(4);
  });

  test(`a double click or Enter on a turn's last play leaves the curtain down, at speed ${speed}`, async ({ rig }) => {
    const { visitor, page, open, find, tap } = await arrive(rig, { settings: { speed } });
    const lift = page.getByRole('button', { name: /show my cards/ });
    for (const hand of ['mouse', 'keyboard']) {
      await open(
        'lost-cities',
        ['person', 'person'],
        ({ state }) => state.phase === 'keep' && state.players[0].hand.length === 7,
      );
      await lift.click();
      await expect(visitor.moves.first()).toBeEnabled();
      if (hand === 'mouse') {
        await tap(await find(/^card/));
        await page.locator('.proposal .primary').dblclick();
      } else {
        await visitor.moves.first().focus();
        for (const _ of [1, 2]) await page.keyboard.press('Enter', { delay: 60 });
      }
      await expect(lift).toContainText('Omar');
      await page.keyboard.press('Enter');
      await pause(APART);
      await expect(lift).toBeEnabled();
      expect(await visitor.hand()).toEqual([]);
    }
  });
}

test('a card and then a target only choose a move, which says what it does and waits to be confirmed', async ({
  rig,
}) => {
  const { visitor, sent, find, tap, open } = await arrive(rig, TOUCH);
  const proposal = visitor.find('region', 'proposal.title');
  await open(
    'meeple-circus',
    AGAINST,
    ({ moves, state }) => state.phase === 'auction' && moves.some(({ kind }) => kind === 'helper'),
  );
  await tap(await find(/^card/));
  const rival = await find(/player/);
  if (rival) await tap(rival);
  // The ring asks for no tap, since a tap there would do nothing.
  expect(await find(/ring/)).toBeUndefined();
  await expect(proposal.getByRole('button').first()).toHaveText(/^Play /);

  const captures = (ahead) => (move) => ahead(move).events.some(({ kind }) => kind === 'captured');
  let move = null;
  await open('smash-up', AGAINST, ({ moves, ahead }) => {
    move = moves.filter(({ base, kind }) => kind === 'play' && base !== undefined).find(captures(ahead));
    return move && moves.length < 14;
  });
  await expect(visitor.moves.and(visitor.page.locator('[title*=Captures]')).first()).toHaveAccessibleDescription(
    /Captures .*\d/,
  );
  await tap(await find(new RegExp(`^card ${move.card}$`)));
  await tap(await find(new RegExp(`^base ${move.base}$`)));
  await expect(proposal).toContainText(/Captures .*Shirin. \d/);
  expect(await sent()).toEqual([]);
  await proposal.getByRole('button', { name: /^Play / }).click();
  expect(await sent()).toMatchObject([{ move }]);

  const history = visitor.find('log', 'table.history');
  const told = async () => (await history.textContent()).split('was captured').length;
  const before = await told();
  await expect(visitor.page.locator('.latest')).toHaveText(/is captured$/);
  expect(await told()).toBe(before);
  await visitor.page.keyboard.press('x');
  await expect.poll(told).toBeGreaterThan(before);
});

test('a setting asks buttons for a confirmation too, and another makes a pass that is the only choice', async ({
  rig,
}) => {
  const { visitor, page, sent, open } = await arrive(rig, { settings: { confirm: true } });
  await open('meeple-circus', AGAINST, ({ moves }) => moves.length === 1 && moves[0].kind === 'pass');
  await expect(visitor.moves.first()).toBeEnabled();
  await visitor.moves.first().press('Enter');
  await expect(page.locator('.proposal .primary')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('.proposal')).toHaveCount(0);
  expect(await sent()).toEqual([]);
  await visitor.press('table.menu');
  await visitor.find('checkbox', 'settings.auto-pass').check();
  await expect.poll(async () => (await sent())[0]).toEqual({ move: { kind: 'pass' }, named: null });
});

test('a card in a sheet opens when it is tapped, and a card that is held stays open while a bot moves', async ({
  rig,
}) => {
  const { visitor, page, find, tap, open, enlarged } = await arrive(rig);
  await open('smash-up', AGAINST, offers('pick'));
  await tap(await find(/^faction/));
  await tap(await find(/^sheet/, 'cards'));
  expect([await enlarged(), await find(/^sheet/, 'cards')]).not.toContain(undefined);

  await open('lost-cities', AGAINST, ({ state }) => state.phase === 'keep' && state.players[0].hand.length === 7);
  const card = (await visitor.targets('cards')).at(-1);
  await page.mouse.move(card.x, card.y);
  await page.mouse.down();
  await expect.poll(enlarged).toBeDefined();
  await visitor.moveByButton();
  await expect(visitor.status).toContainText('Place a card');
  expect(await enlarged()).toBeDefined();
  await page.mouse.up();

  const recap = await page.locator('.latest').textContent();
  expect(recap).toMatch(/Bot .* (placed|had no card)/);
  await visitor.press('table.again');
  await expect(visitor.status).toHaveText(visitor.t('status.showing'));
  await visitor.press('table.skip');
  await expect(page.locator('.latest')).toHaveText(recap);
});

test('a target sheet shows the card being played, and a replay shows the hand that it says is face up', async ({
  rig,
}) => {
  const { visitor, page, tap, find, open } = await arrive(rig, { ...PHONE, deviceScaleFactor: 1 });
  const four = ['person', 'easy', 'easy', 'easy'];
  await open('smash-up', four, offers('recover'));
  expect(await find(/^sheet playing/, 'cards')).toBeDefined();

  await open('smash-up', AGAINST, ({ over }) => over);
  await visitor.press('result.replay');
  await visitor.find('slider', 'replay.position').fill('20');
  await expect(visitor.status).toContainText('step 21');
  const { x, y, width } = await page.locator('.canvas').boundingBox();
  await tap({ x: x + width * 0.7, y: y + 20 });
  expect(await find(/^sheet/, 'cards')).toBeDefined();
});

test('a page that the browser has translated goes on, and half a chat line outlasts Start', async ({ rig }) => {
  const { visitor: shirin, page, url } = await arrive(rig, { settings: { speed: 2 } });
  const omar = await rig.visitor('Omar');
  await omar.sitDown(await shirin.openTable(url, 'lost-cities'));
  const chat = shirin.find('textbox', 'chat.label');
  await chat.pressSequentially('Good lu');
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      window.fieldWasLeft ||= !document.activeElement.matches('.chat input');
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await omar.press('lobby.start');
  await expect(shirin.status).toContainText(/Your turn|Waiting for .Omar.\./);
  await page.keyboard.type('ck');
  await expect(chat).toHaveValue('Good luck');
  expect(await page.evaluate(() => window.fieldWasLeft)).toBe(false);

  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
  });
  await expect(shirin.status).toHaveText(/^«[^«]*»$/);
  await expect(async () => {
    for (const visitor of [shirin, omar]) await visitor.moveByButton();
    await expect(shirin.status).toHaveText(/^Your turn[^«]*$/, { timeout: 300 });
  }).toPass({ intervals: [100] });
});
