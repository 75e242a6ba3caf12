import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { bytes, count, decode, encode, fromHex, toHex } from '../crypto/encoding';
import type { Author } from '../crypto/signature';
import { type Consent, consentSchema } from '../lobby/proposal';

/** A seat in a game of format 1, which had a seed of its own. */
export interface Format1Seat {
  id: string;
  person: number;
  seed: Uint8Array;
}

/** The private part of a link that moves a seat. It never holds a signing key. */
export type SeatPass =
  /**
   * The person's secret for the table, which serves in the lobby and in every game. Their consent goes with it, since
   * a cheat could show the new device a lobby from before they narrowed it.
   */
  | { secret: Uint8Array; game: Format1Seat | null; consent?: Consent }
  /** Format 1: the key that the new device takes over from. */
  | { author: Author; game: Format1Seat | null };

const seatSchema = v.nullable(v.strictTuple([bytes(32), count, bytes(32)]));
const passSchema = v.union([
  v.strictTuple([v.picklist([1, 2]), bytes(32), seatSchema]),
  v.strictTuple([v.literal(2), bytes(32), seatSchema, v.boolean(), consentSchema.entries.clock]),
]);

export function makeSeatPass(pass: SeatPass): string {
  const { game } = pass;
  const holder = 'secret' in pass ? [2, pass.secret] : [1, fromHex(pass.author)];
  const consent = 'secret' in pass && pass.consent ? [pass.consent.standIns, pass.consent.clock] : [];
  return base64urlnopad.encode(encode([...holder, game && [fromHex(game.id), game.person, game.seed], ...consent]));
}

export function parseSeatPass(text: string): SeatPass | 'pass/malformed' {
  try {
    const fields = decode(passSchema, base64urlnopad.decode(text));
    if (!fields) return 'pass/malformed';
    const [format, holder, seat] = fields;
    const game = seat && { id: toHex(seat[0]), person: seat[1], seed: seat[2] };
    if (format === 1) return { author: toHex(holder), game };
    return { secret: holder, game, ...(fields.length === 5 && { consent: { standIns: fields[3], clock: fields[4] } }) };
  } catch {
    return 'pass/malformed';
  }
}
