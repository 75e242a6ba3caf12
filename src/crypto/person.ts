import { toHex } from './encoding';
import { hash } from './hash';
import { type DeviceKey, type Owner, type PersonKey, type Signer, signerFrom, verifySignature } from './signature';

/** A person as one of their devices knows them at one table. The secret may be copied; the device's key never is. */
export interface Identity {
  secret: Uint8Array;
  person: Signer<PersonKey>;
  device: Signer & { owner: Owner };
}

export function personFrom(secret: Uint8Array): Signer<PersonKey> {
  return signerFrom(hash('person key', secret));
}

export function identityOf(table: string, secret: Uint8Array, deviceSeed: Uint8Array): Identity {
  const person = personFrom(secret);
  const device = signerFrom<DeviceKey>(deviceSeed);
  const certificate = person.sign(hash('device', table, device.key));
  return { secret, person, device: { ...device, owner: { person: person.key, certificate } } };
}

export function isCertified(table: string, device: DeviceKey, { person, certificate }: Owner): boolean {
  return verifySignature(person, hash('device', table, device), certificate);
}

/** A profile's person at one table. It leads neither back to the profile nor to another table. */
export function tableSecret(profile: Uint8Array, table: string): Uint8Array {
  return hash('table secret', profile, table);
}

/** All of a person's secrets for one game derive from this. */
export function gameSeed(secret: Uint8Array, game: string): Uint8Array {
  return hash('game seed', secret, game);
}

/** A key, short enough for people to compare. */
export function fingerprint(key: string): string {
  return toHex(hash('fingerprint', key)).slice(0, 24);
}
