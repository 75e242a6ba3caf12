import { expect, test } from './fixture';
import { play, playUntilTurnOf, startGame } from './visitor';

test.use({ canvas: false });

test('everyone closes the browser, and resumes from the home page', async ({ rig }) => {
  const { url } = await rig.serve();
  const profiles = [rig.folder(), rig.folder()];
  const open = async () => [
    await rig.visitor('Shirin', { profile: profiles[0] }),
    await rig.visitor('Omar', { profile: profiles[1] }),
  ];
  const before = await open();
  await startGame(url, 'lost-cities', before);
  await play(before, { moves: 4 });
  await playUntilTurnOf(before[0], before);
  const hand = await before[0].hand();
  for (const { page } of before) await page.context().close();

  const after = await open();
  for (const visitor of after) {
    await visitor.page.goto(url);
    await expect(visitor.find('list', 'home.tables')).toContainText(
      new RegExp(`Lost Cities.*Against .${visitor === after[0] ? 'Omar' : 'Shirin'}`),
    );
    await visitor.find('link', 'home.resume').click();
  }
  await expect.poll(() => after[0].hand()).toEqual(hand);
  await play(after);
  expect(await after[0].scores()).toEqual(await after[1].scores());
});

test('the link outlives its creator; a guest can be left out, and a latecomer watches without a hand', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const [creator, omar, leyla, pest] = [
    await rig.visitor('Shirin'),
    await rig.visitor('Omar'),
    await rig.visitor('Leyla'),
    await rig.visitor('Pest'),
  ];
  const link = await creator.openTable(url, 'lost-cities');
  await omar.sitDown(link);
  await creator.page.close();
  await omar.page.reload();
  await expect(omar.find('list', 'lobby.players')).toContainText(/Shirin away.*Omar you/);
  await omar.press('lobby.remove.label', { name: 'Shirin' });
  await pest.sitDown(link);
  await omar.press('lobby.remove.label', { name: 'Pest' });
  await omar.press('lobby.ban.label', { name: '\u2068Pest\u2069' });
  await omar.page.getByRole('dialog').getByRole('button', { name: 'Ban' }).click();
  await expect(pest.status).toHaveText(pest.t('prompt.banned'));
  await pest.page.close();
  await leyla.sitDown(link);
  await leyla.press('lobby.start');
  await play([omar, leyla], { moves: 3 });

  const late = await rig.visitor('Late');
  await late.page.goto(link);
  await expect(late.status).toContainText(late.t('role.watching'));
  await expect(late.find('log', 'table.history')).toContainText('placed');
  expect(await late.hand()).toEqual([]);
  await expect(late.moves).toHaveCount(0);
});

test('a second tab takes the seat, then another device does, and nobody is taken for a cheat', async ({ rig }) => {
  const { url } = await rig.serve();
  const [shirin, omar, phone] = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Omar')];
  const link = await startGame(url, 'lost-cities', [shirin, omar]);
  await playUntilTurnOf(omar, [shirin, omar]);
  const hand = await omar.hand();

  const firstTab = omar.page;
  omar.page = await firstTab.context().newPage();
  await omar.page.goto(link);
  await expect(firstTab.getByRole('alert')).toHaveText(omar.t('trouble.taken'));
  await expect.poll(() => omar.hand()).toEqual(hand);

  await omar.press('table.menu');
  await omar.press('seat.move');
  await phone.page.goto(await omar.find('textbox', 'seat.link').inputValue());
  await expect(phone.status).toContainText(phone.t('status.yours'));
  expect(await phone.hand()).toEqual(hand);
  expect(phone.page.url()).toBe(link);
  await omar.closeDialog();
  await expect(omar.alert(omar.t('role.moved'))).toBeVisible();
  await expect(omar.moves).toHaveCount(0);

  await play([shirin, phone]);
  expect(await phone.scores()).toEqual(await shirin.scores());
  await expect(shirin.page.getByRole('alert')).toHaveCount(0);
});

test('a screen says whose vote is awaited, and the result that whoever had a stand-in comes last', async ({ rig }) => {
  const all = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Leyla')];
  const [leaver, omar, leyla] = all;
  const screen = await rig.visitor('TV');
  await screen.page.goto(`${await startGame((await rig.serve()).url, 'meeple-circus', all)}/screen`);
  await playUntilTurnOf(leaver, all);
  await leaver.page.goto('about:blank');
  await omar.press('wait.stand-in', { name: '\u2068Shirin\u2069' });
  await expect(screen.status).toHaveText(screen.t('status.vote', { names: '\u2068Leyla\u2069' }));
  await screen.page.close();
  await leyla.press('vote.yes');
  await play([omar, leyla]);
  await expect(leyla.result).toContainText(leyla.t('result.stood-in', { names: '\u2068Shirin\u2069', count: 1 }));
});

test('the others vote in a stand-in for a leaver, who later takes the seat back', async ({ rig }) => {
  const { url } = await rig.serve();
  const all = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Leyla')];
  const [creator, omar, leyla] = all;
  const link = await startGame(url, 'meeple-circus', all, () =>
    expect(omar.page.getByText(omar.t('lobby.stand-ins.line'))).toBeVisible(),
  );
  await playUntilTurnOf(creator, all);
  await creator.page.goto('about:blank');

  await omar.press('wait.stand-in', { name: '\u2068Shirin\u2069' });
  await expect(leyla.status).toContainText(leyla.t('status.your-vote'));
  await leyla.press('vote.yes');
  await play([omar, leyla], { moves: 6 });
  await expect(leyla.page.locator('.panel')).toContainText(/Shirin. \(bot run by .Omar.\)/);
  await expect(leyla.find('list', 'table.as-text').getByText(/Shirin.*holds/)).not.toContainText('-coin card');
  await expect(leyla.find('list', 'table.as-text').getByText(/Omar.*holds/)).toContainText('-coin card');

  await creator.page.goto(link);
  await creator.press('seat.take-back');
  await playUntilTurnOf(creator, all);
  await expect(creator.page.getByRole('alert')).toHaveCount(0);
  await play(all);
  for (const visitor of all) expect(await visitor.scores()).toEqual(await omar.scores());
});

test('with two players, the one who remains may end the game as abandoned', async ({ rig }) => {
  const { url } = await rig.serve();
  const [shirin, omar] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  await startGame(url, 'lost-cities', [shirin, omar]);
  await playUntilTurnOf(omar, [shirin, omar]);
  await omar.page.close();
  await expect(shirin.alert('is away')).toBeVisible();
  await expect(shirin.page.getByRole('button', { name: /stand-in/ })).toHaveCount(0);
  await shirin.press('wait.abandon');
  await shirin.page
    .getByRole('dialog')
    .getByRole('button', { name: shirin.t('wait.abandon') })
    .click();
  await expect(shirin.status).toContainText('abandoned');
  await expect(shirin.result).toContainText(shirin.t('result.none'));
});

test('a dawdler can be nudged, and the turn clock opens the vote', async ({ rig }) => {
  const { url } = await rig.serve();
  const all = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Leyla')];
  const [shirin, omar, leyla] = all;
  await shirin.page.clock.install();
  await startGame(url, 'smash-up', all, async () => {
    await shirin.setOption('lobby.clock', '120');
    await expect(omar.find('combobox', 'lobby.clock')).toHaveValue('120');
    for (const guest of [omar, leyla]) await guest.press('lobby.agree');
  });
  await playUntilTurnOf(omar, all);
  await expect(shirin.status).toContainText('Omar');
  const vote = shirin.page.getByRole('button', { name: /stand-in/ });

  await shirin.page.clock.fastForward(50_000);
  await shirin.press('wait.nudge');
  await expect(omar.find('log', 'chat.messages')).toContainText(omar.t('chat.nudge'));
  await expect(vote).toHaveCount(0);
  await shirin.page.clock.fastForward(80_000);
  await vote.click();
  await leyla.press('vote.no');
  await expect(leyla.alert('Let a bot')).toBeHidden();
  await expect(omar.status).toContainText(omar.t('status.yours'));
});

test('when storage fails nothing is sent, until the player chooses to play on without saving', async ({ rig }) => {
  const { url } = await rig.serve();
  const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const [shirin, omar] = both;
  await startGame(url, 'lost-cities', both);
  await playUntilTurnOf(omar, both);
  await expect.poll(() => shirin.history()).toEqual(await omar.history());
  const history = await shirin.history();
  await omar.page.workers()[0].evaluate(() => {
    for (const method of ['add', 'put']) {
      IDBObjectStore.prototype[method] = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    }
  });
  await omar.moveByButton();
  await expect(omar.alert('storage is full')).toBeVisible();
  await expect(shirin.alert('is away')).toBeVisible();
  expect(await shirin.history()).toEqual(history);

  await omar.press('trouble.play-unsaved');
  await expect(omar.alert('not being saved')).toBeVisible();
  await play(both);
  expect(await omar.scores()).toEqual(await shirin.scores());
});

test('a browser that blocks all storage says so from the start, and can still play', async ({ rig }) => {
  const { url } = await rig.serve();
  // A script that the test has changed counts as a public site's, which may not reach a relay on this machine.
  const launch = { args: ['--disable-features=LocalNetworkAccessChecks'] };
  const both = [await rig.visitor('Shirin', { launch }), await rig.visitor('Omar', { launch })];
  const [, omar] = both;
  const block = `for (const name of ['indexedDB', 'localStorage'])
    Object.defineProperty(self, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });`;
  await omar.page.addInitScript(block);
  await omar.page.route(/table-worker|libsodium/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (/worker/.test(response.url()) ? block : '') + (await response.text()) });
  });
  await startGame(url, 'lost-cities', both, () => expect(omar.alert('not being saved')).toBeVisible());
  await play(both, { moves: 8 });
  await expect(omar.find('log', 'table.history')).toContainText(/Omar. placed/);
});
