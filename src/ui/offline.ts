/** Read before the router takes the private part off a seat link. */
const opened = location.href;

/**
 * Keeps the site for offline use. A reload alone would never end the old version's service worker, so a page that has
 * just opened asks a waiting one to take over, and opens again if it does.
 */
async function keepOffline(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration())?.waiting;
  if (waiting) {
    workers.addEventListener('controllerchange', () => {
      if (opened.startsWith(location.href)) history.replaceState(null, '', opened);
      location.reload();
    });
    waiting.postMessage('take-over');
  }
  await workers.register('sw.js');
}

// A LAN address is no secure context, and has no service worker. Everything else works there.
if (import.meta.env.PROD && navigator.serviceWorker) keepOffline(navigator.serviceWorker).catch(() => {});
