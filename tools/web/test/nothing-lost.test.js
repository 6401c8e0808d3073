// What a player has made or opened stays: another tab's saves, the player's own file, and pasted text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_NAME, keptName, manualClock, message, open, picture, press, report, root, run, saved, started, until, value } from "./support.js";

const room = (title) => `${title}\n\n########\n#@ $  .#\n########\n`;
const choose = (page, name, contents) => page.setInputFiles("#picker", { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });

/** Opens a game, and waits until it has taken and kept this file. */
async function openWith(t, game, name, contents) {
  const page = await open(t, `${game}/index.html?seed=1`);
  await run(page, 2);
  await choose(page, name, contents);
  await until(page, () => keptName(page));
  await run(page, 2);
  return page;
}

test("a running game learns what another tab has saved", async (t) => {
  const listen = () => addEventListener("storage", ({ newValue }) => (window.hasHeard ||= newValue?.includes(".moves ")));
  const waiting = await open(t, "sokoban/index.html?level=1", { scripts: [manualClock, listen] });
  await run(waiting, 2);
  const playing = await open(t, "sokoban/index.html?level=1", { context: waiting.context() });
  await press(playing, "ArrowRight", "ArrowRight", "ArrowRight");
  await until(waiting, () => waiting.evaluate(() => window.hasHeard));
  await run(waiting, 30);
  // A game writes a deleted save again from its own values, so the new save shows what the game knows.
  await waiting.evaluate(() => localStorage.clear());
  await press(waiting, "ArrowRight");
  assert.match(await waiting.evaluate(() => localStorage.getItem("gamelib stored sokoban")), /\.moves /);
});

test("the player's levels are there after a visit to the index, also on plain HTTP", async (t) => {
  const site = root.replace("127.0.0.1", LAN_NAME);
  const page = await open(t, `${site}sokoban/index.html`);
  assert(await page.evaluate(() => !("caches" in window)));
  await choose(page, "mine.txt", room("Mine"));
  await until(page, () => keptName(page));
  await page.goto(`${site}index.html`);
  await page.goto(`${site}sokoban/index.html?play&report&frames=90`);
  await started(page);
  await press(page, ...Array(4).fill("ArrowRight"));
  const played = await report(page);
  assert.deepEqual([value(played, "moves"), value(played, "solved")], ["4", "yes"]);
});

test("the player is told if the browser cannot keep a file", async (t) => {
  const full = () => (IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); });
  const page = await open(t, "sokoban/index.html", { scripts: [manualClock, full] });
  await choose(page, "mine.txt", room("Mine"));
  await until(page, () => page.isVisible("#message"));
  assert.match(await message(page), /Open mine.txt again at your next visit/);
});

test("an SVG drawing becomes the puzzle, and a damaged picture is explained", async (t) => {
  for (const size of ['viewBox="0 0 4 3"', 'width="4" height="3"', ""]) {
    const page = await openWith(t, "slide-puzzle", "me.svg", `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="100%" height="100%" fill="#f00080"/></svg>`);
    assert.equal(await page.evaluate(() => `${document.getElementById("screen").getContext("2d").getImageData(670, 130, 1, 1).data}`), "240,0,128,255", size);
  }
  const page = await open(t, "slide-puzzle/index.html");
  await choose(page, "me.jpg", [0xff, 0xd8, 0xff, 0xe0]);
  assert.match(await message(page), /me.jpg: this picture is damaged/);
});

test("letters that the small font lacks are not boxes", async (t) => {
  const pictures = [];
  // No font has the first character. Without the browser's glyphs, all four would be its box.
  for (const letter of ["\u{10FFF0}", "é", "Ж", "∑"]) pictures.push(await picture(await openWith(t, "sokoban", "mine.txt", room(`Title: A${letter}`))));
  assert.equal(new Set(pictures).size, pictures.length);
});

test("one pasted line with commas or tabs gives a player for each name", async (t) => {
  for (const line of ["Ann, 철수, Bo Li", "Ann\t철수\tBo Li"]) {
    const page = await open(t, "ladder/index.html");
    await press(page, "Enter");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), line);
    await page.keyboard.press("Control+v");
    await until(page, () => saved(page, "ladder", "names"));
    assert.equal(await saved(page, "ladder", "names"), "Ann\t철수\tBo Li");
  }
});
