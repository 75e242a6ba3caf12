import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode } from '../crypto/encoding';
import { type Floor, packedFloorSchema, packFloor } from './floor';

/** The private part of a link that moves a seat. It never holds a signing key, and never anybody's consent. */
export interface SeatPass {
  /** The person's secret for the table, which serves in the lobby and in every game. */
  secret?: Uint8Array;
  floor?: Floor;
  /** In a link with no secret, the device whose place it takes. */
  replaces?: string;
}

const FORMAT = 3;
const passSchema = v.strictTuple([v.literal(FORMAT), bytes(32), v.nullable(packedFloorSchema)]);

export function makeSeatPass({ secret, floor }: SeatPass): string {
  return base64urlnopad.encode(encode([FORMAT, secret, floor ? packFloor(floor) : null]));
}

export interface OlderPasses {
  parsePass(data: Uint8Array): SeatPass | undefined;
}

export async function parseSeatPass(
  text: string,
  older: () => Promise<OlderPasses>,
): Promise<SeatPass | 'pass/malformed'> {
  let data: Uint8Array;
  try {
    data = base64urlnopad.decode(text);
  } catch {
    return 'pass/malformed';
  }
  const fields = decode(passSchema, data);
  if (fields) return { secret: fields[1], ...(fields[2] && { floor: fields[2] }) };
  const [format = FORMAT] = decode(v.looseTuple([count]), data) ?? [];
  return (format < FORMAT && (await older()).parsePass(data)) || 'pass/malformed';
}
