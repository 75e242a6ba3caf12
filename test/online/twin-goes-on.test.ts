// Limit: "The game stops when the two devices' entries meet." Secrecy: "A hand that is shown as secret is".
import { expect, test } from 'vitest';
import { bodiesOf, byHand, chainOf, hush, keepCopy, whisper } from '../simulation/kit';
import {
  anotherDevice,
  click,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
} from '../simulation/tables';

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
  const mute = keepCopy(bijan);
  hush(bijan);
  click(phone, cards[0]);
  await pass(room, 1000);
  return { room, phone, bijan, rest, kept, mute, cards };
}

test('the game stops when the laptop’s move reaches the phone, whose own move Bijan has seen', async () => {
  const { room, phone, bijan, kept, mute, cards } = await moved(2, 2);
  expect(
    bodiesOf(chainOf(bijan, phone), 'move').map(({ move }) => move),
    'he has seen it',
  ).toEqual([cards[0]]);
  const { step } = refereeOf(phone).agreement;
  byHand(bijan);
  whisper(bijan, phone, ...kept);
  await pass(room, 2000);
  // He forgets the phone's move, and goes on from the laptop's.
  bijan.table.stop();
  await bijan.table.idle;
  mute();
  await room.open(1);
  await pass(room, 10_000);
  await play(room, [bijan], () => refereeOf(phone).agreement.step > step + 2);
  expect(shown(phone).halt).toEqual({ kind: 'split', name: 'Ava' });
});
