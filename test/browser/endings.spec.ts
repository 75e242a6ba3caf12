// What honest people meet when somebody leaves, dawdles or moves.
import { expect, test } from './fixture';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

const named = (name) => `\u2068${name}\u2069`;

async function three(rig, game, prepare) {
  const { url } = await rig.serve();
  const all = [await rig.visitor('Ava'), await rig.visitor('Ben'), await rig.visitor('Cyd')];
  await all[0].page.clock.install();
  return { all, link: await startGame(url, game, all, () => prepare?.(all)) };
}

async function setClock([host, ...guests]) {
  await host.setOption('lobby.clock', '60');
  for (const guest of guests) await guest.press('lobby.agree');
}

test('a seat link plays on a phone with no direct route, and in a browser that has been watching', async ({ rig }) => {
  const { url } = await rig.serve();
  const [ava, ben, watcher] = [await rig.visitor('Ava'), await rig.visitor('Ben'), await rig.visitor('Ben')];
  const phone = await rig.visitor('Ben', { config: { broker: { port: 1 }, relays: ['/relay'] } });
  await watcher.page.goto(await startGame(url, 'lost-cities', [ava, ben]));
  await expect(watcher.status).toContainText(watcher.t('role.watching'));
  await playUntilTurnOf(ben, [ava, ben]);
  const [hand, link] = [await ben.hand(), await ben.seatLink()];
  let last = ben;
  for (const next of [phone, watcher]) {
    await next.page.goto(link);
    await expect(next.status).toContainText(next.t('status.yours'));
    expect(await next.hand()).toEqual(hand);
    await expect(last.status).toContainText(last.t('role.moved'));
    await expect(last.find('button', 'trouble.play-here')).toBeVisible();
    last = next;
  }
  await play([ava, watcher], { moves: 5 });
});

test('a vote on somebody who is out of time waits for the third, and whoever then resigns is free', async ({ rig }) => {
  const { all } = await three(rig, 'smash-up', setClock);
  const [ava, ben, cyd] = all;
  await playUntilTurnOf(ben, all);
  await expect(ava.status).toContainText('Ben');
  await ava.page.clock.fastForward(70_000);
  await ava.press('wait.stand-in', { name: named('Ben') });
  await expect(ava.alert(ava.t('vote.waits', { name: named('Ben'), names: named('Cyd') }))).toBeVisible();
  await expect(cyd.status).toContainText(cyd.t('status.your-vote'));
  await expect(ava.alert(ava.t('wait.clock', { name: named('Cyd') }))).toHaveCount(0);
  await ava.resign();
  await expect(ava.status).toContainText(/resigned/);
  await ava.press('result.lobby');
  await expect(ava.find('list', 'lobby.players')).toBeVisible();
});

test('of three, one has had a stand-in and come back, another leaves, and the win can be claimed', async ({ rig }) => {
  const { all, link } = await three(rig, 'meeple-circus');
  const [ava, ben, cyd] = all;
  await playUntilTurnOf(cyd, all);
  await cyd.page.goto('about:blank');
  await play([ava, ben], { until: () => ava.find('button', 'wait.stand-in', { name: named('Cyd') }).isVisible() });
  await ava.press('wait.stand-in', { name: named('Cyd') });
  await ben.press('vote.yes');
  await expect(ben.page.locator('.panel')).toContainText('bot run by');
  await cyd.page.goto(link);
  await expect(cyd.status).toContainText(cyd.t('role.voted-out'));
  await cyd.press('seat.take-back');
  await playUntilTurnOf(cyd, all);
  await ben.page.close();
  await play([ava, cyd], { until: () => ava.alert(ava.t('remedy.claim-soon')).isVisible() });
  await ava.page.clock.fastForward(125_000);
  await ava.press('claim.button');
  await expect(ava.result).toContainText(/You win!.*claimed the win/);
});

test('of two, a win is claimed from somebody who has closed the page, who comes back and disputes it', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const [ava, ben] = [await rig.visitor('Ava'), await rig.visitor('Ben')];
  await ava.page.clock.install();
  const link = await startGame(url, 'lost-cities', [ava, ben], () => setClock([ava, ben]));
  await playUntilTurnOf(ben, [ava, ben]);
  await ben.page.goto('about:blank');
  await ava.page.clock.fastForward(70_000);
  await ava.press('claim.button');
  await expect.poll(() => ava.standings()).toEqual(['Ava 1 1 11 claimed', 'Ben 0 1 0']);
  await ben.page.goto(link);
  await ben.press('claim.dispute');
  await expect(ava.result).toContainText(ava.t('halt.disputed', { name: named('Ben') }));
  expect(await ava.standings()).toEqual([]);
});

test('a series shows its score in the game, and its champion outlasts the loser’s seat', async ({ rig }) => {
  const { url } = await rig.serve();
  const [ava, ben] = [await rig.visitor('Ava'), await rig.visitor('Ben')];
  await ava.page.clock.install();
  await startGame(url, 'lost-cities', [ava, ben], () => ava.setOption('lobby.series', '3'));
  await playUntilTurnOf(ben, [ava, ben]);
  await ben.resign();
  await expect(ava.find('list', 'result.podium').getByRole('listitem')).toHaveText([/Ava.*1/, /Ben.*2/]);
  await ava.press('lobby.share');
  await expect(ava.find('textbox', 'daily.line')).toHaveValue(/^Lost Cities on Dorehami: .*Ava.*\(won\)[^#]*$/);
  await ava.closeDialog();
  for (const visitor of [ava, ben]) await visitor.press('result.rematch');
  await expect(ben.result).toBeHidden();
  await expect(ben.page.locator('.series')).toContainText('1 – 0');
  await playUntilTurnOf(ben, [ava, ben]);
  await ben.resign();
  for (const visitor of [ava, ben]) await visitor.press('result.lobby');
  await ben.press('lobby.stand');
  await expect(ava.find('list', 'lobby.players').getByRole('listitem')).toHaveCount(1);
  await expect(ava.find('region', 'standings.title')).toContainText(/Ava. is the champion/);
  expect(await ava.standings()).toEqual(['Ava 2 2 2', 'Ben 0 2 0']);

  await ben.sitDown();
  await ava.press('lobby.remove.label', { name: 'Ben' });
  await expect(ben.status).toHaveText(ben.t('prompt.removed'));
  const undo = ava.find('button', 'lobby.restore.label', { name: named('Ben') });
  await expect(undo).toBeVisible();
  await ava.page.clock.fastForward(31_000);
  await expect(undo).toBeHidden();
});
