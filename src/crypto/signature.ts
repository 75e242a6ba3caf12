import { fromHex, toHex } from './encoding';
import { sodium } from './sodium';

/** An Ed25519 public key, in hex. It names a device, or a person, at one table. */
export type Author = string;

/** A person's word that a device's key is theirs. */
export interface Owner {
  person: Author;
  certificate: Uint8Array;
}

export interface Signer {
  readonly author: Author;
  readonly owner?: Owner;
  /** Signs a labelled hash. */
  sign(digest: Uint8Array): Uint8Array;
}

export const SIGNATURE_BYTES = 64;

export function signerFrom(seed: Uint8Array): Signer {
  const { publicKey, privateKey } = sodium.crypto_sign_seed_keypair(seed);
  return { author: toHex(publicKey), sign: (digest) => sodium.crypto_sign_detached(digest, privateKey) };
}

export function verifySignature(author: Author, digest: Uint8Array, signature: Uint8Array): boolean {
  return signature.length === SIGNATURE_BYTES && sodium.crypto_sign_verify_detached(signature, digest, fromHex(author));
}
