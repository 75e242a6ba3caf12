import * as v from 'valibot';
import { bytes, count, decode, encode, fromHex, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { isCertified } from '../crypto/person';
import {
  type DeviceKey,
  type Owner,
  type PersonKey,
  SIGNATURE_BYTES,
  type Signer,
  verifySignature,
} from '../crypto/signature';

/** Where an entry belongs. Its signature covers this, so it can't be replayed anywhere else. */
export interface Place {
  table: string;
  document: string;
}

/** What an author says, and at which moment. */
export interface Statement {
  step: number;
  /** The running hash of all closed steps and of the state, in hex. */
  running: string;
  body: unknown;
}

export interface Entry extends Statement {
  author: DeviceKey;
  seq: number;
  /** The hash of the author's previous entry. */
  prev: string;
  /** Whose device its author is. The first entry of each chain says. */
  owner?: Owner;
  hash: string;
  /** The signature, then the canonical encoding of the rest. */
  bytes: Uint8Array;
}

export const NO_HASH = toHex(new Uint8Array(32));

const fields = [bytes(32), count, bytes(32), count, bytes(32), v.unknown()] as const;
const payloadSchema = v.union([v.strictTuple(fields), v.strictTuple([...fields, bytes(32), bytes(SIGNATURE_BYTES)])]);

function digest({ table, document }: Place, payload: Uint8Array): Uint8Array {
  return hash('entry', table, document, payload);
}

export function makeEntry(signer: Signer, place: Place, head: Entry | undefined, statement: Statement): Entry {
  const author = signer.key;
  const { step, running, body } = statement;
  const seq = head ? head.seq + 1 : 0;
  const prev = head?.hash ?? NO_HASH;
  const owner = head ? undefined : signer.owner;
  const introduction = owner ? [fromHex(owner.person), owner.certificate] : [];
  const payload = encode([fromHex(author), seq, fromHex(prev), step, fromHex(running), body, ...introduction]);
  const signed = digest(place, payload);
  const data = new Uint8Array(SIGNATURE_BYTES + payload.length);
  data.set(signer.sign(signed));
  data.set(payload, SIGNATURE_BYTES);
  return { author, seq, prev, step, running, body, owner, hash: toHex(signed), bytes: data };
}

/** Reads an entry's form. Who wrote it is for `isSigned` to say. */
export function parseEntry(place: Place, data: Uint8Array): Entry | 'entry/malformed' {
  const own = Uint8Array.from(data);
  const payload = own.subarray(SIGNATURE_BYTES);
  const parts = decode(payloadSchema, payload);
  if (!parts) return 'entry/malformed';
  const [author, seq, prev, step, running, body, person, certificate] = parts;
  const owner = person && certificate && { person: toHex(person) as PersonKey, certificate };
  const id = toHex(digest(place, payload));
  return {
    author: toHex(author) as DeviceKey,
    seq,
    prev: toHex(prev),
    step,
    running: toHex(running),
    body,
    owner,
    hash: id,
    bytes: own,
  };
}

export function isSigned({ table }: Place, entry: Entry): boolean {
  if (entry.owner && !isCertified(table, entry.author, entry.owner)) return false;
  return verifySignature(entry.author, fromHex(entry.hash), entry.bytes.subarray(0, SIGNATURE_BYTES));
}
