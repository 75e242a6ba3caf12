import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { byHand } from '../simulation/kit';
import { arrive, deal, openScreen, partyAt, partyOf, playRound, roughNight } from '../simulation/party';
import { change, dealOf, dealt, hasFinished, keyOf, pass, play, reach, roleOf, shown } from '../simulation/tables';

const pointsAt = (guest) => partyAt(guest).rows.map(({ name, points, place }) => [name, points, place]);
const total = (guest) => partyAt(guest).rows.reduce((sum, { points }) => sum + points, 0);
const matesOf = (room, guest) => room.guests.filter((other) => shown(other)?.id === shown(guest).id);

test('nine people play three rounds with one press each, and then have a champion', async () => {
  const room = await partyOf(9);
  const { guests } = room;
  expect(guests[3].snapshot.prompt).toEqual({ kind: 'crowd', count: 9 });
  guests[0].table.command({ kind: 'rounds', rounds: 3 });
  await pass(room, 1000);
  for (const host of guests.slice(0, 3)) {
    const round = await deal(room, host);
    await reach(room, () => guests.every((guest) => guest.snapshot.stage === 'playing'));
    await dealt(room);
    expect(guests.map((guest) => shown(guest).seats.length)).toEqual(range(9).map(() => 3));
    await playRound(room, guests, round);
    await pass(room, 3000);
  }
  expect(partyAt(guests[8])).toMatchObject({ isOver: true, round: 3 });
  expect(total(guests[8])).toBe(13.5);
  for (const guest of guests) expect(pointsAt(guest)).toEqual(pointsAt(guests[0]));
  guests[0].table.command({ kind: 'rounds', rounds: 0 });
  await pass(room, 1000);
  expect(guests[4].snapshot).toMatchObject({ party: { isOver: true }, deal: { after: 0 } });
});

test('the odd one out plays a bot for half a point, which then falls to somebody else', async () => {
  const room = await partyOf(3, 'lost-cities');
  const odd = [];
  for (const _ of range(2)) {
    const round = await deal(room, room.guests[0]);
    await playRound(room, room.guests, round);
    await pass(room, 1000);
    odd.push(room.guests.find((guest) => shown(guest).seats.some(({ bot }) => bot)).node);
    expect(total(room.guests[0])).toBe(1.5 * round);
  }
  expect(odd[0]).not.toBe(odd[1]);
});

test('a bye that is resigned is worth its half point too', async () => {
  const room = await partyOf(3, 'lost-cities');
  await deal(room, room.guests[0]);
  await dealt(room);
  const odd = room.guests.find((guest) => shown(guest).seats.some(({ bot }) => bot));
  odd.table.command({ kind: 'resign' });
  await pass(room, 5000);
  expect(room.guests.map(total)).toEqual([0.5, 0.5, 0.5]);
});

describe('in a party of six', () => {
  test('two presses of Next round deal one round', async () => {
    const room = await partyOf(6);
    await playRound(room, room.guests, await deal(room, room.guests[0]));
    for (const [index, { table }] of room.guests.entries())
      room.network.after(8 * index, () => table.command({ kind: 'deal', after: 1 }));
    await playRound(room, room.guests, 2);
    expect(partyAt(room.guests[0]).rows.map(({ played }) => played)).toEqual(range(6).map(() => 2));
  });

  test('a game waits for a phone that sleeps until somebody starts without it, and it is dealt in once it is back', async () => {
    const room = await partyOf(6);
    const [host, , , , , sleeper] = room.guests;
    const awake = room.guests.slice(0, 5);
    sleeper.table.stop();
    await pass(room, 15_000);
    await deal(room, host);
    await pass(room, 3000);
    const waiting = awake.filter(({ snapshot }) => snapshot.dealt);
    expect(waiting.map(({ snapshot }) => snapshot.prompt)).toEqual(
      range(2).map(() => ({ kind: 'starting', names: ['Guest 5'] })),
    );
    expect(awake.map((guest) => partyAt(guest).late)).toEqual(range(5).map(() => ['Guest 5']));
    waiting[0].table.command({ kind: 'without', people: [keyOf(sleeper)] });
    await playRound(room, awake, 1);
    await playRound(room, awake, await deal(room, host));
    await room.open(5);
    await reach(room, () => sleeper.snapshot.prompt.kind === 'round-over' && !host.snapshot.seats[5].away);
    await playRound(room, room.guests, await deal(room, host));
    expect(partyAt(host).rows.find(({ name }) => name === 'Guest 5').played).toBe(1);
  });

  test('a round goes on without a game that is stuck, whose result still counts when it comes', async () => {
    const room = await partyOf(6);
    await deal(room, room.guests[0]);
    await dealt(room);
    const stuck = matesOf(room, room.guests[0]);
    const others = room.guests.filter((guest) => !stuck.includes(guest));
    await play(room, others);
    await pass(room, 1000);
    expect(others[0].snapshot.deal.without).toHaveLength(3);
    await playRound(room, others, await deal(room, others[0]));
    await play(room, stuck);
    await pass(room, 1000);
    expect(total(others[0])).toBe(4.5);
  });

  test('who has finished can watch, and is taken from there to the next round; who sits out is left alone', async () => {
    const room = await partyOf(6);
    await deal(room, room.guests[0]);
    await dealt(room);
    const slow = matesOf(room, room.guests[0]);
    const [watcher, rester, third] = room.guests.filter((guest) => !slow.includes(guest));
    await play(room, [watcher, rester, third]);
    watcher.table.command({ kind: 'watch', game: shown(slow[0]).id });
    rester.table.command({ kind: 'rest', resting: true });
    await play(
      room,
      slow,
      () => hasFinished(slow[0]) && shown(watcher).id === shown(slow[0]).id && hasFinished(watcher),
    );
    expect(third.table.network.journal.held(shown(slow[0]).id)).toBeUndefined();
    await pass(room, 1000);
    await playRound(room, room.guests, await deal(room, third));
    const played = (guest) => partyAt(third).rows.find(({ person }) => person === keyOf(guest)).played;
    expect([played(watcher), played(rester)]).toEqual([2, 1]);
  });

  test('two who have come late start a game of their own while the others play theirs', async () => {
    const room = await partyOf(6);
    await deal(room, room.guests[0]);
    await dealt(room);
    const late = [await arrive(room), await arrive(room)];
    await pass(room, 1000);
    expect(late[0].snapshot.prompt.kind).toBe('round-on');
    late[0].table.command({ kind: 'start', company: late[0].snapshot.company });
    await dealt(room, late);
    await play(room, late);
    expect([shown(late[1]).seats.length, partyAt(late[0]).rows]).toEqual([2, []]);
  });

  test('a game on the side leaves alone those who sit out, unless it is theirs and they press', async () => {
    const room = await partyOf(6);
    await playRound(room, room.guests, await deal(room, room.guests[0]));
    const resters = room.guests.slice(0, 2);
    for (const { table } of resters) table.command({ kind: 'rest', resting: true });
    for (const { table } of resters) table.command({ kind: 'lobby' });
    await pass(room, 1000);
    await deal(room, room.guests[2]);
    await pass(room, 3000);
    await dealt(room, room.guests.slice(2));
    const late = [await arrive(room), await arrive(room)];
    await pass(room, 1000);
    expect(resters[0].snapshot).toMatchObject({ prompt: { kind: 'resting' } });
    late[0].table.command({ kind: 'start', company: late[0].snapshot.company });
    await dealt(room, late);
    await pass(room, 1000);
    resters[0].table.command({ kind: 'start', company: resters[0].snapshot.company });
    await pass(room, 3000);
    expect(resters[1].snapshot).toMatchObject({ inLobby: true, prompt: { kind: 'needs-ready' } });
    resters[1].table.command({ kind: 'ready' });
    await dealt(room, resters);
    for (const pair of [late, resters]) expect(matesOf(room, pair[0]).map(keyOf)).toEqual(pair.map(keyOf));
  });

  test('a clock that somebody switches on between rounds needs Ready', async () => {
    const room = await partyOf(6);
    const [host, guest] = room.guests;
    await playRound(room, room.guests, await deal(room, host));
    await change(room, host, { clock: 60 });
    await deal(room, host);
    await pass(room, 5000);
    expect(guest.snapshot).toMatchObject({ inLobby: true, prompt: { kind: 'needs-ready' } });
    for (const { table } of room.guests) table.command({ kind: 'ready' });
    await playRound(room, room.guests, 2);
  });
});

test('a party of ten finishes three rounds through comings, goings, reloads, relays and a cheat', async () => {
  const standings = await roughNight(10, 1);
  expect(standings[0].length).toBeGreaterThan(10);
  for (const rows of standings) expect(rows).toEqual(standings[0]);
});

test('in a crowd a player keeps at most eight links, though everybody else watches their game', async () => {
  const room = await partyOf(15, 'large-medley');
  await deal(room, room.guests[0]);
  await dealt(room);
  const slow = matesOf(room, room.guests[0]);
  const others = room.guests.filter((guest) => !slow.includes(guest));
  await play(room, others);
  for (const { table } of others) table.command({ kind: 'watch', game: shown(slow[0]).id });
  await pass(room, 30_000);
  const links = room.guests.map(({ table }) => table.network.mesh.linked().length);
  expect(Math.max(...links)).toBeLessThanOrEqual(LIMITS.crowd);
  expect(room.guests.flatMap(({ snapshot }) => snapshot.seats.filter(({ away }) => away))).toEqual([]);
  await play(room, slow, () =>
    room.guests.every((guest) => shown(guest).id === shown(slow[0]).id && hasFinished(guest)),
  );
  expect(others.every(hasFinished)).toBe(true);
});

describe('a screen', () => {
  test('shows a game and the scores of the others, but holds no hand and writes nothing', async () => {
    const room = await partyOf(4, 'lost-cities');
    const people = [...room.guests];
    const screen = await openScreen(room);
    for (const command of [
      { kind: 'sit', name: 'TV' },
      { kind: 'say', text: 'Hello' },
      { kind: 'deal', after: 0 },
    ])
      screen.table.command(command);
    await deal(room, people[0]);
    await dealt(room, people);
    await reach(room, () => screen.snapshot.games.length === 2);
    screen.table.command({ kind: 'watch', game: screen.snapshot.games[0].id });
    await play(room, people, () => people.every((guest) => dealOf(guest).position.moves > 8));
    await pass(room, 1000);
    expect(screen.snapshot.games.map(({ scores }) => scores.length)).toEqual([2, 2]);
    const { position, deck } = dealOf(screen);
    expect(position.moves).toBeGreaterThan(8);
    expect(deck.known).toEqual(position.open);
    expect(roleOf(screen)).toBe('watching');
    expect(people[0].table.room.records.all).toHaveLength(4);
    expect(screen.vault.documents.size).toBe(0);
    const [resigner, winner] = people.filter((guest) => shown(guest).id !== shown(screen).id);
    resigner.table.command({ kind: 'resign' });
    await reach(room, () => partyAt(screen).ended.length > 0);
    const [{ id, people: placed }] = partyAt(screen).ended;
    expect([id, placed.find(({ won }) => won).name]).toEqual([shown(winner).id, winner.snapshot.me.name]);
  });

  test('and many watchers do not keep a returning player from their game', async () => {
    const room = await partyOf(2);
    const players = [...room.guests];
    await room.start();
    await dealt(room);
    players[1].table.stop();
    for (const index of range(24)) {
      const onlooker = await (index % 2 ? openScreen(room) : room.open());
      await pass(room, 300);
      if (onlooker.table.game) byHand(onlooker);
    }
    await room.open(1);
    expect(await play(room, players)).toBe(true);
  });
});

test('a week later a group opens in its lobby, and those who have come are dealt in, though one had sat out', async () => {
  const room = await partyOf(4, 'lost-cities');
  await playRound(room, room.guests, await deal(room, room.guests[0]));
  room.guests[3].table.command({ kind: 'rest', resting: true });
  await pass(room, 3000);
  for (const { table } of room.guests) table.stop();
  room.clockError = 7 * 86_400_000;
  const both = [await room.open(0), await room.open(3)];
  await pass(room, 20_000);
  expect(both.map(({ snapshot }) => snapshot.inLobby)).toEqual([true, true]);
  await deal(room, both[0]);
  await dealt(room, both);
  expect(
    shown(both[0])
      .seats.map(({ name }) => name)
      .sort(),
  ).toEqual(['Guest 3', 'Host']);
});
