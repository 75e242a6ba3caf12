import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import type { Notary } from './relay-wire';

export function throwawayNotary(): Notary {
  const key = generateSecretKey();
  return (draft) => finalizeEvent(draft, key);
}
