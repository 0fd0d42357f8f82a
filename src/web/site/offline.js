/*
 * The service worker, which keeps one whole version of the site. A new version takes over as soon
 * as all of it has come. A running page has its program in memory, and plays on with that.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "@FILES@".split(" ");
const PREFIX = `${worker.registration.scope} `;
const CACHE = `${PREFIX}@FOLDER@`;

/** Fetches this version. The files outside its folder have the same names in every version. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.includes("/") ? "default" : "reload" })),
  );
  await worker.skipWaiting();
}

/** Drops this site's old versions but the last, in which a running page may yet want a language. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Answers a request from this version, or else from the last, if either has the file.
 * @param {Request} request
 */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === worker.registration.scope ? "index.html" : address;
  const own = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
