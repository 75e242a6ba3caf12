// "only by a conflict, which stops the game when those two meet"; "Once the others meet, every page and the standings show the same one result".
import { expect, test } from 'vitest';
import { hush, keepCopy } from '../simulation/kit';
import { pass, play, reach, refereeOf, shown, tableOf, voteOut } from '../simulation/tables';

test.each(['resigns', 'plays on and signs no result'])(
  'Ava and Cyrus show one ending, when Bijan drops each with the other and %s',
  async (how) => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await pass(room, 1000);
    const restore = keepCopy(bijan);
    const endWith = async (guest, target) => {
      await voteOut(room, target, [guest, bijan]);
      await pass(room, 1000);
      if (how === 'resigns') bijan.table.command({ kind: 'resign' });
      else {
        hush(bijan, ({ steps }) => steps.phase === 'result');
        await play(room, [guest, bijan], () => Boolean(shown(guest).outcome));
      }
      await reach(room, () => Boolean(shown(guest).outcome));
      await pass(room, 1000);
      for (const { table } of [guest, bijan]) table.stop();
      await bijan.table.idle;
    };
    ava.table.stop();
    await endWith(cyrus, 0);
    restore();
    await room.open(1);
    await room.open(0);
    await pass(room, 5000);
    await endWith(ava, 2);
    await room.open(0);
    await room.open(2);
    await pass(room, 30_000);
    for (const guest of [ava, cyrus]) {
      expect(refereeOf(guest).ledger.conflict, 'they have met').toBeDefined();
    }
    const page = (guest) => ({ places: shown(guest).places, halt: shown(guest).halt });
    expect(page(cyrus)).toEqual(page(ava));
  },
);
