import { sameBytes } from '../crypto/encoding';
import { personFrom } from '../crypto/person';
import type { Vault } from '../log/vault';
import { readLuggage } from '../records/luggage';
import type { SeatPass } from '../records/seat-pass';
import { storedSecret } from './keyring';
import { storedFloor } from './notes';

/**
 * The seat that a browser has at a table that isn't open, or that waits there for it, and how far its person has come.
 * A profile gives away its `own` seat too, so if that is another and has played, it comes first.
 */
export async function storedPasses(vault: Vault, own: Uint8Array): Promise<SeatPass[]> {
  const passOf = async (secret: Uint8Array): Promise<SeatPass> => ({
    secret,
    floor: (await storedFloor(vault, personFrom(secret).key)) ?? undefined,
  });
  const active = (await storedSecret(vault)) ?? (await readLuggage(vault))?.pass?.secret;
  if (!active) return [{}];
  const other = sameBytes(active, own) ? undefined : await passOf(own);
  return [...(other?.floor ? [other] : []), await passOf(active)];
}
