import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { expect, test } from 'vitest';
import { fromHex, toHex } from '../../src/crypto/encoding';
import { hash } from '../../src/crypto/hash';
import { signerFrom, verifySignature } from '../../src/crypto/signature';

const signer = signerFrom(hash('test seed'));
const digest = hash('test message');
const signature = signer.sign(digest);

test('RFC 8032 7.1: test 1', () => {
  const known = signerFrom(fromHex('9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60'));
  expect(known.key).toBe('d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a');
  expect(toHex(known.sign(new Uint8Array()))).toBe(
    'e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155' +
      '5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b',
  );
});

test('noble makes the same signature', () => {
  expect(toHex(signature)).toBe(toHex(ed25519.sign(digest, hash('test seed'))));
  expect(verifySignature(signer.key, digest, signature)).toBe(true);
});

test('a signature holds for no other message, author or length', () => {
  expect(verifySignature(signer.key, hash('another message'), signature)).toBe(false);
  expect(verifySignature(signerFrom(digest).key, digest, signature)).toBe(false);
  expect(verifySignature(signer.key, digest, signature.subarray(1))).toBe(false);
  expect(verifySignature(signer.key, digest, Uint8Array.of(...signature, 0))).toBe(false);
});

test('RFC 8032 5.1.7: adding the order to S makes no second signature', () => {
  const s = numberToBytesLE(bytesToNumberLE(signature.subarray(32)) + ed25519.Point.Fn.ORDER, 32);
  expect(verifySignature(signer.key, digest, Uint8Array.of(...signature.subarray(0, 32), ...s))).toBe(false);
});

test('the identity, for which anyone could sign, is no author', () => {
  const identity = `01${'00'.repeat(31)}`;
  expect(verifySignature(identity, digest, fromHex(identity + '00'.repeat(32)))).toBe(false);
});
