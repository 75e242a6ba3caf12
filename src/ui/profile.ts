import { hex } from '@scure/base';
import * as v from 'valibot';
import type { BroughtProfile } from '../worker/messages';
import { restoreSettings } from './settings';

const KEY = 'dorehami/profile';
const profileSchema = v.object({ format: v.literal(1), secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) });

let held: Uint8Array | undefined;

function stored(): Uint8Array | undefined {
  try {
    return hex.decode(v.parse(profileSchema, JSON.parse(localStorage.getItem(KEY) ?? '')).secret);
  } catch {
    return undefined;
  }
}

function store(secret: Uint8Array): void {
  held = secret;
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 1, secret: hex.encode(secret) }));
  } catch {
    // With storage blocked, the profile lasts as long as the page does.
  }
}

/** The secret from which this browser's person at each new table derives. It is made unasked, and written back if it has gone. */
export function profileSecret(): Uint8Array {
  const secret = stored() ?? held ?? crypto.getRandomValues(new Uint8Array(32));
  store(secret);
  return secret;
}

/** Every table that this browser has played at keeps its own secret, so nothing is lost with the last profile. */
export function adoptProfile({ secret, settings }: BroughtProfile): void {
  store(secret);
  restoreSettings(settings);
}
