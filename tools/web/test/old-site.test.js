// Visitors who still have the service worker and the caches of an old site, whose files come from git.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { FAULTS, eventually, startHost, startVisitor, version } from "./hosts.js";

const RELEASE = "63ecbec";
const git = (...words) => execFileSync("git", words, { cwd: new URL("..", import.meta.url), encoding: "utf8" });
const sources = Object.fromEntries(git("ls-tree", "--name-only", `${RELEASE}:./page/`, "--full-tree").trim().split("\n").map((name) => [name, git("show", `${RELEASE}:./page/${name}`)]));
const shared = Object.keys(sources).filter((name) => !["game.html", "worker.js"].includes(name));

/** Version 1, as that release's gamelib-web wrote it. */
function oldSite(path) {
  const files = [...shared, "worm/index.html", "worm/game.wasm", "worm/picture.png"];
  const text = sources[path === "worm/index.html" ? "game.html" : path];
  if (!text) return version(1)(path);
  return Buffer.from(text.replace("<html", '<html data-number="1"').replace("{bytes}", "1").replace('{ version: "", files: [] }', JSON.stringify({ version: "1", files })));
}

async function afterOldVisit(t, options) {
  const host = await startHost(t, options);
  host.publish(oldSite);
  const visitor = await startVisitor(t, host);
  assert.equal(await visitor.play(), 1);
  if (!options.isOnLan) await visitor.keeps("index 1, worm/ 1; modules: 1");
  host.publish(version(2));
  return { host, visitor };
}

describe("a visitor of the old site", { concurrency: 3 }, () => {
  for (const caching of ["heuristic", "no-store"]) {
    test(`gets the new version on the first visit, and the old cache goes: ${caching}`, async (t) => {
      const { visitor } = await afterOldVisit(t, { caching });
      await visitor.go("worm/index.html");
      await visitor.reaches(2);
      await visitor.keeps("index 2, worm/ 2; modules: 1");
    });
  }

  for (const name of ["cuts off the download", "stalls after the headers"]) {
    test(`keeps the old game while the host ${name}`, async (t) => {
      const { host, visitor } = await afterOldVisit(t, { caching: "no-store" });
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
    const host = await startHost(t, { isOnLan: true });
    host.publish(oldSite);
    host.fault = (path) => !path.endsWith(".html") && ((response, body) => response.setHeader("cache-control", "no-store").end(body));
    const visitor = await startVisitor(t, host);
    assert.equal(await visitor.play(), 1);
    host.publish(version(2));
    assert.equal(await visitor.play(), 2);
  });
});
