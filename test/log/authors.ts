import { hash } from '../../src/crypto/hash';
import { signerFrom } from '../../src/crypto/signature';
import { makeEntry, NO_HASH } from '../../src/log/entry';

export const PLACE = { table: 'table', document: 'game' };

export const signer = (name) => signerFrom(hash('test seed', name));

/** One author's entries with these bodies, from the start of their chain. */
export function chain(name, bodies, place = PLACE) {
  const author = signer(name);
  const entries = [];
  for (const [step, body] of bodies.entries())
    entries.push(makeEntry(author, place, entries.at(-1), { step, running: NO_HASH, body }));
  return entries;
}
