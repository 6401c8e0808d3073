// Visitors who still have the service worker and the cache of an old site. The old site here is a small
// model with the real one's file names, cache name and caching rules, which are all that an upgrade sees.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { FAULTS, afterFirstVisit, eventually, startHost, startVisitor, version } from "./hosts.js";

/** It keeps all pages in one cache. It asks the network first, and uses the cache after a failure or 3 s. */
function oldWorker(files) {
  const root = self.registration.scope;
  const open = () => caches.open(`gamelib site ${root} 1`);
  async function keep(isWanted) {
    const cache = await open();
    const add = async (file) => (await cache.match(file)) || cache.add(new Request(file, { cache: "no-cache" }));
    await Promise.all(files.filter((file) => !file.includes("/") || file.endsWith("/picture.png") || isWanted(root + file)).map(add));
  }
  async function answer(request) {
    const { origin, pathname } = new URL(request.url);
    const found = await (await open()).match(origin + pathname.replace(/\/$/, "/index.html"));
    if (!found) return fetch(request);
    const kept = new Response(found.body, found);
    return Promise.race([fetch(request).catch(() => kept), new Promise((resolve) => setTimeout(resolve, 3000, kept))]);
  }
  self.addEventListener("install", (event) => event.waitUntil(keep(() => false).then(() => self.skipWaiting())));
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
  self.addEventListener("message", (event) => event.waitUntil(keep((file) => file.startsWith(event.data))));
  self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
}

const OLD_FILES = {
  "index.html": '<html data-number="1"><script type="module" src="offline.js"></script></html>',
  "worm/index.html": '<html data-number="1"><link rel="stylesheet" href="../style.css"><script type="module" src="../host.js"></script></html>',
  "style.css": "body { margin: 0 }",
  "host.js": `import { keepOffline } from "./offline.js";
    const module = await (await fetch("game.wasm")).arrayBuffer();
    await WebAssembly.instantiate(module, { gamelib: new Proxy({}, { get: () => () => 0 }) });
    requestAnimationFrame(() => {});
    keepOffline(new URL(".", location.href).href);`,
  "offline.js": `export async function keepOffline(folder) {
    await navigator.serviceWorker?.register(new URL("worker.js", import.meta.url));
    (await navigator.serviceWorker?.ready)?.active.postMessage(folder);
  }`,
};

/** Version 1 of the site, in the old layout. */
function oldSite(path) {
  const files = [...Object.keys(OLD_FILES), "worm/game.wasm", "worm/picture.png"];
  const text = path === "worker.js" ? `(${oldWorker})(${JSON.stringify(files)});` : OLD_FILES[path];
  return text ? Buffer.from(text) : version(1)(path);
}

async function afterOldVisit(t, caching) {
  const { host, visitor } = await afterFirstVisit(t, { caching, firstFiles: oldSite });
  host.publish(version(2));
  return { host, visitor };
}

describe("a visitor of the old site", { concurrency: 3 }, () => {
  for (const caching of ["heuristic", "no-store"]) {
    test(`gets the new version on the first visit, and the old cache goes: ${caching}`, async (t) => {
      const { visitor } = await afterOldVisit(t, caching);
      await visitor.gets(2);
      await visitor.keeps("index 2, worm/ 2; modules: 1");
    });
  }

  for (const name of ["cuts off the download", "stalls after the headers"]) {
    test(`keeps the old game while the host ${name}`, async (t) => {
      const { host, visitor } = await afterOldVisit(t, "no-store");
      host.fault = (path) => path.endsWith(".wasm") && FAULTS[name];
      assert.equal(await visitor.play(), 1);
      host.fault = () => FAULTS["answers 503"];
      assert.equal(await visitor.play(), 1);
      host.recover();
      await visitor.go("worm/index.html");
      await eventually(async () => (await visitor.kept()).includes("worm/ 2"));
      assert.equal(await visitor.play(), 2);
    });
  }

  test("whose HTTP cache has only the old page gets the new version, without a service worker", async (t) => {
    const host = await startHost(t, { isOnLan: true, firstFiles: oldSite });
    host.fault = (path) => !path.endsWith(".html") && ((response, body) => response.setHeader("cache-control", "no-store").end(body));
    const visitor = await startVisitor(t, host);
    assert.equal(await visitor.play(), 1);
    host.publish(version(2));
    assert.equal(await visitor.play(), 2);
  });
});
