import { finalizeEvent, generateSecretKey } from 'nostr-tools/pure';
import type { EventSigner } from './relay-wire';

export function throwawaySigner(): EventSigner {
  const key = generateSecretKey();
  return (draft) => finalizeEvent(draft, key);
}
