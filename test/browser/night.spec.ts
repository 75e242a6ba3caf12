import { join } from 'node:path';
import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { dorehami, PHONE } from './rig';
import { play, playUntilTurnOf, startGame } from './visitor';

const rowsOf = (visitor) => visitor.find('region', 'standings.title').locator('tbody tr');

test.describe('with buttons alone', () => {
  test.use({ canvas: false });

  test('three people play a night of three games, see the same standings, and find each game again', async ({
    rig,
  }) => {
    test.slow();
    const { url } = await rig.serve();
    const profile = rig.folder();
    const all = [await rig.visitor('Shirin', { profile }), await rig.visitor('Omar'), await rig.visitor('<b>Dara</b>')];
    const [shirin, omar, dara] = all;
    const link = await startGame(url, 'lost-cities', [shirin, omar]);
    await dara.page.goto(link);
    await dara.find('textbox', 'home.name').fill(dara.name);
    await expect(dara.page.locator('.late')).toContainText(dara.t('lobby.stand-ins.line'));
    await dara.press('late.seat');
    await expect(shirin.find('log', 'chat.messages')).toContainText('<b>Dara</b> has come, and asks for a seat');
    await play([shirin, omar]);
    const scores = [await shirin.scores()];

    const next = async (game) => {
      for (const visitor of all) await visitor.press('result.lobby');
      await shirin.setOption('lobby.game', game);
      await omar.page.reload();
      await omar.unfoldOptions();
      await expect(omar.find('combobox', 'lobby.game')).toHaveValue(game);
      await shirin.press('lobby.start');
      for (const visitor of all) await expect(visitor.find('button', 'leave.button')).toBeVisible();
    };
    await next('meeple-circus');
    await play(all);
    scores.push(await dara.scores());

    await next('smash-up');
    await play(all, { moves: 9 });
    await omar.find('link', 'app.home').click();
    await omar.press('leave.resign');
    await play([shirin, dara], { until: async () => /Omar. resigned/.test(await shirin.history()) });
    await dara.press('leave.button');
    await dara.press('leave.resign');
    await expect(shirin.result).toContainText('You win!');
    const file = await shirin.saveGame(join(rig.folder(), 'resigned.json'));
    expect(JSON.parse(dorehami('verify', file, '--json').stdout)).toMatchObject({
      valid: true,
      ending: 'resigned',
      winners: [0],
    });

    await expect(rowsOf(shirin).filter({ hasText: 'Shirin' }).locator('td').nth(1)).toHaveText('3');
    const standings = await rowsOf(shirin).allTextContents();
    expect(standings).toHaveLength(3);
    const newcomer = await rig.visitor('Kian');
    await newcomer.page.goto(link);
    for (const visitor of [omar, dara, newcomer]) await expect(rowsOf(visitor)).toHaveText(standings);
    await expectAccessible(shirin, 'the result');

    await shirin.page.context().close();
    const again = await rig.visitor('Shirin', { profile });
    for (const [index, title] of ['Smash Up', 'Meeple Circus', 'Lost Cities'].entries()) {
      await again.page.goto(url);
      const game = again.find('list', 'past.title').getByRole('listitem').nth(index);
      await expect(game).toContainText(title);
      await game.getByRole('link', { name: 'Replay' }).click();
      await again.press('replay.last');
      await expect(again.result).toBeVisible();
      await again.page.reload();
      expect(await again.scores()).toEqual(scores[2 - index] ?? []);
    }
    await again.press('replay.to-table');
    await expect(again.page).toHaveURL(link);
  });

  test('a guest finds a listed table, learns without losing their place, and Start waits', async ({ rig }) => {
    const { url } = await rig.serve();
    const [shirin, omar] = [await rig.visitor('Shirin'), await rig.visitor('امید', { ...PHONE, locale: 'fa-IR' })];
    await shirin.openTable(url, 'lost-cities');
    await expect(shirin.find('checkbox', 'lobby.stand-ins')).toHaveCount(0);
    await expect(shirin.status).not.toContainText('Press Start');
    await omar.page.goto(url);
    await expect(shirin.find('checkbox', 'open.list')).not.toBeChecked();
    await shirin.find('checkbox', 'open.list').click();
    await omar.find('list', 'open.title').getByRole('link').click();
    await expect(omar.find('list', 'primer.title').getByRole('listitem')).toHaveCount(3);
    await expect(omar.find('button', 'lobby.sit')).toBeInViewport();
    await expectAccessible(omar, 'the invitation');
    await omar.sitDown();

    await shirin.press('lobby.remove.label', { name: omar.name });
    await expectAccessible(shirin, 'a removal');
    await shirin.press('lobby.restore.label', { name: `\u2068${omar.name}\u2069` });
    await omar.press('primer.learn');
    await expect(shirin.find('list', 'lobby.players')).toContainText('learning');
    await shirin.press('lobby.start');
    await expect(shirin.status).toContainText('Start waits');
    await omar.page.locator('.notice').getByRole('button').click();
    await playUntilTurnOf(omar, [shirin, omar]);

    await omar.press('leave.button');
    await omar.press('leave.later');
    await expect(shirin.find('log', 'chat.messages')).toContainText('will come back later');
    const stored = omar.find('list', 'home.tables');
    await expect(stored).toContainText(new RegExp(`${omar.t('status.yours')}.*Shirin`));
    await expect(stored.getByRole('link')).toBeInViewport();
    await shirin.press('wait.abandon');
    await expect(shirin.alert('you can claim the win')).toBeVisible();
    await shirin.page.getByRole('dialog').getByRole('button', { name: 'End as abandoned' }).click();
    await expect(shirin.result).toContainText(new RegExp(`waiting for .${omar.name}`));
    await shirin.page.getByRole('button', { name: /^Play on without/ }).click();
    await expect(shirin.find('list', 'lobby.players').getByRole('listitem')).toHaveCount(1);
  });
});

test('the clock counts down and calls its player, and words and reactions appear at the speaker’s place', async ({
  rig,
}) => {
  const { secureUrl } = await rig.serve();
  const both = [
    await rig.visitor('Shirin', { ...PHONE, deviceScaleFactor: 1, settings: { notify: true } }),
    await rig.visitor('Omar'),
  ];
  const [shirin, omar] = both;
  const { page } = shirin;
  await page.addInitScript(() => {
    window.calls = [];
    navigator.vibrate = () => window.calls.push('buzz');
    window.Notification = Object.assign(
      class extends EventTarget {
        called = window.calls.push('notification');
      },
      { permission: 'granted' },
    );
  });
  await page.clock.install();
  await startGame(secureUrl, 'lost-cities', both, async () => {
    await omar.press('people.title');
    await omar.press('picture.duck');
    await omar.closeDialog();
    await shirin.setOption('lobby.clock', '60');
    await omar.press('lobby.agree');
  });
  await playUntilTurnOf(omar, both);
  await page.evaluate(
    () =>
      Object.assign(window, { calls: [] }) &&
      Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
  );
  await playUntilTurnOf(shirin, both);
  await expect.poll(() => page.evaluate(() => window.calls)).toEqual(['buzz', 'notification']);
  await page.evaluate(() => delete document.hidden);
  for (const visitor of both) await expect(visitor.page.getByRole('timer')).toHaveText(/^0:[3-5]\d$/);

  const bubble = page.locator('.bubble');
  await omar.find('textbox', 'chat.label').fill('<i>your move</i>');
  await omar.press('chat.send');
  await expect(bubble).toHaveText('<i>your move</i>');
  await expect(bubble.locator('[data-picture=duck]')).toBeVisible();
  expect((await bubble.boundingBox()).y).toBeLessThan(130);
  await omar.press('reaction.tea');
  await expect(bubble).toHaveText('Tea?');
  await expect(bubble).toHaveCount(0);
  await shirin.press('table.panel');
  await expectAccessible(shirin, 'the chat');
  await shirin.press('people.title');
  await shirin.find('checkbox', 'people.mute', { name: '\u2068Omar\u2069' }).check();
  await expectAccessible(shirin, 'pictures and muting');
  await shirin.closeDialog();
  await expect(shirin.find('log', 'chat.messages')).toBeEmpty();

  await page.clock.fastForward(47_000);
  await expect(shirin.alert(/Your time is/)).toBeVisible();
  await expect(omar.page.getByRole('alert')).toHaveCount(0);
});
