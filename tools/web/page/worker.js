// The service worker. It asks the network first, so a new build shows at once, and else what it kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, files: string[]}} gamelib-web fills this in. */
const SITE = { version: "", files: [] };
const [ROOT, FAMILY] = [worker.registration.scope, `gamelib site ${worker.registration.scope} `];
const CACHE = FAMILY + SITE.version;
/** On a connection that hangs, a kept file is used after this many milliseconds. */
const PATIENCE = 3000;

/** @param {(file: string) => boolean} isWanted */
async function keep(isWanted) {
  const cache = await caches.open(CACHE);
  const isShared = (/** @type {string} */ file) => !file.includes("/") || file.endsWith("/picture.png");
  const add = async (/** @type {string} */ file) => (await cache.match(file)) || cache.add(new Request(file, { cache: "no-cache" }));
  await Promise.all(SITE.files.filter((file) => isShared(file) || isWanted(new URL(file, ROOT).href)).map(add));
}

/** A new build keeps the games that the old one kept, before that one goes. */
async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const kept = (await Promise.all(old.map(async (name) => (await caches.open(name)).keys()))).flat();
  await keep((file) => kept.some(({ url }) => url === file));
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const found = await (await caches.open(CACHE)).match(address.origin + address.pathname.replace(/\/$/, "/index.html"));
  if (!found) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page must not come from a redirected answer.
  const kept = new Response(found.body, found);
  return Promise.race([fetch(request).catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(takeOver()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keep((file) => file.startsWith(event.data))));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});
