import * as v from 'valibot';
import { fromHex, hexId, toHex } from './encoding';
import { sodium } from './sodium';

/** Ed25519 public keys, in hex. One names a person at one table, and the other one of their browsers. */
export const personKeySchema = v.pipe(hexId, v.brand('person'));
export const deviceKeySchema = v.pipe(hexId, v.brand('device'));
export type PersonKey = v.InferOutput<typeof personKeySchema>;
export type DeviceKey = v.InferOutput<typeof deviceKeySchema>;

/** A person's word that a device's key is theirs. */
export interface Owner {
  person: PersonKey;
  certificate: Uint8Array;
}

export interface Signer<Key = DeviceKey> {
  readonly key: Key;
  readonly owner?: Owner;
  /** Signs a labelled hash. */
  sign(digest: Uint8Array): Uint8Array;
}

export const SIGNATURE_BYTES = 64;

export function signerFrom<Key extends PersonKey | DeviceKey>(seed: Uint8Array): Signer<Key> {
  const { publicKey, privateKey } = sodium.crypto_sign_seed_keypair(seed);
  return { key: toHex(publicKey) as Key, sign: (digest) => sodium.crypto_sign_detached(digest, privateKey) };
}

export function verifySignature(key: string, digest: Uint8Array, signature: Uint8Array): boolean {
  return signature.length === SIGNATURE_BYTES && sodium.crypto_sign_verify_detached(signature, digest, fromHex(key));
}
