// Progress: a cheat can't keep one honest player from fetching a move that only the other has.
import { expect, test } from 'vitest';
import { makePlayed } from '../../src/dealer/choosing';
import { range } from '../../src/engine/lists';
import { byHand, now, sign, spareKey, tell, whisper } from '../simulation/kit';
import { dealOf, deviceOf, pass, play, shown, tableOf } from '../simulation/tables';

async function onBijan() {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
  await pass(room, 1000);
  const card = shown(bijan).moves.find(({ kind }) => kind === 'play');
  const move = { kind: 'move', ...makePlayed(dealOf(bijan), bijan.table.game.player.me, 1, 1, card) };
  byHand(bijan);
  const { step } = now(ava);
  const far = (i) => ({ ...now(bijan), step: 1_000_000 + i });
  return { room, ava, bijan, cyrus, move, far, goesOn: () => room.until(() => now(ava).step > step, 40_000) };
}

test('by putting it behind padding, and answering her own requests at the last moment', async () => {
  const { room, ava, bijan, cyrus, move, far, goesOn } = await onBijan();
  const document = bijan.table.game.id;
  bijan.table.network.journal.receive = (from, message) => {
    if (from !== deviceOf(ava) || message.kind !== 'have') return;
    for (const after of [2000, 4000, 6000, 8000])
      room.network.after(after, () => tell(bijan, ava, { kind: 'update', document, update: Uint8Array.of(0, 0) }));
    room.network.after(9800, () =>
      tell(bijan, ava, { kind: 'supplied', document, next: 0, total: 1, serial: message.serial }),
    );
  };
  tell(bijan, ava, { kind: 'digest', document, digest: new Uint8Array(32), total: 1e6 });
  await pass(room, 1000);
  let head = bijan.table.game.document.chain(deviceOf(bijan)).at(-1);
  for (const i of range(100)) {
    head = sign(bijan, { kind: 'later', pad: new Uint8Array(900) }, { at: far(i), head });
    whisper(bijan, cyrus, head);
  }
  whisper(bijan, cyrus, sign(bijan, move, { head }));
  expect(await goesOn()).toBe(true);
});

test('by keeping her a few entries ahead, so that the other seems to be catching up', async () => {
  const { room, ava, bijan, cyrus, move, far, goesOn } = await onBijan();
  const signer = spareKey(bijan, 'stream');
  const stream = [];
  const burst = () => {
    if (stream.length > 400) return;
    whisper(bijan, cyrus, ...stream.slice(-8));
    for (const _ of range(8))
      stream.push(sign(bijan, { kind: 'later' }, { signer, head: stream.at(-1) ?? null, at: far(stream.length) }));
    whisper(bijan, ava, ...stream.slice(-8));
    room.network.after(1000, burst);
  };
  room.network.after(1900 - (room.network.now % 1000), burst);
  await pass(room, 4000);
  whisper(bijan, cyrus, sign(bijan, move));
  expect(await goesOn()).toBe(true);
});
