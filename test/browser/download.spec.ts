import { BUDGETS, downloads } from './download';
import { expect, test } from './fixture';
import { Line } from './line';

for (const [encoding, locale, relayed] of [
  ['brotli', 'fa-IR', true],
  ['gzip', 'en-GB', false],
]) {
  test(`with ${encoding}, a guest's download keeps to its budgets, and nothing is fetched after Start`, async ({
    rig,
  }) => {
    const { name, firstMove, late } = await downloads(rig, await rig.serve(), { encoding, locale, relayed });
    expect(name).toBeGreaterThan(0);
    expect(name).toBeLessThanOrEqual(BUDGETS.name);
    expect(firstMove).toBeLessThanOrEqual(BUDGETS[encoding]);
    expect(late).toEqual([]);
  });
}

test('a name that is being typed while the table loads keeps its field, and its Enter', async ({ rig }) => {
  const served = await rig.serve();
  const line = await Line.to(rig, served.port);
  const [host, guest] = [await rig.visitor('Shirin'), await rig.visitor('Omar')];
  const link = new URL(await host.openTable(served.url, 'lost-cities'));
  link.port = line.port;
  const release = line.hold(/libsodium/);
  await guest.page.goto(link.href, { waitUntil: 'commit' });
  const field = await guest.find('textbox', 'home.name').elementHandle();
  await field.fill('Omar');
  await expect(guest.find('button', 'lobby.sit')).toBeDisabled();
  await field.press('Enter');
  const replaced = field.evaluate(
    (input) =>
      new Promise((resolve) =>
        new MutationObserver(
          () => document.querySelector('.cover canvas') && resolve(document.activeElement !== input),
        ).observe(document, { subtree: true, childList: true }),
      ),
  );
  release();
  expect(await replaced).toBe(false);
  await expect(host.find('list', 'lobby.players')).toContainText('Omar');
});
