// Walks every state of a table. In each, what the page says is true, and each button that it enables does its work.
import { describe, expect, test } from 'vitest';
import { advanceStage, stageSchema } from '../../src/online/life-cycle';
import { Venue } from '../../src/simulation/venue';
import { en } from '../../src/ui/texts.en';
import { hush, post, recordOf } from '../simulation/kit';
import { deal, partyOf, playRound } from '../simulation/party';
import {
  anotherDevice,
  change,
  dealt,
  finish,
  keyOf,
  lobbyOf,
  pass,
  SHELF,
  shown,
  tableOf,
} from '../simulation/tables';

const act = async (room, guest, command) => {
  guest.table.command(command);
  await pass(room, 1000);
};
const last = (room) => room.guests.at(-1);
async function withOnlooker(room) {
  await room.open();
  await pass(room, 2000);
  return room;
}

/**
 * By prompt: how to get there, whose page it is, and `mend`, which mends what the sentence says is wrong. After that the
 * page must no longer say it.
 */
const STATES = {
  async looking() {
    const room = new Venue(SHELF, 1);
    const guest = await room.open();
    return {
      room,
      guest,
      stage: 'arriving',
      mend: () =>
        [
          { kind: 'sit', name: 'Ava' },
          { kind: 'choose-game', game: 'medley' },
        ].map((one) => guest.table.command(one)),
    };
  },
  async sit() {
    const room = await withOnlooker(await lobbyOf(1));
    return { room, guest: last(room), mend: () => act(room, last(room), { kind: 'sit', name: 'Bijan' }) };
  },
  async 'need-players'() {
    const room = await lobbyOf(1);
    return { room, guest: last(room), mend: () => act(room, last(room), { kind: 'add-bot', level: 'easy' }) };
  },
  async start() {
    const room = await lobbyOf(2);
    return { room, guest: last(room), starts: true };
  },
  async 'needs-ready'() {
    const room = await lobbyOf(2);
    await change(room, room.guests[0], { clock: 60 });
    return { room, guest: last(room), mend: () => act(room, last(room), { kind: 'ready' }) };
  },
  async unready() {
    const { room, mend } = await STATES['needs-ready']();
    return { room, guest: room.guests[0], names: ['Bijan'], starts: true, mend };
  },
  async learning() {
    const room = await lobbyOf(2);
    const appear = (busy) => act(room, last(room), { kind: 'appear', picture: null, busy });
    await appear('learning');
    return { room, guest: room.guests[0], names: ['Bijan'], starts: true, mend: () => appear(null) };
  },
  async away() {
    const room = await lobbyOf(2);
    last(room).table.stop();
    await pass(room, 15_000);
    return { room, guest: room.guests[0], names: ['Bijan'], starts: true, mend: () => room.open(1) };
  },
  async starting() {
    const { room, guest, mend } = await STATES.away();
    await act(room, guest, { kind: 'start' });
    return { room, guest, names: ['Bijan'], stage: 'offered', starts: true, mend };
  },
  async removed(kind = 'remove') {
    const room = await lobbyOf(2);
    await act(room, room.guests[0], { kind, id: keyOf(last(room)) });
    return { room, guest: last(room), mend: () => act(room, last(room), { kind: 'sit', name: 'Bijan' }) };
  },
  async banned() {
    const { room, guest, mend } = await STATES.removed('ban');
    await mend();
    return { room, guest };
  },
  async elsewhere() {
    const room = await lobbyOf(2);
    await anotherDevice(room, room.guests[1]);
    await pass(room, 3000);
    return { room, guest: room.guests[1], mend: () => act(room, room.guests[1], { kind: 'take-seat' }) };
  },
  async outdated() {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    const record = recordOf(bijan, { plays: [], version: 50 });
    bijan.table.network.rooms.receive = () => true;
    post(bijan, ava, { records: [record] });
    await pass(room, 500);
    return { room, guest: ava, names: ['Bijan'], mend: () => room.open(1) };
  },
  async 'unknown-game'() {
    const room = await lobbyOf(2);
    await change(room, room.guests[0], { version: 99 });
    return { room, guest: last(room), mend: () => act(room, last(room), { kind: 'choose-game', game: 'medley' }) };
  },
  async 'game-on'() {
    const room = await withOnlooker(await tableOf(2));
    for (const command of [{ kind: 'sit', name: 'Cyrus' }, { kind: 'lobby' }]) await act(room, last(room), command);
    return { room, guest: last(room), names: ['Ava', 'Bijan'], mend: () => finish(room, room.guests.slice(0, 2)) };
  },
  async 'no-seat'() {
    const room = await lobbyOf(1, 'lost-cities');
    await act(room, room.guests[0], { kind: 'add-bot', level: 'easy' });
    await act(room, last(await withOnlooker(room)), { kind: 'sit', name: 'Bijan' });
    return {
      room,
      guest: last(room),
      mend: () => act(room, last(room), { kind: 'remove', id: last(room).snapshot.seats[1].id }),
    };
  },
  async crowd() {
    const room = await partyOf(5);
    return { room, guest: room.guests[0], starts: true, deals: true };
  },
  async 'round-over'() {
    const room = await partyOf(5);
    await playRound(room, room.guests, await deal(room, room.guests[0]));
    return { room, guest: room.guests[0], stage: 'ended', deals: true };
  },
  async resting() {
    const { room, guest } = await STATES['round-over']();
    await act(room, guest, { kind: 'rest', resting: true });
    return { room, guest, stage: 'ended', deals: true, mend: () => act(room, guest, { kind: 'rest', resting: false }) };
  },
  'last-round': () => STATES['round-on'](1),
  async 'round-on'(rounds = 0) {
    const room = await partyOf(5);
    const players = [...room.guests];
    await act(room, room.guests[0], { kind: 'rounds', rounds });
    await deal(room, room.guests[0]);
    await dealt(room);
    await act(room, last(await withOnlooker(room)), { kind: 'sit', name: 'Late' });
    return { room, guest: last(room), mend: () => playRound(room, players, 1) };
  },
};
/** These need a full room, a table of an older format, or a forged offer. */
const ELSEWHERE = {
  full: 'gathering.test.ts',
  expected: 'legacy/unfinished.test.ts',
  'bad-seats': 'an offer that no page makes',
};

test('every sentence that the lobby has is walked', () => {
  const prompts = Object.keys(en).flatMap((key) => /^prompt\.(.*)/.exec(key)?.[1] ?? []);
  expect([...Object.keys(STATES), ...Object.keys(ELSEWHERE)].sort()).toEqual(prompts.sort());
});

describe.each(Object.keys(STATES))('where the page says "%s"', (kind) => {
  test('that is true, Start works if it is enabled, and it goes once it is mended', async () => {
    const { room, guest, names, stage = 'gathering', starts = false, deals = false, mend } = await STATES[kind]();
    await pass(room, 1000);
    const { prompt, company, deal: round } = guest.snapshot;
    expect([prompt.kind, prompt.names, guest.snapshot.stage]).toEqual([kind, names, stage]);
    expect([company !== null, round !== null]).toEqual([starts, deals]);
    if (starts) await act(room, guest, { kind: 'start', company });
    if (mend) await mend();
    await pass(room, 10_000);
    if (starts) expect(guest.snapshot.stage).toBe('playing');
    else if (mend) expect(guest.snapshot.prompt.kind).not.toBe(kind);
    else if (deals) expect(await deal(room, guest)).toBe(round.after + 1);
  });
});

test('a player and a watcher go through every stage, and a reload in any of them changes nothing', async () => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  const met = new Set(['arriving']);
  const expectAt = async (guest, stage) => {
    await pass(room, 2000);
    await room.open(guest.node);
    await pass(room, 8000);
    expect(guest.snapshot.stage).toBe(stage);
    met.add(stage);
  };
  await expectAt(ava, 'gathering');
  await room.start();
  await expectAt(ava, 'playing');
  await act(room, ava, { kind: 'lobby' });
  await expectAt(ava, 'playing');
  const watcher = await room.open();
  await expectAt(watcher, 'watching');
  await act(room, watcher, { kind: 'lobby' });
  await expectAt(watcher, 'gathering');
  await act(room, watcher, { kind: 'watch', game: watcher.snapshot.games[0].id });
  await finish(room, [ava, bijan]);
  for (const guest of [ava, watcher]) await expectAt(guest, 'ended');
  const { id } = shown(ava);
  await act(room, ava, { kind: 'rematch' });
  await expectAt(ava, 'offered');
  hush(bijan);
  await act(room, bijan, { kind: 'rematch' });
  await expectAt(ava, 'playing');
  expect(shown(ava).id).not.toBe(id);
  expect([...met].sort()).toEqual(
    stageSchema.options.flatMap(({ entries: { kind } }) => kind.options ?? kind.literal).sort(),
  );
});

test('no press takes a player out of a game that is going on', () => {
  const stage = { kind: 'playing', game: 'a' };
  const next = { id: 'b', company: 'c', consents: true, called: true, accepted: true, dealt: true };
  const facts = {
    date: 1,
    found: true,
    writes: true,
    next,
    begun: ['a', 'b'],
    joined: null,
    unwatched: 'b',
    game: { progress: 'live', plays: true },
  };
  for (const kind of ['look', 'ready', 'lobby', 'start', 'watch', 'recall'])
    expect(advanceStage(stage, { kind, game: 'b' }, facts)).toEqual({ stage, effects: [] });
});
