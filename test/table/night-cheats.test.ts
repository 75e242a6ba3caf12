import { describe, expect, test } from 'vitest';
import { toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { identityOf } from '../../src/crypto/person';
import { range } from '../../src/engine/lists';
import { NO_CONSENT } from '../../src/lobby/consent';
import { carryOf } from '../../src/lobby/places';
import { reportDigest } from '../../src/lobby/results';
import { makeEntry, NO_HASH } from '../../src/log/entry';
import { MemoryVault } from '../../src/log/vault';
import { keyOf, post } from './kit';
import { finish, lobbyOf, pass, reach, shown, tableOf } from './tables';

const standings = ({ snapshot }) => snapshot.standings;
const personOf = ({ table }) => table.identity.person;
const hexOf = (...words) => toHex(hash('made up', ...words));
const puppetOf = ({ table }, number) =>
  identityOf(table.address.table, hash('puppet', number), hash('its device', number));

/** A guest's wins in full and apart, as `viewer` is shown them. */
function winsOf(viewer, guest) {
  const row = standings(viewer).rows.find(({ person }) => person === keyOf(guest));
  return [row?.wins.medley ?? 0, row?.apart ?? 0];
}

/** A report on a game of `people`, which `signers` sign. */
function signed({ table }, name, people, winners, signers = people) {
  const report = {
    id: hexOf(name),
    game: 'medley',
    people: people.map(({ author }, i) => ({ key: author, name: `Player ${i}` })),
    winners,
    left: false,
    series: table.lobby.series,
  };
  const digest = reportDigest(table.address.table, report);
  return { report, signatures: people.map((person) => (signers.includes(person) ? person.sign(digest) : null)) };
}

/** Stands for games that two guests did play, and both reported. */
async function played(room, winners) {
  const [ava] = room.guests;
  const people = room.guests.slice(0, 2).map(personOf);
  const reports = winners.map((winner, game) => signed(ava, game, people, [winner]));
  await post(ava, { kind: 'reports', reports });
  await pass(room, 200);
}

async function seriesOf(people, length) {
  const room = await lobbyOf(people);
  room.guests[0].table.command({ kind: 'series', length });
  await pass(room, 200);
  return room;
}

async function turnPage(guest, changes = {}) {
  const carry = { ...carryOf(guest.table.lobby), ...changes };
  await guest.table.talk.pages.lobby.turn();
  await post(guest, carry);
}

/** The lobby entries of a made-up person. */
function entriesOf(guest, number, bodies) {
  const { device } = puppetOf(guest, number);
  const { place } = guest.table.talk.documents.lobby;
  const chain = [];
  for (const body of bodies) chain.push(makeEntry(device, place, chain.at(-1), { step: 50, running: NO_HASH, body }));
  return chain.map(({ bytes }) => bytes);
}

const deliver = ({ table }, entries) => table.journal.takeRelayed(table.talk.documents.lobby.place.document, entries);
const sitting = (plays) => ({ kind: 'sit', name: 'Guest', plays, consent: NO_CONSENT, replaces: null });

describe('a win that was played', () => {
  test('stays through a seat move, the loser’s second report and a page without it', async () => {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const phone = await room.open(2, new MemoryVault(), laptop.table.seatPass());
    await reach(room, () => shown(phone)?.online.standing === 'playing');
    const players = [phone, bijan];
    const { winners } = await finish(room, players);
    await pass(room, 500);
    const [winner, loser] = [players[winners[0]], players[1 - winners[0]]];
    const [real] = loser.table.lobby.reports.values();
    const report = { ...real.report, winners: [1 - winners[0]], left: true };
    const signature = personOf(loser).sign(reportDigest(loser.table.address.table, report));
    loser.table.scorekeeper.follow = async () => {};
    await turnPage(loser);
    const signatures = players.map((player) => (player === loser ? signature : null));
    await post(loser, { kind: 'reports', reports: [{ report, signatures }] });
    const newcomer = await room.open();
    await pass(room, 5000);
    expect([winsOf(newcomer, winner), winsOf(newcomer, loser)]).toEqual([
      [1, 0],
      [0, 0],
    ]);
    expect(standings(winner)).toEqual(standings(newcomer));
  });

  test('goes to no resigner when both resign at once', async () => {
    const room = await tableOf(2);
    for (const { table } of room.guests) table.command({ kind: 'resign' });
    await pass(room, 3000);
    const [ava] = room.guests;
    const { winners } = shown(ava).outcome;
    expect(room.guests.map((guest) => winsOf(ava, guest))).toEqual(
      range(2).map((seat) => [0, Number(winners.includes(seat))]),
    );
  });
});

describe('a champion', () => {
  test('stays, since the next game is in no series', async () => {
    const room = await seriesOf(2, 3);
    const [ava] = room.guests;
    await played(room, [0, 0]);
    await room.start();
    expect(ava.table.game.terms.proposal.series).toBeUndefined();
    await finish(room);
    await pass(room, 500);
    expect(standings(ava)).toMatchObject({ games: 3, series: { played: 2, champion: keyOf(ava) } });
  });

  test('is not made by drawn games against somebody who never sat down', async () => {
    const room = await seriesOf(2, 3);
    const [ava, bijan] = room.guests;
    await played(room, [1]);
    const people = [personOf(bijan), puppetOf(bijan, 0).person];
    await post(bijan, { kind: 'reports', reports: ['a', 'b'].map((name) => signed(bijan, name, people, [])) });
    await pass(room, 200);
    expect(standings(ava).series).toMatchObject({ played: 1, champion: null });
  });

  test('is not made by a page that shortens the series', async () => {
    const room = await seriesOf(2, 5);
    const [ava, bijan] = room.guests;
    await played(room, [1, 1]);
    await turnPage(bijan, { series: { ...bijan.table.lobby.series, length: 3 } });
    await pass(room, 3000);
    expect(standings(ava).series.champion).toBeNull();
  });

  test('is not made on one signature, for games that nobody played', async () => {
    const room = await seriesOf(3, 3);
    const [ava, bijan, cyrus] = room.guests;
    const people = [bijan, cyrus].map(personOf);
    const reports = ['a', 'b'].map((name) => signed(bijan, name, people, [1], [personOf(bijan)]));
    await post(bijan, { kind: 'reports', reports });
    await pass(room, 200);
    expect([standings(ava).series.champion, winsOf(ava, cyrus)]).toEqual([null, [0, 0]]);
  });

  test('is not made by beating a made-up person who only watches', async () => {
    const room = await seriesOf(4, 3);
    const [ava, bijan] = room.guests;
    deliver(bijan, entriesOf(bijan, 0, [sitting([])]));
    const people = [personOf(bijan), puppetOf(bijan, 0).person];
    await post(bijan, { kind: 'reports', reports: ['a', 'b'].map((name) => signed(bijan, name, people, [0])) });
    await reach(room, () => ava.snapshot.seats.length === 5);
    await pass(room, 200);
    expect(ava.snapshot.seats[4].playing).toBe(false);
    expect(standings(ava).series.champion).toBeNull();
  });
});

test('a seat link narrows the consent of a device that had the seat before', async () => {
  const room = await lobbyOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  const phone = await room.open(3, new MemoryVault(), laptop.table.seatPass());
  await pass(room, 3000);
  laptop.table.stop();
  // Nobody passes on that Ava has switched stand-ins off.
  room.network.reaches = (a, b) => a !== phone.node && b !== phone.node;
  phone.table.command({ kind: 'settings', settings: { ...phone.table.lobby.settings, standIns: false } });
  await pass(room, 500);
  const link = phone.table.seatPass();
  expect(link.consent.standIns).toBe(false);
  phone.table.stop();
  await room.open(0, laptop.vault, link);
  await pass(room, 5000);
  bijan.table.command({ kind: 'start' });
  await pass(room, 5000);
  expect([cyrus.snapshot.settings.standIns, laptop.snapshot.needsReady, Boolean(shown(laptop))]).toEqual([
    true,
    true,
    false,
  ]);
});

describe('a running game', () => {
  test('goes on through a ban, a new series, a listing and a new page', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    ava.table.command({ kind: 'manner', picture: 1, busy: null });
    for (const kind of ['remove', 'restore', 'ban']) await post(bijan, { kind, id: keyOf(ava) });
    await post(bijan, { kind: 'series', length: 5 });
    await post(bijan, { kind: 'list', listed: true });
    await turnPage(bijan);
    await room.open(0);
    await pass(room, 5000);
    expect(await finish(room)).toMatchObject({ valid: true, unsigned: [] });
    await pass(room, 5000);
    expect(ava.table.talk.documents.lobby.entries.length).toBeLessThan(12);
    expect(standings(ava)).toMatchObject({ games: 1, series: { played: 0 } });
  });

  test('goes on when the places are too large to be carried to a new page', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const plays = Array(64).fill('€'.repeat(40));
    bijan.table.talk.turnLobby = async () => {};
    // Six take large places, and the rest use up the page's keys.
    const bodyOf = (number) => (number < 6 ? sitting(plays) : { kind: 'greet', name: `Guest ${number}` });
    deliver(
      bijan,
      range(62).flatMap((number) => entriesOf(bijan, number, [bodyOf(number)])),
    );
    await pass(room, 20_000);
    expect(ava.snapshot.trouble).toBeNull();
  });

  test('has no unsigned report to read', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    await post(bijan, { kind: 'reports', reports: [signed(bijan, 'a', room.guests.map(personOf), [1], [])] });
    await pass(room, 200);
    expect(ava.table.lobby.reports.size).toBe(0);
  });

  test('has no names to read from a page that was opened again', async () => {
    const room = await lobbyOf(2);
    const [ava] = room.guests;
    const carry = { ...carryOf(ava.table.lobby), settings: null };
    await turnPage(ava, carry);
    for (const again of range(5))
      await post(ava, { ...carry, places: carry.places.map((place) => ({ ...place, id: hexOf(again, place.id) })) });
    expect(ava.table.lobby.names.size).toBe(2);
  });
});
