/** Our events' kind, from NIP-01's range for those that a relay stores. */
export const RELAY_KIND = 4637;
/** Relays index tags of one letter. */
export const TAG = 'x';
/** In seconds, for NIP-40's expiry. */
export const LIFETIME = 7 * 24 * 3600;
/** The most that common relays take in one message. */
export const EVENT_BYTES = 64 * 1024;
