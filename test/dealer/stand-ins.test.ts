import { expect, test, vi } from 'vitest';
import { Chooser } from '../../src/dealer/chooser';
import { sightFor } from '../../src/dealer/choosing';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { BotRunner } from '../../src/online/bot-runner';
import { bodiesOf, chainOf, hush, now, write } from '../simulation/kit';
import {
  change,
  click,
  dealOf,
  finish,
  isolate,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
  voteOut,
  waitFor,
} from '../simulation/tables';

/** For each seat, whether this guest can read any of its hand. */
const readable = (guest) =>
  dealOf(guest).position.state.hands.map((hand) => hand.some((card) => dealOf(guest).deck.known[card] !== HIDDEN));
const partsIn = ({ table }) => bodiesOf(table.game.document.entries, 'part');

test("a stand-in finishes a leaver's game, and only the leaver's hand turns face up", async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const hand = shown(cyrus).view.hands[2];
  cyrus.table.stop();
  await voteOut(room, 2, [ava, bijan]);
  expect([readable(ava), readable(bijan)]).toEqual([
    [true, false, true],
    [false, true, true],
  ]);
  expect(shown(bijan).view.hands[2]).toEqual(hand);
  expect(shown(bijan).seats[2]).toMatchObject({ name: 'Cyrus', bot: 'normal', runner: 'Ava', faceUp: true });
  expect(await finish(room, [ava, bijan])).toMatchObject({ valid: true, unsigned: ['Cyrus'], cheats: [] });
});

test('a move that was waiting on the leaver is not lost to the vote, and cannot be taken back', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  const move = shown(ava).moves[1];
  click(ava, move);
  await voteOut(room, 2, [ava, bijan]);
  await pass(room, 500);
  expect(dealOf(bijan).events).toEqual([{ ...move, seat: 0 }]);
});

test('no key part is published until all have voted yes, and one no ends the ballot', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, cyrus);
  await waitFor(room, 2, [ava, bijan]);
  ava.table.command({ kind: 'stand-in', person: 2 });
  await pass(room, 3000);
  expect(shown(ava).online).toMatchObject({
    vote: { name: 'Cyrus', waitingFor: ['Bijan'] },
    awaited: [{ name: 'Cyrus' }],
  });
  bijan.table.command({ kind: 'vote', ballot: '2', yes: false });
  mend();
  expect(await finish(room)).toMatchObject({ valid: true, unsigned: [] });
  expect(partsIn(ava)).toEqual([]);
});

test('a second leaver opens no hand of the two who remain, and they cannot vote on each other', async () => {
  const room = await tableOf(4);
  const [ava, bijan, cyrus, dara] = room.guests;
  dara.table.stop();
  await voteOut(room, 3, [cyrus, ava, bijan]);
  await reach(room, () => [ava, bijan, cyrus].every((guest) => dealOf(guest).escrow.people?.length === 3));
  cyrus.table.stop();
  await voteOut(room, 2, [ava, bijan]);
  expect([readable(ava), readable(bijan)]).toEqual([
    [true, false, true, true],
    [false, true, true, true],
  ]);
  expect(shown(ava).seats.map(({ runner }) => runner)).toEqual([null, null, 'Ava', 'Ava']);
  await waitFor(room, 1, [ava]);
  ava.table.command({ kind: 'stand-in', person: 1 });
  await pass(room, 500);
  expect(shown(ava).online.awaited).toMatchObject([{ name: 'Bijan', remedy: 'claim' }]);
  expect(await finish(room, [ava, bijan])).toMatchObject({ valid: true, unsigned: ['Cyrus', 'Dara'] });
});

test.each([
  ['someone who stays', 0, [false, true, true, false]],
  ['the leaver', 2, [false, true, true, true]],
])('a bot that is run by %s plays on, and is face up only with its runner', async (_, runner, seen) => {
  const room = await lobbyOf(3);
  const [ava, bijan, cyrus] = room.guests;
  room.guests[runner].table.command({ kind: 'add-bot', level: 'random' });
  await pass(room, 100);
  await room.start();
  await pass(room, 500);
  cyrus.table.stop();
  await voteOut(room, 2, [ava, bijan]);
  expect(readable(bijan)).toEqual(seen);
  expect(await finish(room, [ava, bijan])).toMatchObject({ valid: true, cheats: [] });
});

test('two people and a bot split no keys, since one part would be the whole', async () => {
  const room = await lobbyOf(2);
  room.guests[0].table.command({ kind: 'add-bot', level: 'random' });
  await pass(room, 100);
  await room.start();
  expect(await finish(room)).toMatchObject({ valid: true, players: ['Ava', 'Bijan', null] });
  expect(bodiesOf(room.guests[0].table.game.document.entries, 'split')).toEqual([]);
});

test('leaving between commit and reveal does not change the choice', async () => {
  const room = await tableOf(3, 'meeple-circus');
  const [ava, bijan, cyrus] = room.guests;
  hush(cyrus, ({ steps }) => steps.task.purpose === 'reveal');
  await play(room, room.guests, () => room.guests.some((guest) => shown(guest).onTurn.length === 3));
  await pass(room, 100);
  const choice = shown(cyrus).moves.findLast(({ kind }) => kind === 'perform');
  click(cyrus, choice);
  await play(room, [ava, bijan], () => refereeOf(ava).steps.task.purpose === 'reveal');
  await voteOut(room, 2, [ava, bijan]);
  await pass(room, 100);
  const { events, position } = dealOf(bijan);
  expect(events).toContainEqual({ kind: 'performed', seat: 2, faces: choice.cards.map((card) => position.open[card]) });
});

test("leaving after seeing the others' dice values earns no new roll", async () => {
  const rolls = [];
  for (const leaves of [false, true]) {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await room.start();
    hush(cyrus, ({ steps }) => leaves && steps.task.purpose === 'dice');
    await pass(room, 500);
    if (leaves) await voteOut(room, 2, [ava, bijan]);
    await reach(room, () => dealOf(ava).rolls === 1);
    rolls.push(dealOf(ava).position.state.rolls);
  }
  expect(rolls[1]).toEqual(rolls[0]);
});

test('with two people, the one who stays can end the game as abandoned, for both', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  ava.table.stop();
  await pass(room, 10_000);
  expect(shown(bijan).online.awaited).toMatchObject([{ name: 'Ava', awaySince: expect.any(Number), remedy: 'claim' }]);
  bijan.table.command({ kind: 'abandon' });
  await room.open(0);
  await pass(room, 3000);
  for (const guest of room.guests)
    expect(shown(guest)).toMatchObject({ halt: { kind: 'abandoned', names: ['Bijan'] }, moves: [] });
});

test("a bot's chance comes from its runner's secret, so that nobody can re-run it on each possible hand", async () => {
  const room = await tableOf(2);
  const { terms, referee } = room.guests[0].table.game;
  const seeds = [1, 1, 2].map((byte) => {
    const think = vi.fn(() => new Promise(() => {}));
    new BotRunner(new Uint8Array(32).fill(byte), new Chooser(), think, () => {}).prompt({
      playable: terms,
      position: referee.deal.position,
      running: '',
      levelAt: (seat) => (seat === 0 ? 'easy' : null),
      sightOf: (seat) => sightFor(referee.deal, seat),
    });
    return think.mock.calls[0][0].seed;
  });
  expect([seeds[0] === seeds[1], seeds[1] === seeds[2]]).toEqual([true, false]);
});

test('a leaver who moved while cut off is not blamed, gets the seat back face up, and votes no more', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, ava);
  click(ava);
  await voteOut(room, 0, [bijan, cyrus]);
  mend();
  await reach(room, () => roleOf(ava) === 'voted-out');
  expect(room.guests.map((guest) => shown(guest).halt)).toEqual([null, null, null]);
  ava.table.command({ kind: 'take-seat' });
  await play(room, room.guests, () => room.guests.every((guest) => shown(guest).seats[0].bot === null));
  expect(shown(bijan).seats[0].faceUp).toBe(true);
  expect(await finish(room)).toMatchObject({ valid: true, cheats: [], people: [{ standIn: true }, {}, {}] });
});

test('of three, one has come back from a stand-in and another leaves: the third can claim the win', async () => {
  const room = await tableOf(3, 'smash-up');
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, ava);
  await voteOut(room, 0, [bijan, cyrus]);
  mend();
  await reach(room, () => roleOf(ava) === 'voted-out');
  ava.table.command({ kind: 'take-seat' });
  await play(room, room.guests, () => roleOf(ava) === 'playing');
  cyrus.table.stop();
  await waitFor(room, 2, [ava, bijan]);
  expect([ava, bijan].map((guest) => shown(guest).online.awaited[0].remedy)).toEqual(['no-say', 'claim']);
  bijan.table.command({ kind: 'claim' });
  expect(await finish(room, [bijan, ava])).toMatchObject({ valid: true, ending: 'claimed', winners: [1] });
});

test('a vote that somebody never answers holds nobody, and that voter can be voted on in turn', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  bijan.table.stop();
  await waitFor(room, 1, [ava, cyrus]);
  ava.table.command({ kind: 'stand-in', person: 1 });
  await reach(room, () => shown(cyrus).online.vote?.asksUs);
  cyrus.table.stop();
  await room.open(1);
  await voteOut(room, 2, [ava, bijan]);
  expect(await finish(room, [ava, bijan])).toMatchObject({ valid: true, unsigned: ['Cyrus'] });
});

test('a flood of wishes costs the others nothing, and the game goes on', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const written = chainOf(bijan).length;
  for (const ballot of range(100)) await write(cyrus, { kind: 'wish', target: 0 }, { ...now(cyrus), ballot });
  await pass(room, 1000);
  expect(chainOf(ava, bijan)).toHaveLength(written);
  expect(await finish(room)).toMatchObject({ valid: true, unsigned: [] });
});

test('whoever holds up the dealing does not spend the next player’s clock', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await change(room, ava, { clock: 60 });
  for (const { table } of [bijan, cyrus]) table.command({ kind: 'ready' });
  await room.start();
  await play(room, room.guests, () => mayMove(cyrus));
  const release = hush(cyrus, ({ steps }) => steps.task.purpose !== 'move');
  click(cyrus);
  await pass(room, 58_000);
  expect(shown(bijan).online.awaited).toMatchObject([{ name: 'Cyrus' }]);
  release();
  await reach(room, () => room.guests.every(mayMove));
  const { since } = shown(bijan).online.awaited[0];
  expect(room.network.now - since).toBeLessThan(1000);
  await pass(room, 20_000);
  await room.open(1);
  expect(shown(bijan).online.awaited[0]).toMatchObject({ name: 'Ava', since, remedy: expect.any(String) });
});
