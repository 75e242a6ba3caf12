// A page that opens gets the newest version that is stored whole. Pages that are already open keep finding their own
// files, whose names are hashes, so a new version never interrupts a game. Old versions go once every tab has closed.
const { scope } = self.registration;
const CACHE = `${scope} ${BUILD.version}`;

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
}

async function newest(url) {
  for (const cacheName of (await versions()).reverse()) {
    const hit = await caches.match(url, { cacheName, ignoreVary: true });
    if (hit) return hit;
  }
  return undefined;
}

self.addEventListener('install', (event) => {
  const requests = BUILD.files.map(
    (file) =>
      new Request(file === 'index.html' ? './' : file, { cache: file.startsWith('assets/') ? 'default' : 'no-cache' }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

self.addEventListener('activate', (event) => {
  const sweep = versions().then((names) => Promise.all(names.map((name) => name === CACHE || caches.delete(name))));
  event.waitUntil(sweep.then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const file = path === 'index.html' ? '' : path;
  const isOurs = file === '' || file.startsWith('assets/') || BUILD.files.includes(file);
  if (request.method !== 'GET' || !request.url.startsWith(scope) || !isOurs) return;
  event.respondWith(newest(scope + file).then((hit) => hit ?? fetch(request)));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: 'window' }).then(([page]) => page?.focus()));
});
