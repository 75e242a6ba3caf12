import { toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { range } from '../engine/lists';
import { LIMITS } from '../limits';

/** All that derives from a table's code. None of it leads back to the code, or from one part to another. */
export interface Address {
  table: string;
  frameKey: Uint8Array;
  /** How every broker id of the table begins. */
  prefix: string;
  /** The broker ids at which the table's peers meet. */
  slots: string[];
}

export function addressOf(code: string): Address {
  const prefix = `${toHex(hash('broker id', code)).slice(0, 32)}-`;
  return {
    table: toHex(hash('table id', code)),
    frameKey: hash('frame key', code),
    prefix,
    slots: range(LIMITS.linkedPeople).map((slot) => prefix + slot),
  };
}
