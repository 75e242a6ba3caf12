import * as v from 'valibot';
import { bytes, decode, encode, sameBytes } from '../crypto/encoding';
import type { Vault } from '../log/vault';
import { floorSchema, raised } from './floor';
import type { SeatPass } from './seat-pass';

const NAME = 'luggage';

const luggageSchema = v.object({
  format: v.literal(1),
  pass: v.optional(v.object({ secret: bytes(32), floor: v.optional(floorSchema) })),
  records: v.array(bytes()),
  results: v.array(bytes()),
});

/** What a profile link or a backup has brought for one table. It waits in that table's storage until the table is opened. */
export type Luggage = Omit<v.InferOutput<typeof luggageSchema>, 'format'>;

export async function readLuggage(vault: Pick<Vault, 'get'>): Promise<Luggage | undefined> {
  const stored = await vault.get(NAME);
  return stored && decode(luggageSchema, stored);
}

/** A link that is being opened goes before what was brought earlier, but never below its floor. */
export function passFrom(link: SeatPass | undefined, luggage: Luggage | undefined): SeatPass | undefined {
  const brought = luggage?.pass;
  if (!link?.secret || !brought?.floor || !sameBytes(link.secret, brought.secret)) return link ?? brought;
  return { ...link, floor: raised(link.floor, brought.floor) };
}

export function packLuggage({ pass, records, results }: Luggage): [name: string, value: Uint8Array] {
  const packed = pass && { pass: { secret: pass.secret, ...(pass.floor && { floor: pass.floor }) } };
  return [NAME, encode({ format: 1, ...packed, records, results })];
}

export function clearLuggage(vault: Vault): Promise<void> {
  return vault.put(NAME, new Uint8Array());
}
