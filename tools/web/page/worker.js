// The service worker. It answers from the offline copy immediately. The page then asks the server for a newer
// version.

import { DOWNLOAD_TIMEOUT, waitBriefly } from "./download.js";
import { cachedFile, cachedPage } from "./offline-copy.js";
import { oldSiteCaches, splitOldCache } from "./old-site.js";
import { contentsOf, isCutOff, updateOfflineCopy } from "./versions.js";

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

/** @param {Request} request The request for a page that has no offline copy. */
async function pageFromServer(request) {
  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(), DOWNLOAD_TIMEOUT);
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
  const cached = await cachedPage(SITE, folder);
  // A page of an old site does not check the server by itself.
  if (cached && !contentsOf(cached)) {
    await waitBriefly((onProgress) => {
      const update = updateOfflineCopy(SITE, folder, { onProgress });
      event.waitUntil(update.catch(() => {}));
      return update;
    });
  }
  return (await cachedFile(SITE, `${folder}index.html`)) ?? pageFromServer(event.request);
}

async function takeOver() {
  const old = await oldSiteCaches(SITE);
  for (const name of old) {
    await splitOldCache(SITE, name).catch(() => {});
    await caches.delete(name);
  }
  await worker.clients.claim();
  if (old.length === 0) return;
  // The visible page was opened just now, and the old service worker may have given it an old version.
  for (const client of await worker.clients.matchAll({ type: "window" })) {
    if (client.visibilityState === "visible") client.navigate(client.url.split("#")[0]).catch(() => {});
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isForServer = request.destination === "" && request.cache !== "default";
  if (request.method !== "GET" || !request.url.startsWith(SITE) || isForServer) return;
  const isPage = request.mode === "navigate" && /^([^/?#]+\/)?(index\.html)?([?#]|$)/.test(request.url.slice(SITE.length));
  if (isPage) event.respondWith(answerPage(event, new URL(".", request.url).href));
  else event.respondWith(cachedFile(SITE, request.url).then((cached) => cached ?? fetch(request)));
});
