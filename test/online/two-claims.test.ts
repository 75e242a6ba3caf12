// Limit: "Once the others meet, every page and the standings show the same one result, or none."
import { expect, test } from 'vitest';
import { hush, keepCopy, write } from '../simulation/kit';
import { pass, play, reach, refereeOf, shown, tableOf, voteOut } from '../simulation/tables';

test('pages and standings agree, when Bijan drops each with the other, signs no result, and each claims', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  const endWith = async (guest, target) => {
    await voteOut(room, target, [guest, bijan]);
    await pass(room, 1000);
    hush(bijan, ({ steps }) => steps.phase === 'result');
    await play(room, [guest, bijan], () => Boolean(shown(guest).outcome));
    bijan.table.stop();
    await pass(room, 130_000);
    await write(guest, { kind: 'leave', how: 'claim' });
    await reach(room, () => guest.table.room.results.finishes.length > 0);
    await pass(room, 3000);
    guest.table.stop();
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
    const standings = guest.table.room.view.rows.filter(({ wins }) => wins > 0).map(({ name }) => name);
    const page = (shown(guest).outcome?.winners ?? []).map((seat) => shown(guest).seats[seat].name);
    expect(standings, 'winners in the standings and on the page').toEqual(page);
  }
});
