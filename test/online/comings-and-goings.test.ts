import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { arrive, deal, partyAt, partyOf } from '../simulation/party';
import { dealt, isolate, keyOf, mayMove, pass, play, reach, shown } from '../simulation/tables';

const HOUR = 3_600_000;
const hasBot = (guest) => shown(guest).seats.some(({ bot }) => bot);
const rests = ({ table }) => table.self.record.resting;
const inOrder = ({ guests }) => guests[0].snapshot.seats.map(({ id }) => guests.find((guest) => keyOf(guest) === id));
const rest = ({ table }, resting = true) => table.command({ kind: 'rest', resting });

async function begun(room, guests) {
  await reach(room, () => guests.every(({ snapshot }) => snapshot.stage === 'playing'));
  await dealt(room, guests);
}

/** In each of their games, whoever comes first among them resigns. */
async function settle(room, guests) {
  for (const { table } of new Map(guests.toReversed().map((guest) => [shown(guest).id, guest])).values())
    table.command({ kind: 'resign' });
  await pass(room, 3000);
}

/** Gives whoever has had the bye. */
async function round(room, guests, losers = guests) {
  await pass(room, 2000);
  await deal(room, guests[0]);
  await begun(room, guests);
  const odd = guests.find(hasBot);
  await settle(room, losers);
  return odd;
}

describe('a bye falls to nobody twice before it has fallen to all', () => {
  test('though those who have had none sit a round out', async () => {
    const room = await partyOf(5, 'lost-cities');
    const { guests } = room;
    const had = [];
    // The same three keep losing, and so stand lowest throughout.
    const losers = (playing) => {
      const weak = [1, 3, 4].map((index) => guests[index]);
      return [...new Set([...weak.filter((one) => !had.includes(one)), ...weak, guests[2], guests[0]])].filter((one) =>
        playing.includes(one),
      );
    };
    for (const _ of range(3)) had.push(await round(room, guests, losers(guests)));
    const never = guests.filter((one) => !had.includes(one));
    for (const one of never) rest(one);
    await round(room, had, losers(had));
    for (const one of never) rest(one, false);
    expect(never.map(keyOf)).toContain(keyOf(await round(room, guests)));
  });

  test('though somebody had theirs since their opponent never came, and finished it a round late', async () => {
    const room = await partyOf(4, 'lost-cities');
    const [sleeper, awake] = [room.guests[3], room.guests.slice(0, 3)];
    sleeper.table.stop();
    await pass(room, 15_000);
    await deal(room, awake[0]);
    await pass(room, 3000);
    const alone = awake.find(({ snapshot }) => snapshot.dealt);
    alone.table.command({ kind: 'without', people: [keyOf(sleeper)] });
    await dealt(room, awake);
    const two = awake.filter((one) => one !== alone);
    await settle(room, two);
    await round(room, two, two.toReversed());
    await settle(room, [alone]);
    expect(partyAt(alone).rows.map(({ points }) => points)).toEqual([1, 1, 0.5]);
    expect(two.map(keyOf)).toContain(keyOf(await round(room, awake)));
  });

  test('though somebody’s row has been joined to that of another device', async () => {
    const room = await partyOf(5, 'lost-cities');
    const five = [...room.guests];
    const laptop = await arrive(room);
    await pass(room, 1000);
    five[0].table.command({ kind: 'same', from: keyOf(five[4]), to: keyOf(laptop) });
    laptop.table.command({ kind: 'stand' });
    const had = new Set();
    for (const _ of range(4)) had.add(await round(room, five));
    expect(had.size).toBe(4);
  });
});

describe('a phone that falls asleep in its game', () => {
  async function asleep(options) {
    const room = await partyOf(4, 'lost-cities', options);
    const { guests } = room;
    await deal(room, guests[0]);
    await begun(room, guests);
    const [rival, sleeper] = guests.filter((guest) => shown(guest).id !== shown(guests[0]).id);
    await settle(room, [guests[0]]);
    await play(room, [rival], () => !mayMove(rival));
    sleeper.table.stop();
    await pass(room, 15_000);
    const isDealtIn = async () => {
      await pass(room, 10_000);
      await deal(room, guests[0]);
      return guests[0].table.room.view.party.party.tables.flat().includes(keyOf(sleeper));
    };
    return { room, rival, isDealtIn };
  }

  test.each([true, false])('keeps its place if its rival resigns (direct: %s)', async (direct) => {
    const { rival, isDealtIn } = await asleep({ relays: 1, direct });
    rival.table.command({ kind: 'resign' });
    expect(await isDealtIn()).toBe(true);
  });

  test('is left out once its rival has had to claim the win', async () => {
    const { room, rival, isDealtIn } = await asleep();
    await pass(room, 120_000);
    rival.table.command({ kind: 'claim' });
    expect(await isDealtIn()).toBe(false);
  });
});

test('two latecomers can play, though somebody who sat down before them has been left out as away', async () => {
  const room = await partyOf(3, 'lost-cities');
  const [gone, ...playing] = room.guests;
  gone.table.stop();
  await pass(room, 20_000);
  expect(playing[0].snapshot.deal.away).toEqual([{ id: keyOf(gone), name: 'Host' }]);
  playing[0].table.command({ kind: 'deal', after: 0, without: [keyOf(gone)] });
  await begun(room, playing);
  const late = [await arrive(room), await arrive(room)];
  await pass(room, 2000);
  late[0].table.command({ kind: 'start' });
  await begun(room, late);
  expect(shown(late[0]).id).toBe(shown(late[1]).id);
});

test('somebody who has gone home from a party by relay is dealt in once, whoever deals', async () => {
  const room = await partyOf(6, 'lost-cities', { relays: 1, direct: false });
  const [gone, others] = [room.guests[5], room.guests.slice(0, 5)];
  await round(room, room.guests);
  gone.table.stop();
  await deal(room, others[0]);
  await pass(room, 30_000);
  const alone = others.find(({ snapshot }) => snapshot.dealt);
  alone.table.command({ kind: 'without', people: [keyOf(gone)] });
  await begun(room, others);
  await settle(room, others);
  await pass(room, 10_000);
  const unaware = others.find(({ snapshot }) => !snapshot.seats.some(({ away }) => away));
  await deal(room, unaware);
  expect(unaware.table.room.view.party.party.tables.flat().sort()).toEqual(others.map(keyOf).sort());
});

test('so is somebody who had gone before the first round, and whom nobody asks after since they have the bye', async () => {
  const room = await partyOf(5, 'lost-cities', { relays: 1, direct: false });
  const [gone, ...others] = inOrder(room).toReversed();
  gone.table.stop();
  await round(room, others);
  expect(partyAt(others[0]).tables.at(-1).people).toMatchObject([{ id: keyOf(gone) }]);
  await pass(room, 10_000);
  await deal(room, others[0]);
  expect(others[0].table.room.view.party.party.tables.flat().sort()).toEqual(others.map(keyOf).sort());
});

test('a cheat who accepts every game and begins none does not keep their rival from the next round', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [first, second, victim, cheat] = inOrder(room);
  let open = cheat.table.game;
  Object.defineProperty(cheat.table, 'game', {
    get: () => open,
    set(game) {
      open = game && Object.assign(game, { next() {} });
    },
  });
  await round(room, [first, second]);
  for (const _ of range(2)) {
    victim.table.command({ kind: 'abandon' });
    await pass(room, 5000);
  }
  expect(victim.snapshot).toMatchObject({ inLobby: true, prompt: { kind: 'needs-ready' } });
  victim.table.command({ kind: 'remove', id: keyOf(cheat) });
  await round(room, [first, second, victim]);
  expect(shown(victim).online.inRound && partyAt(victim).round).toBe(2);
});

describe('the morning after a party that nobody ended', () => {
  async function morning(room, guests) {
    for (const { table } of room.guests) table.stop();
    room.clockError = 10 * HOUR;
    for (const { node } of guests) await room.open(node);
    await pass(room, 20_000);
  }

  test.each([false, true])('two play a game and a rematch (they had sat it out: %s)', async (hadSatOut) => {
    const room = await partyOf(5, 'lost-cities');
    const two = inOrder(room).slice(0, 2);
    for (const one of two) rest(one, hadSatOut);
    await round(
      room,
      room.guests.filter((one) => !hadSatOut || !two.includes(one)),
    );
    await morning(room, two);
    const played = new Set();
    for (const kind of ['start', 'rematch']) {
      for (const { table, snapshot } of two) table.command({ kind, company: snapshot.company });
      await begun(room, two);
      played.add(shown(two[0]).id);
      await settle(room, two);
    }
    expect(played.size).toBe(2);
  });

  test.each(['reloads', 'wakes'])(
    'a page that slept through its bye and %s stays in the lobby, and undoes no change',
    async (how) => {
      const room = await partyOf(3, 'lost-cities');
      const [first, second, sleeper] = inOrder(room);
      const mend = isolate(room, sleeper);
      const frozen = vi.spyOn(sleeper.table, 'tick').mockImplementation(() => {});
      await round(room, [first, second]);
      first.table.command({ kind: 'name', name: 'Fridays' });
      await pass(room, 40_000);
      const { offer } = first.table.room.view;
      for (const { table } of [first, second]) table.stop();
      room.clockError = 10 * HOUR;
      frozen.mockRestore();
      if (how === 'reloads') await room.open(sleeper.node);
      await pass(room, 2000);
      mend();
      await room.open(first.node);
      await pass(room, 30_000);
      expect(sleeper.snapshot).toMatchObject({ stage: 'gathering', dealt: null, party: { isOver: true } });
      expect(sleeper.table.room.view.offer).toEqual(offer);
    },
  );

  test('a bye that a page finds in a relay waits for a press, and goes when somebody else comes', async () => {
    const room = await partyOf(3, 'lost-cities', { relays: 1, direct: false });
    const [first, second, sleeper] = inOrder(room);
    sleeper.table.stop();
    await round(room, [first, second]);
    await pass(room, 30_000);
    await morning(room, [sleeper]);
    expect(sleeper.snapshot).toMatchObject({ stage: 'gathering', dealt: [null], prompt: { kind: 'needs-ready' } });
    await room.open(first.node);
    await pass(room, 30_000);
    expect(sleeper.snapshot).toMatchObject({ stage: 'gathering', dealt: null });
  });

  test('it is over though its dealer’s clock was a day fast, and stays so when whoever knew it stands up', async () => {
    const room = await partyOf(3, 'lost-cities');
    const [dealer, second, sleeper] = inOrder(room);
    sleeper.table.stop();
    dealer.table.host.world.date = () => room.network.now + 24 * HOUR;
    await round(room, [dealer, second]);
    await morning(room, [second, sleeper]);
    second.table.command({ kind: 'stand' });
    await pass(room, 5000);
    expect(sleeper.snapshot).toMatchObject({ stage: 'gathering', dealt: null, party: { isOver: true } });
  });
});

test.each([true, false])(
  'a press from a page that missed a game’s end takes nobody’s seat (it comes last: %s)',
  async (isLast) => {
    const room = await partyOf(4, 'lost-cities');
    const [host, second, stale, rival] = inOrder(room);
    await deal(room, host);
    await begun(room, room.guests);
    await settle(room, [rival]);
    const mend = isolate(room, stale);
    await settle(room, [second]);
    for (const guest of isLast ? [host, stale] : [stale, host]) {
      await deal(room, guest);
      await pass(room, 2000);
    }
    mend();
    await pass(room, 45_000);
    expect(room.guests.map(({ table }) => table.self.record.game.proposal.round.number)).toEqual([2, 2, 2, 2]);
    expect(room.guests.filter(hasBot)).toHaveLength(0);
  },
);

test('a deal that nobody heard of until its round was over gives no bye, and takes none from its odd one out', async () => {
  const room = await partyOf(3, 'lost-cities');
  const [cutOff, second] = [await round(room, room.guests), await round(room, room.guests)];
  const third = room.guests.find((guest) => guest !== cutOff && guest !== second);
  const mend = isolate(room, cutOff);
  await deal(room, cutOff);
  await pass(room, 20_000);
  second.table.command({ kind: 'deal', after: 2, without: [keyOf(cutOff)] });
  await begun(room, [second, third]);
  await settle(room, [third]);
  const { rows } = partyAt(second);
  mend();
  await pass(room, 45_000);
  expect(partyAt(cutOff)).toMatchObject({ round: 3, isRoundOver: true, rows });
  expect(keyOf(await round(room, room.guests))).toBe(keyOf(third));
});

test('somebody who has been left out of a round stays so when whoever did that stands up', async () => {
  const room = await partyOf(6);
  const [sleeper, third, starter] = inOrder(room);
  sleeper.table.stop();
  await pass(room, 15_000);
  await deal(room, starter);
  await pass(room, 3000);
  starter.table.command({ kind: 'without', people: [keyOf(sleeper)] });
  await begun(room, [starter, third]);
  await room.open(sleeper.node);
  await pass(room, 10_000);
  starter.table.command({ kind: 'stand' });
  await pass(room, 10_000);
  expect(sleeper.snapshot).toMatchObject({ stage: 'gathering', dealt: null });
});

test.each([false, true])(
  'a phone that wakes to a round plays the latecomer whom it was dealt, though their record comes after it (it has an older one: %s)',
  async (hasOlder) => {
    const room = await partyOf(3, 'lost-cities');
    const [first, second, sleeper] = inOrder(room);
    const late = await room.open();
    await pass(room, 10_000);
    if (hasOlder) late.table.command({ kind: 'greet', name: 'Late' });
    await pass(room, 2000);
    sleeper.table.stop();
    await pass(room, 15_000);
    late.table.command({ kind: 'sit', name: 'Late' });
    await pass(room, 10_000);
    await deal(room, first);
    await begun(room, [first, second]);
    await pass(room, 5000);
    await room.open(sleeper.node);
    await begun(room, [sleeper, late]);
    expect(shown(sleeper).id).toBe(shown(late).id);
  },
);

test('a first round that nobody heard of yesterday has no part in tonight’s party', async () => {
  const room = await partyOf(4, 'lost-cities');
  const [lonely, ...others] = room.guests;
  for (const { table } of others) table.stop();
  await pass(room, 15_000);
  await deal(room, lonely);
  await pass(room, 3000);
  lonely.table.stop();
  room.clockError = 24 * HOUR;
  for (const { node } of others) await room.open(node);
  await pass(room, 30_000);
  await deal(room, others[0]);
  await begun(room, others);
  await room.open(lonely.node);
  await pass(room, 30_000);
  const partyIn = ({ table }) => table.room.view.party.party.round.party;
  expect(partyIn(lonely)).toBe(partyIn(others[0]));
  expect(room.guests.map((guest) => partyAt(guest).isOver)).toEqual([false, false, false, false]);
});

describe('sitting out', () => {
  test('with a fast clock ends no party that has gone on for six hours', async () => {
    const room = await partyOf(3, 'lost-cities');
    const [rester, ...playing] = inOrder(room);
    rester.table.host.world.date = () => room.network.now + room.clockError + 7 * HOUR;
    await pass(room, 30_000);
    await round(room, [...playing, rester]);
    rest(rester);
    for (const hours of [3.5, 7]) {
      room.clockError = hours * HOUR;
      await round(room, playing);
    }
    expect(partyAt(playing[0])).toMatchObject({ round: 3, isOver: false });
  });

  test('and coming back ends no party, though its dealer’s clock is slow and our last game long ago', async () => {
    const room = await partyOf(4, 'lost-cities');
    const [host, , , regular] = room.guests;
    await round(room, room.guests);
    room.clockError = 168 * HOUR;
    host.table.host.world.date = () => room.network.now + 161 * HOUR;
    await pass(room, 20_000);
    regular.table.command({ kind: 'appear', picture: 0, busy: 'learning' });
    await deal(room, host);
    for (const resting of [true, false]) {
      await pass(room, 3000);
      rest(regular, resting);
    }
    await pass(room, 3000);
    expect(host.table.room.view.party.isOver).toBe(false);
  });

  test('takes no seat from a latecomer, and withdraws from a game that somebody has called', async () => {
    const room = await partyOf(4, 'lost-cities');
    const [first, second, ...playing] = room.guests;
    await round(room, room.guests);
    for (const guest of [first, second]) {
      rest(guest);
      guest.table.command({ kind: 'lobby' });
    }
    await pass(room, 1000);
    await deal(room, playing[0]);
    await begun(room, playing);
    const late = await arrive(room);
    await pass(room, 1000);
    expect(late.snapshot.seats.flatMap(({ id, playing }) => (playing ? id : []))).toEqual([keyOf(late)]);

    rest(first, false);
    await reach(room, () => late.snapshot.company);
    late.table.command({ kind: 'appear', picture: 0, busy: 'learning' });
    late.table.command({ kind: 'start', company: late.snapshot.company });
    await pass(room, 2000);
    expect(first.snapshot.stage).toBe('offered');
    rest(first);
    await pass(room, 1000);
    late.table.command({ kind: 'appear', picture: 0, busy: null });
    await pass(room, 3000);
    expect(first.snapshot.stage).toBe('gathering');
  });

  test('outlasts a nap, however long before it the last game began', async () => {
    const room = await partyOf(3, 'lost-cities');
    const napper = room.guests[2];
    await round(room, room.guests);
    room.clockError = 2.9 * HOUR;
    rest(napper);
    await pass(room, 2000);
    napper.table.stop();
    room.clockError = 6.1 * HOUR;
    await room.open(2);
    await pass(room, 5000);
    expect(rests(napper)).toBe(true);
  });

  test('ends after a night, and opens no round again that its page never heard of', async () => {
    const room = await partyOf(4, 'lost-cities');
    const [host, , , sleeper] = room.guests;
    host.table.command({ kind: 'rounds', rounds: 2 });
    await round(room, room.guests);
    rest(sleeper);
    host.table.command({ kind: 'deal', after: 1 });
    await reach(room, () => host.table.room.records.of(keyOf(sleeper)).resting);
    sleeper.table.stop();
    expect(partyAt(sleeper).round).toBe(1);
    await pass(room, 5000);
    await begun(room, room.guests.slice(0, 3));
    await settle(room, room.guests.slice(0, 3));
    room.clockError = 10 * HOUR;
    await room.open(3);
    await pass(room, 20_000);
    expect([host.table.room.view.party.isOver, rests(sleeper)]).toEqual([true, false]);
    expect(sleeper.snapshot.stage).toBe('gathering');
  });
});
