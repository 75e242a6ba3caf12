import { expect, test } from 'vitest';
import { reencrypt } from '../../src/crypto/elgamal';
import { hashToScalar, plus } from '../../src/crypto/group';
import { hash, randomFrom } from '../../src/crypto/hash';
import { proveShuffle } from '../../src/crypto/shuffle';
import { range } from '../../src/engine/lists';
import { shuffled } from '../../src/engine/random';
import { MemoryVault } from '../../src/log/vault';
import { OUTSET } from '../../src/records/floor';
import { bodiesOf, chainOf, hush, sign } from '../simulation/kit';
import { dealOf, deviceOf, lobbyOf, pass, reach } from '../simulation/tables';

const handOf = (guest, seat) => dealOf(guest).position.state.players[seat].hand;
const facesOf = (guest, seat) => handOf(guest, seat).map((card) => dealOf(guest).deck.known[card]);

test.each([
  ['shows her phone the shuffle that he made', false, true],
  ['shuffles again, but had answered a later step', true, false],
  ['shuffles again', true, true],
])('Bijan does not choose Ava’s hand when she moves her seat, and he %s', async (_, cheats, stalls) => {
  const room = await lobbyOf(2, 'lost-cities');
  const [laptop, bijan] = room.guests;
  laptop.table.command({ kind: 'start' });
  await reach(room, () => bijan.table.game !== undefined);
  // The deal hangs: he has her shares of his hand, and keeps his own. She makes a seat link now, and closes the laptop.
  const release = hush(bijan, ({ steps }) => stalls && steps.task.purpose === 'cards');
  await pass(room, 5000);
  const link = laptop.table.seatPass();
  laptop.table.stop();
  release();
  await pass(room, 1000);
  const seen = facesOf(bijan, 1);
  expect(seen.every((face) => face >= 0)).toBe(true);

  // The same pile again, with the eight cards that he has seen put where her hand comes from.
  const { id, player } = bijan.table.game;
  const [keys, first] = chainOf(bijan);
  const input = bodiesOf(chainOf(bijan, laptop), 'shuffles')[0].shuffles[0].output;
  const key = plus(...dealOf(bijan).keys.map(({ card }) => card));
  const binding = [bijan.table.address.table, id, first.step, 1, 0];
  const psi = shuffled(range(input.length), randomFrom(hash('shuffle secret', player.me.seed, binding, key, input)));
  for (const [i, hers] of handOf(bijan, 0).entries()) {
    const his = handOf(bijan, 1)[i];
    [psi[hers], psi[his]] = [psi[his], psi[hers]];
  }
  const rPrime = input.map((_, i) => hashToScalar('again', i));
  const output = psi.map((j, i) => reencrypt(input[j], key, rPrime[i]));
  const again = proveShuffle({ key, input, output, binding }, { secret: hash('again'), psi, rPrime });
  const at = { step: first.step, running: first.running, ballot: 0 };
  const second = sign(bijan, { kind: 'shuffles', shuffles: [again] }, { at, head: keys });
  bijan.table.stop();
  await bijan.table.idle;
  if (cheats) {
    const stored = bijan.vault.documents.get(id);
    for (const { author, seq, step } of bijan.table.game.document.entries)
      if (step >= first.step) stored.delete(`${author}/${seq}`);
    stored.set(`${deviceOf(bijan)}/1`, second.bytes);
    await bijan.table.notes.note({ floor: { ...bijan.table.notes.now.floor, ...OUTSET } });
  }
  await room.open(1);
  const phone = await room.open(2, new MemoryVault(), link);
  await pass(room, 15_000);
  expect(
    facesOf(phone, 0).filter((face) => seen.includes(face)),
    'her cards that he has seen',
  ).toEqual([]);
});
