// A web host that publishes versions of the site and can fail, and a visitor who tells which version ran.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { LAN_NAME, TYPES, browser, site } from "./support.js";

const YEAR = 365 * 24 * 3600 * 1000;

/** The module, with the version's number in its last byte, in a custom section. */
export const moduleOf = (game, number) => Buffer.concat([readFileSync(join(site, game, "game.wasm")), Buffer.from([0, 3, 1, 118, number])]);

/** The site as gamelib-web would write it for these modules, with two of the games. It gives a file by its path. */
export const version = (number) => (path) => {
  const [game] = path.split("/");
  if (path.endsWith(".wasm")) return moduleOf(game, number);
  const file = readFileSync(join(site, path));
  if (!path.endsWith(".html")) return file;
  const renew = (json) => {
    const module = path === "index.html" ? null : moduleOf(game, number);
    return JSON.stringify({ ...JSON.parse(json), version: `${number}`, folders: ["tetris/", "worm/"], module: module && [module.length, crc32(module)] });
  };
  return Buffer.from(`${file}`.replace("<html", `<html data-number="${number}"`).replace(/(?<=application\/json">).*(?=<\/script>)/, renew));
};

const half = (body) => body.subarray(0, body.length / 2);
export const FAULTS = {
  "answers 503": (response) => response.writeHead(503).end("<h1>Busy</h1>"),
  "stalls before the headers": () => {},
  "stalls after the headers": (response, body) => response.write(half(body)),
  "cuts off the download": (response, body) => response.write(half(body), () => response.destroy()),
  "cuts off a download of unknown length": (response, body) => {
    response.removeHeader("content-length");
    response.end(half(body));
  },
};

/** `caching` is "heuristic", as with python3 -m http.server, or a value of Cache-Control. */
export async function startHost(t, { caching = "max-age=600", isOnLan = false, firstFiles = version(1) } = {}) {
  let [files, published] = [firstFiles, Date.now() - YEAR];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html").replace("/games/", "");
    host.onRequest?.(path);
    let body;
    try {
      body = files(path);
    } catch {
      return response.writeHead(404).end();
    }
    const modified = new Date(published).toUTCString();
    const fault = host.fault?.(path);
    if (!fault && request.headers["if-modified-since"] === modified) return response.writeHead(304).end();
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    if (fault !== FAULTS["answers 503"]) response.setHeader("content-length", body.length).setHeader("last-modified", modified);
    if (!fault && caching !== "heuristic") response.setHeader("cache-control", caching);
    return fault ? fault(response, body) : response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = {
    root: `http://${isOnLan ? LAN_NAME : "127.0.0.1"}:${server.address().port}/games/`,
    publish: (newFiles) => ([files, published] = [newFiles, published + 60_000]),
    /** @type {((path: string) => Function | undefined) | undefined} Chooses how to answer for a file. */
    fault: undefined,
    onRequest: undefined,
    recover() {
      host.fault = undefined;
      server.closeAllConnections();
    },
    stop: () => server.close().closeAllConnections(),
  };
  t.after(host.stop);
  return host;
}

/** Asks until the answer is truthy. The page may reload meanwhile. */
export async function eventually(ask) {
  for (const deadline = Date.now() + 60_000; ; await sleep(25)) {
    const answer = await ask().catch(() => undefined);
    if (answer) return answer;
    assert(Date.now() < deadline, `it never happened: ${ask}`);
  }
}

function reportVersions() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const result = await instantiate(module, imports);
    window.ran = [Number(document.documentElement.dataset.number), new Uint8Array(module).at(-1)];
    await window.onRun(window.ran);
    return result;
  };
  // These tests need no frames.
  window.requestAnimationFrame = () => (window.hasStarted = true);
}

/** The test fails if a page ever runs with the module of another version. */
export async function startVisitor(t, host) {
  const context = await browser.newContext();
  const [page, runs] = [await context.newPage(), []];
  t.after(() => context.close().then(() => assert.deepEqual(runs.filter(([ofPage, ofModule]) => ofPage !== ofModule), [])));
  await context.exposeFunction("onRun", (pair) => void runs.push(pair));
  await context.addInitScript(reportVersions);
  const visitor = {
    page,
    async go(path) {
      // Opening the same address again would be a reload, which asks the host even for a cached page.
      await page.goto("about:blank");
      await page.goto(host.root + path, { waitUntil: "commit" });
    },
    /** The number of the version that plays. */
    playing: () => eventually(() => page.evaluate(() => window.hasStarted && window.ran[0])),
    play: (path = "worm/index.html") => visitor.go(path).then(visitor.playing),
    /** A slow machine may start the kept version first, and then reload. */
    reaches: (number) => eventually(async () => (await visitor.playing()) === number),
    /** Opens a page, and waits until this version plays. */
    gets: (number, path = "worm/index.html") => visitor.go(path).then(() => visitor.reaches(number)),
    text: (selector) => eventually(() => page.evaluate((it) => document.querySelector(`${it}:not([hidden])`).textContent, selector)),
    /** The version of each page in the caches, such as "worm/ 1", and the number of modules there. */
    kept: () =>
      page.evaluate(async (root) => {
        const [pages, modules] = [[], []];
        for (const name of await caches.keys()) {
          const cache = await caches.open(name);
          for (const { url } of await cache.keys()) {
            if (url.includes(".wasm")) modules.push(url);
            if (url.endsWith(".html")) pages.push(`${url.slice(root.length, -"index.html".length) || "index"} ${(await (await cache.match(url)).text()).match(/data-number="(\d+)/)[1]}`);
          }
        }
        return `${pages.sort().join(", ")}; modules: ${modules.length}`;
      }, host.root),
    keeps: (expected) => eventually(async () => (await visitor.kept()) === expected && page.evaluate(() => Boolean(navigator.serviceWorker.controller))),
  };
  return visitor;
}

/** What `kept` gives after a visit to Worm. */
export const wormAt = (number) => `index ${number}, worm/ ${number}; modules: 1`;

export async function afterFirstVisit(t, options = {}) {
  const host = await startHost(t, options);
  const visitor = await startVisitor(t, host);
  assert.equal(await visitor.play(), 1);
  if (options.isOnLan) assert(await visitor.page.evaluate(() => !navigator.serviceWorker));
  else await visitor.keeps(wormAt(1));
  return { host, visitor };
}
