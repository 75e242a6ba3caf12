import { expect, test } from 'vitest';
import { lock } from '../../src/crypto/box';
import { encode } from '../../src/crypto/encoding';
import { LIMITS } from '../../src/limits';
import { addressOf } from '../../src/net/address';
import { makeFrame, parseFrame } from '../../src/net/frame';
import { fuzzBytes, fuzzValues, outcomes } from './fuzz';

const address = addressOf('K7QM-2XPD-9RFA');
const key = address.frameKey;
const nonce = new Uint8Array(24);
const author = 'ab'.repeat(32);
const FRAMES = [
  { kind: 'hello', protocol: 1, author, challenge: new Uint8Array(32) },
  { kind: 'proof', signature: new Uint8Array(64), person: 'ab'.repeat(32), certificate: new Uint8Array(64) },
  { kind: 'beat', routes: Uint8Array.of(1, 2, 3, 4, 5, 6, 1), needed: true },
  { kind: 'pulse' },
  { kind: 'message', message: { text: 'سلام' } },
];

test.each(FRAMES)('a $kind frame is read with the code, and not without', (frame) => {
  const data = makeFrame(key, nonce, frame);
  expect(parseFrame(key, data)).toEqual(frame);
  expect(parseFrame(addressOf('K7QM-2XPD-9RFB').frameKey, data)).toBe('frame/locked');
});

test("a newer build's hello is read, so that the lobby can say why they can't play", () => {
  expect(parseFrame(key, makeFrame(key, nonce, { ...FRAMES[0], protocol: 2, extra: 1 }))).toMatchObject({
    protocol: 2,
  });
});

test('an oversized frame is refused before it is opened', () => {
  expect(parseFrame(key, new Uint8Array(LIMITS.frame + 1))).toBe('frame/too-large');
});

test('the ids that the broker sees hold neither the code nor the table id', () => {
  expect(new Set(address.slots).size).toBe(LIMITS.linkedPeople);
  expect(address.slots.join()).not.toMatch(new RegExp(`K7QM|${address.table.slice(0, 8)}`, 'i'));
});

test('fuzz: a frame changed on the way stays locked', () => {
  const sent = FRAMES.map((frame) => makeFrame(key, nonce, frame));
  const changed = fuzzBytes(sent).filter((data) => !sent.some((frame) => Buffer.from(frame).equals(data)));
  expect(outcomes(changed, (data) => parseFrame(key, data))).toEqual(['frame/locked']);
});

test('fuzz: garbage from a peer with the code gives a frame or an error code', () => {
  const garbage = [...fuzzBytes(FRAMES.map(encode)), ...FRAMES.flatMap((frame) => fuzzValues(frame, 100)).map(encode)];
  expect(outcomes(garbage, (data) => parseFrame(key, lock(key, nonce, data)))).toEqual(['frame/malformed', 'value']);
});
