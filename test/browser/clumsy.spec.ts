import { setTimeout as pause } from 'node:timers/promises';
import { COVERS } from '../../scenes';
import { expect, test } from './fixture';
import { PHONE } from './rig';
import { openRecord, recordAt, watchMoves } from './stored';

for (const { id } of COVERS) {
  test(`a clumsy finger finishes ${id}, and every move was named on a button that it pressed`, async ({ rig }) => {
    const visitor = await rig.visitor('Shirin', {
      ...PHONE,
      deviceScaleFactor: 1,
      settings: { speed: 2, autoPass: false },
    });
    const { page, random } = visitor;
    const sent = await watchMoves(visitor);
    const length = recordAt(id, ['person', 'easy'], ({ over }) => over).moves.length;
    await openRecord(
      visitor,
      (await rig.serve()).url,
      recordAt(id, ['person', 'easy'], ({ made }) => made.length > length - 30),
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

    let doubles = 0;
    for (let deeds = 0; deeds < 1500 && !(await visitor.isOver()); deeds++) {
      if (await page.getByRole('dialog').count()) await page.evaluate(() => history.back());
      const places = [await buttons(), await visitor.targets(), await visitor.targets('cards')];
      const some = [0, 0, 0, 1, 1, 1, 2, 3]
        .map((kind) => places[kind] ?? [anywhere()])
        .filter(({ length }) => length > 0);
      const among = some[random(some.length)];
      const { x, y } = among[random(among.length)];
      const before = (await sent()).length;
      const deed = random(8);
      if (deed === 0) {
        await touch('touchStart', { x, y });
        await pause(450);
        await touch('touchMove', { x: x + 14, y: y - 14 });
        await touch('touchEnd');
      } else if (deed < 3) {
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
    expect(Math.min(doubles, (await sent()).length)).toBeGreaterThan(4);
  });
}
