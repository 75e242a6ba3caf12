import * as v from 'valibot';
import { bytes, decode, encode } from '../crypto/encoding';
import type { Vault } from '../log/vault';

const NAME = 'luggage';

const luggageSchema = v.object({
  format: v.literal(1),
  pass: v.optional(v.object({ secret: bytes(32) })),
  records: v.array(bytes()),
  results: v.array(bytes()),
});

/** What a profile link or a backup has brought for one table. It waits in that table's storage until the table is opened. */
export type Luggage = Omit<v.InferOutput<typeof luggageSchema>, 'format'>;

export async function readLuggage(vault: Pick<Vault, 'get'>): Promise<Luggage | undefined> {
  const stored = await vault.get(NAME);
  return stored && decode(luggageSchema, stored);
}

export function packLuggage({ pass, records, results }: Luggage): [name: string, value: Uint8Array] {
  const packed = pass && { pass: { secret: pass.secret } };
  return [NAME, encode({ format: 1, ...packed, records, results })];
}

export function clearLuggage(vault: Vault): Promise<void> {
  return vault.put(NAME, new Uint8Array());
}
