// The service worker. It answers from the kept copy at once; the page then asks the host for a newer one.

import { LONGEST_SILENCE, waitBriefly } from "./download.js";
import { keptFile, keptPage } from "./kept.js";
import { oldSiteCaches, splitOldCache } from "./old-site.js";
import { contentsOf, isCutOff, updateKept } from "./versions.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;

/** @param {string} reason */
function explanation(reason) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Not available</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <body style="padding: 16px; background: #0e101c; color: #f4f1e8; font: 16px system-ui, sans-serif; text-align: center">
    <style>a { padding: 12px; color: #ffcf4d }</style>
    <p id="message" role="alert">This page is not ready offline, and ${reason}. Check your connection, and try again.</p>
    <p><a href="">Try again</a> <a href="${SITE}index.html">All games</a></p>`;
  return new Response(page, { status: 503, headers: { "content-type": "text/html" } });
}

/** @param {Request} request A page that is not kept. */
async function pageFromHost(request) {
  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(), LONGEST_SILENCE);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: connection.signal });
    if (response.status >= 500) return explanation(`the server answered with error ${response.status}`);
    return isCutOff(await response.clone().text()) ? explanation("the connection failed") : response;
  } catch {
    return explanation(connection.signal.aborted ? "the server does not answer" : "the connection failed");
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(event: FetchEvent, folder: string) => Promise<Response>} */
async function answerPage(event, folder) {
  const kept = await keptPage(SITE, folder);
  // A page of an old site does not ask the host by itself.
  if (kept && !contentsOf(kept)) {
    await waitBriefly((onProgress) => {
      const update = updateKept(SITE, folder, { onProgress });
      event.waitUntil(update.catch(() => {}));
      return update;
    });
  }
  return (await keptFile(SITE, `${folder}index.html`)) ?? pageFromHost(event.request);
}

async function takeOver() {
  const old = await oldSiteCaches(SITE);
  for (const name of old) {
    await splitOldCache(SITE, name).catch(() => {});
    await caches.delete(name);
  }
  await worker.clients.claim();
  if (old.length === 0) return;
  // The page in sight has only just been opened, and the old worker may have given it an old version.
  for (const client of await worker.clients.matchAll({ type: "window" })) {
    if (client.visibilityState === "visible") client.navigate(client.url.split("#")[0]).catch(() => {});
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isForHost = request.destination === "" && request.cache !== "default";
  if (request.method !== "GET" || !request.url.startsWith(SITE) || isForHost) return;
  const isPage = request.mode === "navigate" && /^([^/?#]+\/)?(index\.html)?([?#]|$)/.test(request.url.slice(SITE.length));
  if (isPage) event.respondWith(answerPage(event, new URL(".", request.url).href));
  else event.respondWith(keptFile(SITE, request.url).then((kept) => kept ?? fetch(request)));
});
