// Every press means something, and every word on the screen is true and in sight.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from './fixture';
import { shoot } from './look';
import { PHONE } from './rig';
import { openRecord, recordAt, watchMoves } from './stored';
import { play } from './visitor';

const AGAINST = ['person', 'easy'];
const offers =
  (kind) =>
  ({ moves }) =>
    moves.some((move) => move.kind === kind);

async function arrive(rig, settings, device) {
  const { url } = await rig.serve();
  const visitor = await rig.visitor('Shirin', {
    ...PHONE,
    deviceScaleFactor: 1,
    ...device,
    settings: { autoPass: false, ...settings },
  });
  const sent = await watchMoves(visitor);
  const find = async (pattern) => (await visitor.targets()).find(({ key, pick }) => pattern.test(pick ?? key));
  const tap = (place) => visitor.tap(place).then(() => pause(350));
  const open = (...words) => openRecord(visitor, url, recordAt(...words));
  return {
    visitor,
    page: visitor.page,
    url,
    sent,
    find,
    tap,
    open,
    proposal: visitor.find('region', 'proposal.title'),
  };
}

const overlap = (a, b) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;

test('a tap that was meant for "Skip ahead" does not make the move that takes its place', async ({ rig }) => {
  const { visitor, page, sent, open } = await arrive(rig, { speed: 1 });
  await open('lost-cities', AGAINST, offers('place'));
  await visitor.moveByButton();
  await page.waitForFunction(
    () => {
      const skip = [...document.querySelectorAll('.moves button')].find(({ textContent }) =>
        /Don’t roll/.test(textContent),
      );
      skip?.click();
      return skip;
    },
    null,
    { polling: 'raf' },
  );
  await expect(visitor.moves.last()).toBeEnabled();
  expect(await sent()).toHaveLength(1);
});

test('a finger that slips on a helper plays nothing, and with confirmations on neither does one that drags it', async ({
  rig,
}) => {
  const { page, sent, find, open, proposal } = await arrive(rig, { confirm: true });
  await open('meeple-circus', AGAINST, ({ moves, ahead }) => {
    const helpers = moves.filter(({ kind }) => kind === 'helper');
    return helpers.length === 1 && helpers[0].target === undefined && ahead(helpers[0]).keepsTurn;
  });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { x, y } = await find(/^card/);
  for (const slip of [18, 24, 200]) {
    await touch('touchStart', { x, y });
    await touch('touchMove', { x, y: y - slip });
    await touch('touchEnd');
    await expect(proposal).toBeVisible();
    await proposal.getByRole('button').last().click();
    await pause(350);
  }
  expect(await sent()).toEqual([]);
});

test('after a tap on a bid the dock shows the next prompt, and with no animation the judging is in the recap', async ({
  rig,
}) => {
  const { visitor, page, open } = await arrive(rig);
  await open(
    'meeple-circus',
    AGAINST,
    ({ moves, state }) => offers('bid')({ moves }) && state.players[0].coins > 2 && state.players[0].shows.length < 7,
  );
  await visitor.moves.filter({ hasText: 'Pass' }).tap();
  await expect(visitor.moves.filter({ hasText: 'Finish buying' })).toBeEnabled();
  await expect(page.locator('.says.reading')).toHaveCount(0);

  await open('meeple-circus', AGAINST, offers('perform'));
  await visitor.moves
    .filter({ hasText: /^Perform/ })
    .first()
    .evaluate((button) => Object.assign(button, { disabled: false }).click());
  await expect(page.locator('.latest')).toContainText(/performed .*(Prizes: |Nobody won a prize)/);
  await shoot(visitor, 'recap');
  const [words, latest] = await Promise.all(
    ['.says .words', '.latest'].map((part) => page.locator(part).boundingBox()),
  );
  expect(latest.y + latest.height).toBeLessThanOrEqual(words.y + words.height + 1);
  expect(words.y + words.height).toBeLessThanOrEqual((await page.locator('.moves').boundingBox()).y + 90);
});

test('Back closes the list of moves and puts down a picked card, and an action with nothing to act on says so', async ({
  rig,
}) => {
  const { visitor, page, find, tap, open, proposal } = await arrive(rig, {}, { viewport: { width: 720, height: 340 } });
  let wasted = null;
  await open('smash-up', AGAINST, ({ moves, ahead, state }) => {
    const isIdle = (move) =>
      move.kind === 'play' &&
      Object.keys(move).length === 2 &&
      ahead(move).events.length === 1 &&
      !ahead(move).after.resolving &&
      ahead(move).after.plays.minions === 1 &&
      ahead(move).after.plays.actions === 0;
    wasted = state.turns < 3 && state.bases.every(({ minions }) => minions.length === 0) && moves.find(isIdle);
    return wasted;
  });
  const address = page.url();
  await visitor.press('table.list-moves');
  await page.evaluate(() => history.back());
  await expect(page.locator('.moves.listed')).toHaveCount(0);
  await tap(await find(new RegExp(`^card ${wasted.card}$`)));
  await expect(proposal).toContainText('It does nothing here');
  await shoot(visitor, 'proposal-sideways');
  const bar = await proposal.boundingBox();
  for (const button of await page.locator('.bar button, .choices > .square').all()) {
    const box = await button.boundingBox();
    expect(box && overlap(box, bar)).toBeFalsy();
  }
  await proposal.getByRole('button').last().click();
  await pause(350);
  const lit = await visitor.targets();
  for (const card of lit) {
    await tap(card);
    if (await find(/^base/)) break;
  }
  await page.evaluate(() => history.back());
  await expect.poll(() => find(/^base/)).toBeUndefined();
  expect(page.url()).toBe(address);
});

test('the list of a crowded base keeps its shape when one of its minions is chosen', async ({ rig }) => {
  const { visitor, find, tap, open, proposal } = await arrive(rig);
  await open(
    'smash-up',
    ['person', 'easy', 'easy', 'easy'],
    ({ moves, state }) =>
      state.bases.some(
        ({ minions }) =>
          minions.length > 6 &&
          minions.filter(({ card }) => moves.some((move) => move.kind === 'minion' && move.card === card)).length > 1,
      ) &&
      state.bases.every(
        ({ minions }) => minions.length > 6 || minions.every(({ card }) => !moves.some((move) => move.card === card)),
      ),
  );
  await tap(await find(/^base/));
  const places = async () => (await visitor.targets('cards')).filter(({ key }) => key.startsWith('sheet'));
  const before = await places();
  await tap(await find(/^minion/));
  await expect(proposal).toBeVisible();
  expect((await places()).map(({ key, x, w, h }) => [key, x, w, h])).toEqual(
    before.map(({ key, x, w, h }) => [key, x, w, h]),
  );
});

test('the folded result lies on none of the table, and two people can’t share a name', async ({ rig }) => {
  const { visitor, page, url, open } = await arrive(rig);
  await open('lost-cities', AGAINST, ({ over }) => over);
  await shoot(visitor, 'result-phone');
  await visitor.press('lobby.share');
  await expect(visitor.find('textbox', 'challenge.send')).toHaveValue(/#challenge\/lost-cities\?/);
  await visitor.closeDialog();
  await visitor.press('result.hide');
  expect(overlap(await visitor.result.boundingBox(), await page.locator('.canvas').boundingBox())).toBe(false);
  await shoot(visitor, 'result-folded');

  await visitor.choose(url, 'lost-cities', 'passing');
  await visitor.find('textbox', 'setup.name', { number: 2 }).fill('Shirin ');
  await visitor.press('lobby.start');
  await expect(visitor.alert('same name')).toBeVisible();
});

test('"Always roll" is offered, and then neither a roll nor a forced draw is asked for', async ({ rig }) => {
  const { visitor, page, sent, open } = await arrive(rig, { autoPass: true, alwaysRoll: null });
  await open(
    'lost-cities',
    AGAINST,
    ({ made, moves }) =>
      offers('place')({ moves }) && made.filter(([seat, { kind }]) => seat === 0 && kind === 'roll').length === 3,
  );
  await shoot(visitor, 'always-roll');
  await visitor.press('settings.always-roll');
  await expect(page.locator('.notice')).toHaveCount(0);
  await expect(visitor.find('checkbox', 'settings.always-roll')).toBeChecked();
  const choose = () =>
    page.evaluate(() => {
      const buttons = [...document.querySelectorAll('.ours .moves button')];
      const isChoice = buttons.length > 1 && !/Roll/.test(buttons[0].textContent);
      if (isChoice) Object.assign(buttons[0], { disabled: false }).click();
      return isChoice;
    });
  await play([visitor], { move: choose });
  expect((await sent()).filter(({ named }) => named === null).map(({ move }) => move.kind)).toContain('roll');
});

test('a tutorial goes on after a reload, and a hint says why', async ({ rig }) => {
  const { visitor, page, url, open } = await arrive(rig);
  await page.goto(`${url}#learn/lost-cities`);
  const lesson = page.locator('.lesson');
  await play([visitor], {
    move: () => visitor.followLesson(),
    until: async () => /Lesson [4-9]/.test(await lesson.textContent()),
  });
  const [text, hand] = [await lesson.textContent(), await visitor.hand()];
  await page.reload();
  await expect(lesson).toHaveText(text);
  expect(await visitor.hand()).toEqual(hand);

  await open(
    'lost-cities',
    AGAINST,
    ({ made, moves }) => made.length > 20 && offers('place')({ moves }) && moves.length > 3,
  );
  await visitor.press('table.hint');
  await expect(page.locator('.latest')).toHaveText(/^Hint: Place .*“Place /);
  await shoot(visitor, 'hint');
});
