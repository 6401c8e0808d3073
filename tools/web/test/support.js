// Serves the site and drives it. GAMELIB_SITE is the output of gamelib-web, with the guide's
// singleton example built into its `singleton` folder, and the model viewer in its `model-viewer` folder.
// GAMELIB_BINARIES has the native programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const GAMES = ["asteroids", "bomber", "circles", "duel", "ladder", "slide-puzzle", "sokoban", "tetris", "worm"];
/** A 3D picture of the usual size would make the tests slow. These options follow others in an address. */
export const lighter = (game) => (game === "duel" ? "&height=180&draw-every=10" : "");
export const { GAMELIB_SITE: site = "", GAMELIB_BINARIES: binaries = "" } = process.env;
assert(site && binaries, "set GAMELIB_SITE and GAMELIB_BINARIES, as .ci/run does");
export const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
export const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
/** It leads to 127.0.0.1, but a browser treats it like a LAN address, and runs no service worker there. */
export const LAN_NAME = "lan.test";

/** @param {string} name */
export const program = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

async function serve() {
  const server = createServer(async (request, response) => {
    const path = join(site, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
    const body = await readFile(path).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { root: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

const server = await serve();
export const { root } = server;
// The headless shell is Chromium without its tabs and toolbars. It opens a page in half the time.
export const browser = await chromium.launch({ executablePath: program("chromium-headless-shell"), args: [...QUIET, `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`] });
after(async () => {
  await browser.close();
  server.stop();
});

/** @type {(width: number, height: number, deviceScaleFactor?: number) => object} */
export const phone = (width, height, deviceScaleFactor = 1) => ({ hasTouch: true, isMobile: true, viewport: { width, height }, deviceScaleFactor });

/** Puts the display in the test's hands: `refresh(count, hertz)` is the only way that time passes. */
export function manualClock() {
  let [now, waiting] = [0, undefined];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting = callback);
  window.isStarted = () => waiting !== undefined;
  window.refresh = (count, hertz) => {
    for (let done = 0; done < count && waiting; done += 1) {
      const callback = waiting;
      [now, waiting] = [now + 1000 / hertz, undefined];
      callback();
    }
  };
}

/**
 * Replaces the game, to test the page alone. In every frame the page is told each topic of `window.topics`,
 * and the events that the page sends are added to `window.received`.
 */
export function fakeGame() {
  Object.assign(window, { topics: {}, received: [] });
  WebAssembly.instantiate = async (_, { gamelib }) => {
    const memory = new WebAssembly.Memory({ initial: 4 });
    const put = (address, text) => [address, new TextEncoder().encodeInto(text, new Uint8Array(memory.buffer, address)).written];
    function gamelib_tick() {
      const length = gamelib.ask(...put(0, "events"), 100, 60_000);
      window.received.push(...new TextDecoder().decode(new Uint8Array(memory.buffer, 100, length)).split("\n").filter(Boolean));
      for (const [topic, text] of Object.entries({ "took-events": "", ...window.topics })) gamelib.tell(...put(0, topic), ...put(100, text));
      gamelib.show(65_536, 64, 48);
    }
    return { instance: { exports: { memory, main() {}, gamelib_tick, gamelib_mix: () => 0 } } };
  };
}

/** Makes the fake game tell the page this text from now on. */
export async function tell(page, topic, text) {
  await page.evaluate(([topic, text]) => (window.topics[topic] = text), [topic, text]);
  await run(page, 1);
}

/** The events that the fake game has received since the last call. A repeated event is listed once. */
export async function received(page, pattern = /^/) {
  await run(page, 1);
  const lines = await page.evaluate(() => window.received.splice(0));
  return lines.filter((line, index) => pattern.test(line) && line !== lines[index - 1]);
}

/** Opens a page for the length of a test, and fails the test if the page logs an error. */
export async function open(t, path, { scripts = [manualClock], context, ...settings } = {}) {
  const tabs = context ?? (await browser.newContext({ viewport: { width: 790, height: 630 }, ...settings }));
  const [page, errors] = [await tabs.newPage(), []];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(() => (context ? page : tabs).close().then(() => assert.deepEqual(errors, [])));
  for (const script of scripts) await page.addInitScript(script);
  await page.goto(new URL(path, root).href);
  if (scripts.includes(manualClock)) await started(page);
  return page;
}

export const started = (page) => page.waitForFunction(() => window.isStarted(), null, { polling: 20 });
export const picture = (page) => page.evaluate(() => document.getElementById("screen").toDataURL());
export const message = async (page) => (await page.waitForSelector("#message:not([hidden])")).textContent();
export const value = (report, key) => report.match(new RegExp(`^${key}: (.*)$`, "m"))[1];
export const native = (game, ...options) => execFileSync(join(binaries, game), [...options, "--headless", "--report"], { encoding: "utf8" });
/** The hash of the last frame of a native demo, with the options of `lighter`. */
export const nativeDemoHash = (game) => value(native(game, "--demo", "--draw-every", "1000", ...(game === "duel" ? ["--height", "180"] : [])), "frame-hash");
export const run = (page, count, hertz = 60) => page.evaluate((pair) => window.refresh(...pair), [count, hertz]);

/** Runs until the screen and the controls around it have stopped making room for each other. */
export async function settle(page) {
  for (let round = 0; round < 2; round += 1) {
    await run(page, 2);
    await page.evaluate(() => new Promise((done) => new ResizeObserver(done).observe(document.body)));
  }
  await run(page, 2);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** The report of a page with `?report&frames=N`, whose frames may be idle ones. */
export async function report(page) {
  await run(page, 100_000, 15);
  return message(page);
}

/** A value of the game's save. */
export async function saved(page, game, key) {
  const text = await page.evaluate((name) => localStorage.getItem(`gamelib stored ${name}`) ?? "", game);
  return decodeURIComponent(text.match(new RegExp(`^${key} (.*)$`, "m"))?.[1] ?? "");
}

/** Runs the game until something that the page does in its own time has reached it. */
export async function until(page, hasHappened) {
  for (let tries = 0; !(await hasHappened()); tries += 1) {
    assert(tries < 500, "it never happened");
    await run(page, 1);
  }
}

/** The name of the first file that a game has kept for the next visit. */
export const keptName = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open("gamelib kept files"));
    return (await resultOf(database.transaction("files").objectStore("files").getAll()))[0]?.name;
  });

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await run(page, 15);
  }
}

/** Where in the page a pixel of the game's screen is. */
export function onPage(page, x, y) {
  return page.evaluate(([x, y]) => {
    const screen = document.getElementById("screen");
    const { left, top, width } = screen.getBoundingClientRect();
    return { x: left + ((x + 0.5) * width) / screen.width, y: top + ((y + 0.5) * width) / screen.width };
  }, [x, y]);
}

export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The selected row of a dialog, which is the lowest wide bar of gold: its middle and its height, in CSS pixels. */
export async function selectedRow(page) {
  const [x, top, bottom] = await page.evaluate(() => {
    const screen = document.getElementById("screen");
    const [x, context] = [screen.width / 2, screen.getContext("2d")];
    const isGold = (y) => [-128, -124, 124, 128].every((by) => `${context.getImageData(x + by, y, 1, 1).data}` === "255,207,77,255");
    const gold = [...Array(screen.height).keys()].filter(isGold);
    return [x, gold.findLast((y) => !gold.includes(y - 1)), gold.at(-1)];
  });
  assert(bottom, "no dialog is open");
  // The gold leaves out a pixel at each edge of its row.
  const [above, below] = [await onPage(page, x, top - 1.5), await onPage(page, x, bottom + 1.5)];
  return { x: above.x, y: (above.y + below.y) / 2, height: below.y - above.y };
}

/** A real touch along these points, which stays at each for `frames`. */
export async function touch(page, points, { frames = 2, end = "touchEnd" } = {}) {
  const session = await page.context().newCDPSession(page);
  for (const [index, { x, y }] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    await run(page, frames);
  }
  await session.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
  await session.detach();
  await run(page, 3);
}

export const control = (label) => `:is(#pad, #actions, #corner) button:text-is("${label}")`;
export const tapControl = async (page, label, frames = 2) => touch(page, [await middleOf(page, control(label))], { frames });

/** Pushes the on-screen stick all the way, for example to (1, 0) for right, and then lets it go. */
export async function pushStick(page, across, down, frames = 2) {
  const { x, y } = await middleOf(page, "#stick");
  await touch(page, [{ x: x + 45 * across, y: y + 45 * down }], { frames });
}

/** Taps the row of a dialog that lies this many below the selected one. */
export async function tapRow(page, below = 0) {
  const { x, y, height } = await selectedRow(page);
  await touch(page, [{ x, y: y + below * height }]);
  await settle(page);
  await run(page, 30);
}

export async function swipe(page, across, down, end = "touchEnd") {
  const { x, y } = await middleOf(page, "#screen");
  await touch(page, [{ x, y }, { x: x + 60 * across, y: y + 60 * down }], { end });
  await run(page, 10);
}
