// The pages around the games: the index, loading, the address, sound, the full screen and storage.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { GAMES, binaries, browser, manualClock, message, open, phone, picture, press, root, run, settle, site } from "./support.js";

const hasPicture = (page) => page.waitForFunction(() => document.getElementById("screen")?.width > 0);

test("a 2D game without the large font is under 400 KB compressed, and the 3D game under 1.5 MB", () => {
  const duel = gzipSync(readFileSync(join(site, "duel", "game.wasm"))).length;
  assert(duel < 1_500_000, `${duel}`);
  for (const game of GAMES.filter((name) => name !== "ladder" && name !== "duel")) {
    const { length } = gzipSync(readFileSync(join(site, game, "game.wasm")));
    assert(length < 400_000, `${game}: ${length}`);
  }
});

test("the index gives each game's own title and line, and its picture", async (t) => {
  const page = await open(t, "index.html", { scripts: [] });
  assert.equal(await page.locator("nav a").count(), GAMES.length);
  for (const game of GAMES) {
    const card = page.locator(`nav a[href="${game}/index.html"]`);
    const help = execFileSync(join(binaries, game), ["--help"], { encoding: "utf8" });
    assert.equal(await card.locator("p").textContent(), help.split("\n")[0]);
    assert.equal(await card.locator("h2").textContent(), await (await open(t, `${game}/index.html`)).title());
    assert(await card.locator("img").evaluate((image) => image.naturalWidth > 0));
  }
  const notices = readFileSync(join(site, await page.getAttribute("text=Licences", "href")), "utf8");
  assert(notices.includes("SIL OPEN FONT LICENSE") && notices.includes("encoding_rs"));
});

test("a tune that began before the first key is heard after it, and the page shows the mute", async (t) => {
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.wasHeard ||= this.buffer.getChannelData(0).some((level) => level > 0.02);
      start.call(this, when);
    };
  };
  const page = await open(t, "tetris/index.html?play", { scripts: [listen] });
  await hasPicture(page);
  // Q does nothing in this game, so no effect sounds.
  await page.keyboard.press("q");
  await page.waitForFunction(() => window.wasHeard);
  await page.keyboard.press("F4");
  await page.click("button[aria-pressed=true]:text-is('Unmute')");
  await page.waitForSelector("button[aria-pressed=false]:text-is('Mute')");
});

test("a page shows progress until its game has loaded", async (t) => {
  const page = await open(t, "about:blank", { scripts: [], serviceWorkers: "block" });
  const request = new Promise((held) => page.route("**/worm/game.wasm*", held));
  await page.goto(`${root}worm/index.html`, { waitUntil: "commit" });
  const route = await request;
  assert(await page.isVisible("#progress"));
  await route.continue();
  await hasPicture(page);
  assert(await page.isHidden("#progress"));
  assert.equal(await page.locator("#progress").evaluate((bar) => bar.position), 1);
});

test("a wrong option is worded for an address, and stays text", async (t) => {
  const told = async (query) => message(await open(t, `slide-puzzle/index.html?${query}`, { scripts: [] }));
  assert.match(await told("size=<b>"), /address: \?size cannot be `<b>`/);
  assert.match(await told("size=9"), /address: \?size is 9, but must be 3 to 6$/);
  assert.match(await told("image=me.png"), /address: \?image names a file/);
  assert.match(await told("szie=4&utm_source=chat"), /address has `szie`, which is none of size, /);
});

test("a page says why it cannot run from a file, or without SIMD", async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(pathToFileURL(join(site, "worm/index.html")).href);
  assert.match(await page.textContent("#loading"), /only from a web server/);
  const oldSafari = () => (WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 253")));
  assert.match(await message(await open(t, "worm/index.html", { scripts: [oldSafari] })), /Safari 16\.4/);
});

test("the inspector opens from its button, as from F12", async (t) => {
  const [clicked, pressed] = [await open(t, "sokoban/index.html?level=1"), await open(t, "sokoban/index.html?level=1")];
  await clicked.click("#inspect");
  await run(clicked, 15);
  await press(pressed, "F12");
  assert.equal(await clicked.getAttribute("#screen", "width"), "1024");
  assert((await picture(clicked)) === (await picture(pressed)));
});

test("a page can be installed", async (t) => {
  const page = await open(t, "worm/index.html", { scripts: [] });
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("leaving the full screen pauses the game, since the browser keeps Escape to itself", async (t) => {
  const [left, paused] = [await open(t, "tetris/index.html?play&seed=1"), await open(t, "tetris/index.html?play&seed=1")];
  await left.evaluate(() => document.addEventListener("fullscreenchange", () => (window.isFull = Boolean(document.fullscreenElement))));
  await left.click("#full-screen");
  await left.waitForFunction(() => window.isFull, null, { polling: 20 });
  await run(left, 5);
  assert((await left.locator("#actions button").count()) > 0, "entering it should not pause");
  await left.evaluate(() => document.exitFullscreen());
  await left.waitForFunction(() => !window.isFull, null, { polling: 20 });
  await run(left, 15);
  await run(paused, 5);
  await press(paused, "Escape");
  assert((await picture(left)) === (await picture(paused)));
});

const countRequests = () => {
  window.requests = 0;
  navigator.storage.persist = async () => (window.requests += 1);
};

test("a game asks for persistent storage", async (t) => {
  const page = await open(t, "tetris/index.html", { scripts: [manualClock, countRequests] });
  assert.equal(await page.evaluate(() => window.requests), 1);
});

test("Firefox, which asks the player about storage, does so once, on the index, and only for a save", async (t) => {
  const userAgent = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
  const game = await open(t, "tetris/index.html?play&seed=1", { scripts: [manualClock, countRequests], userAgent });
  const requestsOfIndex = async () => (await open(t, "index.html", { scripts: [countRequests], context: game.context() })).evaluate(() => window.requests);
  assert.equal(await requestsOfIndex(), 0);
  await press(game, "Space");
  assert.deepEqual([await game.evaluate(() => window.requests), await requestsOfIndex(), await requestsOfIndex()], [0, 1, 0]);
});

test("the page has the same layout without the CSS that Chrome 91 and Firefox 89 lack", async (t) => {
  const page = await open(t, "asteroids/index.html?play", phone(390, 664));
  await settle(page);
  const layout = () => page.locator("#stage, #pad button, #again").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  await page.evaluate(() => (document.getElementById("again").hidden = false));
  const usual = await layout();
  await page.locator("style").evaluate((style) => (style.textContent = style.textContent.replace(/[dsl]v[hw]\b|:has\b|\b(translate|scale|rotate)(?=:)/g, "unknown")));
  assert(usual[0].height > 400);
  assert.deepEqual(await layout(), usual);
});
