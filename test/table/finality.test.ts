// Finality, secrecy and progress, against somebody who votes late, holds spare keys, or tells two stories.
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { makeEntry } from '../../src/log/entry';
import { MemoryVault } from '../../src/log/vault';
import { now, seatRequest, spareKey, votesOn } from './kit';
import {
  click,
  finish,
  hush,
  isolate,
  pass,
  play,
  reach,
  refereeOf,
  shown,
  sittingOf,
  tableOf,
  verdictOf,
  voteOut,
  waitFor,
  whisper,
  write,
} from './tables';

const CLEAN = { valid: true, cheats: [], unsigned: [] };
const standing = (guest) => shown(guest)?.online.standing;
const bodies = ({ table }, kind) =>
  table.game.document.chain(table.signer.author).filter(({ body }) => body.kind === kind);
const deaf = ({ table }) => Object.assign(table.game.player.voter, { next: () => undefined, owesWord: () => false });

describe('a game is never rewound', () => {
  test('by a late yes from a key that has since given up its seat, also after a reload', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const at = now(bijan);
    deaf(bijan);
    const link = ava.table.seatPass();
    // The phone asks twice, so that its ballot outranks the one that moves Bijan's seat.
    const stale = seatRequest(ava, spareKey(ava, 'phone'), { round: 5 });
    whisper(ava, bijan, stale);
    const second = await room.open(2, new MemoryVault(), bijan.table.seatPass());
    room.network.reaches = (a, b) => a !== 1 && b !== 1;
    await reach(room, () => standing(second) === 'playing');
    const { scores } = await finish(room, [ava, second]);
    const head = bijan.table.game.document.chain(bijan.table.signer.author).at(-1);
    const body = { kind: 'vote', motion: stale.body.motion, yes: true };
    whisper(second, ava, makeEntry(bijan.table.signer, bijan.table.game.document.place, head, { ...at, body }));
    await pass(room, 3000);
    const late = [...refereeOf(ava).ballots.values()].find(({ motion }) => motion.round === 5);
    expect(votesOn(refereeOf(ava), late)).toEqual([true]);
    expect(shown(ava).outcome.scores).toEqual(scores);
    await room.open(0);
    const phone = await room.open(3, new MemoryVault(), link);
    await pass(room, 3000);
    for (const guest of [ava, phone]) {
      expect(shown(guest)).toMatchObject({ outcome: { scores }, halt: null });
      expect(verdictOf(guest.table.savedGame())).toMatchObject({ ...CLEAN, scores });
    }
  });

  test('by a yes whose request is withheld: the yes shows its motion, and binds its voter at once', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const request = seatRequest(ava, spareKey(ava, 'phone'));
    await write(bijan, { kind: 'vote', motion: request.body.motion, yes: true });
    await pass(room, 500);
    expect(standing(ava)).toBe('moved');
    ava.table.command({ kind: 'take-seat' });
    const { scores } = await finish(room);
    whisper(bijan, ava, request);
    await pass(room, 500);
    expect(shown(ava)).toMatchObject({ outcome: { scores }, online: { cheats: [] } });
  });

  test('and no card key is published until everyone has signed the result', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    hush(bijan, (referee) => referee.over);
    await play(room, room.guests, () => shown(ava).outcome && shown(cyrus).outcome);
    await pass(room, 2000);
    expect([ava, cyrus].flatMap((guest) => bodies(guest, 'unseal'))).toEqual([]);
  });

  test('and somebody who is cut off sees no result that a vote may yet undo', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, room.guests, () => sittingOf(ava).position.moves >= 6);
    await play(room, [ava, bijan], () => room.guests.every((guest) => sittingOf(guest).position.moves === 8));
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
    expect([refereeOf(cyrus).over, shown(cyrus).outcome]).toEqual([true, null]);
    await voteOut(room, 2, [ava, bijan]);
    const { scores } = await finish(room, [ava, bijan]);
    mend();
    await pass(room, 3000);
    expect(shown(cyrus)).toMatchObject({ outcome: { scores }, online: { standing: 'voted-out' } });
  });
});

describe('at a table of three, a cheat who is the only path between the other two', () => {
  async function betweenThem() {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
    await pass(room, 200);
    const at = now(bijan);
    room.network.reaches = (a, b) => a === 1 || b === 1;
    const { journal, signer } = bijan.table;
    const sendEntries = journal.sendEntries.bind(journal);
    journal.sendEntries = (to, document, entries, live) =>
      sendEntries(
        to,
        document,
        entries.filter(({ author }) => author === signer.author),
        live,
      );
    deaf(bijan);
    click(bijan);
    await bijan.table.idle;
    hush(bijan, () => true);
    await pass(room, 500);
    ava.table.command({ kind: 'stand-in', person: 2 });
    cyrus.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 500);
    const yes = (guest) => ({ ...at, body: { kind: 'vote', motion: bodies(guest, 'vote')[0].body.motion, yes: true } });
    return { room, yes };
  }

  test.each([
    ['votes', [0, 2, 'confirm 0', 'confirm 2']],
    ['confirms', [0, 'confirm 0', 2, 'confirm 2']],
    ['confirms', [2, 'confirm 2', 0, 'confirm 0']],
  ])('gets both their keys by no order of one story (%s first, %#)', async (_, order) => {
    const { room, yes } = await betweenThem();
    const [ava, bijan, cyrus] = room.guests;
    for (const deed of order) {
      if (typeof deed === 'number') await write(bijan, yes(room.guests[deed]).body, yes(room.guests[deed]));
      else await write(bijan, { kind: 'confirm' }, now(room.guests[deed.at(-1)]));
      await pass(room, 200);
    }
    expect([ava, cyrus].flatMap((guest) => bodies(guest, 'part')).length).toBeLessThan(2);
  });

  test('has to fork to get them, and is named when the two meet', async () => {
    const { room, yes } = await betweenThem();
    const [ava, bijan, cyrus] = room.guests;
    const { place } = bijan.table.game.document;
    const head = bijan.table.game.document.chain(bijan.table.signer.author).at(-1);
    bijan.table.journal.receive = () => {};
    for (const guest of [ava, cyrus]) {
      const vote = makeEntry(bijan.table.signer, place, head, yes(guest));
      whisper(bijan, guest, vote);
      await pass(room, 200);
      whisper(bijan, guest, makeEntry(bijan.table.signer, place, vote, { ...now(guest), body: { kind: 'confirm' } }));
    }
    await pass(room, 200);
    expect([ava, cyrus].flatMap((guest) => bodies(guest, 'part'))).toHaveLength(2);
    room.network.reaches = () => true;
    await pass(room, 3000);
    for (const guest of [ava, cyrus]) expect(shown(guest).halt).toEqual({ kind: 'fork', name: 'Bijan' });
  });
});

describe('a staller', () => {
  test('cannot kill a vote by asking for their seat', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    hush(ava, () => true);
    bijan.table.command({ kind: 'stand-in', person: 0 });
    await reach(room, () => shown(cyrus).online.ballot);
    for (const to of [bijan, cyrus]) whisper(ava, to, seatRequest(ava, spareKey(ava, 1), { at: now(bijan), round: 9 }));
    await pass(room, 2000);
    cyrus.table.command({ kind: 'vote', ballot: shown(cyrus).online.ballot.id, yes: true });
    expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, people: [{ standIn: true }, {}, {}] });
  });

  test('cannot restart the wait with motions, nor does a reload', async () => {
    const room = await tableOf(3);
    const [ava, bijan] = room.guests;
    hush(ava, () => true);
    const { since } = shown(bijan).online;
    for (const i of range(20)) {
      await pass(room, 3000);
      for (const to of room.guests.slice(1)) whisper(ava, to, seatRequest(ava, spareKey(ava, i), { at: now(bijan) }));
    }
    await room.open(1);
    await pass(room, 100);
    expect(sittingOf(bijan).roster.members[0].author).not.toBe(ava.table.signer.author);
    expect(shown(bijan).online).toMatchObject({ since, awaited: [{ name: 'Ava', replaceable: true }] });
  });
});

describe('spare keys', () => {
  test('fill no honest log with stale motions', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const past = [...refereeOf(bijan).stations.values()].slice(1, -1).map(({ step, running }) => ({ step, running }));
    const written = ava.table.game.document.chain(ava.table.signer.author).length;
    for (const i of range(8)) {
      let head = null;
      for (const at of past)
        for (const round of range(12)) {
          head = seatRequest(bijan, spareKey(bijan, i), { at, head, round });
          whisper(bijan, ava, head);
        }
    }
    await pass(room, 1000);
    expect(ava.table.game.document.chain(ava.table.signer.author)).toHaveLength(written);
    expect(ava.table.game.document.entries.length).toBeLessThan(LIMITS.requests + 30);
    expect(await finish(room)).toMatchObject(CLEAN);
  });

  test('do not make two honest players wait for each other', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const nowhere = { step: 0, running: 'ab'.repeat(32) };
    for (const i of range(LIMITS.askingKeys - 1))
      for (const to of [ava, cyrus]) whisper(bijan, to, seatRequest(bijan, spareKey(bijan, i), { at: nowhere }));
    await pass(room, 2000);
    whisper(bijan, cyrus, seatRequest(bijan, spareKey(bijan, 'for Cyrus'), { at: nowhere }));
    whisper(bijan, ava, seatRequest(bijan, spareKey(bijan, 'for Ava')));
    await pass(room, 3000);
    for (const guest of [ava, cyrus])
      expect(shown(guest).online.awaited).toMatchObject([{ name: 'Bijan', replaceable: true }]);
    await voteOut(room, 1, [ava, cyrus]);
    expect(await finish(room, [ava, cyrus])).toMatchObject({ valid: true });
  });

  test('do not push the winner’s file past its limit', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    const nowhere = { step: 0, running: 'ab'.repeat(32) };
    const { document } = bijan.table.game;
    bijan.table.journal.receive = () => {};
    for (const key of [...range(4).map((i) => spareKey(bijan, i)), bijan.table.signer]) {
      let head = document.chain(key.author).at(-1) ?? seatRequest(bijan, key, { at: nowhere });
      whisper(bijan, ava, head);
      for (const _ of range(key === bijan.table.signer ? 52 : 53)) {
        head = makeEntry(key, document.place, head, { ...nowhere, body: new Uint8Array(39_000) });
        whisper(bijan, ava, head);
      }
      await pass(room, 50);
    }
    expect(ava.table.savedGame().length).toBeLessThan(LIMITS.gameLog * 1.5);
    expect(verdictOf(ava.table.savedGame())).toMatchObject({ valid: true });
  });
});

describe('honest players', () => {
  test('can vote in a stand-in though a seat was being moved while he was gone, and then move it', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    await waitFor(room, 2, [ava, bijan]);
    const phone = await room.open(3, new MemoryVault(), ava.table.seatPass());
    await pass(room, 10_000);
    phone.table.stop();
    for (const node of [0, 1]) await room.open(node);
    await pass(room, 10_000);
    for (const guest of [ava, bijan])
      expect(shown(guest).online.awaited).toMatchObject([{ name: 'Cyrus', replaceable: true }]);
    await voteOut(room, 2, [ava, bijan]);
    await room.open(3);
    await reach(room, () => standing(phone) === 'playing');
    expect(await finish(room, [phone, bijan])).toMatchObject({ valid: true, cheats: [] });
  });

  test('are not held for ever by a vote that needs a dead device, when the absent player returns', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const link = ava.table.seatPass();
    for (const { table } of [ava, cyrus]) table.stop();
    const phone = await room.open(3, new MemoryVault(), link);
    await pass(room, 3000);
    bijan.table.command({ kind: 'stand-in', person: 2 });
    await pass(room, 500);
    expect(
      refereeOf(bijan)
        .holding(1)
        .map(({ motion }) => motion.kind),
    ).toEqual(['seat', 'stand-in']);
    await room.open(2);
    expect(await finish(room, [phone, bijan, cyrus])).toMatchObject(CLEAN);
  });

  test('give a device that arrived during a vote its seat, once the vote has failed', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const link = ava.table.seatPass();
    ava.table.stop();
    await pass(room, 10_000);
    cyrus.table.stop();
    bijan.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 500);
    const phone = await room.open(3, new MemoryVault(), link);
    await pass(room, 2000);
    await room.open(2);
    await reach(room, () => shown(cyrus).online.ballot);
    cyrus.table.command({ kind: 'vote', ballot: shown(cyrus).online.ballot.id, yes: false });
    expect(await finish(room, [phone, bijan, cyrus])).toMatchObject(CLEAN);
  });

  test('who have just been voted out free whoever is held by a rival ballot', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const mend = isolate(room, cyrus);
    await waitFor(room, 2, [ava, bijan]);
    await write(ava, { kind: 'vote', motion: { kind: 'stand-in', person: 1, round: 9 }, yes: true });
    await write(ava, { kind: 'vote', motion: { kind: 'stand-in', person: 2, round: 1 }, yes: true });
    await write(bijan, { kind: 'vote', motion: { kind: 'stand-in', person: 2, round: 1 }, yes: true });
    await pass(room, 2000);
    expect(sittingOf(ava).roster.members[2].standIn).toBeUndefined();
    // Cyrus hears of both ballots at once, and so never stands at the step where he could have voted.
    cyrus.table.stop();
    await cyrus.vault.keep(shown(ava).id, bijan.table.game.document.entries);
    mend();
    await room.open(2);
    await reach(room, () => sittingOf(ava).roster.members[2].exposed);
  });

  test('name whoever holds up the earliest vote, and not the one who is held by it', async () => {
    const room = await tableOf(3, 'smash-up');
    const [ava, bijan, cyrus] = room.guests;
    await waitFor(room, 1, [ava, cyrus]);
    isolate(room, cyrus);
    await write(ava, { kind: 'vote', motion: { kind: 'stand-in', person: 1, round: 1 }, yes: true });
    await pass(room, 500);
    click(bijan);
    await reach(room, () => sittingOf(bijan).step > sittingOf(ava).step);
    await write(bijan, { kind: 'vote', motion: { kind: 'stand-in', person: 2, round: 2 }, yes: true });
    await pass(room, 500);
    expect([ava, bijan].map((guest) => shown(guest).online.awaited.map(({ name }) => name))).toEqual([
      ['Cyrus'],
      ['Cyrus'],
    ]);
  });

  test('who press Vote at once carry the vote', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    ava.table.stop();
    for (const { table } of [bijan, cyrus]) table.command({ kind: 'stand-in', person: 0 });
    expect(await finish(room, [bijan, cyrus])).toMatchObject({ valid: true, unsigned: ['Ava'] });
  });

  test('who move their seats at once at a table of two both get them', async () => {
    const room = await tableOf(2);
    const phones = [];
    for (const { table } of [...room.guests])
      phones.push(await room.open(room.guests.length, new MemoryVault(), table.seatPass()));
    expect(await finish(room, phones)).toMatchObject(CLEAN);
  });
});
