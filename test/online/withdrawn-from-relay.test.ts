// Secrecy: "A hand that is shown as secret is". Limit: "The game stops when the two devices' entries meet."
import { expect, test } from 'vitest';
import { bodiesOf, byHand, chainOf, hush, keepCopy, whisper } from '../simulation/kit';
import {
  anotherDevice,
  click,
  dealt,
  deviceOf,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
} from '../simulation/tables';

test('the game stops when the laptop’s move reaches the phone, whose own move Bijan has read on a relay', async () => {
  const room = await lobbyOf(2, 'medley', 2, 1);
  await room.start();
  await dealt(room);
  const [laptop, bijan] = room.guests;
  await pass(room, 1000);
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
  const phone = await anotherDevice(room, laptop);
  await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
  const forget = keepCopy(bijan);

  // He drops his link, and reads the relay without a word.
  bijan.table.stop();
  room.network.reaches = () => false;
  await room.open(1);
  hush(bijan);
  bijan.table.network.relays.send = () => false;
  await pass(room, 60_000);
  const key = deviceOf(phone);
  click(phone, cards[0]);
  await pass(room, 20_000);
  expect(
    bodiesOf(chainOf(bijan, phone), 'move').map(({ move }) => move),
    'he has seen it',
  ).toEqual([cards[0]]);

  const { step } = refereeOf(phone).agreement;
  byHand(bijan);
  room.network.reaches = () => true;
  await reach(room, () => bijan.table.network.mesh.linked().includes(key), 120_000);
  whisper(bijan, phone, ...kept);
  await pass(room, 2000);
  expect(phone.table.keyring.withdrawn, 'withdrawn, though it was published').toEqual([]);
  // He forgets the phone's move, and goes on from the laptop's.
  bijan.table.stop();
  await bijan.table.idle;
  forget();
  await room.open(1);
  await pass(room, 10_000);
  await play(room, [bijan], () => refereeOf(phone).agreement.step > step + 2);
  expect(refereeOf(phone).agreement.step, 'the step that the game has reached').toBeLessThanOrEqual(step + 1);
  expect(shown(phone).halt).toEqual({ kind: 'split', name: 'Ava' });
});
