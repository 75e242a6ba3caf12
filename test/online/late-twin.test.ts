// Finality, The record. "A conflict stops the game, unless its result is final."
import { expect, test } from 'vitest';
import { byHand, chainOf, hush, keepCopy, whisper } from '../simulation/kit';
import { anotherDevice, click, finish, mayMove, pass, reach, roleOf, shown, tableOf } from '../simulation/tables';

/** Ava's laptop plays one card, which only Bijan hears and keeps to himself. It is closed for good, and her phone plays the other. */
async function moved(people, seed) {
  const room = await tableOf(people, 'medley', seed);
  const [laptop, bijan, ...rest] = room.guests;
  await pass(room, 1000);
  for (const { table } of rest) table.stop();
  const restore = keepCopy(bijan);
  hush(bijan);
  const before = chainOf(bijan, laptop).length;
  const cards = shown(laptop).moves.filter(({ kind }) => kind === 'play');
  click(laptop, cards[1]);
  await reach(room, () => chainOf(bijan, laptop).length > before);
  const kept = chainOf(bijan, laptop).slice(before);
  laptop.table.stop();
  bijan.table.stop();
  await bijan.table.idle;
  await pass(room, 1000);
  restore();
  await room.open(1);
  if (rest.length) await room.open(2);
  const phone = await anotherDevice(room, laptop);
  await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
  click(phone, cards[0]);
  await pass(room, 1000);
  return { room, phone, bijan, rest, kept };
}

async function expectKept(room, phone, outcome) {
  await pass(room, 30_000);
  await room.open(room.guests.indexOf(phone));
  await pass(room, 30_000);
  expect(shown(phone).outcome, 'she sees it').toEqual(outcome);
  expect(phone.table.game.savedGame() !== undefined, 'she can save it').toBe(true);
  expect(shown(phone).overruled?.by ?? null, 'who is named').toBeNull();
}

async function won(room, guests) {
  expect(await finish(room, guests)).toMatchObject({ valid: true, winners: [0] });
  expect(shown(guests[0]).online.final).toBe(true);
  return shown(guests[0]).outcome;
}

test.each(['stays', 'goes'])(
  'Ava keeps her final win, when Bijan shows her phone the laptop’s old move and %s',
  async (how) => {
    const { room, phone, bijan, kept } = await moved(2, 2);
    const outcome = await won(room, [phone, bijan]);
    if (how === 'goes') byHand(bijan);
    whisper(bijan, phone, ...kept);
    await pass(room, 2000);
    if (how === 'goes') bijan.table.stop();
    await expectKept(room, phone, outcome);
  },
);

test('all honest: Ava keeps her final win, when a watcher who alone heard the laptop’s last move comes back', async () => {
  const room = await tableOf(2, 'medley', 2);
  const [laptop, bijan] = room.guests;
  const watcher = await room.open();
  await reach(room, () => shown(watcher)?.onTurn.length > 0);
  bijan.table.stop();
  await pass(room, 1000);
  const cards = shown(laptop).moves.filter(({ kind }) => kind === 'play');
  click(laptop, cards[1]);
  await pass(room, 2000);
  for (const { table } of [laptop, watcher]) table.stop();
  await room.open(1);
  const phone = await anotherDevice(room, laptop);
  await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
  click(phone, cards[0]);
  const outcome = await won(room, [phone, bijan]);
  await room.open(2);
  await expectKept(room, phone, outcome);
});
