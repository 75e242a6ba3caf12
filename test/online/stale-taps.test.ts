// Secrecy: a tap for a stand-in holds for the wait that its page showed, and a cheat can't spend it on a later one.
import { expect, test } from 'vitest';
import { bodiesOf, chainOf, hush, write } from '../simulation/kit';
import { click, dealOf, isolate, pass, play, reach, shown, tableOf } from '../simulation/tables';

const card = (guest) => shown(guest).moves.find(({ kind }) => kind === 'play');

/** Bijan wishes, locks and cuts in, so that for a moment the step waits for the target's "wait". */
async function ambush(room, target) {
  const bijan = room.guests[1];
  hush(bijan);
  await write(bijan, { kind: 'wish', target });
  await write(bijan, { kind: 'lock', target });
  await pass(room, 200);
  await write(bijan, { kind: 'claim', seat: 1 });
  await pass(room, 3000);
}

test('a tap does not outlast a secret choice', async () => {
  const room = await tableOf(3);
  const [ava, , cyrus] = room.guests;
  await play(room, room.guests, () => room.guests.some((guest) => dealOf(guest).position.moves === 3));
  await pass(room, 1000);
  const mend = isolate(room, cyrus);
  click(ava, card(ava));
  await pass(room, 30_000);
  ava.table.command({ kind: 'stand-in', person: 2 });
  await pass(room, 1000);
  expect(bodiesOf(chainOf(ava), 'wish')).toHaveLength(1);
  mend();
  await pass(room, 20_000);
  click(cyrus, card(cyrus));
  await pass(room, 5000);
  await ambush(room, 2);
  expect([bodiesOf(chainOf(ava), 'lock'), shown(cyrus).online.role]).toEqual([[], 'playing']);
});

test('a yes that crosses a move is no vote during the next turn', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  bijan.table.command({ kind: 'stand-in', person: 0 });
  await reach(room, () => shown(cyrus).online.vote?.asksUs);
  click(ava, card(ava));
  await pass(room, 5000);
  cyrus.table.command({ kind: 'vote', ballot: '0', yes: true });
  await ambush(room, 0);
  expect([bodiesOf(chainOf(cyrus), 'lock'), shown(ava).online.role]).toEqual([[], 'playing']);
});

test('a tap on an earlier step is no wish, though the game waits for the same person', async () => {
  const room = await tableOf(3);
  const [, bijan] = room.guests;
  await pass(room, 1000);
  const { step } = shown(bijan).online;
  const wishes = [];
  for (const tapped of [step - 1, step]) {
    bijan.table.command({ kind: 'stand-in', person: 0, step: tapped });
    await pass(room, 1000);
    wishes.push(bodiesOf(chainOf(bijan), 'wish').length);
  }
  expect(wishes).toEqual([0, 1]);
});
