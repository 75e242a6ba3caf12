// Progress: a vote that every voter wants passes, and no page is left waiting for somebody whom it doesn't ask.
import { expect, test } from 'vitest';
import { bodiesOf, byHand, chainOf, hush, now, sign, spareKey, whisper, write } from '../simulation/kit';
import { click, dealOf, dealt, lobbyOf, pass, play, reach, shown, tableOf, voteOut } from '../simulation/tables';

async function onCyrus(people, relays = 0) {
  const room = await lobbyOf(people, 'medley', 1, relays);
  await room.start();
  await dealt(room);
  const voters = room.guests.toSpliced(2, 1);
  await play(room, voters, () => room.guests.every((guest) => String(shown(guest).onTurn) === '2'));
  await pass(room, 1000);
  return { room, voters, cyrus: room.guests[2] };
}

const isOut = (guest) => dealOf(guest).members[2].out;
const vote = ({ table }, yes) => table.command({ kind: 'vote', ballot: '2', yes });

test.each([0, 1])('the first vote passes though two voters have no link, with %i relays', async (relays) => {
  const { room, voters, cyrus } = await onCyrus(4, relays);
  const [ava, ...others] = voters;
  room.network.reaches = (a, b) => !others.every(({ node }) => node === a || node === b);
  cyrus.table.stop();
  await pass(room, 60_000);
  ava.table.command({ kind: 'stand-in', person: 2 });
  for (const guest of others) {
    await reach(room, () => shown(guest).online.vote?.asksUs);
    await pass(room, 6000);
    vote(guest, true);
  }
  await pass(room, 6000);
  expect([voters.map(isOut), now(ava).ballot]).toEqual([[true, true, true], 1]);
});

test('a voter is asked about a resigner, once her page has stopped wishing unasked', async () => {
  const { room, voters, cyrus } = await onCyrus(3);
  const [ava, bijan] = voters;
  const release = hush(bijan);
  cyrus.table.command({ kind: 'resign' });
  await pass(room, 2000);
  for (let locks = 0; locks < 3; locks++) {
    await write(bijan, { kind: 'wish', target: 2 });
    await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > locks);
    await write(bijan, { kind: 'no' });
    await pass(room, 2000);
  }
  await write(bijan, { kind: 'wish', target: 2 });
  release();
  await pass(room, 30_000);
  expect(shown(ava).online.vote).toMatchObject({ asksUs: true, waitingFor: ['Ava'] });
  vote(ava, true);
  await reach(room, () => voters.every(isOut));
});

test('a resigner gets a stand-in unasked, though a voter had chosen to wait for him', async () => {
  const { room, voters, cyrus } = await onCyrus(3);
  const [ava, bijan] = voters;
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  vote(bijan, false);
  await pass(room, 2000);
  expect(isOut(ava)).toBe(false);
  cyrus.table.command({ kind: 'resign' });
  await reach(room, () => voters.every(isOut));
});

test('a wish that was taken back does not become a lock', async () => {
  const { room, voters } = await onCyrus(3);
  const [ava, bijan] = voters;
  ava.table.command({ kind: 'stand-in', person: 2 });
  await pass(room, 2000);
  vote(ava, false);
  await pass(room, 2000);
  vote(bijan, true);
  await pass(room, 5000);
  expect([isOut(ava), bodiesOf(chainOf(ava), 'no').length]).toEqual([false, 1]);
});

test('one of two keyholders cannot use up ballots alone', async () => {
  const { room, voters, cyrus } = await onCyrus(3);
  const [ava, bijan] = voters;
  await voteOut(room, 2, voters);
  cyrus.table.command({ kind: 'take-seat' });
  await play(room, voters, () => !isOut(ava));
  const { ballot } = now(ava);
  for (const ahead of [0, 1, 2]) await write(bijan, { kind: 'no' }, { ...now(bijan), ballot: ballot + ahead });
  await pass(room, 5000);
  expect([bodiesOf(chainOf(ava, bijan), 'no').length, now(ava).ballot]).toEqual([3, ballot]);
});

test('a dawdler who holds every slot of a step cannot outrun a vote by closing it with nothing', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  for (const guest of [ava, cyrus]) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
  await pass(room, 1000);
  hush(bijan);
  const steps = [];
  for (const kind of ['claim', 'wait', 'claim', 'wait', 'claim']) {
    const { step } = now(ava);
    await write(bijan, { kind, seat: 1 });
    await pass(room, 100);
    steps.push(now(ava).step - step);
  }
  expect(steps).toEqual([1, 1, 1, 1, 0]);
  expect(shown(ava).online.awaited).toMatchObject([{ name: 'Bijan' }]);
  await voteOut(room, 1, [ava, cyrus]);
});

test("a cheat's stream of entries does not count against the voters who pass it on", async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
  await pass(room, 1000);
  const { network } = room;
  network.weather = { ...network.weather, delay: [3, 3] };
  byHand(bijan);
  const streams = [ava, cyrus].map((to) => ({ to, signer: spareKey(bijan, to.node), head: null }));
  const start = network.now;
  let toldCyrus = 0;
  // For 0.8 s in every five Ava always has news, and Cyrus has a few entries that she lacks.
  const trickle = () => {
    if (network.now - start > 55_000) return;
    const phase = (network.now + 20) % 5000;
    const isHisTurn = phase < 120 && network.now - toldCyrus >= 30;
    if (isHisTurn) toldCyrus = network.now;
    for (const one of phase > 800 ? [] : isHisTurn ? streams : streams.slice(0, 1)) {
      one.head = sign(bijan, { kind: 'demur', target: 0 }, { signer: one.signer, head: one.head });
      whisper(bijan, one.to, one.head);
    }
    network.after(5, trickle);
  };
  trickle();
  expect(await room.until(() => [ava, cyrus].some(({ table }) => table.network.mesh.strikes.size > 0), 55_000)).toBe(
    false,
  );
  for (const { table } of [ava, cyrus]) table.command({ kind: 'stand-in', person: 1 });
  await reach(room, () => dealOf(ava).members[1].out, 10_000);
});
