import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { shoot } from './look';
import { PHONE } from './rig';
import { openRecord, recordAt } from './stored';
import { play } from './visitor';

test.use({ canvas: false });

test('a review shows its progress, can be stopped, and lets a loser try a mistake again, play on, or see it in the replay', async ({
  rig,
}) => {
  const visitor = await rig.visitor('Shirin', PHONE);
  const { page } = visitor;
  const ends = ({ moves, ahead }) => moves.find((move) => ahead(move)?.ends && !ahead(move).ahead.includes(0));
  let blunder = null;
  const record = recordAt('lost-cities', ['person', 'easy'], (now) => {
    blunder = ends(now);
    return blunder && now.lead > 0;
  });
  record.moves.push([0, blunder]);
  await openRecord(visitor, (await rig.serve()).url, record);
  await visitor.press('review.title');
  await expect(visitor.find('progressbar', 'review.progress')).toBeVisible();
  await visitor.press('review.stop');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await visitor.closeDialog();

  await visitor.press('review.title');
  await expect(page.getByRole('dialog')).toContainText('The costliest took the chance of winning');
  await expectAccessible(visitor, 'a review');
  const costliest = visitor.find('list', 'review.costliest').getByRole('listitem').first();
  await expect(costliest).toContainText(
    /^Turn \d+.*chance of 0%\. It (starts your fifth route|takes the last cards), and ends the game/,
  );
  await expect(costliest.getByRole('img')).toBeVisible();
  await shoot(visitor, 'review');
  const [, better] = /Better: “(.*?)”/.exec(await costliest.textContent());
  await costliest.getByRole('button', { name: 'Try again' }).click();
  const again = visitor.find('dialog', 'review.try');
  await expect(again.getByRole('alert')).toContainText('dealt anew');
  await again
    .getByRole('button', { name: better })
    .first()
    .evaluate((button) => Object.assign(button, { disabled: false }).click());
  await expect(again.getByRole('alert')).toContainText('Better!');
  await shoot(visitor, 'second-try');
  await play([visitor], {
    until: () => again.locator('.result').isVisible(),
    move: () => visitor.moveByButton().then(() => true),
  });
  await again.locator('.result').getByRole('button', { name: 'Back to the review' }).click();
  await costliest.getByRole('button', { name: 'See it in the replay' }).click();
  await visitor.press('replay.forward');
  await expect(visitor.result).toBeVisible();
});

test('the deal of the day is the same in two time zones, challenges a friend, and changes at midnight', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const shirin = await rig.visitor('Shirin', { ...PHONE, timezoneId: 'Asia/Tehran' });
  const omar = await rig.visitor('Omar', { timezoneId: 'America/Los_Angeles' });
  for (const { page } of [shirin, omar]) {
    await page.clock.install({ time: '2027-01-01T23:00Z' });
    await page.goto(url);
  }
  await expect(shirin.page.getByText('The next deal comes at 3:30')).toBeVisible();
  await expect(omar.page.getByText('The next deal comes at 4:00')).toBeVisible();
  await shirin.find('textbox', 'home.name').fill('Shirin');
  await shirin.press('daily.play');
  await expect(shirin.moves.first()).toBeAttached();
  const first = await shirin.moves.allTextContents();
  await play([shirin]);
  await expect(shirin.result).toContainText(/Par is −?\d+.*No Hint or Undo/);
  const line = await shirin.find('textbox', 'daily.line').inputValue();
  expect(line).toMatch(/^Dorehami 2027-01-01, .*: I (won|lost) with .*No Hint or Undo/);

  const shown = (score) => String(score).replace('-', '−');
  const [hers] = await shirin.scores();
  await omar.page.goto(line.split(' ').at(-1));
  await expect(omar.page.getByRole('heading', { level: 2 })).toContainText(`scored ${shown(hers)}`);
  await expect(omar.page.getByText('dealt in the open')).toBeVisible();
  await expectAccessible(omar, 'a challenge');
  await shoot(omar, 'challenge');
  await omar.press('challenge.accept');
  await expect(omar.moves).toHaveText(first);
  await omar.press('table.hint');
  await omar.page.reload();
  omar.random(2);
  await play([omar]);
  const [his] = await omar.scores();
  await expect(omar.result).toContainText(new RegExp(`You scored ${shown(his)}, .*Shirin.’s ${shown(hers)}\\.`));
  await expect(omar.result).not.toContainText('No Hint or Undo');
  await shoot(omar, 'challenge-result');

  await shirin.find('link', 'app.home').click();
  await expect(shirin.find('button', 'daily.see')).toBeVisible();
  await expect(shirin.page.getByText('Your streak: 1 day.')).toBeVisible();
  await shirin.page.getByText('The last four weeks').click();
  await expect(shirin.find('list', 'daily.calendar').getByRole('listitem').last()).toContainText(
    /January 1, 2027: (won|played)\. ◆/,
  );
  await expectAccessible(shirin, 'the calendar');
  await shirin.find('list', 'daily.calendar').scrollIntoViewIfNeeded();
  await shoot(shirin, 'calendar');
  await shirin.page.clock.fastForward('01:05:00');
  await expect(shirin.find('button', 'daily.play')).toBeVisible();
  await expect(shirin.page.getByText('Your streak: 1 day.')).toBeVisible();

  await omar.find('link', 'app.home').click();
  await omar.press('past.delete');
  await omar.confirm('past.delete');
  await omar.press('daily.play');
  await expect(omar.moves).toHaveText(first);
  await omar.page.goto(line.split(' ').at(-1).slice(0, -9));
  await expect(omar.alert('cut short')).toBeVisible();
});

test('the level of the bots that one tap starts is kept', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  await visitor.page.goto((await rig.serve()).url);
  await visitor.press('home.more.label', { game: 'Smash Up' });
  await visitor.find('group', 'home.level', { game: 'Smash Up' }).getByRole('button', { name: 'Easy bot' }).click();
  await visitor.page.reload();
  await visitor.press('home.more.label', { game: 'Smash Up' });
  await expect(visitor.page.getByRole('button', { pressed: true, name: 'Easy bot' })).toBeVisible();
});

test('pass-and-play is named on Home, and the waiting person can play a helper', async ({ rig }) => {
  const visitor = await rig.visitor('Shirin');
  const { page } = visitor;
  const lift = page.getByRole('button', { name: /show my cards/ });
  await visitor.choose((await rig.serve()).url, 'meeple-circus', 'passing');
  await visitor.press('lobby.start');
  const first = await lift.textContent();
  await lift.click();
  await visitor.press('cut-in.title');
  await page.getByRole('button', { name: /^Pass the device/ }).click();
  await expect(lift).not.toHaveText(first);
  await lift.click();
  await expect(visitor.alert(/out of turn|nothing that you could/)).toBeVisible();
  await ((await visitor.moves.count()) > 0 ? play([visitor], { moves: 1 }) : visitor.press('cut-in.cancel'));
  await expect(lift).toHaveText(first);
});
