import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { PHONE } from './rig';
import { openRecord, recordAt } from './stored';
import { play } from './visitor';

test.use({ canvas: false });

test('a review shows its progress, can be stopped, and leads from a costly move into the replay', async ({ rig }) => {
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
  await expect(page.getByRole('dialog')).toContainText('Cards, dice and the others’ moves');
  await expectAccessible(visitor, 'a review');
  const costliest = visitor.find('list', 'review.costliest').getByRole('listitem').first();
  await expect(costliest).toContainText('left a chance of 0%');
  await costliest.getByRole('button').click();
  await visitor.press('replay.forward');
  await expect(visitor.result).toBeVisible();
});

test('the deal of the day is the same for two people, and ends in a line to share and a record on Home', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const [shirin, omar] = both;
  for (const visitor of both) {
    await visitor.page.clock.install({ time: '2027-01-01T12:00Z' });
    await visitor.page.goto(url);
    await visitor.press('daily.play');
    await expect(visitor.moves.first()).toBeAttached();
  }
  expect(await shirin.hand()).toEqual(await omar.hand());
  await play([shirin]);
  await expect(shirin.find('textbox', 'daily.line')).toHaveValue(/^Dorehami 2027-01-01, .*: I (won|lost) with/);
  await shirin.find('link', 'app.home').click();
  await expect(shirin.find('button', 'daily.see')).toBeVisible();
  await expect(shirin.page.getByRole('button', { pressed: true, name: /Normal bot won [01] of 1/ })).toBeVisible();

  await shirin.press('home.more.label', { game: 'Smash Up' });
  await shirin.find('group', 'home.level', { game: 'Smash Up' }).getByRole('button', { name: 'Easy bot' }).click();
  await shirin.page.reload();
  await expect(shirin.page.getByRole('button', { pressed: true, name: 'Easy bot' })).toBeVisible();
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
