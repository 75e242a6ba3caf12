import { toHex } from './encoding';
import { hash } from './hash';
import { type Author, type Owner, type Signer, signerFrom, verifySignature } from './signature';

/** A person as one of their devices knows them at one table. The secret may be copied; the device's key never is. */
export interface Identity {
  secret: Uint8Array;
  person: Signer;
  device: Signer & { owner: Owner };
}

export function identityOf(table: string, secret: Uint8Array, deviceSeed: Uint8Array): Identity {
  const person = signerFrom(hash('person key', secret));
  const device = signerFrom(deviceSeed);
  const certificate = person.sign(hash('device', table, device.author));
  return { secret, person, device: { ...device, owner: { person: person.author, certificate } } };
}

export function isCertified(table: string, device: Author, { person, certificate }: Owner): boolean {
  return verifySignature(person, hash('device', table, device), certificate);
}

/** All of a person's secrets for one game derive from this. */
export function gameSeed(secret: Uint8Array, game: string): Uint8Array {
  return hash('game seed', secret, game);
}

/** A key, short enough for people to compare. */
export function fingerprint(key: Author): string {
  return toHex(hash('fingerprint', key)).slice(0, 24);
}
