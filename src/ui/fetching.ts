import { useEffect } from 'preact/hooks';
import { fontsReady } from './fonts';

/** Fetches the table while people gather, so that Start waits for nothing. What fails is asked for again when needed. */
export function useFetchAhead(wanted: boolean): void {
  useEffect(() => {
    if (wanted) Promise.all([import('../../scenes/common/tabletop'), fontsReady()]).catch(() => {});
  }, [wanted]);
}

/**
 * Stores the whole site for use without a network. A guest's page puts this off until their first game has ended,
 * since it would share their line with the table. A LAN address is no secure context, and has no service worker.
 */
export function keepOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => {});
}
