// Blame: "No honest player is [named]". The record: "The winner can see, save and verify the result".
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { playedOn } from '../../src/dealer/result';
import { bodiesOf, chainOf, hush, post } from '../simulation/kit';
import { pass, play, reach, refereeOf, shown, tableOf, voteOut } from '../simulation/tables';

test.each([
  ['nobody files anything', -1],
  ['Bijan, who keeps back his signature, files it without the drop', 1],
  ['Cyrus, who was voted out, files it without the drop while Bijan is slow', 2],
])('honest Ava is not named for signing the one true result, when %s', async (_, who) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  hush(cyrus);
  await voteOut(room, 2, [ava, bijan]);
  const release = hush(bijan, ({ steps }) => steps.phase === 'result');
  await play(room, [ava, bijan], () => Boolean(shown(ava).outcome));
  await reach(room, () => room.guests.every((guest) => bodiesOf(chainOf(guest, ava), 'result').length > 0));
  expect(ava.table.game.savedGame(), 'she can save it now').toBeDefined();
  const cheat = room.guests[who];
  if (cheat) {
    const [{ placing, signature }] = bodiesOf(chainOf(cheat, ava), 'result');
    const signatures = [signature, null, null];
    signatures[who] = attest(cheat.table.identity.person, cheat.table.game.id, 'result', placing);
    const result = { ...playedOn(refereeOf(cheat)), drops: [], end: { kind: 'played', placing, signatures } };
    for (const guest of room.guests) if (guest !== cheat) post(cheat, guest, { results: [encode(result)] });
  }
  await pass(room, 2000);
  if (who !== 1) release();
  await pass(room, 10_000);
  await room.open(0);
  await pass(room, 5000);
  for (const guest of [ava, who === 1 ? cyrus : bijan]) {
    expect(refereeOf(guest).spurned, 'the log has no contradiction').toEqual([]);
    expect(shown(guest).overruled, 'who is named').toBeUndefined();
    expect(guest.table.game.savedGame() !== undefined, 'can save').toBe(true);
  }
});
