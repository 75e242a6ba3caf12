/** Our events' kind, from NIP-01's range for those that a relay stores. */
export const RELAY_KIND = 4637;
/** Relays index tags of one letter. */
export const TAG = 'x';
/**
 * `serve` keeps a socket's own events from a subscription whose id begins so: a shuffle would cost a slow line as much
 * again on its way back. To any other relay an id means nothing.
 */
export const NO_ECHO = 'others-';
/** In seconds, for NIP-40's expiry. */
export const LIFETIME = 7 * 24 * 3600;
/** The most that common relays take in one message. */
export const EVENT_BYTES = 64 * 1024;
