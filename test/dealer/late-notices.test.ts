import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { placingOf } from '../../src/dealer/ending';
import { hush, now, post, sign, spareKey, whisper } from '../simulation/kit';
import { dealOf, pass, play, refereeOf, shown, tableOf, verdictOf } from '../simulation/tables';

test.each([
  ['only signs the result in the room', true, false],
  ['only contradicts himself afterwards', false, true],
  ['does both', true, true],
])('of two, the winner can save her whole log, when the loser %s', async (_, files, contradicts) => {
  const room = await tableOf(2);
  const releases = room.guests.map((guest) => hush(guest, ({ steps }) => steps.phase === 'result'));
  await play(room, room.guests, () => room.guests.every((guest) => refereeOf(guest).steps.phase === 'result'));
  const placing = placingOf(dealOf(room.guests[0]));
  const [won] = placing.winners;
  const [winner, loser] = [room.guests[won], room.guests[1 - won]];
  releases[won]();
  await pass(room, 1000);
  expect(await verdictOf(winner.table.game.savedGame())).toMatchObject({ valid: true, winners: [won] });

  const { terms, deal, steps } = refereeOf(loser);
  const own = attest(loser.table.identity.person, terms.id, 'result', placing);
  const result = {
    proposal: terms.proposal,
    accepted: deal.keys.map(({ acceptance }) => acceptance),
    drops: [],
    end: { kind: 'played', placing, signatures: [0, 1].map((person) => steps.signatures.get(person) ?? own) },
  };
  if (files) post(loser, winner, { results: [encode(result)] });
  // Two votes in a ballot that will never be held.
  const at = { ...now(loser), ballot: 9 };
  const votes = [{ kind: 'no' }, { kind: 'lock', target: won }];
  if (contradicts)
    whisper(loser, winner, ...votes.map((vote, i) => sign(loser, vote, { at, signer: spareKey(loser, i) })));
  await pass(room, 2000);
  expect(refereeOf(winner).placing).toEqual(placing);
  expect.soft(shown(winner).overruled, 'her page calls her copy spoilt').toBeUndefined();
  const file = winner.table.game.savedGame();
  expect(file && (await verdictOf(file))).toMatchObject({ valid: true, winners: [won] });
});

test.each([
  ['by itself', false],
  ['with a vote at step 0 of a later ballot', true],
])('a leaving at step 0 counts for nothing in the middle of a game, %s', async (_, votes) => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const here = now(bijan);
  const send = async (key, body, at) => {
    whisper(bijan, ava, sign(bijan, body, { signer: spareKey(bijan, key), at: { ...here, ...at } }));
    await pass(room, 1000);
    return shown(ava).halt?.kind ?? 'live';
  };
  const seen = [await send(0, { kind: 'leave', how: 'quit' }, { step: 0 })];
  seen.push(await send(1, { kind: 'no' }, { ballot: 5, ...(votes && { step: 0 }) }));
  seen.push(await send(2, { kind: 'no' }, { ballot: 6 }));
  expect(seen).toEqual(['live', 'live', 'live']);
});
