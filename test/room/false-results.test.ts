// Results that a cheat can put together from pledges that were really signed.
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { resultItem } from '../../src/room/results';
import { bodiesOf, chainOf, hush, post, write } from '../simulation/kit';
import { dealOf, lobbyOf, pass, play, reach, refereeOf, shown, tableOf, waitFor } from '../simulation/tables';

const winsOf = ({ snapshot }) => Object.fromEntries(snapshot.standings.rows.map(({ name, wins }) => [name, wins]));
const baseOf = (guest) => ({
  proposal: refereeOf(guest).terms.proposal,
  accepted: dealOf(guest).keys.map(({ acceptance }) => acceptance),
  drops: [...dealOf(guest).witnessed],
});

test('the concession of somebody who was replaced by a stand-in gives no win to a later quitter', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  ava.table.command({ kind: 'resign' });
  await play(room, [bijan, cyrus], () => dealOf(cyrus).exposed.has(0) && dealOf(cyrus).position.moves >= 7);
  bijan.table.command({ kind: 'abandon' });
  await pass(room, 2000);
  expect(shown(cyrus)).toMatchObject({ outcome: null, halt: { kind: 'abandoned', names: ['Bijan'] } });
  expect(winsOf(cyrus)).toEqual({});
  const [{ signature }] = bodiesOf(chainOf(bijan, ava), 'leave');
  const forged = { ...baseOf(bijan), drops: [], end: { kind: 'conceded', signatures: [signature, null, null] } };
  post(bijan, cyrus, { results: [encode(forged)] });
  await pass(room, 2000);
  for (const kind of ['claim', 'dispute']) cyrus.table.command({ kind });
  await pass(room, 2000);
  expect(winsOf(cyrus)).toEqual({});
});

test('whoever has resigned cannot erase that result with a claim', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  await waitFor(room, 2, [ava, bijan]);
  hush(bijan, ({ steps }) => steps.task.purpose === 'stand-in');
  for (const { table } of [ava, bijan]) table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'part').length > 0);
  await write(bijan, { kind: 'leave', how: 'concede' });
  await pass(room, 2000);
  expect(winsOf(ava)).toMatchObject({ Ava: 1, Bijan: 0 });
  const pledge = (...words) => attest(bijan.table.identity.person, shown(bijan).id, ...words);
  const [part] = bodiesOf(chainOf(bijan, ava), 'part');
  const drops = [{ target: 2, signatures: [part.signature, pledge('dropped', 2), null] }];
  const end = { kind: 'claimed', by: 1, signature: pledge('claim'), dispute: null };
  post(bijan, ava, { results: [encode({ ...baseOf(bijan), drops, end })] });
  await pass(room, 5000);
  expect(shown(ava).outcome.winners).toContain(0);
  expect(winsOf(ava)).toMatchObject({ Ava: 1, Bijan: 0 });
});

test('a claim by each is a dispute in the standings too', async () => {
  // Between equals a hash decides, so this takes a table at which the cheat's claim has the lower one.
  for (let seed = 1; seed <= 6; seed++) {
    const room = await tableOf(2, 'medley', seed);
    const [ava, bijan] = room.guests;
    const { id } = shown(ava);
    const base = baseOf(bijan);
    const end = { kind: 'claimed', by: 1, signature: attest(bijan.table.identity.person, id, 'claim'), dispute: null };
    bijan.table.stop();
    await pass(room, 125_000);
    ava.table.command({ kind: 'claim' });
    await pass(room, 1000);
    expect(winsOf(ava)).toEqual({ Ava: 1, Bijan: 0 });
    if (resultItem({ ...base, end }).name > ava.table.room.results.get(id).item.name) continue;
    await room.open(1);
    await pass(room, 30_000);
    ava.table.stop();
    const cyrus = await room.open();
    await pass(room, 10_000);
    post(bijan, cyrus, { results: [encode({ ...base, end })] });
    await pass(room, 10_000);
    expect(cyrus.table.room.results.get(id).finish.claim.disputed).toBe(true);
    return;
  }
  throw new Error('No table suited');
});

test('a game that was called off at step 0 is in no standings', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  const open = bijan.table.openGame.bind(bijan.table);
  bijan.table.openGame = async (id) => {
    await open(id);
    hush(bijan);
  };
  ava.table.command({ kind: 'start' });
  await reach(room, () => bijan.table.game && ava.table.game && chainOf(bijan, ava).length > 0);
  await pass(room, 20_000);
  expect(ava.snapshot).toMatchObject({ inLobby: false, game: { online: { purpose: 'keys', resigning: 'ends' } } });
  ava.table.command({ kind: 'resign' });
  await pass(room, 2000);
  expect(refereeOf(ava).end).toEqual({ kind: 'called-off' });
  const [keys, leave] = chainOf(bijan, ava).map(({ body }) => body[1]);
  const accepted = [keys.signature, attest(bijan.table.identity.person, bijan.table.game.id, 'accept')];
  const end = { kind: 'conceded', signatures: [leave.signature, null] };
  post(bijan, ava, { results: [encode({ ...baseOf(bijan), accepted, end })] });
  await pass(room, 2000);
  expect(winsOf(ava)).toEqual({});
});
