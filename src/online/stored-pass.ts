import { personFrom } from '../crypto/person';
import type { Vault } from '../log/vault';
import { passFrom, readLuggage } from '../records/luggage';
import type { SeatPass } from '../records/seat-pass';
import { storedSecret } from './keyring';
import { storedFloor } from './notes';

/** The seat that a browser has at a table that isn't open, or that waits there for it, and how far its person has come. */
export async function storedPass(vault: Vault): Promise<SeatPass | undefined> {
  const secret = await storedSecret(vault);
  return passFrom(
    secret && { secret, floor: await storedFloor(vault, personFrom(secret).key) },
    await readLuggage(vault),
  );
}
