// The record: "The winner can see, save and verify the result". The cheat comes last with all that he sends, so no copy of the log is spoilt.
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest, resultPledge } from '../../src/dealer/attest';
import { placingOf } from '../../src/dealer/ending';
import { resultOf } from '../../src/dealer/result';
import { bodiesOf, chainOf, hush, post, sign, spareKey, whisper, write } from '../simulation/kit';
import {
  dealOf,
  pass,
  play,
  reach,
  refereeOf,
  shown,
  tableOf,
  verdictOf,
  voteOut,
  waitFor,
} from '../simulation/tables';

const contradict = (cheat, others) => {
  const [{ step, running }] = chainOf(cheat);
  const entry = sign(cheat, { kind: 'keys' }, { at: { step, running, ballot: 0 }, signer: spareKey(cheat, 1) });
  for (const guest of others) whisper(cheat, guest, entry);
};
const standing = (guest) => guest.snapshot.standings.last.people.map(({ name, place }) => `${name} ${place}`).sort();

async function check(room, ava, cheat, others, result, conflict) {
  expect(shown(ava).outcome.winners, 'she has won').toContain(0);
  expect((await verdictOf(ava.table.game.savedGame())).valid, 'she could save it').toBe(true);
  if (result) for (const guest of others) post(cheat, guest, { results: [encode(result)] });
  if (conflict) contradict(cheat, others);
  await pass(room, 5000);
  await room.open(0);
  await pass(room, 5000);
  expect(shown(ava).outcome.winners, 'she has still won').toContain(0);
  expect(ava.table.game.savedGame() !== undefined, 'she can still save it').toBe(true);
  if (!conflict) {
    const page = ava.table.game.terms.proposal.people
      .map(({ name }, seat) => `${name} ${shown(ava).places[seat]}`)
      .sort();
    expect(standing(ava), 'standings and page').toEqual(page);
  }
}
const CASES = [
  ['only a contradiction', false, true],
  ['only a filed result', true, false],
  ['both', true, true],
];

test.each(CASES)('Bijan resigns in place of his part of a drop: %s', async (_, files, conflict) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  hush(cyrus);
  await waitFor(room, 2, [ava, bijan]);
  hush(bijan, ({ steps }) => steps.task.purpose === 'stand-in');
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  bijan.table.command({ kind: 'vote', ballot: '2', yes: true });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'part').length > 0);
  await write(bijan, { kind: 'leave', how: 'concede' });
  await pass(room, 3000);
  const [{ signature }] = bodiesOf(chainOf(bijan, ava), 'part');
  const own = attest(bijan.table.identity.person, bijan.table.game.id, 'dropped', 2);
  const result = { ...resultOf(refereeOf(bijan)), drops: [{ target: 2, signatures: [signature, own, null] }] };
  await check(room, ava, bijan, [ava, cyrus], files && result, conflict);
});

test.each(CASES)('Bijan resigns in place of signing the result: %s', async (_, files, conflict) => {
  for (let seed = 1; seed <= 8; seed++) {
    const room = await tableOf(3, 'medley', seed);
    const [ava, bijan, cyrus] = room.guests;
    hush(cyrus);
    await voteOut(room, 2, [ava, bijan]);
    hush(bijan, ({ steps }) => steps.phase === 'result');
    await play(room, [ava, bijan], () => bodiesOf(chainOf(bijan, ava), 'result').length > 0);
    const placing = placingOf(dealOf(bijan));
    if (String(placing.places) !== '0,1,2') continue;
    await write(bijan, { kind: 'leave', how: 'concede' });
    await pass(room, 3000);
    const [{ signature }] = bodiesOf(chainOf(bijan, ava), 'result');
    const own = attest(
      bijan.table.identity.person,
      bijan.table.game.id,
      ...resultPledge(placing, dealOf(bijan).witnessed),
    );
    const result = {
      ...resultOf(refereeOf(bijan)),
      end: { kind: 'played', placing, signatures: [signature, own, null] },
    };
    return check(room, ava, bijan, [ava, cyrus], files && result, conflict);
  }
  throw new Error('No seed');
});
