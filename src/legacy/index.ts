/** Formats 1 and 2, frozen. This is their one entry point, and it is loaded only when one of them is met. */
import * as v from 'valibot';
import { bytes, decode, toHex } from '../crypto/encoding';
import type { SeatPass } from '../records/seat-pass';

export { examine, storedGames } from './files';
export { openGame } from './game';
export { inherit } from './inherit';
export { results } from './standings';

const passSchema = v.looseTuple([v.picklist([1, 2]), bytes(32), v.nullable(v.array(v.unknown()))]);

/** Either link gives its place at the table. A game of those formats stays on the devices that have it. */
export function parsePass(data: Uint8Array): SeatPass | undefined {
  const [format, holder] = decode(passSchema, data) ?? [];
  return holder && (format === 1 ? { replaces: toHex(holder) } : { secret: holder });
}
