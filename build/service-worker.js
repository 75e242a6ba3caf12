const { scope } = self.registration;
const CACHE = `${scope} ${BUILD.version}`;

self.addEventListener('install', (event) => {
  const requests = BUILD.files.map((file) => new Request(file === 'index.html' ? './' : file, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new version waits until the only tab is one that has just opened, so it never interrupts a game.
self.addEventListener('message', (event) => {
  const isAlone = (tabs) => tabs.every(({ id, url }) => id === event.source.id || !url.startsWith(scope));
  const tabs = self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  event.waitUntil(tabs.then((open) => isAlone(open) && self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  const isStale = (name) => name.startsWith(`${scope} `) && name !== CACHE;
  const sweep = caches.keys().then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name))));
  event.waitUntil(sweep.then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const file = path === 'index.html' ? '' : path;
  if (request.method !== 'GET' || !request.url.startsWith(scope) || !(file === '' || BUILD.files.includes(file)))
    return;
  event.respondWith(
    caches.match(scope + file, { cacheName: CACHE, ignoreVary: true }).then((hit) => hit ?? fetch(request)),
  );
});
