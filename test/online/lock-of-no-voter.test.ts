// Blame: "No honest player is [named]". Limit: "Anybody can stop a game, and the page says who."
import { expect, test } from 'vitest';
import { MemoryVault, VaultError } from '../../src/log/vault';
import { bodiesOf, byHand, chainOf, hush, now, sign, whisper, write } from '../simulation/kit';
import {
  click,
  dealOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
  voteOut,
} from '../simulation/tables';

test.each([
  ['before', false],
  ['after', true],
])('Dara, who has no vote, signs no lock on a phone whose link was made %s a drop', async (_, late) => {
  const room = await tableOf(4);
  const [ava, bijan, cyrus, dara] = room.guests;
  for (const guest of room.guests) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  dara.table.stop();
  const release = hush(ava, ({ steps, agreement }) => agreement.drops.length > 0 && steps.task.purpose === 'move');
  await voteOut(room, 3, [ava, bijan, cyrus]);
  await room.open(3);
  await reach(room, () => roleOf(dara) === 'voted-out');
  dara.table.command({ kind: 'take-seat' });
  await pass(room, 2000);
  release();
  const isCyrus = (guest) => dealOf(guest).position.state.part === 9 && dealOf(guest).position.state.needs.length === 2;
  await play(room, room.guests, () => isCyrus(cyrus));
  await pass(room, 1000);
  expect(roleOf(dara)).toBe('playing');

  // Cyrus is slow. Ava locks, and Bijan keeps his reply back while Cyrus and then Dara move.
  const at = now(bijan);
  hush(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > 1);
  click(cyrus);
  await reach(room, () => mayMove(dara));
  click(dara);
  await pass(room, 1000);
  const early = dara.table.seatPass();

  // His lock reaches only her laptop, which she then closes for her phone.
  room.network.reaches = (a, b) => ![a, b].includes(3) || [a, b].includes(1);
  byHand(bijan);
  const lock = sign(bijan, { kind: 'lock', target: 2 }, { at });
  whisper(bijan, dara, lock);
  await reach(room, () => refereeOf(dara).agreement.drops.length === 2);
  const link = late ? dara.table.seatPass() : early;
  dara.table.stop();
  // Unbounded, the phone would go on signing and hang the test. So its storage fails at the sixth entry.
  const vault = new MemoryVault();
  const addOwn = vault.addOwn.bind(vault);
  const signed = [];
  vault.addOwn = (id, entry) => {
    if (signed.length === 5) throw new VaultError('taken');
    signed.push(entry);
    return addOwn(id, entry);
  };
  const phone = await room.open(4, vault, link);
  await pass(room, 20_000);
  whisper(bijan, ava, lock);
  await pass(room, 5000);
  expect(bodiesOf(signed, 'lock').length, 'her phone’s locks').toBe(0);
  expect(phone.table.keyring.withdrawn.length, 'the keys that it has given up').toBe(0);
  expect(refereeOf(phone).ledger.conflict?.person, 'whose conflict her phone has').toBeUndefined();
  for (const guest of [ava, cyrus, phone]) expect(shown(guest).halt).toBeNull();
});
