import { type Random, uniform } from '../engine/random';
import { encode } from './encoding';
import { sodium } from './sodium';

/** BLAKE2b over a label and any plain data. Every use has a label of its own. */
export function hash(label: string, ...parts: unknown[]): Uint8Array {
  return sodium.crypto_generichash(32, encode(['dorehami/1', label, ...parts]), null);
}

export function wideHash(label: string, ...parts: unknown[]): Uint8Array {
  return sodium.crypto_generichash(64, encode(['dorehami/1', label, ...parts]), null);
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
