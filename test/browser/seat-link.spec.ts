import { expect, test } from './fixture';
import { play, playUntilTurnOf } from './visitor';

test.use({ canvas: false });

test('one seat link works in the lobby, mid-game, on the result screen and in a later game', async ({ rig }) => {
  const { url } = await rig.serve();
  const [shirin, laptop] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  await laptop.sitDown(await shirin.openTable(url, 'lost-cities'));
  const link = await laptop.seatLink();
  let omar = laptop;
  const moveOn = async () => {
    const next = await rig.visitor('Omar');
    await next.page.goto(link);
    await expect(next.alert(next.t('link.unconfirmed'))).toBeVisible();
    await next.press('link.mine');
    await expect(omar.alert(omar.t('role.moved'))).toBeVisible();
    await expect(next.page.getByRole('alert')).toHaveCount(0);
    await omar.page.close();
    omar = next;
  };
  const moveMidGame = async () => {
    await playUntilTurnOf(omar, [shirin, omar]);
    const hand = await omar.hand();
    await moveOn();
    await expect(omar.status).toContainText(omar.t('status.yours'));
    expect(await omar.hand()).toEqual(hand);
  };

  await moveOn();
  await expect(omar.find('list', 'lobby.players')).toContainText(/Shirin.*Omar you/);
  await shirin.press('lobby.start');
  await moveMidGame();
  await play([shirin, omar]);
  await moveOn();
  expect(await omar.scores()).toEqual(await shirin.scores());
  for (const visitor of [omar, shirin]) await visitor.press('result.rematch');
  await expect(omar.result).toBeHidden();
  await moveMidGame();

  await omar.press('leave.button');
  await omar.press('leave.resign');
  await expect(shirin.result).toContainText(/You win!.*Omar. resigned/);
});

test('a browser that has another seat asks before it uses a link, and can go back to its own', async ({ rig }) => {
  const { url } = await rig.serve();
  const [shirin, omar] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  await omar.sitDown(await shirin.openTable(url, 'lost-cities'));
  await expect(omar.find('button', 'link.take')).toHaveCount(0);
  await omar.page.goto(await shirin.seatLink());
  const players = omar.find('list', 'lobby.players');
  await expect(omar.find('button', 'link.take')).toBeVisible();
  await expect(players).toContainText('Omar you');
  await omar.press('link.take');
  await expect(players).toContainText('Shirin you');
  await omar.press('link.own');
  await expect(players).toContainText('Omar you');
});

test('a reload straight after "With friends" still opens the table', async ({ rig }) => {
  const { url } = await rig.serve();
  const shirin = await rig.visitor('Shirin');
  await shirin.page.route(/table-worker/, () => {});
  await shirin.choose(url, 'smash-up', 'friends');
  await expect(shirin.page).toHaveURL(/#\w{4}-/);
  await shirin.page.unrouteAll({ behavior: 'ignoreErrors' });
  await shirin.page.reload();
  await expect(shirin.find('list', 'lobby.players')).toContainText('Shirin you');
});
