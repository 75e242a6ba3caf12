import { blake2b } from '@noble/hashes/blake2.js';
import { type Random, uniform } from '../engine/random';
import { encode } from './encoding';
import { HAS_SODIUM, sodium } from './sodium';

function digest(length: number, label: string, parts: unknown[]): Uint8Array {
  const data = encode(['dorehami/1', label, ...parts]);
  return HAS_SODIUM ? sodium.crypto_generichash(length, data, null) : blake2b(data, { dkLen: length });
}

/** BLAKE2b over a label and any plain data. Every use has a label of its own. */
export function hash(label: string, ...parts: unknown[]): Uint8Array {
  return digest(32, label, parts);
}

export function wideHash(label: string, ...parts: unknown[]): Uint8Array {
  return digest(64, label, parts);
}

let lastSlow: { name: string; value: Uint8Array } | undefined;

/** Argon2id with 19 MiB and two passes, for a secret that is short enough to guess. The label is its salt. */
export function slowHash(label: string, secret: string): Uint8Array {
  const name = `${label} ${secret}`;
  if (lastSlow?.name !== name) {
    const salt = hash(label).subarray(0, 16);
    lastSlow = {
      name,
      value: sodium.crypto_pwhash(32, secret, salt, 2, 19 * 2 ** 20, sodium.crypto_pwhash_ALG_ARGON2ID13),
    };
  }
  return lastSlow.value;
}

/** Unbiased whole numbers drawn from a secret or jointly made seed, by rejection. */
export function randomFrom(seed: Uint8Array): Random {
  let words = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let offset = 0;
  let block = 0;
  const next = (): number => {
    if (offset === words.byteLength) {
      const data = wideHash('stream', seed, block++);
      words = new DataView(data.buffer, data.byteOffset, data.length);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  };
  return uniform(next);
}
