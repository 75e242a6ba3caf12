import { useEffect } from 'preact/hooks';

/** A page that was hidden this long may have been frozen, and its sockets closed behind its back. */
const NAP = 5000;

/** Calls back when the device wakes, goes online or changes network. Gives the function that stops it. */
export function onWaking(woke: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const { connection } = navigator as { connection?: EventTarget & { type?: string } };
  let [hiddenAt, type] = [Date.now(), connection?.type];
  const shown = (): void => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > NAP) woke();
  };
  const changed = (): void => {
    if (connection?.type !== type) woke();
    type = connection?.type;
  };
  addEventListener('online', woke, options);
  document.addEventListener('visibilitychange', shown, options);
  connection?.addEventListener('change', changed, options);
  return () => listening.abort();
}

/**
 * Keeps the screen on while `wanted`: every draw needs every player. A browser lets go whenever the page is hidden, and
 * WebKit gives a lock only just after a tap. So it is asked for again at each, until it is held.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = (): void => {
      lock = lock.then((held) =>
        // A LAN address has no wake lock, and a phone that is saving power may refuse one.
        document.hidden || held?.released === false
          ? held
          : navigator.wakeLock?.request('screen').catch(() => undefined),
      );
    };
    hold();
    for (const event of ['visibilitychange', 'pointerup', 'keydown'])
      document.addEventListener(event, hold, { signal: listening.signal, capture: true });
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
