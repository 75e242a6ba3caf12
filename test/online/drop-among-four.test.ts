import { expect, test } from 'vitest';
import { bodiesOf, byHand, chainOf, now, sign, spareKey, whisper } from '../simulation/kit';
import { click, dealOf, pass, play, reach, refereeOf, shown, tableOf, verdictOf } from '../simulation/tables';

test('a drop that a double vote showed to one of four yields to the final result on every page, and gives no key away', async () => {
  const room = await tableOf(4, 'medley', 2);
  const [ava, bijan, cyrus, dara] = room.guests;
  for (const guest of room.guests) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  const isLast = (guest) => {
    const { part, needs } = dealOf(guest).position.state;
    return part === 9 && needs.length === 1;
  };
  expect(await play(room, room.guests, () => room.guests.every(isLast))).toBe(true);
  await pass(room, 1000);
  // Dara is slow over the last move. All wish a stand-in, and Ava and Cyrus lock.
  byHand(bijan);
  const at = now(bijan);
  const wish = sign(bijan, { kind: 'wish', target: 3 });
  for (const to of [ava, cyrus, dara]) whisper(bijan, to, wish);
  for (const { table } of [ava, cyrus]) table.command({ kind: 'stand-in', person: 3 });
  await reach(room, () => [ava, cyrus].every((one) => bodiesOf(chainOf(ava, one), 'lock').length > 0));
  await pass(room, 1000);
  // Ava hears only Bijan for a moment. He gives her his lock, and the others a no from a second device.
  room.network.reaches = (a, b) => (a !== 0 && b !== 0) || a === 1 || b === 1;
  whisper(bijan, ava, sign(bijan, { kind: 'lock', target: 3 }, { head: wish, at }));
  const signer = spareKey(bijan, 1);
  const no = sign(bijan, { kind: 'no' }, { signer, at });
  for (const to of [cyrus, dara]) whisper(bijan, to, no);
  await pass(room, 1000);
  expect(refereeOf(ava).agreement.drops).toHaveLength(1);
  expect(shown(ava).seats[3].faceUp).toBe(true);
  expect(bodiesOf(chainOf(ava), 'part')).toHaveLength(1);
  click(dara);
  await reach(room, () => refereeOf(cyrus).steps.phase === 'result');
  const body = refereeOf(cyrus).steps.task.answer(bijan.table.game.player.me, { person: 1 });
  const result = sign(bijan, body, { signer, head: no, at: now(cyrus) });
  for (const to of [cyrus, dara]) whisper(bijan, to, result);
  await reach(room, () => shown(cyrus).online.final);
  room.network.reaches = () => true;
  await pass(room, 30_000);
  const { places } = shown(cyrus);
  expect(places[3]).toBeLessThan(3);
  for (const guest of [ava, cyrus, dara]) {
    expect(shown(guest)).toMatchObject({ places, online: { final: true } });
    expect(guest.table.room.results.finishes[0].people.map(({ place }) => place)).toEqual(places);
  }
  expect(shown(ava).seats[3].faceUp).toBe(false);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true });
  expect(bodiesOf(chainOf(cyrus), 'part')).toEqual([]);
});
