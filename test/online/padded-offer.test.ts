// Progress: no offer, however padded, keeps a seat from moving.
import { expect, test } from 'vitest';
import { encode, toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { range } from '../../src/engine/lists';
import { LIMITS, NIGHT } from '../../src/limits';
import { MemoryVault } from '../../src/log/vault';
import { nextOffer } from '../../src/room/offer';
import { Venue } from '../../src/simulation/venue';
import { mayEndParty } from '../../src/ui/screens/lobby-props';
import { post, recordOf } from '../simulation/kit';
import { dealt, keyOf, lobbyOf, NAMES, pass, roleOf, SHELF, shown } from '../simulation/tables';

/** The table's own offer, with an old party that nobody has ended, and just under `size` bytes. */
function padded(offer, size) {
  const { game, version, options } = offer.settings;
  const keys = range(300).map((i) => toHex(hash('nobody', i)));
  const make = (count, letters) => {
    const tables = range(32).map((i) => keys.slice(0, count).slice(8 * i, 8 * i + 8));
    const round = { party: 'p'.repeat(letters), number: 1 };
    const party = { round, at: 0, game, version, options, tables, byes: [], closed: false };
    const joined = range(32).map((i) => ({ from: keys[i], to: keys[i + 1] }));
    return { ...nextOffer(offer, [offer], { settings: offer.settings }), party, joined };
  };
  const count = range(257).findLast((n) => encode(make(n, 1)).length <= size);
  const big = make(
    count,
    range(41).findLast((n) => encode(make(count, n)).length <= size),
  );
  return {
    ...big,
    name:
      range(33)
        .map((n) => 'n'.repeat(n))
        .findLast((name) => name && encode({ ...big, name }).length <= size) ?? null,
  };
}

test.each([
  ['Bijan, at the limit', 1],
  ['somebody who is not in the game, at the limit, and then goes', 3],
])('Ava can move her seat in a running game after an offer by %s', async (_, who) => {
  const room = new Venue(SHELF, 1);
  room.clockError = 1_800_000_000_000; // a real date
  await room.gather('medley', NAMES.slice(0, 3));
  await room.start();
  await dealt(room);
  await pass(room, 2000);
  const [laptop, bijan, cyrus] = room.guests;
  const cheat = room.guests[who] ?? (await room.open());
  await pass(room, 3000);
  const offer = padded(cheat.table.room.view.offer, LIMITS.offer);
  const seat = who === 3 ? { name: 'Wanda', sitting: { rank: 9, since: 1 }, game: null } : {};
  const record = recordOf(cheat, { offer, version: 1e6, ...seat });
  if (who !== 3) cheat.table.self.sign = async () => undefined;
  for (const to of [laptop, bijan, cyrus]) if (to !== cheat) post(cheat, to, { records: [record] });
  await pass(room, 3000);
  if (who === 3) cheat.table.stop();
  expect(laptop.table.room.view.offer.depth).toBeGreaterThanOrEqual(offer.depth);

  const link = laptop.table.seatPass();
  laptop.table.stop();
  const phone = await room.open(room.guests.length, new MemoryVault(), link);
  await pass(room, 30_000);
  phone.table.command({ kind: 'take-seat' });
  await pass(room, 10_000);
  await room.open(phone.node);
  await pass(room, 30_000);
  expect(shown(cyrus).online.awaited.map(({ name }) => name)).toEqual(['Ava']);
  expect(roleOf(phone), 'her role on the phone').toBe('playing');
  expect(shown(phone).moves.length, 'moves on offer').toBeGreaterThan(0);
  for (const kind of ['resign', 'abandon', 'lobby']) {
    phone.table.command({ kind });
    await pass(room, 3000);
  }
  expect(phone.snapshot.inLobby, 'she can at least leave').toBe(true);
});

test('a round that makes no game can be ended, though its date makes its party look over', async () => {
  const room = await lobbyOf(3);
  const [ava, bijan, cheat] = room.guests;
  room.clockError = 2 * NIGHT;
  await pass(room, 3000);
  const { offer } = cheat.table.room.view;
  const [round, tables] = [{ party: 'a'.repeat(24), number: 1 }, [[ava, bijan].map(keyOf)]];
  const party = { round, at: 0, game: 'nothing', version: 1, options: {}, tables, closed: false };
  post(cheat, ava, {
    records: [recordOf(cheat, { offer: nextOffer(offer, [offer], { settings: offer.settings, party }) })],
  });
  await pass(room, 15_000);
  expect([ava.snapshot.company, ava.snapshot.party.isOver, mayEndParty(ava.snapshot)]).toEqual([null, true, true]);
  ava.table.command({ kind: 'end-party' });
  await pass(room, 1000);
  expect([ava.snapshot.prompt.kind, mayEndParty(ava.snapshot)]).toEqual(['start', false]);
});
