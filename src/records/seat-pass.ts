import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode, fromHex, toHex } from '../crypto/encoding';
import type { Author } from '../crypto/signature';

/** The private part of a link that moves a seat: the game's seed, never the signing key. */
export interface SeatPass {
  /** The key that the new device takes over from. */
  author: Author;
  /** Null in a lobby, where there is no game yet. */
  game: { id: string; person: number; seed: Uint8Array } | null;
}

const FORMAT = 1;
const passSchema = v.strictTuple([
  v.literal(FORMAT),
  bytes(32),
  v.nullable(v.strictTuple([bytes(32), count, bytes(32)])),
]);

export function makeSeatPass({ author, game }: SeatPass): string {
  return base64urlnopad.encode(encode([FORMAT, fromHex(author), game && [fromHex(game.id), game.person, game.seed]]));
}

export function parseSeatPass(text: string): SeatPass | 'pass/malformed' {
  try {
    const fields = decode(passSchema, base64urlnopad.decode(text));
    if (!fields) return 'pass/malformed';
    const [, author, game] = fields;
    return { author: toHex(author), game: game && { id: toHex(game[0]), person: game[1], seed: game[2] } };
  } catch {
    return 'pass/malformed';
  }
}
