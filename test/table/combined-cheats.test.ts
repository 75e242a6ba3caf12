// Promises that one cheat can break by combining seat moves, late votes and new pages of the lobby.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { carryOf } from '../../src/lobby/places';
import { acceptance } from '../../src/lobby/proposal';
import { makeEntry } from '../../src/log/entry';
import { MemoryVault } from '../../src/log/vault';
import { accept, idOf, keyOf, now, post, proposalOf, seatRequest, signByHand, spareKey } from './kit';
import {
  click,
  finish,
  hush,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  shown,
  sittingOf,
  tableOf,
  verdictOf,
  whisper,
  write,
} from './tables';

const standing = (guest) => shown(guest)?.online.standing;
const chainOf = ({ table }) => table.game.document.chain(table.signer.author);
const bodies = (guest, kind) => chainOf(guest).filter(({ body }) => body.kind === kind);
const deaf = ({ table }) => Object.assign(table.game.player.voter, { next: () => undefined, owesWord: () => false });
const yes = (motion) => ({ kind: 'vote', motion, yes: true });
const entryAfter = (guest, signer, head, at, body) =>
  makeEntry(signer, guest.table.game.document.place, head, { step: at.step, running: at.running, body });
const anotherDevice = (room, { table }) => room.open(room.guests.length, new MemoryVault(), table.seatPass());

async function turnPage(guest, change = {}) {
  const carry = { ...carryOf(guest.table.lobby), ...change };
  await guest.table.talk.pages.lobby.turn();
  await post(guest, carry);
}

describe('secrecy', () => {
  test('a cheat between two players gets both keys only by a fork, also with a spare key for each', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    await play(room, [ava], () => room.guests.every((guest) => String(shown(guest).onTurn) === '1'));
    await pass(room, 200);
    const at = now(bijan);
    room.network.reaches = (a, b) => a === 1 || b === 1;
    bijan.table.journal.receive = () => {};
    click(bijan);
    await pass(room, 500);
    ava.table.command({ kind: 'stand-in', person: 2 });
    cyrus.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 500);
    const chain = [];
    for (const guest of [ava, cyrus]) {
      const { motion } = bodies(guest, 'vote')[0].body;
      chain.push(entryAfter(bijan, bijan.table.signer, chain.at(-1) ?? chainOf(bijan).at(-1), at, yes(motion)));
      for (const vote of chain) whisper(bijan, guest, vote);
      await pass(room, 200);
      const key = spareKey(bijan, guest.node);
      const request = seatRequest(bijan, key, { at: now(guest) });
      whisper(bijan, guest, request);
      await pass(room, 200);
      whisper(bijan, guest, entryAfter(bijan, key, request, now(guest), { kind: 'confirm' }));
      await pass(room, 200);
    }
    const parts = [ava, cyrus].flatMap((guest) => bodies(guest, 'part')).length;
    room.network.reaches = () => true;
    await pass(room, 3000);
    const named = shown(ava).online.cheats.some(({ name }) => name === 'Bijan');
    expect({ parts, named }).not.toEqual({ parts: 2, named: false });
  });
});

describe('finality', () => {
  test('two late yeses rewind no finished game, and spoil no file', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    deaf(bijan);
    const phone = await anotherDevice(room, ava);
    // Twice, Bijan moves his own seat in place of voting on the phone's request, and keeps the old key's yes.
    const late = [];
    let [signer, head] = [bijan.table.signer, chainOf(bijan).at(-1)];
    for (const i of range(2)) {
      await pass(room, 3000);
      const asked = bodies(phone, 'motion').at(-1);
      expect(asked.running).toBe(now(ava).running);
      late.push(entryAfter(bijan, signer, head, asked, yes(asked.body.motion)));
      signer = spareKey(bijan, i);
      head = seatRequest(bijan, signer, { at: now(ava), round: 0 });
      whisper(bijan, ava, head);
    }
    await pass(room, 200);
    const second = await anotherDevice(room, bijan);
    const { scores } = await finish(room, [phone, second]);
    for (const vote of late) whisper(second, phone, vote);
    await pass(room, 1000);
    expect.soft(verdictOf(phone.table.savedGame())).toMatchObject({ valid: true, scores });
    await room.open(phone.node);
    await pass(room, 3000);
    expect(shown(phone).outcome).toMatchObject({ scores });
  });

  test('a late yes on a lapsed ballot holds no honest backer to it', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const at = now(bijan);
    deaf(bijan);
    cyrus.table.stop();
    const second = await anotherDevice(room, bijan);
    await reach(room, () => bodies(ava, 'vote').length === 1);
    ava.table.command({ kind: 'stand-in', person: 2 });
    await pass(room, 500);
    const { motion } = bodies(ava, 'vote')[1].body;
    await room.open(2);
    const players = [ava, second, cyrus];
    await play(room, players, () => sittingOf(ava).position.moves >= 2);
    // Stops a browser that writes one answer again and again.
    const repeats = () => chainOf(ava).filter(({ running }) => running === chainOf(ava).at(-1).running).length;
    hush(ava, () => repeats() >= 50);
    whisper(second, ava, entryAfter(bijan, bijan.table.signer, chainOf(bijan).at(-1), at, yes(motion)));
    await pass(room, 500);
    const finished = await play(room, players);
    expect({ finished, spun: repeats() >= 50 }).toEqual({ finished: true, spun: false });
  });
});

describe('a signature that was held back, and shown on a new page of the lobby,', () => {
  async function heldBack() {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const sign = signByHand(bijan);
    const proposals = range(2).map((name) => proposalOf(bijan, name));
    const [spare, played] = proposals.sort((a, b) => (idOf(bijan, a) < idOf(bijan, b) ? 1 : -1));
    for (const proposal of [spare, played]) {
      await post(bijan, { kind: 'propose', proposal });
      await pass(room, 100);
    }
    const [avas] = bijan.table.lobby.offers[0].signatures;
    await sign(played);
    await reach(room, () => shown(ava)?.onTurn.length > 0);
    const show = async () => {
      await turnPage(bijan);
      await pass(room, 3000);
      const signatures = [avas, bijan.table.identity.person.sign(acceptance(idOf(bijan, spare)))];
      await post(bijan, { kind: 'agreed', proposal: spare, signatures });
      await pass(room, 500);
    };
    return { room, ava, bijan, show, id: idOf(bijan, played) };
  }

  test('leads no new device into a second deal', async () => {
    const { room, ava, show, id } = await heldBack();
    await show();
    const phone = await anotherDevice(room, ava);
    await pass(room, 3000);
    expect(shown(phone).id).toBe(id);
  });

  test('hides no result from somebody who has moved their seat', async () => {
    const { room, ava, bijan, show, id } = await heldBack();
    const phone = await anotherDevice(room, ava);
    await reach(room, () => standing(phone) === 'playing');
    await show();
    await play(room, [phone, bijan], () => shown(bijan).outcome);
    await pass(room, 1000);
    expect(shown(phone)).toMatchObject({ id, outcome: shown(bijan).outcome });
  });
});

describe('a new page of the lobby', () => {
  async function startBy(room, cheat) {
    const proposal = proposalOf(cheat, 'at once');
    await post(cheat, { kind: 'propose', proposal });
    await accept(cheat, proposal);
    await pass(room, 3000);
  }

  test('puts nobody into a game who never sat down', async () => {
    const room = await lobbyOf(1);
    const [cheat] = room.guests;
    const visitor = await room.open();
    await pass(room, 2000);
    const [own] = cheat.table.lobby.places;
    const chair = { ...own, id: keyOf(visitor), device: visitor.table.signer.author, name: 'Visitor' };
    await turnPage(cheat, { places: [own, chair] });
    await startBy(room, cheat);
    expect(visitor.table.game?.player?.me.person).toBeUndefined();
  });

  test('gets nobody to sign for a game in which a cheat has swapped names with them', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const [hers, his] = bijan.table.lobby.places;
    const places = [
      { ...hers, name: his.name },
      { ...his, name: hers.name },
    ];
    await turnPage(bijan, { places });
    await startBy(room, bijan);
    expect(shown(ava)?.seats[0].name ?? 'Ava').toMatch(/^Ava/);
  });
});

describe('progress', () => {
  test('claims that are withdrawn at once fill no honest log', async () => {
    const { gameLog } = LIMITS;
    onTestFinished(() => void Object.assign(LIMITS, { gameLog }));
    Object.assign(LIMITS, { gameLog: 40_000 });
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    for (const _ of range(2)) ava.table.command({ kind: 'add-bot', level: 'random' });
    await pass(room, 500);
    await room.start();
    await reach(room, () => room.guests.every((guest) => String(shown(guest).onTurn) === '0'));
    // Bijan's own browser withdraws each claim, having no move to make.
    for (let claims = 0; claims < 70 && !ava.table.stopped && !bijan.table.stopped; claims++) {
      await write(bijan, { kind: 'claim', seat: 1 });
      await pass(room, 200);
    }
    expect(ava.table.trouble).toBeNull();
  });

  test('ballots that nobody backs cost each round no more than a few looks apiece', async () => {
    const BALLOTS = 60;
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    cyrus.table.stop();
    bijan.table.journal.receive = () => {};
    let head = chainOf(bijan).at(-1);
    const votes = range(BALLOTS).map((round) => {
      head = entryAfter(bijan, bijan.table.signer, head, now(bijan), yes({ kind: 'stand-in', person: 1, round }));
      return head.bytes;
    });
    ava.table.journal.take(null, ava.table.game.document, votes, false);
    await ava.table.idle;
    const looks = vi.spyOn(refereeOf(ava).box, 'standing');
    ava.table.wake();
    await ava.table.idle;
    expect(looks.mock.calls.length).toBeLessThan(30 * BALLOTS);
  });
});
