import { sodium } from './sodium';

export const NONCE_BYTES = 24;

/** XSalsa20-Poly1305, with the nonce in front. */
export function lock(key: Uint8Array, nonce: Uint8Array, data: Uint8Array): Uint8Array {
  const locked = sodium.crypto_secretbox_easy(data, nonce, key);
  const box = new Uint8Array(NONCE_BYTES + locked.length);
  box.set(nonce);
  box.set(locked, NONCE_BYTES);
  return box;
}

export function unlock(key: Uint8Array, box: Uint8Array): Uint8Array | undefined {
  try {
    return sodium.crypto_secretbox_open_easy(box.subarray(NONCE_BYTES), box.subarray(0, NONCE_BYTES), key);
  } catch {
    return undefined;
  }
}
