// Finality, secrecy and progress, against somebody who votes late, holds spare keys, or tells two stories.
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { bodiesOf, byHand, chainOf, hush, now, sign, spareKey, whisper, write } from '../simulation/kit';
import {
  anotherDevice,
  CLEAN,
  click,
  dealOf,
  finish,
  isolate,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
  verdictOf,
  voteOut,
  waitFor,
} from '../simulation/tables';

describe('a game is never rewound', () => {
  test('by a late lock from somebody who has played on: that is a conflict', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const at = now(bijan);
    await write(bijan, { kind: 'wish', target: 0 });
    await pass(room, 5);
    await play(room, room.guests, () => dealOf(ava).position.moves >= 3);
    await write(bijan, { kind: 'lock', target: 0 }, at);
    await pass(room, 500);
    for (const guest of [ava, cyrus])
      expect([shown(guest).halt, dealOf(guest).position.moves]).toEqual([{ kind: 'fork', name: 'Bijan' }, 3]);
  });

  test('and no card key is published until everyone has signed the result', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    hush(bijan, ({ steps }) => steps.phase === 'result');
    await play(room, room.guests, () => shown(ava).outcome && shown(cyrus).outcome);
    await pass(room, 2000);
    expect(bodiesOf(ava.table.game.document.entries, 'unseal')).toEqual([]);
  });

  test('and somebody who is cut off sees no result that a vote may yet undo', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, room.guests, () => dealOf(ava).position.moves >= 6);
    await play(room, [ava, bijan], () => room.guests.every((guest) => dealOf(guest).position.moves === 8));
    await pass(room, 100);
    // The others' answers to the last step reach Cyrus, and nothing of his reaches them.
    for (const [seat, guest] of [ava, bijan].entries()) await write(guest, { kind: 'wait', seat });
    await pass(room, 100);
    const mend = isolate(room, cyrus);
    click(
      cyrus,
      shown(cyrus).moves.find(({ kind }) => kind === 'play'),
    );
    await pass(room, 100);
    expect([refereeOf(cyrus).steps.phase, shown(cyrus).outcome]).toEqual(['result', null]);
    await voteOut(room, 2, [ava, bijan]);
    const { scores } = await finish(room, [ava, bijan]);
    mend();
    await pass(room, 3000);
    expect(shown(cyrus)).toMatchObject({ outcome: { scores }, online: { role: 'voted-out' } });
  });
});

test('whoever has locked answers nothing, even when the absent answer turns up, and the page names the silent voter', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, ava);
  const release = hush(cyrus);
  await write(cyrus, { kind: 'wish', target: 0 });
  bijan.table.command({ kind: 'stand-in', person: 0 });
  await pass(room, 500);
  const written = chainOf(bijan).length;
  click(ava);
  mend();
  await pass(room, 60_000);
  expect(chainOf(bijan)).toHaveLength(written);
  for (const guest of [ava, bijan])
    expect(shown(guest).online).toMatchObject({ purpose: 'vote', awaited: [{ name: 'Cyrus' }] });
  release();
  expect(await finish(room)).toMatchObject({ ...CLEAN, people: [{ standIn: false }, {}, {}] });
});

describe('at a table of three, a cheat who is the only path between the other two', () => {
  /** Each of the two is shown that the other holds the game up, and wishes them dropped. */
  async function betweenThem() {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
    await pass(room, 200);
    room.network.reaches = (a, b) => a === 1 || b === 1;
    Object.assign(bijan.table.network.journal, { receive() {}, tick() {} });
    click(bijan);
    await pass(room, 500);
    hush(bijan);
    ava.table.command({ kind: 'stand-in', person: 2 });
    cyrus.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 500);
    return room;
  }

  test.each([
    ['one device', 'fork', (bijan) => bijan.table.identity.device],
    ['a device for each', 'split', (bijan, victim) => spareKey(bijan, victim.node)],
  ])('gets both keys with %s only by a conflict, which stops the game when the two meet', async (_, kind, keyFor) => {
    const room = await betweenThem();
    const [ava, bijan, cyrus] = room.guests;
    for (const [victim, target] of [
      [ava, 2],
      [cyrus, 0],
    ]) {
      const signer = keyFor(bijan, victim);
      const wish = sign(bijan, { kind: 'wish', target }, { signer });
      whisper(bijan, victim, wish, sign(bijan, { kind: 'lock', target }, { signer, head: wish }));
    }
    await pass(room, 500);
    expect([ava, cyrus].flatMap((guest) => bodiesOf(chainOf(guest), 'part'))).toHaveLength(2);
    room.network.reaches = () => true;
    await pass(room, 5000);
    for (const node of [0, 2])
      expect(shown(await room.open(node))).toMatchObject({ halt: { kind, name: 'Bijan' }, outcome: null, moves: [] });
  });
});

test('somebody who tells one player that they have left has told both', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  byHand(cyrus);
  whisper(cyrus, ava, sign(cyrus, { kind: 'leave', how: 'quit' }));
  await pass(room, 5000);
  expect(await finish(room, [ava, bijan])).toMatchObject({
    valid: true,
    people: [{ standIn: false }, { standIn: false }, { standIn: true }],
  });
});

test('a staller can neither kill a vote nor restart the wait, with spare devices or with a ballot that dies', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  hush(ava);
  const { since } = shown(bijan).online.awaited[0];
  bijan.table.command({ kind: 'stand-in', person: 0 });
  for (const ballot of range(10)) {
    await pass(room, 3000);
    whisper(ava, bijan, sign(ava, { kind: 'no' }, { signer: spareKey(ava, ballot), at: { ...now(bijan), ballot } }));
  }
  await room.open(1);
  await pass(room, 1000);
  expect(shown(bijan).online.awaited).toMatchObject([{ name: 'Ava', since, remedy: 'stand-in' }]);
  cyrus.table.command({ kind: 'vote', ballot: '0', yes: true });
  expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, people: [{ standIn: true }, {}, {}] });
});

test('spare keys do not push the winner’s file past its limit', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  await finish(room);
  byHand(bijan);
  for (const signer of range(4).map((i) => spareKey(bijan, i))) {
    let head = null;
    for (const _ of range(53)) {
      head = sign(bijan, new Uint8Array(39_000), { signer, head });
      whisper(bijan, ava, head);
    }
    await pass(room, 50);
  }
  expect(ava.table.game.savedGame().length).toBeLessThan(LIMITS.gameLog * 1.5);
  expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true });
});

test('claims that are withdrawn at once cost the others only a few answers', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const written = chainOf(ava).length;
  // Bijan's own browser withdraws each claim, having no move to make.
  for (const _ of range(20)) {
    await write(bijan, { kind: 'claim', seat: 1 });
    await pass(room, 200);
    if (refereeOf(bijan).steps.values.size > 0) break;
  }
  expect(chainOf(ava).length - written).toBeLessThan(5);
});

describe('honest players', () => {
  test('who press Vote at once carry the vote', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    ava.table.stop();
    for (const { table } of [bijan, cyrus]) table.command({ kind: 'stand-in', person: 0 });
    expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, unsigned: ['Ava'] });
  });

  test('can move a seat while somebody is gone, and vote from the new device', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await waitFor(room, 2, [ava, bijan]);
    const phone = await anotherDevice(room, ava);
    ava.table.stop();
    await reach(room, () => roleOf(phone) === 'playing');
    await voteOut(room, 2, [phone, bijan]);
    expect(await finish(room, [phone, bijan])).toMatchObject({ valid: true, cheats: [] });
  });

  test('who move their seats at once at a table of two both get them', async () => {
    const room = await tableOf(2);
    const phones = [];
    for (const guest of [...room.guests]) phones.push(await anotherDevice(room, guest));
    expect(await finish(room, phones)).toMatchObject(CLEAN);
  });
});
