// A final result, against a player who signs more after the end.
import { describe, expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { placingOf } from '../../src/dealer/ending';
import { resultOf } from '../../src/dealer/result';
import { range } from '../../src/engine/lists';
import { resultItem } from '../../src/room/results';
import { bodiesOf, byHand, chainOf, hush, now, post, sign, spareKey, whisper, write } from '../simulation/kit';
import {
  click,
  dealOf,
  deviceOf,
  finish,
  isolate,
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

const pointsOf = ({ snapshot }) =>
  Object.fromEntries(snapshot.standings.rows.map(({ name, points }) => [name, points]));
const momentOf = ({ step, running, body: [ballot] }) => ({ step, running, ballot });

/** A spare device whose key sorts before its person's real one. */
const earlyKey = (guest) =>
  range(500)
    .map((i) => spareKey(guest, i))
    .find(({ key }) => key < deviceOf(guest));

/** Other answers to steps that this guest has answered, as one chain of a spare device. */
function rivals(guest, originals) {
  const signer = earlyKey(guest);
  let head = null;
  return originals.map((original, n) => {
    const { seat } = original.body[1];
    head = sign(
      guest,
      { kind: 'other', n, ...(seat !== undefined && { seat }) },
      { signer, head, at: momentOf(original) },
    );
    return head;
  });
}

async function trickle(room, from, to, entries) {
  for (const [i, entry] of entries.entries()) {
    whisper(from, to, entry);
    if (i % 20 === 19) await pass(room, 1000);
  }
  await pass(room, 1000);
}

describe('answers that contradict a finished game', () => {
  test.each([10, 200])('leave the saved game valid: %i of them', async (count) => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    byHand(bijan);
    await trickle(room, bijan, ava, rivals(bijan, Array(count).fill(chainOf(bijan).at(-1))));
    expect(refereeOf(ava).spurned).toHaveLength(Math.min(count, 16));
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true });
  });

  test.each([10, 64])('leave the result after a reload: %i of them, and then one to an early step', async (count) => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { scores } = await finish(room);
    byHand(bijan);
    const chain = chainOf(bijan);
    await trickle(room, bijan, ava, rivals(bijan, [...Array(count).fill(chain.at(-1)), chain[2]]));
    // IndexedDB gives a game's entries by author and number, where the memory vault gives them as they came.
    const { id } = shown(ava);
    const order = (key) => key.replace(/\d+$/, (seq) => seq.padStart(6, '0'));
    const stored = [...ava.vault.documents.get(id)].sort(([a], [b]) => (order(a) < order(b) ? -1 : 1));
    ava.vault.documents.set(id, new Map(stored));
    await room.open(0);
    await pass(room, 3000);
    expect(shown(ava)).toMatchObject({ outcome: { scores }, halt: null });
  });

  test('do not hide the result from somebody who returns later', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await voteOut(room, 2, [ava, bijan]);
    const { scores } = await finish(room, [ava, bijan]);
    byHand(bijan);
    const [rival] = rivals(bijan, [chainOf(bijan).findLast(({ body }) => body[1].kind === 'move')]);
    const mend = isolate(room, ava);
    await room.open(2);
    await pass(room, 1000);
    whisper(bijan, cyrus, rival);
    await pass(room, 1000);
    mend();
    await pass(room, 60_000);
    expect(chainOf(cyrus, ava)).toHaveLength(chainOf(ava).length);
    expect(shown(cyrus)).toMatchObject({ outcome: { scores }, halt: null });
  });
});

describe('a game has one final result', () => {
  /** Cyrus is cut off as he makes the last move, and signs the result. The others vote him out, and finish. */
  async function twoEndings() {
    const room = await tableOf(3, 'medley', 2);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, room.guests, () => dealOf(ava).position.moves >= 6);
    await play(room, [ava, bijan], () => room.guests.every((guest) => dealOf(guest).position.moves === 8));
    await pass(room, 100);
    for (const [seat, guest] of [ava, bijan].entries()) await write(guest, { kind: 'wait', seat });
    await pass(room, 100);
    const mend = isolate(room, cyrus);
    click(
      cyrus,
      shown(cyrus).moves.find(({ kind }) => kind === 'play'),
    );
    await pass(room, 100);
    const placing = placingOf(dealOf(cyrus));
    const at = now(cyrus);
    await voteOut(room, 2, [ava, bijan]);
    await finish(room, [ava, bijan]);
    expect(placing.places).not.toEqual(shown(ava).places);
    const signature = attest(bijan.table.identity.person, shown(bijan).id, 'result', placing);
    return { room, mend, placing, at, signature };
  }

  test('in the standings, though a voter later signs the ending that the drop undid', async () => {
    const { room, mend, placing, signature } = await twoEndings();
    const [ava, bijan] = room.guests;
    mend();
    await pass(room, 20_000);
    const before = pointsOf(ava);
    const real = resultOf(refereeOf(bijan));
    const [theirs] = bodiesOf(chainOf(bijan, room.guests[2]), 'result');
    // Nobody checks the place of whoever didn't sign, so it serves to win the tie between two final results.
    const forged = range(256)
      .map((n) => ({
        ...real,
        drops: [],
        end: { kind: 'played', placing, signatures: [new Uint8Array(64).fill(n), signature, theirs.signature] },
      }))
      .find((one) => resultItem(one).name < resultItem(real).name);
    post(bijan, ava, { results: [encode(forged)] });
    await pass(room, 5000);
    expect(pointsOf(ava)).toEqual(before);
  });

  test('on two honest pages, though a voter shows that signature to whoever was dropped', async () => {
    const { room, mend, placing, at, signature } = await twoEndings();
    const [ava, bijan, cyrus] = room.guests;
    byHand(bijan);
    isolate(room, ava);
    await pass(room, 15_000);
    whisper(bijan, cyrus, sign(bijan, { kind: 'result', placing, signature }, { signer: spareKey(bijan, 0), at }));
    await pass(room, 1000);
    mend();
    await pass(room, 60_000);
    const finals = [ava, cyrus]
      .filter((guest) => shown(guest).online.final)
      .map((guest) => String(shown(guest).places));
    expect([...new Set(finals)]).toHaveLength(1);
  });
});

test('a ballot that died is no drop in the standings', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const wake = hush(cyrus);
  await waitFor(room, 2, [ava, bijan]);
  const release = hush(bijan);
  const at = now(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > 0);
  await write(bijan, { kind: 'no' });
  release();
  wake();
  const { moves } = dealOf(ava).position;
  await play(room, room.guests, () => dealOf(ava).position.moves > moves);
  hush(bijan);
  ava.table.command({ kind: 'resign' });
  await pass(room, 500);
  await write(bijan, { kind: 'leave', how: 'quit' });
  await pass(room, 2000);
  expect(shown(cyrus).outcome.winners).toContain(2);
  const before = pointsOf(cyrus);

  const [lock] = bodiesOf(chainOf(bijan, ava), 'lock');
  const own = attest(bijan.table.identity.person, shown(bijan).id, 'lock', 0, 2, at.running);
  const drops = [{ ballot: 0, target: 2, running: at.running, signatures: [lock.signature, own, null] }];
  post(bijan, cyrus, { results: [encode({ ...resultOf(refereeOf(bijan)), drops })] });
  await pass(room, 5000);
  expect(pointsOf(cyrus)).toEqual(before);
});
