// A visit runs one whole version of the site: the newest when the host is well, and the kept one when it is not.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FAULTS, afterFirstVisit, eventually, moduleOf, startHost, startVisitor, version, wormAt } from "./hosts.js";

const onlyModule = (fault) => (path) => path.endsWith(".wasm") && fault;

/** Ends the page's long wait for a silent host sooner. */
function impatience() {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (callback, time) => setTimeout(callback, time > 10_000 ? 2000 : time);
}

// Most of their time is spent waiting for a host.
describe("versions", { concurrency: 3 }, () => {
  for (const caching of ["heuristic", "max-age=600"]) {
    for (const isOnLan of [false, true]) {
      test(`the first visit after a publish gets the new version: ${caching}, ${isOnLan ? "without" : "with"} a service worker`, async (t) => {
        const { host, visitor } = await afterFirstVisit(t, { caching, isOnLan });
        await visitor.go("");
        await visitor.text("nav");
        for (const [number, path] of [[2, "worm/index.html"], [3, "worm/?play"], [1, "worm/index.html"]]) {
          host.publish(version(number));
          await visitor.gets(number, path);
        }
        host.publish(version(4));
        await visitor.go("");
        await eventually(() => visitor.page.evaluate(() => document.documentElement.dataset.number === "4"));
        if (!isOnLan) await visitor.keeps("index 4, tetris/ 4, worm/ 4; modules: 2");
      });
    }
  }

  for (const isOnLan of [false, true]) {
    test(`a publish between a page and its module gives the newest version, ${isOnLan ? "without" : "with"} a service worker`, async (t) => {
      const host = await startHost(t, { isOnLan });
      const visitor = await startVisitor(t, host);
      for (const number of [2, 4]) {
        host.publish(version(number - 1));
        host.onRequest = (path) => path.endsWith(".wasm") && host.publish(version(number));
        await visitor.gets(number);
        if (!isOnLan) await visitor.keeps(wormAt(number));
      }
    });
  }

  test("a site that is half uploaded is not used until it is whole", async (t) => {
    const { host, visitor } = await afterFirstVisit(t);
    host.publish((path) => (path.endsWith(".wasm") ? moduleOf("worm", 1) : version(2)(path)));
    assert.equal(await visitor.play(), 1);
    host.publish(version(2));
    await visitor.gets(2);
  });

  for (const [name, fault] of Object.entries(FAULTS)) {
    test(`the kept game plays, and stays kept, while the host ${name}`, async (t) => {
      const { host, visitor } = await afterFirstVisit(t, { caching: "no-store" });
      host.publish(version(2));
      for (host.fault of [() => fault, onlyModule(fault)]) {
        assert.equal(await visitor.play(), 1);
        assert.equal(await visitor.kept(), wormAt(1));
      }
      host.recover();
      await visitor.gets(2);
      await visitor.keeps(wormAt(2));
      host.stop();
      assert.equal(await visitor.play("worm/?play"), 2);
    });

    test(`a game that is not kept says so when the host ${name}`, async (t) => {
      const { host, visitor } = await afterFirstVisit(t, { caching: "no-store" });
      await visitor.page.addInitScript(impatience);
      await visitor.page.context().serviceWorkers()[0].evaluate(impatience);
      host.fault = onlyModule(fault);
      await visitor.go("tetris/index.html");
      assert.match(await visitor.text("#message"), /^The game could not be downloaded: (the server|the connection|game.wasm is incomplete)/);
      assert.equal(await visitor.text("#again"), "Try again");
      host.fault = () => fault;
      await visitor.go("tetris/index.html");
      assert.match(await visitor.text("#message"), /^This page is not ready offline, and the (server|connection)/);
    });
  }

  test("without a service worker, a game in the HTTP cache plays while the host fails", async (t) => {
    const { host, visitor } = await afterFirstVisit(t, { isOnLan: true });
    host.publish(version(2));
    for (host.fault of [() => FAULTS["answers 503"], onlyModule(FAULTS["cuts off the download"]), () => FAULTS["stalls before the headers"]]) {
      assert.equal(await visitor.play(), 1);
    }
  });

  test("a slow host leads to the new version", async (t) => {
    const { host, visitor } = await afterFirstVisit(t);
    host.publish(version(2));
    host.fault = onlyModule(async (response, body) => {
      for (let start = 0; start < body.length; start += 30_000) await sleep(100, response.write(body.subarray(start, start + 30_000)));
      response.end();
    });
    await visitor.gets(2);
  });

  test("a version that comes late replaces the kept one at once, but not under a player's hands", async (t) => {
    const { host, visitor } = await afterFirstVisit(t);
    for (const [number, isPlayed] of [[2, false], [3, true]]) {
      host.publish(version(number));
      const request = new Promise((held) => (host.fault = onlyModule((response, body) => held(() => response.end(body)))));
      assert.equal(await visitor.play(), number - 1);
      if (isPlayed) await visitor.page.keyboard.press("Enter");
      (await request)();
      if (!isPlayed) await visitor.reaches(number);
      await eventually(async () => (await visitor.kept()).includes(`worm/ ${number}; modules: 1`));
      assert.equal(await visitor.playing(), 2);
    }
    assert.equal(await visitor.play(), 3);
  });

  test("the index shows which games are ready offline, and the others explain themselves", async (t) => {
    const { host, visitor } = await afterFirstVisit(t, { caching: "no-store" });
    host.stop();
    await visitor.go("index.html");
    assert.equal(await visitor.text("[href^=tetris] small"), "Needs a connection");
    assert.equal(await visitor.text("[href^=worm] small"), "Ready offline");
    await eventually(() => visitor.page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
    await visitor.page.evaluate(() => document.querySelector("[href^=tetris]").click());
    assert.match(await visitor.text("#message"), /not ready offline/);
  });

  test("a game that left the site is not kept, and another site at the same address is shown", async (t) => {
    const { host, visitor } = await afterFirstVisit(t);
    const withoutWorm = (path) => (path.endsWith(".html") ? Buffer.from(`${version(2)(path)}`.replace(',"worm/"]', "]")) : version(2)(path));
    host.publish((path) => (path.startsWith("worm/") ? assert.fail() : withoutWorm(path)));
    await visitor.go("index.html");
    await visitor.keeps("index 2, tetris/ 2; modules: 1");
    host.publish((path) => (path === "index.html" ? Buffer.from("<h3>My blog</h3>") : assert.fail()));
    await visitor.go("index.html");
    assert.equal(await visitor.text("h3"), "My blog");
  });
});
