// What a cheat can try from the room, where it meets a game: watching, rounds, new devices and results.
import { describe, expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { gameId } from '../../src/dealer/proposal';
import { MemoryVault } from '../../src/log/vault';
import { broughtFloor } from '../../src/online/notes';
import { offerWith } from '../../src/online/offering';
import { packLuggage } from '../../src/records/luggage';
import { bodiesOf, byHand, chainOf, hush, post, recordOf } from '../simulation/kit';
import {
  anotherDevice,
  dealOf,
  deviceOf,
  finish,
  isolate,
  keyOf,
  lobbyOf,
  pass,
  play,
  reach,
  refereeOf,
  rematch,
  roleOf,
  shown,
  tableOf,
  waitFor,
} from '../simulation/tables';

const winsAt = ({ snapshot }) => Object.fromEntries(snapshot.standings.rows.map(({ name, wins }) => [name, wins]));
const publish = ({ table }, result) => table.network.rooms.spread(table.store.file(encode(result)));
const baseOf = (guest) => ({
  proposal: guest.table.game.terms.proposal,
  accepted: dealOf(guest).keys.map(({ acceptance }) => acceptance),
  drops: [...dealOf(guest).witnessed],
});

/** Whatever this guest's record would say, it says these things too. */
function announce({ table }, changes) {
  const sign = table.self.sign.bind(table.self);
  table.self.sign = (derived, last) => sign({ ...derived, ...changes }, last);
  table.command({ kind: 'appear', picture: null, busy: null });
}

describe('consent', () => {
  test('Watch signs no game, though a cheat has put our name in it', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    await pass(room, 1000);
    const honest = bijan.table.room.view.next.terms.proposal;
    const proposal = { ...honest, settings: { ...honest.settings, clock: 1 } };
    const id = gameId(bijan.table.address.table, proposal);
    announce(bijan, { game: { proposal, joined: 1, state: 'playing', shown: true } });
    await pass(room, 1000);
    bijan.table.command({ kind: 'watch', game: id });
    await pass(room, 1000);
    expect([ava.snapshot.settings.clock, ava.table.notes.now.consent.clock]).toEqual([0, 0]);
    ava.table.command({ kind: 'watch', game: id });
    await pass(room, 8000);
    const signed = ava.table.game ? bodiesOf(chainOf(ava), 'keys').length : 0;
    expect({ signed, clock: signed && shown(ava).online.clock }).toEqual({ signed: 0, clock: 0 });
  });

  test('a round is not signed with other options than the page shows', async () => {
    const room = await lobbyOf(2, 'lost-cities');
    const [ava, bijan] = room.guests;
    await pass(room, 1000);
    const { game, version, options } = ava.snapshot.settings;
    const party = {
      round: { party: 'p', number: 1 },
      at: Math.round(room.network.now),
      game,
      version,
      options: { ...options, tokens: options.tokens === '3' ? '5' : '3' },
      tables: [[keyOf(ava), keyOf(bijan)]],
      byes: [],
      closed: false,
    };
    bijan.table.self.amend({ offer: offerWith(bijan.table.room, { party }) });
    bijan.table.command({ kind: 'appear', picture: null, busy: null });
    const seen = new Set();
    room.afterStep = () => seen.add(ava.snapshot.settings.options.tokens);
    await pass(room, 2000);
    const signed = ava.table.game && chainOf(ava).length > 0 ? ava.table.game.terms.proposal.settings.options : options;
    expect([...seen]).toContain(signed.tokens);
  });
});

describe('a new device does not play a finished game again, whose keys are public', () => {
  /** Bijan keeps his storage as it was at the last game's first choice, and shows Ava's phone only that. */
  async function replayed(openPhone) {
    const room = await tableOf(2);
    const [laptop, bijan] = room.guests;
    const first = shown(laptop).id;
    await finish(room);
    await rematch(room);
    await pass(room, 2000);
    const { id } = shown(laptop);
    const [values, entries] = [new Map(bijan.vault.values), new Map(bijan.vault.documents.get(id))];
    await finish(room);
    await pass(room, 1000);
    expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
    const [vault, link] = await openPhone(room, laptop, first);
    for (const { table } of room.guests) table.stop();
    bijan.vault.values.clear();
    for (const [name, value] of values) bijan.vault.values.set(name, value);
    bijan.vault.documents.set(id, entries);
    await room.open(1);
    const phone = await room.open(2, vault, link);
    await pass(room, 10_000);
    await play(room, [phone, bijan], () => phone.table.game !== undefined && chainOf(phone).length > 2);
    return phone.table.game?.id === id ? chainOf(phone).map(({ body }) => body[1].kind) : [];
  }

  test('by a seat link made on the result', async () => {
    expect(await replayed((_, { table }) => [new MemoryVault(), table.seatPass()])).toEqual([]);
  });

  test('by a seat link made after looking at another game', async () => {
    const signed = await replayed(async (room, { table }, first) => {
      for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: first }, { kind: 'lobby' }])
        table.command(command);
      await pass(room, 1000);
      return [new MemoryVault(), table.seatPass()];
    });
    expect(signed).toEqual([]);
  });

  test('by a profile link made between games', async () => {
    const signed = await replayed(async (_, { table }) => {
      const { floor } = table.notes.now;
      const vault = new MemoryVault();
      await vault.put(...(await broughtFloor(vault, table.identity.person.key, floor)));
      await vault.put(...packLuggage({ pass: { secret: table.identity.secret }, records: [], results: [] }));
      return [vault, undefined];
    });
    expect(signed).toEqual([]);
  });
});

describe('claims', () => {
  test.each(['he has been offline for two minutes', 'the next game has begun'])(
    'a loser who never signs cannot claim the win from a winner who never left, once %s',
    async (when) => {
      const room = await tableOf(2);
      const { guests } = room;
      const lost = (person) => (referee) =>
        referee.steps.phase === 'result' &&
        !referee.deal.terms.game
          .outcome(referee.deal.position.state, referee.deal.position.open)
          .winners.includes(person);
      for (const [person, guest] of guests.entries()) hush(guest, lost(person));
      await play(room, guests, () => guests.every((guest) => shown(guest).outcome));
      const { winners } = shown(guests[0]).outcome;
      expect(winners).toHaveLength(1);
      const [winner, loser] = [guests[winners[0]], guests[1 - winners[0]]];
      const { id } = shown(loser);
      const signature = attest(loser.table.identity.person, id, 'claim');
      const claim = { ...baseOf(loser), end: { kind: 'claimed', by: 1 - winners[0], signature, dispute: null } };
      if (when === 'the next game has begun') await rematch(room);
      else {
        const mend = isolate(room, loser);
        await pass(room, 130_000);
        mend();
        await reach(room, () => loser.table.network.mesh.linked().length > 0);
      }
      publish(loser, claim);
      await pass(room, 30_000);
      expect(winner.snapshot.standings.rows.filter(({ wins }) => wins > 0).map(({ person }) => person)).not.toContain(
        keyOf(loser),
      );
    },
  );

  test('replaying an old game does not dispute its claim for somebody who was away', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { id } = shown(ava);
    bijan.table.stop();
    await pass(room, 130_000);
    ava.table.command({ kind: 'claim' });
    await pass(room, 1000);
    await room.open(1);
    await pass(room, 5000);
    await rematch(room);
    await finish(room);
    // A device that has no file of the game fetches it.
    const phone = await anotherDevice(room, bijan);
    await pass(room, 30_000);
    const before = winsAt(ava);
    expect(ava.table.room.results.get(id).finish.claim.disputed).toBe(false);
    for (const command of [{ kind: 'lobby' }, { kind: 'recall', game: id }]) phone.table.command(command);
    await pass(room, 3000);
    expect([ava.table.room.results.get(id).finish.claim.disputed, winsAt(ava)]).toEqual([false, before]);
  });
});

test('a resignation that the game has played on from is no win for somebody who then walks out', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  bijan.table.command({ kind: 'resign' });
  expect(await play(room, [ava, cyrus], () => [ava, cyrus].every((one) => dealOf(one).witnessed.length > 0))).toBe(
    true,
  );
  const { signature } = refereeOf(cyrus).notices.find(({ notice }) => notice.kind === 'leave').notice;
  cyrus.table.command({ kind: 'abandon' });
  await pass(room, 2000);
  expect([shown(ava).halt?.kind, shown(ava).outcome, winsAt(ava)]).toEqual(['abandoned', null, {}]);
  publish(cyrus, { ...baseOf(cyrus), end: { kind: 'conceded', signatures: [null, signature, null] } });
  await pass(room, 2000);
  expect(winsAt(ava)).toEqual({});
});

test('a record cannot name somebody else’s device, and so seem to be here', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  await waitFor(room, 1, [ava]);
  post(bijan, ava, { records: [recordOf(bijan, { version: 1000, device: deviceOf(ava) })] });
  await pass(room, 15);
  bijan.table.stop();
  await pass(room, 60_000);
  expect(shown(ava).online.awaited[0].awaySince).not.toBeNull();
});

test('a new device that is refused the log can still leave', async () => {
  const room = await tableOf(2);
  const [laptop, bijan] = room.guests;
  await waitFor(room, 1, [laptop]);
  laptop.table.stop();
  byHand(bijan);
  const phone = await anotherDevice(room, laptop);
  await pass(room, 30_000);
  bijan.table.stop();
  expect([phone.snapshot.stage, roleOf(phone)]).toEqual(['playing', 'arriving']);
  for (const kind of ['abandon', 'lobby']) {
    phone.table.command({ kind });
    await pass(room, 10_000);
  }
  expect(phone.snapshot.inLobby).toBe(true);
});
