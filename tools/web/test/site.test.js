// The pages around the games: the index, loading, the address, sound, and playing offline.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { GAMES, binaries, browser, message, open, picture, press, root, run, serve, site } from "./support.js";

const hasPicture = (page) => page.waitForFunction(() => document.getElementById("screen")?.width > 0);

test("a game without the large font is under 400 KB compressed", () => {
  for (const game of GAMES.filter((name) => name !== "ladder")) {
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
  const page = await open(t, "index.html", { scripts: [], serviceWorkers: "block" });
  const request = new Promise((held) => page.route("**/game.wasm", held));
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

test("a page can be installed, and then plays without its server", async (t) => {
  const server = await serve();
  const page = await open(t, `${server.root}worm/index.html`, { scripts: [] });
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const isKept = (file) => page.evaluate(async (address) => Boolean(await caches.match(address)), server.root + file);
  const kept = async (...files) => {
    for (const file of files) while (!(await isKept(file))) await page.waitForTimeout(50);
  };
  await kept("worm/game.wasm", "worm/index.html");
  assert(!(await isKept("tetris/game.wasm")), "a game's page should fetch no other game");
  await page.click("text=All games");
  await kept("tetris/game.wasm", "tetris/index.html", "tetris/app.webmanifest", "tetris/icon-192.png");
  server.stop();
  for (const path of ["worm/index.html?play", "tetris/"]) {
    await page.goto(server.root + path);
    await hasPicture(page);
  }
});
