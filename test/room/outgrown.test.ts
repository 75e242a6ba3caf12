// What an honest page makes of a sound item can be too large for its peers, who then take it for a cheat.
import { describe, expect, test } from 'vitest';
import { encode, toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { attest } from '../../src/dealer/attest';
import { gameId } from '../../src/dealer/proposal';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { nextOffer } from '../../src/room/offer';
import { post, recordOf } from '../simulation/kit';
import { madeUp, personOf } from '../simulation/results';
import { deviceOf, finish, pass, shown, tableOf } from '../simulation/tables';

const KB = 1024;
const hears = ({ table }, other) => table.network.mesh.linked().includes(deviceOf(other));

/** For how many of the next five minutes' seconds these two have no link, on a network that loses nothing. */
async function secondsApart(room, a, b) {
  let apart = 0;
  for (const _ of range(300)) {
    await pass(room, 1000);
    apart += Number(!hears(a, b) || !hears(b, a));
  }
  return apart;
}

async function watched() {
  const room = await tableOf(2);
  const watcher = await room.open();
  await pass(room, 3000);
  return { room, watcher, ava: room.guests[0], bijan: room.guests[1] };
}

/** The watcher sits down with the table's own offer and a party that is over, in a record of about this size. Then he goes. */
async function visit({ room, watcher, ava, bijan }, size) {
  const { offer } = watcher.table.room.view;
  const { game, version, options } = offer.settings;
  const keys = range(400).map((i) => toHex(hash('nobody', i)));
  const recordWith = (count) => {
    const some = keys.slice(0, count);
    const tables = range(32).map((i) => some.slice(8 * i, 8 * i + 8));
    const party = { round: { party: 'old', number: 1 }, at: 0, game, version, options, tables, byes: [], closed: true };
    const joined = range(32).map((i) => ({ from: keys[i], to: keys[i + 1] }));
    const big = {
      ...nextOffer(offer, [offer], { settings: offer.settings }),
      party: { ...party, byes: some.slice(256, 288) },
      joined,
      removed: keys.slice(0, 8).map((person) => ({ person, sitting: 1 })),
    };
    return recordOf(watcher, { name: 'Wanda', sitting: { rank: 9, since: 1 }, offer: big, game: null, lines: [] });
  };
  const record = recordWith(range(289).findLast((count) => recordWith(count).length <= size));
  expect(record.length).toBeGreaterThan(size - 100);
  for (const guest of [ava, bijan]) post(watcher, guest, { records: [record] });
  await pass(room, 200);
  // He stands up again, so that nothing waits for him.
  const gone = recordOf(watcher, { version: 1e6, name: 'Wanda', sitting: null, offer: null, game: null });
  for (const guest of [ava, bijan]) post(watcher, guest, { records: [gone] });
  await pass(room, 200);
  watcher.table.stop();
}

describe.each([
  ['20 KB, which is about the most that an offer may be', 20 * KB],
  ['24 KB, which is refused', 24 * KB],
])('after a visit by somebody with a record of %s', (_, size) => {
  test('two honest players keep their link', async () => {
    const table = await watched();
    const { room, ava, bijan } = table;
    await visit(table, size);
    expect.soft(ava.table.self.record.item.bytes.length, 'her own record').toBeLessThanOrEqual(LIMITS.record);
    expect.soft(await secondsApart(room, ava, bijan), 'seconds without a link').toBe(0);
  });

  test.each([
    ['at once', false],
    ['after both have reloaded', true],
  ])('they can start another game %s', async (_, reloads) => {
    const table = await watched();
    const { room, ava, bijan } = table;
    await visit(table, size);
    await finish(room, [ava, bijan]);
    const { id } = shown(ava);
    for (const { node } of reloads ? [ava, bijan] : []) await room.open(node);
    await pass(room, 5000);
    for (const { table: one } of [ava, bijan]) one.command({ kind: 'rematch' });
    const hasBegun = () => [ava, bijan].every((guest) => shown(guest).id !== id);
    expect(await room.until(hasBegun, 300_000)).toBe(true);
  });
});

/** Two claims in one made-up game, of this size each. Six of its eight people have been dropped. */
function claims(table, size) {
  const make = (padding, by) => {
    const { proposal } = madeUp(range(8), 1, table);
    const pad = (i) => '€'.repeat(Math.max(0, Math.min(40, padding - 40 * i)));
    proposal.settings.options = Object.fromEntries(range(16).map((i) => [`${i}${'€'.repeat(20)}`, pad(i)]));
    const id = gameId(table, proposal);
    const sign = (person, ...pledge) => attest(personOf(person), id, ...pledge);
    return encode({
      proposal,
      accepted: range(8).map((person) => sign(person, 'accept')),
      drops: [7, 6, 5, 4, 3, 2].map((target) => ({
        target,
        signatures: range(target).map((person) => sign(person, 'dropped', target)),
      })),
      end: { kind: 'claimed', by, signature: sign(by, 'claim'), dispute: null },
    });
  };
  const padding = Math.floor((size - make(0, 0).length - 20) / 3);
  return [0, 1].map((by) => make(padding, by));
}

test.each([
  ['200 bytes under the limit', LIMITS.result - 200],
  ['just under the limit', LIMITS.result],
])('two honest players keep their link, when a watcher has shown one of them two results %s', async (_, size) => {
  const { room, watcher, ava, bijan } = await watched();
  const results = claims(ava.table.address.table, size);
  for (const { length } of results) expect(length).toBeLessThanOrEqual(LIMITS.result);
  post(watcher, ava, { results });
  await pass(room, 200);
  watcher.table.stop();
  expect(ava.table.room.results.all).toHaveLength(1);
  expect.soft(ava.table.room.results.all[0].item.bytes.length, 'what she files').toBeLessThanOrEqual(LIMITS.result);
  expect.soft(await secondsApart(room, ava, bijan), 'seconds without a link').toBe(0);
});
