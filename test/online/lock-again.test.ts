import { expect, test } from 'vitest';
import { MemoryVault, VaultError } from '../../src/log/vault';
import { bodiesOf, chainOf } from '../simulation/kit';
import { cheatsOf, click, mayMove, pass, play, reach, refereeOf, roleOf, shown, tableOf } from '../simulation/tables';

/** The laptop has answered the step after Cyrus's move. The phone, which never heard of that move, has seen him dropped. */
async function story() {
  const room = await tableOf(3);
  const [laptop, bijan, cyrus] = room.guests;
  for (const guest of room.guests) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  await play(room, [laptop, bijan], () => mayMove(cyrus));
  await pass(room, 1000);
  const first = laptop.table.seatPass();
  const { step } = refereeOf(bijan).agreement;

  // Bijan is cut off while Cyrus moves. The laptop shuffles unasked, and then both are closed.
  room.network.reaches = (a, b) => a !== 1 && b !== 1;
  click(cyrus);
  await pass(room, 2000);
  expect(chainOf(laptop).at(-1).step).toBe(step + 1);
  laptop.table.stop();
  cyrus.table.stop();
  await pass(room, 2000);
  room.network.reaches = () => true;

  // Ava goes on from her phone. She and Bijan vote in a stand-in, and her uplink fails before her lock is out.
  const phone = await room.open(3, new MemoryVault(), first);
  await reach(room, () => roleOf(phone) === 'playing');
  await pass(room, 10_000);
  expect(refereeOf(phone).agreement.step).toBe(step);
  phone.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => shown(bijan).online.vote?.asksUs);
  phone.table.network.mesh.send = () => {};
  bijan.table.command({ kind: 'vote', ballot: '2', yes: true });
  await reach(room, () => refereeOf(phone).agreement.drops.length > 0);
  await pass(room, 1000);
  const back = phone.table.seatPass();
  phone.table.stop();
  return { room, laptop, bijan, back };
}

/** Storage fails after this many entries, so that a loop can't hang the test. */
function bounded(vault, most) {
  const addOwn = vault.addOwn.bind(vault);
  const signed = [];
  vault.addOwn = (id, entry) => {
    if (signed.length === most) throw new VaultError('taken');
    signed.push(entry);
    return addOwn(id, entry);
  };
  return signed;
}

test.each([
  ['Play here', false],
  ['a seat link', true],
])('Ava goes back to her laptop by %s, and is not named as a cheat', async (_, byLink) => {
  const { room, laptop, bijan, back } = await story();
  const signed = bounded(laptop.vault, 40);
  await room.open(0, laptop.vault, byLink ? back : undefined);
  await pass(room, 10_000);
  if (!byLink) laptop.table.command({ kind: 'take-seat' });
  await pass(room, 20_000);
  expect(cheatsOf(bijan), 'whom Bijan’s page names').toEqual([]);
  expect(cheatsOf(laptop), 'whom her own page names').toEqual([]);
  expect(shown(bijan).halt?.kind).not.toBe('fork');
  expect(bodiesOf(signed, 'lock'), 'the laptop’s locks').toEqual([]);
});

test('a new tablet, which has heard the laptop’s answer, signs no lock that contradicts it', async () => {
  const { room, bijan, back } = await story();
  const cyrus = await room.open(2);
  await pass(room, 15_000);
  expect(refereeOf(bijan).ledger.conflict).toBeUndefined();
  const vault = new MemoryVault();
  const signed = bounded(vault, 40);
  const tablet = await room.open(4, vault, back);
  await pass(room, 30_000);
  expect(bodiesOf(signed, 'lock').length, 'the tablet’s locks').toBe(0);
  expect(tablet.table.keyring.withdrawn.length, 'keys given up').toBe(0);
  expect(shown(cyrus).halt).toBeNull();
  expect(cheatsOf(cyrus)).toEqual([]);
});
