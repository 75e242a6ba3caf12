import { join } from 'node:path';
import { expect, test } from './fixture';
import { dorehami } from './rig';
import { play, playUntilTurnOf, startGame } from './visitor';

async function expectOneVerifiedResult(rig, visitors) {
  const scores = await visitors[0].scores();
  for (const visitor of visitors) expect(await visitor.scores()).toEqual(scores);
  const file = await visitors[0].saveGame(join(rig.folder(), 'game.json'));
  const { status, stdout } = dorehami('verify', file, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, dealer: 'sealed', scores, cheats: [] });
  expect(status).toBe(0);
  return { file, scores };
}

test('two browser profiles finish Lost Cities, with a reload and by pointer, then verify, replay and rematch', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const both = [
    await rig.visitor('Shirin', { profile: rig.folder() }),
    await rig.visitor('Omar', { profile: rig.folder() }),
  ];
  const [shirin, omar] = both;
  await startGame(url, 'lost-cities', both);
  expect(await shirin.page.evaluate(() => isSecureContext)).toBe(url.includes('127.0.0.1'));

  const taps = () => (shirin.taps ?? 0) + (omar.taps ?? 0);
  await play(both, { moves: 30, move: (visitor) => visitor.moveByPointer(), until: () => taps() > 8 });
  expect(taps()).toBeGreaterThan(8);

  await playUntilTurnOf(omar, both);
  const [hand, history] = [await omar.hand(), await omar.history()];
  expect(hand.length).toBeGreaterThan(5);
  await omar.page.reload();
  await expect.poll(() => omar.hand()).toEqual(hand);
  expect(await omar.history()).toEqual(history);

  await omar.find('textbox', 'chat.label').fill('<img src=x onerror=alert(1)> \u202eسلام');
  await omar.page.keyboard.press('Enter');
  await expect(shirin.find('log', 'chat.messages')).toHaveText('Omar <img src=x onerror=alert(1)> سلام');

  await play(both);
  const { file, scores } = await expectOneVerifiedResult(rig, both);
  await shirin.press('fair.title');
  await expect(shirin.page.getByRole('dialog')).toContainText(
    /\d+ shuffles.*\d+ cards.*\d+ moves.*No cheating was found/,
  );
  await shirin.closeDialog();

  await shirin.press('result.rematch');
  await expect(omar.result).toContainText(omar.t('result.offered', { game: 'Lost Cities' }));
  await omar.press('result.rematch');
  for (const visitor of both) {
    await expect(visitor.result).toBeHidden();
    await expect.poll(async () => (await visitor.hand()).length).toBe(8);
  }

  await omar.page.goto(url);
  const [chooser] = await Promise.all([omar.page.waitForEvent('filechooser'), omar.press('home.open')]);
  await chooser.setFiles(file);
  await expect(omar.find('combobox', 'replay.side').locator(':checked')).toContainText('Omar');
  for (const side of ['0', '1']) {
    await omar.find('combobox', 'replay.side').selectOption(side);
    await expect.poll(async () => (await omar.hand()).length).toBe(8);
  }
  await omar.press('replay.last');
  expect(await omar.scores()).toEqual(scores);
});

test.describe('with buttons alone', () => {
  test.use({ canvas: false });

  test('three people finish Meeple Circus, with a helper in the middle of a bid and a reload after a secret choice', async ({
    rig,
  }) => {
    const { url } = await rig.serve();
    const all = [await rig.visitor('Shirin'), await rig.visitor('Omar'), await rig.visitor('Leyla')];
    await startGame(url, 'meeple-circus', all);
    const isBidding = async (visitor) => (await visitor.moves.filter({ hasText: /^Pass$/ }).count()) > 0;
    let bidder = null;
    let cutter = null;
    await play([], {
      async until() {
        for (const visitor of all) {
          bidder = visitor;
          cutter = null;
          if (!(await isBidding(bidder))) continue;
          for (const other of all)
            if (other !== bidder && (await other.moves.filter({ hasNotText: 'Second Bid' }).count()) > 0)
              cutter = other;
          if (cutter) return true;
        }
        return false;
      },
    });
    await cutter.moves.filter({ hasNotText: 'Second Bid' }).first().dispatchEvent('click');
    await expect(bidder.find('log', 'table.history')).toContainText(new RegExp(`${cutter.name}. played`));
    await expect.poll(() => isBidding(bidder)).toBe(true);

    const [shirin] = all;
    const acts = shirin.moves.filter({ hasText: /^Perform/ });
    const isChoosing = async (visitor) => (await visitor.moves.filter({ hasText: /^Perform/ }).count()) > 0;
    await play(all, {
      until: () => isChoosing(shirin),
      move: (visitor) =>
        visitor.page.evaluate(() => {
          const button = document.querySelector('.ours .moves button:not(.tucked)');
          button?.click();
          return button !== null;
        }),
    });
    const act = (await acts.first().textContent()).replace('Perform ', '');
    await acts.first().dispatchEvent('click');
    await expect(all[1].find('log', 'table.history')).toContainText(/Shirin. has chosen/);
    await shirin.page.reload();

    await play(all);
    await expect(all[1].find('log', 'table.history')).toContainText(`Shirin\u2069 performed ${act}`);
    await expectOneVerifiedResult(rig, all);
  });

  test('two people finish Smash Up, with a reload in the middle of the shuffle', async ({ rig }) => {
    const { url } = await rig.serve();
    const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
    await startGame(url, 'smash-up', both);
    await play(both, { moves: 4 });
    await both[0].page.reload();
    await play(both);
    await expectOneVerifiedResult(rig, both);
  });

  test('two people and a bot finish a game, and the lobby says who can see the bot’s hand', async ({ rig }) => {
    const { url } = await rig.serve();
    const both = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
    await startGame(url, 'meeple-circus', both, async () => {
      await both[1].press('lobby.add-bot');
      await expect(both[0].page.getByText(both[0].t('lobby.bot.note'))).toBeVisible();
    });
    await play(both);
    expect((await expectOneVerifiedResult(rig, both)).scores).toHaveLength(3);
  });
});
