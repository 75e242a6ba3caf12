import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COVERS } from '../../scenes';
import { expect, test } from './fixture';
import { dorehami } from './rig';
import { play, playUntilTurnOf, startLocally } from './visitor';

for (const { id, texts } of COVERS) {
  test(`the tutorial of ${id} can be finished by following the glow`, async ({ rig }) => {
    const visitor = await rig.visitor('Shirin');
    await visitor.page.goto((await rig.serve()).url);
    await visitor.find('link', 'home.learn.label', { game: texts.en.title }).click();
    const done = visitor.page.getByText(visitor.t('learn.done'));
    await play([visitor], {
      moves: 200,
      move: () => visitor.followLesson(() => visitor.moveByPointer()),
      until: () => done.isVisible(),
    });
    await visitor.press('learn.play-on');
    await expect(done).toBeHidden();
    await play([visitor], { moves: 1 });
    await visitor.find('link', 'app.home').click();
    await expect(visitor.find('list', 'home.tables')).toContainText(texts.en.title);
  });
}

test('a game against bots is played with the network off, across a reload, and replays to its scores', async ({
  rig,
}) => {
  const { secureUrl, stop } = await rig.serve();
  const visitor = await rig.visitor('Shirin', { serviceWorkers: 'allow' });
  const { page } = visitor;
  await page.goto(secureUrl);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await stop();
  await page.context().setOffline(true);

  await visitor.choose(secureUrl, 'meeple-circus', 'bots');
  await play([visitor], { moves: 3 });
  await expect(page.locator('.ours')).toBeAttached();
  const hand = await visitor.hand();
  await page.reload();
  await expect.poll(() => visitor.hand()).toEqual(hand);
  await play([visitor]);
  const scores = await visitor.scores();
  const file = await visitor.saveGame(join(rig.folder(), 'game.json'));
  expect(JSON.parse(dorehami('verify', file, '--json').stdout)).toMatchObject({ valid: true, scores });

  await visitor.press('result.replay');
  await expect(visitor.status).toContainText('step 1 of');
  await visitor.press('replay.forward');
  await expect(visitor.status).toContainText('step 2 of');
  await visitor.press('replay.play');
  await expect(visitor.status).toContainText(/step [3-9]/);
  await visitor.find('slider', 'replay.position').press('End');
  expect(await visitor.scores()).toEqual(scores);
});

test('pass-and-play keeps a curtain between hands', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  await startLocally((await rig.serve()).url, 'lost-cities', visitor, ['person', 'person']);
  const lift = visitor.page.getByRole('button', { name: /show my cards/ });
  let lifted = 0;
  await play([visitor], {
    async move() {
      if (!(await lift.isVisible())) return visitor.moveByButton();
      expect(await visitor.hand()).toEqual([]);
      await lift.click();
      await expect.poll(async () => (await visitor.hand()).length).toBe(8);
      return ++lifted;
    },
  });
  expect(lifted).toBeGreaterThan(4);
  expect(await visitor.scores()).toHaveLength(2);
});

test('a hint names a legal move; a card can be dragged, put down again, and taken back until the dice roll', async ({
  rig,
}) => {
  // A screen this large magnifies the table, and the pointer must still find its pieces.
  const visitor = await rig.visitor('Shirin', { viewport: { width: 1920, height: 1080 } });
  const { page } = visitor;
  await startLocally((await rig.serve()).url, 'lost-cities', visitor, ['person', 'easy']);
  await playUntilTurnOf(visitor, []);
  await visitor.press('table.hint');
  const [, hinted] = /Hint: ([^.]*)\./.exec(await page.getByText(/^Hint: /).textContent());
  expect(await visitor.moves.allTextContents()).toContain(hinted);

  const hand = await visitor.hand();
  const [card] = await visitor.targets();
  await page.mouse.click(card.x, card.y);
  await expect(visitor.find('region', 'proposal.title')).toContainText('Place ');
  await page.keyboard.press('Escape');
  expect(await visitor.targets()).toHaveLength(8);

  const drag = async () => {
    await page.mouse.move(card.x, card.y);
    await page.mouse.down();
    await page.mouse.move(card.x + 20, card.y - 40);
    const [route] = await visitor.targets();
    await page.mouse.move(route.x, route.y, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => visitor.hand()).toEqual(hand.slice(1));
  };
  await drag();
  await visitor.press('table.undo');
  await expect.poll(() => visitor.hand()).toEqual(hand);
  await drag();
  await visitor.moves.filter({ hasText: 'Roll the dice' }).click();
  await expect(visitor.find('log', 'table.history')).toContainText(/Shirin. rolled/);
  await expect(visitor.find('button', 'table.undo')).toBeDisabled();
});

test('the table keeps animating while a hard bot thinks, and draws nothing once it is still', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin', { settings: { speed: 0.6 } });
  const { page } = visitor;
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    window.drawn = 0;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (this.canvas.isConnected) window.drawn++;
      clearRect.apply(this, box);
    };
  });
  const drawn = () => page.evaluate(() => window.drawn);
  const framesOver = async (frames) => {
    const before = await drawn();
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
    }, frames);
    return (await drawn()) - before;
  };
  await startLocally((await rig.serve()).url, 'lost-cities', visitor, ['person', 'hard']);
  await playUntilTurnOf(visitor, []);
  await expect.poll(() => framesOver(20)).toBe(0);

  // Holding the bot's Worker busy makes its thinking last as long as the test needs.
  await visitor.press('table.hint');
  await expect(page.getByText(/^Hint: /)).toBeVisible();
  const thinker = page.workers().find((worker) => worker.url().includes('bot-worker'));
  await thinker.evaluate(() => {
    setTimeout(() => {
      for (const end = Date.now() + 20_000; Date.now() < end; );
    });
  });
  await visitor.press('table.hint');
  const before = await drawn();
  await visitor.moveByButton();
  await expect(visitor.status).toContainText('Roll');
  await expect.poll(async () => (await drawn()) - before).toBeGreaterThan(3);
});

test('a file that is no saved game gets a clear message', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  const file = join(rig.folder(), 'notes.txt');
  writeFileSync(file, '{"shopping": ["saffron"]}');
  await visitor.page.goto((await rig.serve()).url);
  await visitor.page.locator('[type=file]:not([multiple])').setInputFiles(file);
  await expect(visitor.page.getByRole('alert')).toHaveText(visitor.t('file/not-a-game'));
});
