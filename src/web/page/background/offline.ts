// The service worker, which keeps one whole release for playing offline. It never touches the save.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. The page is here, and not fetched, so it always belongs to these files. */
declare const RELEASE: { name: string; page: string; files: string[] };

// Other games, and other copies of this one, may have caches on the same host.
const PREFIX = `boxshift ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [address] = request.url.split(/[?#]/);
  if (address === self.registration.scope || address === `${self.registration.scope}index.html`) {
    return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  // Another page on this host may have emptied all caches.
  if (!kept && request.url.endsWith("/main.js")) fill().catch(console.warn);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
