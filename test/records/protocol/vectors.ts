import { encode, toHex } from '../../../src/crypto/encoding';
import { hashToScalar, pointSeries } from '../../../src/crypto/group';
import { hash } from '../../../src/crypto/hash';
import { proveKey, secretsFrom } from '../../../src/crypto/keys';
import { fingerprint, gameSeed, identityOf } from '../../../src/crypto/person';
import { attest } from '../../../src/dealer/attest';
import { makeEntry } from '../../../src/log/entry';
import { addressOf } from '../../../src/net/address';

/** The worked values of docs/protocol.md, as the product computes them. */
export function vectors() {
  const filled = (byte) => new Uint8Array(32).fill(byte);
  const { table } = addressOf('K7QM-2XPD-9RFA');
  const game = toHex(filled(3));
  const { secret, person, device } = identityOf(table, filled(1), filled(2));
  const { seed, card } = secretsFrom(gameSeed(secret, game));
  const proof = proveKey(seed, card, [table, game, 0, 0, 'card']);
  const entry = makeEntry(device, { table, document: game }, undefined, {
    step: 0,
    running: game,
    body: [0, { kind: 'no' }],
  });
  const values = {
    'The CBOR that `H("example", 1, "a")` hashes': encode(['dorehami/1', 'example', 1, 'a']),
    '`H("example", 1, "a")`': hash('example', 1, 'a'),
    '`S("example", 1, "a")`': hashToScalar('example', 1, 'a'),
    '`P("face", 0)`': pointSeries('face')(0),
    '`table`': table,
    "The person's key": person.key,
    'Its fingerprint': fingerprint(person.key),
    "The device's key": device.key,
    'Its certificate': device.owner.certificate,
    '`seed`': seed,
    'The card key': card.key,
    "Its proof's challenge": proof.challenge,
    "Its proof's response": proof.response,
    'The person’s pledge `["accept"]`': attest(person, game, 'accept'),
    "The entry's hash": entry.hash,
    "The entry's signature": entry.bytes.subarray(0, 64),
  };
  return Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? value : toHex(value)]);
}
