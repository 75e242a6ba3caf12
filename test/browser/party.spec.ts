import { isolate } from '../../src/ui/voice';
import { expectAccessible } from './accessible';
import { expect, test } from './fixture';
import { Lan } from './lan';
import { illegible, shoot } from './look';
import { PHONE } from './rig';
import { play, playUntilTurnOf, startGame } from './visitor';

const NAMES = ['Shirin', 'Omar', 'دارا', 'Kian', 'Mina', 'Alexandria Montgomery', 'رؤیا', 'Bahram', 'Pari'];
const SIZES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];

async function expectLegible(screen, state) {
  for (const size of SIZES) {
    await screen.page.setViewportSize(size);
    await expect.poll(() => illegible(screen), { message: state }).toEqual([]);
  }
  await shoot(screen, `screen-${state}-${screen.language}`);
}

const inGame = (visitor) => expect(visitor.page.locator('.game:not(:has(.result)) .moves')).toBeAttached();

for (const [way, locale] of [
  ['direct', 'en-GB'],
  ['with UDP blocked', 'fa-IR'],
]) {
  test(`six people and a screen play two rounds of two games on a LAN, ${way}, and the creator goes home`, {
    tag: '@namespace',
  }, async ({ rig }) => {
    const lan = await Lan.make(rig);
    const machine = await lan.machine();
    if (way !== 'direct') machine.drop('meta l4proto udp');
    const screen = await machine.visitor('TV', { locale });
    rig.canvas = false;
    const people = [];
    for (const name of NAMES.slice(0, 6))
      people.push(await machine.visitor(name, { locale, viewport: { width: 390, height: 844 } }));
    const [host, ...guests] = people;
    const link = await host.openTable(lan.url, 'lost-cities');
    await host.find('checkbox', 'open.list').check();
    await screen.page.goto(lan.url);
    await screen.press('screen.link');
    for (const guest of guests) await guest.sitDown(link);
    await expect(screen.find('region', 'standings.title').getByRole('listitem')).toHaveCount(6);
    await expectLegible(screen, 'gathering');
    await host.setOption('party.rounds', '2');

    await host.press('party.everyone');
    for (const visitor of people) await inGame(visitor);
    await play(people, { moves: 45 });
    await expect(screen.find('region', 'screen.others').getByRole('listitem')).toHaveCount(4);
    const shown = screen.find('list', 'lobby.players').locator('span');
    const before = await shown.allTextContents();
    await screen.page.keyboard.press('ArrowRight');
    await expect(shown).not.toHaveText(before);
    await screen.tableLoaded();
    await expect(screen.status).toContainText(screen.t('screen.turn', { names: '' }).trim());
    await expectLegible(screen, 'playing');
    await play(people);
    await expect(screen.find('region', 'party.upcoming').getByRole('listitem')).toHaveCount(3);
    await expectLegible(screen, 'between');
    await shoot(guests[0], `party-result-${guests[0].language}`);

    await host.press('party.rest');
    await expect(screen.find('region', 'party.upcoming').getByRole('list')).not.toContainText('Shirin');
    await host.page.close();
    await guests[0].find('combobox', 'result.choose').selectOption('meeple-circus');
    await expect(guests[1].find('combobox', 'result.choose')).toHaveValue('meeple-circus');
    await guests[1].press('party.next');
    for (const visitor of guests) await inGame(visitor);
    await play(guests);
    await expect(screen.page.locator('.champion')).toBeVisible();
    await expectLegible(screen, 'champion');
    await shoot(guests[0], `party-champion-${guests[0].language}`);
    await expectAccessible(guests[0], 'the end of a party');
    const rows = await screen.standings();
    expect(rows).toHaveLength(6);
    for (const visitor of guests) await expect.poll(() => visitor.standings()).toEqual(rows);
    const stored = await screen.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await result(indexedDB.open('dorehami'));
      const counts = await Promise.all(
        [...database.objectStoreNames].map((name) => result(database.transaction(name).objectStore(name).count())),
      );
      return [counts, localStorage.getItem('dorehami/profile')];
    });
    expect(stored).toEqual([[0, 0, 0], null]);
  });
}

test('a party that follows another game has standings of its own, says so, and shows its host the crowning', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const phone = { ...PHONE, deviceScaleFactor: 1 };
  const [host, omar, screen] = [
    await rig.visitor('Shirin', { ...phone, settings: { speed: 2 } }),
    await rig.visitor('Omar'),
    await rig.visitor('TV', { locale: 'fa-IR', viewport: SIZES[1] }),
  ];
  const link = await startGame(url, 'lost-cities', [host, omar], async () => {
    await host.press('screen.show');
    await screen.page.goto(await host.find('textbox', 'screen.link').inputValue());
    await shoot(host, 'screen-from-phone');
    await host.closeDialog();
  });
  await screen.tableLoaded();
  await screen.page.waitForTimeout(10_000);
  const late = await rig.visitor('Alexandria Montgomery', { ...phone, locale: 'fa-IR' });
  await late.page.goto(link);
  await expect(late.find('button', 'late.seat')).toBeVisible();
  await expectAccessible(late, 'a latecomer');
  await shoot(late, 'latecomer');
  await late.find('textbox', 'home.name').fill(late.name);
  const greeted = screen.page.waitForFunction(
    (name) => document.querySelector('.arrivals').textContent.includes(name),
    late.name,
  );
  await late.press('late.seat');
  await greeted;
  await expectLegible(screen, 'greeting');
  await expect(late.page.locator('.late')).toContainText(late.t('late.seated'));
  await playUntilTurnOf(omar, [host, omar]);
  await omar.resign();
  await expect(host.result).toContainText(host.t('party.afresh'));

  await host.press('party.everyone');
  const all = [host, omar, late];
  for (const visitor of all) await inGame(visitor);
  await playUntilTurnOf(host, all);
  await shoot(host, 'round-introduction');
  await expect(host.page.locator('.ours:not(:has(.introduction, .cueing))')).toBeVisible();
  await play([host], { moves: 1 });
  await playUntilTurnOf(host, all);
  expect(await host.page.locator('.introduction').count()).toBe(0);

  await host.resign();
  await expect(host.result).toContainText(host.t('party.apart'));
  await host.press('party.end');
  await host.confirm('party.end');
  await expect(host.page.locator('.champion')).toBeInViewport();
  await shoot(host, 'crowning-phone');
  await host.press('result.lobby');
  const played = async () => (await host.standings()).find((row) => row.startsWith('Shirin')).split(' ')[2];
  for (const [span, games] of [
    ['standings.tonight', '2'],
    ['standings.party', '1'],
  ]) {
    await host.press(span);
    await expect(host.find('button', span)).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(played).toBe(games);
  }
  await host.press('standings.ever');
  await shoot(host, 'spans-phone');
});

test('one leaves without a word and one goes home, the screen says so, and the rest go on to a title on a tie', async ({
  rig,
}) => {
  const { url } = await rig.serve();
  const screen = await rig.visitor('TV', { viewport: SIZES[1] });
  rig.canvas = false;
  const small = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, locale: 'fa-IR' };
  const people = [];
  for (const name of NAMES.slice(0, 4)) people.push(await rig.visitor(name, small));
  const link = await people[0].openTable(url, 'lost-cities');
  const sleeper = await rig.visitor(NAMES[4]);
  await sleeper.sitDown(link);
  await expect(people[0].find('list', 'lobby.players').getByRole('listitem')).toHaveCount(2);
  await sleeper.page.goto('about:blank');
  await people[0].find('checkbox', 'open.list').check();
  await screen.page.goto(url);
  await expect(screen.find('button', 'screen.link')).toBeVisible();
  for (const key of ['ArrowDown', 'Enter']) await screen.page.keyboard.press(key);
  for (const guest of people.slice(1)) await guest.sitDown(link);
  await expect(screen.find('list', 'lobby.players').getByRole('listitem')).toHaveCount(5);
  for (const visitor of people)
    await expect(visitor.find('list', 'lobby.players').getByRole('listitem')).toHaveCount(5);
  await expect(people[0].page.locator('.deal-without')).toHaveText(
    people[0].t('party.deal-without', { names: isolate(sleeper.name), count: 1 }),
  );
  await people[0].setOption('party.rounds', '3');
  await people[0].page.locator('.deal-without').scrollIntoViewIfNeeded();
  await shoot(people[0], 'deal-without-lobby');
  await people[0].page.locator('.deal-without').click();
  for (const visitor of people) await inGame(visitor);
  await expect(people[0].find('button', 'table.menu')).toBeInViewport({ ratio: 1 });
  for (const width of [390, 375, 360, 320]) {
    await people[0].page.setViewportSize({ width, height: 568 });
    await expect(people[0].page.locator('header:has(.series) button').last()).toBeInViewport({ ratio: 1 });
  }
  await shoot(people[0], 'party-bar');

  await screen.tableLoaded();
  const names = await screen.page.locator('.players').textContent();
  const [[leaver, first], [quitter, second]] = [true, false].map((isShown) =>
    people.filter(({ name }) => names.includes(name) === isShown),
  );
  for (const pair of [
    [leaver, first],
    [quitter, second],
  ])
    await playUntilTurnOf(pair[0], pair);
  await leaver.press('leave.button');
  await shoot(leaver, 'go-home');
  await leaver.press('leave.home');
  await expect(screen.find('region', 'screen.others').getByRole('img')).toBeVisible();
  await expectLegible(screen, 'one-ended');
  await quitter.page.goto('about:blank');
  await expect(screen.page.locator('footer')).toContainText(new RegExp(`${quitter.name}.* is away`));
  await quitter.page.goto(link);
  await inGame(quitter);
  await quitter.resign();
  await expect(screen.find('region', 'party.upcoming')).toContainText(new RegExp(`Sitting out: .?${leaver.name}`));
  await expectLegible(screen, 'resting');
  await expect(first.result).toContainText(first.t('prompt.round-over'));
  for (const key of ['party.next', 'party.rest', 'party.end'])
    await expect(first.find('button', key)).toBeInViewport({ ratio: 1 });
  await shoot(first, 'party-result-small');
  await second.press('result.lobby');
  await expect(second.find('button', 'party.next')).toBeInViewport({ ratio: 1 });
  await shoot(second, 'party-lobby-small');

  // Three end on a point and a win each, and the one who now sits out has had the weakest rival.
  await first.press('party.rest');
  await expect(screen.find('region', 'party.upcoming').getByRole('listitem')).toHaveCount(1);
  await first.press('party.next');
  for (const visitor of [second, quitter]) await inGame(visitor);
  await playUntilTurnOf(second, [second, quitter]);
  await second.resign();
  await expect.poll(async () => (await quitter.standings()).filter((row) => row.includes(' ۱ ۲ '))).toHaveLength(2);
  await quitter.press('party.end');
  await quitter.confirm('party.end');
  await expect(quitter.result.locator('.podium').first()).toBeInViewport({ ratio: 0.9 });
  await shoot(quitter, 'crowning-small');
  await expect(screen.page.locator('.crowning')).toContainText(screen.t('party.by-rivals'));
  await expectLegible(screen, 'tie');

  await quitter.press('party.everyone');
  await expect(screen.page.locator('.overdue')).toHaveText(screen.t('party.late', { names: isolate(sleeper.name) }));
  await expectLegible(screen, 'late');
});

test.describe('nine people', () => {
  test.use({ canvas: false });

  test('see the link, each other and Start without scrolling, and get to their first moves with a name and one tap', async ({
    rig,
  }) => {
    const { url } = await rig.serve();
    const people = [await rig.visitor(NAMES[0]), await rig.visitor(NAMES[1], { locale: 'fa-IR' })];
    const link = await people[0].openTable(url, 'meeple-circus');
    const expectInView = async (count) => {
      for (const visitor of people.slice(0, 2)) {
        const cushions = visitor.find('list', 'lobby.players').getByRole('listitem');
        await expect(cushions).toHaveCount(count);
        for (const size of [
          { width: 390, height: 844 },
          { width: 1366, height: 768 },
        ]) {
          await visitor.page.setViewportSize(size);
          await visitor.page.evaluate(() => scrollTo(0, 0));
          for (const part of [
            visitor.find('textbox', 'lobby.link'),
            visitor.find('button', 'lobby.start'),
            ...(await cushions.all()),
          ])
            await expect(part).toBeInViewport({ ratio: 0.99 });
          await shoot(visitor, `lobby-${count}-${size.width}-${visitor.language}`);
        }
      }
    };
    await people[1].sitDown(link);
    await expectInView(2);
    for (const name of NAMES.slice(2)) {
      people.push(await rig.visitor(name));
      await people.at(-1).sitDown(link);
    }
    await expectInView(9);
    await expectAccessible(people[1], 'a crowded lobby');
    await people[0].press('party.everyone');
    for (const visitor of people) await inGame(visitor);
    const moved = new Set();
    await play(people, {
      until: () => moved.size === 9,
      move: async (visitor) => (await visitor.moveByButton()) && moved.add(visitor),
    });
    expect(moved.size).toBe(9);
  });
});
