// Progress: a vote that every voter wants passes, and no page is left waiting for somebody whom it doesn't ask.
import { expect, test } from 'vitest';
import { bodiesOf, chainOf, hush, now, write } from '../simulation/kit';
import { dealOf, dealt, lobbyOf, pass, play, reach, shown, voteOut } from '../simulation/tables';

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
