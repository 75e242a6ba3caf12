import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode, fromHex, toHex } from '../crypto/encoding';
import type { GameId } from '../dealer/proposal';
import { type Floor, RUNNING_DIGITS } from './floor';

/** The private part of a link that moves a seat. It never holds a signing key, and never anybody's consent. */
export interface SeatPass {
  /** The person's secret for the table, which serves in the lobby and in every game. */
  secret?: Uint8Array;
  floor?: Floor;
  /** In a link with no secret, the device whose place it takes. */
  replaces?: string;
}

const FORMAT = 3;
const passSchema = v.union([
  v.strictTuple([v.literal(FORMAT), bytes(32)]),
  v.strictTuple([
    v.literal(FORMAT),
    bytes(32),
    count,
    v.nullable(bytes(32)),
    count,
    count,
    count,
    v.pipe(bytes(), v.maxLength(RUNNING_DIGITS / 2)),
  ]),
]);

export function makeSeatPass({ secret, floor }: SeatPass): string {
  const rest = floor
    ? [floor.joined, floor.game && fromHex(floor.game), floor.drops, floor.ballot, floor.step, fromHex(floor.running)]
    : [];
  return base64urlnopad.encode(encode([FORMAT, secret, ...rest]));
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
  if (fields?.length === 2) return { secret: fields[1] };
  if (fields) {
    const [, secret, joined, game, drops, ballot, step, running] = fields;
    return {
      secret,
      floor: { joined, game: game && (toHex(game) as GameId), drops, ballot, step, running: toHex(running) },
    };
  }
  const [format = FORMAT] = decode(v.looseTuple([count]), data) ?? [];
  return (format < FORMAT && (await older()).parsePass(data)) || 'pass/malformed';
}
