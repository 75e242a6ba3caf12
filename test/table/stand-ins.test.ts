import { expect, test, vi } from 'vitest';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { votesOn } from './kit';
import {
  click,
  finish,
  hush,
  isolate,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  shown,
  sittingOf,
  tableOf,
  voteOut,
  waitFor,
  write,
} from './tables';

/** For each seat, whether this guest can read any of its hand. */
const readable = (guest) =>
  sittingOf(guest).position.state.hands.map((hand) =>
    hand.some((card) => sittingOf(guest).deck.known[card] !== HIDDEN),
  );
const partsIn = ({ table }) => table.game.document.entries.filter(({ body }) => body.kind === 'part');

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
  expect(sittingOf(bijan).events).toEqual([{ ...move, seat: 0 }]);
});

test('no key part is published until all have voted yes, and one no ends the ballot', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, cyrus);
  await waitFor(room, 2, [ava, bijan]);
  ava.table.command({ kind: 'stand-in', person: 2 });
  await pass(room, 3000);
  expect(shown(ava).online).toMatchObject({ purpose: 'vote', awaited: [{ name: 'Bijan' }] });
  bijan.table.command({ kind: 'vote', ballot: shown(bijan).online.ballot.id, yes: false });
  mend();
  expect(await finish(room)).toMatchObject({ valid: true, unsigned: [] });
  expect(partsIn(ava)).toEqual([]);
});

test('a flood of motions costs the others only a few votes, and the game goes on', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const { sitting, running } = refereeOf(cyrus);
  const past = { step: sitting.step, running };
  await play(room, room.guests, () => sittingOf(bijan).position.moves > 0);
  await pass(room, 100);
  let flooding = true;
  hush(cyrus, () => flooding);
  for (const round of range(100))
    await write(cyrus, { kind: 'vote', motion: { kind: 'stand-in', person: 0, round }, yes: true }, past);
  flooding = false;
  await pass(room, 1000);
  const chain = ava.table.game.document.chain(bijan.table.signer.author);
  expect(chain.filter(({ body }) => body.kind === 'vote' || body.kind === 'onward').length).toBeLessThan(2);
  expect(refereeOf(ava).ballots.size).toBe(100);
  expect(await finish(room)).toMatchObject({ valid: true, unsigned: [] });
});

test("whoever has seen the absent player's answer refuses, whatever they click, and passes it on", async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, bijan);
  click(ava);
  await pass(room, 100);
  ava.table.stop();
  bijan.table.command({ kind: 'stand-in', person: 0 });
  await pass(room, 100);
  const [motion] = refereeOf(bijan).ballots.keys();
  cyrus.table.command({ kind: 'vote', ballot: motion, yes: true });
  mend();
  await pass(room, 5000);
  expect(votesOn(refereeOf(bijan), refereeOf(bijan).ballots.get(motion))).toEqual([true, false]);
  expect(sittingOf(bijan).position.moves).toBe(1);
  expect(partsIn(bijan)).toEqual([]);
});

test('whoever has voted yes goes no further, even when the absent answer turns up', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  isolate(room, cyrus);
  await waitFor(room, 2, [ava, bijan]);
  const { step } = sittingOf(ava);
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.ballot);
  isolate(room, bijan);
  bijan.table.command({ kind: 'vote', ballot: shown(bijan).online.ballot.id, yes: true });
  await reach(room, () => refereeOf(ava).awaited.length === 0, 6000);
  await pass(room, 500);
  expect(sittingOf(ava).step).toBe(step);
  room.network.reaches = () => true;
  expect(await finish(room, [ava, bijan])).toMatchObject({ valid: true, cheats: [] });
});

test('a yes from someone who has played on does not rewind the game', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const at = { step: sittingOf(ava).step, running: refereeOf(ava).running };
  const { player } = bijan.table.game;
  player.voter.next = () => undefined;
  const phone = await room.open(2, undefined, ava.table.seatPass());
  await reach(room, () => refereeOf(bijan).ballots.size > 0);
  phone.table.stop();
  await play(room, [ava, bijan], () => sittingOf(ava).position.moves === 2);
  await write(bijan, { kind: 'vote', motion: [...refereeOf(bijan).ballots.values()][0].motion, yes: true }, at);
  await pass(room, 100);
  expect([sittingOf(ava).position.moves, shown(ava).online.standing]).toEqual([2, 'playing']);
});

test('a second leaver opens no hand of the two who remain, and they cannot vote on each other', async () => {
  const room = await tableOf(4);
  const [ava, bijan, cyrus, dara] = room.guests;
  dara.table.stop();
  await voteOut(room, 3, [cyrus, ava, bijan]);
  await reach(room, () => [ava, bijan, cyrus].every((guest) => sittingOf(guest).roster.escrow));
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
  expect(shown(ava).online.awaited).toMatchObject([{ name: 'Bijan', replaceable: false }]);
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

test("a bot's chance comes from its runner's seed, so that nobody can re-run it on each possible hand", async () => {
  const room = await lobbyOf(1);
  const [{ table }] = room.guests;
  const think = vi.spyOn(table.host, 'think');
  table.command({ kind: 'add-bot', level: 'random' });
  await room.start();
  await play(room, room.guests, () => think.mock.calls.length > 0);
  // The keys in the log stay as they were.
  table.game.player.me.secrets.seed = new Uint8Array(32);
  await finish(room);
  expect(new Set(think.mock.calls.map(([{ seed }]) => seed)).size).toBe(2);
});

test('two people and a bot split no keys, since one part would be the whole', async () => {
  const room = await lobbyOf(2);
  room.guests[0].table.command({ kind: 'add-bot', level: 'random' });
  await pass(room, 100);
  await room.start();
  expect(await finish(room)).toMatchObject({ valid: true, players: ['Ava', 'Bijan', null] });
  expect(room.guests[0].table.game.document.entries.filter(({ body }) => body.kind === 'split')).toEqual([]);
});

test('leaving between commit and reveal does not change the choice', async () => {
  const room = await tableOf(3, 'meeple-circus');
  const [ava, bijan, cyrus] = room.guests;
  hush(cyrus, ({ task }) => task.purpose === 'reveal');
  await play(room, room.guests, () => room.guests.some((guest) => shown(guest).onTurn.length === 3));
  await pass(room, 100);
  const choice = shown(cyrus).moves.findLast(({ kind }) => kind === 'perform');
  click(cyrus, choice);
  await play(room, [ava, bijan], () => refereeOf(ava).task.purpose === 'reveal');
  await voteOut(room, 2, [ava, bijan]);
  await pass(room, 100);
  const { events, position } = sittingOf(bijan);
  expect(events).toContainEqual({ kind: 'performed', seat: 2, faces: choice.cards.map((card) => position.open[card]) });
});

test("leaving after seeing the others' dice values earns no new roll", async () => {
  const rolls = [];
  for (const leaves of [false, true]) {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await room.start();
    hush(cyrus, ({ task }) => leaves && task.purpose === 'dice');
    await pass(room, 500);
    if (leaves) await voteOut(room, 2, [ava, bijan]);
    await reach(room, () => sittingOf(ava).rolls === 1);
    rolls.push(sittingOf(ava).position.state.rolls);
  }
  expect(rolls[1]).toEqual(rolls[0]);
});

test('a leaver who moved and gave up while cut off is not blamed, ends nothing, and takes the seat back', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  const mend = isolate(room, ava);
  click(ava);
  ava.table.command({ kind: 'abandon' });
  await voteOut(room, 0, [bijan, cyrus]);
  mend();
  await pass(room, 3000);
  expect(room.guests.map((guest) => shown(guest).halt)).toEqual([null, null, null]);
  expect(shown(ava).online.standing).toBe('voted-out');
  ava.table.command({ kind: 'take-seat' });
  await reach(room, () => room.guests.every((guest) => shown(guest).seats[0].bot === null));
  expect(shown(bijan).seats[0].faceUp).toBe(true);
  expect(await finish(room)).toMatchObject({ valid: true, unsigned: [], cheats: [] });
});

test('with two people, the one who stays can end the game as abandoned, for both', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  ava.table.stop();
  await pass(room, 10_000);
  expect(shown(bijan).online.awaited).toMatchObject([{ name: 'Ava', away: true, replaceable: false }]);
  bijan.table.command({ kind: 'abandon' });
  await room.open(0);
  await pass(room, 3000);
  for (const guest of room.guests)
    expect(shown(guest)).toMatchObject({ halt: { kind: 'abandoned', name: 'Bijan' }, moves: [] });
});
