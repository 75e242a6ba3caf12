import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode, fromHex, toHex } from '../crypto/encoding';
import type { Author } from '../crypto/signature';

/** A seat in a game of format 1, which had a seed of its own. */
export interface Format1Seat {
  id: string;
  person: number;
  seed: Uint8Array;
}

/** The private part of a link that moves a seat. It never holds a signing key. */
export type SeatPass =
  /** The person's secret for the table, which serves in the lobby and in every game. */
  | { secret: Uint8Array; game: Format1Seat | null }
  /** Format 1: the key that the new device takes over from. */
  | { author: Author; game: Format1Seat | null };

const passSchema = v.strictTuple([
  v.picklist([1, 2]),
  bytes(32),
  v.nullable(v.strictTuple([bytes(32), count, bytes(32)])),
]);

export function makeSeatPass(pass: SeatPass): string {
  const { game } = pass;
  const holder = 'secret' in pass ? [2, pass.secret] : [1, fromHex(pass.author)];
  return base64urlnopad.encode(encode([...holder, game && [fromHex(game.id), game.person, game.seed]]));
}

export function parseSeatPass(text: string): SeatPass | 'pass/malformed' {
  try {
    const fields = decode(passSchema, base64urlnopad.decode(text));
    if (!fields) return 'pass/malformed';
    const [format, holder, seat] = fields;
    const game = seat && { id: toHex(seat[0]), person: seat[1], seed: seat[2] };
    return format === 1 ? { author: toHex(holder), game } : { secret: holder, game };
  } catch {
    return 'pass/malformed';
  }
}
