// Finality: "a final result never change[s]". A claim "counts until the other disputes it, and then for nobody".
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { hush, post } from '../simulation/kit';
import { dealOf, pass, play, reach, refereeOf, shown, tableOf } from '../simulation/tables';

test('the loser has no win to claim, when the winner’s page closes before it signs', async () => {
  const room = await tableOf(2);
  const releases = room.guests.map((guest) => hush(guest, ({ steps }) => steps.phase === 'result'));
  await play(room, room.guests, () => room.guests.every((guest) => refereeOf(guest).steps.phase === 'result'));
  const { state, open } = dealOf(room.guests[0]).position;
  const { winners } = room.guests[0].table.game.terms.game.outcome(state, open);
  expect(winners).toHaveLength(1);
  const [won] = winners;
  const loser = room.guests[1 - won];
  room.guests[won].table.stop();
  releases[1 - won]();
  await pass(room, 130_000);
  expect(shown(loser).online.awaited.map(({ remedy }) => remedy)).toEqual([null]);
  loser.table.command({ kind: 'claim' });
  await pass(room, 3000);
  expect(loser.table.room.results.finishes).toEqual([]);
  expect(shown(loser)).toMatchObject({ outcome: { winners }, online: { final: false } });
  await room.open(won);
  await pass(room, 30_000);
  expect(shown(loser)).toMatchObject({ outcome: { winners }, online: { final: true } });
});

test('a claim that is disputed in the room alone counts for nobody on the claimant’s page too', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  await play(room, [ava], () => shown(ava).onTurn.includes(1));
  bijan.table.stop();
  await pass(room, 130_000);
  ava.table.command({ kind: 'claim' });
  await pass(room, 2000);
  await room.open(1);
  const { id } = ava.table.game;
  await reach(room, () => bijan.table.room.results.signed(id));
  const result = bijan.table.room.results.signed(id);
  post(bijan, ava, {
    results: [
      encode({ ...result, end: { ...result.end, dispute: attest(bijan.table.identity.person, id, 'dispute') } }),
    ],
  });
  await pass(room, 10_000);
  expect(ava.table.room.results.finishes[0].claim.disputed).toBe(true);
  expect({ outcome: shown(ava).outcome, disputed: shown(ava).online.claim.disputed }).toEqual({
    outcome: null,
    disputed: true,
  });
});
