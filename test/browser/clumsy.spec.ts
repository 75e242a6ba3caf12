import { setTimeout as pause } from 'node:timers/promises';
import { COVERS } from '../../scenes';
import { expect, test } from './fixture';
import { PHONE } from './rig';
import { openRecord, recordAt, watchMoves } from './stored';

for (const { id } of COVERS) {
  test(`a clumsy finger plays a whole game of ${id}, and every move was named on a button that it had time to read`, async ({
    rig,
  }) => {
    const visitor = await rig.visitor('Shirin', {
      ...PHONE,
      deviceScaleFactor: 1,
      settings: { speed: 2, autoPass: false },
    });
    const { page, random } = visitor;
    const sent = await watchMoves(visitor);
    await openRecord(
      visitor,
      (await rig.serve()).url,
      recordAt(id, ['person', 'easy'], () => true),
    );
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const felt = await page.locator('.canvas').boundingBox();
    const anywhere = () => ({ x: felt.x + random(felt.width), y: felt.y + random(felt.height) });
    const buttons = () =>
      page
        .locator('.proposal .primary, .ours:not(:has(.proposal)) .moves button:not(.tucked)')
        .evaluateAll((all) =>
          all
            .map((it) => it.getBoundingClientRect())
            .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
        );

    /** Waits a little for the next cue or change of a button. */
    const change = () =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
            watcher.observe(document.querySelector('.dock') ?? document.body, {
              subtree: true,
              childList: true,
              characterData: true,
            });
            setTimeout(() => resolve(watcher.disconnect()), 400);
          }),
      );
    let doubles = 0;
    for (let deeds = 0; deeds < 6000 && !(await visitor.isOver()); deeds++) {
      if (await page.getByRole('dialog').count()) await page.evaluate(() => history.back());
      // Half the time it waits for what is new, or a game would take it all day.
      if (random(2)) await page.waitForFunction(() => !document.querySelector('.game [data-settling=true]'));
      const places = [await buttons(), await visitor.targets(), await visitor.targets('cards')];
      const some = [0, 0, 0, 1, 1, 1, 2, 3]
        .map((kind) => places[kind] ?? [anywhere()])
        .filter(({ length }) => length > 0);
      const among = some[random(some.length)];
      const { x, y } = among[random(among.length)];
      const before = (await sent()).length;
      const deed = random(10);
      if (deed === 0) {
        await touch('touchStart', { x, y });
        await pause(random(2) * 450);
        const [angle, slip] = [random(628) / 100, 12 + random(13)];
        await touch('touchMove', { x: x + slip * Math.cos(angle), y: y + slip * Math.sin(angle) });
        await touch('touchEnd');
      } else if (deed === 1) {
        await change();
        await visitor.tap((await buttons())[0] ?? { x, y });
      } else if (deed < 4) {
        await Promise.all([
          touch('touchStart', { x, y }),
          touch('touchEnd'),
          pause(90).then(() => [touch('touchStart', { x, y }), touch('touchEnd')]),
        ]);
        await pause(60);
        doubles++;
      } else await visitor.tap({ x, y });
      expect((await sent()).length - before).toBeLessThanOrEqual(1);
    }
    await expect(visitor.result).toBeVisible();
    expect((await sent()).filter(({ named }) => named === null)).toEqual([]);
    expect(await page.evaluate(() => window.youngest)).toBeGreaterThan(400);
    expect(Math.min(doubles, (await sent()).length)).toBeGreaterThan(4);
  });
}
