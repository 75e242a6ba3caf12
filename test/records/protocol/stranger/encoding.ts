// "Encodings" in docs/protocol.md. This folder follows that page alone, and must import nothing from src/.
import { mulAddUnsafe } from '@noble/curves/abstract/curve.js';
import { ed25519, ristretto255, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, equalBytes } from '@noble/curves/utils.js';
import { blake2b } from '@noble/hashes/blake2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { decode, encode } from 'cborg';

export { bytesToHex as hex, hexToBytes as unhex };

export const { Point } = ristretto255;
export const { BASE: G, ZERO: IDENTITY, Fn } = Point;

/** The file, or one answer in it, breaks the document. */
export class Refusal extends Error {}

export function need(holds, reason) {
  if (!holds) throw new Refusal(reason);
}

/** Runs a library's parser, whose failure is the input's fault. */
export function parsed(parse, reason) {
  try {
    return parse();
  } catch {
    throw new Refusal(reason);
  }
}

export const range = (length) => Array.from({ length }, (_, i) => i);
export const same = (a, b) => equalBytes(encode(a), encode(b));
export const isBytes = (value, length = 32) => value instanceof Uint8Array && value.length === length;
export const isHex = (value) => typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
export const isList = (value, length) => Array.isArray(value) && value.length === length;

export function needFields(map, ...fields) {
  need(map && same(Object.keys(map).sort(), fields.sort()), `expected the fields ${fields.join(', ')}`);
}

export function canonical(bytes) {
  const value = parsed(() => decode(bytes), 'not CBOR');
  need(equalBytes(encode(value), bytes), 'CBOR is not canonical');
  return value;
}

export const H = (...items) => blake2b(encode(['dorehami/1', ...items]), { dkLen: 32 });
export const W = (...items) => blake2b(encode(['dorehami/1', ...items]), { dkLen: 64 });
export const S = (...items) => Fn.create(bytesToNumberLE(W(...items)));

const derived = new Map();

export function P(label, i) {
  const name = `${label} ${i}`;
  if (!derived.has(name)) derived.set(name, ristretto255_hasher.deriveToCurve(W(label, i)));
  return derived.get(name);
}

export const point = (bytes) => parsed(() => Point.fromBytes(bytes), 'not a canonical point');

export function scalar(bytes) {
  need(isBytes(bytes) && bytesToNumberLE(bytes) < Fn.ORDER, 'not a reduced scalar');
  return bytesToNumberLE(bytes);
}

export const sum = (points) => points.reduce((total, next) => total.add(next), IDENTITY);

/** Σ scalar·point over `[scalar, point]` terms. */
export const combine = (terms) =>
  mulAddUnsafe(
    Point,
    terms.map((term) => term[1]),
    terms.map((term) => Fn.create(term[0])),
  );

export const signs = (key, message, signature) =>
  isHex(key) && isBytes(signature, 64) && ed25519.verify(signature, message, hexToBytes(key), { zip215: false });
