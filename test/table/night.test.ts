import { describe, expect, test } from 'vitest';
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { range } from '../../src/engine/lists';
import { carryOf } from '../../src/lobby/places';
import { reportDigest } from '../../src/lobby/results';
import { standingsOf } from '../../src/lobby/standings';
import { keyOf, post } from './kit';
import { click, finish, isolate, lobbyOf, pass, reach, shown, tableOf, voteOut, waitFor } from './tables';

const standings = ({ snapshot }) => snapshot.standings;
const winsOf = (guest) =>
  Object.fromEntries(standings(guest).rows.map(({ name, wins, apart }) => [name, [wins.medley ?? 0, apart]]));

async function rematch(room, guests = room.guests) {
  const { id } = shown(guests[0]);
  for (const { table } of guests) table.command({ kind: 'rematch' });
  await reach(room, () => guests.every((guest) => shown(guest).id !== id));
}

describe('standings', () => {
  test('are the same for everyone, for a newcomer, on a new page and after a reload, and name a champion', async () => {
    const room = await lobbyOf(2);
    const players = [...room.guests];
    const [ava, bijan] = players;
    ava.table.command({ kind: 'series', length: 3 });
    await pass(room, 100);
    await room.start();
    const wins = [0, 0];
    for (const games of range(6, 1)) {
      const { winners } = await finish(room);
      for (const winner of winners) wins[winner]++;
      await pass(room, 100);
      expect(standings(ava)).toMatchObject({ games, series: { played: games } });
      if (standings(ava).series.champion) break;
      await rematch(room);
    }
    expect(winsOf(ava)).toEqual({ Ava: [wins[0], 0], Bijan: [wins[1], 0] });
    expect(standings(ava).series.champion).toBe(keyOf(players[wins.indexOf(Math.max(...wins))]));
    const before = standings(ava);

    bijan.table.stop();
    const carry = carryOf(ava.table.lobby);
    await ava.table.talk.pages.lobby.turn();
    await post(ava, carry);
    await room.open(0);
    const newcomer = await room.open();
    await pass(room, 5000);
    expect([standings(ava), standings(newcomer)]).toEqual([before, before]);
  });

  test('count a resigned game apart, also if the winner was away when it was resigned', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    ava.table.stop();
    bijan.table.command({ kind: 'resign' });
    await pass(room, 200);
    await room.open(0);
    expect(await finish(room)).toMatchObject({ valid: true, ending: 'resigned', winners: [0] });
    await pass(room, 200);
    expect(winsOf(bijan)).toEqual({ Ava: [0, 1], Bijan: [0, 0] });
    expect([winsOf(ava), standings(ava).games]).toEqual([winsOf(bijan), 1]);
    expect(ava.table.talk.chat()).toMatchObject([{ name: 'Bijan', sign: 'resigns' }]);
  });

  test('take no win on a player’s own word, with a forged signature, or in full over a made-up person', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const { table } = bijan.table.address;
    const puppet = identityOf(table, hash('puppet'), hash('its device')).person;
    const claim = (name, loser, signer) => {
      const people = [
        { key: keyOf(bijan), name: 'Bijan' },
        { key: loser, name: 'Ava' },
      ];
      const report = { id: name.repeat(64), game: 'medley', people, winners: [0], left: false, series: null };
      const signatures = [bijan.table.identity.person, signer].map(
        (key) => key?.sign(reportDigest(table, report)) ?? null,
      );
      return post(bijan, { kind: 'reports', reports: [{ report, signatures }] });
    };
    await claim('a', keyOf(ava), undefined);
    await claim('b', keyOf(ava), puppet);
    await pass(room, 200);
    expect(standings(ava)).toMatchObject({ games: 0, rows: [] });
    await claim('c', puppet.author, puppet);
    await pass(room, 200);
    expect(standings(ava).rows.flatMap(({ wins }) => Object.values(wins))).toEqual([]);
  });

  test('give a loser who reports otherwise no win, and take none from the winner of three', () => {
    const people = ['a', 'b', 'c'].map((key) => ({ key, name: key }));
    const report = (winner, signatures) => ({
      report: { id: 'x', game: 'medley', people, winners: [winner], left: false, series: null },
      signatures,
    });
    const { rows } = standingsOf([report(0, [1, 1, null]), report(2, [null, null, 1])], ['a', 'b', 'c'], null);
    expect(rows.map(({ name, apart }) => [name, apart])).toEqual([
      ['a', 1],
      ['b', 0],
      ['c', 0],
    ]);
  });
});

describe('in the lobby', () => {
  const names = ({ snapshot }) => snapshot.seats.map(({ name }) => name);

  test('a removal can be undone or sat out of, and only a ban keeps somebody out', async () => {
    const room = await lobbyOf(3);
    const [ava, bijan] = room.guests;
    const seatsAfter = async (guest, command) => {
      guest.table.command({ id: keyOf(bijan), ...command });
      await pass(room, 200);
      return names(ava);
    };
    expect(await seatsAfter(ava, { kind: 'remove' })).toEqual(['Ava', 'Cyrus']);
    expect(await seatsAfter(ava, { kind: 'restore' })).toEqual(['Ava', 'Bijan', 'Cyrus']);
    await seatsAfter(ava, { kind: 'remove' });
    expect(await seatsAfter(bijan, { kind: 'sit', name: 'Bijan' })).toEqual(['Ava', 'Cyrus', 'Bijan']);
    await seatsAfter(ava, { kind: 'remove' });
    await seatsAfter(ava, { kind: 'ban' });
    await seatsAfter(ava, { kind: 'restore' });
    expect(await seatsAfter(bijan, { kind: 'sit', name: 'Bijan' })).toEqual(['Ava', 'Cyrus']);
  });

  test('Start waits for somebody who is learning', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    bijan.table.command({ kind: 'manner', picture: 3, busy: 'learning' });
    await pass(room, 200);
    ava.table.command({ kind: 'start' });
    await pass(room, 5000);
    expect(ava.snapshot).toMatchObject({
      game: null,
      pictures: { [keyOf(bijan)]: 3 },
      seats: [{}, { busy: 'learning', away: false }],
    });
    bijan.table.command({ kind: 'manner', picture: 3, busy: null });
    await reach(room, () => shown(ava), 500);
  });
});

test.each([
  ['directly', 0],
  ['by relay', 1],
])('reactions arrive %s at a limited rate, and leave nothing in a log', async (_, relays) => {
  const room = await lobbyOf(2, 'medley', 1, relays);
  const [ava, bijan] = room.guests;
  if (relays) isolate(room, ava);
  await pass(room, 20_000);
  const entries = () => Object.values(bijan.table.talk.documents).map((document) => document.entries.length);
  const before = entries();
  ava.table.reactions.hear = () => true;
  for (const reaction of range(20)) {
    ava.table.command({ kind: 'react', reaction: reaction % 6 });
  }
  await pass(room, 200);
  expect(bijan.snapshot.reactions.slice(0, 3)).toMatchObject(
    range(3).map((reaction) => ({ reaction, person: keyOf(ava) })),
  );
  expect(bijan.snapshot.reactions.length).toBeLessThan(6);
  expect(entries()).toEqual(before);
});

describe('a vote on a stand-in', () => {
  test('is told to its subject, whose move ends it, and says so when it fails', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    bijan.table.command({ kind: 'stand-in', person: 0 });
    await reach(room, () => shown(ava).online.accused && shown(cyrus).online.ballot);
    cyrus.table.command({ kind: 'vote', ballot: shown(cyrus).online.ballot.id, yes: false });
    await pass(room, 200);
    expect(room.guests.map((guest) => shown(guest).online)).toMatchObject(
      Array(3).fill({ accused: false, turnedDown: 'Ava' }),
    );
    bijan.table.command({ kind: 'stand-in', person: 0 });
    await reach(room, () => shown(ava).online.accused);
    click(ava);
    await pass(room, 500);
    expect(room.guests.map((guest) => shown(guest).online)).toMatchObject(
      Array(3).fill({ accused: false, ballot: null, turnedDown: null }),
    );
  });

  test('is noted in the history, and one that can’t be offered says why', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await voteOut(room, 2, [ava, bijan]);
    expect(shown(ava).online.changes).toMatchObject([{ kind: 'stand-in', name: 'Cyrus' }]);
    await waitFor(room, 1, [ava]);
    expect(shown(ava).online.awaited).toMatchObject([{ obstacle: 'two' }]);
  });
});
